# The key and event types alone, for code that must not link a window.
add_library(tile2d_input INTERFACE)
target_include_directories(tile2d_input INTERFACE include)
