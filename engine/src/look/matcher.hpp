#pragma once

#include <tile2d/look/dress.hpp>

#include "look/bit_plane.hpp"
#include "look/look_tables.hpp"

namespace tile2d {

/// Runs the rules of one look on one map.
class Matcher {
public:
    /// Both must outlive it.
    Matcher(const CompiledLook& look, const BareMap& map);

    /// The size of the planes that it takes: one column and one row more than the map, for dual layers.
    static Size plane_size(Size map) { return {map.width + 1, map.height + 1}; }

    /// Adds the tiles in drawing order, and the matched cells. `open` holds the cells that the rules may dress.
    void run(const CompiledLayer& layer, BitPlane open, ArtLayer& into);

private:
    struct Hit {
        Point cell;
        const PosedVariant* variant = nullptr;
        Pose pose;
    };

    std::uint64_t matches(const RuleForm& form, int word, int y, std::uint64_t cells) const;
    std::uint64_t passing_masks(const CompiledRule& rule, Dice dice, int word, int y, std::uint64_t cells) const;
    void find_hits(const CompiledRule& rule, Dice dice, const BitPlane& open);
    void settle_reservations(Dice dice, std::size_t first, BitPlane& open, BitPlane& matched);
    void draw(const CompiledRule& rule, std::span<const Hit> hits, std::vector<ArtTile>& tiles) const;

    const BareMap& map_;
    Dice dice_;
    /// By CompiledLook::tests.
    std::vector<BitPlane> planes_;
    std::vector<Hit> hits_;
};

}  // namespace tile2d
