#include "model/exchange/pack_export.hpp"

#include <algorithm>
#include <tile2d/analysis/check.hpp>
#include <tile2d/content/pack.hpp>
#include <tile2d/core/files.hpp>
#include <utility>

#include "model/exchange/floor_export.hpp"

namespace tile2d::editor {

Result<std::string> checked_pack(const Project& project) {
    Diagnostics problems = check_project(project).problems;
    if (has_errors(problems)) return {std::nullopt, std::move(problems)};
    return write_pack(project);
}

void export_pack(const std::filesystem::path& path, const Project& project) {
    refuse_project_file(project, path);
    const Result<std::string> pack = checked_pack(project);
    if (!pack.value)
        throw FileError(to_string(*std::ranges::find(pack.diagnostics, Severity::error, &Diagnostic::severity)));
    write_file(path, *pack.value);
}

}  // namespace tile2d::editor
