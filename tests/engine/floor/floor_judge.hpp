#pragma once

#include <string>
#include <tile2d/floor/floor.hpp>

// Judges of a finished floor. They walk its tiles and share no code with the generator.
namespace tile2d::test {

/// The first of the plain steps of generation that the floor breaks; empty when it keeps all.
std::string fault_in_floor(const Floor& floor);

/// The first design rule that the floor breaks; empty when it keeps all.
std::string fault_in_design_rules(const Floor& floor);

/// Steps from `from` to each cell, or -1. Moves four ways over the cells that are not 0 in `passable`.
Grid<int> walk_distances(const Grid<std::uint8_t>& passable, Point from);
Grid<std::uint8_t> passable_cells(const Floor& floor);

/// Links from one of the floor's rooms to each of them, or -1.
std::vector<int> link_distances(const Floor& floor, int from);

/// What a judge throws inside, and turns into its answer.
struct Fault {
    std::string what;
};

inline void demand(bool holds, const char* what) {
    if (!holds) throw Fault{what};
}

}  // namespace tile2d::test
