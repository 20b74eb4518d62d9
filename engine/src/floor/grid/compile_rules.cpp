#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <optional>
#include <set>
#include <tile2d/core/text.hpp>

#include "core/amount.hpp"
#include "floor/grid/compile.hpp"

namespace tile2d::floor_stages {
namespace {

std::string near_miss_or(const std::string& typed, const std::vector<std::string_view>& known, const char* advice) {
    const std::string nearest = nearest_word(typed, known);
    return nearest.empty() ? advice : fmt::format("did you mean {}?", ticked(nearest));
}

/// A key that is a number stands for that place in the list, counted from 0, so that pinning a lock moves nothing.
std::uint64_t seed_key_of(const Lock& lock, int place) {
    if (lock.seed_key.empty()) return place;
    const auto number = parse_integer(lock.seed_key);
    return number && *number >= 0 ? static_cast<std::uint64_t>(*number) : hash_text(lock.seed_key);
}

/// Sorts the rooms of one depth into pools, and proves that each pool can fill the slots that draw from it.
class RuleCompiler {
public:
    explicit RuleCompiler(FloorTables& tables)
        : tables_(tables), settings_(tables.settings), manifest_(tables.library->manifest) {}

    Diagnostics run() {
        if (!check_room_count()) return problems_;
        compile_locks();
        compile_free_rooms();
        tables_.grid.rule_rooms.resize(settings_.rules.size());
        for (int rule = 0; rule < std::ssize(settings_.rules); ++rule) {
            if (settings_.rules[rule].depth.contains(tables_.depth)) compile_rule(rule);
        }
        if (!has_errors(problems_)) check_free_rooms();
        if (!has_errors(problems_)) check_room_for_keys();
        if (!has_errors(problems_) && settings_.repeats == Repeats::apart) check_rooms_to_alternate();
        return problems_;
    }

private:
    int room_slots() const { return settings_.slots.width * settings_.slots.height - settings_.empty_slots; }

    /// On a floor of one room, the exit is the start.
    bool fills_start(RulePlace place) const {
        return place == RulePlace::start || (place == RulePlace::exit && room_slots() == 1);
    }

    void fail(const std::string& place, const char* code, std::string message) {
        problems_.push_back(manifest_error(manifest_, place, code, std::move(message)));
    }
    void fail_rule(int rule, const std::string& reason) { problems_.push_back(rule_error(tables_, rule, reason)); }
    void fail_lock(int lock, const std::string& reason) { problems_.push_back(lock_error(tables_, lock, reason)); }

    template <class Test>
    Pool pool_of(Test test) const {
        std::vector<Contender> pool;
        for (const std::uint32_t i : tables_.grid.present) {
            const Room& room = tables_.rooms[i];
            if (!test(room, tables_.grid.guards[i])) continue;
            pool.push_back({tables_.library->room_keys[i], static_cast<std::uint32_t>(room.weight), i});
        }
        return Pool(std::move(pool));
    }

    template <class Test>
    bool any_room(Test test) const {
        return std::ranges::any_of(tables_.grid.present, [&](std::uint32_t i) { return test(tables_.rooms[i]); });
    }

    /// How many slots the pool can fill before its limits run out.
    int capacity(const Pool& pool) const {
        int total = 0;
        for (const Contender& contender : pool) {
            const int limit = limit_of(tables_.rooms[contender.index], settings_.repeats);
            total += limit == 0 ? room_slots() : std::min(limit, room_slots());
        }
        return total;
    }

    /// What to do about a room that passes `test` and would be on the grid, but for an error or its size.
    template <class Test>
    std::optional<std::string> why_absent(Test test) const {
        for (const LeftOutRoom& room : tables_.library->left_out) {
            if (room.depth.contains(tables_.depth) && test(room)) {
                return fmt::format("{} is left out until its error is mended", room.path);
            }
        }
        for (const std::uint32_t index : tables_.present) {
            const Room& room = tables_.rooms[index];
            if (!test(room) || std::ranges::binary_search(tables_.grid.present, index)) continue;
            return fmt::format(
                "{} fits only flows, since a slot holds a room with sides of {} to {} and a way out of each",
                tables_.library->room_paths[index], limits::min_room_side, settings_.max_room_side());
        }
        return std::nullopt;
    }

