#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <string>
#include <tile2d/content/project.hpp>
#include <vector>

namespace tile2d::test {

inline constexpr const char* post_room =
    "name post\nsize 7 5\nweight 3\ntheme 1\nstart 1\ndepth 1 0\n"
    "tiles\n##++###\n#.....#\n+..#..+\n#.....#\n###++##\n"
    "spawn 2 1 0.90 rat:4 urn:1\nspawn 5 3 0.40 urn:2\n";

inline constexpr const char* post_catalog =
    "entity rat class=monster\nentity urn class=prop\nentity rock class=prop blocks=1\n";

/// `text` with its first `from` replaced. Throws when there is none.
inline std::string with(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

inline std::string with_line_ends(const std::string& text, const std::string& end) {
    std::string result;
    for (const char c : text) result += c == '\n' ? end : std::string(1, c);
    return result;
}

/// With a manifest and post_catalog, unless `files` has its own.
inline Project project_from_files(std::map<std::string, std::string> files) {
    files.emplace("project.json", R"({"format": 1})");
    files.emplace("catalog/entities.txt", post_catalog);
    return load_project(std::make_shared<MemorySource>(std::move(files)));
}

/// "3:8 out-of-range" for each, with commas between.
inline std::string places_and_codes(const Diagnostics& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) {
        text += (text.empty() ? "" : ", ") + std::to_string(diagnostic.location.line) + ':' +
                std::to_string(diagnostic.location.column) + ' ' + diagnostic.code;
    }
    return text;
}

}  // namespace tile2d::test
