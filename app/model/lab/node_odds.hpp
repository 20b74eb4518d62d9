#pragma once

#include <map>
#include <memory>
#include <string>
#include <tile2d/content/project.hpp>
#include <vector>

#include "model/lab/study.hpp"

namespace tile2d::editor {

struct NodeOddsQuestion {
    std::shared_ptr<const Project> project;
    int depth = 1;
    std::string flow_path;

    friend bool operator==(const NodeOddsQuestion&, const NodeOddsQuestion&) = default;
};

struct RoomShare {
    std::string name;
    std::string path;
    /// Of the node's rooms on the floors counted, and what the weights alone would give.
    double share = 0;
    double by_weight = 0;
    /// Empty for a room that fits.
    std::string why_never;
};

/// By node, the commonest room first. Empty when the depth gives no floor.
using NodeOdds = std::map<std::string, std::vector<RoomShare>>;

/// Counted on real floors: where doors are scarce, the rooms that fit win more often than their weight says.
class NodeOddsStudy : public Study<NodeOddsQuestion, NodeOdds> {
public:
    explicit NodeOddsStudy(Jobs& jobs);
};

}  // namespace tile2d::editor