    bool check_room_count() {
        tables_.grid.guards.assign(tables_.rooms.size(), 0);
        for (const std::uint32_t room : tables_.present) {
            if (tables_.room_tables[room]->fits_grid && fits_slot_size(tables_.rooms[room], settings_)) {
                tables_.grid.present.push_back(room);
            }
        }
        if (room_slots() < 1) {
            fail(place_of_setting(manifest_, tables_.depth, "empty_slots"), "too-many-empty-slots",
                 fmt::format("`empty_slots` is {}, which leaves none of the {}x{} slots for a room; lower it",
                             settings_.empty_slots, settings_.slots.width, settings_.slots.height));
        } else if (tables_.grid.present.empty()) {
            fail("/rooms", "no-room-at-depth",
                 fmt::format("no room can appear at depth {}; {}", tables_.depth,
                             why_absent([](const auto&) {
                                 return true;
                             }).value_or("add one, or give one a weight above 0 and a depth range that holds it")));
        }
        return problems_.empty();
    }

    bool any_room_has(const std::string& tag) const {
        return any_room([&](const Room& room) { return has_tag(room, tag); });
    }

    std::string missing_tag(const std::string& tag) const {
        if (const auto why = why_absent([&](const auto& room) { return std::ranges::count(room.tags, tag) > 0; })) {
            return fmt::format("it needs a room with the tag `{}`, and {}", tag, *why);
        }
        std::vector<std::string_view> tags;
        for (const Room& room : tables_.rooms) tags.insert(tags.end(), room.tags.begin(), room.tags.end());
        // A tag of other depths is spelt right.
        if (std::ranges::count(tags, tag) > 0) tags.clear();
        return fmt::format("no room of this depth has the tag `{}`; {}", tag,
                           near_miss_or(tag, tags, "tag one, or narrow the `depth` here"));
    }

    std::string missing_entity(const std::string& id) const {
        std::vector<std::string_view> ids;
        for (const Entity& entity : tables_.entities) ids.emplace_back(entity.id);
        return fmt::format("the catalog has no `{}`; {}", id, near_miss_or(id, ids, "add it, or name another entity"));
    }

    void compile_locks() {
        std::vector<LayoutLock>& locks = tables_.grid.locks;
        for (int i = 0; i < std::ssize(settings_.locks); ++i) {
            const Lock& lock = settings_.locks[i];
            if (!lock.depth.contains(tables_.depth)) continue;
            locks.push_back({i, find_entity(tables_.entities, lock.key), find_entity(tables_.entities, lock.door),
                             seed_key_of(lock, i)});
        }
        std::ranges::stable_sort(locks, {}, &LayoutLock::seed_key);
        for (int bit = 0; bit < std::ssize(locks); ++bit) {
            const int i = locks[bit].number;
            const Lock& lock = settings_.locks[i];
            for (const std::string& id : std::set{lock.key, lock.door}) {
                if (find_entity(tables_.entities, id) < 0) fail_lock(i, missing_entity(id));
            }
            if (lock.key == lock.door) fail_lock(i, "its key and its door are the same entity; name two");
            if (lock.guards.empty()) {
                tables_.grid.demands.exit_locks |= lock_bit(bit);
                continue;
            }
            if (!any_room_has(lock.guards)) fail_lock(i, missing_tag(lock.guards));
            for (std::size_t room = 0; room < tables_.rooms.size(); ++room) {
                if (has_tag(tables_.rooms[room], lock.guards)) tables_.grid.guards[room] |= lock_bit(bit);
            }
        }
    }

    bool is_free(const Room& room) const { return rule_naming(room, settings_) < 0; }

