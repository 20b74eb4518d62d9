# The installed tree, the packages, the engine inside another project, and the boundaries between the targets.
if(NOT TILE2D_BUILD_APPS)
    return()
endif()

set(targets "")
foreach(target IN ITEMS tile2d tile2d_model tile2d_ui tile2d_cli tile2d_editor descent_game hollow_game squad_proto
        hollow_explorer)
    string(APPEND targets "${target}\t$<TARGET_FILE:${target}>\t$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>\n")
endforeach()
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/tests/targets.tsv CONTENT "${targets}")

foreach(suite IN ITEMS boundaries embedding install manual)
    add_test(NAME package_${suite}
        COMMAND ${PYTEST_PROGRAM} -q -p no:cacheprovider ${CMAKE_CURRENT_LIST_DIR}/test_${suite}.py)
    set(variables TILE2D_BUILD_DIR=${PROJECT_BINARY_DIR} CXX=${CMAKE_CXX_COMPILER} CC=${CMAKE_C_COMPILER}
        PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/gui PYTHONDONTWRITEBYTECODE=1)
    set_tests_properties(package_${suite} PROPERTIES ENVIRONMENT "${variables}")
endforeach()
