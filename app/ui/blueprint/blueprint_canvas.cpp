#include "ui/blueprint/blueprint_canvas.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tile2d/render/shapes.hpp>
#include <vector>

#include "model/settings/settings.hpp"
#include "model/tools/blueprint_rules.hpp"
#include "ui/canvas/canvas_commands.hpp"
#include "ui/canvas/canvas_overlay.hpp"
#include "ui/forms/field_edit.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

constexpr const char* symbols_setting = "blueprint.symbols";

Rect cell_pixels(const Camera& camera, Rect cells) {
    const auto corners = camera.corners(cells);
    return {corners[0].x, corners[0].y, corners[2].x - corners[0].x, corners[2].y - corners[0].y};
}

void paint_tiles(Framebuffer& target, const Camera& camera, const Layer& layer, Rect cells, const SymbolArt& art) {
    const Rect first = cell_pixels(camera, {0, 0, 1, 1});
    std::map<Symbol, Framebuffer> images;
    for_each_cell(cells, [&](Point cell) {
        const auto [image, added] = images.try_emplace(layer.cells[cell]);
        if (added) image->second = art.tile_image(image->first, first.width);
        copy_scaled(target, image->second, first.origin() + cell * first.width);
    });
}

void paint_prefabs(Framebuffer& target, const Camera& camera, const Layer& layer, Rect cells, const SymbolArt& art) {
    std::map<Symbol, Sprite> sprites;
    for_each_cell(cells, [&](Point cell) {
        if (layer.cells[cell] == layer.blank) return;
        const auto [sprite, added] = sprites.try_emplace(layer.cells[cell]);
        if (added) sprite->second = art.prefab_sprite(sprite->first);
        const Rect box = cell_pixels(camera, {cell.x, cell.y, 1, 1});
        if (camera.zoom() >= 1) {
            blit(target, sprite->second, {box.x + box.width / 2, box.bottom()},
                 {.scale = static_cast<int>(camera.zoom())});
        } else if (const auto pixels = sprite->second.pixels(); !pixels.empty()) {
            fill_ellipse(target, box, pixels[pixels.size() / 2]);
        }
    });
}

void paint_grid(Framebuffer& target, const Camera& camera, Rect cells) {
    constexpr Color line{0, 0, 0, 70};
    const Rect box = cell_pixels(camera, cells);
    const int side = cell_pixels(camera, {0, 0, 1, 1}).width;
    if (side < 8) return;
    for (int x = box.x; x < box.right(); x += side) fill_rect(target, {x, box.y, 1, box.height}, line);
    for (int y = box.y; y < box.bottom(); y += side) fill_rect(target, {box.x, y, box.width, 1}, line);
}

}  // namespace

const BlueprintFile* current_blueprint_or_hint(Editor& editor) {
    Workspace& workspace = editor.workspace();
    const BlueprintFile* file = find_blueprint(workspace, workspace.selection().blueprint);
    if (file) {
        focus_document(workspace, file->path);
    } else {
        widgets::empty_state(icon::blueprint, "No blueprint is open", "");
    }
    return file;
}

BlueprintCanvas::BlueprintCanvas(Editor& editor, SymbolArt& art)
    : Panel({.id = "blueprint", .title = "Blueprint", .icon = icon::blueprint, .bare = true, .main = true}),
      editor_(editor),
      art_(art),
      sheet_(editor.workspace()),
      view_(editor, sheet_, info().id),
      picture_(editor) {
    add_commands();
    add_drawing_commands(view_, "Blueprint");
    editor.on_frame([this] {
        view_.update();
        keep_brush_defined();
    });
    editor.add_status({.order = 20, .draw = [this] { draw_canvas_status(view_, describe_hovered()); }});
}

