#include "cli/import_project.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tile2d/analysis/check.hpp>
#include <tile2d/core/text.hpp>
#include <tile2d/import/project_import.hpp>

#include "cli/output.hpp"
#include "model/workspace/file_batch.hpp"

namespace tile2d::cli {
namespace {

ImportChoices import_choices(const Arguments& arguments) {
    ImportChoices choices{.room_name = arguments.text("--name").value_or(""),
                          .update = arguments.has("--update"),
                          .flow = arguments.has("--flow")};
    for (const std::string kind : {"floor", "wall", "door"}) {
        for (const std::string& what : arguments.texts("--" + kind)) choices.kinds[what] = kind;
    }
    for (const std::string& choice : arguments.texts("--kind")) {
        const std::size_t equals = choice.rfind('=');
        if (equals == std::string::npos)
            throw WrongCall(fmt::format("--kind reads like `water=hazard`, not {}", ticked(choice)));
        choices.kinds[std::string(trimmed(choice.substr(0, equals)))] = trimmed(choice.substr(equals + 1));
    }
    if (const auto view = arguments.text("--view")) {
        const std::map<std::string, View> views{
            {"isometric", View::isometric}, {"top_down", View::top_down}, {"side", View::side}};
        if (!views.contains(fold_case(*view)))
            throw WrongCall(fmt::format("--view must be `top_down`, `side` or `isometric`, not {}", ticked(*view)));
        choices.view = views.at(fold_case(*view));
    }
    return choices;
}

void report_import(const ImportPlan& plan, bool new_project) {
    for (const ImportedRoom& room : plan.rooms)
        print(fmt::format("{} {}\n",
                          !room.updated                    ? "added"
                          : plan.files.contains(room.path) ? "updated"
                                                           : "unchanged",
                          room.path));
    flush_output();
    std::string guesses;
    for (const ImportedMark& mark : plan.marks) {
        if (mark.sort != MarkSort::tile || mark.kind != no_kind_choice)
            guesses += fmt::format("\n  {} {} = {}", to_string(mark.sort), mark.name, mark.kind);
    }
    if (!guesses.empty())
        say("Cells got their kinds as follows. To change one, import again with --update --kind WHAT=KIND." + guesses);
    if (new_project && plan.project.manifest.value.view == View::side)
        say("The view is `side`. To change it, use --view.");
}

/// The import has done its job, so what the checks find is told and does not fail it.
void report_decisions(const Project& project) {
    Diagnostics faults = check_project(project).problems;
    std::erase_if(faults, [](const Diagnostic& fault) { return fault.severity != Severity::error; });
    if (faults.empty()) return;
    say("Left to decide, before `--check` passes:");
    for (Diagnostic& fault : faults) fault.severity = Severity::warning;
    say(faults);
    if (std::ranges::count(faults, "doors-apart", &Diagnostic::code) > 0)
        say(fmt::format("To shut all doors onto separate patches, import again with --update --kind {}=wall.",
                        pockets_mark_name));
}

}  // namespace

int import_into_project(const Arguments& arguments, const std::vector<std::string>& files, const std::string& folder) {
    ImportChoices choices = import_choices(arguments);
    std::error_code error;
    std::vector<std::filesystem::path> paths;
    for (const std::string& file : files) {
        if (!std::filesystem::exists(paths.emplace_back(to_path(file)), error))
            throw WrongCall(fmt::format("cannot read {}: there is no such file", file));
    }
    std::filesystem::path root = std::filesystem::absolute(to_path(folder)).lexically_normal();
    if (!root.has_filename() || root.filename() == manifest_file_name) root = root.parent_path();
    choices.project_name = to_utf8(root.filename());
    choices.project_folder = root;
    const bool exists = std::filesystem::exists(root / manifest_file_name, error);
    const std::optional<Project> project = exists ? std::optional(load_project(root)) : std::nullopt;

    const Result<SharedImportSources> sources = load_import_sources(paths);
    const Result<ImportPlan> plan =
        sources.value ? plan_import(**sources.value, project ? &*project : nullptr, choices) : Result<ImportPlan>{};
    if (!plan.value) {
        const auto wrong = std::ranges::find(plan.diagnostics, "bad-choice", &Diagnostic::code);
        if (wrong != plan.diagnostics.end()) throw WrongCall(wrong->message);
        say_errors(sources.diagnostics);
        say_errors(plan.diagnostics);
        say("Nothing was changed.");
        return exit_fault;
    }
    for (const auto& [path, bytes] : plan.value->files) {
        if (!exists && std::filesystem::exists(root / to_path(path), error))
            throw FileError(
                fmt::format("{} has {} but no project, and nothing is replaced; choose another folder", folder, path));
    }
    editor::write_all(root, plan.value->files);
    for (const std::string& path : plan.value->obsolete) std::filesystem::remove(root / to_path(path), error);
    say(sources.diagnostics);
    say(plan.diagnostics);
    report_import(*plan.value, !exists);
    report_decisions(load_project(root));
    return exit_success;
}

}  // namespace tile2d::cli
