#include "cli/check_report.hpp"
#include "cli/commands.hpp"
#include "cli/common_options.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"

namespace tile2d::cli {
namespace {

CheckReport check_with_progress(const Project& project, std::optional<SeedRange> seeds) {
    if (!seeds) return check_project(project);
    Progress progress("floors", seeds->count() * checked_depths(project).size());
    return check_project(project, {.seeds = seeds, .keep_going = [&](std::uint64_t floors) {
                                       progress.set_done(floors);
                                       return !progress.interrupted();
                                   }});
}

int run_check(const Arguments& arguments) {
    const std::string format = format_of(arguments, {"text", "json"});
    const std::optional<SeedRange> seeds = seeds_of(arguments);
    const Project project = load_project(project_folder(arguments));
    CheckReport report = check_with_progress(project, seeds);
    if (arguments.has("--strict")) {
        for (Diagnostic& problem : report.problems) problem.severity = Severity::error;
    }
    print(format == "json" ? check_report_json(project, report) : check_report_text(project, report));
    if (!report.complete) return exit_interrupted;
    return has_errors(report.problems) ? exit_fault : exit_success;
}

}  // namespace

Command check_command() {
    return {"--check",
            "Read every file, build floors at each depth where the content changes, and report all problems.",
            {project_option(),
             seeds_option("five fixed seeds"),
             format_option({"text", "json"}),
             {"--strict", "", "Count warnings as errors"}},
            run_check,
            "Errors fail the check; warnings do only with --strict."};
}

}  // namespace tile2d::cli
