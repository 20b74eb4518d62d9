# The part of the engine that reads and writes files.
set(file_folders src/content src/export src/import)
add_library(tile2d_files OBJECT)
tile2d_cold(tile2d_files)
tile2d_sources(tile2d_files ${file_folders})
target_include_directories(tile2d_files PRIVATE include src ${B64_INCLUDE_DIR})
target_link_libraries(tile2d_files PRIVATE fmt::fmt ZLIB::ZLIB PkgConfig::utf8proc utf8cpp nlohmann_json::nlohmann_json
    PkgConfig::pugixml PkgConfig::zstd)

file(GLOB other_folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} src/*)
list(REMOVE_ITEM other_folders ${file_folders})
add_library(tile2d STATIC $<TARGET_OBJECTS:tile2d_files>)
add_library(tile2d::tile2d ALIAS tile2d)
tile2d_sources(tile2d ${other_folders})
tile2d_precompile(tile2d tile2d)
target_include_directories(tile2d
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE src ${Boost_INCLUDE_DIRS})
target_link_libraries(tile2d PRIVATE
    fmt::fmt Threads::Threads ZLIB::ZLIB PkgConfig::hwy PkgConfig::spng PkgConfig::utf8proc PkgConfig::pugixml PkgConfig::zstd
    $<BUILD_INTERFACE:${B64_LIBRARY}> $<INSTALL_INTERFACE:b64>
    $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> $<BUILD_INTERFACE:utf8cpp>)

# The C interface. It holds the whole engine and shows none of it.
add_library(tile2d_c SHARED)
add_library(tile2d::c ALIAS tile2d_c)
tile2d_cold(tile2d_c)
tile2d_sources(tile2d_c c)
target_include_directories(tile2d_c
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE src ${Boost_INCLUDE_DIRS})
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
