#pragma once

#include <array>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <tile2d/content/look.hpp>
#include <vector>

#include "content/text/words.hpp"

// What the reader and the writer of looks share.
namespace tile2d {

enum class LookKey : std::uint8_t { like, tileset, picture, animation, group, layer, rule, tiles, row };

inline constexpr std::array<std::string_view, 8> look_keys{"like",  "tileset", "picture", "animation",
                                                           "group", "layer",   "rule",    "tiles"};

inline constexpr char pattern_row_mark = '|';
inline constexpr std::string_view look_blank = "_";

/// One `key=value` of a line that describes a T. It is written only when its text differs from that of T{}.
template <class T>
struct LookOption {
    std::string_view key;
    void (*read)(const TypedValue& value, T& into);
    std::string (*text)(const T& from);
    /// The key alone means 1.
    bool flag = false;
};

std::span<const LookOption<LookTileset>> tileset_options();
std::span<const LookOption<TilePicture>> picture_options();
std::span<const LookOption<LookLayer>> layer_options();
std::span<const LookOption<LookRule>> rule_options();

/// `8`, `8xy:3` or `4,5/12,_`.
bool read_variant(const Word& word, Reporter& reporter, RuleVariant& into);
std::string variant_text(const RuleVariant& variant);

/// The numbers of the lines that each part of a look was read from, by its path in LookFile::places.
using LookLines = std::map<std::string, std::vector<int>>;

LookFile read_look(std::string path, std::string text, LookLines& lines);

}  // namespace tile2d
