# What `./dev test ports` runs under Wine, besides the packaged programs.
add_executable(pinned_hashes)
tile2d_sources(pinned_hashes ../determinism)
target_link_libraries(pinned_hashes PRIVATE tile2d third_party::fmt)
tile2d_program(pinned_hashes "tile2d test")

add_executable(c_interface_test ../c/c_interface_test.c)
target_link_libraries(c_interface_test PRIVATE tile2d::c)