void BlueprintCanvas::add_commands() {
    Toolbox& tools = toolbox();
    add_canvas_command(view_, {.id = "select",
                               .title = "Select",
                               .icon = icon::pointer,
                               .menu = "Tools",
                               .group = 10,
                               .keys = {"S"},
                               .checked = [&tools] { return tools.tool == Tool::select; },
                               .run = [&tools] { tools.tool = Tool::select; }});
    add_canvas_command(view_,
                       {.id = "prefabs",
                        .title = "Paint Prefabs",
                        .icon = icon::layers,
                        .menu = "Blueprint",
                        .group = 40,
                        .keys = {"P"},
                        .checked = [&tools] { return tools.layer == prefab_layer; },
                        .run = [&tools] { tools.layer = tools.layer == tile_layer ? prefab_layer : tile_layer; }});
    add_canvas_command(view_, {.id = "previous_symbol",
                               .title = "Previous Symbol",
                               .menu = "Blueprint",
                               .group = 40,
                               .keys = {"Q"},
                               .repeats = true,
                               .run = [this] { step_brush(-1); }});
    add_canvas_command(view_, {.id = "next_symbol",
                               .title = "Next Symbol",
                               .menu = "Blueprint",
                               .group = 40,
                               .keys = {"E"},
                               .repeats = true,
                               .run = [this] { step_brush(1); }});
    const auto shown = [this] { return editor_.settings().get(symbols_setting, "on") == "on"; };
    add_canvas_command(view_,
                       {.id = "symbols",
                        .title = "Symbols",
                        .icon = icon::eye,
                        .menu = "View",
                        .group = 30,
                        .keys = {"V"},
                        .checked = shown,
                        .run = [this, shown] { editor_.settings().set(symbols_setting, shown() ? "off" : "on"); }});
}

void BlueprintCanvas::choose(int layer, Symbol symbol) {
    toolbox().layer = layer;
    toolbox().symbol = symbol;
    toolbox().tool = Tool::paint;
}

void BlueprintCanvas::keep_brush_defined() {
    if (!sheet_.sketch()) return;
    const BlueprintLayer& layer = layer_of(find_blueprint(editor_.workspace(), sheet_.path())->value, toolbox().layer);
    // On a blueprint that was just opened, the first stroke should draw and not erase.
    const bool opened = std::exchange(brush_path_, sheet_.path()) != sheet_.path();
    const Symbol blank = sheet_.sketch()->drawing.layers[toolbox().layer].blank;
    if (layer.find(toolbox().symbol) && !(opened && toolbox().symbol == blank)) return;
    toolbox().symbol = blank;
    for (const BlueprintRule& rule : layer.rules) {
        if (rule.symbol != blank) toolbox().symbol = rule.symbol;
    }
}

void BlueprintCanvas::step_brush(int steps) {
    const auto& rules = layer_of(find_blueprint(editor_.workspace(), sheet_.path())->value, toolbox().layer).rules;
    if (rules.empty()) return;
    const auto index = std::ranges::find(rules, toolbox().symbol, &BlueprintRule::symbol) - rules.begin();
    choose(toolbox().layer, rules[(index + steps + std::ssize(rules)) % std::ssize(rules)].symbol);
}

void BlueprintCanvas::draw() {
    Workspace& workspace = editor_.workspace();
    view_.easel().refresh();
    const BlueprintFile* file = find_blueprint(workspace, sheet_.path());
    if (!file) {
        if (widgets::empty_state(icon::blueprint, "No blueprint is open",
                                 "A blueprint is a structure that the world stamps onto its terrain.",
                                 "New Blueprint")) {
            editor_.run("blueprints.new");
        }
        return;
    }
    focus_document(workspace, file->path);
    if (!sheet_.sketch()) {
        return draw_unreadable(fmt::format("{} cannot be drawn", file->path),
                               "Mend it in the Blueprint Text panel, and it shows here as you type.",
                               workspace.diagnostics(file->path));
    }

    draw_toolbar();
    keep_brush_defined();
    view_.take_input(Projection(View::top_down));
    if (!sheet_.sketch()) return;
    art_.refresh(find_blueprint(workspace, sheet_.path())->value);
    const Drawing& drawing = sheet_.sketch()->drawing;
    paint_picture(drawing);
    picture_.draw(view_.corner());
    if (const auto cell = view_.hovered_inside(); cell && toolbox().tool == Tool::paint && !view_.easel().drag()) {
        art_.draw_swatch(toolbox().layer, toolbox().symbol, view_.to_screen({1.0 * cell->x, 1.0 * cell->y}),
                         view_.cell_height(), IM_COL32(255, 255, 255, 150));
    }
    if (editor_.settings().get(symbols_setting, "on") == "on") draw_symbols(drawing);
    draw_overlay(view_, transparent);
    const bool has_rules = !layer_of(file->value, toolbox().layer).rules.empty();
    draw_captions(view_, blueprint_name(sheet_.path()),
                  has_rules ? rule_text(toolbox().layer, toolbox().symbol) : "nothing until you add a rule");
}

