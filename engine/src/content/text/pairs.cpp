#include "content/text/pairs.hpp"

#include <fmt/core.h>

#include <set>
#include <tile2d/core/text.hpp>
#include <utility>

namespace tile2d {
namespace {

bool holds_equals(const Word& word) { return word.equals != std::string::npos; }

bool starts_pair(std::span<const Word> words) {
    return holds_equals(words[0]) || (words.size() > 1 && words[1].source.starts_with('='));
}

/// Takes one pair off the front of `words`.
WordPair take_pair(std::span<const Word>& words, std::span<const std::string_view> known) {
    const Word& first = words[0];
    std::size_t used = holds_equals(first) ? 1 : 2;
    const Word& assignment = words[used - 1];
    WordPair pair{.key = first.text.substr(0, first.equals),
                  .value = assignment.text.substr(assignment.equals + 1),
                  .location = first.location};
    const auto goes_on = [&] {
        const std::string_view last = words[used - 1].source;
        return (pair.value.empty() && last.ends_with('=')) || last.ends_with(',');
    };
    while (used < words.size() && goes_on() && !starts_pair(words.subspan(used))) {
        pair.value += (pair.value.empty() ? "" : " ") + words[used++].text;
    }
    const std::string_view last = words[used - 1].source;
    pair.source = {first.source.data(), last.data() + last.size()};
    pair.known = first.starts_quoted() ? -1 : index_among(pair.key, known);
    if (pair.known >= 0) pair.key = known[pair.known];
    words = words.subspan(used);
    return pair;
}

WordsAndPairs sort_words(std::span<const Word> words, std::span<const std::string_view> known, bool only_pairs,
                         Reporter& reporter) {
    WordsAndPairs sorted;
    std::set<std::pair<int, std::string>> given;
    while (!words.empty()) {
        const Word& first = words[0];
        if (first.source.starts_with('=') || (only_pairs && !starts_pair(words))) {
            reporter.error(first.location, "bad-line",
                           fmt::format("{} is not `key=value`; a value with spaces needs straight double quotes, as in "
                                       "name=\"Old coin\"",
                                       ticked(first.source)));
            break;
        }
        if (!starts_pair(words)) {
            sorted.words.push_back(first);
            words = words.subspan(1);
        } else if (WordPair pair = take_pair(words, known); given.emplace(pair.known, pair.key).second) {
            sorted.pairs.push_back(std::move(pair));
        } else {
            report_duplicate_key(pair.key, pair.location, pair.location.line, reporter);
        }
    }
    return sorted;
}

}  // namespace

WordsAndPairs split_pairs(std::span<const Word> words, std::span<const std::string_view> known, Reporter& reporter) {
    return sort_words(words, known, false, reporter);
}

std::vector<WordPair> read_pairs(std::span<const Word> words, std::span<const std::string_view> known,
                                 Reporter& reporter) {
    return sort_words(words, known, true, reporter).pairs;
}

void report_unknown_key(const WordPair& pair, std::span<const std::string_view> known, Reporter& reporter) {
    suggest(reporter.error(pair.location, "bad-line", fmt::format("unknown key {}", ticked(pair.key))), pair.key,
            nearest_word(pair.key, known), "use " + one_of(known));
}

// A value that ends in a comma would take in the next word.
std::string as_value(std::string_view text) { return as_word(text, text.ends_with(',') ? "," : ""); }

}  // namespace tile2d
