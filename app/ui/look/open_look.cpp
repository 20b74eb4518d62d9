#include "ui/look/open_look.hpp"

#include <algorithm>
#include <tile2d/content/blueprint.hpp>
#include <tile2d/content/look_words.hpp>
#include <tile2d/core/text.hpp>
#include <utility>

#include "model/workspace/kind_edits.hpp"
#include "model/workspace/typed_documents.hpp"
#include "ui/forms/field_edit.hpp"
#include "ui/shell/editor.hpp"
#include "ui/style/style.hpp"
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

/// A look and those that it is like. `project` must outlive them.
std::vector<const Look*> kin_of(const Project& project, const std::string& name) {
    std::vector<const Look*> looks;
    const LookFile* own = project.looks ? project.looks->find(name) : nullptr;
    if (!own) return looks;
    for (const Lineage lineage(*project.looks, *own); const LookFile* file : lineage.files())
        looks.push_back(&file->value);
    return looks;
}

}  // namespace

bool OpenLook::refresh() {
    const Workspace& workspace = editor.workspace();
    if (std::exchange(looks_, workspace.looks()) != workspace.looks()) {
        std::erase_if(pickers_,
                      [&](const auto& kept) { return std::ranges::count(looks_->tilesets(), kept.first) == 0; });
    }
    const std::string& path = workspace.selection().look;
    const SharedFile<Look> file = edited_file<Look>(workspace, path);
    if (std::exchange(path_, path) != path) {
        chosen = {};
        revision_ = 0;
    }
    if (std::exchange(revision_, workspace.revision(path) + 1) != workspace.revision(path) + 1)
        value = file ? file->value : Look{};
    if (chosen.layer >= std::ssize(value.layers)) chosen = {};
    if (chosen.layer >= 0)
        chosen.rule = std::min(chosen.rule, static_cast<int>(value.layers[chosen.layer].rules.size()) - 1);
    return file && file->parsed;
}

void OpenLook::store(const char* label) {
    set_document(editor.workspace(), path_, value, field_edit(label));
    revision_ = 0;
}

std::shared_ptr<const Atlas> OpenLook::atlas(const std::string& tileset) const {
    const std::vector<std::string> names = tileset.empty() ? tileset_names() : std::vector{tileset};
    const int index = names.empty() ? -1 : looks_->find_tileset(names.front(), value.name);
    return index < 0 ? nullptr : looks_->tilesets()[index];
}

AtlasPicker* OpenLook::picker(const std::shared_ptr<const Atlas>& atlas) {
    if (!atlas) return nullptr;
    const auto [kept, added] = pickers_.try_emplace(atlas, editor);
    if (added) kept->second.show(tile_sheet(*atlas), atlas->tile_size());
    return &kept->second;
}

std::vector<std::string> OpenLook::tileset_names() const {
    const std::shared_ptr<const Project> project = editor.workspace().project();
    std::vector<const Look*> kin = kin_of(*project, value.name);
    std::ranges::reverse(kin);
    std::vector<std::string> names;
    for (const Look* look : kin) {
        for (const LookTileset& tileset : look->tilesets) {
            if (std::ranges::count(names, tileset.name) == 0) names.push_back(tileset.name);
        }
    }
    return names;
}

std::vector<std::string> OpenLook::pattern_words() const {
    std::vector<std::string> words = kind_names(editor.workspace());
    words.insert(words.end(), built_in_groups.begin(), built_in_groups.end());
    const std::shared_ptr<const Project> project = editor.workspace().project();
    for (const Look* look : kin_of(*project, value.name)) {
        for (const KindGroup& group : look->groups) {
            if (std::ranges::count(words, group.name) == 0) words.push_back(group.name);
        }
    }
    return words;
}

void OpenLook::draw_pattern(const Grid<PatternCell>& pattern, ImVec2 corner, float side) const {
    const TileKinds kinds = kinds_of(editor.workspace());
    const int longest = std::max({pattern.width(), pattern.height(), 1});
    const float pitch = side / static_cast<float>(longest);
    const Point margin{(longest - pattern.width()) / 2, (longest - pattern.height()) / 2};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for_each_cell(pattern.bounds(), [&](Point cell) {
        const PatternCell& test = pattern[cell];
        const ImVec2 min(corner.x + pitch * static_cast<float>(cell.x + margin.x),
                         corner.y + pitch * static_cast<float>(cell.y + margin.y));
        const ImVec2 max(min.x + pitch - 1, min.y + pitch - 1);
        const auto kind = std::ranges::find_if(kinds.all(), [&](const TileKind& one) {
            return equal_folded(one.name, test.what) || symbol_text(one.symbol) == test.what;
        });
        const Color fill = kind != kinds.all().end() ? kind->color : Color{118, 104, 170};
        list.AddRectFilled(
            min, max, test.what.empty() ? color(Tone::sunken) : color(with_alpha(fill, test.forbidden ? 90 : 255)));
        if (test.forbidden)
            list.AddLine({min.x + 1, max.y - 1}, {max.x - 1, min.y + 1}, color(Tone::error),
                         std::max(pitch / 12, 1.0F));
        if (pitch < px(20) || test.what.empty()) return;
        const FontScope font(Font::small);
        widgets::draw_centered_text(
            min, max, widgets::ellipsized(kind != kinds.all().end() ? kind->name : test.what, pitch),
            !test.forbidden && fill.r + 2 * fill.g + fill.b > 560 ? IM_COL32_BLACK : IM_COL32_WHITE);
    });
}

}  // namespace tile2d::editor
