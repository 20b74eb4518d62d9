#include "ui/shell/new_project.hpp"

#include <fmt/core.h>

#include <array>
#include <memory>
#include <tile2d/core/file_names.hpp>
#include <tile2d/core/files.hpp>
#include <tile2d/core/text.hpp>

#include "model/install.hpp"
#include "model/workspace/recovery.hpp"
#include "ui/shell/editor_frame.hpp"
#include "ui/shell/file_chooser.hpp"
#include "ui/shell/projects.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

constexpr std::array<std::pair<const char*, const char*>, 4> project_templates{
    {{"rooms", "Floors of hand-made rooms, joined by corridors."},
     {"castle", "Rooms of any shape with tile art, laid out by a flow."},
     {"side", "A platformer whose floors can always be finished."},
     {"world", "Endless terrain with hand-made structures in it."}}};

/// The name and place of a project that is yet to be made.
struct ProjectForm {
    ProjectForm(EditorFrame& editor, std::string first_name)
        : name(std::move(first_name)),
          place(editor, {.kind = FileRequest::Kind::folder, .folder = editor.app_state().folders.home}) {}

    std::filesystem::path folder() const { return place.choice().value_or("") / to_path(trimmed(name)); }

    /// Empty when the project can be made.
    std::string problem() const {
        const std::string_view word = trimmed(name);
        if (word.empty()) return "Give the project a name.";
        if (word.find_first_of("/\\") != std::string_view::npos || word.front() == '.') {
            return "The name becomes a folder's, so it cannot have a slash or start with a dot.";
        }
        if (const auto fault = windows_name_fault(word)) return *fault + '.';
        if (!place.choice()) return "Choose a folder that exists.";
        std::error_code ignored;
        if (std::filesystem::exists(folder(), ignored) && !std::filesystem::is_empty(folder(), ignored)) {
            return fmt::format("{} exists already.", to_utf8(folder()));
        }
        return {};
    }

    void draw() {
        widgets::section("Place");
        place.draw(px(170));
        widgets::section("Name");
        ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
        if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
        widgets::input_text("##name", name);
        const std::string why_not = problem();
        widgets::clipped_text(why_not.empty() ? "Makes " + to_utf8(folder()) : why_not,
                              why_not.empty() ? Tone::muted : Tone::warning);
    }

    std::string name;
    FileBrowser place;
    int kind = 0;
};

Choice make_choice(EditorFrame& editor, std::string label, const std::shared_ptr<ProjectForm>& form,
                   const std::function<void(const std::filesystem::path&)>& make) {
    const auto run = [&editor, form, make] {
        try {
            make(form->folder());
            open_path(editor, form->folder());
        } catch (const FileError& error) {
            editor.notify(Tone::error, fmt::format("{} could not be made: {}", to_utf8(form->folder()), error.what()));
        }
    };
    return {std::move(label), Choice::Role::primary, run, [form] { return form->problem().empty(); }};
}

}  // namespace

void ask_for_new_project(EditorFrame& editor) {
    const auto form = std::make_shared<ProjectForm>(editor, "my_game");
    const auto body = [form] {
        widgets::segmented("##template", form->kind, {"Rooms", "Castle", "Side View", "World"},
                           ImGui::GetContentRegionAvail().x);
        widgets::clipped_text(project_templates.at(form->kind).second, Tone::muted);
        form->draw();
    };
    const auto make = [form](const std::filesystem::path& folder) {
        create_project(folder, project_templates.at(form->kind).first);
    };
    editor.ask({.title = "New Project",
                .body = body,
                .choices = {{"Cancel", Choice::Role::cancel}, make_choice(editor, "Create", form, make)},
                .width = 560});
}

void ask_for_project_place(EditorFrame& editor, const std::function<void(const std::filesystem::path&)>& make,
                           std::function<void()> back) {
    const auto form = std::make_shared<ProjectForm>(editor, "my_game");
    editor.ask({.title = "New Project",
                .body = [form] { form->draw(); },
                .choices = {{"Back", Choice::Role::cancel, std::move(back)}, make_choice(editor, "Create", form, make)},
                .width = 560});
}

void ask_for_sample_copy(EditorFrame& editor) {
    const std::filesystem::path sample = editor.launch().project;
    const auto form = std::make_shared<ProjectForm>(editor, to_utf8(sample.filename()));
    const std::string copy_key = project_key(sample, "copy");
    const auto make = [&editor, sample, copy_key](const std::filesystem::path& folder) {
        copy_project(sample, edited_files(editor.workspace()), folder);
        editor.settings().set(copy_key, to_utf8(folder));
        // The edits are safe in the copy, so leaving has nothing to ask about.
        abandon_unsaved_work(editor.workspace());
        editor.set_leave_guard({});
    };
    Prompt prompt{.title = "Work on a copy of this sample?",
                  .text =
                      "It was installed with the editor. You can look round, try edits and play it here, but to keep "
                      "your work you need a copy. Your edits go along.",
                  .body = [form] { form->draw(); },
                  .choices = {{"Just Look", Choice::Role::cancel}, make_choice(editor, "Make a Copy", form, make)},
                  .width = 560};
    const std::filesystem::path earlier = to_path(editor.settings().get(copy_key));
    if (std::error_code ignored; !earlier.empty() && std::filesystem::exists(earlier / manifest_file_name, ignored)) {
        prompt.text += fmt::format("\n\nYou have one already, in {}.", to_utf8(earlier));
        prompt.choices.insert(prompt.choices.begin() + 1, {"Open That Copy", Choice::Role::plain,
                                                           [&editor, earlier] { open_path(editor, earlier); }});
    }
    editor.ask(std::move(prompt));
}

}  // namespace tile2d::editor
