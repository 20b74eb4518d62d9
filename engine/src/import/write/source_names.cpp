#include "import/write/source_names.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <set>
#include <tile2d/core/file_names.hpp>
#include <utility>
#include <vector>

#include "import/names.hpp"
#include "import/source_document.hpp"

namespace tile2d {
namespace {

struct NamedSource {
    std::string path;
    /// Such as `Tiled map hall`.
    std::string wanted;
    /// From the project's folder, so that it holds wherever the two are checked out together.
    std::string place;
    std::string name;
};

std::vector<NamedSource> files_of(const ImportSources& sources, const std::filesystem::path& folder) {
    std::vector<NamedSource> files;
    std::set<std::string> seen;
    const auto add = [&](const std::string& path, std::string_view sort) {
        if (!seen.insert(path).second) return;
        std::error_code error;
        const std::filesystem::path place =
            folder.empty() ? to_path(path)
                           : std::filesystem::proximate(std::filesystem::absolute(to_path(path), error),
                                                        std::filesystem::absolute(folder, error), error);
        files.push_back(
            {path, fmt::format("{} {}", sort, plain_name(file_stem(path), "file")), error ? path : to_utf8(place)});
    };
    for (const Source& source : sources.sources) {
        if (source.hand_painted) {
            for (const SourceLevel& level : source.levels) add(level.path, "Tiled map");
        } else {
            add(source.path, "LDtk project");
        }
        for (const auto& [path, bytes] : source.images) add(path, "image");
    }
    return files;
}

/// How many of the folders above two files have the same names, from the nearest up.
int shared_folders(const std::string& one, const std::string& other) {
    int shared = 0;
    for (auto a = to_path(one).parent_path(), b = to_path(other).parent_path();
         a.has_filename() && a.filename() == b.filename(); a = a.parent_path(), b = b.parent_path())
        ++shared;
    return shared;
}

void name_moved_files(std::vector<NamedSource>& files, std::set<std::string> taken, const std::filesystem::path& folder,
                      ImportWork& work) {
    std::multimap<std::string, std::string> gone;
    for (const auto& [name, place] : work.record.sources) {
        std::error_code error;
        if (!taken.contains(name) && (folder.empty() || !std::filesystem::exists(folder / to_path(place), error)))
            gone.emplace(file_identity(plain_name(file_stem(place), "file")), name);
    }
    std::multimap<int, std::pair<NamedSource*, std::string>, std::greater<>> likeliest;
    for (NamedSource& file : files) {
        const auto [first, last] = gone.equal_range(file_identity(plain_name(file_stem(file.path), "file")));
        for (auto old = first; old != last && file.name.empty(); ++old) {
            if (file_identity(old->second).starts_with(file_identity(file.wanted)))
                likeliest.emplace(shared_folders(file.place, work.record.sources.at(old->second)),
                                  std::pair{&file, old->second});
        }
    }
    for (const auto& [shared, match] : likeliest) {
        const auto& [file, name] = match;
        if (!file->name.empty() || !taken.insert(name).second) continue;
        file->name = name;
        if (shared > 0 || to_path(file->place).parent_path() == to_path(work.record.sources.at(name)).parent_path())
            continue;
        work.log.add(
            {Severity::warning,
             file->path,
             {},
             "import-conflict",
             fmt::format("it is taken for {}, which was imported before and is gone", work.record.sources.at(name))});
    }
}

}  // namespace

SourceNames::SourceNames(const ImportSources& sources, ImportWork& work) {
    const std::filesystem::path folder = work.project.root.empty() ? work.choices.project_folder : work.project.root;
    std::vector<NamedSource> files = files_of(sources, folder);
    NamePool pool;
    std::map<std::string, std::string> by_place;
    for (const auto& [name, place] : work.record.sources) {
        pool.reserve(name);
        by_place[place] = name;
    }
    std::set<std::string> taken;
    for (NamedSource& file : files) {
        if (by_place.contains(file.place) && taken.insert(by_place[file.place]).second)
            file.name = by_place[file.place];
    }
    name_moved_files(files, std::move(taken), folder, work);
    for (const NamedSource& file : files)
        work.record.sources[names_[file.path] = file.name.empty() ? pool.take(file.wanted) : file.name] = file.place;
}

std::string SourceNames::of(const Source& source, const SourceLevel& level) const {
    return source.hand_painted ? names_.at(level.path) : of(source) + level.origin;
}

std::string SourceNames::of(const Source& source, const SourceLook& look) const {
    return source.hand_painted ? look.origin : of(source) + look.origin;
}

}  // namespace tile2d
