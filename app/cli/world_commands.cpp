#include <fmt/core.h>

#include <algorithm>
#include <tile2d/core/limits.hpp>
#include <tile2d/export/tiled.hpp>
#include <tile2d/export/world_json.hpp>
#include <tile2d/look/dress.hpp>
#include <tile2d/render/png.hpp>
#include <tile2d/world/generator.hpp>
#include <tile2d/world/picture.hpp>

#include "cli/commands.hpp"
#include "cli/common_options.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "cli/stamp_command.hpp"
#include "model/exchange/floor_export.hpp"

namespace tile2d::cli {
namespace {

std::vector<std::string> world_formats() { return {"json", "png", "tmj"}; }

struct WorldCall {
    Seed seed = default_seed;
    Rect area;
    int scale = 1;
    WorldOptions options;
    bool shows_art = false;
};

WorldCall world_call(const Arguments& arguments, const std::string& format) {
    const std::vector<std::int64_t> parts = arguments.integers("--region", "X,Y,W,H");
    const auto part = [&parts](int index) {
        return static_cast<int>(std::clamp<std::int64_t>(parts[index], INT32_MIN, INT32_MAX));
    };
    const WorldCall call{.seed = seeds_of(arguments).value_or(SeedRange{}).first,
                         .area = {part(0), part(1), part(2), part(3)},
                         .scale = static_cast<int>(arguments.integer("--scale", 1, 64).value_or(1)),
                         .options = {.threads = threads_of(arguments)},
                         .shows_art = shows_art(arguments)};
    if (call.shows_art && arguments.has("--scale"))
        throw WrongCall("art is drawn at one pixel to a pixel; leave out --scale");
    if (const auto fault = region_fault(call.area)) throw WrongCall("--region: " + *fault);
    if (arguments.has("--scale") && format != "png") throw WrongCall("--scale is for pictures; add --format png");
    if (std::max(call.area.width, call.area.height) * call.scale > limits::image_side) {
        throw WrongCall(fmt::format("a picture of {1}x{2} is past the limit of {0}x{0}; lower --scale",
                                    limits::image_side, call.area.width * call.scale, call.area.height * call.scale));
    }
    return call;
}

void for_each_band(const WorldGenerator& generator, const WorldCall& call,
                   const std::function<void(const WorldRegion&)>& take) {
    Progress progress("rows", static_cast<std::uint64_t>(call.area.height));
    generator.generate_bands(call.seed, call.area, call.options, [&](const WorldRegion& band) {
        if (progress.interrupted()) throw Interrupted{};
        take(band);
        progress.set_done(static_cast<std::uint64_t>(call.area.bottom() - band.area.y));
    });
}

void write_world_as_json(const Project& project, const WorldGenerator& generator, const WorldCall& call,
                         Output& output) {
    WorldJsonWriter writer([&output](std::string_view part) { output.write(part); }, call.seed, call.area,
                           generator.world(), &project.catalog.value);
    for_each_band(generator, call, [&writer](const WorldRegion& band) { writer.add(band); });
    call.shows_art ? writer.finish(dress(Looks(project), generator, call.seed, call.area, call.options))
                   : writer.finish();
    output.finish();
}

void write_world_as_png(const Project& project, const WorldGenerator& generator, const WorldCall& call,
                        Output& output) {
    if (call.shows_art) {
        output.write(
            write_png(art_picture(dress_for_picture(Looks(project), generator, call.seed, call.area, call.options))));
        return output.finish();
    }
    constexpr int strip_rows = 128;
    const WorldPainter painter(generator.world(), project.catalog.value, load_sprites(project), call.scale);
    PngWriter writer([&output](std::string_view part) { output.write(part); },
                     {call.area.width * call.scale, call.area.height * call.scale});
    for_each_band(generator, call, [&](const WorldRegion& band) {
        const int border = call.scale == 1 ? 0 : WorldPainter::border;
        const int low = std::max(band.area.y - border, call.area.y);
        const int high = std::min(band.area.bottom() + border, call.area.bottom());
        const bool enough = high - low == band.area.height;
        const WorldRegion wider =
            enough ? WorldRegion{}
                   : generator.generate(call.seed, {band.area.x, low, band.area.width, high - low}, call.options);
        const WorldRegion& region = enough ? band : wider;
        const int rows = band.area.height * call.scale;
        for (int row = 0; row < rows; row += strip_rows) {
            Framebuffer strip({band.area.width * call.scale, std::min(strip_rows, rows - row)});
            const Point at{0, (band.area.bottom() - high) * call.scale - row};
            painter.draw_tiles(strip, region, at);
            painter.draw_entities(strip, region, at);
            writer.add(strip);
        }
    });
    output.finish();
}

void write_world_as_tiled(const Project& project, const WorldGenerator& generator, const WorldCall& call,
                          Output& output) {
    output.finish(editor::region_as_tiled(project, generator, call.seed, call.area, call.options, output.path()));
}

int run_world(const Arguments& arguments) {
    const std::string format = format_of(arguments, world_formats());
    const WorldCall call = world_call(arguments, format);
    const Project project = load_project(project_folder(arguments));
    const bool faulty = say_errors(check_content(project));
    if (project.manifest.value.format > format_version) return exit_fault;
    if (!project.world || !project.world->world) {
        say(
            fmt::format("{}: error: the project has no world; make one in the editor, or start from `tile2d_editor new "
                        "DIR --template world`",
                        project.manifest.value.world));
        return exit_fault;
    }
    const WorldGenerator generator(*project.world, project.catalog.value);
    if (faulty && generator.world().layers.empty()) return exit_fault;

    Output output(arguments);
    output.spare(project);
    if (format == "png") {
        output.require_binary(format);
        write_world_as_png(project, generator, call, output);
    } else if (format == "tmj") {
        write_world_as_tiled(project, generator, call, output);
    } else {
        write_world_as_json(project, generator, call, output);
    }
    return faulty ? exit_fault : exit_success;
}

}  // namespace

std::vector<Command> world_commands() {
    return {stamp_command(),
            {.name = "world",
             .summary = "Generate a region of the project's world.",
             .options = {project_option(),
                         seed_option(),
                         {"--region", "X,Y,W,H", "The bottom left cell and the size; y points up", true},
                         format_option(world_formats()),
                         show_option(),
                         output_option(),
                         {"--scale", "N", "Pixels to a cell in a PNG (1); sprites show from 4"},
                         threads_option()},
             .run = run_world}};
}

}  // namespace tile2d::cli
