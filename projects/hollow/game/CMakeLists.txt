# The simulation and its picture. It links no window, so it runs in tests without a display.
add_library(hollow_game STATIC)
tile2d_sources(hollow_game sim view side)
target_include_directories(hollow_game PUBLIC .)
target_link_libraries(hollow_game PUBLIC tile2d third_party::fmt)

add_executable(hollow_explorer)
tile2d_sources(hollow_explorer program)
target_link_libraries(hollow_explorer PRIVATE hollow_game tile2d_window third_party::cli11)
target_compile_definitions(hollow_explorer PRIVATE HOLLOW_SOURCE_DIR="${CMAKE_CURRENT_SOURCE_DIR}/.."
    HOLLOW_INSTALLED_DIR="${TILE2D_DATA_FROM_PROGRAMS}/projects/hollow")
tile2d_program(hollow_explorer "tile2d sample game, seen from the side")
