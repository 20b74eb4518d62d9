if(TILE2D_BUILD_APPS)
    tile2d_unit_tests(ui tile2d_ui)
endif()
