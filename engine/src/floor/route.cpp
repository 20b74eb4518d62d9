#include <algorithm>
#include <tile2d/floor/route.hpp>

namespace tile2d {
namespace {

struct Visit {
    Point cell;
    /// The visit that it was reached from, or -1.
    int from = -1;
};

/// Breadth first from the start. The last visit is the exit.
std::vector<Visit> walk_to_exit(const Floor& floor) {
    BitGrid unvisited = floor.reached;
    std::uint64_t* words = unvisited.words().data();
    // One spare, since each neighbour is written before it is known to count.
    std::vector<Visit> visits(floor.reachable + 1);
    visits[0] = {floor.start};
    unvisited.clear(floor.start);
    int next = 0;
    for (int count = 1; visits[next].cell != floor.exit; ++next) {
        const auto visit = [&](Point cell) {
            std::uint64_t& word = words[unvisited.index(cell)];
            visits[count] = {cell, next};
            count += static_cast<int>(word >> (cell.x & 63) & 1U);
            word &= ~(std::uint64_t{1} << (cell.x & 63));
        };
        const Point here = visits[next].cell;
        visit(here + step(Side::north));
        visit(here + step(Side::east));
        visit(here + step(Side::south));
        visit(here + step(Side::west));
    }
    visits.resize(next + 1);
    return visits;
}

}  // namespace

int path_length(const Floor& floor) {
    const std::vector<Visit> visits = walk_to_exit(floor);
    int steps = 0;
    for (int i = visits.back().from; i >= 0; i = visits[i].from) ++steps;
    return steps;
}

std::vector<Point> shortest_path(const Floor& floor) {
    const std::vector<Visit> visits = walk_to_exit(floor);
    std::vector<Point> path{floor.exit};
    for (int i = visits.back().from; i >= 0; i = visits[i].from) path.push_back(visits[i].cell);
    std::ranges::reverse(path);
    return path;
}

}  // namespace tile2d
