pkg_check_modules(tcod REQUIRED IMPORTED_TARGET libtcod)
pkg_check_modules(sdl2 REQUIRED IMPORTED_TARGET sdl2)

add_executable(tile2d_bench)
tile2d_sources(tile2d_bench .)
target_sources(tile2d_bench PRIVATE ../engine/floor/floor_judge.cpp ../engine/floor/rule_judge.cpp
    ../engine/flow/flow_projects.cpp ../engine/look/plain_matcher.cpp)
target_include_directories(tile2d_bench PRIVATE ../engine/floor ../engine/flow ../engine/look)
target_link_libraries(tile2d_bench PRIVATE tile2d third_party::fmt Threads::Threads
    third_party::hwy PkgConfig::sdl2 PkgConfig::stb PkgConfig::tcod)
target_compile_definitions(tile2d_bench PRIVATE TILE2D_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_target_properties(tile2d_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests UNITY_BUILD OFF)
