#include <fmt/core.h>

#include <algorithm>
#include <tile2d/core/text.hpp>
#include <tile2d/render/sprite_library.hpp>

#include "core/reporter.hpp"
#include "render/tilesets.hpp"

namespace tile2d {
namespace {

std::string nearest_asset(const SpriteLibrary& sprites, std::string_view name) {
    // A name typed with its extension is the commonest slip.
    const std::string_view stem = name.substr(0, name.rfind('.'));
    if (sprites.sheets.contains(stem)) return std::string(stem);
    std::vector<std::string> names;
    for (const auto& [asset, sheet] : sprites.sheets) {
        names.push_back(asset);
        if (!name.starts_with(asset + ':')) continue;
        for (const Animation& animation : sheet->animations) names.push_back(asset + ':' + animation.name);
    }
    return nearest_word(name, std::vector<std::string_view>(names.begin(), names.end()));
}

std::string way_to_asset(const Project& project, const SpriteLibrary& sprites, const std::string& name) {
    const std::string asset = name.substr(0, name.rfind(':'));
    const std::string stem = fmt::format("{}/{}.", project.manifest.value.sprites, asset);
    if (sprites.sheets.contains(asset))
        return fmt::format("give {} a frame tag of that name; a slice is none", ticked(asset));
    for (const Diagnostic& problem : sprites.diagnostics) {
        if (problem.file.starts_with(stem)) return "mend " + ticked(problem.file);
    }
    return "add " + ticked(stem + "png");
}

void report_missing_asset(Reporter& reporter, Location where, const Project& project, const SpriteLibrary& sprites,
                          const std::string& name, std::string_view instead) {
    if (reporter.full()) return;
    Diagnostic& warning = reporter.warning(where, "missing-sprite",
                                           fmt::format("there is no usable sprite {}, so {}", ticked(name), instead));
    suggest(warning, name, nearest_asset(sprites, name), way_to_asset(project, sprites, name));
}

Diagnostics check_entity_sprites(const Project& project, const SpriteLibrary& sprites) {
    Reporter reporter(project.catalog.path);
    const std::vector<Entity>& entities = project.catalog.value.entities;
    for (std::size_t index = 0; index < entities.size(); ++index) {
        const Entity& entity = entities[index];
        if (entity.sprite.empty() || sprites.find(entity.sprite) != nullptr) continue;
        report_missing_asset(reporter, project.catalog.places.find(fmt::format("/entities/{}/sprite", index)), project,
                             sprites, entity.sprite,
                             fmt::format("{} is drawn from its colour and radius", ticked(entity.id)));
    }
    return reporter.take();
}

Diagnostics check_theme_tilesets(const Project& project, const SpriteLibrary& sprites) {
    Reporter reporter(project.manifest.path);
    const Manifest& manifest = project.manifest.value;
    for (std::size_t index = 0; index < manifest.themes.size(); ++index) {
        const Theme& theme = manifest.themes[index];
        if (theme.tileset.empty()) continue;
        const Location where = project.manifest.places.find(fmt::format("/themes/{}/tileset", index));
        const std::string instead = fmt::format("theme {} is drawn with the base tiles", ticked(theme.name));
        const SpriteSheet* sheet = sprites.sheet(theme.tileset);
        if (sheet == nullptr) {
            report_missing_asset(reporter, where, project, sprites, theme.tileset, instead);
        } else if (const auto fault = tileset_fault(*sheet, projection_of(manifest))) {
            reporter.warning(where, "bad-tileset", fmt::format("{}: {} {}", instead, ticked(theme.tileset), *fault));
        }
    }
    return reporter.take();
}

}  // namespace

Diagnostics check_sprites(const Project& project, const SpriteLibrary& sprites) {
    Diagnostics diagnostics = sprites.diagnostics;
    append(diagnostics, check_entity_sprites(project, sprites));
    append(diagnostics, check_theme_tilesets(project, sprites));
    return diagnostics;
}

}  // namespace tile2d
