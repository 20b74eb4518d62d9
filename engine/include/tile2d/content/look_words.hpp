#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <span>
#include <string_view>
#include <tile2d/content/look.hpp>
#include <tile2d/content/project.hpp>
#include <tile2d/content/tile_kinds.hpp>
#include <vector>

// What the names in a look stand for.
namespace tile2d {

struct World;

/// A look, then the one that it is like, and so on. It ends before an unknown look and before a second visit.
class Lineage {
public:
    struct Tileset {
        const LookFile* file = nullptr;
        const LookTileset* tileset = nullptr;
    };

    /// Both must outlive it.
    Lineage(const LookFiles& files, const LookFile& look);

    std::span<const LookFile* const> files() const { return files_; }
    /// The nearest of that name, and for an empty name the nearest namesake of the oldest look's first. Both members
    /// are null when there is none.
    Tileset tileset(std::string_view name) const;
    const KindGroup* group(std::string_view name) const;

private:
    std::vector<const LookFile*> files_;
};

/// By KindIndex, or by TileId in a world.
using KindSet = std::bitset<256>;

inline constexpr std::array<std::string_view, 3> built_in_groups{"any", "solid", "walkable"};

/// A world's tile types as kinds, by TileId. They have no symbols.
std::vector<TileKind> kinds_of_world(const World& world);

/// The kinds that a word in a pattern matches; none for an unknown word. Among a world's kinds, `#` and `wall` stand
/// for all that are solid, and `.` and `floor` for the rest.
std::optional<KindSet> kinds_meant(std::string_view word, const Lineage& lineage, std::span<const TileKind> kinds);

/// What reading and the checks find in the looks, and in the themes that name them. See also check_art().
Diagnostics check_looks(const Project& project);

}  // namespace tile2d
