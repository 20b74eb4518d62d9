#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>

#include "ui/widgets/picture.hpp"

namespace tile2d::editor {

class Editor;

/// Plans of rooms, made when they come into sight and forgotten some time after they leave it.
class RoomThumbnails {
public:
    explicit RoomThumbnails(Editor& editor) : editor_(editor) {}

    /// Centred in the square of `side` pixels at `corner`.
    void draw(const std::string& path, ImVec2 corner, float side);

private:
    struct Thumbnail {
        Picture picture;
        /// The revisions of the room, the catalog and the manifest, and the side.
        std::array<std::uint64_t, 4> made_from{};
        int last_frame = 0;
    };

    Editor& editor_;
    std::map<std::string, Thumbnail> thumbnails_;
};

}  // namespace tile2d::editor
