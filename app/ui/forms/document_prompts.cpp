#include "ui/forms/document_prompts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <tile2d/core/text.hpp>
#include <utility>

#include "model/wording.hpp"
#include "model/workspace/kind_table.hpp"
#include "model/workspace/library.hpp"
#include "model/workspace/saving.hpp"
#include "model/world/world_edits.hpp"
#include "ui/shell/editor.hpp"
#include "ui/style/icons.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {

std::function<void()> file_list(std::vector<std::string> lines) {
    return [lines = std::move(lines)] {
        constexpr std::size_t most = 8;
        for (std::size_t index = 0; index < std::min(lines.size(), most); ++index) {
            widgets::text(icon::file_text, Tone::muted);
            ImGui::SameLine();
            widgets::clipped_text(lines[index]);
        }
        if (lines.size() > most) widgets::text(fmt::format("and {} more", lines.size() - most), Tone::muted);
    };
}

void ask_to_write_outside(Editor& editor, std::vector<std::string> paths, std::function<void()> write) {
    const auto allow = [&editor, write = std::move(write)] {
        allow_writing_outside(editor.workspace());
        write();
    };
    editor.ask(
        {.title = "Write outside the project?",
         .text =
             "These files lie outside the project's folder, where project.json or a link leads. You are asked once.",
         .body = file_list(std::move(paths)),
         .choices = {{"Cancel", Choice::Role::cancel}, {"Write Them", Choice::Role::primary, allow}}});
}

void ask_for_name(Editor& editor, NameRequest request) {
    const auto state = std::make_shared<NameRequest>(std::move(request));
    const auto typed = [state] { return std::string(trimmed(state->name)); };
    const auto body = [state, typed] {
        if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(-1);
        widgets::input_text("##new_name", state->name, "", ImGuiInputTextFlags_AutoSelectAll);
        widgets::wrapped_text(state->objection(typed()) + " ", Tone::error);
    };
    editor.ask({.title = state->title,
                .text = state->text,
                .body = body,
                .choices = {{"Cancel", Choice::Role::cancel},
                            {state->button, Choice::Role::primary, [state, typed] { state->chosen(typed()); },
                             [state, typed] { return state->objection(typed()).empty(); }}}});
}

void ask_to_rename(Editor& editor, const std::string& path) {
    Workspace& workspace = editor.workspace();
    const std::optional<DocumentKind> kind = workspace.kind(path);
    if (!kind) return;
    ask_for_name(editor,
                 {.title = fmt::format("Rename {}", row_of(*kind).noun),
                  .text = row_of(*kind).rename_note,
                  .name = document_name(workspace, path),
                  .objection = [&workspace, path](const auto& name) { return name_objection(workspace, path, name); },
                  .chosen = [&workspace, path](const auto& name) { rename_document(workspace, path, name); }});
}

void ask_to_delete(Editor& editor, const std::string& path) {
    const std::string name = document_name(editor.workspace(), path);
    const auto remove = [&editor, path, name] {
        if (!delete_document(editor.workspace(), path)) return;
        const auto undo = [&editor, path] {
            if (!editor.workspace().kind(path)) editor.workspace().undo(path);
        };
        editor.notify(Tone::muted, fmt::format("Deleted {}.", name), {.label = "Undo", .run = undo});
    };
    std::string text = fmt::format(
        "{} leaves the project now. Undo brings it back, and so does File > Restore "
        "Deleted, also after the editor was closed.",
        path);
    const bool blueprint = editor.workspace().kind(path) == DocumentKind::blueprint;
    if (const WorldLayer* layer = blueprint ? layer_placing(editor.workspace(), name) : nullptr) {
        text += fmt::format(
            "\n\nThe layer {} places it. That is an error until you remove the entry in World Settings.", layer->name);
    } else if (const std::vector<std::string> users = document_users(editor.workspace(), path); !users.empty()) {
        text += fmt::format("\n\nIt is named in {}, such as {}. Each use becomes a problem to mend.",
                            counted(users.size(), "file"), users.front());
    }
    editor.ask({.title = fmt::format("Delete {}?", name),
                .text = text,
                .choices = {{"Cancel", Choice::Role::cancel}, {"Delete", Choice::Role::primary, remove}}});
}

void ask_to_restore(Editor& editor) {
    const auto deleted = std::make_shared<std::vector<DeletedDocument>>(deleted_documents(editor.workspace()));
    if (deleted->empty()) {
        editor.notify(Tone::muted, "Nothing has been deleted from this project.");
        return;
    }
    const auto chosen = std::make_shared<std::size_t>(0);
    const auto body = [deleted, chosen] {
        ImGui::BeginChild("deleted", {0, px(180)}, true);
        for (std::size_t index = 0; index < deleted->size(); ++index) {
            ImGui::PushID(static_cast<int>(index));
            if (widgets::selectable((*deleted)[index].path, index == *chosen)) *chosen = index;
            ImGui::PopID();
        }
        ImGui::EndChild();
    };
    const auto restore = [&editor, deleted, chosen] {
        show_document(editor, restore_document(editor.workspace(), (*deleted)[*chosen]));
    };
    editor.ask({.title = "Restore a deleted file",
                .text = "The latest comes first.",
                .body = body,
                .choices = {{"Cancel", Choice::Role::cancel}, {"Restore", Choice::Role::primary, restore}}});
}

void show_document(Editor& editor, const std::string& path) {
    const std::optional<DocumentKind> kind = editor.workspace().kind(path);
    if (!kind) return;
    editor.workspace().select(path);
    editor.reveal_panel(row_of(*kind).panel);
}

}  // namespace tile2d::editor
