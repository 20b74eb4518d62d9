#include "model/exchange/project_import.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tile2d/content/room_checks.hpp>
#include <tile2d/floor/floor_content.hpp>
#include <tile2d/look/dress.hpp>
#include <tile2d/render/pictures.hpp>

#include "model/wording.hpp"
#include "model/workspace/file_batch.hpp"
#include "model/workspace/parts.hpp"
#include "model/workspace/saving.hpp"
#include "model/workspace/typed_documents.hpp"

namespace tile2d::editor {
namespace {

const RoomFile& imported_room(const ImportPlan& plan, std::size_t room) {
    return *std::ranges::find(plan.project.rooms, plan.rooms[room].path, &RoomFile::path);
}

std::vector<std::string> other_files_changed(const ImportPlan& plan, const Project& project) {
    std::vector<std::string> paths = files_read_by(project);
    std::erase_if(paths, [&](const std::string& path) {
        return !plan.files.contains(path) || std::ranges::count(plan.rooms, path, &ImportedRoom::path) > 0;
    });
    return paths;
}

ImportPreview preview_import(const PartialSources& read, const Project* project, const ImportChoices& choices) {
    const Result<SharedImportSources>& sources = read.sources;
    Result<ImportPlan> plan = sources.value ? plan_import(**sources.value, project, choices) : Result<ImportPlan>{};
    ImportPreview preview{.plan = std::move(plan.value), .refused = read.refused};
    for (const Diagnostics& told : {sources.diagnostics, plan.diagnostics}) {
        for (const Diagnostic& note : told)
            (note.severity == Severity::error ? preview.errors
             : note.code == "not-imported"    ? preview.losses
                                              : preview.remarks)
                .push_back(note);
    }
    if (!preview.plan) return preview;
    if (project != nullptr) preview.other_changes = other_files_changed(*preview.plan, *project);
    RoomChecker checker(preview.plan->project);
    for (std::size_t i = 0; i < preview.plan->rooms.size(); ++i)
        append(preview.faults, checker.check(imported_room(*preview.plan, i)));
    append(preview.faults, compile_floor_content(preview.plan->project, 1).diagnostics);
    return preview;
}

}  // namespace

std::string_view change_to(const ImportedRoom& room, const ImportPlan& plan) {
    return !room.updated ? "new" : plan.files.contains(room.path) ? "updated" : "unchanged";
}

std::string import_summary(const ImportPlan& plan) {
    std::map<std::string_view, std::uint64_t> rooms;
    for (const ImportedRoom& room : plan.rooms) ++rooms[change_to(room, plan)];
    std::string added = counted(rooms["new"], "new room");
    if (rooms["new"] == plan.rooms.size()) return added;
    return fmt::format("{}, {} updated, {} unchanged", added, rooms["updated"], rooms["unchanged"]);
}

ProjectImport::ProjectImport(Workspace* workspace, Jobs& jobs, const std::vector<std::filesystem::path>& paths)
    : workspace_(workspace), task_(jobs) {
    add(paths);
}

void ProjectImport::add(const std::vector<std::filesystem::path>& paths) {
    paths_.insert(paths_.end(), paths.begin(), paths.end());
    sources_ = {};
    plan();
}

void ProjectImport::set_kind(const std::string& mark, const std::string& kind) {
    choices_.kinds[mark] = kind;
    plan();
}

void ProjectImport::set_view(View view) {
    choices_.view = view;
    plan();
}

void ProjectImport::set_flow(bool wanted) {
    choices_.flow = wanted;
    plan();
}

void ProjectImport::plan() {
    if (workspace_) planned_revision_ = workspace_->revision();
    task_.start([this, paths = paths_, known = sources_, project = workspace_ ? workspace_->project() : nullptr,
                 choices = choices_](Job& job) {
        const PartialSources sources = known.sources.value ? known : load_partial_sources(paths);
        job.post([this, sources,
                  preview = std::make_shared<const ImportPreview>(preview_import(sources, project.get(), choices))] {
            sources_ = sources;
            preview_ = preview;
        });
    });
}

bool ProjectImport::ready() {
    if (workspace_ && planned_revision_ != workspace_->revision()) plan();
    return !working() && task_.failure().empty() && preview_ && preview_->plan;
}

std::vector<std::string> ProjectImport::files_outside() const {
    std::vector<std::string> paths;
    for (const auto& [path, bytes] : preview_->plan->files) {
        if (!workspace_->parts().documents.kind_for(path) && awaits_leave_to_write(workspace_->parts(), path))
            paths.push_back(path);
    }
    return paths;
}

std::string ProjectImport::apply() {
    if (!ready() || !files_outside().empty()) return "";
    require_project_folder(workspace_->parts());
    const ImportPlan& plan = *preview_->plan;
    WorkspaceParts& parts = workspace_->parts();
    Contents documents;
    std::map<std::string, std::string> others;
    for (const auto& [path, bytes] : plan.files) {
        if (parts.documents.kind_for(path)) {
            documents[path] =
                make_content(bytes, workspace_->kind(path) ? drafts_at(*workspace_, path) : std::vector<DraftPoint>{});
        } else {
            others[path] = bytes;
        }
    }
    write_all(workspace_->root(), others);
    parts.editing.commit();
    // Undo is by document, so the room that is shown has to be part of the step.
    const auto changed =
        std::ranges::find_if(plan.rooms, [&](const ImportedRoom& room) { return documents.contains(room.path); });
    const std::string& open = workspace_->selection().room;
    std::string shown =
        documents.contains(open) ? open : (changed == plan.rooms.end() ? plan.rooms.front() : *changed).path;
    parts.apply(documents, "Import", shown);
    return shown;
}

void ProjectImport::make_project(const std::filesystem::path& folder) const {
    ImportChoices choices = choices_;
    choices.project_name = to_utf8(folder.filename());
    choices.project_folder = folder;
    const Result<ImportPlan> plan = plan_import(**sources_.sources.value, nullptr, choices);
    if (!plan.value) throw FileError(to_string(plan.diagnostics.back()));
    write_all(folder, plan.value->files);
}

Framebuffer imported_room_picture(const ImportPlan& plan, std::size_t room, bool kinds, Size space) {
    const Project& project = plan.project;
    const Room& shown = imported_room(plan, room).value;
    const int scale = std::max(1, std::min(space.width / shown.tiles.width(), space.height / shown.tiles.height()));
    const Looks looks = kinds ? Looks() : Looks(project);
    const Dressing art = dress(looks, bare_map(shown, TileKinds(project.manifest.value.tiles)));
    if (kinds || std::ranges::all_of(art.layers, [](const ArtLayer& layer) { return layer.tiles.empty(); }))
        return room_picture_with_kinds(shown, project.catalog.value, project.manifest.value, scale);
    return project.manifest.value.view == View::isometric ? art_picture(art)
                                                          : art_plan(art, shown.tiles.bounds(), scale);
}

}  // namespace tile2d::editor
