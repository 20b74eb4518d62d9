# The program carries a copy of Descent's sprites, so that the built-in map and the squad need no file.
cmake_path(SET sprite_folder NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../sprites)
file(GLOB sprite_files CONFIGURE_DEPENDS ${sprite_folder}/*.png ${sprite_folder}/*.json)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded/sprite_files.inc)
add_custom_command(
    OUTPUT ${embedded}
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${sprite_folder} -DOUTPUT=${embedded} -P ${CMAKE_CURRENT_SOURCE_DIR}/embed_sprites.cmake
    DEPENDS embed_sprites.cmake ${sprite_files}
    COMMENT "Embedding Descent's sprites"
    VERBATIM)

add_custom_target(descent_sprites DEPENDS ${embedded})
add_dependencies(tile2d_generated descent_sprites)

# The simulation and its picture. It links no window, so it runs in tests without a display.
add_library(descent_game STATIC)
add_dependencies(descent_game descent_sprites)
tile2d_sources(descent_game sim view)
target_include_directories(descent_game PUBLIC . PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
target_link_libraries(descent_game PUBLIC tile2d third_party::fmt)

add_executable(squad_proto)
tile2d_sources(squad_proto program)
target_link_libraries(squad_proto PRIVATE descent_game tile2d_window third_party::cli11)
target_compile_definitions(squad_proto PRIVATE DESCENT_SOURCE_DIR="${CMAKE_CURRENT_SOURCE_DIR}/.."
    DESCENT_INSTALLED_DIR="${TILE2D_DATA_FROM_PROGRAMS}/projects/descent")
tile2d_program(squad_proto "tile2d sample game, seen from above")
