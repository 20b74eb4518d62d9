#include "model/fixes/quick_fix.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>
#include <utility>

#include "model/fixes/room_fixes.hpp"
#include "model/workspace/library.hpp"
#include "model/workspace/refactoring.hpp"

namespace tile2d::editor {
namespace {

std::optional<std::size_t> offset_of(std::string_view text, Location place) {
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    std::size_t at = text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
    for (int line = 1; line < place.line; ++line) {
        at = text.find_first_of("\r\n", at);
        if (at == std::string_view::npos) return std::nullopt;
        at += text.substr(at).starts_with("\r\n") ? 2 : 1;
    }
    for (int column = 1; column < place.column && at < text.size(); ++column) {
        do ++at;
        while (at < text.size() && (text[at] & 0xc0) == 0x80);
    }
    return at;
}

// In the text, so that one fix serves every kind of file. The word stands at the place, or just after it.
void offer_spelling(const Workspace& workspace, const Diagnostic& problem, std::vector<QuickFix>& fixes) {
    if (problem.found.empty() || problem.suggestion.empty() || problem.location.line == 0) return;
    const std::string& text = workspace.text(problem.file);
    const std::optional<std::size_t> start = offset_of(text, problem.location);
    if (!start) return;
    const std::size_t at = text.find(problem.found, *start);
    if (at >= std::min(text.find_first_of("\r\n", *start), text.size())) return;
    std::string mended = text;
    mended.replace(at, problem.found.size(), problem.suggestion);
    if (!parses(workspace, problem.file, mended)) return;
    const std::string label = "Change to " + problem.suggestion;
    fixes.push_back(
        {label, [path = problem.file, mended, label](Workspace& edited) { edited.set_text(path, mended, label); }});
}

void offer_entity(const Workspace& workspace, const std::string& id, std::vector<QuickFix>& fixes) {
    if (!workspace.catalog().parsed || parse_integer(id) || !id_objection(workspace, {}, id).empty()) return;
    fixes.push_back({"Add to the catalog", [id](Workspace& edited) {
                         if (!add_entity(edited, {.id = id}).empty()) edited.selection().entity = id;
                     }});
}

void offer_lock_entities(const Workspace& workspace, const Lock& lock, std::vector<QuickFix>& fixes) {
    std::vector<Entity> missing{{.id = lock.door, .name = lock.door, .blocks = true},
                                {.id = lock.key, .entity_class = EntityClass::loot, .name = lock.key, .weight = 0}};
    std::erase_if(missing, [&](const Entity& entity) { return !id_objection(workspace, {}, entity.id).empty(); });
    const CatalogFile& file = workspace.catalog();
    if (missing.empty() || lock.key == lock.door || !file.parsed ||
        std::ssize(file.value.entities) + std::ssize(missing) > limits::catalog_entries) {
        return;
    }
    fixes.push_back({"Add to the catalog", [missing](Workspace& edited) {
                         Catalog catalog = edited.catalog().value;
                         catalog.entities.insert(catalog.entities.end(), missing.begin(), missing.end());
                         edited.set_catalog(catalog, "Add the entities of a lock");
                     }});
}

void offer_lock_fixes(const Workspace& workspace, const Diagnostic& problem, std::vector<QuickFix>& fixes) {
    const ManifestFile& manifest = workspace.manifest();
    for (int index = 0; const Lock& lock : manifest.value.floor.locks) {
        const Location place = manifest.places.find(fmt::format("/floor/locks/{}", index++));
        if (place == problem.location) offer_lock_entities(workspace, lock, fixes);
    }
}

// Unlike a rename, this gives up the key: the other room keeps the seeds.
void offer_own_identity(const Workspace& workspace, const std::string& path, std::vector<QuickFix>& fixes) {
    const Room& room = workspace.room(path)->value;
    Room mended = with_own_identity(workspace, room, path);
    if (mended == room) return;
    const std::string label = mended.name == room.name ? "Give it its own key" : "Rename to " + mended.name;
    fixes.push_back({label, [path, mended, label](Workspace& edited) { edited.set_room(path, mended, label); }});
}

void offer_room_fixes(const Workspace& workspace, const Diagnostic& problem, std::vector<QuickFix>& fixes) {
    for (MendedRoom& way : mend_room(workspace.room(problem.file)->value, problem, *workspace.project())) {
        fixes.push_back(
            {way.label, [path = problem.file, way](Workspace& edited) { edited.set_room(path, way.room, way.label); }});
    }
    if (problem.code == "duplicate-name" || problem.code == "duplicate-room-key") {
        offer_own_identity(workspace, problem.file, fixes);
    }
}

}  // namespace

std::vector<QuickFix> quick_fixes(const Workspace& workspace, const Diagnostic& problem) {
    std::vector<QuickFix> fixes;
    // After an edit the problem's cells and lines may hold something else.
    const bool checked = workspace.revision(problem.file) <= workspace.checked_revision();
    if (!checked || !parses(workspace, problem.file)) return fixes;
    if (workspace.room(problem.file)) offer_room_fixes(workspace, problem, fixes);
    if (fixes.empty()) offer_spelling(workspace, problem, fixes);
    if (problem.code == "unknown-id") offer_entity(workspace, problem.found, fixes);
    if (problem.code == "lock-cannot-hold") offer_lock_fixes(workspace, problem, fixes);
    return fixes;
}

}  // namespace tile2d::editor
