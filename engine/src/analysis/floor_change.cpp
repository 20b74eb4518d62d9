#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <tile2d/analysis/floor_change.hpp>
#include <tile2d/content/flow.hpp>
#include <tile2d/floor/kind_map.hpp>
#include <tile2d/floor/places.hpp>

namespace tile2d {
namespace {

struct ChangeWords {
    std::string_view name;
    std::string_view meaning;
};

constexpr std::array<ChangeWords, all_change_kinds.size()> change_words{{
    {"layout", "another layout"},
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
            change.area = {slot.x * slot_size_, slot.y * slot_size_, slot_size_, slot_size_};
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
            if (theme_of(before, *was) != theme_of(after, *is)) marks.mark(slot, ChangeKind::theme);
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

bool same_entity(const Floor& before, const PlacedEntity& was, const Floor& after, const PlacedEntity& is) {
    const Entity& old_entity = before.entity_of(was);
    const Entity& new_entity = after.entity_of(is);
    return was.source == is.source && was.lock == is.lock && was.size == is.size && old_entity.id == new_entity.id &&
           old_entity.entity_class == new_entity.entity_class;
}

/// The kinds of two floors, which are told apart by their symbols.
class KindMaps {
public:
    KindMaps(const Floor& before, const Floor& after)
        : old_kinds_(before.content.kinds()),
          new_kinds_(after.content.kinds()),
          old_(kind_map(before)),
          new_(kind_map(after)) {}

    bool differ(Point was, Point is) const { return old_kinds_[old_[was]].symbol != new_kinds_[new_[is]].symbol; }

private:
    const TileKinds& old_kinds_;
    const TileKinds& new_kinds_;
    Grid<KindIndex> old_;
    Grid<KindIndex> new_;
};

void compare_kinds(const Floor& before, const Floor& after, SlotMarks& marks) {
    if (before.content.manifest().tiles.empty() && after.content.manifest().tiles.empty()) return;
    const KindMaps kinds(before, after);
    for_each_cell({0, 0, after.size.width, after.size.height}, [&](Point cell) {
        if (kinds.differ(cell, cell)) marks.mark_cell(cell, ChangeKind::tiles);
    });
}

/// Compares two floors of which at least one comes from a flow. Rooms are paired by their nodes, and places count from
/// the start room, since a floor's corner moves whenever it grows.
class NodeComparison {
public:
    NodeComparison(const Floor& before, const Floor& after) : before_(before), after_(after), kinds_(before, after) {}

    std::vector<SlotChange> changes() const {
        std::vector<SlotChange> changes;
        for (int room = 0; room < std::ssize(after_.rooms); ++room) {
            const PlacedRoom& is = after_.rooms[room];
            SlotChange change{.slot = is.slot,
                              .after = after_.room_of(is).name,
                              .node = node_name(after_, is),
                              .area = surroundings_of(after_, is)};
            const int was = partner(after_, is, before_);
            if (was >= 0) change.before = before_.room_of(before_.rooms[was]).name;
            was < 0 ? mark(change, ChangeKind::layout) : compare(was, room, change);
            if (change.kinds.any()) changes.push_back(std::move(change));
        }
        for (const PlacedRoom& was : before_.rooms) {
            if (was.node >= 0 && partner(before_, was, after_) < 0)
                mark(changes.emplace_back(
                         SlotChange{.before = before_.room_of(was).name, .node = node_name(before_, was)}),
                     ChangeKind::layout);
        }
        return changes;
    }

private:
    static void mark(SlotChange& change, ChangeKind kind, bool differs = true) {
        change.kinds.set(static_cast<std::size_t>(kind), differs);
    }
    static const FlowNode& node_of(const Floor& floor, const PlacedRoom& room) {
        return floor.content.flows()[floor.flow].nodes[room.node];
    }
    static std::string node_name(const Floor& floor, const PlacedRoom& room) {
        return room.node < 0 ? "" : node_of(floor, room).name;
    }

    static int partner(const Floor& own, const PlacedRoom& room, const Floor& other) {
        if (own.flow < 0 || other.flow < 0) return -1;
        const auto found = std::ranges::find_if(other.rooms, [&](const PlacedRoom& it) {
            return it.ordinal == room.ordinal && node_of(other, it).seed_key() == node_of(own, room).seed_key();
        });
        return found == other.rooms.end() ? -1 : static_cast<int>(found - other.rooms.begin());
    }

    static std::vector<const PlacedEntity*> entities_in(const Floor& floor, int room) {
        std::vector<const PlacedEntity*> entities;
        for (const PlacedEntity& entity : floor.entities) {
            if (entity.room == room) entities.push_back(&entity);
        }
        return entities;
    }

    void compare(int old_index, int new_index, SlotChange& change) const {
        const PlacedRoom& was = before_.rooms[old_index];
        const PlacedRoom& is = after_.rooms[new_index];
        if (before_.room_of(was).seed_key() != after_.room_of(is).seed_key()) return mark(change, ChangeKind::room);
        const Point shift = is.area.origin() - was.area.origin();
        const Point start_shift =
            after_.rooms[after_.start_room].area.origin() - before_.rooms[before_.start_room].area.origin();
        if (shift != start_shift || was.area.size() != is.area.size()) return mark(change, ChangeKind::layout);
        mark(change, ChangeKind::name, change.before != change.after);
        mark(change, ChangeKind::pose, was.pose != is.pose);
        mark(change, ChangeKind::theme, theme_of(before_, was) != theme_of(after_, is));
        for_each_cell(was.area, [&](Point cell) {
            if (kinds_.differ(cell, cell + shift) && room_at(before_, cell) == old_index)
                mark(change, ChangeKind::tiles);
        });
        mark(change, ChangeKind::entities,
             !std::ranges::equal(entities_in(before_, old_index), entities_in(after_, new_index),
                                 [&](const PlacedEntity* a, const PlacedEntity* b) {
                                     return a->cell + shift == b->cell && same_entity(before_, *a, after_, *b);
                                 }));
        mark(change, ChangeKind::start, new_index == after_.start_room && before_.start + shift != after_.start);
        mark(change, ChangeKind::exit, new_index == after_.exit_room && before_.exit + shift != after_.exit);
    }

    const Floor& before_;
    const Floor& after_;
    KindMaps kinds_;
};

void compare_entities(const Floor& before, const Floor& after, SlotMarks& marks) {
    pair_by_place(before.entities, after.entities, &PlacedEntity::cell,
                  [&](Point cell, const PlacedEntity* was, const PlacedEntity* is) {
                      if (was == nullptr || is == nullptr || !same_entity(before, *was, after, *is))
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
    const auto room = [&](std::string_view name) {
        return !name.empty() ? name : change.node.empty() ? "rock" : "nothing";
    };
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
    if (!before.content.on_grid() || !after.content.on_grid())
        return {after.seed, NodeComparison(before, after).changes(), !same_report(before, after)};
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
        compare_kinds(before, after, marks);
        compare_rooms(before, after, marks);
        compare_entities(before, after, marks);
        compare_landmark(before.start, after.start, ChangeKind::start, marks);
        compare_landmark(before.exit, after.exit, ChangeKind::exit, marks);
    }
    return {after.seed, marks.changed(), !same_report(before, after)};
}

}  // namespace tile2d
