#include <span>
#include <tile2d/analysis/check.hpp>
#include <tile2d/content/pack.hpp>
#include <tile2d/core/files.hpp>

#include "content/manifest/manifest_syntax.hpp"
#include "handles.hpp"

tile2d::c::Problems::Problems(const Project& project) : diagnostics(check_content(project)) {
    append(diagnostics, check_art(project, Looks(project)));
    if (project.manifest.parsed) append(diagnostics, check_floors(project).problems);
    texts.reserve(diagnostics.size());
    for (const Diagnostic& diagnostic : diagnostics) {
        views.push_back({texts.emplace_back(to_string(diagnostic)).c_str(), diagnostic.file.c_str(),
                         diagnostic.code.c_str(), diagnostic.location.line, diagnostic.location.column,
                         diagnostic.severity == Severity::error ? 1 : 0});
    }
}

tile2d_project::tile2d_project(tile2d::Project loaded)
    : project(std::move(loaded)), looks(std::make_shared<tile2d::c::SharedLooks>(project)) {
    for (const tile2d::Theme& theme : project.manifest.value.themes) {
        themes.push_back({theme.name.c_str(), tile2d::c::packed(theme.tint)});
    }
    if (project.world && project.world->world) world = std::make_shared<tile2d::c::SharedWorld>(project);
}

const tile2d::c::Problems& tile2d_project::problems() const {
    const std::scoped_lock lock(problems_mutex_);
    return problems_ ? *problems_ : problems_.emplace(project);
}

tile2d::Result<tile2d::FloorContent> tile2d_project::content_at(int depth) const {
    // An endless descent must not keep every depth that it has passed.
    constexpr std::size_t most_depths = 32;
    const std::scoped_lock lock(mutex_);
    if (const auto known = contents_.find(depth); known != contents_.end()) return known->second;
    if (contents_.size() == most_depths) contents_.erase(contents_.begin());
    if (!compiler_) compiler_.emplace(project);
    return contents_.emplace(depth, compiler_->compile(depth)).first->second;
}

const char* tile2d_version() { return TILE2D_VERSION; }

uint32_t tile2d_next_seed(uint32_t seed) { return tile2d::next_seed(seed); }

tile2d_project* tile2d_project_open(const char* path) try {
    return path == nullptr ? nullptr : new tile2d_project(tile2d::load_project(tile2d::to_path(path)));
} catch (...) {
    return nullptr;
}

tile2d_project* tile2d_project_open_memory(const tile2d_file* files, size_t count) try {
    if (files == nullptr && count > 0) return nullptr;
    std::map<std::string, std::string> copies;
    for (const tile2d_file& file : std::span(files, count)) {
        if (file.path == nullptr || (file.bytes == nullptr && file.size > 0)) return nullptr;
        const auto* const bytes = static_cast<const char*>(file.bytes);
        copies[tile2d::c::normal_path(file.path)].assign(bytes, bytes + file.size);
    }
    return new tile2d_project(tile2d::load_project(std::make_shared<tile2d::MemorySource>(std::move(copies))));
} catch (...) {
    return nullptr;
}

tile2d_project* tile2d_project_open_pack(const void* bytes, size_t size) try {
    if (bytes == nullptr && size > 0) return nullptr;
    return new tile2d_project(tile2d::load_pack({static_cast<const char*>(bytes), size}));
} catch (...) {
    return nullptr;
}

void tile2d_project_close(tile2d_project* project) { delete project; }

const char* tile2d_project_name(const tile2d_project* project) {
    return project == nullptr ? "" : project->project.manifest.value.name.c_str();
}

const char* tile2d_project_view(const tile2d_project* project) {
    return project == nullptr ? "" : tile2d::view_names[static_cast<int>(project->project.manifest.value.view)].data();
}

int32_t tile2d_project_error_count(const tile2d_project* project) try {
    return project == nullptr ? 1 : count(project->problems().diagnostics, tile2d::Severity::error);
} catch (...) {
    return 1;
}

int32_t tile2d_project_problem_count(const tile2d_project* project) try {
    return project == nullptr ? 0 : static_cast<int32_t>(project->problems().views.size());
} catch (...) {
    return 0;
}

const tile2d_problem* tile2d_project_problem(const tile2d_project* project, int32_t index) try {
    return project == nullptr ? nullptr : tile2d::c::item_or_null(project->problems().views, index);
} catch (...) {
    return nullptr;
}

int32_t tile2d_project_theme_count(const tile2d_project* project) {
    return project == nullptr ? 0 : static_cast<int32_t>(project->themes.size());
}

const tile2d_theme* tile2d_project_theme(const tile2d_project* project, int32_t index) {
    return project == nullptr ? nullptr : tile2d::c::item_or_null(project->themes, index);
}
