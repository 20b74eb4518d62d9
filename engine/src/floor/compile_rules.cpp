#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <set>
#include <tile2d/core/text.hpp>

#include "floor/tables.hpp"

namespace tile2d::floor_stages {
namespace {

std::string near_miss_or(const std::string& typed, const std::vector<std::string_view>& known, const char* advice) {
    const std::string nearest = nearest_word(typed, known);
    return nearest.empty() ? advice : fmt::format("did you mean {}?", ticked(nearest));
}

/// Sorts the rooms of one depth into pools, and proves that each pool can fill the slots that draw from it.
class RuleCompiler {
public:
    RuleCompiler(FloorTables& tables, const ManifestFile& manifest)
        : tables_(tables), settings_(tables.settings), manifest_(manifest) {}

    Diagnostics run() {
        if (!check_room_count()) return problems_;
        compile_locks();
        compile_free_rooms();
        tables_.rule_rooms.resize(settings_.rules.size());
        for (int rule = 0; rule < std::ssize(settings_.rules); ++rule) {
            if (settings_.rules[rule].depth.contains(tables_.depth)) compile_rule(rule);
        }
        if (!has_errors(problems_)) check_free_rooms();
        if (!has_errors(problems_)) check_room_for_keys();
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
    void fail_rule(int rule, const std::string& reason) {
        problems_.push_back(rule_error(tables_, manifest_, rule, reason));
    }
    void fail_lock(int lock, const std::string& reason) {
        problems_.push_back(lock_error(tables_, manifest_, lock, reason));
    }

    template <class Test>
    Pool pool_of(Test test) const {
        std::vector<Contender> pool;
        for (const std::uint32_t i : tables_.present) {
            const Room& room = tables_.rooms[i];
            if (!test(room, tables_.guards[i])) continue;
            pool.push_back({tables_.library->room_keys[i], static_cast<std::uint32_t>(room.weight), i});
        }
        return Pool(std::move(pool));
    }

    template <class Test>
    bool any_room(Test test) const {
        return std::ranges::any_of(tables_.present, [&](std::uint32_t i) { return test(tables_.rooms[i]); });
    }

    /// How many slots the pool can fill before its limits run out.
    int capacity(const Pool& pool) const {
        int total = 0;
        for (const Contender& contender : pool) {
            const int limit = tables_.rooms[contender.index].limit;
            total += limit == 0 ? room_slots() : std::min(limit, room_slots());
        }
        return total;
    }

    bool check_room_count() {
        tables_.guards.assign(tables_.rooms.size(), 0);
        if (room_slots() < 1) {
            fail("/floor/empty_slots", "too-many-empty-slots",
                 fmt::format("`empty_slots` is {}, which leaves none of the {}x{} slots for a room; lower it",
                             settings_.empty_slots, settings_.slots.width, settings_.slots.height));
        } else if (tables_.present.empty()) {
            fail("/rooms", "no-room-at-depth",
                 fmt::format("no room can appear at depth {}; add one, or give one a weight above 0 and a depth range "
                             "that holds it",
                             tables_.depth));
        }
        return problems_.empty();
    }

    bool any_room_has(const std::string& tag) const {
        return any_room([&](const Room& room) { return has_tag(room, tag); });
    }

    std::string missing_tag(const std::string& tag) const {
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
        tables_.locks.resize(settings_.locks.size());
        for (int i = 0; i < std::ssize(settings_.locks); ++i) {
            const Lock& lock = settings_.locks[i];
            if (!lock.depth.contains(tables_.depth)) continue;
            tables_.active_locks |= lock_bit(i);
            tables_.locks[i] = {find_entity(tables_.entities, lock.key), find_entity(tables_.entities, lock.door)};
            for (const std::string& id : std::set{lock.key, lock.door}) {
                if (find_entity(tables_.entities, id) < 0) fail_lock(i, missing_entity(id));
            }
            if (lock.key == lock.door) fail_lock(i, "its key and its door are the same entity; name two");
            if (lock.guards.empty()) {
                tables_.demands.exit_locks |= lock_bit(i);
                continue;
            }
            if (!any_room_has(lock.guards)) fail_lock(i, missing_tag(lock.guards));
            for (std::size_t room = 0; room < tables_.rooms.size(); ++room) {
                if (has_tag(tables_.rooms[room], lock.guards)) tables_.guards[room] |= lock_bit(i);
            }
        }
    }

    bool is_free(const Room& room) const { return rule_naming(room, settings_) < 0; }

    void compile_free_rooms() {
        tables_.free_rooms = pool_of([&](const Room& room, LockSet) { return is_free(room); });
        tables_.start_rooms =
            pool_of([&](const Room& room, LockSet guards) { return is_free(room) && room.start && guards == 0; });
        tables_.has_limits = any_room([](const Room& room) { return room.limit > 0; });
        for (const Contender& contender : tables_.free_rooms) {
            const LockSet guards = tables_.guards[contender.index];
            tables_.has_guarded_free_rooms = tables_.has_guarded_free_rooms || guards != 0;
            if (std::popcount(guards) < 2) continue;
            fail_lock(std::bit_width(guards) - 1,
                      fmt::format("another lock guards the room `{}` too, and only a room placed by a rule can stand "
                                  "behind two; add a rule for its tag",
                                  tables_.rooms[contender.index].name));
        }
    }

    /// What the rules so far place that pass `test`.
    template <class Test>
    int demanded(Test test) const {
        int total = 0;
        for (const RuleDemand& demand : tables_.demands.rules) {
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
            return fmt::format("the rules place {} rooms, but the floor has {}; lower a count or add slots", placed,
                               room_slots());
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
        Pool& pool = tables_.rule_rooms[index];
        pool = pool_of([&](const Room& room, LockSet guards) {
            return serves(room, guards) && (!fills_start(rule.at) || (room.start && guards == 0));
        });
        RuleDemand demand{index, rule.at, rule.count};
        for (const Contender& contender : pool) demand.guards |= tables_.guards[contender.index];
        tables_.demands.rules.push_back(demand);

        const std::string reason = shortage(rule, pool_of(serves), pool);
        if (reason.empty()) return;
        fail_rule(index, reason);
        tables_.demands.rules.pop_back();
    }

    void check_free_rooms() {
        const bool start_is_free = demanded([&](const RoomRule& rule) { return fills_start(rule.at); }) == 0;
        if (start_is_free && tables_.start_rooms.empty()) {
            const bool kept_out = any_room([](const Room& room) { return room.start; });
            fail("/rooms", "no-start-room",
                 fmt::format("no start room can appear at depth {}; {}", tables_.depth,
                             kept_out ? "each has a tag that a rule or a lock names, so add a rule with `\"at\": "
                                        "\"start\"` or a start room without that tag"
                                      : "give a room of that depth `start 1` and a weight above 0"));
            return;
        }
        // Guarded rooms fit only some slots, so the others must be enough on their own.
        const int available =
            capacity(pool_of([&](const Room& room, LockSet guards) { return is_free(room) && guards == 0; }));
        const int needed = room_slots() - demanded([](const RoomRule&) { return true; });
        if (available >= needed) return;
        fail("/floor/slots", "limits-cannot-fill",
             fmt::format("the rooms of depth {} that no rule or lock names can fill {} of {} slots; raise a `limit`, "
                         "add rooms or use fewer slots",
                         tables_.depth, available, needed));
    }

    /// The start room is the one place that is open to every key on every seed.
    void check_room_for_keys() {
        const int keys = std::popcount(tables_.active_locks);
        const Pool* starts = &tables_.start_rooms;
        for (const RuleDemand& demand : tables_.demands.rules) {
            if (fills_start(demand.at)) starts = &tables_.rule_rooms[demand.rule];
        }
        for (const Contender& start : *starts) {
            if (keys == 0 || tables_.room_tables[start.index]->free_cells > keys) continue;
            fail_lock(std::bit_width(tables_.active_locks) - 1,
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

bool has_tag(const Room& room, const std::string& tag) { return std::ranges::count(room.tags, tag) > 0; }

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

Diagnostics compile_rules(FloorTables& tables, const ManifestFile& manifest) {
    return RuleCompiler(tables, manifest).run();
}

}  // namespace tile2d::floor_stages
