# The .deb and the .tar.gz.
install(FILES assets/tile2d.desktop DESTINATION share/applications)
install(FILES assets/icon.png DESTINATION share/icons/hicolor/256x256/apps RENAME tile2d.png)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# GLFW loads OpenGL at run time, where dpkg-shlibdeps cannot see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "cmake, libminizip-dev, libfmt-dev, libhwy-dev, libpugixml-dev, libspng-dev, libutf8proc-dev, libzstd-dev, \
pkg-config, zlib1g-dev")
