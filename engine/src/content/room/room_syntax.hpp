#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <tile2d/content/manifest.hpp>

#include "content/text/words.hpp"

// What the reader and the writer of rooms share.
namespace tile2d {

/// In the order in which a new file lists them.
enum class RoomKey : std::uint8_t {
    name,
    key,
    size,
    weight,
    theme,
    start,
    depth,
    transform,
    limit,
    tags,
    tiles,
    spawn,
    /// From here on they need format 2.
    group,
    vary,
    piece,
    layer,
    paint,
    /// Any other key.
    game,
    /// No key: a row of tiles.
    row,
};

inline constexpr std::array<std::string_view, 17> room_keys{"name",  "key",       "size",  "weight", "theme", "start",
                                                            "depth", "transform", "limit", "tags",   "tiles", "spawn",
                                                            "group", "vary",      "piece", "layer",  "paint"};

constexpr std::span<const std::string_view> room_keys_of(int format) {
    return std::span(room_keys).first(format < 2 ? static_cast<std::size_t>(RoomKey::group) : room_keys.size());
}

/// The keys that a game's key may be a slip for. Those of painted layers are rarely typed, and lie too near `player`
/// and `point`.
constexpr std::span<const std::string_view> typed_room_keys(int format) {
    return room_keys_of(format).first(static_cast<std::size_t>(format < 2 ? RoomKey::group : RoomKey::layer));
}

/// What the text of a room means depends on these parts of its project.
struct RoomDialect {
    int format = 1;
    std::span<const Theme> themes;
    std::span<const TileKind> kinds;
};

inline RoomDialect dialect_of(const Manifest& manifest) { return {manifest.format, manifest.themes, manifest.tiles}; }

struct RoomLine : WordLine {
    RoomKey key = RoomKey::game;

    std::span<const Word> values() const { return std::span(words).subspan(1); }
    /// The values with one space between them.
    std::string joined_values() const;
};

/// Gives the lines of a room that are neither blank nor comments.
class RoomScanner {
public:
    RoomScanner(std::string_view text, const RoomDialect& dialect, Reporter& reporter);

    std::optional<RoomLine> next();
    /// The first comment after `tiles` that looks like a row with a space in it, or 0.
    int doubtful_comment() const { return doubtful_comment_; }

private:
    void look_ahead();
    bool is_row(std::string_view text) const;
    bool is_sound(const RoomLine& line);

    LineReader lines_;
    int format_;
    Reporter& reporter_;
    /// What a row may start with.
    std::u32string symbols_ = U".#+";
    Size size_;
    bool after_tiles_ = false;
    /// No other line has come since `tiles`.
    bool among_rows_ = false;
    int rows_ = 0;
    int doubtful_comment_ = 0;
};

/// The two halves of `7x5`, `7 × 5` or `7 5`.
std::optional<std::pair<std::string, std::string>> split_size(std::string_view text);

/// The name of a room whose file gives none.
std::string room_name_from(std::string_view path);

}  // namespace tile2d
