#include "content/room/room_syntax.hpp"

#include <fmt/core.h>

#include <tile2d/core/text.hpp>

namespace tile2d {
namespace {

bool holds_space(std::string_view text) {
    for (; !text.empty(); text.remove_prefix(1)) {
        if (space_length(text) > 0) return true;
    }
    return false;
}

}  // namespace

std::string RoomLine::joined_values() const {
    std::string text;
    for (const Word& word : values()) {
        if (&word != values().data()) text += ' ';
        text += word.text;
    }
    return text;
}

std::optional<RoomLine> RoomScanner::next() {
    while (const auto line = lines_.next()) {
        if (reporter_.failed() && reporter_.full()) break;
        const std::string_view text = trimmed(line->text);
        if (text.empty()) continue;
        if (after_tiles_ && (text[0] == '.' || text[0] == '#' || text[0] == '+')) {
            if (!holds_space(text)) return RoomLine{{*line}, RoomKey::row};
            const bool starts_like_row = text.find_first_not_of(".#+") > 1;
            if (text[0] == '#' && starts_like_row && doubtful_comment_ == 0) doubtful_comment_ = line->number;
        }
        RoomLine keyed{split_words(*line, reporter_)};
        if (keyed.words.empty() || !is_sound(keyed)) continue;
        const Word& first = keyed.words.front();
        if (const int index = index_among(first.text, room_keys); index >= 0 && !first.starts_quoted()) {
            keyed.key = static_cast<RoomKey>(index);
        }
        after_tiles_ = after_tiles_ || keyed.key == RoomKey::tiles;
        return keyed;
    }
    return std::nullopt;
}

bool RoomScanner::is_sound(const RoomLine& line) {
    const Word& first = line.words.front();
    if (first.source[0] == '.' || first.source[0] == '+') {
        reporter_.error(first.location, "bad-row",
                        after_tiles_ ? "a row of tiles holds no spaces and no comment; remove them"
                                     : "a row of tiles, but no `tiles` line above it; add one before the first row");
        return false;
    }
    const bool assigns =
        first.equals != std::string::npos || first.source.ends_with(':') ||
        (first.colon != std::string::npos && index_among(first.text.substr(0, first.colon), room_keys) >= 0) ||
        (line.words.size() > 1 && line.words[1].source.starts_with('='));
    if (assigns) {
        reporter_.error(
            first.location, "bad-line",
            fmt::format("{} is not a key and a value; write them with only a space between, as in `weight 3`",
                        ticked(trimmed(line.line.text))));
    }
    return !assigns;
}

std::string room_name_from(std::string_view path) {
    path.remove_prefix(path.rfind('/') + 1);
    return std::string(path.substr(0, path.rfind('.')));
}

}  // namespace tile2d
