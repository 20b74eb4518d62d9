#include "ui/world/world_commands.hpp"

#include <fmt/core.h>

#include <array>
#include <optional>
#include <random>
#include <tile2d/core/files.hpp>
#include <tile2d/core/text.hpp>

#include "model/world/world_edits.hpp"
#include "model/world/world_view.hpp"
#include "ui/forms/document_prompts.hpp"
#include "ui/shell/editor.hpp"
#include "ui/style/icons.hpp"
#include "ui/style/style.hpp"
#include "ui/world/placing.hpp"

namespace tile2d::editor {
namespace {

/// From `120, -40`.
std::optional<Point> typed_cell(std::string_view text) {
    text = trimmed(text);
    const std::size_t split = text.find(',') != std::string_view::npos ? text.find(',') : text.find(' ');
    if (split == std::string_view::npos) return std::nullopt;
    const auto x = parse_integer(trimmed(text.substr(0, split)));
    const auto y = parse_integer(trimmed(text.substr(split + 1)));
    const auto within = [](std::int64_t value) {
        return value >= -world_limits::coordinate && value <= world_limits::coordinate;
    };
    if (!x || !y || !within(*x) || !within(*y)) return std::nullopt;
    return Point{static_cast<int>(*x), static_cast<int>(*y)};
}

void ask_where_to(Editor& editor, WorldView& view) {
    ask_for_name(editor, {.title = "Go to Coordinates",
                          .text = "x runs right and y runs up.",
                          .name = fmt::format("{}, {}", view.camera.centre().x, view.camera.centre().y),
                          .button = "Go",
                          .objection = [](const std::string& text) -> std::string {
                              return typed_cell(text) ? ""
                                                      : "Type two whole numbers within two billion, such as 120, -40.";
                          },
                          .chosen =
                              [&editor, &view](const std::string& text) {
                                  if (const auto cell = typed_cell(text)) view.camera.look_at(*cell);
                                  editor.show_panel("world");
                              }});
}

void create_and_show_world(Editor& editor) {
    try {
        if (create_world(editor.workspace())) editor.show_panel("world");
    } catch (const FileError& error) {
        editor.notify(Tone::error, fmt::format("The world template cannot be read: {}", error.what()));
    }
}

class WorldCommands {
public:
    WorldCommands(Editor& editor, WorldView& view) : editor_(editor), view_(view) {}

    void add_seed_commands() const {
        add({.id = "world.next_seed",
             .title = "Next World Seed",
             .icon = icon::next,
             .group = 20,
             .keys = {"Space"},
             .repeats = true,
             .run = [&view = view_] { view.seed = next_seed(view.seed); }});
        add({.id = "world.random_seed",
             .title = "Random World Seed",
             .icon = icon::dice,
             .group = 20,
             .run = [&view = view_] { view.seed = std::random_device()(); }});
    }

    void add_pass_commands() const {
        add_pass("world.terrain", "Show Terrain", icon::layers, "1", view_.passes.terrain);
        add_pass("world.veins", "Show Veins", icon::loot, "2", view_.passes.veins);
        add_pass("world.pillars", "Show Pillars", icon::wall, "3", view_.passes.pillars);
        add_pass("world.blueprints", "Show Blueprints", icon::blueprint, "4", view_.passes.blueprints);
    }

    void add_camera_commands() const {
        Editor& editor = editor_;
        WorldView& view = view_;
        add({.id = "world.show_all",
             .title = "Show All Layers",
             .icon = icon::home,
             .group = 40,
             .keys = {"Home"},
             .run = [&] { view.show_all(view.scene(editor.workspace())->generator.world()); }});
        add({.id = "world.go_to",
             .title = "Go to Coordinates…",
             .icon = icon::target,
             .group = 40,
             .keys = {"G"},
             .run = [&] { ask_where_to(editor, view); }});
        add({.id = "world.zoom_in",
             .title = "Zoom In on the World",
             .icon = icon::zoom_in,
             .group = 40,
             .keys = {"+"},
             .repeats = true,
             .run = [&] { view.camera.pan_zoom().zoom_by(1); }});
        add({.id = "world.zoom_out",
             .title = "Zoom Out of the World",
             .icon = icon::zoom_out,
             .group = 40,
             .keys = {"-"},
             .repeats = true,
             .run = [&] { view.camera.pan_zoom().zoom_by(-1); }});
        constexpr std::array<const char*, 4> keys{"Up", "Right", "Down", "Left"};
        for (const Side side : all_sides) {
            const std::string key = keys[static_cast<int>(side)];
            editor.add_command({.id = "world.pan_" + fold_case(key),
                                .title = "Pan the World " + key,
                                .keys = {key},
                                .panels = {"world"},
                                .repeats = true,
                                .run = [&view, side] {
                                    view.camera.pan_zoom().pan({-step(side).x * px(64), -step(side).y * px(64)});
                                }});
        }
    }

