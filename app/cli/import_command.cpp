#include <fmt/core.h>

#include <algorithm>
#include <tile2d/content/room_checks.hpp>
#include <tile2d/core/text.hpp>
#include <tile2d/import/project_import.hpp>
#include <tile2d/import/tiled_map.hpp>

#include "cli/commands.hpp"
#include "cli/common_options.hpp"
#include "cli/import_project.hpp"
#include "cli/output.hpp"

namespace tile2d::cli {
namespace {

std::string layer_choices(const TiledMap& map) {
    std::vector<std::string_view> names;
    for (const TiledLayer& layer : map.layers) {
        if (std::ranges::count(names, layer.name) == 0) names.emplace_back(layer.name);
    }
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
    const bool tiles_tell = std::ranges::any_of(
        map.layers, [](const TiledLayer& layer) { return !layer.hidden && layer.has_tile_roles(); });
    if (!tiles_tell && std::ranges::count(roles, LayerRole::wall) + std::ranges::count(roles, LayerRole::floor) == 0) {
        throw WrongCall(fmt::format("say which layer holds the walls with --wall; {}", layer_choices(map)));
    }
    return roles;
}

/// The project that the room is meant for, if there is any sign of one.
std::optional<Project> receiving_project(const std::optional<std::string>& named, const Output& output) {
    const std::filesystem::path folder = named ? project_folder(Arguments({{"PROJECT", {*named}}}))
                                               : project_above(output.path().empty() ? "." : output.path());
    return folder.empty() ? std::nullopt : std::optional(load_project(folder));
}

Result<TiledMap> load_tiled_map(const std::string& path) {
    try {
        return read_tiled_map(path, read_file(to_path(path)), FolderSource(""));
    } catch (const FileError& error) {
        const std::string message = fmt::format("cannot read {}: {}", path, error.what());
        if (std::error_code ignored; !std::filesystem::exists(to_path(path), ignored)) throw WrongCall(message);
        throw FileError(message);
    }
}

int import_bare_room(const Arguments& arguments, const std::string& file,
                     const std::optional<std::string>& named_project) {
    Output output(arguments);
    if (std::error_code error; std::filesystem::is_regular_file(output.path(), error)) {
        throw FileError(fmt::format("{} exists, and a room is never replaced; delete it or choose another name",
                                    to_utf8(output.path())));
    }
    const Result<TiledMap> map = load_tiled_map(file);
    if (!map.value) {
        say_errors(map.diagnostics);
        return exit_fault;
    }
    const std::vector<LayerRole> roles = chosen_roles(arguments, *map.value);
    const std::optional<Project> project = receiving_project(named_project, output);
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

bool names_project(const std::string& word) {
    std::error_code error;
    const std::filesystem::path path = to_path(word);
    return path.filename() == manifest_file_name || std::filesystem::exists(path / manifest_file_name, error);
}

int run_import(const Arguments& arguments) {
    std::vector<std::string> files = arguments.texts("FILE");
    std::optional<std::string> project;
    if (files.size() > 1 &&
        (names_project(files.back()) || (!arguments.has("--into") && !is_importable(to_path(files.back()))))) {
        project = files.back();
        files.pop_back();
    }
    if (const auto folder = arguments.text("--into")) {
        if (arguments.has("-o")) throw WrongCall("-o writes one room and --into a project; give one of them");
        if (project && !is_same_file(project_above(to_path(*project)), to_path(*folder)))
            throw WrongCall(fmt::format("--into names the project, so leave out {}", ticked(*project)));
        return import_into_project(arguments, files, *folder);
    }
    for (const char* option : {"--kind", "--view", "--update", "--flow"}) {
        if (arguments.has(option)) throw WrongCall(fmt::format("{} needs --into DIR", option));
    }
    if (files.size() > 1 || fold_case(files[0]).ends_with(".ldtk"))
        throw WrongCall("several maps or an LDtk project give several files; say where they go with --into DIR");
    return import_bare_room(arguments, files[0], project);
}

}  // namespace

Command import_command() {
    return {
        "import",
        "Bring in Tiled maps and LDtk projects, and list what does not carry over.",
        {{"FILE", "",
          "Tiled maps, LDtk projects or folders of them. Without --into: one map, then maybe the PROJECT whose catalog "
          "names its objects",
          true, true},
         {"--into", "DIR", "Add the rooms with their art, rules and entities to the project in DIR, or make it"},
         {"--update", "",
          "Bring the source's changes into rooms that were imported before, and keep the edits made here"},
         {"--kind", "WHAT=KIND",
          "What a layer, tile, class, terrain or IntGrid value is: wall, floor, door, hazard, platform, ladder, none "
          "or a kind of the project",
          false, true},
         {"--flow", "", "Add a flow of the imported rooms even though the project has other rooms"},
         {"--view", "VIEW", "top_down, side or isometric (default: the project's, else a guess)"},
         {"--wall", "LAYER", "A tile layer whose tiles become wall (default: one named wall or walls)", false, true},
         {"--door", "LAYER", "A tile layer whose tiles become doors (default: one named door or doors)", false, true},
         {"--floor", "LAYER", "A tile layer whose tiles become floor; cells that no layer fills are then wall", false,
          true},
         {"--name", "NAME",
          "The room's name (default: that of FILE, else the map's `name` property or its file's name)"},
         {.name = "-o",
          .value = "FILE",
          .help = "Write one room without art to FILE, which must not exist",
          .alias = "--output"}},
        run_import,
        "Objects become spawn points, by their name or class. Their `chance` and `weight` properties are kept."};
}

}  // namespace tile2d::cli
