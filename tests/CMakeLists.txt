find_package(Catch2 2.13 REQUIRED)
find_package(rapidcheck REQUIRED)

# Optimising assertion macros takes far longer than it saves. The code under test keeps its own settings.
add_compile_options($<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)

add_library(tile2d_test_support STATIC)
tile2d_sources(tile2d_test_support support)
target_include_directories(tile2d_test_support PUBLIC support)
target_link_libraries(tile2d_test_support PUBLIC tile2d Catch2::Catch2 rapidcheck third_party::fmt third_party::json
    Threads::Threads)
# On the one file, since a macro of the whole target would keep the others from its precompiled header.
set_source_files_properties(support/test_files.cpp PROPERTIES
    COMPILE_DEFINITIONS TILE2D_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_target_properties(tile2d_test_support PROPERTIES UNITY_BUILD OFF)
set_source_files_properties(support/catch_main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
tile2d_precompile(tile2d_test_support tile2d_test_support <catch2/catch.hpp> <rapidcheck.h>)
# Tests are compiled a folder at a time.
set(TILE2D_UNITY_BYTES 0)

# A Catch2 program NAME_tests from the folder NAME, linked with the libraries that follow.
function(tile2d_unit_tests name)
    add_executable(${name}_tests)
    tile2d_sources(${name}_tests ${name})
    target_link_libraries(${name}_tests PRIVATE tile2d_test_support ${ARGN})
    set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    tile2d_precompile(${name}_tests tile2d_test_support)
    add_test(NAME ${name} COMMAND ${name}_tests)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
endfunction()

tile2d_unit_tests(engine third_party::hwy)
target_include_directories(engine_tests PRIVATE ${PROJECT_SOURCE_DIR}/engine/src)

if(TILE2D_BUILD_APPS)
    tile2d_unit_tests(editor tile2d_model)

    # Tests of the built programs, from outside.
    find_program(PYTEST_PROGRAM NAMES pytest-3 pytest REQUIRED)
    # A test for each file of the slow suite, so that they share the cores.
    file(GLOB gui_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} gui/test_*.py)
    foreach(suite IN LISTS gui_files ITEMS cli)
        string(REGEX REPLACE "/test(_.*)\\.py" "\\1" name ${suite})
        add_test(NAME ${name} COMMAND ${PYTEST_PROGRAM} -q -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/${suite})
        set_tests_properties(${name} PROPERTIES
            ENVIRONMENT "TILE2D_BUILD_DIR=${PROJECT_BINARY_DIR};PYTHONDONTWRITEBYTECODE=1")
    endforeach()
endif()

# Suites with a build of their own.
file(GLOB suites CONFIGURE_DEPENDS */suite.cmake)
foreach(suite IN LISTS suites)
    include(${suite})
endforeach()
