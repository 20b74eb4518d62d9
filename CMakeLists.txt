cmake_minimum_required(VERSION 3.25)
project(tile2d VERSION 1.0.0 DESCRIPTION "Level editor and engine for generated levels" LANGUAGES C CXX)

# A game that pulls tile2d in with FetchContent gets the engine alone, and needs no window library.
option(TILE2D_BUILD_APPS "Build the editor and the sample games" ${PROJECT_IS_TOP_LEVEL})
option(TILE2D_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(TILE2D_BUILD_BENCHMARKS "Build the benchmarks" OFF)
option(TILE2D_BUILD_FUZZERS "Build the fuzz targets (clang only)" OFF)
option(TILE2D_WARNINGS_AS_ERRORS "Treat compiler warnings as errors" OFF)
option(TILE2D_PRECOMPILE "Precompile the standard headers" OFF)
set(TILE2D_UNITY_BYTES 0 CACHE STRING "The source that a unity build compiles as one file; 0 is a whole folder")

if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endif()

include(GNUInstallDirs)
include(cmake/targets.cmake)
include(third_party/engine.cmake)
add_subdirectory(engine)

if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
    add_subdirectory(bindings/js)
endif()

if(TILE2D_BUILD_APPS)
    include(third_party/apps.cmake)
    # What clang-tidy needs built before it can read the sources.
    add_custom_target(tile2d_generated DEPENDS tile2d_glad)
    add_subdirectory(engine/window)
    add_subdirectory(app)
    add_subdirectory(projects/descent/game)
    add_subdirectory(projects/hollow/game)
endif()

if(TILE2D_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(TILE2D_BUILD_BENCHMARKS)
    add_subdirectory(tests/bench)
endif()

if(PROJECT_IS_TOP_LEVEL AND NOT EMSCRIPTEN)
    include(cmake/install.cmake)
endif()
