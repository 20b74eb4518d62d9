#pragma once

#include <functional>
#include <optional>
#include <string>
#include <tile2d/core/random.hpp>
#include <tile2d/floor/floor_content.hpp>

#include "model/jobs/jobs.hpp"

namespace tile2d::editor {

/// Looks in the background for a seed that draws a flow.
class FlowFloorSearch {
public:
    static constexpr Seed most_tries = 100;

    explicit FlowFloorSearch(Jobs& jobs) : task_(jobs) {}

    /// `content` is of a depth that flows cover. `found` gets the first such seed past `after`, or nothing, on the main
    /// thread. It replaces the search before.
    void start(const FloorContent& content, const std::string& flow_path, Seed after,
               std::function<void(std::optional<Seed>)> found);

private:
    Task task_;
};

}  // namespace tile2d::editor
