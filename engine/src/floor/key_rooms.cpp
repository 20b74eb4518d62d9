#include <algorithm>
#include <cstdint>
#include <functional>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

#include "floor/work.hpp"

// Where the keys of a flow go. It reasons over rooms and links alone: the later stages keep each room passable.
namespace tile2d::floor_stages {
namespace {

class KeyPlanner {
public:
    KeyPlanner(Layout& layout, KeyScratch& scratch) : layout_(layout), scratch_(scratch) {
        scratch_.lock_of_edge.clear();
        for (const LayoutEdge& edge : layout_.edges) {
            const auto lock = std::ranges::find(layout_.locks, edge.corridor.lock, &LayoutLock::number);
            const bool gated = lock != layout_.locks.end();
            scratch_.lock_of_edge.push_back(gated ? static_cast<int>(lock - layout_.locks.begin()) : -1);
        }
    }

    /// Until its key has a room, a gate counts as open.
    bool choose(LayoutLock& lock) {
        std::vector<std::uint64_t>& order = scratch_.order;
        order.clear();
        for (int room = 0; room < std::ssize(layout_.nodes); ++room) {
            const LayoutNode& node = layout_.nodes[room];
            if (is_bound(lock) && std::ranges::count(*lock.key_in, node.placed.node) == 0) continue;
            if (keys_and_ends_in(room) >= std::ssize(node.tables->cells)) continue;
            order.push_back(rank(roll(node.dice, Channel::key).with(lock.seed_key), room, tier(lock, room)));
        }
        std::ranges::sort(order);
        for (const std::uint64_t next : order) {
            lock.key_room = ranked_index(next);
            if (strands_no_one()) return true;
        }
        return false;
    }

    static bool is_bound(const LayoutLock& lock) { return lock.key_in != nullptr && !lock.key_in->empty(); }

private:
    int keys_and_ends_in(int room) const {
        return static_cast<int>(std::ranges::count(layout_.locks, room, &LayoutLock::key_room)) +
               (room == layout_.start ? 1 : 0) + (room == layout_.exit ? 1 : 0);
    }

    /// Lower is better: a key should take a detour, and not lie beside its gate, another key or a secret.
    unsigned tier(const LayoutLock& lock, int room) const {
        int links = 0;
        bool at_gate = false;
        bool hidden = false;
        for (const LayoutEdge& edge : layout_.edges) {
            if (edge.corridor.from != room && edge.corridor.to != room) continue;
            ++links;
            at_gate = at_gate || edge.corridor.lock == lock.number;
            hidden = hidden || (edge.fill >= 0 && edge.corridor.to == room && !edge.corridor.one_way);
        }
        const auto keys = static_cast<int>(std::ranges::count(layout_.locks, room, &LayoutLock::key_room));
        const bool is_end = room == layout_.start || room == layout_.exit;
        const bool full = keys_and_ends_in(room) >= layout_.nodes[room].tables->free_cells;
        return (full ? 32 : 0) | (hidden ? 16 : 0) | (is_end ? 8 : 0) | (at_gate ? 4 : 0) | (keys > 0 ? 2 : 0) |
               (links > 1 ? 1 : 0);
    }

    /// Spreads the marks of `rooms` over the links that `opens(lock)` lets through, with them or against them.
    template <class Opens>
    void spread(std::vector<std::uint8_t>& rooms, bool backwards, Opens opens) const {
        for (bool grew = true; grew;) {
            grew = false;
            for (std::size_t i = 0; i < layout_.edges.size(); ++i) {
                const Corridor& way = layout_.edges[i].corridor;
                if (rooms[way.from] == rooms[way.to]) continue;
                if (way.one_way && rooms[backwards ? way.to : way.from] == 0) continue;
                if (scratch_.lock_of_edge[i] >= 0 && !opens(layout_.locks[scratch_.lock_of_edge[i]])) continue;
                rooms[way.from] = rooms[way.to] = 1;
                grew = true;
            }
        }
    }

    template <class Opens>
    void reach(std::vector<std::uint8_t>& rooms, int from, bool backwards, Opens opens) const {
        rooms.assign(layout_.nodes.size(), 0);
        rooms[from] = 1;
        spread(rooms, backwards, opens);
    }

    bool strands_no_one() { return opens_everything() && leaves_no_key_behind(); }

    bool opens_everything() {
        auto& rooms = scratch_.reached;
        reach(rooms, layout_.start, false,
              [&](const LayoutLock& lock) { return lock.key_room < 0 || rooms[lock.key_room] != 0; });
        return std::ranges::count(rooms, 0) == 0;
    }

