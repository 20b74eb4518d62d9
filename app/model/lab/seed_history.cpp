#include "model/lab/seed_history.hpp"

namespace tile2d::editor {

void SeedHistory::visit(FloorAddress address) {
    if (visited_[at_] == address) return;
    visited_.resize(++at_);
    visited_.push_back(address);
}

FloorAddress SeedHistory::go_back() {
    if (can_go_back()) --at_;
    return visited_[at_];
}

FloorAddress SeedHistory::go_forward() {
    if (can_go_forward()) ++at_;
    return visited_[at_];
}

}  // namespace tile2d::editor
