# Gives TARGET the project's language and warnings, and every .cpp file below the folders that follow.
# A file that ends in _posix or _windows is for that system alone.
# A unity build compiles each folder as one file, so names in anonymous namespaces must differ within a folder.
# With TILE2D_UNITY_BYTES a larger folder is cut into parts, so that one edit compiles little.
function(tile2d_sources target)
    get_target_property(most_bytes ${target} TILE2D_UNITY_BYTES)
    if(NOT most_bytes)
        set(most_bytes ${TILE2D_UNITY_BYTES})
    endif()
    set(other_system windows)
    if(WIN32)
        set(other_system posix)
    endif()
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp)
        list(FILTER sources EXCLUDE REGEX "_${other_system}\\.cpp$")
        foreach(source IN LISTS sources)
            cmake_path(NORMAL_PATH source)
            cmake_path(GET source PARENT_PATH parent)
            cmake_path(RELATIVE_PATH parent BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
            string(MAKE_C_IDENTIFIER ${parent} group)
            if(most_bytes)
                file(SIZE ${source} bytes)
                math(EXPR ${group}_bytes "0${${group}_bytes} + ${bytes}")
                math(EXPR part "(${${group}_bytes} - ${bytes} / 2) / ${most_bytes}")
                string(APPEND group _${part})
            endif()
            target_sources(${target} PRIVATE ${source})
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
            if(WIN32)
                file(STRINGS ${source} reads_windows_h REGEX "^#include <(uv|windows|GLFW/glfw3)\\.h>" LIMIT_COUNT 1)
            endif()
            # Highway includes a _simd file once for each instruction set, Boost.Graph is slow to compile, and
            # <windows.h> makes macros of words such as `near`.
            if(source MATCHES "(_simd|_windows|/planarity)\\.cpp$" OR reads_windows_h)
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

# For a library whose speed does not matter: it is optimised less, which halves the time to compile it, so its parts may
# be twice the size. Call it before tile2d_sources().
function(tile2d_cold target)
    target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang,AppleClang>>:-O1>)
    math(EXPR bytes "2 * ${TILE2D_UNITY_BYTES}")
    set_target_properties(${target} PROPERTIES TILE2D_UNITY_BYTES ${bytes})
    tile2d_precompile(${target} tile2d_files)
endfunction()

# TARGET takes the precompiled header of OWNER, which is built with the same options, or is OWNER.
function(tile2d_precompile target owner)
    if(NOT TILE2D_PRECOMPILE)
        return()
    elseif(target STREQUAL owner)
        target_precompile_headers(${target} PRIVATE ${PROJECT_SOURCE_DIR}/cmake/precompiled.hpp ${ARGN})
    else()
        target_precompile_headers(${target} REUSE_FROM ${owner})
        # A header that was compiled for a library does not suit code that is compiled for a program alone.
        target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-fPIC>)
    endif()
endfunction()

# A program with a window. On Windows it has no console, carries the icon and the manifest, and needs no DLL of ours.
function(tile2d_program target description)
    if(NOT WIN32)
        return()
    endif()
    configure_file(${PROJECT_SOURCE_DIR}/cmake/windows/program.rc.in ${target}.rc @ONLY)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${target}.rc PROPERTIES
        OBJECT_DEPENDS "${PROJECT_SOURCE_DIR}/cmake/windows/program.manifest;${PROJECT_SOURCE_DIR}/assets/icon.ico")
    set_target_properties(${target} PROPERTIES WIN32_EXECUTABLE ON)
    # The stack is as large as on Linux, for which the limits on nesting were set.
    target_link_options(${target} PRIVATE -static LINKER:--stack,8388608)
endfunction()