    /// Past a one-way link, a player who walked by a key must still find it, or the exit without it. And a key that
    /// lies past one must still be of use: some player gets to each room.
    bool leaves_no_key_behind() {
        if (std::ranges::none_of(layout_.edges, [](const LayoutEdge& edge) { return edge.corridor.one_way; })) {
            return true;
        }
        if (layout_.locks.size() == 1) return leaves_no_lone_key_behind(layout_.locks.front());
        return finishes_from_every_state();
    }

    bool leaves_no_lone_key_behind(const LayoutLock& lock) {
        const auto shut = [](const LayoutLock&) { return false; };
        reach(scratch_.reached, layout_.start, false, shut);
        auto& saved = scratch_.saved;
        saved.assign(layout_.nodes.size(), 0);
        saved[lock.key_room] = saved[layout_.exit] = 1;
        spread(saved, true, shut);
        if (!std::ranges::equal(scratch_.reached, saved, std::less_equal{})) return false;
        auto& with_key = scratch_.saved;
        reach(with_key, lock.key_room, false, [](const LayoutLock&) { return true; });
        return std::ranges::equal(scratch_.reached, with_key, std::logical_or{});
    }

    /// A room, and for each lock whether it opens.
    using State = std::pair<int, std::vector<bool>>;

    /// Takes the keys that cost no way back, which never hurts.
    void gather(State& state) {
        const auto opens = [&](const LayoutLock& lock) -> bool { return state.second[&lock - layout_.locks.data()]; };
        for (bool took = true; took;) {
            took = false;
            reach(scratch_.reached, state.first, false, opens);
            reach(scratch_.saved, state.first, true, opens);
            for (std::size_t i = 0; i < layout_.locks.size(); ++i) {
                const int room = layout_.locks[i].key_room;
                if (state.second[i] || scratch_.reached[room] == 0 || scratch_.saved[room] == 0) continue;
                state.second[i] = took = true;
            }
        }
    }

    /// Whether a careful player can finish from `state`.
    bool finishes(State state, int& work_left) {
        if (--work_left < 0) return false;
        gather(state);
        if (scratch_.reached[layout_.exit] != 0) return true;
        std::vector<int> onward;
        for (std::size_t i = 0; i < layout_.locks.size(); ++i) {
            if (!state.second[i] && scratch_.reached[layout_.locks[i].key_room] != 0) {
                onward.push_back(layout_.locks[i].key_room);
            }
        }
        return std::ranges::any_of(onward, [&](int room) { return finishes({room, state.second}, work_left); });
    }

    /// Tries a player who has just passed a one-way link, with each set of keys that could be held there.
    bool finishes_from_every_state() {
        int work_left = 2000;
        State first{layout_.start, {}};
        for (const LayoutLock& lock : layout_.locks) first.second.push_back(lock.key_room < 0);
        std::set<State> seen{first};
        std::vector<std::uint8_t> rooms;
        std::vector<std::uint8_t> entered(layout_.nodes.size());
        for (std::vector<State> waiting{first}; !waiting.empty();) {
            const State state = std::move(waiting.back());
            waiting.pop_back();
            if (!finishes(state, work_left)) return false;
            reach(rooms, state.first, false,
                  [&](const LayoutLock& lock) -> bool { return state.second[&lock - layout_.locks.data()]; });
            std::ranges::transform(rooms, entered, entered.begin(), std::logical_or{});
            const auto visit = [&](State next) {
                if (seen.insert(next).second) waiting.push_back(std::move(next));
            };
            for (std::size_t i = 0; i < layout_.edges.size(); ++i) {
                const Corridor& way = layout_.edges[i].corridor;
                const int lock = scratch_.lock_of_edge[i];
                const bool passable = way.one_way && rooms[way.from] != 0 && (lock < 0 || state.second[lock]);
                if (passable) visit({way.to, state.second});
            }
            for (std::size_t i = 0; i < layout_.locks.size(); ++i) {
                if (state.second[i] || rooms[layout_.locks[i].key_room] == 0) continue;
                State next{layout_.locks[i].key_room, state.second};
                next.second[i] = true;
                visit(std::move(next));
            }
        }
        return std::ranges::count(entered, 0) == 0;
    }

    Layout& layout_;
    KeyScratch& scratch_;
};

}  // namespace

int choose_key_rooms(Layout& layout, KeyScratch& scratch) {
    std::vector<LayoutLock>& locks = layout.locks;
    if (locks.empty()) return -1;
    // Those with the least choice go first, and the order of lines decides nothing.
    std::ranges::sort(locks, {}, [](const LayoutLock& lock) {
        return std::tuple{!KeyPlanner::is_bound(lock), lock.seed_key, lock.number};
    });
    KeyPlanner planner(layout, scratch);
    for (LayoutLock& lock : locks) {
        if (!planner.choose(lock)) return lock.number;
    }
    return -1;
}

}  // namespace tile2d::floor_stages
