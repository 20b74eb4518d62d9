# What find_package(tile2d) reads. The engine is a static library, so its users link what it links.
# The C library has it all linked already, so `COMPONENTS c` looks for nothing else.
if(NOT tile2d_FIND_COMPONENTS STREQUAL "c")
    include(CMakeFindDependencyMacro)
    find_dependency(fmt)
    find_dependency(PkgConfig)
    find_dependency(Threads)
    find_dependency(ZLIB)
    pkg_check_modules(hwy QUIET IMPORTED_TARGET libhwy)
    pkg_check_modules(minizip QUIET IMPORTED_TARGET minizip)
    pkg_check_modules(pugixml QUIET IMPORTED_TARGET pugixml)
    pkg_check_modules(spng QUIET IMPORTED_TARGET spng)
    pkg_check_modules(utf8proc QUIET IMPORTED_TARGET libutf8proc)
    pkg_check_modules(zstd QUIET IMPORTED_TARGET libzstd)
    if(NOT hwy_FOUND OR NOT spng_FOUND OR NOT utf8proc_FOUND OR NOT pugixml_FOUND OR NOT zstd_FOUND OR NOT minizip_FOUND)
        set(tile2d_FOUND FALSE)
        set(tile2d_NOT_FOUND_MESSAGE "tile2d needs Highway, libspng, utf8proc, pugixml, libzstd and minizip \
(on Debian: libhwy-dev, libspng-dev, libutf8proc-dev, libpugixml-dev, libzstd-dev and libminizip-dev).")
        return()
    endif()
endif()

include(${CMAKE_CURRENT_LIST_DIR}/tile2d-targets.cmake)
