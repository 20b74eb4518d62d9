#!/usr/bin/env bash
# Makes FOLDER/tile2d-VERSION.tgz, the npm package, from what the `web` preset has built in BUILD.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=${1:-$here/../../build/web}
folder=$(realpath "${2:-$build/..}")

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r "$here"/{package.json,README.md,src} "$here/../../LICENSE" "$work"
cp "$build"/bin/engine.{js,wasm} "$work/src"

toolchain=$(sed -n 's/^CMAKE_TOOLCHAIN_FILE:[A-Z]*=//p' "$build/CMakeCache.txt")
emscripten=${toolchain%/cmake/Modules/*}
{
    "$here/../notices.sh"
    for notice in LICENSE system/lib/libc/musl/COPYRIGHT system/lib/libcxx/LICENSE.TXT; do
        printf '\n==== Emscripten: %s ====\n\n' "$notice"
        cat "$emscripten/$notice"
    done
} >"$work/NOTICES.txt"

echo "$folder/$(cd "$work" && npm pack --silent --pack-destination "$folder")"
