#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <tile2d/content/painted_layer.hpp>
#include <tile2d/content/source_file.hpp>
#include <tile2d/core/color.hpp>
#include <tile2d/core/fixed.hpp>
#include <tile2d/core/grid.hpp>
#include <vector>

// A look dresses a map: tilesets, and layers of rules that choose tiles from the kinds round each cell.
namespace tile2d {

class FileSource;
struct Manifest;

namespace limits {
inline constexpr int pattern_side = 9;
inline constexpr int stamp_side = 32;
inline constexpr int look_tilesets = 256;
inline constexpr int look_layers = 256;
inline constexpr int look_groups = 1000;
inline constexpr int look_rules = 10'000;
inline constexpr int rule_variants = 4096;
inline constexpr int noise_octaves = 6;
inline constexpr int tile_index = 1'000'000;
inline constexpr int tile_offset = 4096;
}  // namespace limits

struct TileFrame {
    int tile = 0;
    int milliseconds = 100;

    friend constexpr bool operator==(TileFrame, TileFrame) = default;
};

/// Wherever `tile` is placed, its frames show in turn.
struct TileAnimation {
    int tile = 0;
    std::vector<TileFrame> frames;

    friend bool operator==(const TileAnimation&, const TileAnimation&) = default;
};

/// A tile of a collection, which has an image of its own.
struct TilePicture {
    int tile = 0;
    std::string image;
    /// Empty for the whole image.
    Rect part;

    friend bool operator==(const TilePicture&, const TilePicture&) = default;
};

/// An atlas, or a collection of pictures. A tile is drawn with its bottom left corner on that of its cell.
struct LookTileset {
    std::string name;
    /// A PNG file, relative to the look's file. Empty for a collection.
    std::string image;
    /// 0 by 0 stands for the project's `tile_size`.
    Size tile_size;
    int margin = 0;
    int spacing = 0;
    /// 0 is as many whole tiles as fit. When it is given, tiles that the image's edge cuts short count too.
    int columns = 0;
    /// In pixels, added wherever one of its tiles is drawn.
    Point offset;
    /// Pixels of this colour are not drawn.
    std::optional<Color> transparent;
    std::vector<TilePicture> pictures;
    std::vector<TileAnimation> animations;

    friend bool operator==(const LookTileset&, const LookTileset&) = default;
};

/// A name for several kinds in patterns. `any`, `solid` and `walkable` need no declaring.
struct KindGroup {
    std::string name;
    /// Each is a kind's symbol or name.
    std::vector<std::string> kinds;

    friend bool operator==(const KindGroup&, const KindGroup&) = default;
};

struct PatternCell {
    /// A group's name, else a kind's symbol, else a kind's name. Empty for a cell that does not matter.
    std::string what;
    bool forbidden = false;

    friend bool operator==(const PatternCell&, const PatternCell&) = default;
};

struct RuleTile {
    /// Row by row in its tileset, from 0; -1 for a hole.
    int tile = -1;
    TileFlips flips;

    friend constexpr bool operator==(RuleTile, RuleTile) = default;
};

/// One of the things that a rule may draw: a single tile, or a stamp of several.
struct RuleVariant {
    Grid<RuleTile> tiles;
    int weight = 1;

    friend bool operator==(const RuleVariant&, const RuleVariant&) = default;
};

inline RuleVariant single_tile(int tile, int weight = 1) { return {Grid<RuleTile>({1, 1}, {tile, {}}), weight}; }

/// Shifts every other row (horizontal) or column (vertical) of a rule's modulo by one cell.
enum class Checker : std::uint8_t { none, horizontal, vertical };

/// Keeps a rule to patches. Rules with equal masks keep to the same patches.
struct NoiseMask {
    /// Waves to a cell: smaller makes larger patches.
    Fixed scale{2000};
    int octaves = 2;
    int seed = 0;
    /// The share of cells that it keeps the rule from.
    Fixed level{5000};

