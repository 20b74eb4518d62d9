#include <fmt/core.h>

#include <tile2d/content/project_guard.hpp>
#include <tile2d/core/files.hpp>
#include <tile2d/core/text.hpp>

namespace tile2d {
namespace {

namespace fs = std::filesystem;

/// The file that a write to `path` would make or replace.
fs::path destination(const fs::path& path) try {
    std::error_code error;
    return fs::weakly_canonical(fs::absolute(behind_links(path), error), error);
} catch (const FileError&) {
    return path;
}

bool lies_in(const fs::path& file, const fs::path& folder) {
    const fs::path below = file.lexically_relative(destination(folder));
    return !below.empty() && *below.begin() != "..";
}

}  // namespace

std::optional<std::string> output_fault(const Project& project, const fs::path& path) {
    std::error_code error;
    if (project.root.empty() || path.empty() || fs::is_other(fs::status(path, error))) return std::nullopt;
    const Manifest& manifest = project.manifest.value;
    const fs::path target = destination(path);
    std::vector<std::string> read = files_read_by(project);
    read.insert(read.end(), {manifest.catalog, manifest.world});
    for (const std::string& file : read) {
        const fs::path own = project.root / to_path(file);
        if (fs::exists(target, error) ? is_same_file(target, own)
                                      : target.filename() == own.filename() && target == destination(own)) {
            return fmt::format("it is the project's own {}; choose another name", file);
        }
    }
    if (fs::exists(target, error) && fs::exists(project.root / "imports/record.json", error) &&
        lies_in(target, project.root / "imports"))
        return "the project keeps what it has imported there; choose another name";
    const std::string extension = fold_case(to_utf8(target.extension()));
    for (const auto& [folder, own] : {std::pair{&manifest.rooms, ".room"},
                                      {&manifest.blueprints, ".blueprint"},
                                      {&manifest.flows, ".flow"},
                                      {&manifest.looks, ".look"}}) {
        if (extension == own && lies_in(target, project.root / to_path(*folder)))
            return fmt::format("the project would read it as one of its {} files; choose another name", own);
    }
    return std::nullopt;
}

}  // namespace tile2d
