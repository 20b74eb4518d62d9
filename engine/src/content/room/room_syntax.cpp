#include "content/room/room_syntax.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include <algorithm>
#include <tile2d/core/limits.hpp>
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

RoomScanner::RoomScanner(std::string_view text, const RoomDialect& dialect, Reporter& reporter)
    : lines_(text), format_(dialect.format), reporter_(reporter) {
    if (format_ < 2) return;
    symbols_ += outside_symbol;
    for (const TileKind& kind : dialect.kinds) symbols_ += kind.symbol;
    look_ahead();
}

/// The size and the symbols of `vary` lines tell rows from other lines, and may stand below them.
void RoomScanner::look_ahead() {
    Reporter unheard("");
    for (LineReader lines = lines_; const auto line = lines.next();) {
        const std::string start = fold_case(trimmed(line->text).substr(0, 4));
        if (start != "size" && start != "vary") continue;
        const RoomLine keyed{split_words(*line, unheard)};
        if (keyed.words.size() < 2 || keyed.words[0].text.size() != start.size()) continue;
        if (start == "vary") {
            const auto symbol = single_character(keyed.words[1].text);
            if (symbol && symbols_.size() <= 2 * limits::tile_kinds + 4) symbols_ += *symbol;
        } else if (const auto sides = split_size(keyed.joined_values())) {
            const auto side = [](const std::string& typed) {
                return static_cast<int>(
                    std::clamp<std::int64_t>(parse_integer(typed).value_or(0), 0, limits::room_side));
            };
            size_ = {side(sides->first), side(sides->second)};
        }
    }
}

bool RoomScanner::is_row(std::string_view text) const {
    if (!after_tiles_ || text[0] == '"' || holds_space(text)) return false;
    const bool starts_with_symbol = symbols_.find(utf8::unchecked::peek_next(text.begin())) != std::u32string::npos;
    if (format_ < 2) return starts_with_symbol;
    if (rows_ >= size_.height) return starts_with_symbol && among_rows_;
    // While rows are missing, one that starts with an unknown symbol is still a row, so that it is reported as one.
    return starts_with_symbol ||
           (among_rows_ && character_count(text) == size_.width && index_among(text, room_keys) < 0);
}

std::optional<RoomLine> RoomScanner::next() {
    while (const auto line = lines_.next()) {
        if (reporter_.failed() && reporter_.full()) break;
        const std::string_view text = trimmed(line->text);
        if (text.empty()) continue;
        if (is_row(text)) {
            ++rows_;
            return RoomLine{{*line}, RoomKey::row};
        }
        if (after_tiles_ && text[0] == '#' && text.find_first_not_of(".#+") > 1 && doubtful_comment_ == 0)
            doubtful_comment_ = line->number;
        RoomLine keyed{split_words(*line, reporter_)};
        if (keyed.words.empty()) continue;
        const Word& first = keyed.words.front();
        if (const int index = index_among(first.text, room_keys_of(format_)); index >= 0 && !first.starts_quoted()) {
            keyed.key = static_cast<RoomKey>(index);
        }
        // `=` is a symbol like any other.
        if (keyed.key != RoomKey::vary && !is_sound(keyed)) continue;
        among_rows_ = keyed.key == RoomKey::tiles || (among_rows_ && rows_ < size_.height);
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
    const bool assigns = first.equals != std::string::npos || first.source.ends_with(':') ||
                         (first.colon != std::string::npos &&
                          index_among(first.text.substr(0, first.colon), room_keys_of(format_)) >= 0) ||
                         (line.words.size() > 1 && line.words[1].source.starts_with('='));
    if (assigns) {
        reporter_.error(
            first.location, "bad-line",
            fmt::format("{} is not a key and a value; write them with only a space between, as in `weight 3`",
                        ticked(trimmed(line.line.text))));
    }
    return !assigns;
}

std::optional<std::pair<std::string, std::string>> split_size(std::string_view text) {
    const std::string folded = fold_case(text);
    const std::string_view both = folded;
    // The last but one is the Cyrillic letter that looks like an x.
    for (const std::string_view times : {"x", "×", "х", " "}) {
        const std::size_t at = both.find(times);
        if (at != std::string_view::npos)
            return std::pair<std::string, std::string>(trimmed(both.substr(0, at)),
                                                       trimmed(both.substr(at + times.size())));
    }
    return std::nullopt;
}

std::string room_name_from(std::string_view path) {
    path.remove_prefix(path.rfind('/') + 1);
    return std::string(path.substr(0, path.rfind('.')));
}

}  // namespace tile2d
