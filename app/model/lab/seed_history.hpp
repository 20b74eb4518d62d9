#pragma once

#include <compare>
#include <cstddef>
#include <tile2d/core/random.hpp>
#include <vector>

namespace tile2d::editor {

/// Names one floor of a project.
struct FloorAddress {
    Seed seed = default_seed;
    int depth = 1;

    friend auto operator<=>(FloorAddress, FloorAddress) = default;
};

/// The floors that were previewed, to go back and forward through as in a web browser.
class SeedHistory {
public:
    /// Does nothing for the floor that it is at; any other drops what lay ahead.
    void visit(FloorAddress address);

    bool can_go_back() const { return at_ > 0; }
    bool can_go_forward() const { return at_ + 1 < visited_.size(); }
    /// Each returns where it then is, and stays put at the end.
    FloorAddress go_back();
    FloorAddress go_forward();

private:
    std::vector<FloorAddress> visited_{FloorAddress{}};
    std::size_t at_ = 0;
};

}  // namespace tile2d::editor
