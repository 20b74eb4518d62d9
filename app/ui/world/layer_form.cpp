#include "ui/world/layer_form.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "model/wording.hpp"
#include "model/world/world_edits.hpp"
#include "model/world/world_view.hpp"
#include "ui/forms/document_prompts.hpp"
#include "ui/widgets/widgets.hpp"
#include "ui/world/placing.hpp"
#include "ui/world/world_commands.hpp"

namespace tile2d::editor {
namespace {

constexpr std::string_view feature_name_tip = "Its rolls hash this: another name gives other shapes";

std::string spacing_words(Fixed chance, int spacing) { return fmt::format("{} in {}", percent_text(chance), spacing); }

/// What the line of an item shows. Its swatch is the colour of `tile`.
struct FeatureLine {
    std::string title;
    std::string summary;
    std::string tile;
};

class LayerForm {
public:
    LayerForm(WorldForm& form, WorldView& view)
        : form_(form),
          view_(view),
          layer_(form.world.layers[view.layer]),
          pointer_(fmt::format("/layers/{}", view.layer)),
          some_tile_(form.world.legend().back()) {}

    void draw() {
        draw_ground();
        draw_list("Cover", "cover", "cover", layer_.cover, Cover{some_tile_});
        draw_list("Patches", "patch", "patches", layer_.patches,
                  NoiseField{
                      unused_name(layer_.patches, some_tile_), some_tile_, FieldShape::blobs, Fixed{1200}, {{24, 16}}});
        draw_list(
            "Caves", "caves", "caves", layer_.caves,
            NoiseField{
                .name = unused_name(layer_.caves, std::string(default_cave_name)), .noise = {{56, 32}}, .margin = 8});
        draw_list("Veins", "vein", "veins", layer_.veins,
                  Vein{.name = unused_name(layer_.veins, some_tile_), .tile = some_tile_, .thickness = 2});
        draw_list("Pillars", "pillars", "pillars", layer_.pillars,
                  Pillar{unused_name(layer_.pillars, some_tile_), some_tile_});
        draw_placements();
    }

private:
    void draw_ground() {
        form_.name("The shape of its top edge hashes this", layer_.name);
        form_.number("Top", "The y of its top edge; y runs up", layer_.top, top_range(form_.world, view_.layer));
        form_.tile("Fill", "What it is made of", layer_.fill);
        form_.tile("Floor", "Replaces ground that has an empty cell above it", layer_.floor, "Unchanged");
        form_.paint("Background", "Drawn behind its caves", layer_.background);
        form_.flood("Flood", "Fills its caves up to a level", layer_.flood, layer_.top - 64);
        form_.show_problems(pointer_, {"top", "fill", "floor", "flood/tile"});
        widgets::section(view_.layer == 0 ? "Surface" : "Top edge");
        form_.number("Relief", "How far the edge strays from its top", layer_.relief, world_limits::relief);
        Size& size = layer_.edge.size;
        if (form_.number("Hill width", "In cells", size.width, world_limits::noise_size)) size.height = size.width;
        form_.detail(layer_.edge);
    }

    template <class Item>
    void draw_list(std::string_view title, std::string_view noun, const char* key, std::vector<Item>& items,
                   const Item& blank) {
        const bool added = form_.list_heading(title, fmt::format("Add {}", noun), items.size());
        if (added) items.push_back(blank);
        draw_items(noun, key, items, added);
    }

    template <class Item>
    void draw_items(std::string_view noun, const char* key, std::vector<Item>& items, bool added) {
        ImGui::PushID(key);
        int removed = -1;
        for (int index = 0; index < std::ssize(items); ++index) {
            ImGui::PushID(index);
            const FeatureLine line = line_of(items[index]);
            const WorldForm::Card card = form_.card(line.title, line.summary, form_.color_of(line.tile),
                                                    added && index + 1 == std::ssize(items));
            if (card.removed) removed = index;
            form_.show_problems(fmt::format("{}/{}/{}", pointer_, key, index), {"tile", "blueprint", "placement"});
            if (card.open) {
                draw_item(items[index]);
                ImGui::Spacing();
            }
            WorldForm::end_card(card);
            ImGui::PopID();
        }
        ImGui::PopID();
        if (removed < 0) return;
        items.erase(items.begin() + removed);
        form_.changed(fmt::format("Remove {}", noun));
    }

    static FeatureLine line_of(const Cover& cover) {
        return {cover.tile, fmt::format("{} deep", cover.depth), cover.tile};
    }
    static FeatureLine line_of(const NoiseField& field) {
        return {field.tile == empty_tile_name ? field.name : field.tile,
                fmt::format("{} {}", percent_text(field.amount), to_string(field.shape)), field.tile};
    }
    static FeatureLine line_of(const Vein& vein) {
        return {vein.tile, spacing_words(vein.chance, vein.spacing), vein.tile};
    }
    static FeatureLine line_of(const Pillar& pillar) {
        return {pillar.tile, spacing_words(pillar.chance, pillar.spacing), pillar.tile};
    }
    static FeatureLine line_of(const Placement& placement) {
        return {placement.blueprint, spacing_words(placement.chance, placement.spacing)};
    }

    void draw_item(Cover& cover) {
        form_.tile("Tile", "Laid along the top edge, under the cover before it", cover.tile);
        form_.number("Depth", "In cells", cover.depth, world_limits::cover_depth);
    }

