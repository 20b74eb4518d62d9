#include "ui/forms/small_fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cfloat>
#include <memory>
#include <tile2d/core/limits.hpp>

#include "model/wording.hpp"
#include "model/workspace/taken_names.hpp"
#include "model/workspace/workspace.hpp"
#include "ui/forms/document_prompts.hpp"
#include "ui/forms/fields.hpp"
#include "ui/shell/editor.hpp"
#include "ui/style/icons.hpp"
#include "ui/widgets/landmarks.hpp"

namespace tile2d::editor {

std::vector<std::string> entity_ids(const Workspace& workspace) {
    std::vector<std::string> ids;
    for (const Entity& entity : workspace.catalog().value.entities) ids.push_back(entity.id);
    std::ranges::sort(ids);
    return ids;
}

std::vector<std::string> theme_names(const Manifest& manifest) {
    std::vector<std::string> names;
    names.reserve(manifest.themes.size());
    for (const Theme& theme : manifest.themes) names.push_back(theme.name);
    return names;
}

std::vector<std::string> file_stems(const Workspace& workspace, DocumentKind kind) {
    std::vector<std::string> stems;
    for (const std::string& path : workspace.paths(kind)) stems.push_back(stem_of(path));
    return stems;
}

bool pair_field(const char* id, int& first, int& second, int least, int most) {
    const float width = half_row_width();
    ImGui::SetNextItemWidth(width);
    bool changed = int_field(fmt::format("{}_first", id).c_str(), first, least, most);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(width);
    changed |= int_field(fmt::format("{}_second", id).c_str(), second, least, most);
    return changed;
}

bool range_field(const char* id, CountRange& range, int least, int most) {
    const CountRange before = range;
    if (!pair_field(id, range.least, range.most, least, most)) return false;
    if (range.least > range.most)
        range = range.least != before.least ? CountRange{range.least, range.least} : CountRange{range.most, range.most};
    return true;
}

bool optional_range_field(const char* id, std::optional<CountRange>& range, CountRange first, int least, int most) {
    bool on = range.has_value();
    if (check_field(fmt::format("{}_on", id).c_str(), on)) {
        range = on ? std::optional(first) : std::nullopt;
        return true;
    }
    if (!range) return false;
    ImGui::SameLine();
    return range_field(id, *range, least, most);
}

bool names_field(const char* id, std::vector<std::string>& chosen, const NameList& names, std::string_view none) {
    if (!widgets::begin_combo(id, chosen.empty() ? std::string(none) : fmt::format("{}", fmt::join(chosen, ", "))))
        return false;
    std::vector<std::string> all = names();
    for (const std::string& name : chosen) {
        if (std::ranges::count(all, name) == 0) all.push_back(name);
    }
    if (all.empty()) widgets::text("Nothing to choose", Tone::muted);
    bool changed = false;
    for (const std::string& name : all) {
        if (!widgets::selectable(name, std::ranges::count(chosen, name) > 0)) continue;
        if (std::erase(chosen, name) == 0) chosen.push_back(name);
        changed = true;
    }
    ImGui::EndCombo();
    return changed;
}

bool weighted_names_field(const char* id, std::vector<SpawnEntry>& entries, const NameList& names) {
    ImGui::PushID(id);
    bool changed = false;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        ImGui::PushID(static_cast<int>(index));
        ImGui::SetNextItemWidth(
            std::max(ImGui::GetContentRegionAvail().x - px(60) - ImGui::GetFrameHeightWithSpacing(), px(40)));
        changed |= name_field("##choice", entries[index].id, names);
        ImGui::SameLine();
        ImGui::SetNextItemWidth(px(48));
        changed |= int_field("##choice_weight", entries[index].weight, 1, limits::weight);
        widgets::tooltip("Its weight against the others");
        ImGui::SameLine();
        ImGui::BeginDisabled(entries.size() < 2);
        if (widgets::icon_button(icon::close, "Remove This Choice")) {
            entries.erase(entries.begin() + static_cast<std::ptrdiff_t>(index));
            changed = true;
        }
        ImGui::EndDisabled();
        ImGui::PopID();
    }
    std::string added;
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (name_field("##add_choice", added, names, "Add a choice…") && !added.empty()) {
        entries.push_back({added});
        changed = true;
    }
    ImGui::PopID();
    return changed;
}

bool removable_heading(std::string_view title, std::string_view tip, ImU32 dot) {
    ImGui::AlignTextToFramePadding();
    if (dot != 0) {
        ImGui::PushStyleColor(ImGuiCol_Text, dot);
        ImGui::TextUnformatted("●");
        ImGui::PopStyleColor();
        ImGui::SameLine();
    }
    {
        const FontScope font(Font::strong);
        widgets::clipped_text(title, Tone::text,
                              std::max(ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeightWithSpacing(), 1.0F));
    }
    widgets::align_right(ImGui::GetFrameHeight());
    return widgets::icon_button(icon::trash, tip);
}

void show_uses(Editor& editor, const std::string& subject, std::vector<std::string> paths) {
    const auto opened = std::make_shared<bool>(false);
    const std::string text =
        paths.empty() ? "No file uses it." : fmt::format("It is used in {}.", counted(paths.size(), "file"));
    const auto body = [&editor, opened, paths = std::move(paths)] {
        if (paths.empty()) return;
        ImGui::BeginChild("uses", {0, ImGui::GetTextLineHeightWithSpacing() *
                                          static_cast<float>(std::min<std::size_t>(paths.size() + 1, 12))});
        for (const std::string& path : paths) {
            if (!widgets::selectable(path)) continue;
            show_document(editor, path);
            *opened = true;
        }
        ImGui::EndChild();
    };
    editor.ask({.title = "Uses of " + subject,
                .text = text,
                .body = body,
                .choices = {{"Close", Choice::Role::cancel}},
                .obsolete = [opened] { return *opened; }});
}

}  // namespace tile2d::editor
