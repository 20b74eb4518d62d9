# The C interface as a WebAssembly module, which src/ wraps. package.sh makes the npm package of both.
add_executable(tile2d_wasm)
target_link_libraries(tile2d_wasm PRIVATE tile2d_c)
set_target_properties(tile2d_wasm PROPERTIES OUTPUT_NAME engine SUFFIX .js LINKER_LANGUAGE CXX)

# It exports every function of the header but the one that needs a disk.
set(header ${PROJECT_SOURCE_DIR}/engine/include/tile2d/tile2d.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(STRINGS ${header} exports REGEX "^TILE2D_API")
list(TRANSFORM exports REPLACE "^[^(]* (tile2d_[a-z_]+)\\(.*" "_\\1")
list(FILTER exports INCLUDE REGEX "^_tile2d_")
list(REMOVE_ITEM exports _tile2d_project_open)
list(JOIN exports , exports)

target_link_options(tile2d_wasm PRIVATE
    # Above this, linking runs wasm-opt, of which conda-forge pairs an unfit version with Emscripten 4.0.9.
    -O1
    --no-entry
    -sEXPORTED_FUNCTIONS=${exports},_malloc,_free
    -sEXPORTED_RUNTIME_METHODS=HEAPU8
    -sINCOMING_MODULE_JS_API=wasmBinary,locateFile
    -sEXPORT_ES6
    -sENVIRONMENT=web,worker
    -sFILESYSTEM=0
    # No eval(), so that it runs under a strict content security policy.
    -sDYNAMIC_EXECUTION=0
    -sALLOW_MEMORY_GROWTH
    -sSTACK_SIZE=2MB)
