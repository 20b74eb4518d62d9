#pragma once

#include <cstdint>
#include <string>
#include <tile2d/floor/generator.hpp>

namespace tile2d::test {

/// Numbers for making up test content. Unlike the standard distributions, the same with every library.
class Numbers {
public:
    explicit Numbers(Seed seed) : dice_(seed) {}

    int between(int low, int high) { return low + static_cast<int>(dice_.with(count_++).below(high - low + 1)); }
    bool one_in(int count) { return between(1, count) == 1; }

private:
    Dice dice_;
    std::uint64_t count_ = 0;
};

/// An empty 9x9 room with a door in the middle of each side.
Room plain_room(const std::string& name);
void add_room(Project& project, const Room& room);
Room& room_named(Project& project, const std::string& name);

/// The rooms `entry` (a start room) and `hall`. Its catalog has the monsters rat and ogre (from depth 5), the blocking
/// prop pillar, the loot coin, gem (tier 2) and crown (tier 3), and key0 to key7 with gate0 to gate7.
Project plain_project();

/// A valid room of any shape: inner walls, sealed pockets, blind doors, sides without doors.
Room random_room(Numbers& numbers, const std::string& name, int max_side);
Project random_project(Numbers& numbers);
/// Adds poses, limits, tags, empty slots, rules and locks, which may or may not be able to hold.
void add_random_design_rules(Numbers& numbers, Project& project);

/// Throws the messages when the project does not compile.
FloorContent compiled(const Project& project, int depth = 1);

}  // namespace tile2d::test
