#include "import/write/source_names.hpp"

#include <fmt/format.h>

#include <algorithm>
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
    std::string print;
    std::string name;
};

std::vector<NamedSource> files_of(const ImportSources& sources, const std::filesystem::path& folder) {
    std::vector<NamedSource> files;
    std::set<std::string> seen;
    const auto add = [&](const std::string& path, std::string_view sort, const std::string& print) {
        if (!seen.insert(path).second) return;
        std::error_code error;
        const std::filesystem::path place =
            folder.empty() ? to_path(path)
                           : std::filesystem::proximate(std::filesystem::absolute(to_path(path), error),
                                                        std::filesystem::absolute(folder, error), error);
        files.push_back({path, fmt::format("{} {}", sort, plain_name(file_stem(path), "file")),
                         error ? path : to_utf8(place), print});
    };
    for (const Source& source : sources.sources) {
        if (source.hand_painted) {
            for (const SourceLevel& level : source.levels)
                add(level.path, "Tiled map", sources.fingerprints.at(level.path));
        } else {
            add(source.path, "LDtk project", sources.fingerprints.at(source.path));
        }
        for (const auto& [path, bytes] : source.images) add(path, "image", fingerprint(bytes));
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

std::string place_in(const std::string& entry) { return entry.substr(std::min(entry.size(), fingerprint_length + 1)); }

/// A file, and one of the same name that was imported before and is gone.
struct PossibleMove {
    NamedSource* file = nullptr;
    std::string name;
    std::string from;
};

/// Whether the bytes are the same, and how many folders are.
using Likeness = std::pair<bool, int>;

std::map<Likeness, std::vector<PossibleMove>, std::greater<>> possible_moves(std::vector<NamedSource>& files,
                                                                             const Properties& gone) {
    const auto stem_of = [](const std::string& path) { return file_identity(plain_name(file_stem(path), "file")); };
    std::multimap<std::string, std::string> by_stem;
    for (const auto& [name, entry] : gone) by_stem.emplace(stem_of(place_in(entry)), name);
    std::map<Likeness, std::vector<PossibleMove>, std::greater<>> moves;
    for (NamedSource& file : files) {
        const auto [first, last] = by_stem.equal_range(stem_of(file.path));
        for (auto old = first; old != last && file.name.empty(); ++old) {
            if (!file_identity(old->second).starts_with(file_identity(file.wanted))) continue;
            const std::string& entry = gone.at(old->second);
            moves[{entry.starts_with(file.print), shared_folders(file.place, place_in(entry))}].push_back(
                {&file, old->second, place_in(entry)});
        }
    }
    return moves;
}

void name_moved_files(std::vector<NamedSource>& files, Properties gone, ImportWork& work) {
    for (auto& [likeness, moves] : possible_moves(files, gone)) {
        std::erase_if(moves,
                      [&](const PossibleMove& move) { return !move.file->name.empty() || !gone.contains(move.name); });
        std::map<std::string, int> claims;
        for (const PossibleMove& move : moves) {
            ++claims[move.name];
            ++claims[move.file->path];
        }
        for (const PossibleMove& move : moves) {
            const bool doubtful = !likeness.first && (claims[move.name] > 1 || claims[move.file->path] > 1);
            if (doubtful) {
                work.log.error(
                    move.file->path, {}, "imported-before",
                    fmt::format("it may be {}, which was imported before and is gone, but so may another file; "
                                "import after changing your maps and again after moving them, or one at a time",
                                move.from));
                return;
            }
            if (!move.file->name.empty() || gone.erase(move.name) == 0) continue;
            move.file->name = move.name;
            if (likeness == Likeness{} && to_path(move.file->place).parent_path() != to_path(move.from).parent_path())
                work.list_conflicts(move.file->path,
                                    {fmt::format("it is taken to have moved here from {}", move.from)});
        }
    }
}

}  // namespace

SourceNames::SourceNames(const ImportSources& sources, ImportWork& work) {
    const std::filesystem::path folder = work.project.root.empty() ? work.choices.project_folder : work.project.root;
    std::vector<NamedSource> files = files_of(sources, folder);
    NamePool pool;
    std::map<std::string, std::string> by_place;
    for (const auto& [name, entry] : work.record.sources) {
        pool.reserve(name);
        by_place[place_in(entry)] = name;
    }
    Properties gone = work.record.sources;
    for (NamedSource& file : files) {
        if (by_place.contains(file.place) && gone.erase(by_place[file.place]) > 0) file.name = by_place[file.place];
    }
    std::erase_if(gone, [&](const auto& old) {
        std::error_code error;
        return !folder.empty() && std::filesystem::exists(folder / to_path(place_in(old.second)), error);
    });
    name_moved_files(files, std::move(gone), work);
    for (const NamedSource& file : files)
        work.record.sources[names_[file.path] = file.name.empty() ? pool.take(file.wanted) : file.name] =
            file.print + ' ' + file.place;
}

std::string SourceNames::of(const Source& source, const SourceLevel& level) const {
    return source.hand_painted ? names_.at(level.path) : of(source) + level.origin;
}

std::string SourceNames::of(const Source& source, const SourceLook& look) const {
    return source.hand_painted ? look.origin : of(source) + look.origin;
}

}  // namespace tile2d
