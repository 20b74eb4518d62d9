#include "ui/blueprint/list_panel.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <tile2d/content/world_files.hpp>
#include <tile2d/world/stamp.hpp>
#include <utility>
#include <vector>

#include "model/tools/blueprint_rules.hpp"
#include "model/tools/blueprint_sheet.hpp"
#include "model/tools/blueprint_variants.hpp"
#include "model/workspace/library.hpp"
#include "model/workspace/search.hpp"
#include "model/world/world_edits.hpp"
#include "ui/forms/document_prompts.hpp"
#include "ui/forms/entity_pictures.hpp"
#include "ui/forms/list_items.hpp"
#include "ui/forms/small_fields.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

/// One roll in flat colours, at most `side` pixels either way.
Framebuffer blueprint_thumbnail(const Blueprint& whole, const World& world, const Catalog& catalog, int side) {
    const Blueprint blueprint = sampled(whole, side);
    const Size size = blueprint.size();
    const int longest = std::max(size.width, size.height);
    if (size.width * size.height == 0) return Framebuffer({1, 1}, transparent);
    WorldRegion region = filled_region(default_seed, {0, 0, size.width, size.height});
    Stamp("", blueprint, world).apply({}, region);
    Framebuffer cells(size, transparent);
    for_each_cell(cells.bounds(), [&](Point cell) {
        if (const TileType* type = world.type(region.tiles[cell])) cells[cell] = type->color;
    });
    for (const WorldEntity& spawned : region.entities) {
        if (const Entity* entity = catalog.find(spawned.id)) cells[region.index_of(spawned.cell)] = entity->color;
    }
    if (longest <= side) side -= side % longest;
    Framebuffer image({std::max(size.width * side / longest, 1), std::max(size.height * side / longest, 1)},
                      transparent);
    for_each_cell(image.bounds(), [&](Point at) { image[at] = cells[{at.x * longest / side, at.y * longest / side}]; });
    return image;
}

void new_blueprint(Editor& editor) {
    const std::string tile = find_world(editor.workspace()) ? usual_wall_tile(editor.workspace()) : "Stone";
    show_document(editor, add_blueprint(editor.workspace(), "blueprint", write_blueprint(starter_blueprint(tile))));
}

}  // namespace

BlueprintListPanel::BlueprintListPanel(Editor& editor)
    : Panel({.id = "blueprints", .title = "Blueprints", .icon = icon::blueprint}), editor_(editor) {
    add_commands();
}

void BlueprintListPanel::add_commands() {
    const auto path = [this] { return editor_.workspace().selection().blueprint; };
    const auto any = [this, path] { return editor_.workspace().kind(path()).has_value(); };
    editor_.add_command({.id = "blueprints.new",
                         .title = "New Blueprint",
                         .icon = icon::add,
                         .menu = "Blueprint",
                         .group = 10,
                         .keys = {"N"},
                         .panels = {"blueprint", "blueprints"},
                         .run = [this] { new_blueprint(editor_); }});
    editor_.add_command(
        {.id = "blueprints.duplicate",
         .title = "Duplicate Blueprint",
         .icon = icon::duplicate,
         .menu = "Blueprint",
         .group = 10,
         .keys = {"Ctrl+D"},
         .panels = {"blueprint", "blueprints"},
         .enabled = any,
         .run = [this, path] { show_document(editor_, duplicate_document(editor_.workspace(), path())); }});
    editor_.add_command({.id = "blueprints.rename",
                         .title = "Rename Blueprint…",
                         .icon = icon::rename,
                         .menu = "Blueprint",
                         .group = 10,
                         .keys = {"F2"},
                         .panels = {"blueprint", "blueprints"},
                         .enabled = any,
                         .run = [this, path] { ask_to_rename(editor_, path()); }});
    editor_.add_command({.id = "blueprints.delete",
                         .title = "Delete Blueprint…",
                         .icon = icon::trash,
                         .menu = "Blueprint",
                         .group = 10,
                         .enabled = any,
                         .run = [this, path] { ask_to_delete(editor_, path()); }});
}

