#include "ui/shell/welcome.hpp"

#include <algorithm>
#include <cmath>
#include <tile2d/core/files.hpp>
#include <tile2d/render/png.hpp>

#include "model/install.hpp"
#include "model/settings/recent_projects.hpp"
#include "ui/imgui_compat.hpp"
#include "ui/shell/editor_frame.hpp"
#include "ui/shell/projects.hpp"
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

bool welcome_card(const char* icon, std::string_view title, std::string_view detail, float width) {
    const bool pressed = widgets::hit_area(std::string(title) + std::string(detail), {width, px(52)});
    widgets::mark_item("button", title);
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    const ImU32 fill = ImGui::IsItemHovered() ? color(Tone::selection) : color(Tone::raised, 0.55F);
    ImGui::GetWindowDrawList()->AddRectFilled(min, max, fill, px(6));
    widgets::draw_centered_text(min, {min.x + px(48), max.y}, icon, color(Tone::accent));
    {
        const FontScope font(Font::strong);
        widgets::draw_text_in({min.x + px(46), min.y + px(9)}, {max.x - px(10), min.y + px(26)}, title,
                              color(Tone::text));
    }
    const FontScope font(Font::small);
    widgets::draw_text_in({min.x + px(46), min.y + px(27)}, {max.x - px(10), min.y + px(43)}, detail,
                          color(Tone::muted));
    return pressed;
}

}  // namespace

Framebuffer load_editor_icon() {
    return read_png("icon.png", read_user_file(asset_path("icon.png"))).value.value_or(Framebuffer());
}

Welcome::Welcome(EditorFrame& editor) : editor_(editor), recent_(recent_projects(editor.settings())), icon_(editor) {
    icon_.upload(load_editor_icon());
    editor.add_status({.draw = [] {
        widgets::text("Drop a project's folder or one of its files on this window to open it.", Tone::muted);
    }});
}

void Welcome::open(const std::filesystem::path& project) {
    editor_.defer([this, project] { open_path(editor_, project); });
}

void Welcome::draw_title() {
    ImGui::Dummy(px(64, 64));
    icon_.draw(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
    ImGui::SameLine(0, px(16));
    ImGui::BeginGroup();
    ImGui::Dummy(px(0, 2));
    {
        const FontScope font(Font::heading);
        widgets::text("tile2d");
    }
    widgets::text("Draw the pieces. See every level they make.", Tone::muted);
    ImGui::EndGroup();
    ImGui::Dummy(px(0, 14));
}

void Welcome::draw_starts(float width) {
    widgets::text("Start", Tone::muted);
    if (welcome_card(icon::add, "New Project", "Rooms or an endless world, from a template", width))
        editor_.run("file.new_project");
    if (welcome_card(icon::import_file, "Import", "A new project from Tiled or LDtk files", width))
        editor_.run("file.import_project");
    if (welcome_card(icon::folder_open, "Open Project", "A folder with a project.json", width))
        editor_.run("file.open_project");
    ImGui::Dummy(px(0, 6));
    widgets::text("Samples", Tone::muted);
    for (const Sample& sample : samples_) {
        if (welcome_card(sample.has_world ? icon::world : icon::room, sample.name, sample.summary, width))
            open(sample.folder);
    }
}

void Welcome::draw_recent(float width) {
    widgets::text("Recent", Tone::muted);
    if (recent_.empty()) widgets::text("Projects that you open will be listed here.", Tone::muted);
    for (std::size_t i = 0; i < std::min<std::size_t>(recent_.size(), 5); ++i) {
        if (welcome_card(icon::history, to_utf8(recent_[i].filename()), to_utf8(recent_[i].parent_path()), width))
            open(recent_[i]);
    }
}

void Welcome::draw(Rect area) {
    ImGui::GetWindowDrawList()->AddRectFilled(widgets::top_left(area), widgets::bottom_right(area), color(Tone::panel),
                                              px(6));
    ImGui::SetCursorScreenPos(widgets::top_left(area));
    if (compat::begin_panel("##welcome", widgets::extent(area), false)) {
        const ImVec2 room = ImGui::GetContentRegionAvail();
        const float gap = px(32);
        const float column = std::floor(std::clamp((room.x - gap) / 2, px(60), px(350)));
        ImGui::SetCursorPos({std::floor(std::max((room.x - gap) / 2 - column, 0.0F)) + px(10),
                             std::floor(std::max((room.y - px(540)) * 0.42F, px(10)))});
        ImGui::BeginGroup();
        draw_title();
        ImGui::BeginGroup();
        draw_starts(column);
        ImGui::EndGroup();
        ImGui::SameLine(0, gap);
        ImGui::BeginGroup();
        draw_recent(column);
        ImGui::EndGroup();
        ImGui::EndGroup();
    }
    ImGui::EndChild();
}

}  // namespace tile2d::editor
