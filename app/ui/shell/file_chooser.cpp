#include "ui/shell/file_chooser.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cfloat>
#include <memory>
#include <tile2d/core/files.hpp>
#include <utility>

#include "ui/shell/editor_frame.hpp"
#include "ui/shell/host.hpp"
#include "ui/shell/system_chooser.hpp"
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

namespace fs = std::filesystem;

fs::file_type type_on_disk(const fs::path& path) {
    std::error_code ignored;
    return fs::status(path, ignored).type();
}

bool is_folder_on_disk(const fs::path& path) { return type_on_disk(path) == fs::file_type::directory; }

void hand_over_choice(EditorFrame& editor, const FileRequest& request, const fs::path& path) {
    if (request.kind != FileRequest::Kind::save_file || type_on_disk(path) == fs::file_type::not_found)
        return request.chosen(path);
    editor.ask({.title = fmt::format("Replace {}?", to_utf8(path.filename())),
                .text = fmt::format("There is a file of that name in {} already.", to_utf8(path.parent_path())),
                .choices = {{"Cancel", Choice::Role::cancel},
                            {"Replace", Choice::Role::danger, [chosen = request.chosen, path] { chosen(path); }}}});
}

fs::path first_folder(EditorFrame& editor, const FileRequest& request) {
    for (const fs::path& start : {request.folder, editor.launch().project}) {
        if (is_folder_on_disk(start)) return start;
    }
    return editor.host().folders().home;
}

}  // namespace

FileBrowser::FileBrowser(EditorFrame& editor, FileRequest request)
    : request_(std::move(request)), home_(editor.host().folders().home), confinement_(editor.host().confinement()) {
    go_to(first_folder(editor, request_));
}

fs::path FileBrowser::typed() const { return typed_path(path_text_, folder_, home_); }

bool FileBrowser::allowed(const fs::path& path) const { return confinement_.empty() || is_within(path, confinement_); }

void FileBrowser::show_folder(const fs::path& folder) {
    if (folder == folder_ || !allowed(folder)) return;
    folder_ = folder;
    listing_ = list_folder(folder, request_.extensions);
    if (request_.kind == FileRequest::Kind::folder)
        std::erase_if(listing_.entries, [](const FolderEntry& e) { return !e.folder; });
}

void FileBrowser::go_to(const fs::path& folder) {
    // A name that was typed for a new file goes along.
    if (request_.kind == FileRequest::Kind::save_file && !is_folder_on_disk(typed()) && !path_text_.empty()) {
        request_.name = to_utf8(typed().filename());
    }
    show_folder(folder);
    path_text_ = to_utf8(folder_ / to_path(request_.name));
}

std::optional<fs::path> FileBrowser::choice() const {
    fs::path path = typed();
    if (!allowed(path) || is_folder_on_disk(path) != (request_.kind == FileRequest::Kind::folder)) return std::nullopt;
    if (request_.kind == FileRequest::Kind::open_file && type_on_disk(path) != fs::file_type::regular)
        return std::nullopt;
    if (request_.kind == FileRequest::Kind::save_file) {
        if (!is_folder_on_disk(path.parent_path())) return std::nullopt;
        if (!has_extension(to_utf8(path.filename()), request_.extensions)) path += to_path(request_.extensions.front());
    }
    return path;
}

void FileBrowser::draw_path_row() {
    if (widgets::icon_button(icon::arrow_up, "Folder above")) go_to(folder_.parent_path());
    ImGui::SameLine(0, px(2));
    if (widgets::icon_button(icon::home, "Home folder")) go_to(home_);
    if constexpr (has_system_chooser) {
        ImGui::SameLine(0, px(2));
        if (widgets::icon_button(icon::folder_open, "Browse…"))
            go_to(ask_system_chooser(request_, folder_).value_or(folder_));
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    if (!widgets::input_text("##path", path_text_, "Path")) return;
    // A relative path counts from the folder shown, which must then stay.
    if (!to_path(path_text_).is_absolute() && !path_text_.starts_with('~')) return;
    const fs::path path = typed();
    if (is_folder_on_disk(path)) {
        show_folder(path);
    } else if (is_folder_on_disk(path.parent_path())) {
        show_folder(path.parent_path());
    }
}

bool FileBrowser::draw_entries() {
    const fs::path current = typed();
    std::optional<FolderEntry> opened;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(listing_.entries.size()));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const FolderEntry& entry = listing_.entries[i];
            const fs::path path = folder_ / to_path(entry.name);
            const char* kind = entry.project ? icon::room : entry.folder ? icon::folder : icon::file;
            widgets::text(kind, entry.project ? Tone::accent : Tone::muted);
            ImGui::SameLine(px(36));
            const bool picks = !entry.folder || request_.kind != FileRequest::Kind::save_file;
            if (widgets::selectable(entry.name, path == current) && picks) path_text_ = to_utf8(path);
            if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) opened = entry;
        }
    }
    if (!opened) return false;
    if (!opened->folder) return choice().has_value();
    go_to(folder_ / to_path(opened->name));
    ImGui::SetScrollY(0);
    return false;
}

bool FileBrowser::draw(float list_height) {
    draw_path_row();
    ImGui::PushStyleColor(ImGuiCol_ChildBg, color(Tone::sunken));
    ImGui::BeginChild("##entries", {0, std::clamp(ImGui::GetIO().DisplaySize.y - px(260), px(60), list_height)}, true);
    ImGui::PopStyleColor();
    bool taken = false;
    if (!listing_.error.empty()) {
        widgets::empty_state(icon::lock, "This folder cannot be read", listing_.error);
    } else if (listing_.entries.empty()) {
        const bool folders = request_.kind == FileRequest::Kind::folder;
        widgets::empty_state(icon::folder_open, folders ? "No folders in here" : "No matching files in here", {});
    } else {
        taken = draw_entries();
    }
    ImGui::EndChild();
    return taken;
}

void ask_for_file(EditorFrame& editor, FileRequest request) {
    if constexpr (has_system_chooser) {
        return editor.defer([&editor, request] {
            if (const auto path = ask_system_chooser(request, first_folder(editor, request))) request.chosen(*path);
        });
    }
    const char* verb = request.kind == FileRequest::Kind::save_file ? "Save" : "Open";
    const auto browser = std::make_shared<FileBrowser>(editor, std::move(request));
    const auto double_clicked = std::make_shared<bool>(false);
    const auto accept = [&editor, browser] {
        if (const auto path = browser->choice()) hand_over_choice(editor, browser->request(), *path);
    };
    editor.ask({.title = browser->request().title,
                .body = [browser, double_clicked] { *double_clicked = browser->draw(px(300)); },
                .choices = {{"Cancel", Choice::Role::cancel},
                            {verb, Choice::Role::primary, accept, [browser] { return browser->choice().has_value(); }}},
                .obsolete =
                    [&editor, double_clicked, accept] {
                        if (*double_clicked) editor.defer(accept);
                        return *double_clicked;
                    },
                .width = 620});
}

}  // namespace tile2d::editor