void BlueprintListPanel::draw() {
    const std::shared_ptr<const WorldFiles> files = editor_.workspace().project()->world;
    if (!files || files->blueprints.empty()) {
        if (widgets::empty_state(icon::blueprint, "No blueprints yet", "Draw a structure for the world to place.",
                                 "New Blueprint")) {
            editor_.run("blueprints.new");
        }
        return;
    }
    const float button = ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x;
    widgets::search_box("##search", search_, "Search", std::max(ImGui::GetContentRegionAvail().x - button, 1.0F));
    const bool entered = search_entered();
    ImGui::SameLine();
    widgets::command_button(editor_, "blueprints.new");

    const std::string current = editor_.workspace().selection().blueprint;
    const bool other = std::exchange(shown_, current) != current;
    if (other && !Query(search_).matches(blueprint_name(current))) search_.clear();
    const Query query(search_);
    std::vector<const BlueprintFile*> listed;
    for (const auto& file : files->blueprints) {
        if (query.matches(blueprint_name(file->path))) listed.push_back(file.get());
    }
    if (entered && listed.size() == 1) show_document(editor_, listed.front()->path);
    ImGui::BeginChild("##list");
    if (const auto found = std::ranges::find(listed, current, &BlueprintFile::path); other && found != listed.end()) {
        scroll_to_row(static_cast<int>(found - listed.begin()), px(40) + ImGui::GetStyle().ItemSpacing.y);
    }
    if (listed.empty()) widgets::text("No blueprint has that in its name.", Tone::muted);
    ImGuiListClipper rows;
    rows.Begin(static_cast<int>(listed.size()));
    while (rows.Step()) {
        for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row) draw_row(*listed[row]);
    }
    ImGui::EndChild();
}

void BlueprintListPanel::draw_row(const BlueprintFile& file) {
    Workspace& workspace = editor_.workspace();
    const std::string name = blueprint_name(file.path);
    const float side = px(40);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float text_width = ImGui::GetContentRegionAvail().x - side - px(8);
    ImGui::PushID(file.path.c_str());
    if (ImGui::Selectable("##row", workspace.selection().blueprint == file.path, 0, {0, side}))
        show_document(editor_, file.path);
    landmark("blueprint " + name, workspace.modified(file.path) ? "unsaved" : "");
    offer_blueprint(name);
    if (ImGui::BeginPopupContextItem("##menu")) {
        if (ImGui::IsWindowAppearing()) workspace.select(file.path);
        for (const char* id : {"blueprints.duplicate", "blueprints.rename", "blueprints.delete"})
            widgets::command_menu_item(editor_, id);
        ImGui::Separator();
        if (widgets::menu_item(icon::search, "Find Uses"))
            show_uses(editor_, name, document_users(workspace, file.path));
        for (const char* id : {"world.place_blueprint", "world.find_blueprint"})
            widgets::command_menu_item(editor_, id);
        ImGui::EndPopup();
    }
    ImGui::PopID();

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, {corner.x + side, corner.y + side}, IM_COL32(22, 25, 36, 255), px(3));
    const Picture& picture = thumbnail(file);
    picture.draw({corner.x + std::floor((side - static_cast<float>(picture.size().width)) / 2),
                  corner.y + std::floor((side - static_cast<float>(picture.size().height)) / 2)});
    const std::string mark = workspace.modified(file.path) ? " •" : "";
    list.AddText({corner.x + side + px(8), corner.y + px(3)}, color(Tone::text),
                 (widgets::ellipsized(name, text_width - widgets::text_width(mark)) + mark).c_str());

    const FontScope font(Font::small);
    const std::span<const Diagnostic> problems = workspace.diagnostics(file.path);
    const bool broken = std::ranges::count(problems, Severity::error, &Diagnostic::severity) != 0;
    const std::string facts = broken ? fmt::format("{} {}", icon::error, file.parsed ? "has errors" : "cannot be read")
                                     : fmt::format("{} × {}", file.value.size().width, file.value.size().height);
    list.AddText({corner.x + side + px(8), corner.y + px(22)}, color(broken ? Tone::error : Tone::muted),
                 facts.c_str());
}

const Picture& BlueprintListPanel::thumbnail(const BlueprintFile& file) {
    const Workspace& workspace = editor_.workspace();
    const int side = static_cast<int>(px(36));
    const std::uint64_t revision =
        std::max({workspace.revision(file.path), workspace.revision(workspace.manifest().value.world),
                  workspace.revision(workspace.catalog().path), workspace.revision(workspace.manifest().path)});
    Thumbnail& kept = thumbnails_.try_emplace(file.path, Thumbnail{0, 0, Picture(editor_)}).first->second;
    if (kept.revision != revision || kept.side != side) {
        kept.revision = revision;
        kept.side = side;
        const World world = world_to_show(file.value, find_world(workspace), workspace.manifest().value);
        kept.picture.upload(blueprint_thumbnail(file.value, world, workspace.catalog().value, side));
    }
    return kept.picture;
}

}  // namespace tile2d::editor
