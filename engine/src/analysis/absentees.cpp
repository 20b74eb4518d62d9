#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <set>
#include <tile2d/analysis/metrics.hpp>
#include <tile2d/analysis/statistics.hpp>
#include <tile2d/content/flow.hpp>
#include <tile2d/floor/explain.hpp>
#include <tile2d/floor/flow_fit.hpp>

namespace tile2d {
namespace {

Absentee out_of_depth(DepthRange range, int depth) {
    return {.reason = depth < range.first ? fmt::format("appears from depth {}", range.first)
                                          : fmt::format("appears up to depth {}", range.last),
            .intended = true};
}

Absentee absent_room(const Room& room, const FloorContent& content) {
    switch (room_bar(room, content.settings(), content.depth())) {
        case RoomBar::shelved:
            return {.reason = "shelved with weight 0", .intended = true};
        case RoomBar::depth:
            return out_of_depth(room.depth, content.depth());
        case RoomBar::rules_of_other_depths:
            return {.reason = "placed only by a rule for other depths", .intended = true};
        case RoomBar::count_of_zero:
            return {.reason = "kept out by a rule with a count of 0", .intended = true};
        case RoomBar::two_rules:
            return {.reason = "has the tags of two rules, so neither places it"};
        case RoomBar::none:
            break;
    }
    return {.reason = "allowed here, but never drawn"};
}

/// By room, the best that any node of the depth's flows has to say of it.
std::vector<std::optional<NodeRoom>> best_fits(const FloorContent& content) {
    std::vector<std::optional<NodeRoom>> fits(content.rooms().size());
    for (int flow = 0; flow < std::ssize(content.flows()); ++flow) {
        for (const std::vector<NodeRoom>& rooms : rooms_of_nodes(content, flow)) {
            for (const NodeRoom& room : rooms) {
                if (!fits[room.room] || room.can_appear()) fits[room.room] = room;
            }
        }
    }
    return fits;
}

Absentee absent_from_flows(const Room& room, const std::optional<NodeRoom>& fit, int depth) {
    if (room.weight <= 0) return {.reason = "shelved with weight 0", .intended = true};
    if (!room.depth.contains(depth)) return out_of_depth(room.depth, depth);
    if (!fit) return {.reason = "no node of this depth's flows draws it", .intended = true};
    return {.reason = fit->can_appear() ? "allowed here, but never drawn" : "never fits: it " + fit->why};
}

bool belongs_to_link(const Entity& entity, const FloorContent& content) {
    return std::ranges::any_of(content.flows(), [&](const Flow& flow) {
        return std::ranges::any_of(flow.links, [&](const FlowLink& link) {
            return link.gate == entity.id || link.key == entity.id || link.fill == entity.id;
        });
    });
}

/// The ids that some spawn point could give: in the rooms that appeared, and in those kept out on purpose.
struct SpawnedIds {
    std::set<std::string_view> here;
    std::set<std::string_view> elsewhere;
};

void note_spawns(const Room& room, std::set<std::string_view>& ids) {
    for (const SpawnPoint& point : room.spawns) {
        for (const SpawnEntry& entry : point.table) {
            if (point.chance > Fixed{} && entry.weight > 0) ids.insert(entry.id);
        }
    }
}

Absentee absent_entity(const Entity& entity, const FloorContent& content, const SpawnedIds& spawned) {
    if (!entity.depth.contains(content.depth())) return out_of_depth(entity.depth, content.depth());
    if (spawned.here.contains(entity.id)) return {.reason = "in a spawn table, but never placed"};

    const std::vector<Lock>& locks = content.settings().locks;
    if (std::any_of(locks.begin(), locks.end(),
                    [&](const Lock& lock) { return lock.key == entity.id || lock.door == entity.id; })) {
        return {.reason = "belongs to a lock for other depths", .intended = true};
    }
    if (belongs_to_link(entity, content))
        return {.reason = "belongs to a link that these floors lack", .intended = true};
    const std::optional<DepthPoint>& budget = content.budget();
    if (entity.entity_class == EntityClass::loot && entity.weight > 0 && budget && budget->loot_count > 0) {
        if (entity.tier <= budget->loot_tier) return {.reason = "allowed as floor loot, but never drawn"};
        return {.reason = fmt::format("tier {} is above this depth's loot tier", entity.tier), .intended = true};
    }
    if (spawned.elsewhere.contains(entity.id)) {
        return {.reason = "only in rooms that are kept out of this depth", .intended = true};
    }
    return {.reason = "no spawn point of these floors can give it"};
}

}  // namespace

std::vector<Absentee> absentees(const Statistics& statistics, const FloorContent& content) {
    std::set<std::string_view> absent;
    for (const Distribution& distribution : statistics.metrics) {
        if (distribution.floors > 0 && distribution.present == 0) absent.insert(distribution.metric);
    }

    std::vector<Absentee> result;
    SpawnedIds spawned;
    const std::vector<std::optional<NodeRoom>> fits = best_fits(content);
    for (const Room& room : content.rooms()) {
        std::string metric = std::string(room_metric_prefix) + room.name;
        if (!absent.contains(metric)) {
            note_spawns(room, spawned.here);
            continue;
        }
        result.push_back(content.on_grid()
                             ? absent_room(room, content)
                             : absent_from_flows(room, fits[&room - content.rooms().data()], content.depth()));
        result.back().metric = std::move(metric);
        if (result.back().intended) note_spawns(room, spawned.elsewhere);
    }
    for (const Entity& entity : content.entities()) {
        std::string metric = std::string(entity_metric_prefix) + entity.id;
        if (!absent.contains(metric)) continue;
        result.push_back(absent_entity(entity, content, spawned));
        result.back().metric = std::move(metric);
    }
    std::stable_partition(result.begin(), result.end(), [](const Absentee& absentee) { return !absentee.intended; });
    return result;
}

}  // namespace tile2d