void BlueprintCanvas::draw_toolbar() {
    widgets::begin_toolbar();
    widgets::segmented("##layer", toolbox().layer, {"Tiles", "Prefabs"});
    widgets::toolbar_separator();
    widgets::command_button(editor_, "blueprint.select");
    draw_drawing_buttons(view_);
    widgets::same_line_or_wrap();
    widgets::command_button(editor_, "blueprint.symbols");
    widgets::end_toolbar();
}

Rect BlueprintCanvas::visible_cells(const Drawing& drawing) const {
    return intersection(view_.camera().projection().cells_under(view_.camera().visible_pixels()), drawing.bounds());
}

void BlueprintCanvas::paint_picture(const Drawing& drawing) {
    const Camera camera = view_.camera();
    const Inputs inputs{sheet_.revision(),
                        art_.revision(),
                        editor_.workspace().checked_revision(),
                        camera,
                        toolbox().layer,
                        view_.shows_grid(),
                        pixel_color(Tone::backdrop)};
    if (inputs == drawn_) return;
    drawn_ = inputs;
    if (pixels_.size() != camera.viewport()) pixels_ = Framebuffer(camera.viewport());
    clear(pixels_, inputs.backdrop);
    const Rect whole = cell_pixels(camera, drawing.bounds());
    draw_rect(pixels_, {whole.x - 1, whole.y - 1, whole.width + 2, whole.height + 2}, pixel_color(Tone::muted));
    const Rect cells = visible_cells(drawing);
    paint_tiles(pixels_, camera, drawing.layers[tile_layer], cells, art_);
    if (inputs.layer == prefab_layer) fill_rect(pixels_, cell_pixels(camera, cells), {0, 0, 0, 110});
    if (inputs.grid) paint_grid(pixels_, camera, cells);
    paint_prefabs(pixels_, camera, drawing.layers[prefab_layer], cells, art_);
    for (const Diagnostic& problem : editor_.workspace().diagnostics(sheet_.path())) {
        const Color tone = pixel_color(tone_of(problem));
        for (const Point cell : problem.cells) {
            if (cells.contains(cell)) draw_rect(pixels_, cell_pixels(camera, {cell.x, cell.y, 1, 1}), tone);
        }
    }
    picture_.upload(pixels_);
}

void BlueprintCanvas::draw_symbols(const Drawing& drawing) const {
    const FontScope font(Font::mono);
    if (view_.cell_height() < ImGui::GetTextLineHeight()) return;
    const Layer& layer = drawing.layers[view_.easel().toolbox.layer];
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for_each_cell(visible_cells(drawing), [&](Point cell) {
        if (layer.cells[cell] == layer.blank) return;
        const std::string text = symbol_text(layer.cells[cell]);
        const ImVec2 centre = view_.to_screen(centre_of(cell));
        ImVec2 at(centre.x - widgets::text_width(text) / 2, centre.y - ImGui::GetTextLineHeight() / 2);
        // In the corner, clear of the entity.
        if (view_.easel().toolbox.layer == prefab_layer) at = view_.to_screen({cell.x + 0.03, 1.0 * cell.y});
        list.AddText({at.x + 1, at.y + 1}, IM_COL32(0, 0, 0, 220), text.c_str());
        list.AddText(at, IM_COL32(255, 255, 255, 215), text.c_str());
    });
}

std::string BlueprintCanvas::rule_text(int layer, Symbol symbol) const {
    const BlueprintFile* file = find_blueprint(editor_.workspace(), sheet_.path());
    const BlueprintRule* rule = file ? layer_of(file->value, layer).find(symbol) : nullptr;
    return rule ? to_string(*rule) : symbol_text(symbol);
}

std::string BlueprintCanvas::describe_hovered() const {
    const std::optional<Point> cell = view_.hovered_inside();
    if (!cell) return {};
    const std::vector<Layer>& layers = sheet_.sketch()->drawing.layers;
    std::string text = rule_text(tile_layer, layers[tile_layer].cells[*cell]);
    if (const Symbol prefab = layers[prefab_layer].cells[*cell]; prefab != layers[prefab_layer].blank) {
        text += "   " + rule_text(prefab_layer, prefab);
    }
    return widgets::ellipsized(text, px(420));
}

}  // namespace tile2d::editor
