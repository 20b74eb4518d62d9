#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "content/text/words.hpp"

namespace tile2d {

/// `key=value` on a line.
struct WordPair {
    /// A known key is spelt as in the list of known keys.
    std::string key;
    std::string value;
    /// As typed, from the key to the end of the value: a view into the line.
    std::string_view source;
    Location location;
    /// Its index among the known keys, or -1. A quoted key is never a known one.
    int known = -1;

    bool quoted() const { return source.starts_with('"'); }
    TypedValue typed(Reporter& reporter) const { return {key, value, location, reporter}; }
};

/// What follows the leading words of a line.
struct WordsAndPairs {
    std::vector<Word> words;
    std::vector<WordPair> pairs;
};

/// Sorts `words` into pairs and others. A pair may have spaces round its `=` and after the commas of its value. A key
/// given twice is reported and counts once.
WordsAndPairs split_pairs(std::span<const Word> words, std::span<const std::string_view> known, Reporter& reporter);

/// The same where all must be pairs: the first word that is not is reported, and ends the list.
std::vector<WordPair> read_pairs(std::span<const Word> words, std::span<const std::string_view> known,
                                 Reporter& reporter);

/// For a line that leaves no key to the game.
void report_unknown_key(const WordPair& pair, std::span<const std::string_view> known, Reporter& reporter);

/// `text` as the value of a pair.
std::string as_value(std::string_view text);

}  // namespace tile2d
