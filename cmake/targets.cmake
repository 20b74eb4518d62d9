# Gives TARGET the project's language and warnings, and every .cpp file below the folders that follow.
# A unity build compiles each folder as one file, so names in anonymous namespaces must differ within a folder.
function(tile2d_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp)
        foreach(source IN LISTS sources)
            cmake_path(NORMAL_PATH source)
            cmake_path(GET source PARENT_PATH parent)
            cmake_path(RELATIVE_PATH parent BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
            string(MAKE_C_IDENTIFIER ${parent} group)
            target_sources(${target} PRIVATE ${source})
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
            # Highway includes such a file once for each instruction set.
            if(source MATCHES "_simd\\.cpp$")
                set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
            endif()
        endforeach()
    endforeach()

    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES
        CXX_EXTENSIONS OFF
        POSITION_INDEPENDENT_CODE ON
        UNITY_BUILD_MODE GROUP
        COMPILE_WARNING_AS_ERROR ${TILE2D_WARNINGS_AS_ERRORS})
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
    else()
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Wno-missing-field-initializers
            # A fused multiply-add rounds differently, which would make replays depend on the CPU.
            -ffp-contract=off
            $<$<CXX_COMPILER_ID:Clang,AppleClang>:-Wshadow>
            # GCC raises these on correct code: in unity files, and inside std::string and std::optional.
            $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local -Wno-subobject-linkage -Wno-restrict -Wno-maybe-uninitialized>
            # Without this, position-independent code keeps GCC from inlining.
            $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
    endif()
endfunction()
