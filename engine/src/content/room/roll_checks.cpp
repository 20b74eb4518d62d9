#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <tile2d/content/blueprint.hpp>
#include <tile2d/content/fields.hpp>
#include <tile2d/content/pose.hpp>
#include <tile2d/core/text.hpp>

#include "content/catalog/field_checks.hpp"
#include "content/room/room_rules.hpp"
#include "core/amount.hpp"

// The checks of groups, `vary` lines, pieces and fields.

namespace tile2d {
namespace {

template <class T>
void report_unknown_name(const RoomCase& subject, Location where, const std::string& what, const std::string& name,
                         const std::vector<T>& items, std::string_view advice) {
    std::vector<std::string_view> names(items.size());
    std::ranges::transform(items, names.begin(), [](const T& item) { return std::string_view(item.name); });
    suggest(subject.reporter.error(where, "unknown-" + what, fmt::format("there is no {} {}", what, ticked(name))),
            name, nearest_word(name, names), advice);
}

/// A group waits for those that it needs, and for what the others of its choice need.
bool waits_for_itself(const std::vector<SpawnGroup>& groups, const SpawnGroup& first) {
    const auto rolls_with = [](const SpawnGroup& a, const SpawnGroup& b) {
        return &a == &b || (!a.choice.empty() && a.choice == b.choice);
    };
    std::set<std::string_view> seen;
    for (std::vector<const SpawnGroup*> waiting{&first}; !waiting.empty();) {
        const SpawnGroup& group = *waiting.back();
        waiting.pop_back();
        for (const SpawnGroup& member : groups) {
            for (std::size_t i = 0; rolls_with(group, member) && i < member.needs.size(); ++i) {
                const auto needed = std::ranges::find(groups, member.needs[i], &SpawnGroup::name);
                if (needed == groups.end() || !seen.insert(needed->name).second) continue;
                if (rolls_with(first, *needed)) return true;
                waiting.push_back(&*needed);
            }
        }
    }
    return false;
}

void check_group(const RoomCase& subject, const SpawnGroup& group) {
    const std::vector<SpawnGroup>& groups = subject.room.groups;
    const auto place = [&](std::string_view part) {
        return subject.place(fmt::format("/groups/{}/{}", &group - groups.data(), part));
    };
    if (&*std::ranges::find(groups, group.name, &SpawnGroup::name) != &group) {
        subject.reporter.error(place(""), "duplicate-group",
                               fmt::format("two groups are named {}; rename one", ticked(group.name)));
    }
    for (const std::string& name : group.needs) {
        if (std::ranges::count(groups, name, &SpawnGroup::name) == 0)
            report_unknown_name(subject, place("needs"), "group", name, groups, "add a `group` line for it");
    }
    if (!group.needs.empty() && !subject.reporter.failed() && waits_for_itself(groups, group)) {
        subject.reporter.error(
            place("needs"), "group-cycle",
            fmt::format("{} needs itself or a rival of its `choice`, by way of its `needs`; take one of them out",
                        ticked(group.name)));
    }
    const auto points = std::ranges::count(subject.room.spawns, group.name, &SpawnPoint::group);
    if (group.pick && group.pick->most > points) {
        subject.reporter.error(place("pick"), "pick-too-many",
                               fmt::format("{} picks up to {}, but has {}; lower `pick` or add points",
                                           ticked(group.name), amount(group.pick->most, "point"), points));
    }
}

void check_variation(const RoomCase& subject, const Variation& variation) {
    const Room& room = subject.room;
    const auto place = [&](std::string_view part) {
        return subject.place(fmt::format("/variations/{}/{}", &variation - room.variations.data(), part));
    };
    const auto fail = [&](std::string_view part, std::string_view why) {
        subject.reporter.error(place(part), "bad-vary",
                               fmt::format("`vary {}` {}", symbol_text(variation.symbol), why));
    };
    if (const int kind = subject.kinds.with_symbol(variation.symbol); kind >= 0) {
        fail("", fmt::format("has the symbol of the kind {}; give it one that no kind has",
                             ticked(subject.kinds[kind].name)));
    } else if (&*std::ranges::find(room.variations, variation.symbol, &Variation::symbol) != &variation) {
        fail("", "is given twice; keep one");
    }
    const std::vector<TileKind> kinds(subject.kinds.all().begin(), subject.kinds.all().end());
    for (std::size_t i = 0; i < variation.kinds.size(); ++i) {
        const std::string part = fmt::format("table/{}", i);
        const int kind = subject.kinds.named(variation.kinds[i].id);
        if (kind < 0)
            report_unknown_name(subject, place(part), "kind", variation.kinds[i].id, kinds,
                                "add it to `tiles` in project.json");
        if (kind >= 0 && kinds[kind].door) fail(part, "names a door, and doors are never rolled; choose another kind");
    }
    const auto cells = std::ranges::count(room.symbols.cells(), variation.symbol);
    if (std::ranges::none_of(variation.kinds, [](const SpawnEntry& kind) { return kind.weight > 0; })) {
        fail("", "has no kind to give; add one with a weight above 0");
    } else if (variation.mode == VaryMode::pick && variation.kinds.size() != 2) {
        fail("pick", "picks cells, so it takes two kinds: one for those cells and one for the rest");
    } else if (variation.mode == VaryMode::pick && variation.pick.most > cells && cells > 0) {
        fail("pick", fmt::format("picks up to {}, but has {}; lower `pick` or paint more",
                                 amount(variation.pick.most, "cell"), cells));
    }
}

/// The first cell that the piece may change and must not.
std::optional<Point> misfit_of(const RoomCase& subject, const RolledPiece& possible) {
    for (const PieceTile& tile : possible.tiles) {
        if (is_outside(subject.room, tile.cell) || subject.kinds[tile.kind].door) return tile.cell;
        if (outside_neighbours(subject.room, tile.cell) == 0) continue;
        if (is_walkable(subject.kinds[tile.kind].move) || subject.room.tiles[tile.cell] != Tile::wall) return tile.cell;
    }
    for (const PieceEntity& entity : possible.entities) {
        if (is_outside(subject.room, entity.cell)) return entity.cell;
    }
    return std::nullopt;
}

void check_piece(const RoomCase& subject, const Piece& piece) {
    for (int i = 0; i < std::ssize(piece.table); ++i) {
        const Location where =
            subject.place(fmt::format("/pieces/{}/table/{}", &piece - subject.room.pieces.data(), i));
        const std::string& name = piece.table[i].id;
        if (!subject.pieces->size_of(name)) {
            Diagnostic& problem = subject.reporter.error(
                where, "unknown-blueprint",
                fmt::format("there is no usable blueprint {}; add or mend {}", ticked(name),
                            ticked(fmt::format("{}/{}.blueprint", subject.manifest.blueprints, name))));
            problem.cells = {piece.cell};
            problem.found = name;
        } else if (const auto cell = misfit_of(subject, subject.pieces->possible(piece, i))) {
            subject.reporter
                .error(where, "piece-does-not-fit",
                       fmt::format("the piece {} at {} reaches {}, where it would open the room's border, touch a door "
                                   "or leave the room; move it inside",
                                   ticked(name), cell_name(piece.cell), cell_name(*cell)))
                .cells = {piece.cell};
        }
    }
}

void check_point_fields(const RoomCase& subject, const SpawnPoint& point) {
    const Catalog& catalog = subject.catalog.catalog();
    for (const auto& [name, typed] : point.fields) {
        const Location where = place_of_spawn(subject, point, "/" + name);
        std::set<const FieldDeclaration*> declarations;
        for (const SpawnEntry& entry : point.table) {
            const FieldDeclaration* field = find_field(catalog, name, entry.id);
            if (field == nullptr || !declarations.insert(field).second) continue;
            if (Diagnostic* problem = check_field_value(*field, typed, subject.catalog, where, subject.reporter))
                problem->cells = {point.cell};
        }
        if (!declarations.empty()) continue;
        std::vector<std::string_view> known;
        for (const FieldDeclaration* field : declared_fields(catalog, point)) known.emplace_back(field->name);
        if (std::string nearest = nearest_word(name, known); !nearest.empty()) {
            Diagnostic& problem = subject.reporter.warning(
                where, "misspelt-key", fmt::format("the field {} is not declared, so it is plain text", ticked(name)));
            suggest(problem, name, std::move(nearest), "");
            problem.cells = {point.cell};
        }
    }
    for (const NamedReference& reference : references_of(point, catalog)) {
        if (reference.name.empty() || std::ranges::count(subject.room.spawns, reference.name, &SpawnPoint::name) > 0)
            continue;
        std::vector<std::string_view> names;
        for (const SpawnPoint& other : subject.room.spawns) {
            if (!other.name.empty()) names.emplace_back(other.name);
        }
        Diagnostic& problem =
            subject.reporter.error(place_of_spawn(subject, point, "/" + reference.field), "unknown-point",
                                   fmt::format("{} refers to {}, and no point of this room has that name",
                                               ticked(reference.field), ticked(reference.name)));
        suggest(problem, reference.name, nearest_word(reference.name, names),
                "give a point that `name`, or take the field out");
        problem.cells = {point.cell};
    }
}

}  // namespace

void check_roll_faults(const RoomCase& subject) {
    const Room& room = subject.room;
    for (const SpawnGroup& group : room.groups) check_group(subject, group);
    for (const SpawnPoint& point : room.spawns) {
        if (point.group.empty() || subject.reporter.full() ||
            std::ranges::count(room.groups, point.group, &SpawnGroup::name) > 0)
            continue;
        report_unknown_name(subject, place_of_spawn(subject, point, "/group"), "group", point.group, room.groups,
                            "add a `group` line for it");
    }
    for (const Variation& variation : room.variations) check_variation(subject, variation);
    for (std::size_t i = 0; subject.pieces != nullptr && i < room.pieces.size(); ++i)
        check_piece(subject, room.pieces[i]);
}

void check_room_fields(const RoomCase& subject) {
    std::set<std::string_view> names;
    for (const SpawnPoint& point : subject.room.spawns) {
        if (subject.reporter.full()) return;
        if (!point.name.empty() && !names.insert(point.name).second) {
            subject.reporter
                .error(place_of_spawn(subject, point, "/name"), "duplicate-point",
                       fmt::format("two points are named {}; rename one", ticked(point.name)))
                .cells = {point.cell};
        }
        check_point_fields(subject, point);
    }
}

}  // namespace tile2d
