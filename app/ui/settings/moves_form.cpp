#include "ui/settings/moves_form.hpp"

#include <algorithm>
#include <cmath>
#include <tile2d/content/move_map.hpp>

#include "ui/forms/fields.hpp"
#include "ui/forms/small_fields.hpp"
#include "ui/style/icons.hpp"
#include "ui/widgets/hop_stroke.hpp"
#include "ui/widgets/landmarks.hpp"

namespace tile2d::editor {
namespace {

constexpr int longest_jump = 16;

/// Every cell that the feet can pass in one jump, and an arc to a ledge at the end of each.
void draw_jump_picture(const Moves& moves) {
    Jump reach{2, 3};
    for (const Jump jump : moves.jumps) reach = {std::max(reach.up, jump.up), std::max(reach.across, jump.across)};
    const Size cells{reach.across + 3, reach.up + moves.height + 2};
    const float side = std::floor(std::clamp(ImGui::GetContentRegionAvail().x / static_cast<float>(cells.width), 2.0F,
                                             std::max(px(240) / static_cast<float>(cells.height), 2.0F)));
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::Dummy({side * static_cast<float>(cells.width), side * static_cast<float>(cells.height)});
    landmark("jump picture");
    const auto to_screen = [&](Vec2 place) {
        return ImVec2(corner.x + static_cast<float>(place.x) * side, corner.y + static_cast<float>(place.y) * side);
    };
    const auto fill = [&](Rect area, ImU32 ink) {
        ImGui::GetWindowDrawList()->AddRectFilled(to_screen({area.x + 0.04, area.y + 0.04}),
                                                  to_screen({area.right() - 0.04, area.bottom() - 0.04}), ink, px(2));
    };
    const Point feet{1, cells.height - 2};
    for_each_cell({0, 0, cells.width, cells.height}, [&](Point cell) {
        const bool reached = cell.x >= feet.x && cell.y <= feet.y && std::ranges::any_of(moves.jumps, [&](Jump jump) {
                                 return cell.x - feet.x <= jump.across && feet.y - cell.y <= jump.up;
                             });
        fill({cell.x, cell.y, 1, 1}, reached ? color(Tone::accent, 0.25F) : color(Tone::sunken));
    });
    fill({0, feet.y + 1, 2, 1}, color(Tone::muted));
    fill({feet.x, feet.y + 1 - moves.height, 1, moves.height}, color(Tone::accent));
    for (const Jump jump : moves.jumps) {
        const Point end = feet + Point{jump.across, -jump.up};
        if (jump.across > 0) fill({end.x, end.y + 1, 1, 1}, color(Tone::muted));
        draw_hop({feet, end, end, HopKind::jump}, to_screen);
    }
}

void draw_move_fields(ManifestForm& form) {
    Moves& moves = form.value.moves;
    widgets::property("Height", "How many cells tall the hero is");
    if (int_field("##moves_height", moves.height, 1, 4)) form.apply("Change height");
    widgets::property("Safe fall", "The deepest fall that the hero survives, in cells");
    if (int_field("##moves_fall", moves.fall, 0, 200, "any")) form.apply("Change fall");
    widgets::section("Jumps: cells up, then cells across");
    for (std::size_t index = 0; index < moves.jumps.size(); ++index) {
        ImGui::PushID(static_cast<int>(index));
        const bool removed = widgets::icon_button(icon::close, "Remove Jump");
        ImGui::SameLine();
        if (pair_field("##jump", moves.jumps[index].up, moves.jumps[index].across, 0, longest_jump))
            form.apply("Change jump");
        if (removed) {
            moves.jumps.erase(moves.jumps.begin() + static_cast<std::ptrdiff_t>(index));
            form.apply("Remove jump");
        }
        ImGui::PopID();
    }
    if (widgets::button("Add Jump")) {
        moves.jumps.push_back({1, 2});
        form.apply("Add jump");
    }
    widgets::wrapped_text(
        "State a little less than your hero can do. Problems lists the rooms that a shorter jump breaks.", Tone::muted);
    form.show_problems("/moves", {"height", "jumps", "fall"});
}

}  // namespace

void draw_moves(ManifestForm& form) {
    if (!ImGui::BeginTable("moves", ImGui::GetContentRegionAvail().x > px(520) ? 2 : 1,
                           ImGuiTableFlags_SizingStretchSame))
        return;
    ImGui::TableNextColumn();
    draw_move_fields(form);
    ImGui::TableNextColumn();
    draw_jump_picture(form.value.moves);
    ImGui::EndTable();
}

}  // namespace tile2d::editor