    void compile_free_rooms() {
        tables_.grid.free_rooms = pool_of([&](const Room& room, LockSet) { return is_free(room); });
        tables_.grid.start_rooms =
            pool_of([&](const Room& room, LockSet guards) { return is_free(room) && room.start && guards == 0; });
        tables_.grid.has_limits = any_room([&](const Room& room) { return limit_of(room, settings_.repeats) > 0; });
        for (const Contender& contender : tables_.grid.free_rooms) {
            const LockSet guards = tables_.grid.guards[contender.index];
            tables_.grid.has_guarded_free_rooms = tables_.grid.has_guarded_free_rooms || guards != 0;
            if (std::popcount(guards) < 2) continue;
            fail_lock(tables_.grid.locks[std::bit_width(guards) - 1].number,
                      fmt::format("another lock guards the room `{}` too, and only a room placed by a rule can stand "
                                  "behind two; add a rule for its tag",
                                  tables_.rooms[contender.index].name));
        }
    }

    /// What the rules so far place that pass `test`.
    template <class Test>
    int demanded(Test test) const {
        int total = 0;
        for (const RuleDemand& demand : tables_.grid.demands.rules) {
            if (test(settings_.rules[demand.rule])) total += demand.count;
        }
        return total;
    }

    int demanded_at(RulePlace place) const {
        return demanded([&](const RoomRule& rule) { return rule.at == place; });
    }

    /// Empty when the rule, the last of the demands, finds its rooms and its slots.
    std::string shortage(const RoomRule& rule, const Pool& tagged, const Pool& pool) const {
        if (!any_room_has(rule.tag)) return missing_tag(rule.tag);
        if (tagged.empty()) {
            return "each room with that tag has a tag of another rule too, whose count it would break; give a room "
                   "this tag alone";
        }
        if (pool.empty()) return "no room with that tag is a start room that no lock guards; give one `start 1`";
        if ((rule.at == RulePlace::start || rule.at == RulePlace::exit) && demanded_at(rule.at) > 1) {
            return fmt::format("the rules put {} rooms at the {}, which holds one; lower a count", demanded_at(rule.at),
                               to_string(rule.at));
        }
        const int same_tag = demanded([&](const RoomRule& other) { return other.tag == rule.tag; });
        const int placed = demanded([](const RoomRule&) { return true; });
        if (placed > room_slots()) {
            return fmt::format("the rules place {}, but the floor has {}; lower a count or add slots",
                               amount(placed, "room"), room_slots());
        }
        if (capacity(tagged) < same_tag) {
            return fmt::format(
                "{} rooms with that tag are needed, but their limits allow {}; raise a `limit` or tag "
                "more rooms",
                same_tag, capacity(tagged));
        }
        return {};
    }

    void compile_rule(int index) {
        const RoomRule& rule = settings_.rules[index];
        if (rule.count <= 0) return;
        const auto serves = [&](const Room& room, LockSet) {
            return has_tag(room, rule.tag) && rival_rule(room, rule.tag, settings_, tables_.depth) < 0;
        };
        Pool& pool = tables_.grid.rule_rooms[index];
        pool = pool_of([&](const Room& room, LockSet guards) {
            return serves(room, guards) && (!fills_start(rule.at) || (room.start && guards == 0));
        });
        RuleDemand demand{index, rule.at, rule.count};
        for (const Contender& contender : pool) demand.guards |= tables_.grid.guards[contender.index];
        tables_.grid.demands.rules.push_back(demand);

        const std::string reason = shortage(rule, pool_of(serves), pool);
        if (reason.empty()) return;
        fail_rule(index, reason);
        tables_.grid.demands.rules.pop_back();
    }

