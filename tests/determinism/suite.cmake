# The pinned hashes, from the engine as built and with its generators rebuilt by other compilers and settings.
set(frozen ${CMAKE_CURRENT_SOURCE_DIR}/data/format1 ${CMAKE_CURRENT_SOURCE_DIR}/data/format2)

add_library(pinned_hashes_main OBJECT)
tile2d_sources(pinned_hashes_main determinism)
target_link_libraries(pinned_hashes_main PUBLIC tile2d third_party::fmt)

# The object files that follow NAME come before the engine's archive, so the linker takes them instead.
function(tile2d_pinned_hashes name)
    add_executable(pinned_hashes_${name} ${ARGN})
    target_link_libraries(pinned_hashes_${name} PRIVATE pinned_hashes_main)
    set_target_properties(pinned_hashes_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    add_test(NAME determinism_${name} COMMAND pinned_hashes_${name} ${frozen})
endfunction()

function(tile2d_pinned_hashes_with name compiler level)
    set(engine ${PROJECT_SOURCE_DIR}/engine)
    file(GLOB separate CONFIGURE_DEPENDS ${engine}/src/world/*_simd.cpp)
    foreach(generator IN ITEMS floor look world)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${engine}/src/${generator}/*.cpp)
        # Boost.Graph is slow to compile, and only answers whether links must cross.
        list(FILTER sources EXCLUDE REGEX "(_simd|/planarity)\\.cpp$")
        list(TRANSFORM sources REPLACE "(.+)" "#include \"\\1\"\n")
        string(JOIN "" text ${sources})
        file(CONFIGURE OUTPUT whole_${generator}.cxx CONTENT "${text}" @ONLY)
        list(APPEND separate ${CMAKE_CURRENT_BINARY_DIR}/whole_${generator}.cxx)
    endforeach()
    foreach(source IN LISTS separate)
        cmake_path(GET source STEM stem)
        set(object ${CMAKE_CURRENT_BINARY_DIR}/${stem}_${name}.o)
        add_custom_command(OUTPUT ${object} DEPFILE ${object}.d DEPENDS ${source} VERBATIM
            COMMAND ${compiler} -std=c++20 ${level} -w -fPIC -I${engine}/include -I${engine}/src ${hwy_CFLAGS}
                -MD -MF ${object}.d -c ${source} -o ${object})
        list(APPEND objects ${object})
    endforeach()
    tile2d_pinned_hashes(${name} ${objects})
endfunction()

tile2d_pinned_hashes(as_built)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    find_program(GXX_PROGRAM g++ REQUIRED)
    find_program(CLANGXX_PROGRAM clang++ REQUIRED)
    tile2d_pinned_hashes_with(gcc_O0 ${GXX_PROGRAM} -O0)
    tile2d_pinned_hashes_with(clang_O0 ${CLANGXX_PROGRAM} -O0)
    tile2d_pinned_hashes_with(clang_O2 ${CLANGXX_PROGRAM} -O2)
endif()
