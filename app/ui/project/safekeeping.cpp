#include "ui/project/safekeeping.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <utility>

#include "model/workspace/outside_changes.hpp"
#include "model/workspace/recovery.hpp"
#include "ui/forms/document_prompts.hpp"
#include "ui/forms/wording.hpp"
#include "ui/shell/editor.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

std::string change_line(const std::string& path, bool kept) { return kept ? path : path + " (to be removed)"; }

std::string time_ago(std::chrono::seconds age) {
    using namespace std::chrono;
    if (age < minutes(1)) return "moments ago";
    if (age < hours(1)) return counted(duration_cast<minutes>(age).count(), "minute") + " ago";
    if (age < days(2)) return counted(duration_cast<hours>(age).count(), "hour") + " ago";
    return counted(duration_cast<days>(age).count(), "day") + " ago";
}

std::size_t unsaved_points(const Workspace& workspace, const std::vector<std::string>& paths) {
    std::size_t points = 0;
    for (const std::string& path : paths) {
        if (const RoomFile* room = workspace.room(path)) {
            points += std::ranges::count_if(room->value.spawns, [](const auto& point) { return point.table.empty(); });
        }
    }
    return points;
}

}  // namespace

void Safekeeping::ask_for_folder() {
    Workspace& workspace = editor_.workspace();
    const auto follow = [this, &workspace](const std::filesystem::path& folder) {
        const bool found = follow_folder(workspace, folder);
        editor_.notify(found ? Tone::success : Tone::warning,
                       fmt::format(fmt::runtime(found ? "The project is in {} now." : "{} holds no project.json."),
                                   to_utf8(folder)));
        asked_for_folder_ = false;
    };
    const FileRequest request{.kind = FileRequest::Kind::folder,
                              .title = "Where is the project now?",
                              .folder = workspace.root().parent_path(),
                              .chosen = follow};
    editor_.ask({.title = "The project's folder is gone",
                 .text = fmt::format("{} was moved, renamed or deleted. Your work is still here, but it cannot be "
                                     "saved until the folder is found.",
                                     to_utf8(workspace.root())),
                 .choices = {{"Not Now", Choice::Role::cancel},
                             {"Find It…", Choice::Role::plain, [this, request] { editor_.choose_file(request); }}},
                 .obsolete = [&workspace] { return !folder_is_gone(workspace); }});
}

bool Safekeeping::tell(const SaveReport& report, const std::function<void()>& again) {
    asked_for_folder_ = false;
    if (!report.outside.empty()) ask_to_write_outside(editor_, report.outside, again);
    for (const std::string& path : report.conflicts) asked_.erase(path);
    if (!report.failures.empty()) {
        const std::size_t more = report.failures.size() - 1;
        editor_.notify(Tone::error,
                       fmt::format("{}{} The work is still here, unsaved, and what is on disk is unharmed.",
                                   to_string(report.failures.front()),
                                   more == 0 ? "" : fmt::format(" {} failed too.", counted(more, "other file"))));
    } else if (!report.saved.empty()) {
        editor_.notify(Tone::success,
                       fmt::format("Saved {}.", report.saved.size() == 1 ? report.saved.front()
                                                                         : counted(report.saved.size(), "file")));
    }
    return report.complete();
}

void Safekeeping::save_focused() {
    Workspace& workspace = editor_.workspace();
    const std::string path = workspace.selection().focused;
    const SaveReport report = save(workspace, path);
    tell(report, [this] { save_focused(); });
    if (const std::size_t points = unsaved_points(workspace, {path})) {
        editor_.notify(Tone::warning,
                       fmt::format("Not written: {} with an empty table.", counted(points, "spawn point")));
    }
    if (const std::size_t others = workspace.modified_paths().size(); report.complete() && others > 0) {
        editor_.notify(Tone::muted, fmt::format("Still unsaved: {}.", counted(others, "other file")),
                       {.label = "Save All", .run = [this] { save_everything(); }});
    }
}

bool Safekeeping::save_everything() {
    Workspace& workspace = editor_.workspace();
    const bool complete = tell(save_all(workspace), [this] { save_everything(); });
    if (const std::size_t points = unsaved_points(workspace, workspace.paths(DocumentKind::room))) {
        editor_.notify(Tone::warning,
                       fmt::format("Not written: {} with an empty table.", counted(points, "spawn point")));
    }
    return complete;
}

