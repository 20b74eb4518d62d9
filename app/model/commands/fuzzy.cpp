#include "model/commands/fuzzy.hpp"

#include <utf8.h>

#include <algorithm>
#include <string>
#include <tile2d/core/text.hpp>
#include <vector>

namespace tile2d::editor {
namespace {

constexpr int no_match = -1'000'000;
constexpr int word_start_bonus = 8;
constexpr int run_bonus = 10;
/// Letters that merely lie scattered over a long title are no match.
constexpr int least_score_a_letter = 5;

std::u32string folded_characters(std::string_view text) {
    return utf8::utf8to32(fold_case(utf8::replace_invalid(text)));
}

bool starts_word(std::u32string_view text, std::size_t at) {
    return at == 0 || std::u32string_view(U" _-/.(").find(text[at - 1]) != std::u32string_view::npos;
}

int word_score(std::u32string_view word, std::u32string_view text) {
    // ending[i] is the best score of the letters so far with the last of them at text[i].
    std::vector<int> ending(text.size(), no_match);
    for (std::size_t letter = 0; letter < word.size(); ++letter) {
        int earlier = letter == 0 ? 0 : no_match;
        int adjacent = no_match;
        for (std::size_t i = 0; i < text.size(); ++i) {
            const int before = ending[i];
            const int bonus = (starts_word(text, i) ? word_start_bonus : 0) + (i == 0 ? 2 : 0);
            ending[i] = text[i] == word[letter] ? std::max(earlier, adjacent + run_bonus) + bonus : no_match;
            adjacent = before;
            earlier = std::max(earlier, before);
        }
    }
    return text.empty() ? no_match : *std::max_element(ending.begin(), ending.end());
}

}  // namespace

std::optional<int> fuzzy_score(std::string_view query, std::string_view text) {
    const std::u32string words = folded_characters(query);
    const std::u32string target = folded_characters(text);
    int total = 0;
    for (std::size_t start = 0; start < words.size();) {
        const std::size_t end = std::min(words.find(U' ', start), words.size());
        if (end > start) {
            const int score = word_score(std::u32string_view(words).substr(start, end - start), target);
            if (score < least_score_a_letter * static_cast<int>(end - start - 1)) return std::nullopt;
            total += score;
        }
        start = end + 1;
    }
    // Of two equal matches the shorter text is the likelier.
    return total * 64 - (total > 0 ? std::min(static_cast<int>(target.size()), 63) : 0);
}

}  // namespace tile2d::editor
