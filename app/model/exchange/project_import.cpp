#include "model/exchange/project_import.hpp"

#include <algorithm>
#include <map>
#include <tile2d/content/room_checks.hpp>
#include <tile2d/floor/floor_content.hpp>
#include <tile2d/look/dress.hpp>
#include <tile2d/render/pictures.hpp>

#include "model/workspace/file_batch.hpp"
#include "model/workspace/parts.hpp"
#include "model/workspace/typed_documents.hpp"

namespace tile2d::editor {
namespace {

const RoomFile& imported_room(const ImportPlan& plan, std::size_t room) {
    return *std::ranges::find(plan.project.rooms, plan.rooms[room].path, &RoomFile::path);
}

ImportPreview preview_import(const Result<SharedImportSources>& sources, const Project& project,
                             const ImportChoices& choices) {
    Result<ImportPlan> plan = sources.value ? plan_import(**sources.value, &project, choices) : Result<ImportPlan>{};
    ImportPreview preview{std::move(plan.value)};
    for (const Diagnostics& told : {sources.diagnostics, plan.diagnostics}) {
        for (const Diagnostic& note : told)
            (note.severity == Severity::error ? preview.errors : preview.losses).push_back(note);
    }
    if (!preview.plan) return preview;
    RoomChecker checker(preview.plan->project);
    for (std::size_t i = 0; i < preview.plan->rooms.size(); ++i)
        append(preview.faults, checker.check(imported_room(*preview.plan, i)));
    append(preview.faults, compile_floor_content(preview.plan->project, 1).diagnostics);
    return preview;
}

}  // namespace

ProjectImport::ProjectImport(Workspace& workspace, Jobs& jobs, const std::vector<std::filesystem::path>& paths)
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
    planned_revision_ = workspace_.revision();
    task_.start([this, paths = paths_, known = sources_, project = workspace_.project(), choices = choices_](Job& job) {
        const Result<SharedImportSources> sources = known.value ? known : load_import_sources(paths);
        job.post([this, sources,
                  preview = std::make_shared<const ImportPreview>(preview_import(sources, *project, choices))] {
            sources_ = sources;
            preview_ = preview;
        });
    });
}

bool ProjectImport::ready() {
    if (planned_revision_ != workspace_.revision()) plan();
    return !working() && task_.failure().empty() && preview_ && preview_->plan;
}

std::string ProjectImport::apply() {
    if (!ready()) return "";
    const ImportPlan& plan = *preview_->plan;
    WorkspaceParts& parts = workspace_.parts();
    Contents documents;
    std::map<std::string, std::string> others;
    for (const auto& [path, bytes] : plan.files) {
        if (parts.documents.kind_for(path)) {
            documents[path] =
                make_content(bytes, workspace_.kind(path) ? drafts_at(workspace_, path) : std::vector<DraftPoint>{});
        } else {
            others[path] = bytes;
        }
    }
    write_all(workspace_.root(), others);
    parts.editing.commit();
    parts.apply(documents, "Import", plan.rooms.front().path);
    return plan.rooms.front().path;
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
