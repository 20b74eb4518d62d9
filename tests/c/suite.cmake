add_executable(c_interface_test c/c_interface_test.c)
target_link_libraries(c_interface_test PRIVATE tile2d::c)
set_target_properties(c_interface_test PROPERTIES
    C_STANDARD 99
    C_EXTENSIONS OFF
    COMPILE_WARNING_AS_ERROR ${TILE2D_WARNINGS_AS_ERRORS}
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
if(NOT MSVC)
    target_compile_options(c_interface_test PRIVATE -Wall -Wextra -Wpedantic)
endif()
add_test(NAME c_interface COMMAND c_interface_test ${CMAKE_CURRENT_SOURCE_DIR}/data/crypt)
