#include "cli/common_options.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <tile2d/core/files.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>

#include "cli/output.hpp"
#include "model/install.hpp"

namespace tile2d::cli {

Option project_option() {
    return {"PROJECT", "",
            "A project folder or its project.json (default: the current folder if it is a project, else the first "
            "sample)"};
}

std::filesystem::path project_folder(const Arguments& arguments, const std::string& name) {
    std::error_code error;
    const auto holds_project = [&](const std::filesystem::path& folder) {
        return std::filesystem::exists(folder / manifest_file_name, error);
    };
    const auto given = arguments.text(name);
    if (!given) {
        if (holds_project(".")) return ".";
        const std::vector<editor::Sample> samples = editor::samples();
        if (samples.empty())
            throw WrongCall("the current folder is not a project, and the samples are not installed; name a project");
        // Or a check that is run in the wrong folder would pass without a word.
        const std::filesystem::path above = project_above(".");
        say(fmt::format("note: the current folder is not a project, so this is the {} sample{}", samples[0].name,
                        above.empty() ? "" : fmt::format("; did you mean {}?", to_utf8(above))));
        return samples[0].folder;
    }
    std::filesystem::path path = to_path(*given);
    if (!std::filesystem::exists(path, error)) throw WrongCall(fmt::format("{}: no such file or folder", *given));
    if (holds_project(path)) return path;
    if (path.filename() == manifest_file_name) return path.has_parent_path() ? path.parent_path() : ".";
    const std::filesystem::path above = project_above(path);
    throw WrongCall(fmt::format(
        "{} is not a folder with a project.json; {}", *given,
        above.empty() ? "`tile2d_editor new DIR` makes one" : fmt::format("did you mean {}?", to_utf8(above))));
}

Option seed_option() { return {"--seed", "N", fmt::format("The seed (default: {})", default_seed)}; }

Option seeds_option(const std::string& when_left_out) {
    return {"--seeds", "A..B",
            "The seeds from A to B, both included" +
                (when_left_out.empty() ? "" : fmt::format(" (default: {})", when_left_out))};
}

std::optional<SeedRange> seeds_of(const Arguments& arguments) {
    constexpr Seed last_seed = std::numeric_limits<Seed>::max();
    if (arguments.has("--seed") && arguments.has("--seeds")) throw WrongCall("give --seed or --seeds, not both");
    if (const auto seed = arguments.integer("--seed", 0, last_seed)) {
        return SeedRange{static_cast<Seed>(*seed), static_cast<Seed>(*seed)};
    }
    const auto given = arguments.text("--seeds");
    if (!given) return std::nullopt;
    // A lone number could be meant as a seed or as a count.
    const auto range = given->find("..") == std::string::npos ? std::nullopt : parse_seed_range(*given);
    if (!range) {
        throw WrongCall(fmt::format("--seeds takes A..B, with 0 <= A <= B <= {}, not {}", last_seed, ticked(*given)));
    }
    return range;
}

Option depth_option() { return {"--depth", "D", "The floor's depth (default: 1)"}; }

int depth_of(const Arguments& arguments) {
    return static_cast<int>(arguments.integer("--depth", 1, limits::depth).value_or(1));
}

Option threads_option() { return {"--threads", "N", "How many threads to use (default: one for each core)"}; }

int threads_of(const Arguments& arguments) {
    constexpr int most_threads = 1024;
    return static_cast<int>(arguments.integer("--threads", 1, most_threads).value_or(0));
}

Option format_option(const std::vector<std::string>& formats) {
    std::string choices;
    for (const std::string& format : formats) choices += (choices.empty() ? "" : "|") + format;
    return {"--format", choices, fmt::format("The form of the result (default: {})", formats.front())};
}

Option show_option() {
    return {"--show", "art", "Work out the art: a PNG then holds the art alone, and JSON gains `art`"};
}

bool shows_art(const Arguments& arguments) {
    const auto shown = arguments.text("--show");
    if (shown && !equal_folded(*shown, "art"))
        throw WrongCall(fmt::format("--show takes `art`, not {}", ticked(*shown)));
    return shown.has_value();
}

Option output_option() {
    return {
        .name = "-o", .value = "FILE", .help = "Write to FILE, in the format of its extension", .alias = "--output"};
}

std::string format_of(const Arguments& arguments, const std::vector<std::string>& formats) {
    const std::string choices = one_of(std::vector<std::string_view>(formats.begin(), formats.end()));
    const auto known = [&](const std::string& format) { return std::ranges::find(formats, format) != formats.end(); };
    if (const auto given = arguments.text("--format")) {
        if (!known(fold_case(*given)))
            throw WrongCall(fmt::format("--format takes {}, not {}", choices, ticked(*given)));
        return fold_case(*given);
    }
    const std::string extension = to_utf8(to_path(arguments.text("-o").value_or("")).extension());
    if (extension.empty()) return formats.front();
    std::string format = fold_case(extension.substr(1));
    if (format == "txt") format = "text";
    if (format == "jsonl" || format == "ndjson") format = "json";
    if (!known(format)) {
        throw WrongCall(
            fmt::format("the extension {} names no format; add --format with {}", ticked(extension), choices));
    }
    return format;
}

}  // namespace tile2d::cli
