#include "ui/lab/overlays.hpp"

#include <algorithm>
#include <cmath>
#include <tile2d/floor/places.hpp>
#include <tile2d/render/shading.hpp>
#include <utility>
#include <vector>

#include "ui/style/icons.hpp"
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/hop_stroke.hpp"

namespace tile2d::editor {
namespace {

constexpr Color overlay_shadow{8, 9, 13, 210};
constexpr Color overlay_white{240, 243, 250};
constexpr Color link_color{120, 190, 255};
constexpr Color way_color{110, 240, 150};
constexpr Color exit_color{255, 208, 72};
constexpr Color changed_color{255, 178, 56};
constexpr Color unreachable_color{255, 96, 96};

ImU32 overlay_ink(Color value) { return ImGui::GetColorU32(color(value)); }

/// A large floor has more marks than one draw list should hold, but few of them are in sight when they are legible.
bool overlay_in_sight(ImVec2 a, ImVec2 b) {
    const float margin = px(16);
    return ImGui::IsRectVisible({std::min(a.x, b.x) - margin, std::min(a.y, b.y) - margin},
                                {std::max(a.x, b.x) + margin, std::max(a.y, b.y) + margin});
}

float slot_pixels(const Floor& floor, const FloorPlacement& placement) {
    return static_cast<float>(floor.content.settings().slot_size) * placement.zoom;
}

void draw_medallion(ImVec2 centre, const char* glyph, Color tint) {
    const FontScope font(Font::small);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircleFilled(centre, px(10), overlay_ink(overlay_shadow));
    list.AddCircle(centre, px(10), overlay_ink(tint), 0, px(1) * 1.5F);
    plot::label(centre, glyph, overlay_ink(tint), plot::Align::centre);
}

void draw_frame(const plot::Box& box, Color tint, float thickness) {
    ImGui::GetWindowDrawList()->AddRect(box.min(), box.max(), overlay_ink(tint), px(3), 0, thickness);
}

/// The middle of each barred passage of a lock. Gates of one lock that are not side by side are other passages.
std::vector<ImVec2> gate_centres(const Floor& floor, int lock, const FloorPlacement& placement) {
    std::vector<Rect> gates;
    for (const PlacedEntity& placed : floor.entities) {
        if (placed.source != EntitySource::lock || placed.lock != lock) continue;
        const auto gate = std::find_if(gates.begin(), gates.end(), [&](Rect one) {
            return Rect{one.x, one.y, one.width + 1, one.height + 1}.contains(placed.cell);
        });
        if (gate == gates.end()) {
            gates.push_back({placed.cell.x, placed.cell.y, 1, 1});
        } else {
            gate->width = std::max(gate->width, placed.cell.x - gate->x + 1);
            gate->height = std::max(gate->height, placed.cell.y - gate->y + 1);
        }
    }
    std::vector<ImVec2> centres(gates.size());
    std::transform(gates.begin(), gates.end(), centres.begin(),
                   [&](Rect gate) { return placement.box(gate).centre(); });
    return centres;
}

}  // namespace

void draw_link_graph(const Floor& floor, const FloorPlacement& placement) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const bool roomy = slot_pixels(floor, placement) >= px(32);
    const auto node = [&](int room) { return placement.box(surroundings_of(floor, floor.rooms[room])).centre(); };
    for (const Corridor& corridor : floor.corridors) {
        const ImVec2 from = node(corridor.from);
        const ImVec2 to = node(corridor.to);
        if (!overlay_in_sight(from, to)) continue;
        if (roomy) list.AddLine(from, to, overlay_ink(overlay_shadow), px(5));
        if (corridor.one_way) {
            widgets::draw_arrow(from, {from.x + (to.x - from.x) * 0.8F, from.y + (to.y - from.y) * 0.8F},
                                overlay_ink(link_color));
        } else if (corridor.lock >= 0) {
            plot::dashed_line(from, to, overlay_ink(link_color), px(2));
        } else {
            list.AddLine(from, to, overlay_ink(link_color), px(roomy ? 2 : 1));
        }
    }
    for (int room = 0; roomy && room < std::ssize(floor.rooms); ++room) {
        if (!overlay_in_sight(node(room), node(room))) continue;
        if (room == floor.start_room) {
            draw_medallion(node(room), "S", way_color);
        } else if (room == floor.exit_room) {
            draw_medallion(node(room), "E", exit_color);
        } else {
            list.AddCircleFilled(node(room), px(6), overlay_ink(overlay_shadow));
            list.AddCircleFilled(node(room), px(4), overlay_ink(link_color));
        }
    }
}

