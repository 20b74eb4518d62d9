#include "content/text/words.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <tile2d/content/properties.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>

namespace tile2d {
namespace {

constexpr std::string_view escaped_characters = "\"\\\n\r\t";
constexpr std::string_view escape_letters = "\"\\nrt";

/// Moves the quoted part that `rest` starts with into `text`. False when it is never closed.
bool take_quoted(std::string_view& rest, std::string& text) {
    for (std::size_t i = 1; i < rest.size(); ++i) {
        if (rest[i] == '"') {
            rest.remove_prefix(i + 1);
            return true;
        }
        const std::size_t escape =
            rest[i] == '\\' && i + 1 < rest.size() ? escape_letters.find(rest[i + 1]) : std::string_view::npos;
        text += escape == std::string_view::npos ? rest[i] : escaped_characters[escape];
        if (escape != std::string_view::npos) ++i;
    }
    return false;
}

bool take_word(std::string_view& rest, Word& word) {
    const std::string_view start = rest;
    bool may_quote = true;
    while (!rest.empty() && space_length(rest) == 0) {
        const char c = rest[0];
        if (c == '"' && may_quote) {
            if (!take_quoted(rest, word.text)) return false;
        } else {
            if (c == '=') word.equals = std::min(word.equals, word.text.size());
            if (c == ':') word.colon = word.text.size();
            word.text += c;
            rest.remove_prefix(1);
        }
        may_quote = c == '=';
    }
    word.source = start.substr(0, start.size() - rest.size());
    return true;
}

}  // namespace

WordLine split_words(const Line& line, Reporter& reporter) {
    WordLine split{line};
    Location location{line.number, 1};
    for (std::string_view rest = line.text;;) {
        const char* const gap = rest.data();
        for (; space_length(rest) > 0; ++location.column) rest.remove_prefix(space_length(rest));
        if (rest.empty()) return split;
        if (rest.starts_with('#')) {
            split.comment = {gap, rest.data() + trimmed(rest).size()};
            return split;
        }
        if (split.words.size() == limits::words_per_line) {
            reporter.error(location, "too-many",
                           fmt::format("the line is longer than the limit of {} words", limits::words_per_line));
            return {line};
        }
        Word& word = split.words.emplace_back(Word{.location = location});
        if (!take_word(rest, word)) {
            reporter.error(line.at(rest), "open-quote", "this quote is never closed; end the text with `\"`");
            return {line};
        }
        location.column += character_count(word.source);
    }
}

std::string in_quotes(std::string_view text) {
    std::string word = "\"";
    for (const char c : text) {
        const std::size_t escape = escaped_characters.find(c);
        if (escape != std::string_view::npos) word += '\\';
        word += escape == std::string_view::npos ? c : escape_letters[escape];
    }
    return word += '"';
}

std::string as_word(std::string_view text, std::string_view also) {
    bool plain = !text.empty() && !text.starts_with('#') && text.find_first_of("\"\n\r") == std::string_view::npos &&
                 text.find_first_of(also) == std::string_view::npos;
    for (std::size_t i = 0; plain && i < text.size(); ++i) plain = space_length(text.substr(i)) == 0;
    return plain ? std::string(text) : in_quotes(text);
}

std::string as_game_key(std::string_view key, std::span<const std::string_view> known) {
    const bool misleads = index_among(key, known) >= 0 || key.find_first_of(".+<>|") == 0 || key.starts_with("\ufeff");
    return misleads ? in_quotes(key) : as_word(key, "=:");
}

std::optional<char32_t> single_character(std::string_view text) {
    if (character_count(text) != 1 || !is_utf8(text)) return std::nullopt;
    return static_cast<char32_t>(utf8::unchecked::peek_next(text.begin()));
}

std::vector<std::string> split_at_commas(std::string_view text) {
    std::vector<std::string> parts;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t comma = std::min(text.find(',', at), text.size());
        if (const std::string_view part = trimmed(text.substr(at, comma - at)); !part.empty()) parts.emplace_back(part);
        at = comma + 1;
    }
    return parts;
}

