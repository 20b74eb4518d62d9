#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tile2d/core/color.hpp>
#include <tile2d/core/random.hpp>

// All text is UTF-8, and nothing here depends on the locale.
namespace tile2d {

bool is_utf8(std::string_view text);

/// In characters, not bytes.
int character_count(std::string_view text);

/// Without the spaces, tabs and no-break spaces at either end.
std::string_view trimmed(std::string_view text);

/// Lower case, letter for letter.
std::string fold_case(std::string_view text);
bool equal_folded(std::string_view a, std::string_view b);

/// The known word that `word` is most likely a misspelling of, or "" when none is close. `most_slips` counts letters
/// added, dropped, changed or swapped; letter case is no slip. Short words are allowed fewer.
std::string nearest_word(std::string_view word, std::span<const std::string_view> known, int most_slips = 2);

/// `word` between backticks for a message: cut short when long, control characters made visible.
std::string ticked(std::string_view word);

/// "`a`, `b` or `c`".
std::string one_of(std::span<const std::string_view> words);

/// Decimal digits with an optional sign, and nothing else.
std::optional<std::int64_t> parse_integer(std::string_view text);

/// `A..B` with A at most B, or a single seed.
std::optional<SeedRange> parse_seed_range(std::string_view text);

/// `r,g,b` or `#rrggbb`.
std::optional<Color> parse_color(std::string_view text);
/// `#rrggbb`.
std::string to_hex(Color color);

/// `text` as a JSON string, quotes included.
std::string json_string(std::string_view text);

}  // namespace tile2d
