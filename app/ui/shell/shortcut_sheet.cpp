#include "ui/shell/shortcut_sheet.hpp"

#include <algorithm>
#include <memory>

#include "model/workspace/search.hpp"
#include "ui/shell/editor_frame.hpp"
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

struct SheetSection {
    std::string title;
    std::vector<const Command*> commands;
};

std::string sheet_heading(EditorFrame& editor, const Command& command) {
    const Panel* panel = command.panels.empty() ? nullptr : editor.dock().find(command.panels.front());
    if (panel != nullptr) return "In the " + panel->info().title + " panel";
    return command.menu.empty() ? "Anywhere" : std::string(top_menu(command));
}

std::vector<SheetSection> sheet_sections(EditorFrame& editor, const std::string& query) {
    std::vector<SheetSection> sections;
    for (const std::string& menu : editor.commands().menus()) sections.push_back({menu});
    for (const Command& command : editor.commands().all()) {
        if (command.keys.empty()) continue;
        const std::string heading = sheet_heading(editor, command);
        std::string words = command.title + ' ' + heading;
        for (const std::string& key : command.keys) words += ' ' + key;
        if (!Query(query).matches(words)) continue;

        auto section =
            std::find_if(sections.begin(), sections.end(), [&](const SheetSection& s) { return s.title == heading; });
        if (section == sections.end()) section = sections.insert(section, {heading});
        section->commands.push_back(&command);
    }
    std::erase_if(sections, [](const SheetSection& section) { return section.commands.empty(); });
    return sections;
}

void draw_sheet_section(const SheetSection& section) {
    widgets::section(section.title);
    for (const Command* command : section.commands) {
        ImGui::Dummy({ImGui::GetContentRegionAvail().x, ImGui::GetFontSize()});
        widgets::mark_item("shortcut", command->title, command->keys.front());
        const ImVec2 min = ImGui::GetItemRectMin();
        ImVec2 max = ImGui::GetItemRectMax();
        // A third key would leave no room for the title.
        for (std::size_t i = std::min<std::size_t>(command->keys.size(), 2); i-- > 0;) {
            max.x = widgets::draw_key_cap({max.x, (min.y + max.y) / 2}, command->keys[i]) - px(4);
        }
        widgets::draw_text_in(min, max, command->title, color(Tone::text, 0.85F));
    }
    ImGui::Dummy(px(0, 2));
}

void draw_sheet(EditorFrame& editor, std::string& query) {
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    widgets::search_box("##shortcut", query, "Search by name or key");
    ImGui::BeginChild("##sheet", {0, std::max(std::min(ImGui::GetIO().DisplaySize.y - px(210), px(720)), px(60))});
    const std::vector<SheetSection> sections = sheet_sections(editor, query);
    if (sections.empty())
        widgets::empty_state(icon::keyboard, "No shortcut matches", "Ctrl+P finds commands that have no key.");

    // Each section goes to the column that is shortest so far.
    const int column_count = std::clamp(static_cast<int>(ImGui::GetContentRegionAvail().x / px(280)), 1, 3);
    std::vector<std::vector<const SheetSection*>> columns(column_count);
    std::vector<std::size_t> lengths(column_count);
    for (const SheetSection& section : sections) {
        const auto shortest = std::min_element(lengths.begin(), lengths.end());
        columns[shortest - lengths.begin()].push_back(&section);
        *shortest += section.commands.size() + 2;
    }
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, px(12, 4));
    if (ImGui::BeginTable("##columns", column_count, ImGuiTableFlags_SizingStretchSame, {-px(8), 0})) {
        for (const auto& column : columns) {
            ImGui::TableNextColumn();
            for (const SheetSection* section : column) draw_sheet_section(*section);
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

}  // namespace

void show_shortcut_sheet(EditorFrame& editor) {
    editor.ask({.title = "Keyboard Shortcuts",
                .body = [&editor, query = std::make_shared<std::string>()] { draw_sheet(editor, *query); },
                .choices = {{"Close", Choice::Role::cancel}},
                .width = 1040});
}

}  // namespace tile2d::editor
