#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <string>
#include <string_view>
#include <tile2d/floor/floor.hpp>
#include <vector>

namespace tile2d {

/// How a slot can differ. `layout` and `room` stand alone: with them all else differs as a matter of course.
enum class ChangeKind : std::uint8_t { layout, room, name, pose, tiles, theme, entities, start, exit };

inline constexpr std::array<ChangeKind, 9> all_change_kinds{ChangeKind::layout,   ChangeKind::room,  ChangeKind::name,
                                                            ChangeKind::pose,     ChangeKind::tiles, ChangeKind::theme,
                                                            ChangeKind::entities, ChangeKind::start, ChangeKind::exit};

/// The enumerator's name.
std::string_view to_string(ChangeKind kind);
/// A few words, such as "another room".
std::string_view describe(ChangeKind kind);

struct SlotChange {
    Point slot;
    std::bitset<all_change_kinds.size()> kinds;
    /// The names of its room; empty for rock.
    std::string before;
    std::string after;
    /// Off the grid there is no `slot`: this is the name of the room's node.
    std::string node;
    /// The cells of the new floor that it concerns; empty for a node that is gone.
    Rect area;

    bool has(ChangeKind kind) const { return kinds.test(static_cast<std::size_t>(kind)); }

    friend bool operator==(const SlotChange&, const SlotChange&) = default;
};

/// "arena -> cells", or "arena: tiles, entities".
std::string describe(const SlotChange& change);

struct FloorChange {
    Seed seed = 0;
    /// Slots of the new floor, row by row. Off the grid, its rooms and then those that are gone.
    std::vector<SlotChange> slots;
    /// The report differs: the reachable tiles, the capped monsters or the unreachable spawn points.
    bool report = false;

    bool any() const { return report || !slots.empty(); }

    friend bool operator==(const FloorChange&, const FloorChange&) = default;
};

/// Compares floors of two versions of a project, by names and never by indexes. Properties and tags do not count.
FloorChange compare_floors(const Floor& before, const Floor& after);

}  // namespace tile2d
