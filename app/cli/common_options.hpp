#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <tile2d/core/random.hpp>
#include <vector>

#include "cli/command.hpp"

// Options that several commands take, each with the function that reads it.
namespace tile2d::cli {

/// `[PROJECT]`.
Option project_option();
/// The folder that the argument `name` means. Left out, the current folder if that is a project, else the sample.
/// Throws WrongCall when there is no project there.
std::filesystem::path project_folder(const Arguments& arguments, const std::string& name = "PROJECT");

/// `--seed N`.
Option seed_option();
/// `--seeds A..B`. `when_left_out` is for the help.
Option seeds_option(const std::string& when_left_out = {});
/// From `--seed` or `--seeds`, whichever was given.
std::optional<SeedRange> seeds_of(const Arguments& arguments);

/// `--depth D`, 1 when left out.
Option depth_option();
int depth_of(const Arguments& arguments);

Option threads_option();
/// 0 when it is left out, which the engine reads as one for each core.
int threads_of(const Arguments& arguments);

/// `--format`; the first of `formats` is the default.
Option format_option(const std::vector<std::string>& formats);
/// `--show art`.
Option show_option();
bool shows_art(const Arguments& arguments);

/// `-o FILE`; see Output.
Option output_option();
/// One of `formats`: from `--format`, else from the extension of `-o`, else the first.
std::string format_of(const Arguments& arguments, const std::vector<std::string>& formats);

}  // namespace tile2d::cli