void Safekeeping::reload_focused() {
    Workspace& workspace = editor_.workspace();
    const std::string path = workspace.selection().focused;
    scan_now(workspace);
    if (!workspace.modified(path)) {
        editor_.notify(Tone::muted, fmt::format("{} is as it is on disk.", path.empty() ? "The project" : path));
        return;
    }
    for (const Conflict& conflict : conflicts(workspace)) {
        if (conflict.path == path) asked_[path] = conflict.theirs;
    }
    editor_.ask({.title = "Reload from disk?",
                 .text = fmt::format("{} has unsaved changes, which reloading drops. Undo brings them back.", path),
                 .choices = {{"Cancel", Choice::Role::cancel},
                             {"Reload", Choice::Role::primary, [&workspace, path] { reload(workspace, {path}); }}}});
}

void Safekeeping::guard_leaving(const std::function<void()>& leave) {
    Workspace& workspace = editor_.workspace();
    std::vector<std::string> lines;
    for (const std::string& path : workspace.modified_paths()) {
        lines.push_back(change_line(path, workspace.kind(path).has_value()));
    }
    if (lines.empty()) return leave();
    const auto abandon = [&workspace, leave] {
        abandon_unsaved_work(workspace);
        leave();
    };
    const auto save_first = [this, leave] {
        if (save_everything()) leave();
    };
    editor_.ask({.title = "Save before leaving?",
                 .text = fmt::format("There is unsaved work in {}.", counted(lines.size(), "file")),
                 .body = file_list(lines),
                 .choices = {{"Don't Save", Choice::Role::danger, abandon},
                             {"Cancel", Choice::Role::cancel},
                             {"Save All", Choice::Role::primary, save_first}}});
}

void Safekeeping::offer_left_work() {
    for (const LeftWork& work : find_left_work(editor_.workspace())) {
        std::vector<std::string> lines;
        for (const UnsavedDocument& document : work.documents) {
            lines.push_back(change_line(document.path, document.edited != nullptr));
        }
        const auto take = [this, work] {
            recover(editor_.workspace(), work);
            show_document(editor_, editor_.workspace().selection().focused);
        };
        editor_.ask({.title = "Recover unsaved work?",
                     .text = fmt::format("The editor ended before these changes, made {}, were saved. Recovering "
                                         "writes nothing until you save.",
                                         time_ago(work.age)),
                     .body = file_list(lines),
                     .choices = {{"Discard", Choice::Role::danger, [work] { discard(work); }},
                                 {"Not Now", Choice::Role::cancel},
                                 {"Recover", Choice::Role::primary, take}}});
    }
}

void Safekeeping::ask_about_conflicts() {
    const bool gone = folder_is_gone(editor_.workspace());
    if (!std::exchange(asked_for_folder_, gone) && gone) ask_for_folder();
    std::vector<Conflict> found = conflicts(editor_.workspace());
    std::erase_if(asked_, [&](const auto& asked) {
        return std::ranges::none_of(
            found, [&](const Conflict& now) { return now.path == asked.first && same_text(now.theirs, asked.second); });
    });
    std::erase_if(found,
                  [this](const Conflict& conflict) { return !asked_.emplace(conflict.path, conflict.theirs).second; });
    if (!found.empty()) ask_about(found);
}

// No choice is the primary one: the question comes unasked for, perhaps just before an Enter meant for a field.
void Safekeeping::ask_about(const std::vector<Conflict>& found) {
    Workspace& workspace = editor_.workspace();
    std::vector<std::string> lines;
    lines.reserve(found.size());
    for (const Conflict& conflict : found) {
        lines.push_back(conflict.path + (conflict.deleted_on_disk ? " (deleted on disk)" : ""));
    }
    // An answer holds only for the bytes that it was asked about.
    const auto open = [&workspace, found] {
        std::vector<std::string> left;
        for (const Conflict& now : conflicts(workspace)) {
            if (std::ranges::any_of(found, [&](const Conflict& then) {
                    return then.path == now.path && same_text(then.theirs, now.theirs);
                }))
                left.push_back(now.path);
        }
        return left;
    };
    const auto keep = [&workspace, open] {
        for (const std::string& path : open()) keep_edited(workspace, path);
    };
    editor_.ask({.title = "Changed on disk",
                 .text = "Another program changed what you are editing. Keep yours, and the next save replaces theirs. "
                         "Take theirs, and Undo brings yours back.",
                 .body = file_list(lines),
                 .choices = {{"Decide Later", Choice::Role::cancel},
                             {"Take Theirs", Choice::Role::plain, [&workspace, open] { reload(workspace, open()); }},
                             {"Keep Mine", Choice::Role::plain, keep}},
                 .obsolete = [open] { return open().empty(); }});
}

}  // namespace tile2d::editor
