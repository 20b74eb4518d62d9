# The part of the engine that reads and writes files. A browser imports nothing.
set(file_folders src/content src/export)
if(NOT EMSCRIPTEN)
    list(APPEND file_folders src/import)
endif()
add_library(tile2d_files OBJECT)
tile2d_cold(tile2d_files)
tile2d_sources(tile2d_files ${file_folders})
target_include_directories(tile2d_files PRIVATE include src)
target_link_libraries(tile2d_files PRIVATE third_party::fmt third_party::zlib third_party::utfcpp
    third_party::json third_party::pugixml third_party::zstd third_party::minizip third_party::boost)

file(GLOB other_folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} src/*)
list(REMOVE_ITEM other_folders ${file_folders} src/import)
add_library(tile2d STATIC $<TARGET_OBJECTS:tile2d_files>)
add_library(tile2d::tile2d ALIAS tile2d)
tile2d_sources(tile2d ${other_folders})
tile2d_precompile(tile2d tile2d)
target_include_directories(tile2d
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE src)
target_link_libraries(tile2d PRIVATE Threads::Threads third_party::fmt third_party::zlib third_party::hwy third_party::spng
    third_party::utf8proc third_party::minizip $<BUILD_INTERFACE:third_party::json> $<BUILD_INTERFACE:third_party::utfcpp>
    $<BUILD_INTERFACE:third_party::boost>)
if(NOT EMSCRIPTEN)
    target_link_libraries(tile2d PRIVATE third_party::pugixml third_party::zstd)
endif()
if(MINGW)
    # See src/core/long_folders_windows.cpp.
    target_link_options(tile2d INTERFACE LINKER:--wrap=_wopendir,--undefined=__wrap__wopendir)
endif()

# The C interface. It holds the whole engine and shows none of it.
if(EMSCRIPTEN)
    add_library(tile2d_c OBJECT)
else()
    add_library(tile2d_c SHARED)
endif()
add_library(tile2d::c ALIAS tile2d_c)
tile2d_cold(tile2d_c)
tile2d_sources(tile2d_c c)
target_include_directories(tile2d_c
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE src)
target_link_libraries(tile2d_c PRIVATE tile2d third_party::fmt)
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
    if(TILE2D_BUILDS_LIBRARIES)
        target_link_options(tile2d_c PRIVATE -static-libstdc++ -static-libgcc)
    endif()
elseif(MINGW)
    set_target_properties(tile2d_c PROPERTIES PREFIX "")
    target_link_options(tile2d_c PRIVATE -static)
endif()