    void add_search_commands() const {
        Editor& editor = editor_;
        WorldView& view = view_;
        add({.id = "world.next_instance",
             .title = "Go to Next Instance",
             .icon = icon::search,
             .group = 50,
             .keys = {"F3"},
             .enabled = [&] { return view.found().has_value(); },
             .run = [&] { jump_to_blueprint(editor, view, view.found()->blueprint); }});
        add({.id = "world.find_blueprint",
             .title = "Find This Blueprint in the World",
             .icon = icon::blueprint,
             .group = 50,
             .enabled =
                 [&] {
                     return world_file(editor.workspace()) != nullptr &&
                            !editor.workspace().selection().blueprint.empty();
                 },
             .run =
                 [&] { jump_to_blueprint(editor, view, blueprint_name(editor.workspace().selection().blueprint)); }});
        add({.id = "world.place_blueprint",
             .title = "Place This Blueprint in the World…",
             .icon = icon::world,
             .group = 50,
             .enabled =
                 [&] {
                     const WorldFile* file = world_file(editor.workspace());
                     return file != nullptr && file->parsed && !file->value.layers.empty() &&
                            !editor.workspace().selection().blueprint.empty();
                 },
             .run = [&] { ask_to_place(editor, view, blueprint_name(editor.workspace().selection().blueprint)); }});
    }

private:
    void add(Command command) const {
        command.menu = "World";
        if (!command.keys.empty()) command.panels = {"world"};
        if (!command.enabled) {
            command.enabled = [&editor = editor_, &view = view_] { return view.scene(editor.workspace()) != nullptr; };
        }
        editor_.add_command(std::move(command));
    }

    void add_pass(const char* id, const char* title, const char* glyph, const char* key, bool& on) const {
        add({.id = id,
             .title = title,
             .icon = glyph,
             .group = 30,
             .keys = {key},
             .checked = [&on] { return on; },
             .run = [&on] { on = !on; }});
    }

    Editor& editor_;
    WorldView& view_;
};

}  // namespace

void add_world_commands(Editor& editor, WorldView& view) {
    editor.add_command({.id = "world.create",
                        .title = "Create a World",
                        .icon = icon::world,
                        .menu = "World",
                        .group = 10,
                        .enabled = [&editor] { return world_file(editor.workspace()) == nullptr; },
                        .run = [&editor] { create_and_show_world(editor); }});
    const WorldCommands commands(editor, view);
    commands.add_seed_commands();
    commands.add_pass_commands();
    commands.add_camera_commands();
    commands.add_search_commands();
}

void jump_to_blueprint(Editor& editor, WorldView& view, const std::string& name) {
    if (layer_placing(editor.workspace(), name) == nullptr) {
        const auto place = [&editor, name] {
            const auto files = editor.workspace().project()->world;
            const BlueprintFile* file = files ? files->find_blueprint(name) : nullptr;
            if (file == nullptr) return;
            editor.workspace().select(file->path);
            editor.run("world.place_blueprint");
        };
        return editor.notify(Tone::warning, fmt::format("No layer places {}.", name),
                             {.label = "Place…", .run = place});
    }
    view.passes.blueprints = true;
    editor.reveal_panel("world");
    view.jump_to(editor.workspace(), name, [&editor, name] {
        editor.notify(Tone::warning,
                      fmt::format("No {} was found. It may not fit where it is placed; see Problems.", name));
    });
}

}  // namespace tile2d::editor
