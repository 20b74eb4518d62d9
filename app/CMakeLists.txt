# Editor logic. It links neither ImGui nor a window, so it runs in tests without a display.
add_library(tile2d_model STATIC)
tile2d_cold(tile2d_model)
tile2d_sources(tile2d_model model)
target_include_directories(tile2d_model PUBLIC .)
target_link_libraries(tile2d_model PUBLIC tile2d tile2d_input third_party::fmt Threads::Threads
    PRIVATE third_party::json third_party::utfcpp third_party::uv)
target_compile_definitions(tile2d_model PRIVATE TILE2D_DATA_FROM_PROGRAMS="${TILE2D_DATA_FROM_PROGRAMS}")

add_library(tile2d_ui STATIC)
tile2d_cold(tile2d_ui)
tile2d_sources(tile2d_ui ui)
target_link_libraries(tile2d_ui PUBLIC tile2d_model third_party::imgui PRIVATE tile2d_window)
target_compile_definitions(tile2d_ui PRIVATE TILE2D_VERSION="${PROJECT_VERSION}")
foreach(role IN ITEMS REGULAR STRONG MONO SYMBOLS CHINESE ICONS)
    target_compile_definitions(tile2d_ui PRIVATE TILE2D_FONT_${role}="${TILE2D_FONT_${role}}")
endforeach()

add_library(tile2d_cli STATIC)
tile2d_cold(tile2d_cli)
tile2d_sources(tile2d_cli cli)
target_link_libraries(tile2d_cli PUBLIC tile2d_model PRIVATE third_party::cli11 third_party::json third_party::uv)
target_compile_definitions(tile2d_cli PRIVATE TILE2D_VERSION="${PROJECT_VERSION}")

add_executable(tile2d_editor main.cpp)
tile2d_sources(tile2d_editor)
target_link_libraries(tile2d_editor PRIVATE tile2d_cli tile2d_ui tile2d_window)
tile2d_program(tile2d_editor "tile2d editor")

if(WIN32)
    target_link_libraries(tile2d_ui PRIVATE ole32 uuid)
    # A shell waits only for a console program, and takes a .com before an .exe of the same name.
    add_executable(tile2d_console main.cpp)
    tile2d_sources(tile2d_console)
    target_link_libraries(tile2d_console PRIVATE tile2d_cli tile2d_ui tile2d_window)
    tile2d_program(tile2d_console "tile2d commands")
    set_target_properties(tile2d_console PROPERTIES WIN32_EXECUTABLE OFF OUTPUT_NAME tile2d_editor SUFFIX .com
        ARCHIVE_OUTPUT_NAME tile2d_console)
endif()
