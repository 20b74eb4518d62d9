#!/usr/bin/env bash
# Makes FOLDER/tile2d-unity-VERSION.tgz, the Unity package, with each LIBRARY: libtile2d_c.so or tile2d_c.dll.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
(($# >= 2)) || {
    echo "usage: package.sh FOLDER LIBRARY..." >&2
    exit 2
}
tarball=$(realpath "$1")/tile2d-unity-$(sed -n 's/^  "version": "\(.*\)",$/\1/p' "$here/package.json").tgz
shift

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
package=$work/package
mkdir "$package"
cp -r "$here"/{package.json,Runtime,Samples~} "$package"
cp "$here/../../LICENSE" "$package/LICENSE.md"
compiled_in=(libpugixml-dev libzstd-dev)
for library; do
    case $library in
    *.so) install -D "$library" "$package/Plugins/Linux/libtile2d_c.so" ;;
    *.dll)
        install -D "$library" "$package/Plugins/Windows/tile2d_c.dll"
        compiled_in+=(mingw-w64-common)
        ;;
    *)
        echo "$library is neither a .so nor a .dll" >&2
        exit 2
        ;;
    esac
done
"$here/../notices.sh" "${compiled_in[@]}" >"$package/Third Party Notices.md"

# plugin_settings SYSTEM PLAYER: for the editor on that system and for its 64-bit player, and nothing else.
plugin_settings() {
    cat <<TEXT
PluginImporter:
  serializedVersion: 2
  platformData:
  - first:
      Any:
    second:
      enabled: 0
      settings: {}
  - first:
      Editor: Editor
    second:
      enabled: 1
      settings:
        CPU: x86_64
        DefaultValueInitialized: true
        OS: $1
  - first:
      Standalone: $2
    second:
      enabled: 1
      settings:
        CPU: x86_64
TEXT
}

# Unity cannot write into a package from a tarball, and ignores what has no .meta file there. A GUID comes from the
# path, so that a game's references outlast an update.
cd "$package"
mapfile -t assets < <(find . -mindepth 1 -name '*~' -prune -o -printf '%P\n')
for asset in "${assets[@]}"; do
    {
        printf 'fileFormatVersion: 2\nguid: %s\n' "$(printf 'tile2d/%s' "$asset" | md5sum | cut -c 1-32)"
        case $asset in
        *.so) plugin_settings Linux Linux64 ;;
        *.dll) plugin_settings Windows Win64 ;;
        *) [[ ! -d $asset ]] || echo 'folderAsset: yes' ;;
        esac
    } >"$asset.meta"
done
tar -C "$work" --sort=name --mtime=2000-01-01T00:00Z --owner=0 --group=0 --numeric-owner -czf "$tarball" package
echo "$tarball"
