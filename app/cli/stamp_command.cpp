#include "cli/stamp_command.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tile2d/content/world_files.hpp>
#include <tile2d/core/text.hpp>
#include <tile2d/export/world_json.hpp>
#include <tile2d/world/stamp.hpp>

#include "cli/common_options.hpp"
#include "cli/output.hpp"

namespace tile2d::cli {
namespace {

std::vector<std::string> stamp_formats() { return {"json", "text"}; }

Point stamp_origin(const Arguments& arguments) {
    const std::vector<std::int64_t> parts = arguments.integers("--origin", "X,Y");
    if (parts.empty()) return {};
    for (const std::int64_t part : parts) {
        if (part < -world_limits::coordinate || part > world_limits::coordinate) {
            throw WrongCall(fmt::format("--origin must lie between -{0} and {0}", world_limits::coordinate));
        }
    }
    return {static_cast<int>(parts[0]), static_cast<int>(parts[1])};
}

/// Adds the tile of `--fill` to `world` when the blueprint does not name it.
TileId stamp_ground(const Arguments& arguments, World& world) {
    const std::string name = arguments.text("--fill").value_or(std::string(empty_tile_name));
    if (const auto known = world.find_tile(name)) return *known;
    if (!is_utf8(name)) throw WrongCall("--fill must be UTF-8 text");
    if (const auto fault = tile_name_fault(name)) throw WrongCall("--fill: " + *fault);
    if (std::ssize(world.tiles) == world_limits::tile_types) {
        throw WrongCall(fmt::format("--fill would make more than {} tile types", world_limits::tile_types));
    }
    world.tiles.push_back({name});
    return static_cast<TileId>(world.tiles.size());
}

/// By TileId: `.` for Empty, then a letter of each name where one is free.
std::u32string tile_letters(const World& world) {
    std::u32string letters = U".";
    for (const TileType& tile : world.tiles) {
        const auto free = [&letters](char32_t letter) {
            return letter > U' ' && letter < 0x7f && letters.find(letter) == std::u32string::npos;
        };
        const auto own = std::ranges::find_if(tile.name, free);
        char32_t letter = own != tile.name.end() ? static_cast<char32_t>(*own) : U'A';
        while (letters.find(letter) != std::u32string::npos || !is_blueprint_symbol(letter)) ++letter;
        letters += letter;
    }
    return letters;
}

std::string stamp_text(const WorldRegion& region, const World& world) {
    const std::u32string letters = tile_letters(world);
    std::string text = fmt::format("seed {} at {},{}\n", region.seed, region.area.x, region.area.y);
    for (int y = 0; y < region.tiles.height(); ++y) {
        for (const TileId tile : region.tiles.row(y)) text += symbol_text(letters[tile]);
        text += '\n';
    }
    const std::vector<std::string> legend = world.legend();
    for (std::size_t tile = 0; tile < legend.size(); ++tile) {
        text += fmt::format("{}{} {}", tile == 0 ? "" : "  ", symbol_text(letters[tile]), legend[tile]);
    }
    text += '\n';
    for (const WorldEntity& entity : region.entities) {
        text += fmt::format("{} at {},{}\n", entity.id, entity.cell.x, entity.cell.y);
    }
    return text;
}

BlueprintFile load_blueprint(const std::string& path) try {
    return read_blueprint(path, read_file(to_path(path)));
} catch (const FileError& cause) {
    throw FileError(fmt::format("{} cannot be read: {}", path, cause.what()));
}

BlueprintFile blueprint_argument(const Arguments& arguments) {
    const std::string path = *arguments.text("FILE");
    if (std::error_code error; !std::filesystem::exists(to_path(path), error))
        throw WrongCall(fmt::format("there is no file {}", path));
    return load_blueprint(path);
}

/// The blueprints in the file's folder that its `Stamp` actions lead to.
WorldFiles stamped_beside(const BlueprintFile& file) {
    WorldFiles files;
    for (std::vector<const Blueprint*> waiting{&file.value}; !waiting.empty();) {
        const std::vector<BlueprintRule>& rules = waiting.back()->prefabs.rules;
        waiting.pop_back();
        for (const BlueprintRule& rule : rules) {
            for (const BlueprintAction& action : rule.actions) {
                if (action.verb != BlueprintVerb::stamp || files.find_blueprint(action.target) != nullptr) continue;
                files.blueprints.push_back(std::make_shared<BlueprintFile>(
                    load_blueprint(to_utf8(to_path(file.path).parent_path() / to_path(action.target + ".blueprint")))));
                waiting.push_back(&files.blueprints.back()->value);
            }
        }
    }
    return files;
}

int run_stamp(const Arguments& arguments) {
    const std::string format = format_of(arguments, stamp_formats());
    const SeedRange seeds = seeds_of(arguments).value_or(SeedRange{});
    const Point origin = stamp_origin(arguments);
    const BlueprintFile file = blueprint_argument(arguments);
    const WorldFiles others = stamped_beside(file);
    Blueprint all_rules = file.value;
    for (const auto& other : others.blueprints)
        all_rules.tiles.rules.insert(all_rules.tiles.rules.end(), other->value.tiles.rules.begin(),
                                     other->value.tiles.rules.end());
    World world = world_of_tiles(all_rules);
    if (say(check_blueprint(file, &world, nullptr)) ||
        (!others.blueprints.empty() && say(check_stamps(file, others)))) {
        if (std::ssize(world.tiles) == world_limits::tile_types) {
            say(fmt::format("note: a world holds at most {} tile types", world_limits::tile_types));
        }
        return exit_fault;
    }
    const TileId ground = stamp_ground(arguments, world);
    const Stamp stamp(to_utf8(to_path(file.path).stem()), file.value, world, &others);
    for (std::uint64_t seed = seeds.first; seed <= seeds.last; ++seed) {
        const Rect area{origin.x, origin.y, stamp.size().width, stamp.size().height};
        WorldRegion region = filled_region(static_cast<Seed>(seed), area, ground);
        stamp.apply(origin, region);
        print(format == "json" ? world_json(region, world, nullptr)
                               : (seed == seeds.first ? "" : "\n") + stamp_text(region, world));
    }
    return exit_success;
}

}  // namespace

Command stamp_command() {
    return {.name = "stamp",
            .summary = "Roll a blueprint on plain ground; needs no project.",
            .options = {{"FILE", "", "A .blueprint file", true},
                        seed_option(),
                        seeds_option(),
                        {"--origin", "X,Y", "Where its bottom left cell goes (0,0)"},
                        {"--fill", "TILE", "The ground to stamp on (Empty)"},
                        format_option(stamp_formats())},
            .run = run_stamp};
}

}  // namespace tile2d::cli
