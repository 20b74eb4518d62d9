#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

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
    /// Any other key.
    game,
    /// No key: a row of tiles.
    row,
};

inline constexpr std::array<std::string_view, 12> room_keys{"name",  "key",       "size",  "weight", "theme", "start",
                                                            "depth", "transform", "limit", "tags",   "tiles", "spawn"};

struct RoomLine : WordLine {
    RoomKey key = RoomKey::game;

    std::span<const Word> values() const { return std::span(words).subspan(1); }
    /// The values with one space between them.
    std::string joined_values() const;
};

/// Gives the lines of a room that are neither blank nor comments.
class RoomScanner {
public:
    RoomScanner(std::string_view text, Reporter& reporter) : lines_(text), reporter_(reporter) {}

    std::optional<RoomLine> next();
    /// The first comment after `tiles` that looks like a row with a space in it, or 0.
    int doubtful_comment() const { return doubtful_comment_; }

private:
    bool is_sound(const RoomLine& line);

    LineReader lines_;
    Reporter& reporter_;
    bool after_tiles_ = false;
    int doubtful_comment_ = 0;
};

/// The name of a room whose file gives none.
std::string room_name_from(std::string_view path);

}  // namespace tile2d
