#include <fmt/core.h>

#include <algorithm>
#include <tile2d/content/project.hpp>
#include <tile2d/content/room_shape.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>
#include <tile2d/floor/generator.hpp>

#include "core/reporter.hpp"
#include "floor/bit_rows.hpp"
#include "floor/rolls.hpp"
#include "floor/work.hpp"

namespace tile2d {
namespace floor_stages {
namespace {

/// Takes out what the generator could not follow, so that a room with errors still shows the rest.
Room without_faults(Room room, const Library& library) {
    const Rect bounds = room.tiles.bounds();
    room.rotate = room.mirror = false;

    for (SpawnGroup& group : room.groups) {
        std::erase_if(group.needs, [&](const std::string& name) {
            return std::ranges::count(room.groups, name, &SpawnGroup::name) == 0;
        });
    }
    // An emptied point keeps its index.
    for (SpawnPoint& point : room.spawns) {
        if (intersection(area_of(point), bounds) != area_of(point)) point.table.clear();
    }
    for (Variation& variation : room.variations) {
        std::erase_if(variation.kinds, [&](const SpawnEntry& kind) { return library.kinds.named(kind.id) < 0; });
        if (std::ranges::none_of(variation.kinds, [](const SpawnEntry& kind) { return kind.weight > 0; }))
            variation.kinds = {{"wall"}};
    }
    for_each_cell(room.symbols.bounds(), [&](Point cell) {
        const char32_t symbol = room.symbols[cell];
        const bool known = symbol == outside_symbol || library.kinds.with_symbol(symbol) >= 0 ||
                           std::ranges::count(room.variations, symbol, &Variation::symbol) > 0;
        if (!known) room.symbols[cell] = 0;
    });
    for (Piece& piece : room.pieces) {
        for (int choice = 0; choice < std::ssize(piece.table); ++choice) {
            const RolledPiece possible = library.pieces.possible(piece, choice);
            const auto outside = [&](const auto& put) { return is_outside(room, put.cell); };
            if (std::ranges::any_of(possible.tiles, outside) || std::ranges::any_of(possible.entities, outside))
                piece.table[choice] = {"", 0};
        }
    }
    return room;
}

/// Takes the rim of rock off again, which only the stages need.
void crop_to_room(Floor& floor) {
    const Point shift{-1, -1};
    floor.size = floor.rooms[0].area.size();
    floor.rooms[0].area = moved(floor.rooms[0].area, shift);
    for (BitGrid* grid : {&floor.open, &floor.reached}) {
        const BitGrid whole = *grid;
        grid->reset(floor.size);
        for_each_set_cell(whole, [&](Point cell) { grid->set(cell + shift); });
    }
    floor.start = floor.exit = floor.start + shift;
    for (PlacedEntity& entity : floor.entities) entity.cell = entity.cell + shift;
    for (RolledCell& rolled : floor.rolled) rolled.cell = rolled.cell + shift;
    for (UnreachablePoint& point : floor.unreachable) point.cell = point.cell + shift;
}

}  // namespace
}  // namespace floor_stages

RoomRoller::RoomRoller(const Project& project, const Room& room, int depth) {
    using namespace floor_stages;
    const std::shared_ptr<Library> library = library_without_rooms(project);
    library->rooms = std::make_shared<const std::vector<Room>>(1, without_faults(room, *library));
    library->room_paths.emplace_back();
    auto tables = std::make_shared<FloorTables>(FloorTables{library});
    tables->depth = depth;
    tables->settings = floor_settings_at(project.manifest.value, depth);
    // No player starts here, and no other room shares the budget.
    tables->settings.safe_radius = tables->settings.door_clearance = 0;
    tables->settings.keep_clear =
        (tables->settings.keep_clear || project.flows) && project.manifest.value.view != View::side;
    tables->on_grid = false;
    tables->room_tables.push_back(std::make_shared<RoomTables>(
        compile_room(library->rooms->front(), *library, depth, tables->settings.corridor_width)));
    tables->plain_rooms = false;
    tables->ways_may_change = true;
    content_ = FloorTables::as_content(std::move(tables));
}

Floor RoomRoller::roll(Seed seed) const {
    using namespace floor_stages;
    FloorWork work(content_);
    begin_floor(work, seed);
    const RoomTables& tables = *work.tables.room_tables[0];
    const Room& room = work.tables.rooms[0];
    Layout& layout = work.layout;
    layout.size = grown(room.tiles.bounds(), 1).size();
    layout.add_node(0, tables, tables.poses[0], {1, 1}, floor_stages::roll(work.dice, Channel::slot));
    stamp_layout(work);
    for_each_cell(room.tiles.bounds(), [&](Point cell) {
        if (room.tiles[cell] != Tile::door) return;
        work.floor.rolled.push_back({cell + Point{1, 1}, tables.kinds[cell]});
        work.floor.open.set(cell + Point{1, 1});
        work.taken.set(cell + Point{1, 1});
    });
    work.floor.start = work.floor.exit = tables.poses[0].centre + Point{1, 1};
    work.way.begin(work);
    roll_tiles(work);
    // Every point is rolled, even one that is walled off.
    work.floor.reached = work.floor.open;
    work.floor.reachable = 0;
    for_each_set_cell(work.floor.open, [&](Point) { ++work.floor.reachable; });
    roll_points_and_groups(work);
    if (work.tables.settings.keep_clear) clear_way(work);
    list_entities_by_row(work);
    crop_to_room(work.floor);
    return std::move(work.floor);
}

Result<Floor> generate_room(const Project& project, std::string_view name, Seed seed, int depth) {
    std::vector<std::string_view> names;
    for (const RoomFile& file : project.rooms) {
        names.emplace_back(file.value.name);
        if (file.value.name != name) continue;
        if (!file.parsed) return {std::nullopt, file.diagnostics};
        const Size size = file.value.tiles.size();
        if (std::min(size.width, size.height) >= 1 && std::max(size.width, size.height) <= limits::max_flow_room_side)
            return {RoomRoller(project, file.value, depth).roll(seed), {}};
        return {std::nullopt,
                {{Severity::error, file.path, file.places.find("/size"), "room-size",
                  fmt::format("each side must be from 1 to {} for the room to be rolled; resize it",
                              limits::max_flow_room_side)}}};
    }
    Diagnostic unknown{.code = "unknown-room", .message = fmt::format("there is no room {}", ticked(name))};
    suggest(unknown, name, nearest_word(name, names), "a room is named by its `name` line, or by its file");
    return {std::nullopt, {unknown}};
}

}  // namespace tile2d
