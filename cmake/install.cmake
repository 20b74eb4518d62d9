# Install rules and packages. The programs find their data in share/tile2d by their own place, so a tree can be moved.
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/tile2d)
install(TARGETS tile2d_c EXPORT tile2d_targets)
if(TILE2D_BUILDS_LIBRARIES)
    # The C++ engine is static, and would need the libraries that were built for it.
    install(FILES engine/include/tile2d/tile2d.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/tile2d)
else()
    install(TARGETS tile2d EXPORT tile2d_targets)
    install(DIRECTORY engine/include/ TYPE INCLUDE)
endif()
install(EXPORT tile2d_targets NAMESPACE tile2d:: FILE tile2d-targets.cmake DESTINATION ${package_dir})
write_basic_package_version_file(tile2d-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/tile2d-config.cmake ${PROJECT_BINARY_DIR}/tile2d-config-version.cmake DESTINATION ${package_dir})

# Paths start from the file's own folder, so that the tree can be moved.
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
    OUTPUT_VARIABLE to_include_dir)
configure_file(cmake/tile2d_c.pc.in tile2d_c.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/tile2d_c.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(FILES LICENSE TYPE DOC RENAME copyright)
install(FILES README.md LICENSE TYPE DOC)
install(FILES third_party/README.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/third_party)
install(DIRECTORY docs examples TYPE DOC)

if(TILE2D_BUILD_APPS)
    install(TARGETS tile2d_editor squad_proto hollow_explorer)
    install(DIRECTORY assets projects DESTINATION share/tile2d
        REGEX "/projects/[^/]+/game$" EXCLUDE
        PATTERN tile2d.desktop EXCLUDE
        PATTERN icon.ico EXCLUDE)
    foreach(font IN LISTS TILE2D_FONTS)
        cmake_path(GET font FILENAME name)
        file(REAL_PATH ${font} file)
        install(FILES ${file} DESTINATION share/tile2d/fonts RENAME ${name})
    endforeach()
endif()

# The licences of the fonts, and of the code that is compiled in, ask that their notices go along.
set(compiled_in libfmt-dev libhwy-dev libutfcpp-dev nlohmann-json3-dev)
if(TILE2D_BUILD_APPS)
    list(APPEND compiled_in fonts-dejavu-core fonts-droid-fallback fonts-fork-awesome fonts-inter libcli11-dev
        libimgui-dev libstb-dev python3-glad)
endif()
if(TILE2D_BUILDS_LIBRARIES)
    list(APPEND compiled_in libminizip-dev libpugixml-dev libspng-dev libutf8proc-dev libzstd-dev zlib1g-dev)
endif()
if(TILE2D_BUILDS_LIBRARIES AND TILE2D_BUILD_APPS)
    list(APPEND compiled_in libfreetype-dev libglfw3-dev libuv1-dev)
endif()
if(MINGW)
    list(APPEND compiled_in mingw-w64-common)
endif()
foreach(package IN LISTS compiled_in)
    file(REAL_PATH /usr/share/doc/${package}/copyright notice)
    install(FILES ${notice} DESTINATION ${CMAKE_INSTALL_DOCDIR}/third_party RENAME ${package}.txt OPTIONAL)
endforeach()

set(CPACK_PACKAGE_CONTACT "The tile2d authors")
set(CPACK_PACKAGE_DESCRIPTION "Draw rooms and blueprints, see the levels they make, and check them without a display.
Includes the engine, its C interface and two sample games.")
set(CPACK_PACKAGE_FILE_NAME tile2d-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
if(NOT TILE2D_BUILD_APPS)
    set(CPACK_GENERATOR TGZ)
    string(REPLACE tile2d tile2d_c CPACK_PACKAGE_FILE_NAME ${CPACK_PACKAGE_FILE_NAME})
elseif(WIN32)
    include(cmake/windows/package.cmake)
else()
    include(cmake/linux_package.cmake)
endif()
include(CPack)
