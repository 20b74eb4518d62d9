cmake_minimum_required(VERSION 3.25)
project(print_floor LANGUAGES CXX)

set(TILE2D_URL "" CACHE STRING "The git URL of tile2d")
set(TILE2D_TAG main CACHE STRING "The branch, tag or commit to build")

include(FetchContent)
FetchContent_Declare(tile2d GIT_REPOSITORY ${TILE2D_URL} GIT_TAG ${TILE2D_TAG})
FetchContent_MakeAvailable(tile2d)

add_executable(print_floor ../print_floor.cpp)
target_link_libraries(print_floor PRIVATE tile2d::tile2d)
