#include "ui/room/poses_panel.hpp"

#include <algorithm>
#include <cmath>
#include <tile2d/content/pose.hpp>
#include <tile2d/render/pictures.hpp>
#include <utility>

#include "model/workspace/workspace.hpp"
#include "ui/forms/field_edit.hpp"
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {

namespace {

/// Two lines of small text.
float pose_caption_height() { return px(32); }

/// With room for a scrollbar whether or not there is one, since the size of the cards may bring it about.
float pose_row_width() {
    return ImGui::GetWindowWidth() - 2 * ImGui::GetStyle().WindowPadding.x - ImGui::GetStyle().ScrollbarSize;
}

/// The widest cards of which `count` fit into the rest of the panel, or else the narrowest that can be read.
float pose_card_width(int count) {
    const float height = ImGui::GetContentRegionAvail().y + ImGui::GetStyle().ItemSpacing.y - ImGui::GetScrollY();
    const ImVec2 gap = ImGui::GetStyle().ItemSpacing;

    float best = px(64);
    for (int columns = 1; columns <= count; ++columns) {
        const int rows = (count + columns - 1) / columns;
        best = std::max(best, std::min((pose_row_width() + gap.x) / static_cast<float>(columns) - gap.x - 1,
                                       height / static_cast<float>(rows) - gap.y - pose_caption_height()));
    }
    return std::floor(std::min(best, px(200)));
}

}  // namespace

PosesPanel::PosesPanel(Editor& editor)
    : Panel({.id = "poses", .title = "Poses", .icon = icon::turn_right}), editor_(editor) {}

void PosesPanel::draw() {
    Workspace& workspace = editor_.workspace();
    const RoomFile* file = workspace.current_room();
    if (!file || !file->parsed || file->value.tiles.bounds().empty()) {
        widgets::empty_state(icon::turn_right, "No room to turn", "Open a room to see how it may be placed.");
        return;
    }
    focus_document(workspace, file->path);
    draw_switches(*file);

    file = workspace.current_room();
    const Room& room = file->value;
    const int longest = std::max(room.tiles.width(), room.tiles.height());
    const float width = pose_card_width(static_cast<int>(allowed_poses(room).size()));
    const int scale = std::max(static_cast<int>(width) / longest, 1);
    if (path_ != file->path || revision_ != workspace.revision() || scale_ != scale) {
        path_ = file->path;
        revision_ = workspace.revision();
        scale_ = scale;
        make_cards(room, scale);
    }
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const int columns = std::max(static_cast<int>((pose_row_width() + gap) / (width + gap)), 1);
    for (const Card& card : cards_) {
        if ((&card - cards_.data()) % columns != 0) ImGui::SameLine();
        draw_card(card, width, std::min(static_cast<float>(longest * scale), width));
    }
}

void PosesPanel::draw_switches(const RoomFile& file) {
    Room room = file.value;
    bool changed = ImGui::Checkbox("May be turned", &room.rotate);
    landmark("May be turned");
    widgets::same_line_or_wrap(px(140));
    changed |= ImGui::Checkbox("May be mirrored", &room.mirror);
    landmark("May be mirrored");
    if (changed) editor_.workspace().set_room(file.path, room, "Change transform");
}

void PosesPanel::make_cards(const Room& room, int scale) {
    const Workspace& workspace = editor_.workspace();
    std::vector<Room> seen;
    cards_.clear();
    for (const Pose pose : allowed_poses(room)) {
        Room placed = posed(room, pose);
        std::ranges::sort(placed.spawns, reads_before, &SpawnPoint::cell);
        const auto twin = std::ranges::find(seen, placed);
        Card card{to_string(pose), twin == seen.end() ? "" : cards_[twin - seen.begin()].name, Picture(editor_)};
        card.picture.upload(
            room_picture_with_kinds(placed, workspace.catalog().value, workspace.manifest().value, scale));
        cards_.push_back(std::move(card));
        seen.push_back(std::move(placed));
    }
}

void PosesPanel::draw_card(const Card& card, float width, float side) {
    const FontScope font(Font::small);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::Dummy({width, side + pose_caption_height()});
    landmark("pose " + card.name, card.same_as);
    if (!card.same_as.empty()) widgets::tooltip("The same as the room " + card.same_as + ".");

    const Size size = card.picture.size();
    const float shrink = std::min(side / static_cast<float>(std::max(size.width, size.height)), 1.0F);
    const ImVec2 shown(static_cast<float>(size.width) * shrink, static_cast<float>(size.height) * shrink);
    const ImVec2 min(std::floor(corner.x + (width - shown.x) / 2), std::floor(corner.y + (side - shown.y) / 2));
    card.picture.draw(min, {min.x + shown.x, min.y + shown.y},
                      IM_COL32(255, 255, 255, card.same_as.empty() ? 255 : 120));
    const std::string_view name = card.name;
    const std::size_t space = name.find(", ");
    float top = corner.y + side + px(2);
    for (const std::string_view line : {name.substr(0, space), space == name.npos ? "" : name.substr(space + 2)}) {
        const float bottom = top + ImGui::GetTextLineHeight();
        widgets::draw_centered_text({corner.x, top}, {corner.x + width, bottom}, line,
                                    color(card.same_as.empty() ? Tone::text : Tone::muted));
        top = bottom;
    }
}

}  // namespace tile2d::editor
