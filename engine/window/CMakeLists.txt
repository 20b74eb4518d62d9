# The key and event types alone, for code that must not link a window.
add_library(tile2d_input INTERFACE)
target_include_directories(tile2d_input INTERFACE include)

add_library(tile2d_window STATIC)
tile2d_sources(tile2d_window src)
target_link_libraries(tile2d_window PUBLIC tile2d tile2d_input PRIVATE glfw tile2d_glad)
target_compile_definitions(tile2d_window PRIVATE GLFW_INCLUDE_NONE)
if(UNIX AND NOT APPLE)
    find_package(X11 REQUIRED)
    target_link_libraries(tile2d_window PRIVATE X11::X11)
    target_compile_definitions(tile2d_window PRIVATE TILE2D_X11)
endif()
