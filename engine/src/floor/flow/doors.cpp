#include "floor/flow/doors.hpp"

#include <array>
#include <tile2d/core/limits.hpp>

namespace tile2d::floor_stages {
namespace {

/// Gives each link a door by trial.
class DoorMatching {
public:
    DoorMatching(const FlowGraph& graph, int vertex, const PosedRoom& room, int width, bool with_ways)
        : graph_(graph), vertex_(vertex), room_(room), ends_(graph.ends_of(vertex)), with_ways_(with_ways) {
        for (int door = 0; door < std::ssize(flow_doors(room)); ++door)
            left_[door] = door_capacity(room.doors[door], width, graph.flow->body_height);
    }

    bool matches(std::size_t given = 0) {
        // Past the budget the room passes, and the layout has the last word.
        if (given == ends_.size() || given == chosen_.size() || --budget_ < 0) return true;
        for (int door = 0; door < std::ssize(flow_doors(room_)); ++door) {
            if (left_[door] == 0 || !suits(given, door)) continue;
            chosen_[given] = door;
            --left_[door];
            if (matches(given + 1)) return true;
            ++left_[door];
        }
        return false;
    }

private:
    bool suits(std::size_t end, int door) const {
        if (!with_ways_) return graph_.demand_at(ends_[end]).admits(room_.doors[door]);
        for (std::size_t earlier = 0; earlier < end; ++earlier) {
            if (!doors_lead(graph_, room_, ends_[end], door, ends_[earlier], chosen_[earlier])) return false;
        }
        return door_serves(graph_, vertex_, room_, ends_[end], door);
    }

    const FlowGraph& graph_;
    int vertex_;
    const PosedRoom& room_;
    std::span<const End> ends_;
    bool with_ways_;
    std::array<int, most_flow_doors> left_;
    std::array<int, 32> chosen_;
    int budget_ = 2000;
};

}  // namespace

int link_capacity(const PosedRoom& room, int width, int body_height) {
    int links = 0;
    for (const DoorRun& door : flow_doors(room)) links += door_capacity(door, width, body_height);
    return links;
}

RoomFit fit_of(const FlowGraph& graph, int vertex, const RoomTables& room) {
    const int ends = (vertex == graph.start ? 1 : 0) + (vertex == graph.exit ? 1 : 0);
    const bool side_view = graph.flow->body_height > 0;
    if ((side_view ? std::ssize(room.poses[0].side.places.back()) : std::ssize(room.cells)) <
        std::min(ends, side_view ? 2 : 1))
        return RoomFit::too_small;
    int width = limits::link_width;
    bool pose_matters = side_view;
    for (const End end : graph.ends_of(vertex)) {
        width = std::min(width, graph.edges[end.edge].link->width);
        pose_matters = pose_matters || graph.demand_at(end).sides != DoorDemand{}.sides;
    }
    if (link_capacity(room.poses[0], width, graph.flow->body_height) < graph.vertices[vertex].degree)
        return RoomFit::too_few_doors;
    const auto some_pose_matches = [&](bool with_ways) {
        return std::ranges::any_of(
            std::span(room.poses).first(pose_matters ? room.poses.size() : 1),
            [&](const PosedRoom& pose) { return DoorMatching(graph, vertex, pose, width, with_ways).matches(); });
    };
    if (some_pose_matches(side_view)) return RoomFit::fits;
    return side_view && some_pose_matches(false) ? RoomFit::no_way_through : RoomFit::wrong_doors;
}

}  // namespace tile2d::floor_stages