    friend bool operator==(const NoiseMask&, const NoiseMask&) = default;
};

/// As LookRule::edge: a test of a cell beyond the edge fails the rule, even one that forbids.
inline constexpr std::string_view no_edge_kind = "none";

struct LookRule {
    std::string name;
    /// Empty until a rename pins it; see seed_key(). Rules with one key roll alike.
    std::string key;
    /// The heading that the editor lists it under; may be empty.
    std::string set;
    bool enabled = true;
    /// Both sides are odd, and the middle is the cell itself. With no cells it matches everywhere.
    Grid<PatternCell> pattern;
    /// The symbol or name of the kind that lies beyond the edge, or no_edge_kind.
    std::string edge = "wall";
    /// Empty for the layer's.
    std::string tileset;
    /// One is drawn, by weight. A rule with none never matches.
    std::vector<RuleVariant> variants;
    /// The pattern is also tried flipped or turned, and then draws its tiles so.
    bool flip_x = false;
    bool flip_y = false;
    bool turn = false;
    Fixed chance = Fixed::whole(1);
    /// It applies at every so many columns and rows, counted from `phase`.
    Size modulo{1, 1};
    Point phase;
    Checker checker = Checker::none;
    std::optional<NoiseMask> noise;
    /// The part of a stamp that lies on the cell: 0 is its first column or row, and 1 its last.
    Fixed pivot_x;
    Fixed pivot_y;
    /// A stamp is drawn only where all its cells are open, and closes them all.
    bool reserve = false;
    /// In pixels. A roll from `jitter_least` to `jitter_most` is added.
    Point offset;
    Point jitter_least;
    Point jitter_most;
    Fixed alpha = Fixed::whole(1);
    /// A match closes the cell to the layer's later rules. Without it only an opaque tile that covers the cell does.
    bool stop = true;

    /// What its rolls hash.
    const std::string& seed_key() const { return key.empty() ? name : key; }

    friend bool operator==(const LookRule&, const LookRule&) = default;
};

/// As LookLayer::yields_to: every painted layer.
inline constexpr std::string_view any_painted_layer = "*";

/// Where a layer is drawn: under all entities, sorted among them by row, or over them all.
enum class LayerPlace : std::uint8_t { under, among, over };

/// The enumerator's name.
std::string_view to_string(LayerPlace place);

/// As LookLayer::yields_to: the rules leave alone every room that has a painted layer, but for its sealed doors.
inline constexpr std::string_view every_painted_room = "**";

/// A room's painted layer of the same name is drawn straight above it, in its place.
struct LookLayer {
    std::string name;
    /// Empty for the look's first.
    std::string tileset;
    bool enabled = true;
    Fixed opacity = Fixed::whole(1);
    /// In pixels.
    Point offset;
    LayerPlace place = LayerPlace::under;
    /// Its tiles lie on the corners of the grid: half a cell up and left, with one more column and row.
    bool dual = false;
    /// The name of a painted layer. The rules leave alone the cells where that has a tile. See also every_painted_room.
    std::string yields_to;
    /// They run in this order, and the earlier is drawn on top.
    std::vector<LookRule> rules;

    friend bool operator==(const LookLayer&, const LookLayer&) = default;
};

struct Look {
    /// The file's stem.
    std::string name;
    /// The name of a look to start from, or empty. Its tilesets and groups give way to those of the same name here, and
    /// the rules of a layer here go before those of its layer of the same name.
    std::string like;
    std::vector<LookTileset> tilesets;
    std::vector<KindGroup> groups;
    /// From the bottom up.
    std::vector<LookLayer> layers;

    friend bool operator==(const Look&, const Look&) = default;
};

/// Its `places` are `/like`, `/tilesets/N`, `/tilesets/N/pictures/N`, `/tilesets/N/animations/N`, `/groups/N`,
/// `/layers/N` and `/layers/N/rules/N`, with `/tiles/N` and `/pattern/N` below a rule, and each line's options by key.
using LookFile = SourceFile<Look>;

/// A project's looks. Files are shared, so a copy with one of them replaced is cheap.
struct LookFiles {
    /// Sorted by path, broken ones included.
    std::vector<std::shared_ptr<const LookFile>> looks;

    /// Null for an unknown name.
    const LookFile* find(std::string_view name) const;
};

inline constexpr std::string_view look_extension = ".look";

/// The stem of its file.
std::string look_name(std::string_view path);

LookFile read_look(std::string path, std::string text);

/// The text of `look`, with the comments, spelling and line ends of `previous`.
std::string write_look(const Look& look, std::string_view previous = {});

/// The path in the project of an image that the look at `look_path` names.
std::string image_path(std::string_view look_path, std::string_view image);

/// Null when the project has no look. Never throws over content.
std::shared_ptr<const LookFiles> load_look_files(const FileSource& files, const Manifest& manifest);

/// Makes patterns, groups and edges that say `from`, a kind's symbol or name, say `to`. False when none did.
bool rename_kind(Look& look, std::string_view from, std::string_view to);

}  // namespace tile2d
