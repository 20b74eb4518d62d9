if(TILE2D_BUILD_APPS)
    tile2d_unit_tests(game descent_game hollow_game tile2d_input)
endif()
