#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tile2d/core/text.hpp>

#include "import/ldtk/ldtk_reader.hpp"
#include "import/tiled/tiled_reader.hpp"

namespace tile2d {
namespace {

constexpr std::string_view tiled_project_extension = ".tiled-project";

std::string folded_extension(const std::filesystem::path& path) { return fold_case(to_utf8(path.extension())); }

std::set<std::filesystem::path> tiled_projects_in(const std::filesystem::path& folder) {
    std::set<std::filesystem::path> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (folded_extension(entry->path()) == tiled_project_extension) files.insert(entry->path());
    }
    return files;
}

std::filesystem::path tiled_project_above(const std::filesystem::path& map) {
    std::error_code error;
    for (auto at = std::filesystem::absolute(map, error).lexically_normal(); at.has_relative_path();) {
        at = at.parent_path();
        if (const auto found = tiled_projects_in(at); !found.empty()) return *found.begin();
    }
    return {};
}

/// `path`, or if it is a folder the maps in it and below it, but for hidden folders and LDtk's backups.
std::vector<std::filesystem::path> maps_at(const std::filesystem::path& path) {
    std::error_code error;
    if (!std::filesystem::is_directory(path, error)) return {path};
    std::vector<std::filesystem::path> maps;
    for (std::filesystem::recursive_directory_iterator
             entry(path, std::filesystem::directory_options::skip_permission_denied, error),
         end;
         !error && entry != end; entry.increment(error)) {
        const std::string name = to_utf8(entry->path().filename());
        const std::string extension = folded_extension(entry->path());
        if (name.starts_with('.') || name == "backups") {
            entry.disable_recursion_pending();
        } else if (extension == ".tmx" || extension == ".tmj" || extension == ".ldtk") {
            maps.push_back(entry->path());
        }
    }
    std::ranges::sort(maps);
    return maps;
}

}  // namespace

bool is_importable(const std::filesystem::path& path) {
    const std::string extension = folded_extension(path);
    return extension == ".tmx" || extension == ".tmj" || extension == ".json" || extension == ".ldtk" ||
           extension == tiled_project_extension;
}

Result<SharedImportSources> read_import_sources(const FileSource& files, std::span<const std::string> paths) {
    SourceReading reading{&files};
    ImportSources read;
    TiledReader tiled(reading, TiledReader::Wanted::everything);
    const auto holds_classes = [](const std::string& path) {
        return folded_extension(to_path(path)) == tiled_project_extension;
    };
    std::vector<std::string> ordered(paths.begin(), paths.end());
    std::stable_partition(ordered.begin(), ordered.end(), holds_classes);
    for (const std::string& path : ordered) {
        try {
            std::string text = files.read(path);
            read.fingerprints[path] = fingerprint(text);
            SourceDocument document(path, std::move(text), reading.log);
            if (holds_classes(path)) {
                tiled.read_classes(document);
            } else if (is_ldtk(document)) {
                read.sources.push_back(read_ldtk(document, reading));
            } else {
                tiled.read_map(document);
            }
            document.finish();
        } catch (const FileError& error) {
            reading.log.error(path, {}, "unreadable", fmt::format("cannot read it: {}", error.what()));
        }
        if (reading.log.failed()) return {std::nullopt, reading.log.take()};
    }
    read.sources.push_back(tiled.finish());
    std::erase_if(read.sources, [](const Source& source) { return source.levels.empty(); });
    for (Source& source : read.sources) {
        source.pockets_mark = static_cast<int>(source.marks.size());
        source.marks.push_back({MarkSort::collision, std::string(pockets_mark_name), "wall"});
    }
    if (read.sources.empty())
        reading.log.error(paths.empty() ? "" : paths.front(), {}, "bad-value",
                          "there is no map and no level to import");
    if (reading.log.failed()) return {std::nullopt, reading.log.take()};
    return {std::make_shared<const ImportSources>(std::move(read)), reading.log.take()};
}

Result<SharedImportSources> load_import_sources(std::span<const std::filesystem::path> paths) {
    std::vector<std::string> names;
    const auto add = [&](const std::filesystem::path& path) {
        const std::string name = to_utf8(path.lexically_normal());
        if (!name.empty() && std::ranges::count(names, name) == 0) names.push_back(name);
    };
    for (const std::filesystem::path& path : paths) {
        for (const auto& file : maps_at(path)) {
            add(file);
            if (folded_extension(file) != ".ldtk") add(tiled_project_above(file));
        }
    }
    if (names.empty() && !paths.empty()) {
        return {std::nullopt,
                {{Severity::error, to_utf8(paths.front()), {}, "bad-value", "it holds no .tmx, .tmj or .ldtk file"}}};
    }
    return read_import_sources(FolderSource(""), names);
}

PartialSources load_partial_sources(std::span<const std::filesystem::path> paths) {
    Result<SharedImportSources> whole = load_import_sources(paths);
    if (whole.value) return {std::move(whole)};
    std::set<std::filesystem::path> tried;
    std::vector<std::filesystem::path> kept;
    std::vector<RefusedSource> refused;
    Diagnostics reasons;
    for (const std::filesystem::path& path : paths) {
        for (const std::filesystem::path& file : maps_at(path)) {
            if (!tried.insert(file.lexically_normal()).second) continue;
            const Diagnostics found = folded_extension(file) == tiled_project_extension
                                          ? Diagnostics()
                                          : load_import_sources({&file, 1}).diagnostics;
            const auto error = std::ranges::find(found, Severity::error, &Diagnostic::severity);
            if (error == found.end()) {
                kept.push_back(file);
            } else {
                refused.push_back({file, *error});
                append(reasons, found);
            }
        }
    }
    if (refused.empty()) return {std::move(whole)};
    if (kept.empty()) return {{std::nullopt, std::move(reasons)}};
    return {load_import_sources(kept), std::move(refused)};
}

}  // namespace tile2d