    void draw_item(NoiseField& field) {
        const bool cave = std::ranges::any_of(layer_.caves, [&](const NoiseField& other) { return &other == &field; });
        if (!cave) form_.tile("Tile", {}, field.tile);
        widgets::property("Shape",
                          cave ? "Blobs are caverns, bands are tunnels" : "Blobs are pockets, bands are seams");
        int shape = static_cast<int>(field.shape);
        if (widgets::segmented("##shape", shape, {"Blobs", "Bands"}, ImGui::GetContentRegionAvail().x)) {
            field.shape = static_cast<FieldShape>(shape);
            form_.changed("Change shape");
        }
        form_.share("Amount", "The share of the layer that it takes", field.amount);
        form_.two_numbers("Size", "Width and height of its largest features", field.noise.size.width,
                          field.noise.size.height, world_limits::noise_size);
        form_.detail(field.noise);
        form_.number("Margin", "It thins out over this many cells at the layer's top and bottom", field.margin,
                     world_limits::margin);
        form_.name("With the same name and noise in the next layer, it runs on into that layer", field.name);
    }

    void draw_item(Vein& vein) {
        form_.tile("Tile", {}, vein.tile);
        form_.number("Spacing", "Each square of this side may start one vein", vein.spacing, world_limits::spacing);
        form_.share("Chance", "That a square starts one", vein.chance);
        const int shortest = vein.length.min;
        if (form_.two_numbers("Length", "The fewest and the most steps", vein.length.min, vein.length.max,
                              world_limits::vein_length)) {
            if (vein.length.min != shortest) vein.length.max = std::max(vein.length.min, vein.length.max);
            vein.length.min = std::min(vein.length.min, vein.length.max);
        }
        form_.number("Thickness", "At its widest", vein.thickness, world_limits::vein_thickness);
        form_.name(feature_name_tip, vein.name);
    }

    void draw_item(Pillar& pillar) {
        form_.tile("Tile", {}, pillar.tile);
        form_.number("Spacing", "Each stretch of this width may hold one", pillar.spacing, world_limits::spacing);
        form_.share("Chance", "That a stretch holds one", pillar.chance);
        form_.number("Width", {}, pillar.width, world_limits::pillar_width);
        form_.share("Gaps", "The chance that a piece is missing", pillar.gap_chance);
        form_.number("Gap height", "The height of a piece", pillar.gap_height, world_limits::gap_height);
        form_.name(feature_name_tip, pillar.name);
        // An entry whose tile is set to None goes; the blank one at the end adds one.
        if (std::ssize(pillar.replace) < world_limits::features) pillar.replace.emplace_back();
        for (int index = 0; index < std::ssize(pillar.replace); ++index) {
            Replacement& replacement = pillar.replace[index];
            ImGui::PushID(index);
            form_.tile("Replace with", "Takes the place of single blocks", replacement.tile, "None");
            if (!replacement.tile.empty()) form_.share("How often", "For each block", replacement.chance);
            ImGui::PopID();
        }
        std::erase_if(pillar.replace, [](const Replacement& replacement) { return replacement.tile.empty(); });
    }

    void draw_item(Placement& placement) {
        if (footing_field(placement.footing, view_.layer)) form_.changed("Change placement");
        form_.number("Spacing", "Each square of this side may hold one", placement.spacing, world_limits::spacing);
        form_.share("Chance", "That a square looks for a place", placement.chance);
        if (placement.footing != Footing::buried) {
            form_.number("Sink", "How many of its rows lie in the ground; more fits rougher ground", placement.sink,
                         world_limits::sink);
        }
        form_.name(feature_name_tip, placement.name);
        const float width = half_row_width();
        if (widgets::button("Find nearest", widgets::ButtonStyle::plain, width))
            jump_to_blueprint(form_.editor, view_, placement.blueprint);
        ImGui::SameLine();
        const BlueprintFile* file = files().find_blueprint(placement.blueprint);
        ImGui::BeginDisabled(file == nullptr);
        if (widgets::button("Edit", widgets::ButtonStyle::plain, width) && file != nullptr)
            show_document(form_.editor, file->path);
        ImGui::EndDisabled();
    }

    void draw_placements() {
        if (form_.list_heading("Blueprints", "Add blueprint", layer_.blueprints.size())) ImGui::OpenPopup("blueprints");
        bool added = false;
        if (ImGui::BeginPopup("blueprints")) {
            if (files().blueprints.empty())
                widgets::text("Make a blueprint first, from the Blueprint menu.", Tone::muted);
            for (const auto& file : files().blueprints) {
                const std::string name = blueprint_name(file->path);
                ImGui::PushID(file->path.c_str());
                const bool chosen = widgets::selectable(name);
                ImGui::PopID();
                if (!chosen || std::ssize(layer_.blueprints) >= world_limits::features) continue;
                layer_.blueprints.push_back({unused_name(layer_.blueprints, name), name, Footing::buried});
                form_.changed("Add blueprint");
                added = true;
            }
            ImGui::EndPopup();
        }
        draw_items("blueprint", "blueprints", layer_.blueprints, added);
    }

    const WorldFiles& files() const { return *form_.editor.workspace().project()->world; }

    WorldForm& form_;
    WorldView& view_;
    WorldLayer& layer_;
    std::string pointer_;
    /// For new features: the newest tile type, which is likely what they are for.
    std::string some_tile_;
};

}  // namespace

void draw_layer_form(WorldForm& form, WorldView& view) {
    ImGui::PushID(view.layer);
    LayerForm(form, view).draw();
    ImGui::PopID();
}

}  // namespace tile2d::editor
