#include "floor/way.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "floor/bit_rows.hpp"
#include "floor/work.hpp"

namespace tile2d::floor_stages {
namespace {

/// By the eight cells round one, row by row with its own bit among them: whether its open neighbours stay joined
/// without it.
constexpr auto ring_holds = [] {
    constexpr std::array<unsigned, 8> clockwise{1, 2, 5, 8, 7, 6, 3, 0};
    std::array<bool, 512> table{};
    for (unsigned cells = 0; cells < table.size(); ++cells) {
        const auto open = [&](int place) { return (cells >> clockwise[place % 8] & 1U) != 0; };
        int arcs = 0;
        for (int side = 0; side < 8; side += 2) arcs += open(side) && !(open(side + 1) && open(side + 2)) ? 1 : 0;
        table[cells] = arcs <= 1;
    }
    return table;
}();

}  // namespace

void Way::begin(const FloorWork& work) {
    passable_ = work.floor.open;
    anchors_ = work.taken;
    has_pockets_ = !work.tables.plain_rooms;
    for (const Corridor& corridor : work.floor.corridors) {
        set_cells(anchors_, corridor.from_door);
        set_cells(anchors_, corridor.to_door);
    }
}

bool Way::has_way_round(Point cell) const {
    const auto three = [&](int y) { return bits_from(passable_, {cell.x - 1, y}) & 7U; };
    return ring_holds[three(cell.y - 1) | three(cell.y) << 3U | three(cell.y + 1) << 6U];
}

bool Way::joins_anchors(const FloorWork& work, int room) {
    const LayoutNode& node = work.layout.nodes[room];
    const Rect area = node.placed.area;
    // On the grid the way to a door may cross cells that are no part of the room. In a flow those are another's.
    const bool masked = node.posed->shaped && !work.tables.on_grid;
    // The room's rows with a clear rim round them, strip by strip.
    scratch_.reset({area.width + 2, area.height + 2});
    const auto row = [&](const BitGrid& grid, int x, int y) {
        const int width = std::min(area.width - x, 63);
        const std::uint64_t own = masked ? bits_from(node.posed->body, {x, y}) : ~std::uint64_t{0};
        return bits_from(grid, {area.x + x, area.y + y}) & own & ~std::uint64_t{0} >> (64 - width);
    };
    std::optional<Point> anchor;
    for (int x = 0; x < area.width; x += 63) {
        set_rows(scratch_, {x + 1, 1}, std::min(area.width - x, 63), area.height,
                 [&](int y) { return row(passable_, x, y); });
        for (int y = 0; y < area.height && !anchor; ++y) {
            if (const std::uint64_t bits = row(anchors_, x, y) & row(passable_, x, y))
                anchor = {x + 1 + std::countr_zero(bits), y + 1};
        }
    }
    if (!anchor) return true;
    flood_.drain(scratch_, *anchor);
    for (int x = 0; x < area.width; x += 63) {
        for (int y = 0; y < area.height; ++y) {
            const std::uint64_t left = bits_from(scratch_, {x + 1, y + 1});
            if ((left & row(anchors_, x, y)) != 0) return false;
            has_pockets_ = has_pockets_ || left != 0;
        }
    }
    return true;
}

bool Way::try_change(const FloorWork& work, int room, std::span<const Point> closed, std::span<const Point> opened) {
    if (std::ranges::any_of(closed, [&](Point cell) { return is_set(anchors_, cell); })) return false;
    const auto toggle = [&](Point cell) {
        passable_.words()[passable_.index(cell)] ^= std::uint64_t{1} << (cell.x & 63);
    };
    changed_.clear();
    for (const Point cell : opened) {
        if (!is_set(passable_, cell)) toggle(changed_.emplace_back(cell));
    }
    bool harmless = true;
    for (const Point cell : closed) {
        if (!is_set(passable_, cell)) continue;
        harmless = harmless && has_way_round(cell);
        toggle(changed_.emplace_back(cell));
    }
    if (harmless || !work.tables.settings.keep_clear || work.tables.side_view || joins_anchors(work, room)) return true;
    std::ranges::for_each(changed_, toggle);
    return false;
}

bool Way::try_stand(Point cell) {
    if (is_set(anchors_, cell) || !has_way_round(cell)) return false;
    const auto beside =
        std::ranges::find_if(all_sides, [&](Side side) { return is_set(passable_, cell + step(side)); });
    if (beside == all_sides.end()) return false;
    anchors_.set(cell + step(*beside));
    passable_.clear(cell);
    return true;
}

const BitGrid& Way::reached(Point start) {
    if (!std::exchange(has_pockets_, false)) return passable_;
    scratch_ = passable_;
    flood_.drain(scratch_, start);
    for (std::size_t word = 0; word < scratch_.words().size(); ++word)
        passable_.words()[word] ^= scratch_.words()[word];
    return passable_;
}

void count_cleared(FloorWork& work, int room, int count) {
    work.floor.cleared += count;
    work.floor.cleared_in.insert(work.floor.cleared_in.end(), count, room);
}

void clear_way(FloorWork& work) {
    const auto blocks = [&](const PlacedEntity& it) {
        return it.entity >= 0 && it.source == EntitySource::spawn && work.tables.entity_tables[it.entity].blocks;
    };
    const int cleared_before = work.floor.cleared;
    for (PlacedEntity& entity : work.entities) {
        if (!blocks(entity)) continue;
        const int group = group_of(work, entity);
        work.closed.clear();
        // The first blocker of a group stands for them all. The others then find their cells closed.
        for (const PlacedEntity& other : group < 0 ? std::span(&entity, 1) : std::span(work.entities)) {
            if (!blocks(other) || other.room != entity.room || group_of(work, other) != group) continue;
            for_each_cell(other.area(), [&](Point cell) { work.closed.push_back(cell); });
        }
        const int room = entity.room;
        const bool fallen_back = work.tables.side_view && work.fallen_back[room] != 0;
        if (!fallen_back && work.way.try_change(work, room, work.closed)) continue;
        drop_entity(work, entity, SpawnOutcome::cleared);
        count_cleared(work, room);
    }
    if (work.floor.cleared != cleared_before) sweep_dropped(work);
}

void clear_doors(FloorWork& work) {
    const int reach = work.tables.settings.door_clearance - 1;
    for (PlacedEntity& entity : work.entities) {
        const bool rolled = entity.source == EntitySource::spawn || entity.source == EntitySource::piece;
        if (entity.entity < 0 || !rolled || !work.tables.entity_tables[entity.entity].monster) continue;
        const Rect near = grown(entity.area(), reach);
        const auto is_near = [&](const Corridor& way) {
            return overlap(near, way.from_door) || overlap(near, way.to_door);
        };
        if (std::ranges::any_of(work.floor.corridors, is_near)) drop_entity(work, entity, SpawnOutcome::near_door);
    }
    sweep_dropped(work);
}

}  // namespace tile2d::floor_stages
