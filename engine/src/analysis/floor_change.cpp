#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <tile2d/analysis/floor_change.hpp>

namespace tile2d {
namespace {

struct ChangeWords {
    std::string_view name;
    std::string_view meaning;
};

constexpr std::array<ChangeWords, all_change_kinds.size()> change_words{{
    {"layout", "another grid of slots"},
    {"room", "another room"},
    {"name", "a renamed room"},
    {"pose", "a room turned or mirrored"},
    {"tiles", "other tiles"},
    {"theme", "another theme"},
    {"entities", "other entities"},
    {"start", "the start moved"},
    {"exit", "the exit moved"},
}};

/// The slots of the new floor, and what has been found to differ in each.
class SlotMarks {
public:
    explicit SlotMarks(const FloorSettings& settings) : slot_size_(settings.slot_size), slots_(settings.slots) {}

    SlotChange& at(Point slot) { return slots_[slot]; }
    void mark(Point slot, ChangeKind kind) { slots_[slot].kinds.set(static_cast<std::size_t>(kind)); }
    void mark_cell(Point cell, ChangeKind kind) { mark({cell.x / slot_size_, cell.y / slot_size_}, kind); }

    std::vector<SlotChange> changed() const {
        std::vector<SlotChange> result;
        for_each_cell(slots_.bounds(), [&](Point slot) {
            SlotChange change = slots_[slot];
            if (change.kinds.none()) return;
            change.slot = slot;
            if (change.has(ChangeKind::room)) change.kinds.reset().set(static_cast<std::size_t>(ChangeKind::room));
            result.push_back(change);
        });
        return result;
    }

private:
    int slot_size_;
    Grid<SlotChange> slots_;
};

/// Walks two lists that are both in reading order. `visit` gets null for the side that has nothing at a place.
template <class T, class Visit>
void pair_by_place(const std::vector<T>& before, const std::vector<T>& after, Point T::*place, Visit&& visit) {
    auto left = before.begin();
    auto right = after.begin();
    while (left != before.end() || right != after.end()) {
        const bool has_left =
            left != before.end() && (right == after.end() || !reads_before((*right).*place, (*left).*place));
        const bool has_right =
            right != after.end() && (left == before.end() || !reads_before((*left).*place, (*right).*place));
        visit(has_left ? (*left).*place : (*right).*place, has_left ? &*left : nullptr, has_right ? &*right : nullptr);
        if (has_left) ++left;
        if (has_right) ++right;
    }
}

/// A door and a floor tile are both open, so only the tile maps tell whether one became the other.
void compare_doors(const Floor& before, const Floor& after, const std::vector<const PlacedRoom*>& rooms,
                   SlotMarks& marks) {
    if (rooms.empty()) return;
    const TileMap old_map = tile_map(before);
    const TileMap new_map = tile_map(after);
    for (const PlacedRoom* room : rooms) {
        for_each_cell(room->area, [&](Point cell) {
            if (old_map.tiles[cell] != new_map.tiles[cell]) marks.mark(room->slot, ChangeKind::tiles);
        });
    }
}

void compare_rooms(const Floor& before, const Floor& after, SlotMarks& marks) {
    std::vector<const PlacedRoom*> redrawn;
    pair_by_place(
        before.rooms, after.rooms, &PlacedRoom::slot, [&](Point slot, const PlacedRoom* was, const PlacedRoom* is) {
            if (was == nullptr || is == nullptr || before.room_of(*was).seed_key() != after.room_of(*is).seed_key()) {
                marks.mark(slot, ChangeKind::room);
                return;
            }
            const Room& old_room = before.room_of(*was);
            const Room& new_room = after.room_of(*is);
            if (old_room.name != new_room.name) marks.mark(slot, ChangeKind::name);
            if (was->pose != is->pose) marks.mark(slot, ChangeKind::pose);
            if (old_room.theme != new_room.theme) marks.mark(slot, ChangeKind::theme);
            if (was->area != is->area) marks.mark(slot, ChangeKind::tiles);
            if (!marks.at(slot).has(ChangeKind::tiles) && old_room.tiles != new_room.tiles) redrawn.push_back(is);
        });
    compare_doors(before, after, redrawn, marks);
}

void compare_open_cells(const Floor& before, const Floor& after, SlotMarks& marks) {
    for (int x = 0; x < after.size.width; x += 64) {
        for (int y = 0; y < after.size.height; ++y) {
            const std::size_t word = after.open.index({x, y});
            for (std::uint64_t bits = before.open.words()[word] ^ after.open.words()[word]; bits != 0;
                 bits &= bits - 1) {
                marks.mark_cell({x + std::countr_zero(bits), y}, ChangeKind::tiles);
            }
        }
    }
}

void compare_entities(const Floor& before, const Floor& after, SlotMarks& marks) {
    const auto same = [&](const PlacedEntity& was, const PlacedEntity& is) {
        const Entity& old_entity = before.entity_of(was);
        const Entity& new_entity = after.entity_of(is);
        return was.source == is.source && was.lock == is.lock && old_entity.id == new_entity.id &&
               old_entity.entity_class == new_entity.entity_class;
    };
    pair_by_place(before.entities, after.entities, &PlacedEntity::cell,
                  [&](Point cell, const PlacedEntity* was, const PlacedEntity* is) {
                      if (was == nullptr || is == nullptr || !same(*was, *is))
                          marks.mark_cell(cell, ChangeKind::entities);
                  });
}

void compare_landmark(Point before, Point after, ChangeKind kind, SlotMarks& marks) {
    if (before == after) return;
    marks.mark_cell(before, kind);
    marks.mark_cell(after, kind);
}

bool same_report(const Floor& before, const Floor& after) {
    return before.reachable == after.reachable && before.capped == after.capped &&
           std::equal(before.unreachable.begin(), before.unreachable.end(), after.unreachable.begin(),
                      after.unreachable.end(), [](const auto& was, const auto& is) { return was.cell == is.cell; });
}

}  // namespace

std::string_view to_string(ChangeKind kind) { return change_words[static_cast<std::size_t>(kind)].name; }

std::string_view describe(ChangeKind kind) { return change_words[static_cast<std::size_t>(kind)].meaning; }

std::string describe(const SlotChange& change) {
    const auto room = [](std::string_view name) { return name.empty() ? "rock" : name; };
    std::string text(room(change.after));
    if (change.before != change.after) text = fmt::format("{} -> {}", room(change.before), text);
    if (change.has(ChangeKind::room)) return text;
    std::string_view separator = ": ";
    for (const ChangeKind kind : all_change_kinds) {
        if (!change.has(kind)) continue;
        text.append(separator).append(to_string(kind));
        separator = ", ";
    }
    return text;
}

FloorChange compare_floors(const Floor& before, const Floor& after) {
    const FloorSettings& settings = after.content.settings();
    const Rect slots{0, 0, settings.slots.width, settings.slots.height};
    SlotMarks marks(settings);
    for (const PlacedRoom& room : before.rooms) {
        if (slots.contains(room.slot)) marks.at(room.slot).before = before.room_of(room).name;
    }
    for (const PlacedRoom& room : after.rooms) marks.at(room.slot).after = after.room_of(room).name;

    if (before.size != after.size || before.content.settings().slots != settings.slots) {
        for_each_cell(slots, [&](Point slot) { marks.mark(slot, ChangeKind::layout); });
    } else {
        compare_open_cells(before, after, marks);
        compare_rooms(before, after, marks);
        compare_entities(before, after, marks);
        compare_landmark(before.start, after.start, ChangeKind::start, marks);
        compare_landmark(before.exit, after.exit, ChangeKind::exit, marks);
    }
    return {after.seed, marks.changed(), !same_report(before, after)};
}

}  // namespace tile2d
