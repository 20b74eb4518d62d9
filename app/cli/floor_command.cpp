#include <fmt/core.h>

#include <algorithm>
#include <tile2d/core/text.hpp>
#include <tile2d/export/floor_json.hpp>
#include <tile2d/export/floor_png.hpp>
#include <tile2d/export/floor_text.hpp>
#include <tile2d/floor/generator.hpp>
#include <tile2d/look/dress.hpp>
#include <tile2d/render/png.hpp>

#include "cli/commands.hpp"
#include "cli/common_options.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "model/exchange/floor_export.hpp"

namespace tile2d::cli {
namespace {

std::vector<std::string> floor_formats() { return {"text", "json", "png", "tmj"}; }
std::vector<std::string> room_formats() { return {"json", "png", "tmj", "text"}; }

/// How floors are to be written. A wrong call is found before any project is read.
class FloorPrinter {
public:
    FloorPrinter(const Arguments& arguments, const std::vector<std::string>& formats)
        : format_(format_of(arguments, formats)),
          shows_art_(shows_art(arguments)),
          seeds_(seeds_of(arguments).value_or(SeedRange{})),
          output_(arguments) {
        if (shows_art_ && format_ == "text" && !arguments.has("--format") && !arguments.has("-o")) format_ = "json";
        if (shows_art_ && format_ == "text") throw WrongCall("text cannot show art; add --format json, png or tmj");
        if ((format_ == "png" || format_ == "tmj") && seeds_.count() > 1) {
            throw WrongCall(fmt::format("a {} file holds one floor; give --seed N, or use json for a range", format_));
        }
        if (format_ == "png") output_.require_binary(format_);
    }

    /// Returns whether the art, if it was asked for, has errors. `generate(seed)` gives a floor.
    template <class Generate>
    bool print(const Project& project, Generate generate) {
        output_.spare(project);
        const bool needs_looks = shows_art_ || format_ == "tmj";
        const Looks looks = needs_looks ? Looks(project) : Looks();
        const bool faulty = needs_looks && say_errors(check_art(project, looks));
        if (format_ == "tmj") {
            output_.finish(editor::floor_as_tiled(project, looks, generate(seeds_.first), output_.path()));
            return faulty;
        }
        std::optional<Progress> progress;
        if (!output_.path().empty()) progress.emplace("floors", seeds_.count());
        for (std::uint64_t done = 0; done < seeds_.count(); ++done) {
            if (progress && progress->interrupted()) throw Interrupted{};
            if (progress) progress->set_done(done);
            if (format_ == "text" && done > 0) output_.write("\n");
            output_.write(bytes_of(generate(static_cast<Seed>(seeds_.first + done)), looks));
        }
        output_.finish();
        return faulty;
    }

    Seed first_seed() const { return seeds_.first; }

private:
    std::string bytes_of(const Floor& floor, const Looks& looks) const {
        if (format_ == "text") return floor_text(floor);
        if (format_ == "json") return shows_art_ ? floor_json(floor, dress(looks, floor)) : floor_json(floor);
        return shows_art_ ? write_png(art_picture(dress(looks, floor)))
                          : floor_png(floor, floor.content.manifest().themes);
    }

    std::string format_;
    bool shows_art_;
    SeedRange seeds_;
    Output output_;
};

int run_floor(const Arguments& arguments) {
    FloorPrinter printer(arguments, floor_formats());
    const int depth = depth_of(arguments);
    const LoadedFloors loaded = load_floors(project_folder(arguments), depth);
    if (!loaded.content) return loaded.exit_code;
    FloorGenerator generator(*loaded.content);
    return printer.print(loaded.project, [&](Seed seed) -> const Floor& { return generator.generate(seed); })
               ? exit_fault
               : loaded.exit_code;
}

int run_room(const Arguments& arguments) {
    FloorPrinter printer(arguments, room_formats());
    const int depth = depth_of(arguments);
    const Project project = load_project(project_folder(arguments));
    if (say_errors(project.manifest.diagnostics)) return exit_fault;
    const std::string name = *arguments.text("--name");
    const Result<Floor> first = generate_room(project, name, printer.first_seed(), depth);
    if (!first.value && first.diagnostics.front().code == "unknown-room")
        throw WrongCall("--name: " + first.diagnostics.front().message);
    if (say_errors(first.diagnostics)) return exit_fault;
    const RoomRoller roller(
        project, std::ranges::find(project.rooms, name, [](const RoomFile& file) { return file.value.name; })->value,
        depth);
    return printer.print(project, [&](Seed seed) { return roller.roll(seed); }) ? exit_fault : exit_success;
}

}  // namespace

Command floor_command() {
    return {"floor",
            "Generate floors.",
            {project_option(), seed_option(), seeds_option(), depth_option(), format_option(floor_formats()),
             show_option(), output_option()},
            run_floor,
            "JSON is one line a floor. A Tiled map (tmj) written with -o gets its tileset image beside it."};
}

Command room_command() {
    return {"room",
            "Roll one room on its own, with every door open, and print it as a floor.",
            {project_option(),
             {"--name", "NAME", "The room", true},
             seed_option(),
             seeds_option(),
             depth_option(),
             format_option(room_formats()),
             show_option(),
             output_option()},
            run_room,
            "The room is rolled whatever its errors of layout; `--check` reports those."};
}

}  // namespace tile2d::cli
