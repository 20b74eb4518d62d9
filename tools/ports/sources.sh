#!/usr/bin/env bash
# Puts Debian's sources of the libraries into FOLDER, laid out as TILE2D_SOURCES wants them. It needs no root.
set -euo pipefail

folder=${1:?usage: sources.sh FOLDER}
[[ ! -d $folder ]] || exit 0

declare -A packages=(
    [fmt]=fmtlib [freetype]=freetype [glfw]=glfw3 [hwy]=highway [imgui]=imgui [pugixml]=pugixml [spng]=libspng
    [utf8proc]=utf8proc [uv]=libuv1 [zlib]=zlib [zstd]=libzstd
)
# Libraries of headers alone are the same on every system, so the installed ones serve.
declare -A headers=(
    [boost/boost]=boost [cli11/include/CLI]=CLI [json/include/nlohmann]=nlohmann [utfcpp/source]=utf8cpp
)

mkdir -p "$(dirname "$folder")"
work=$(realpath "$(mktemp -d "$folder.XXXXXX")")
trap 'rm -rf "$work"' EXIT
mkdir -p "$work"/{lists/partial,sources}

# The system's own mirror, with lists of our own, since few systems list sources.
# shellcheck disable=SC2016
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Label: Debian' 'Identifier: Packages' |
    sort -u >"$work/sources.list"
apt=(apt-get -qq -o "Dir::Etc::sourcelist=$work/sources.list" -o Dir::Etc::sourceparts=- -o "Dir::State::lists=$work/lists"
    -o "Dir::Cache=$work/cache" -o "APT::Sandbox::User=$(id -un)")
"${apt[@]}" update

for name in "${!packages[@]}"; do
    mkdir "$work/$name"
    (cd "$work/$name" && "${apt[@]}" source --only-source --download-only "${packages[$name]}" >/dev/null)
    dpkg-source -q --no-check --no-copy --extract "$work/$name"/*.dsc "$work/sources/$name" >/dev/null
done
for place in "${!headers[@]}"; do
    mkdir -p "$work/sources/$(dirname "$place")"
    ln -s "/usr/include/${headers[$place]}" "$work/sources/$place"
done
mv "$work/sources" "$folder"
