#include "model/lab/node_odds.hpp"

#include <algorithm>
#include <numeric>
#include <tile2d/content/flow.hpp>
#include <tile2d/floor/flow_fit.hpp>
#include <tile2d/floor/generator.hpp>

#include "model/wording.hpp"
#include "model/workspace/snapshot_floors.hpp"

namespace tile2d::editor {
namespace {

/// `counts` has a row for each node and a column for each room.
NodeOdds node_odds_from(const FloorContent& content, int flow, const std::vector<std::vector<NodeRoom>>& admitted,
                        const Grid<std::uint64_t>& counts) {
    NodeOdds odds;
    for (int node = 0; node < std::ssize(admitted); ++node) {
        const std::uint64_t placed = std::reduce(counts.row(node).begin(), counts.row(node).end());
        const auto weight = [&](const NodeRoom& one) {
            return one.fit == RoomFit::other_depth ? 0 : content.rooms()[one.room].weight;
        };
        std::uint64_t weights = 0;
        for (const NodeRoom& one : admitted[node]) weights += weight(one);
        std::vector<RoomShare>& rooms = odds[content.flows()[flow].nodes[node].name];
        for (const NodeRoom& one : admitted[node]) {
            rooms.push_back({content.rooms()[one.room].name, content.room_paths()[one.room],
                             share(counts[{one.room, node}], placed), share(weight(one), weights),
                             one.can_appear() ? "" : one.why});
        }
        std::ranges::stable_sort(rooms, std::greater{}, &RoomShare::share);
    }
    return odds;
}

void count_node_rooms(const NodeOddsQuestion& question, StudyJob<NodeOdds>& job) {
    const std::optional<FloorContent> content = compile_snapshot(question.project, question.depth).value;
    int flow = content ? static_cast<int>(content->flows().size()) - 1 : -1;
    while (flow >= 0 && content->flow_path(flow) != question.flow_path) --flow;
    if (flow < 0) return job.publish({});
    const std::vector<std::vector<NodeRoom>> admitted = rooms_of_nodes(*content, flow);
    Grid<std::uint64_t> counts({static_cast<int>(content->rooms().size()), static_cast<int>(admitted.size())});
    FloorGenerator generator(*content);
    constexpr Seed floors = 4000;
    for (Seed seed = 1; seed <= floors && !admitted.empty(); ++seed) {
        if (job.cancelled()) return;
        const Floor& floor = generator.generate(seed);
        for (const PlacedRoom& placed : floor.rooms) {
            if (floor.flow == flow) ++counts[{placed.room, placed.node}];
        }
        if (seed >= 100 && job.due())
            job.publish(node_odds_from(*content, flow, admitted, counts), share(seed, floors));
    }
    job.publish(node_odds_from(*content, flow, admitted, counts));
}

}  // namespace

NodeOddsStudy::NodeOddsStudy(Jobs& jobs) : Study(jobs, Lane::lengthy, count_node_rooms) {}

}  // namespace tile2d::editor
