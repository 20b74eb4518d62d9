#include "cli/output.hpp"

#include <fmt/core.h>
#include <uv.h>

#include <cerrno>
#include <cstdio>
#include <system_error>
#include <tile2d/export/tiled.hpp>

#include "model/exchange/floor_export.hpp"

namespace tile2d::cli {
namespace {

template <class Action>
void naming_the_file(const std::filesystem::path& path, Action action) {
    try {
        action();
    } catch (const FileError& error) {
        throw FileError(fmt::format("cannot write {}: {}", to_utf8(path), error.what()));
    }
}

void refuse_project_files(std::span<const Project* const> projects, const std::filesystem::path& path, bool tiled) {
    for (const Project* project : projects)
        naming_the_file(path, [&] { editor::refuse_project_file(*project, path, tiled); });
}

[[noreturn]] void throw_output_error() {
    throw FileError("cannot write to standard output: " + std::generic_category().message(errno));
}

}  // namespace

void print(std::string_view bytes) {
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size()) throw_output_error();
}

void flush_output() {
    if (std::fflush(stdout) != 0) throw_output_error();
}

void say(std::string_view message) {
    const std::string line = fmt::format("{}\n", message);
    std::fwrite(line.data(), 1, line.size(), stderr);
}

bool say(const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) say(to_string(diagnostic));
    return has_errors(diagnostics);
}

bool say_errors(const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.severity == Severity::error) say(to_string(diagnostic));
    }
    return has_errors(diagnostics);
}

LoadedFloors load_floors(const std::filesystem::path& folder, int depth) {
    LoadedFloors loaded{load_project(folder)};
    bool faulty = say_errors(check_content(loaded.project));
    if (loaded.project.manifest.value.format <= format_version) {
        Result<FloorContent> compiled = compile_floor_content(loaded.project, depth);
        faulty = say_errors(compiled.diagnostics) || faulty;
        loaded.content = std::move(compiled.value);
    }
    if (faulty || !loaded.content) loaded.exit_code = exit_fault;
    return loaded;
}

Output::Output(const Arguments& arguments) {
    if (const auto given = arguments.text("-o"); given && *given != "-") {
        if (given->empty()) throw WrongCall("-o takes the name of a file");
        path_ = to_path(*given);
    }
}

void Output::spare(const Project& project) {
    if (path_.empty()) return;
    spared_.push_back(&project);
    const std::filesystem::path above = project_above(path_.parent_path().empty() ? "." : path_.parent_path());
    if (!above.empty() && !is_same_file(above, project.root))
        spared_.push_back(&enclosing_.emplace(load_project(above)));
    refuse_project_files(spared_, path_, false);
}

void Output::hold_signals() {
    if (!signals_) signals_.emplace([this](int) { signalled_ = true; });
}

void Output::require_binary(std::string_view format) const {
    if (path_.empty() && uv_guess_handle(1) == UV_TTY) {
        throw WrongCall(fmt::format("{} is not for a terminal; add -o FILE", format));
    }
}

void Output::write(std::string_view bytes) {
    if (path_.empty()) return print(bytes);
    hold_signals();
    naming_the_file(path_, [&] {
        if (!file_) file_.emplace(path_);
        file_->write(bytes);
    });
}

void Output::finish(const TiledExport& files) {
    if (!path_.empty() && !is_written_directly(path_)) {
        refuse_project_files(spared_, path_, true);
        hold_signals();
        return naming_the_file(path_, [&] { write_tiled(path_, files); });
    }
    write(files.map);
    finish();
    say(fmt::format("The map refers to {}, which is written only with -o FILE.", files.image_name));
}

void Output::finish(bool keeps_partial_result) {
    if (path_.empty()) return flush_output();
    write({});
    if (signalled_ && !keeps_partial_result) throw Interrupted{};
    naming_the_file(path_, [&] { file_->finish(); });
}

}  // namespace tile2d::cli
