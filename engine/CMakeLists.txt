add_library(tile2d STATIC)
add_library(tile2d::tile2d ALIAS tile2d)
tile2d_sources(tile2d src)
target_include_directories(tile2d
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE src ${B64_INCLUDE_DIR})
target_link_libraries(tile2d PRIVATE
    fmt::fmt Threads::Threads ZLIB::ZLIB PkgConfig::hwy PkgConfig::spng PkgConfig::utf8proc
    $<BUILD_INTERFACE:${B64_LIBRARY}> $<INSTALL_INTERFACE:b64>
    $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> $<BUILD_INTERFACE:utf8cpp>)

# The C interface. It holds the whole engine and shows none of it.
add_library(tile2d_c SHARED)
add_library(tile2d::c ALIAS tile2d_c)
tile2d_sources(tile2d_c c)
target_include_directories(tile2d_c
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE src)
target_link_libraries(tile2d_c PRIVATE tile2d fmt::fmt)
target_compile_definitions(tile2d_c PRIVATE TILE2D_C_BUILDING TILE2D_VERSION="${PROJECT_VERSION}")
set_target_properties(tile2d_c PROPERTIES
    EXPORT_NAME c
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}
    # A C project that links it needs no C++ compiler.
    INTERFACE_COMPILE_FEATURES "")
if(LINUX)
    target_link_options(tile2d_c PRIVATE LINKER:--as-needed
        LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/c/exports.map)
endif()
