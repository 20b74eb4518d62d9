#include "model/tools/blueprint_sheet.hpp"

#include <algorithm>
#include <tile2d/content/world_files.hpp>
#include <tile2d/core/limits.hpp>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "model/tools/blueprint_rules.hpp"

namespace tile2d::editor {
namespace {

std::optional<Drawing> drawing_of(const BlueprintFile& file) {
    const Blueprint& blueprint = file.value;
    if (!file.parsed || blueprint.tiles.cells.bounds().empty()) return std::nullopt;
    // Fitting one grid to the other would throw cells away.
    if (blueprint.has_prefabs() && blueprint.prefabs.cells.size() != blueprint.size()) return std::nullopt;
    const Symbol nothing = blank_rule(blueprint, prefab_layer).symbol;
    return Drawing{
        DrawingKind::blueprint,
        {{blueprint.tiles.cells, blank_rule(blueprint, tile_layer).symbol},
         {blueprint.has_prefabs() ? blueprint.prefabs.cells : Grid<Symbol>(blueprint.size(), nothing), nothing}}};
}

bool is_blank(const Layer& layer) {
    return std::ranges::all_of(layer.cells.cells(), [&](Symbol cell) { return cell == layer.blank; });
}

Blueprint with_drawing(Blueprint blueprint, const Drawing& drawing) {
    for (const int index : {tile_layer, prefab_layer}) {
        const Layer& drawn = drawing.layers[index];
        if (index == prefab_layer && !blueprint.has_prefabs() && is_blank(drawn)) continue;
        BlueprintLayer& layer = layer_of(blueprint, index);
        if (!layer.find(drawn.blank) && std::ranges::count(drawn.cells.cells(), drawn.blank) != 0) {
            layer.rules.push_back({drawn.blank, blank_rule(blueprint, index).actions});
        }
        layer.cells = drawn.cells;
    }
    return blueprint;
}

void drop_unused_rules(BlueprintLayer& layer) {
    const std::unordered_set<Symbol> used(layer.cells.cells().begin(), layer.cells.cells().end());
    std::erase_if(layer.rules, [&](const BlueprintRule& rule) { return !used.contains(rule.symbol); });
}

/// The symbol that does in `blueprint` what `rule` does, made if there is none.
Symbol adopt_rule(Blueprint& blueprint, int index, const BlueprintRule& rule) {
    const BlueprintLayer& layer = layer_of(blueprint, index);
    if (const BlueprintRule* namesake = layer.find(rule.symbol); namesake && *namesake == rule) return rule.symbol;
    // SpawnOnce picks one cell of its symbol, so two such symbols must not become one.
    if (std::ranges::count(rule.actions, BlueprintVerb::spawn_once, &BlueprintAction::verb) == 0) {
        const auto alike = std::ranges::find(layer.rules, rule.actions, &BlueprintRule::actions);
        if (alike != layer.rules.end()) return alike->symbol;
    }
    const BlueprintRule blank = blank_rule(blueprint, index);
    if (index == prefab_layer && !blueprint.has_prefabs() && rule.actions == blank.actions) return blank.symbol;
    return add_rule(blueprint, index, rule.actions, std::u32string(1, rule.symbol));
}

}  // namespace

const BlueprintFile* find_blueprint(const Workspace& workspace, const std::string& path) {
    const std::shared_ptr<const WorldFiles> files = workspace.project()->world;
    if (!files) return nullptr;
    const auto found = std::ranges::find_if(files->blueprints, [&](const auto& file) { return file->path == path; });
    return found == files->blueprints.end() ? nullptr : found->get();
}

const World* find_world(const Workspace& workspace) {
    const std::shared_ptr<const WorldFiles> files = workspace.project()->world;
    return files && files->world ? &files->world->value : nullptr;
}

bool set_blueprint(Workspace& workspace, const std::string& path, const Blueprint& blueprint, const Edit& edit) {
    const BlueprintFile* file = find_blueprint(workspace, path);
    if (!file || !file->parsed) return false;
    return blueprint == file->value || workspace.set_text(path, write_blueprint(blueprint, file->text), edit);
}

SideLimits BlueprintSheet::side_limits() const { return {1, limits::blueprint_side}; }

std::string BlueprintSheet::to_text(const Drawing& piece) const {
    Blueprint part = with_drawing(find_blueprint(workspace(), path())->value, piece);
    if (is_blank(piece.layers[prefab_layer])) part.prefabs = {};
    drop_unused_rules(part.tiles);
    drop_unused_rules(part.prefabs);
    return write_blueprint(part);
}

std::optional<Drawing> BlueprintSheet::take_text(std::string_view text) {
    if (text.size() > limits::file_bytes) return std::nullopt;
    const BlueprintFile source = read_blueprint("clipboard.blueprint", std::string(text));
    std::optional<Drawing> piece = drawing_of(source);
    if (!piece) return std::nullopt;

    Blueprint blueprint = find_blueprint(workspace(), path())->value;
    for (const int index : {tile_layer, prefab_layer}) {
        BlueprintLayer incoming{layer_of(source.value, index).rules, std::move(piece->layers[index].cells)};
        if (index == prefab_layer && !source.value.has_prefabs()) incoming.rules = {blank_rule(source.value, index)};
        drop_unused_rules(incoming);
        std::unordered_map<Symbol, Symbol> renamed;
        for (const BlueprintRule& rule : incoming.rules)
            renamed.emplace(rule.symbol, adopt_rule(blueprint, index, rule));
        for (Symbol& cell : incoming.cells.cells()) {
            if (const auto found = renamed.find(cell); found != renamed.end()) cell = found->second;
        }
        piece->layers[index] = {std::move(incoming.cells), blank_rule(blueprint, index).symbol};
    }
    set_blueprint(workspace(), path(), blueprint, "Paste");
    return piece;
}

std::optional<Drawing> BlueprintSheet::read() const {
    const BlueprintFile* file = find_blueprint(workspace(), path());
    return file ? drawing_of(*file) : std::nullopt;
}

bool BlueprintSheet::write(const Drawing& drawing, const Edit& edit) {
    const BlueprintFile* file = find_blueprint(workspace(), path());
    return file && set_blueprint(workspace(), path(), with_drawing(file->value, drawing), edit);
}

}  // namespace tile2d::editor
