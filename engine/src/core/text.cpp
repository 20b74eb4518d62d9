#include <fmt/core.h>
#include <utf8.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <iterator>
#include <limits>
#include <nlohmann/json.hpp>
#include <tile2d/core/text.hpp>
#include <vector>

#include "core/text_lines.hpp"

namespace tile2d {
namespace {

/// By way of the capital, which joins small letters that share one, such as σ and ς.
char32_t folded_letter(char32_t c) {
    return static_cast<char32_t>(utf8proc_tolower(utf8proc_toupper(static_cast<utf8proc_int32_t>(c))));
}

std::string with_valid_utf8(std::string_view text) {
    // The space keeps the library from throwing over a character that the end of the text cuts short.
    std::string valid = utf8::replace_invalid(std::string(text) + ' ');
    valid.pop_back();
    return valid;
}

std::u32string folded_letters(std::string_view text) {
    std::u32string letters = is_utf8(text) ? utf8::utf8to32(text) : utf8::utf8to32(with_valid_utf8(text));
    std::ranges::transform(letters, letters.begin(), folded_letter);
    return letters;
}

bool within_slips(std::u32string_view a, std::u32string_view b, int slips) {
    while (!a.empty() && !b.empty() && a[0] == b[0]) {
        a.remove_prefix(1);
        b.remove_prefix(1);
    }
    if (a.empty() || b.empty()) return static_cast<int>(a.size() + b.size()) <= slips;
    if (slips == 0) return false;
    const bool swapped = a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0];
    return within_slips(a.substr(1), b.substr(1), slips - 1) || within_slips(a.substr(1), b, slips - 1) ||
           within_slips(a, b.substr(1), slips - 1) || (swapped && within_slips(a.substr(2), b.substr(2), slips - 1));
}

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
}

char folded_ascii(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + ('a' - 'A')) : c; }

}  // namespace

bool is_utf8(std::string_view text) { return is_ascii(text) || utf8::is_valid(text); }

int character_count(std::string_view text) {
    return static_cast<int>(std::ranges::count_if(text, [](char c) { return (c & 0xc0) != 0x80; }));
}

std::string_view trimmed(std::string_view text) {
    while (const std::size_t length = space_length(text)) text.remove_prefix(length);
    for (std::size_t length = 1; length <= 3 && length <= text.size();) {
        if (space_length(text.substr(text.size() - length)) == length) {
            text.remove_suffix(length);
            length = 1;
        } else {
            ++length;
        }
    }
    return text;
}

std::string fold_case(std::string_view text) {
    if (!is_ascii(text)) return utf8::utf32to8(folded_letters(text));
    std::string folded(text);
    std::ranges::transform(folded, folded.begin(), folded_ascii);
    return folded;
}

bool equal_folded(std::string_view a, std::string_view b) { return fold_case(a) == fold_case(b); }

std::string nearest_word(std::string_view word, std::span<const std::string_view> known, int most_slips) {
    constexpr std::size_t longest_word = 256;
    if (word.size() > longest_word) return {};
    const std::u32string letters = folded_letters(word);
    int slips = std::min(most_slips, static_cast<int>(letters.size()) / 3);
    std::optional<std::string_view> nearest;
    for (const std::string_view candidate : known) {
        if (candidate.size() > longest_word) continue;
        if (std::abs(character_count(candidate) - static_cast<int>(letters.size())) > slips) continue;
        const std::u32string other = folded_letters(candidate);
        if (!within_slips(letters, other, slips)) continue;
        // Among equals the first in the alphabet wins, so that the order of a file changes no message.
        if (!nearest || candidate < *nearest) nearest = candidate;
        while (slips > 0 && within_slips(letters, other, slips - 1)) {
            --slips;
            nearest = candidate;
        }
    }
    return std::string(nearest.value_or(""));
}

std::string ticked(std::string_view word) {
    constexpr std::size_t most_bytes = 80;
    std::size_t shown = std::min(word.size(), most_bytes);
    while (shown > 0 && shown < word.size() && (word[shown] & 0xc0) == 0x80) --shown;
    std::string text = "`";
    for (const char32_t c : utf8::utf8to32(with_valid_utf8(word.substr(0, shown)))) {
        const bool unseen = c < 0x20 || (c >= 0x7f && c <= 0xa0) || (c >= 0x200b && c <= 0x200f) || c == 0xfeff;
        if (unseen) {
            text += fmt::format("<U+{:04X}>", static_cast<std::uint32_t>(c));
        } else {
            utf8::append(c, text);
        }
    }
    return text + (shown < word.size() ? "...`" : "`");
}

std::string one_of(std::span<const std::string_view> words) {
    std::string text;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (i > 0) text += i + 1 == words.size() ? " or " : ", ";
        text += ticked(words[i]);
    }
    return text;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    std::int64_t value = 0;
    const auto result = std::from_chars(text.data(), text.data() + text.size(), value);
    if (result.ec != std::errc{} || result.ptr != text.data() + text.size()) return std::nullopt;
    return value;
}

std::optional<SeedRange> parse_seed_range(std::string_view text) {
    const auto dots = text.find("..");
    const auto first = parse_integer(trimmed(text.substr(0, dots)));
    const auto last = dots == std::string_view::npos ? first : parse_integer(trimmed(text.substr(dots + 2)));
    if (!first || !last || *first < 0 || *first > *last || *last > std::numeric_limits<Seed>::max())
        return std::nullopt;
    return SeedRange{static_cast<Seed>(*first), static_cast<Seed>(*last)};
}

std::optional<Color> parse_color(std::string_view text) {
    std::array<std::uint8_t, 3> channels{};
    const bool hex = text.starts_with('#');
    if (hex ? text.size() != 7 : std::ranges::count(text, ',') != 2) return std::nullopt;
    for (std::size_t i = 0; i < channels.size(); ++i) {
        const std::string_view part = hex ? text.substr(1 + 2 * i, 2) : trimmed(text.substr(0, text.find(',')));
        const auto result = std::from_chars(part.data(), part.data() + part.size(), channels[i], hex ? 16 : 10);
        if (result.ec != std::errc{} || result.ptr != part.data() + part.size()) return std::nullopt;
        if (!hex) text.remove_prefix(text.find(',') + 1);
    }
    return Color{channels[0], channels[1], channels[2]};
}

std::string to_hex(Color color) { return fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b); }

std::string json_string(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace tile2d
