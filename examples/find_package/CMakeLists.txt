cmake_minimum_required(VERSION 3.25)
project(print_floor LANGUAGES CXX)

find_package(tile2d 1.0 REQUIRED)

add_executable(print_floor ../print_floor.cpp)
target_link_libraries(print_floor PRIVATE tile2d::tile2d)
