# The tests of the background jobs once more, under ThreadSanitizer. Only the code that threads share is built again
# with it; the file readers, the renderer and Catch2's main come from the ordinary libraries.
# It cannot be combined with another sanitizer.
if(NOT TILE2D_BUILD_APPS OR MSVC OR CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    return()
endif()

add_executable(threads_tests)
tile2d_sources(threads_tests ../engine/src/analysis ../engine/src/floor ../app/model/jobs ../app/model/preview
    ../app/model/lab)
target_sources(threads_tests PRIVATE editor/lab/jobs_test.cpp editor/lab/studies_test.cpp)
target_include_directories(threads_tests PRIVATE ${PROJECT_SOURCE_DIR}/engine/src)
target_compile_options(threads_tests PRIVATE -fsanitize=thread -O1 -g1)
target_link_options(threads_tests PRIVATE -fsanitize=thread)
target_link_libraries(threads_tests PRIVATE tile2d_test_support tile2d_model)
set_target_properties(threads_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_test(NAME threads COMMAND threads_tests)
set_tests_properties(threads PROPERTIES ENVIRONMENT TSAN_OPTIONS=halt_on_error=1)