void draw_way_to_exit(const Portrait& portrait, const FloorPlacement& placement) {
    for (const Hop& hop : portrait.moves) {
        draw_hop(hop, [&](Vec2 place) {
            return ImVec2(placement.origin.x + static_cast<float>(place.x) * placement.zoom,
                          placement.origin.y + static_cast<float>(place.y) * placement.zoom);
        });
    }
    const std::vector<Point>& path = portrait.path;
    const float half = std::clamp(std::round(placement.zoom / 6), 1.0F, px(3));
    // The first and last step are left out, so that the start and the exit stay visible.
    for (const bool shadow : {true, false}) {
        const float reach = shadow ? half + 1 : half;
        for (std::size_t first = 1, last = 2; last + 1 < path.size(); ++last) {
            if (last + 2 < path.size() && path[last + 1] - path[last] == path[last] - path[last - 1]) continue;
            const ImVec2 a = placement.centre(path[std::exchange(first, last)]);
            const ImVec2 b = placement.centre(path[last]);
            if (!overlay_in_sight(a, b)) continue;
            const plot::Box run{std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
            plot::fill(run.inset(-reach), overlay_ink(shadow ? overlay_shadow : way_color));
        }
    }
}

void draw_locks(const Floor& floor, const FloorPlacement& placement) {
    for (const PlacedEntity& key : floor.entities) {
        if (key.source != EntitySource::key) continue;
        const Color tint = mixed(floor.entity_of(key).color, overlay_white, 70);
        for (const ImVec2 gate : gate_centres(floor, key.lock, placement)) {
            plot::dashed_line(placement.centre(key.cell), gate, overlay_ink(overlay_shadow), px(4));
            plot::dashed_line(placement.centre(key.cell), gate, overlay_ink(tint), px(2));
            draw_medallion(gate, icon::lock, tint);
        }
        draw_medallion(placement.centre(key.cell), icon::key, tint);
    }
}

void draw_changed_slots(const Portrait& portrait, const FloorPlacement& placement) {
    const bool roomy = slot_pixels(*portrait.floor, placement) >= px(24);
    for (const SlotChange& change : portrait.change.slots) {
        if (change.area.empty()) continue;
        const plot::Box box = placement.box(change.area).inset(roomy ? px(1) : 0);
        if (!overlay_in_sight(box.min(), box.max())) continue;
        plot::fill(box, overlay_ink(with_alpha(changed_color, roomy ? 22 : 110)));
        if (roomy) draw_frame(box, changed_color, px(1));
    }
}

void draw_unreachable_points(const Floor& floor, const FloorPlacement& placement) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float arm = std::max(px(2), placement.zoom * 0.35F);
    for (const UnreachablePoint& point : floor.unreachable) {
        const ImVec2 at = placement.centre(point.cell);
        if (!overlay_in_sight(at, at)) continue;
        list.AddLine({at.x - arm, at.y - arm}, {at.x + arm, at.y + arm}, overlay_ink(unreachable_color), px(2));
        list.AddLine({at.x - arm, at.y + arm}, {at.x + arm, at.y - arm}, overlay_ink(unreachable_color), px(2));
    }
}

void draw_node_rooms(const Floor& floor, const std::string& node, const FloorPlacement& placement) {
    for (const PlacedRoom& placed : floor.rooms) {
        if (node_name(floor, placed) != node) continue;
        plot::fill(placement.box(placed.area), overlay_ink(with_alpha(link_color, 70)));
        draw_frame(placement.box(placed.area), link_color, px(2));
    }
}

void draw_hovered_slot(const Floor& floor, Point cell, const FloorPlacement& placement) {
    if (place_at(floor, cell).empty()) return;
    const int room = room_in_slot_at(floor, cell);
    const plot::Box box =
        room < 0 ? placement.box(place_at(floor, cell)) : placement.box(floor.rooms[room].area).inset(-px(1));
    plot::fill(box, overlay_ink(with_alpha(overlay_white, 18)));
    draw_frame(box, with_alpha(overlay_white, room < 0 ? 70 : 220), px(1));
}

void draw_chosen_slot(const Floor& floor, Point cell, const FloorPlacement& placement) {
    // Inside the frame of a changed slot, so that both show.
    const float margin = floor.content.on_grid() && slot_pixels(floor, placement) >= px(24) ? px(4) : -px(1);
    draw_frame(placement.box(place_at(floor, cell)).inset(margin), link_color, px(1));
}

void draw_pointed_cell(Point cell, const FloorPlacement& placement) {
    const float radius = std::max(px(6), placement.zoom);
    ImGui::GetWindowDrawList()->AddCircle(placement.centre(cell), radius, overlay_ink(overlay_shadow), 0, px(4));
    ImGui::GetWindowDrawList()->AddCircle(placement.centre(cell), radius, overlay_ink(overlay_white), 0, px(2));
}

}  // namespace tile2d::editor
