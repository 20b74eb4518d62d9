#include "model/workspace/names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tile2d/core/file_names.hpp>
#include <tile2d/core/text.hpp>

namespace tile2d::editor {
namespace {

// Four bytes for each still fit in a file name of 255, with a number and an extension.
constexpr int longest_name = 56;

bool is_control(char letter) { return static_cast<unsigned char>(letter) < ' ' || letter == '\x7f'; }

}  // namespace

std::string free_name(const std::string& name, const std::function<bool(const std::string&)>& taken) {
    if (!taken(name)) return name;
    const std::size_t last = name.find_last_not_of("0123456789");
    const bool numbered = last != std::string::npos && last + 1 < name.size() && name[last] == '_';
    const std::string stem = numbered ? name.substr(0, last) : name;
    for (int number = 2;; ++number) {
        if (std::string candidate = fmt::format("{}_{}", stem, number); !taken(candidate)) return candidate;
    }
}

std::string file_stem_for(std::string_view name) {
    constexpr std::string_view refused = "<>:\"/\\|?* ";
    std::string stem(name.empty() ? "_" : name);
    std::ranges::replace_if(
        stem, [&](char letter) { return is_control(letter) || refused.find(letter) != std::string_view::npos; }, '_');
    if (stem.front() == '.') stem.front() = '_';
    if (windows_name_fault(stem + ".room")) stem.insert(std::min(stem.find('.'), stem.size()), "_");
    return composed(stem);
}

std::string objection_to_name(std::string_view name) {
    if (trimmed(name).empty()) return "It cannot be empty.";
    if (trimmed(name) != name) return "It cannot begin or end with a space.";
    if (!is_utf8(name) || std::ranges::any_of(name, is_control)) return "It cannot hold control characters.";
    if (character_count(name) > longest_name) return fmt::format("It can have at most {} characters.", longest_name);
    return {};
}

std::string objection_to_word(std::string_view word) {
    if (std::string objection = objection_to_name(word); !objection.empty()) return objection;
    if (word.find_first_of(" \"'#=:,|@()\\") != std::string_view::npos) {
        return "It has to be one word, without any of \" ' # = : , | @ ( ) \\.";
    }
    return {};
}

}  // namespace tile2d::editor
