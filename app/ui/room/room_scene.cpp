#include "ui/room/room_scene.hpp"

#include <algorithm>
#include <cmath>
#include <tile2d/content/room_shape.hpp>
#include <tile2d/floor/kind_map.hpp>
#include <tile2d/look/dress.hpp>
#include <utility>

#include "model/preview/preview.hpp"
#include "model/tools/spawn_table.hpp"
#include "model/workspace/kind_edits.hpp"
#include "model/workspace/taken_names.hpp"
#include "ui/canvas/canvas_overlay.hpp"
#include "ui/style/style.hpp"

namespace tile2d::editor {
namespace {

constexpr std::uint8_t ghost_opacity = 120;

int known_theme(int theme, const Art& art) { return std::clamp(theme, 0, static_cast<int>(art.tilesets.size()) - 1); }

/// A room that leaves its theme to the flow shows in the look that is being edited.
int shown_theme(const Workspace& workspace, const Room& room) {
    if (room.names_theme || workspace.paths(DocumentKind::flow).empty() || workspace.selection().look.empty())
        return room.theme;
    const std::vector<Theme>& themes = workspace.manifest().value.themes;
    const auto theme = std::ranges::find(themes, stem_of(workspace.selection().look), &Theme::look);
    return theme == themes.end() ? room.theme : static_cast<int>(theme - themes.begin());
}

/// Blanks the cells that are no part of the room.
Grid<std::uint8_t> light_of(const Room& room) {
    Grid<std::uint8_t> light(room.tiles.size(), 255);
    for_each_cell(room.symbols.bounds(),
                  [&](Point cell) { light[cell] = room.symbols[cell] == outside_symbol ? 0 : 255; });
    return light;
}

void mark_sealed_floor(Scene& scene, const Room& room, const TileKinds& kinds) {
    const Grid<Tile>& tiles = room.tiles;
    const RoomShape shape = shape_of(room, kinds);
    for_each_cell(tiles.bounds(), [&](Point cell) {
        if (tiles[cell] != Tile::floor || shape.in_main_area(cell)) return;
        scene.marks.push_back({cell, with_alpha(pixel_color(Tone::warning), 95)});
    });
}

void mark_problems(Scene& scene, const Diagnostics& problems) {
    for (const Diagnostic& problem : problems) {
        const Color tone = pixel_color(tone_of(problem));
        for (const Point cell : problem.cells) scene.marks.push_back({cell, with_alpha(tone, 110), tone});
    }
}

}  // namespace

RoomScene::RoomScene(Editor& editor)
    : editor_(editor), picture_(editor), swatches_{Picture(editor), Picture(editor), Picture(editor)} {}

const Art& RoomScene::art(View view) {
    const Workspace& workspace = editor_.workspace();
    if (sprites_ != workspace.sprites() || manifest_revision_ != workspace.revision(manifest_file_name)) {
        sprites_ = workspace.sprites();
        manifest_revision_ = workspace.revision(manifest_file_name);
        art_ = {};
        drawn_.reset();
        swatches_for_.reset();
    }
    std::optional<Art>& kept = art_[static_cast<int>(view)];
    if (!kept) {
        Manifest manifest = workspace.manifest().value;
        // A theme's own tileset is drawn for the project's view, and would be the wrong shape in the other.
        if (std::exchange(manifest.view, view) != view) {
            for (Theme& theme : manifest.themes) theme.tileset.clear();
        }
        kept = make_art(manifest, *sprites_);
    }
    return *kept;
}

Scene RoomScene::scene_of(const Room& room, const Inputs& inputs) const {
    const Catalog& catalog = editor_.workspace().catalog().value;
    const Color accent = pixel_color(Tone::accent);
    Scene scene{.walls = WallStyle::low, .background = inputs.backdrop};
    if (inputs.grid) scene.grid = {0, 0, 0, 70};
    if (inputs.hovered) scene.see_through = {*inputs.hovered};
    if (inputs.rolled) {
        for (const PlacedEntity& placed : inputs.rolled->entities) {
            const Entity& entity = inputs.rolled->entity_of(placed);
            if (entity.entity_class != EntityClass::marker)
                scene.figures.push_back(figure_of(entity, *sprites_, centre_of(placed.cell)));
        }
        return scene;
    }
    if (editor_.workspace().manifest().value.view != View::side)
        mark_sealed_floor(scene, room, kinds_of(editor_.workspace()));

    const auto add_figure = [&](const std::string& id, Point cell, bool faint) {
        const Entity* entity = catalog.find(id);
        if (!entity) return;
        Figure& figure = scene.figures.emplace_back(figure_of(*entity, *sprites_, centre_of(cell)));
        if (faint) figure.style.opacity = ghost_opacity;
        if (cell == inputs.spawn) figure.style.outline = accent;
    };
    for (const SpawnPoint& point : room.spawns) {
        const bool selected = point.cell == inputs.spawn;
        scene.marks.push_back(
            {point.cell, with_alpha(accent, selected ? 130 : 36), with_alpha(accent, selected ? 255 : 130)});
        const SpawnEntry* likeliest = likeliest_entry(point, catalog, inputs.depth);
        if (const SpawnEntry* entry = likeliest ? likeliest : heaviest_entry(point))
            add_figure(entry->id, point.cell, !likeliest);
    }
    if (inputs.hovered && !inputs.ghost.empty()) add_figure(inputs.ghost, *inputs.hovered, true);
    mark_problems(scene, inputs.problems);
    return scene;
}

void RoomScene::draw(const CanvasView& canvas, View view, const RoomFile& file, const std::string& ghost,
                     const std::shared_ptr<const Floor>& rolled) {
    const Workspace& workspace = editor_.workspace();
    const Art& tiles = art(view);
    const std::span<const Diagnostic> problems = workspace.diagnostics(file.path);
    Inputs inputs{file.path,
                  workspace.revision(),
                  canvas.camera(),
                  editor_.preview().depth(),
                  canvas.shows_grid(),
                  pixel_color(Tone::backdrop),
                  canvas.hovered_inside(),
                  workspace.selection().spawn,
                  ghost,
                  {problems.begin(), problems.end()},
                  rolled,
                  workspace.selection().hidden_layers,
                  known_theme(shown_theme(workspace, file.value), tiles)};
    if (inputs != drawn_) {
        const Room& room = file.value;
        BareMap bare = bare_map(room, tiles.kinds);
        if (rolled && rolled->size == room.tiles.size()) bare.kinds = kind_map(*rolled);
        TileMap map{room.tiles, Grid<std::uint8_t>(room.tiles.size(), inputs.theme)};
        std::ranges::replace_if(
            bare.themes.cells(), [](std::uint8_t theme) { return theme != no_theme; },
            static_cast<std::uint8_t>(inputs.theme));
        for (PaintedRoom& painted : bare.rooms) painted.theme = inputs.theme;
        for_each_cell(map.tiles.bounds(), [&](Point cell) { map.tiles[cell] = tiles.kinds[bare.kinds[cell]].tile(); });
        dressing_.reset();
        if (const std::shared_ptr<const Looks> looks = workspace.looks();
            !looks->empty() && looks->projection() == tiles.projection) {
            dressing_ = dress(*looks, bare);
            std::erase_if(dressing_->layers,
                          [&](const ArtLayer& layer) { return inputs.hidden_layers.contains(layer.name); });
        }
        const Grid<std::uint8_t> light = light_of(room);
        Scene scene = scene_of(room, inputs);
        if (std::ranges::count(light.cells(), 0) > 0) scene.light = &light;
        scene.kinds = &bare.kinds;
        scene.dressing = dressing();
        scene.fill_bare_cells = true;
        renderer_.draw(pixels_, map, scene, tiles, canvas.camera());
        picture_.upload(pixels_);
        drawn_ = std::move(inputs);
    }
    picture_.draw(canvas.corner());
}

void RoomScene::draw_swatch(Tile tile, int theme) {
    const Art& from_above = art(View::top_down);
    const std::array wanted{known_theme(theme, from_above), static_cast<int>(std::lround(ui_scale()))};
    if (swatches_for_ != wanted) {
        swatches_for_ = wanted;
        const Tileset& tileset = from_above.tilesets[wanted[0]];
        for (const auto& [kind, sprites] :
             {std::pair{Tile::floor, &tileset.floors}, {Tile::wall, &tileset.walls}, {Tile::door, &tileset.doors}}) {
            Framebuffer image({Projection::texels * wanted[1], Projection::texels * wanted[1]}, transparent);
            copy_scaled(image, to_image(sprites->front()), {}, wanted[1]);
            swatches_[static_cast<int>(kind)].upload(image);
        }
    }
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 size = ImGui::GetItemRectSize();
    const float side = px(Projection::texels);
    const ImVec2 corner(std::floor(min.x + (size.x - side) / 2), std::floor(min.y + (size.y - side) / 2));
    swatches_[static_cast<int>(tile)].draw(corner, {corner.x + side, corner.y + side});
}

}  // namespace tile2d::editor
