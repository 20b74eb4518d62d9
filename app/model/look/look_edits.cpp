#include "model/look/look_edits.hpp"

#include <algorithm>
#include <tile2d/core/files.hpp>
#include <tile2d/core/limits.hpp>

#include "model/workspace/library.hpp"
#include "model/workspace/names.hpp"
#include "model/workspace/outside_changes.hpp"
#include "model/workspace/taken_names.hpp"
#include "model/workspace/typed_documents.hpp"

namespace tile2d::editor {
namespace {

/// The way from `folder` to the project's own copy of `image`. A file of the same name and other bytes is left alone.
std::string own_image(const Workspace& workspace, const std::filesystem::path& folder,
                      const std::filesystem::path& image) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    const fs::path source = fs::weakly_canonical(image, ignored);
    if (const fs::path inside = source.lexically_relative(workspace.root());
        !inside.empty() && *inside.begin() != "..") {
        std::string way = to_utf8(source.lexically_relative(folder));
        std::ranges::replace(way, static_cast<char>(fs::path::preferred_separator), '/');
        return way;
    }
    const std::string bytes = read_file(image);
    const auto taken = [&](const std::string& stem) {
        return fs::exists(folder / to_path(stem + ".png"), ignored) &&
               read_file(folder / to_path(stem + ".png")) != bytes;
    };
    std::string name = free_name(file_stem_for(to_utf8(image.stem())), taken) + ".png";
    fs::create_directories(folder, ignored);
    write_file(folder / to_path(name), bytes);
    return name;
}

}  // namespace

std::string free_layer_name(const Look& look, const std::string& wanted) {
    return free_name(
        wanted, [&](const std::string& name) { return std::ranges::count(look.layers, name, &LookLayer::name) > 0; });
}

RuleAddress add_rule(Look& look, RuleAddress before, LookRule rule) {
    rule.key.clear();
    rule.name = free_name(rule.name, [&](const std::string& name) {
        return std::ranges::any_of(look.layers, [&](const LookLayer& layer) {
            return std::ranges::count(layer.rules, name, &LookRule::name) +
                       std::ranges::count(layer.rules, name, &LookRule::key) >
                   0;
        });
    });
    if (look.layers.empty()) look.layers.push_back({.name = "ground"});
    before.layer = before.layer < 0 ? static_cast<int>(look.layers.size()) - 1 : before.layer;
    before.rule = std::max(before.rule, 0);
    std::vector<LookRule>& rules = look.layers.at(before.layer).rules;
    rules.insert(rules.begin() + before.rule, std::move(rule));
    return before;
}

void rename_rule(LookRule& rule, const std::string& name) {
    rule.key = rule.seed_key() == name ? "" : rule.seed_key();
    rule.name = name;
}

RuleAddress move_rule(Look& look, RuleAddress from, RuleAddress to) {
    LookLayer& source = look.layers.at(from.layer);
    LookLayer& target = look.layers.at(to.layer);
    LookRule rule = source.rules.at(from.rule);
    source.rules.erase(source.rules.begin() + from.rule);
    if (rule.tileset.empty() && source.tileset != target.tileset)
        rule.tileset = source.tileset.empty() && !look.tilesets.empty() ? look.tilesets.front().name : source.tileset;
    if (to.rule < 0 || to.rule > std::ssize(target.rules)) to.rule = static_cast<int>(target.rules.size());
    target.rules.insert(target.rules.begin() + to.rule, std::move(rule));
    return to;
}

Grid<PatternCell> with_side(const Grid<PatternCell>& pattern, int side) {
    Grid<PatternCell> sized({side, side});
    const Point shift{pattern.width() / 2 - side / 2, pattern.height() / 2 - side / 2};
    for_each_cell(sized.bounds(), [&](Point cell) { sized[cell] = pattern.value_or(cell + shift, {}); });
    return sized;
}

bool add_tileset(Workspace& workspace, const std::filesystem::path& image, LookTileset tileset) {
    const std::string path = workspace.selection().look;
    const SharedFile<Look> file = edited_file<Look>(workspace, path);
    Manifest manifest = workspace.manifest().value;
    const std::filesystem::path folder =
        file ? (workspace.root() / to_path(path)).parent_path() : workspace.root() / to_path(manifest.looks);
    tileset.image = own_image(workspace, folder.lexically_normal(), image);
    scan_now(workspace);
    Look look = file ? file->value : Look{};
    tileset.name = free_name(tileset.name, [&](const std::string& name) {
        return std::ranges::count(look.tilesets, name, &LookTileset::name) > 0;
    });
    look.tilesets.push_back(tileset);
    if (file) return set_document(workspace, path, look, "Add tileset");

    manifest.tile_size = tileset.tile_size;
    if (manifest.view == View::isometric && tileset.tile_size.width == tileset.tile_size.height)
        manifest.view = View::top_down;
    for (Theme& theme : manifest.themes) theme.look = file_stem_for(tileset.name);
    workspace.begin_gesture("Add tileset");
    const std::string made = manifest.looks + '/' + file_stem_for(tileset.name) + std::string(look_extension);
    const bool done =
        workspace.set_manifest(manifest, "Add tileset") && workspace.set_text(made, write_look(look), "Add tileset");
    done ? workspace.commit_gesture() : workspace.cancel_gesture();
    workspace.select(made);
    return done;
}

std::string add_look_like_selected(Workspace& workspace) {
    const std::string base = stem_of(workspace.selection().look);
    return add_document(workspace, DocumentKind::look, base, write_look({.like = base}));
}

Framebuffer tile_sheet(const Atlas& atlas) {
    const Size tile{std::max(atlas.tile_size().width, 1), std::max(atlas.tile_size().height, 1)};
    const int columns = atlas.columns() > 0 ? atlas.columns() : 8;
    const int rows = std::min((atlas.count() + columns - 1) / columns, limits::image_side / tile.height);
    if (columns * tile.width > limits::image_side) return {};
    Framebuffer sheet({columns * tile.width, rows * tile.height}, transparent);
    for (int index = 0; index < rows * columns; ++index) {
        const Atlas::Source source = atlas.source(index);
        if (!source.image) continue;
        const int shrink = std::max({(source.part.width + tile.width - 1) / tile.width,
                                     (source.part.height + tile.height - 1) / tile.height, 1});
        for_each_cell({0, 0, source.part.width / shrink, source.part.height / shrink}, [&](Point at) {
            const Color pixel = source.image->value_or(source.part.origin() + at * shrink, transparent);
            if (pixel != atlas.tileset().transparent)
                sheet[Point{index % columns * tile.width, index / columns * tile.height} + at] = pixel;
        });
    }
    return sheet;
}

Grid<RuleTile> stamp_of(Rect block, int columns) {
    Grid<RuleTile> stamp(block.size());
    for_each_cell(block, [&](Point cell) { stamp[cell - block.origin()].tile = cell.y * columns + cell.x; });
    return stamp;
}

Grid<RuleTile> posed_stamp(const Grid<RuleTile>& stamp, Pose pose) {
    Grid<RuleTile> turned = posed(stamp, pose);
    for (RuleTile& tile : turned.cells()) tile.flips = posed_flips(tile.flips, pose);
    return turned;
}

}  // namespace tile2d::editor