std::string joined_by_commas(std::span<const std::string> items) {
    std::string text;
    for (const std::string& item : items) (text += text.empty() ? "" : ",") += item;
    return text;
}

std::string to_string(CountRange range) {
    return range.least == range.most ? std::to_string(range.least) : fmt::format("{}..{}", range.least, range.most);
}

int index_among(std::string_view word, std::span<const std::string_view> known) {
    const auto found = std::ranges::find(known, fold_case(word));
    return found == known.end() ? -1 : static_cast<int>(found - known.begin());
}

void check_game_key(std::string_view key, bool quoted, Location where, std::span<const std::string_view> known,
                    Reporter& reporter) {
    if (reporter.full()) return;
    if (is_reserved_key(key)) {
        reporter.warning(
            where, "reserved-key",
            fmt::format("{} may come to mean something to tile2d; give the key a name that does not start with {}",
                        ticked(key), ticked(reserved_key_prefix)));
    }
    if (quoted) return;
    std::string nearest = nearest_word(key, known, 1);
    if (nearest.empty()) return;
    suggest(reporter.warning(where, "misspelt-key", fmt::format("unknown key {} is left to the game", ticked(key))),
            key, std::move(nearest), "");
}

void report_duplicate_key(std::string_view key, Location where, int first_line, Reporter& reporter) {
    const std::string first = first_line == where.line ? "" : fmt::format(", first on line {}", first_line);
    reporter.error(where, "duplicate-key", fmt::format("{} is given twice{}; keep one", ticked(key), first));
}

bool TypedValue::read(int& into, int min, int max) const {
    const auto value = parse_integer(text);
    if (!value || *value < min || *value > max) {
        reporter.error(location, value ? "out-of-range" : "bad-value",
                       fmt::format("{} must be a whole number from {} to {}, not {}", name, min, max, ticked(text)));
        return false;
    }
    into = static_cast<int>(*value);
    return true;
}

bool TypedValue::read(Fixed& into, int max) const {
    const auto value = parse_fixed(text);
    if (!value || *value < Fixed{} || *value > Fixed::whole(max)) {
        reporter.error(location, value ? "out-of-range" : "bad-value",
                       fmt::format("{} must be a number from 0 to {}, not {}", name, max, ticked(text)));
        return false;
    }
    into = *value;
    return true;
}

bool TypedValue::read(CountRange& into, int min, int max) const {
    const std::size_t dots = text.find("..");
    const auto least = parse_integer(trimmed(text.substr(0, dots)));
    const auto most = dots == std::string_view::npos ? least : parse_integer(trimmed(text.substr(dots + 2)));
    if (!least || !most || *least < min || *most > max || *least > *most) {
        reporter.error(location, least && most ? "out-of-range" : "bad-value",
                       fmt::format("{} must be a whole number from {} to {}, or a rising range such as `2..4`, not {}",
                                   name, min, max, ticked(text)));
        return false;
    }
    into = {static_cast<int>(*least), static_cast<int>(*most)};
    return true;
}

bool TypedValue::read_chance(Fixed& into) const {
    const bool percent_sign = text.ends_with('%');
    const auto number = parse_fixed(text.substr(0, text.size() - (percent_sign ? 1 : 0)));
    if (!number || *number < Fixed{} || *number > Fixed::whole(100) || (!percent_sign && *number <= Fixed::whole(1)))
        return read(into, 1);
    suggest(reporter.error(location, "chance-as-percent",
                           fmt::format("a chance runs from 0 to 1, and {} looks like a percentage", ticked(text))),
            text, to_string(Fixed{number->raw / 100}, 2), "");
    return false;
}

bool TypedValue::read(bool& into) const {
    constexpr std::array<std::string_view, 6> spellings{"0", "1", "false", "true", "no", "yes"};
    const int index = index_among(text, spellings);
    if (index < 0) {
        reporter.error(location, "bad-value", fmt::format("{} must be 0 or 1, not {}", name, ticked(text)));
        return false;
    }
    into = index % 2 == 1;
    return true;
}

}  // namespace tile2d
