#include "ui/lab/preview_toolbar.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tile2d/core/limits.hpp>

#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

constexpr float depth_field_width = 68;

void draw_depth_field(Lab& lab) {
    int depth = lab.preview.depth();
    ImGui::SetNextItemWidth(px(depth_field_width));
    if (ImGui::DragInt("##depth", &depth, 0.05F, 1, limits::depth, "Depth %d", ImGuiSliderFlags_AlwaysClamp)) {
        lab.preview.set_depth(depth);
    }
    landmark("depth field");
    if (!ImGui::IsItemActive()) widgets::tooltip("Drag, or double-click to type", "PgUp, PgDn");
}

void draw_bookmark_menu(Lab& lab) {
    const bool marked = lab.bookmarks.find(lab.address()) != nullptr;
    if (widgets::icon_button(marked ? icon::bookmark : icon::bookmark_empty, "Bookmarks", marked)) {
        ImGui::OpenPopup("bookmarks");
    }
    if (!ImGui::BeginPopup("bookmarks")) return;
    widgets::command_menu_item(lab.editor, "floor.bookmark");
    if (!lab.bookmarks.all().empty()) ImGui::Separator();
    for (const Bookmark& bookmark : lab.bookmarks.all()) {
        const FloorAddress address = bookmark.address;
        const std::string where = fmt::format("seed {}, depth {}", address.seed, address.depth);
        ImGui::PushID(where.c_str());
        if (widgets::menu_item("", widgets::ellipsized(bookmark.name, px(260)), where, address == lab.address()))
            lab.go_to(address);
        ImGui::PopID();
    }
    ImGui::EndPopup();
}

void draw_overlay_menu(Editor& editor) {
    if (widgets::icon_button(icon::eye, "Overlays")) ImGui::OpenPopup("overlays");
    if (!ImGui::BeginPopup("overlays")) return;
    for (const char* id : {"floor.show_links", "floor.show_way", "floor.show_locks", "floor.show_changes"}) {
        widgets::command_menu_item(editor, id);
    }
    ImGui::EndPopup();
}

}  // namespace

void draw_preview_toolbar(Lab& lab) {
    const auto command = [&](const char* id) {
        widgets::same_line_or_wrap();
        widgets::command_button(lab.editor, id);
    };
    widgets::begin_toolbar();
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const float others = 5 * (ImGui::GetFrameHeight() + gap) + px(depth_field_width) + gap + px(8);
    const float seed_width = std::clamp(ImGui::GetContentRegionAvail().x - others, px(90), px(140));
    widgets::command_button(lab.editor, "floor.back");
    command("floor.forward");
    widgets::same_line_or_wrap(seed_width);
    ImGui::SetNextItemWidth(seed_width);
    Seed seed = lab.preview.seed();
    const bool label_fits = widgets::text_width(fmt::format("Seed {}", seed)) + px(6) < seed_width;
    if (widgets::seed_field("##seed", seed, label_fits ? "Seed %lld" : "%lld")) lab.preview.set_seed(seed);
    landmark("seed field");
    command("floor.next_seed");
    widgets::same_line_or_wrap(px(depth_field_width));
    draw_depth_field(lab);
    widgets::same_line_or_wrap();
    draw_bookmark_menu(lab);
    widgets::same_line_or_wrap();
    draw_overlay_menu(lab.editor);
    widgets::end_toolbar();
}

}  // namespace tile2d::editor
