#include <fmt/core.h>

#include <tile2d/export/floor_json.hpp>
#include <tile2d/export/floor_png.hpp>
#include <tile2d/export/floor_text.hpp>
#include <tile2d/export/tiled.hpp>
#include <tile2d/floor/generator.hpp>

#include "cli/commands.hpp"
#include "cli/common_options.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"

namespace tile2d::cli {
namespace {

std::vector<std::string> floor_formats() { return {"text", "json", "png", "tmj"}; }

/// False when Ctrl+C cut it short.
bool write_floor_range(const FloorContent& content, SeedRange seeds, bool json, Output& output) {
    std::optional<Progress> progress;
    if (!output.path().empty()) progress.emplace("floors", seeds.count());
    FloorGenerator generator(content);
    for (std::uint64_t done = 0; done < seeds.count(); ++done) {
        if (progress && progress->interrupted()) return false;
        if (progress) progress->set_done(done);
        const Floor& floor = generator.generate(static_cast<Seed>(seeds.first + done));
        output.write(json ? floor_json(floor) : (done == 0 ? "" : "\n") + floor_text(floor));
    }
    return true;
}

int run_floor(const Arguments& arguments) {
    const std::string format = format_of(arguments, floor_formats());
    const SeedRange seeds = seeds_of(arguments).value_or(SeedRange{});
    Output output(arguments);
    if ((format == "png" || format == "tmj") && seeds.count() > 1) {
        throw WrongCall(fmt::format("a {} file holds one floor; give --seed N, or use json for a range", format));
    }
    if (format == "png") output.require_binary(format);
    const int depth = depth_of(arguments);
    const LoadedFloors loaded = load_floors(project_folder(arguments), depth);
    if (!loaded.content) return loaded.exit_code;

    if (format == "tmj") {
        output.finish(export_tiled(generate_floor(*loaded.content, seeds.first), loaded.project.manifest.value,
                                   load_art(loaded.project), tileset_image_name(output.path())));
        return loaded.exit_code;
    }
    if (format == "png") {
        output.write(floor_png(generate_floor(*loaded.content, seeds.first), loaded.project.manifest.value.themes));
    } else if (!write_floor_range(*loaded.content, seeds, format == "json", output)) {
        return exit_interrupted;
    }
    output.finish();
    return loaded.exit_code;
}

}  // namespace

Command floor_command() {
    return {"floor",
            "Generate floors.",
            {project_option(), seed_option(), seeds_option(), depth_option(), format_option(floor_formats()),
             output_option()},
            run_floor,
            "JSON is one line a floor. A Tiled map (tmj) written with -o gets its tileset image beside it."};
}

}  // namespace tile2d::cli
