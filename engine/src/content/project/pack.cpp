#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <memory>
#include <optional>
#include <tile2d/content/flow.hpp>
#include <tile2d/content/look.hpp>
#include <tile2d/content/pack.hpp>
#include <tile2d/content/world_files.hpp>
#include <tile2d/core/text.hpp>
#include <utility>

#include "content/text/load_source_file.hpp"
#include "core/stored_path.hpp"
#include "core/zip.hpp"

namespace tile2d {
namespace {

constexpr ZipLimits pack_limits{limits::pack_entries, limits::pack_bytes};
constexpr std::string_view step_up = "../";

Diagnostic pack_problem(std::string_view action, const FileError& error) {
    return {.file = "pack", .code = "bad-pack", .message = fmt::format("cannot be {}: {}", action, error.what())};
}

/// The documents as `project` holds them, which in the editor may be newer than their files.
ZipEntries document_texts(const Project& project) {
    ZipEntries texts;
    const auto add = [&](const auto& file) {
        if (!file.text.empty()) texts[file.path] = file.text;
    };
    const auto add_each = [&](const auto& files) {
        for (const auto& file : files) add(*file);
    };
    add(project.manifest);
    add(project.catalog);
    for (const RoomFile& file : project.rooms) add(file);
    if (project.world) add_each(project.world->blueprints);
    if (project.world && project.world->world) add(*project.world->world);
    if (project.flows) add_each(project.flows->flows);
    if (project.looks) add_each(project.looks->looks);
    return texts;
}

/// By their paths from the manifest. A file that the project lacks is lacking in the pack too.
ZipEntries files_to_pack(const Project& project, Diagnostics& problems) {
    ZipEntries files = document_texts(project);
    if (!project.files) return files;
    std::size_t bytes = 0;
    for (const std::string& named : files_read_by(project)) {
        const std::string path = files.contains(named) ? named : as_stored(*project.files, named);
        // write_zip() refuses that much, so the rest need not be read.
        if (files.contains(path) || !project.files->exists(path) || bytes > limits::pack_bytes) continue;
        try {
            bytes += files.emplace(path, project.files->read(path)).first->second.size();
        } catch (const FileError& error) {
            problems.push_back(unreadable_file(path, error));
        }
    }
    // A folder that the manifest names must exist, even when it is empty.
    const Manifest& manifest = project.manifest.value;
    for (const auto folder :
         {&Manifest::rooms, &Manifest::sprites, &Manifest::blueprints, &Manifest::flows, &Manifest::looks}) {
        const std::string inside = manifest.*folder + '/';
        const auto next = files.lower_bound(inside);
        const bool empty = inside != "./" && (next == files.end() || !next->first.starts_with(inside));
        if (empty && manifest.*folder != Manifest{}.*folder && project.files->exists(manifest.*folder)) files[inside];
    }
    return files;
}

bool is_absolute_on_any_system(std::string_view path) {
    return path.starts_with('/') || (path.size() > 2 && path.substr(1, 2) == ":/");
}

std::size_t steps_up(std::string_view path) {
    std::size_t steps = 0;
    while (path.substr(steps * step_up.size()).starts_with(step_up)) ++steps;
    return steps;
}

std::string repeated_text(std::string_view text, std::size_t times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

/// The folder, with its `/`, of the one `project.json` that lies highest. Hidden folders and those of the Finder do
/// not count.
std::string manifest_folder(const ZipEntries& entries) {
    std::multimap<std::ptrdiff_t, std::string> by_depth;
    for (const auto& entry : entries) {
        const std::string path = '/' + entry.first;
        if (path.ends_with(std::string("/") + manifest_file_name) && path.find("/.") == std::string::npos &&
            !path.starts_with("/__MACOSX/")) {
            by_depth.emplace(std::ranges::count(path, '/'), entry.first);
        }
    }
    if (by_depth.empty()) throw FileError("it holds no project.json; `tile2d_editor pack` makes a pack");
    const auto first = by_depth.begin();
    if (by_depth.count(first->first) > 1) {
        throw FileError(fmt::format("it holds both {} and {}, and a pack is one project", ticked(first->second),
                                    ticked(std::next(first)->second)));
    }
    return first->second.substr(0, first->second.rfind('/') + 1);
}

/// A zip has nothing above its top, so the project goes down one folder for each `../` that it needs. Their name is
/// fixed, so that the pack does not depend on where the project lies.
ZipEntries placed_in_zip(ZipEntries files) {
    std::size_t depth = 0;
    for (const auto& file : files) depth = std::max(depth, steps_up(file.first));
    std::string folder = "project/";
    const auto clashes = [&](const auto& file) {
        const std::size_t steps = steps_up(file.first);
        return steps > 0 && fold_case(file.first.substr(steps * step_up.size()) + '/').starts_with(folder);
    };
    while (std::ranges::any_of(files, clashes)) folder.insert(0, "_");

    ZipEntries entries;
    for (auto& [path, bytes] : files) {
        const std::size_t steps = steps_up(path);
        std::string name = repeated_text(folder, depth - steps) + path.substr(steps * step_up.size());
        if (!name.empty()) entries[std::move(name)] = std::move(bytes);
    }
    if (manifest_folder(entries) != repeated_text(folder, depth))
        throw FileError("it would hold another project.json above the project's own");
    return entries;
}

/// `path` as seen from `folder`, which is empty or ends in `/`.
std::string path_from_folder(std::string_view folder, std::string_view path) {
    const auto alike = static_cast<std::size_t>(std::ranges::mismatch(folder, path).in1 - folder.begin());
    const std::size_t shared = folder.substr(0, alike).rfind('/') + 1;
    const auto steps = static_cast<std::size_t>(std::ranges::count(folder.substr(shared), '/'));
    return repeated_text(step_up, steps).append(path.substr(shared));
}

std::map<std::string, std::string> files_in_pack(std::string_view bytes) {
    // Each folder above the manifest lengthens the path of every file beside it.
    constexpr int most_depth = 64;
    ZipEntries entries = read_zip(bytes, pack_limits);
    const std::string folder = manifest_folder(entries);
    if (std::ranges::count(folder, '/') > most_depth)
        throw FileError(fmt::format("its project.json lies more than {} folders deep", most_depth));
    std::map<std::string, std::string> files;
    for (auto& [path, content] : entries) {
        if (path != folder) files[path_from_folder(folder, path)] = std::move(content);
    }
    return files;
}

}  // namespace

Result<std::string> write_pack(const Project& project) try {
    Diagnostics problems;
    ZipEntries files = files_to_pack(project, problems);
    for (const auto& file : files) {
        if (!is_absolute_on_any_system(file.first)) continue;
        throw FileError(
            fmt::format("{} is named by a full path, which holds on this computer alone; name it by a "
                        "relative one, such as `../common/rooms`",
                        file.first));
    }
    if (!problems.empty()) return {std::nullopt, std::move(problems)};
    return {write_zip(placed_in_zip(std::move(files)), pack_limits), {}};
} catch (const FileError& error) {
    return {std::nullopt, {pack_problem("made", error)}};
}

Project load_pack(std::string_view bytes) try {
    return load_project(std::make_shared<MemorySource>(files_in_pack(bytes)));
} catch (const FileError& error) {
    Project project = load_project(std::make_shared<MemorySource>(std::map<std::string, std::string>{}));
    project.manifest.diagnostics = {pack_problem("read", error)};
    return project;
}

}  // namespace tile2d
