#include "ui/look/tilesets_form.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tile2d/core/limits.hpp>

#include "model/wording.hpp"
#include "model/workspace/kind_edits.hpp"
#include "model/workspace/names.hpp"
#include "ui/forms/document_prompts.hpp"
#include "ui/forms/small_fields.hpp"
#include "ui/look/tileset_prompts.hpp"
#include "ui/shell/editor.hpp"
#include "ui/style/icons.hpp"

namespace tile2d::editor {
namespace {

void draw_animations(OpenLook& look, LookTileset& tileset, AtlasPicker& picker) {
    widgets::wrapped_text("Drag over several tiles to make them the frames of the first.", Tone::muted);
    if (Rect block; picker.draw("##frames", block, {0, px(150)}) && block.width * block.height > 1) {
        const Grid<RuleTile> tiles = stamp_of(block, picker.grid().width);
        TileAnimation animation{tiles.cells().front().tile};
        for (const RuleTile frame : tiles.cells()) animation.frames.push_back({frame.tile, 150});
        std::erase_if(tileset.animations, [&](const TileAnimation& other) { return other.tile == animation.tile; });
        tileset.animations.push_back(std::move(animation));
        look.store("Animate tile");
    }
    for (std::size_t index = 0; index < tileset.animations.size(); ++index) {
        TileAnimation& animation = tileset.animations[index];
        if (animation.frames.empty()) continue;
        ImGui::PushID(static_cast<int>(index));
        const bool removed = widgets::icon_button(icon::close, "Remove Animation");
        ImGui::SameLine();
        picker.draw_tile(animation.tile, ImGui::GetCursorScreenPos(), ImGui::GetFrameHeight());
        ImGui::Dummy({ImGui::GetFrameHeight(), ImGui::GetFrameHeight()});
        ImGui::SameLine();
        ImGui::SetNextItemWidth(px(64));
        if (int milliseconds = animation.frames.front().milliseconds;
            int_field("##frame_time", milliseconds, 1, 60'000)) {
            for (TileFrame& frame : animation.frames) frame.milliseconds = milliseconds;
            look.store("Change animation");
        }
        ImGui::SameLine();
        widgets::text(fmt::format("ms for each of {}", counted(animation.frames.size(), "frame")), Tone::muted);
        ImGui::PopID();
        if (!removed) continue;
        tileset.animations.erase(tileset.animations.begin() + static_cast<std::ptrdiff_t>(index));
        look.store("Remove animation");
    }
}

/// Returns whether it is to go.
bool draw_tileset(OpenLook& look, LookTileset& tileset) {
    const bool removed = removable_heading(
        tileset.image.empty() ? tileset.name : fmt::format("{}, from {}", tileset.name, tileset.image),
        "Remove Tileset");
    const std::shared_ptr<const Atlas> atlas = look.atlas(tileset.name);
    if (!atlas) return removed;
    for (const auto& [image, fault] : atlas->image_faults())
        widgets::banner(Tone::error, fmt::format("{}: {}", image, fault));
    LookTileset cut = tileset;
    cut.tile_size = atlas->tile_size();
    bool changed = !tileset.image.empty() && cutting_fields(cut);
    widgets::property("Offset", "In pixels, wherever one of its tiles is drawn");
    changed |= pair_field("##tileset_offset", cut.offset.x, cut.offset.y, -limits::tile_offset, limits::tile_offset);
    if (changed) {
        tileset = cut;
        look.store("Change tileset");
    }
    draw_animations(look, tileset, *look.picker(atlas));
    return removed;
}

void ask_for_group(OpenLook& look) {
    const auto objection = [&look](const std::string& name) {
        return std::ranges::count(look.pattern_words(), name) > 0 ? "That name is taken." : objection_to_word(name);
    };
    const auto add = [&look](const std::string& name) {
        if (!look.refresh()) return;
        look.value.groups.push_back({name, {"floor"}});
        look.store("Add group");
    };
    ask_for_name(look.editor, {.title = "New group of kinds",
                               .text = "A pattern can ask for any kind of a group.",
                               .name = "ground",
                               .button = "Add",
                               .objection = objection,
                               .chosen = add});
}

}  // namespace

void draw_tilesets(OpenLook& look) {
    Look& value = look.value;
    for (std::size_t index = 0; index < value.tilesets.size(); ++index) {
        ImGui::PushID(static_cast<int>(index));
        if (draw_tileset(look, value.tilesets[index])) {
            value.tilesets.erase(value.tilesets.begin() + static_cast<std::ptrdiff_t>(index));
            look.store("Remove tileset");
        }
        ImGui::PopID();
        ImGui::Separator();
    }
    if (widgets::button("Add Tileset…")) look.editor.run("look.add_tileset");
    widgets::section("Groups of kinds");
    for (std::size_t index = 0; index < value.groups.size(); ++index) {
        ImGui::PushID(static_cast<int>(index));
        widgets::property(value.groups[index].name, "Without kinds the group is removed");
        if (names_field(
                "##group_kinds", value.groups[index].kinds, [&] { return kind_names(look.editor.workspace()); }, "")) {
            std::erase_if(value.groups, [](const KindGroup& group) { return group.kinds.empty(); });
            look.store("Change group");
        }
        ImGui::PopID();
    }
    if (widgets::button("Add Group…")) ask_for_group(look);
}

}  // namespace tile2d::editor
