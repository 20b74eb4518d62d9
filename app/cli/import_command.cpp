#include <fmt/core.h>

#include <algorithm>
#include <tile2d/content/room_checks.hpp>
#include <tile2d/core/text.hpp>
#include <tile2d/import/tiled_map.hpp>

#include "cli/commands.hpp"
#include "cli/common_options.hpp"
#include "cli/output.hpp"

namespace tile2d::cli {
namespace {

std::string layer_choices(const TiledMap& map) {
    std::vector<std::string_view> names;
    for (const TiledLayer& layer : map.layers) names.emplace_back(layer.name);
    return names.empty() ? "the map has no tile layer" : "choose from " + one_of(names);
}

std::vector<LayerRole> chosen_roles(const Arguments& arguments, const TiledMap& map) {
    std::vector<LayerRole> roles = guess_layer_roles(map);
    const auto choose = [&](const std::string& option, LayerRole role) {
        if (arguments.has(option)) std::ranges::replace(roles, role, LayerRole::unused);
        for (const std::string& name : arguments.texts(option)) {
            bool found = false;
            for (std::size_t i = 0; i < roles.size(); ++i) {
                // A layer in a group answers to its own name too.
                if (!('/' + fold_case(map.layers[i].name)).ends_with('/' + fold_case(name))) continue;
                roles[i] = role;
                found = true;
            }
            if (!found) {
                throw WrongCall(
                    fmt::format("{}: no tile layer is named {}; {}", option, ticked(name), layer_choices(map)));
            }
        }
    };
    choose("--floor", LayerRole::floor);
    choose("--wall", LayerRole::wall);
    choose("--door", LayerRole::door);
    if (std::ranges::count(roles, LayerRole::wall) + std::ranges::count(roles, LayerRole::floor) == 0) {
        throw WrongCall(fmt::format("say which layer holds the walls with --wall; {}", layer_choices(map)));
    }
    return roles;
}

/// The project that the room is meant for, if there is any sign of one.
std::optional<Project> receiving_project(const Arguments& arguments, const Output& output) {
    const std::filesystem::path folder = arguments.has("PROJECT")
                                             ? project_folder(arguments)
                                             : project_above(output.path().empty() ? "." : output.path());
    return folder.empty() ? std::nullopt : std::optional(load_project(folder));
}

Result<TiledMap> load_tiled_map(const std::string& path) {
    try {
        return read_tiled_map(path, read_file(to_path(path)));
    } catch (const FileError& error) {
        const std::string message = fmt::format("cannot read {}: {}", path, error.what());
        if (std::error_code ignored; !std::filesystem::exists(to_path(path), ignored)) throw WrongCall(message);
        throw FileError(message);
    }
}

int run_import(const Arguments& arguments) {
    Output output(arguments);
    if (std::error_code error; std::filesystem::is_regular_file(output.path(), error)) {
        throw FileError(fmt::format("{} exists, and a room is never replaced; delete it or choose another name",
                                    to_utf8(output.path())));
    }
    const Result<TiledMap> map = load_tiled_map(*arguments.text("MAP.tmj"));
    if (!map.value) {
        say_errors(map.diagnostics);
        return exit_fault;
    }
    const std::vector<LayerRole> roles = chosen_roles(arguments, *map.value);
    const std::optional<Project> project = receiving_project(arguments, output);
    if (project && project->manifest.value.format > format_version) {
        say_errors(project->manifest.diagnostics);
        return exit_fault;
    }
    Result<Room> room = room_from_tiled(*map.value, roles, project ? &*project : nullptr);
    if (fold_case(to_utf8(output.path().extension())) == ".room") room.value->name = to_utf8(output.path().stem());
    room.value->name = arguments.text("--name").value_or(room.value->name);
    const std::string text = write_room(*room.value);
    output.write(text);
    output.finish();

    say(map.diagnostics);
    say(room.diagnostics);
    // The room is work in progress: its faults are told, but the import has done its job.
    const Project checked_against = project.value_or(Project{});
    const RoomFile written =
        read_room(output.path().empty() ? room.value->name + ".room" : to_utf8(output.path()), text);
    Diagnostics faults = RoomChecker(checked_against.manifest.value, checked_against.catalog).check(written);
    std::erase_if(faults, [](const Diagnostic& fault) { return fault.code == "unknown-id"; });
    for (Diagnostic& fault : faults) fault.severity = Severity::warning;
    say(faults);
    return exit_success;
}

}  // namespace

Command import_command() {
    return {
        "import",
        "Turn a Tiled map into a room, and list what does not carry over.",
        {{"MAP.tmj", "", "A map in Tiled's JSON format", true},
         {"PROJECT", "", "Whose catalog names the objects (default: the project round FILE or the current folder)"},
         {"--wall", "LAYER", "A tile layer whose tiles become wall (default: one named wall or walls)", false, true},
         {"--door", "LAYER", "A tile layer whose tiles become doors (default: one named door or doors)", false, true},
         {"--floor", "LAYER", "A tile layer whose tiles become floor; cells that no layer fills are then wall", false,
          true},
         {"--name", "NAME",
          "The room's name (default: that of FILE, else the map's `name` property or its file's name)"},
         {.name = "-o", .value = "FILE", .help = "Write the room to FILE, which must not exist", .alias = "--output"}},
        run_import,
        "Objects become spawn points, by their name or class. Their `chance` and `weight` properties are kept."};
}

}  // namespace tile2d::cli
