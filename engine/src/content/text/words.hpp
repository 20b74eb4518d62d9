#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tile2d/content/count_range.hpp>
#include <tile2d/core/fixed.hpp>
#include <vector>

#include "core/text_lines.hpp"

// The words that rooms and the catalog are written in.
namespace tile2d {

struct Word {
    /// Without quotes and escapes.
    std::string text;
    /// As typed: a view into the line.
    std::string_view source;
    Location location;
    /// In `text`, the first `=` and the last `:` that stand outside quotes.
    std::size_t equals = std::string::npos;
    std::size_t colon = std::string::npos;

    bool starts_quoted() const { return source.starts_with('"'); }
};

struct WordLine {
    Line line;
    std::vector<Word> words;
    /// From the end of the last word to the end of the comment; empty without a comment.
    std::string_view comment;
};

/// A quote opens at the start of a word or after `=`. A line that cannot be split is reported and has no words.
WordLine split_words(const Line& line, Reporter& reporter);

std::string in_quotes(std::string_view text);

/// `text` as one word: in quotes when it is empty or holds a space, a quote, or any of `also`.
std::string as_word(std::string_view text, std::string_view also = {});

/// `key` as one word that cannot be mistaken for one of the `known` keys, a tile row or a conflict marker.
std::string as_game_key(std::string_view key, std::span<const std::string_view> known);

/// The one character of `text`; nothing when it has more or fewer.
std::optional<char32_t> single_character(std::string_view text);

/// The parts of `text` between commas, trimmed, without empty ones.
std::vector<std::string> split_at_commas(std::string_view text);
std::string joined_by_commas(std::span<const std::string> items);

/// `3` or `2..4`.
std::string to_string(CountRange range);

/// The index of `word` among `known` in any letter case, or -1.
int index_among(std::string_view word, std::span<const std::string_view> known);

/// Warns of a game's key that is reserved, or is not `quoted` and is one slip from a known one.
void check_game_key(std::string_view key, bool quoted, Location where, std::span<const std::string_view> known,
                    Reporter& reporter);

void report_duplicate_key(std::string_view key, Location where, int first_line, Reporter& reporter);

/// A value in a file. Each read() stores it, or reports why it cannot and leaves `into` alone.
struct TypedValue {
    /// For messages, such as "weight".
    std::string_view name;
    std::string_view text;
    Location location;
    Reporter& reporter;

    bool read(int& into, int min, int max) const;
    /// From 0.
    bool read(Fixed& into, int max) const;
    bool read(bool& into) const;
    /// `A..B` or one number.
    bool read(CountRange& into, int min, int max) const;
    /// From 0 to 1. What looks like a percentage is told so.
    bool read_chance(Fixed& into) const;
};

}  // namespace tile2d
