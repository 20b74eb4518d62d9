#include "floor/flow/planarity.hpp"

// Boost 1.74 would use std::unary_function, which C++17 removed.
#define BOOST_NO_CXX98_FUNCTION_BASE

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/boyer_myrvold_planar_test.hpp>
#include <numeric>

namespace tile2d::floor_stages {

std::vector<int> crossing_edges(int vertices, std::span<const std::array<int, 2>> edges) {
    const auto is_planar = [&](const std::vector<int>& chosen) {
        boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS> graph(vertices);
        for (const int edge : chosen) boost::add_edge(edges[edge][0], edges[edge][1], graph);
        return boost::boyer_myrvold_planarity_test(graph);
    };
    std::vector<int> needed(edges.size());
    std::iota(needed.begin(), needed.end(), 0);
    // A graph that must cross has at least three more edges than vertices.
    if (std::ssize(edges) < vertices + 3 || is_planar(needed)) return {};
    for (std::size_t i = needed.size(); i-- > 0;) {
        std::vector<int> without = needed;
        without.erase(without.begin() + static_cast<std::ptrdiff_t>(i));
        if (!is_planar(without)) needed = std::move(without);
    }
    return needed;
}

}  // namespace tile2d::floor_stages
