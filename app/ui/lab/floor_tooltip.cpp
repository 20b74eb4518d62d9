#include "ui/lab/floor_tooltip.hpp"

#include <fmt/format.h>

#include <tile2d/floor/places.hpp>

#include "ui/lab/floor_view.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

std::string entity_line(const Floor& floor, const PlacedEntity& placed) {
    const Entity& entity = floor.entity_of(placed);
    if (placed.lock >= 0) {
        const Lock lock = lock_of(floor, placed.lock);
        return placed.source == EntitySource::key ? fmt::format("{}  {}, opens {}", icon::key, entity.id, lock.door)
                                                  : fmt::format("{}  {}, needs {}", icon::lock, entity.id, lock.key);
    }
    if (placed.source == EntitySource::loot) return fmt::format("{}  {}, floor loot", icon::loot, entity.id);
    if (entity.danger == Fixed{}) return fmt::format("{}  {}", icon::spawn, entity.id);
    return fmt::format("{}  {}, danger {}", icon::spawn, entity.id, to_string(entity.danger));
}

void describe_hovered_cell(const Floor& floor, Point cell) {
    if (cell == floor.start) widgets::text(fmt::format("{}  Start", icon::start));
    if (cell == floor.exit) widgets::text(fmt::format("{}  Exit", icon::exit));
    for (const PlacedEntity& placed : floor.entities) {
        if (placed.cell == cell) widgets::text(entity_line(floor, placed));
    }
    for (const UnreachablePoint& point : floor.unreachable) {
        if (point.cell == cell) widgets::text("Nothing leads to this spawn point", Tone::error);
    }
}

}  // namespace

std::string pose_and_tags(const Floor& floor, const PlacedRoom& placed) {
    const Room& room = floor.room_of(placed);
    std::vector<std::string> parts;
    if (floor.flow >= 0) parts.push_back("node " + node_name(floor, placed));
    if (room.rotate || room.mirror) parts.push_back(to_string(placed.pose));
    parts.insert(parts.end(), room.tags.begin(), room.tags.end());
    return fmt::format("{}", fmt::join(parts, " · "));
}

void show_floor_tooltip(const Portrait& portrait, Point cell, bool with_change) {
    const Floor& floor = *portrait.floor;
    const int room = room_in_slot_at(floor, cell);
    const std::string name = room < 0 ? (floor.content.on_grid() ? "Empty slot"
                                         : floor.open.test(cell) ? "Corridor"
                                                                 : "Rock")
                                      : floor.room_of(floor.rooms[room]).name;
    const std::string pose = room < 0 ? "" : pose_and_tags(floor, floor.rooms[room]);
    landmark("hovered room", pose.empty() ? name : name + " · " + pose);

    ImGui::BeginTooltip();
    {
        const FontScope font(Font::strong);
        widgets::text(name);
    }
    if (!pose.empty()) widgets::text(pose, Tone::muted);
    describe_hovered_cell(floor, cell);
    for (const SlotChange& change : portrait.change.slots) {
        if (with_change && change.area.contains(cell))
            widgets::text("On this floor since the last save: " + describe(change), Tone::warning);
    }
    {
        const FontScope font(Font::small);
        widgets::text(fmt::format("{},{}{}", cell.x, cell.y, room < 0 ? "" : " · click to open"), Tone::muted);
    }
    ImGui::EndTooltip();
}

}  // namespace tile2d::editor
