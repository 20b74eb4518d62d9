#include "ui/room/room_thumbnails.hpp"

#include <algorithm>
#include <cmath>
#include <tile2d/render/pictures.hpp>

#include "model/workspace/workspace.hpp"
#include "ui/shell/editor.hpp"
#include "ui/style/style.hpp"

namespace tile2d::editor {

void RoomThumbnails::draw(const std::string& path, ImVec2 corner, float side) {
    constexpr std::size_t most_kept = 512;
    const int frame = ImGui::GetFrameCount();
    if (thumbnails_.size() > most_kept) {
        std::erase_if(thumbnails_, [frame](const auto& entry) { return entry.second.last_frame < frame - 1; });
    }
    ImGui::GetWindowDrawList()->AddRectFilled(corner, {corner.x + side, corner.y + side}, color(picture_background),
                                              px(4));
    const Workspace& workspace = editor_.workspace();
    const Room& room = workspace.room(path)->value;
    const int longest = std::max(room.tiles.width(), room.tiles.height());
    if (room.tiles.cells().empty()) return;

    Thumbnail& thumbnail = thumbnails_.try_emplace(path, Thumbnail{Picture(editor_)}).first->second;
    thumbnail.last_frame = frame;
    const std::array<std::uint64_t, 4> wanted{workspace.revision(path), workspace.revision(workspace.catalog().path),
                                              workspace.revision(workspace.manifest().path),
                                              static_cast<std::uint64_t>(side)};
    const float room_for_picture = side - px(4);
    if (thumbnail.made_from != wanted) {
        thumbnail.made_from = wanted;
        const int scale = std::max(1, static_cast<int>(room_for_picture) / longest);
        thumbnail.picture.upload(
            room_picture_with_kinds(room, workspace.catalog().value, workspace.manifest().value, scale));
    }
    const Size size = thumbnail.picture.size();
    const float shrink = std::min(1.0F, room_for_picture / static_cast<float>(std::max(size.width, size.height)));
    const ImVec2 shown{size.width * shrink, size.height * shrink};
    const ImVec2 min{std::floor(corner.x + (side - shown.x) / 2), std::floor(corner.y + (side - shown.y) / 2)};
    thumbnail.picture.draw(min, {min.x + shown.x, min.y + shown.y});
}

}  // namespace tile2d::editor