    void check_free_rooms() {
        const bool start_is_free = demanded([&](const RoomRule& rule) { return fills_start(rule.at); }) == 0;
        if (start_is_free && tables_.grid.start_rooms.empty()) {
            const char* advice = any_room([](const Room& room) { return room.start; })
                                     ? "each has a tag that a rule or a lock names, so add a rule with `\"at\": "
                                       "\"start\"` or a start room without that tag"
                                     : "give a room of that depth `start 1` and a weight above 0";
            fail("/rooms", "no-start-room",
                 fmt::format("no start room can appear at depth {}; {}", tables_.depth,
                             why_absent([](const auto& room) { return room.start; }).value_or(advice)));
            return;
        }
        // Guarded rooms fit only some slots, so the others must be enough on their own.
        const int available =
            capacity(pool_of([&](const Room& room, LockSet guards) { return is_free(room) && guards == 0; }));
        const int needed = room_slots() - demanded([](const RoomRule&) { return true; });
        if (available >= needed) return;
        fail(place_of_setting(manifest_, tables_.depth, "slots"), "limits-cannot-fill",
             fmt::format("the rooms of depth {} that no rule or lock names can fill {} of {}; raise a `limit`, "
                         "add rooms or use fewer slots{}",
                         tables_.depth, available, amount(needed, "slot"),
                         settings_.repeats == Repeats::never ? ", or let rooms repeat" : ""));
    }

    void check_rooms_to_alternate() {
        const auto check = [&](const Pool& pool, int slots, const std::string& which) {
            const auto spare = std::ranges::count_if(
                pool, [&](const Contender& room) { return tables_.rooms[room.index].limit == 0; });
            const bool each_once =
                std::ranges::all_of(pool, [&](const Contender& room) { return tables_.rooms[room.index].limit == 1; });
            if (slots < 2 || spare >= 2 || each_once) return;
            fail(place_of_setting(manifest_, tables_.depth, "repeats"), "repeats-cannot-hold",
                 fmt::format("at depth {} some floors will link a room to its own copy, since fewer than two of {} "
                             "have no `limit`; add one",
                             tables_.depth, which));
            problems_.back().severity = Severity::warning;
        };
        check(tables_.grid.free_rooms, room_slots() - demanded([](const RoomRule&) { return true; }),
              "the rooms that no rule names");
        for (const RuleDemand& demand : tables_.grid.demands.rules) {
            // Dead ends are never linked to one another.
            if (demand.at != RulePlace::dead_end)
                check(tables_.grid.rule_rooms[demand.rule], demand.count,
                      "the rooms for " + describe_rule(settings_, demand.rule));
        }
    }

    /// The start room is the one place that is open to every key on every seed.
    void check_room_for_keys() {
        const int keys = static_cast<int>(tables_.grid.locks.size());
        const Pool* starts = &tables_.grid.start_rooms;
        for (const RuleDemand& demand : tables_.grid.demands.rules) {
            if (fills_start(demand.at)) starts = &tables_.grid.rule_rooms[demand.rule];
        }
        for (const Contender& start : *starts) {
            if (keys == 0 || tables_.room_tables[start.index]->free_cells > keys) continue;
            fail_lock(tables_.grid.locks.back().number,
                      fmt::format("the start room `{}` needs {} floor tiles without a spawn point, for the start and "
                                  "the keys; give it more floor",
                                  tables_.rooms[start.index].name, keys + 1));
        }
    }

    FloorTables& tables_;
    const FloorSettings& settings_;
    const ManifestFile& manifest_;
    Diagnostics problems_;
};

}  // namespace

bool fits_slot_size(const Room& room, const FloorSettings& settings) {
    const Size size = room.tiles.size();
    return std::min(size.width, size.height) >= limits::min_room_side &&
           std::max(size.width, size.height) <= settings.max_room_side();
}

int rule_naming(const Room& room, const FloorSettings& settings) {
    for (int i = 0; i < std::ssize(settings.rules); ++i) {
        if (has_tag(room, settings.rules[i].tag)) return i;
    }
    return -1;
}

int rival_rule(const Room& room, const std::string& tag, const FloorSettings& settings, int depth) {
    for (int i = 0; i < std::ssize(settings.rules); ++i) {
        const RoomRule& rule = settings.rules[i];
        if (rule.tag != tag && rule.depth.contains(depth) && has_tag(room, rule.tag)) return i;
    }
    return -1;
}

Diagnostics compile_rules(FloorTables& tables) { return RuleCompiler(tables).run(); }

}  // namespace tile2d::floor_stages
