#include "model/workspace/workspace.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tile2d/core/limits.hpp>
#include <tile2d/look/looks.hpp>

#include "model/workspace/outside_changes.hpp"
#include "model/workspace/parts.hpp"
#include "model/workspace/typed_documents.hpp"

namespace tile2d::editor {
namespace {

LiveChecks::Rooms rooms_with_drafts(const Documents& documents) {
    LiveChecks::Rooms rooms;
    for (const auto& [path, document] : documents.all()) {
        if (document.room && !document.edited.content->drafts.empty()) rooms.push_back(document.room);
    }
    return rooms;
}

void check_if_changed(WorkspaceParts& parts, const Workspace& workspace) {
    if (!workspace.is_open()) return;
    const SharedFile<Manifest> saved = parts.documents.manifest().saved.as<Manifest>();
    const Moves& moves = (saved && saved->value.view == View::side ? *saved : workspace.manifest()).value.moves;
    if (parts.checks.started_for(workspace.revision(), moves)) return;
    parts.checks.start(workspace.revision(), workspace.project(), rooms_with_drafts(parts.documents), moves);
}

bool travel(Workspace& workspace, const std::string& path, Direction direction) {
    WorkspaceParts& parts = workspace.parts();
    if (parts.editing.in_drag()) return false;
    parts.editing.commit();
    const StepPtr step = parts.editing.history().next(path, direction);
    if (!step) return false;
    if (const std::string other = parts.editing.history().obstacle(step, direction); !other.empty()) {
        parts.refuse(fmt::format("\"{}\" also changed {}. {} there first.", step->label, other,
                                 direction == Direction::undo ? "Undo the later edits" : "Redo the earlier edits"));
        return false;
    }
    parts.editing.take(step, direction);
    // Follow a document that comes back or changes its name.
    for (const Change& change : step->changes) {
        if (!(direction == Direction::undo ? change.after : change.before).exists) workspace.select(change.path);
    }
    parts.changed();
    return true;
}

}  // namespace

Workspace::Workspace(WorkspaceOptions options) : parts_(std::make_unique<WorkspaceParts>(std::move(options), 0)) {}

Workspace::~Workspace() = default;

void Workspace::open(const std::filesystem::path& project) {
    parts_ = std::make_unique<WorkspaceParts>(parts_->options, revision());
    if (project.empty()) return;
    load_from_disk(*parts_, project);
    if (const auto folder = parts_->state_folder("recovery"); !folder.empty()) {
        parts_->recovery.emplace(folder, parts_->options.wake);
    }
    parts_->changed();
    select(selection().room.empty() ? selection().blueprint : selection().room);
}

bool Workspace::is_open() const { return !root().empty(); }

const std::filesystem::path& Workspace::root() const { return parts_->frame.root; }

void Workspace::update() {
    parts_->documents.release_replaced();
    follow_disk(*parts_);

    if (parts_->options.jobs) check_if_changed(*parts_, *this);
    if (const std::string cause = parts_->recovery ? parts_->recovery->take_failure() : ""; !cause.empty()) {
        parts_->refuse(fmt::format("Unsaved work would not survive a crash: no recovery file can be written in {}: {}.",
                                   to_utf8(parts_->options.state_folder), cause));
    }
}

std::uint64_t Workspace::revision() const { return parts_->documents.revision(); }

std::shared_ptr<const Project> Workspace::project() const {
    return parts_->edited.get(parts_->documents, parts_->frame, revision(), parts_->saved);
}

std::shared_ptr<const Project> Workspace::saved_project() const {
    return parts_->saved.get(parts_->documents, parts_->frame, parts_->documents.saved_revision(), parts_->edited);
}

std::map<std::string, std::string> Workspace::files() const {
    std::map<std::string, std::string> texts;
    for (const auto& [path, document] : parts_->documents.all()) {
        if (document.edited.content) texts.emplace(path, document.edited.content->text);
    }
    return texts;
}

std::shared_ptr<const SpriteLibrary> Workspace::sprites() const { return parts_->sprites; }

std::shared_ptr<const Looks> Workspace::looks() const {
    return parts_->looks.get(*project(), revision(manifest_file_name), sprites());
}

const Diagnostics& Workspace::diagnostics() const {
    if (!parts_->options.jobs) check_if_changed(*parts_, *this);
    return parts_->checks.found();
}

std::uint64_t Workspace::checked_revision() const { return parts_->checks.finished_revision(); }

std::span<const Diagnostic> Workspace::diagnostics(const std::string& path) const {
    const Diagnostics& all = diagnostics();
    return {std::ranges::lower_bound(all, path, {}, &Diagnostic::file),
            std::ranges::upper_bound(all, path, {}, &Diagnostic::file)};
}

const ManifestFile& Workspace::manifest() const { return *parts_->documents.manifest().edited.as<Manifest>(); }

const CatalogFile& Workspace::catalog() const { return *parts_->documents.catalog().edited.as<Catalog>(); }

const RoomFile* Workspace::room(const std::string& path) const {
    const Document* document = parts_->documents.find(path);
    return document ? document->room.get() : nullptr;
}

const std::vector<std::string>& Workspace::paths(DocumentKind kind) const { return parts_->documents.paths(kind); }

std::optional<DocumentKind> Workspace::kind(const std::string& path) const {
    return parts_->documents.content(path) ? parts_->documents.kind_for(path) : std::nullopt;
}

const std::string& Workspace::text(const std::string& path) const {
    static const std::string none;
    const ContentPtr content = parts_->documents.content(path);
    return content ? content->text : none;
}

std::uint64_t Workspace::revision(const std::string& path) const {
    const Document* document = parts_->documents.find(path);
    return document ? document->revision : 0;
}

bool Workspace::set_manifest(const Manifest& manifest, const Edit& edit) {
    return set_document(*this, manifest_file_name, manifest, edit);
}

bool Workspace::set_catalog(const Catalog& catalog, const Edit& edit) {
    return set_document(*this, parts_->documents.catalog_path(), catalog, edit);
}

bool Workspace::set_room(const std::string& path, const Room& room, const Edit& edit) {
    return set_document(*this, path, room, edit, drafts_of(room));
}

bool Workspace::set_text(const std::string& path, std::string text, const Edit& edit) {
    if (!parts_->documents.kind_for(path)) return false;
    if (text.size() > limits::file_bytes) {
        parts_->refuse(fmt::format("{} would be larger than {} MiB.", path, limits::file_bytes >> 20U));
        return false;
    }
    const ContentPtr before = parts_->documents.content(path);
    parts_->apply({{path, make_content(std::move(text), before ? before->drafts : std::vector<DraftPoint>{})}}, edit,
                  path);
    return true;
}

void Workspace::begin_gesture(std::string label) { parts_->editing.begin(std::move(label)); }

void Workspace::commit_gesture() { parts_->editing.commit(); }

void Workspace::cancel_gesture() {
    if (!in_gesture()) return;
    parts_->editing.cancel();
    parts_->changed();
}

bool Workspace::in_gesture() const { return parts_->editing.in_gesture(); }

std::uint32_t Workspace::gesture_field() const { return parts_->editing.gesture_field(); }

std::string Workspace::undo_label(const std::string& path) const {
    return parts_->editing.label(path, Direction::undo);
}

std::string Workspace::redo_label(const std::string& path) const {
    return parts_->editing.label(path, Direction::redo);
}

bool Workspace::undo(const std::string& path) { return travel(*this, path, Direction::undo); }

bool Workspace::redo(const std::string& path) { return travel(*this, path, Direction::redo); }

bool Workspace::modified(const std::string& path) const { return parts_->documents.modified().contains(path); }

std::vector<std::string> Workspace::modified_paths() const {
    return {parts_->documents.modified().begin(), parts_->documents.modified().end()};
}

Selection& Workspace::selection() { return parts_->selection; }

const Selection& Workspace::selection() const { return parts_->selection; }

void Workspace::select(const std::string& path) {
    const std::optional<DocumentKind> selected = kind(path);
    if (!selected) return;
    Selection& now = selection();
    if (selected == DocumentKind::room && now.room != path) {
        now.room = path;
        now.spawn.reset();
        now.points.clear();
    }
    if (selected == DocumentKind::blueprint) now.blueprint = path;
    if (selected == DocumentKind::flow) now.flow = path;
    if (selected == DocumentKind::look) now.look = path;
    now.focused = path;
}

void Workspace::reveal(const std::string& path, Location location, std::vector<Point> cells) {
    select(path);
    selection().reveal = {selection().reveal.serial + 1, path, location, std::move(cells)};
}

std::vector<Notice> Workspace::take_notices() { return std::exchange(parts_->notices, {}); }

}  // namespace tile2d::editor
