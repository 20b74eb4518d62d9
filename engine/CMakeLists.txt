add_library(tile2d STATIC)
add_library(tile2d::tile2d ALIAS tile2d)
tile2d_sources(tile2d src)
target_include_directories(tile2d
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE src)
target_link_libraries(tile2d PRIVATE
    fmt::fmt Threads::Threads ZLIB::ZLIB PkgConfig::hwy PkgConfig::spng
    $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> $<BUILD_INTERFACE:utf8cpp>)
