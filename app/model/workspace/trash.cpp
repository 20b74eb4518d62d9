#include "model/workspace/trash.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <system_error>
#include <tile2d/core/files.hpp>
#include <tile2d/core/text.hpp>

namespace tile2d::editor {
namespace {

constexpr const char* origin_file = "origin.txt";

std::map<std::int64_t, std::filesystem::path, std::greater<>> trash_entries(const std::filesystem::path& trash) {
    std::map<std::int64_t, std::filesystem::path, std::greater<>> entries;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(trash, error), end; !error && entry != end; entry.increment(error)) {
        if (const auto number = parse_integer(to_utf8(entry->path().filename()))) entries[*number] = entry->path();
    }
    return entries;
}

}  // namespace

void keep_in_trash(const std::filesystem::path& trash, const std::string& path, std::string_view text) {
    const auto same = [&](const DeletedDocument& kept) { return kept.path == path && kept.text == text; };
    if (trash.empty() || std::ranges::any_of(list_trash(trash), same)) return;
    const auto entries = trash_entries(trash);
    std::int64_t number = entries.empty() ? 1 : entries.begin()->first + 1;
    std::error_code error;
    // Another editor may take a number first.
    while (!std::filesystem::create_directories(trash / std::to_string(number), error) && !error) ++number;
    if (error) throw FileError(fmt::format("no copy can be kept in {}: {}", to_utf8(trash), error.message()));
    const std::filesystem::path entry = trash / std::to_string(number);
    write_file(entry / to_path(path).filename(), text);
    write_file(entry / origin_file, path);
}

std::vector<DeletedDocument> list_trash(const std::filesystem::path& trash) {
    std::vector<DeletedDocument> deleted;
    for (const auto& entry : trash_entries(trash)) {
        try {
            const std::string path = read_file(entry.second / origin_file);
            deleted.push_back({path, read_file(entry.second / to_path(path).filename()), entry.second});
        } catch (const FileError&) {
            // The origin is written last, and the file is removed only after that: this one never was.
        }
    }
    return deleted;
}

}  // namespace tile2d::editor
