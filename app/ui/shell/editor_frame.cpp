#include "ui/shell/editor_frame.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <exception>
#include <utility>

#include "ui/imgui_compat.hpp"
#include "ui/shell/bars.hpp"
#include "ui/shell/features.hpp"
#include "ui/shell/file_chooser.hpp"
#include "ui/shell/projects.hpp"
#include "ui/shell/view_commands.hpp"
#include "ui/shell/welcome.hpp"
#include "ui/widgets/drawing.hpp"

namespace tile2d::editor {

EditorFrame::EditorFrame(AppState& state, Launch launch)
    : state_(state), launch_(std::move(launch)), dock_(state.layouts) {
    add_project_commands(*this);
    add_import_as_project(*this);
    if (has_project()) {
        add_features();
        offer_writable_copy(*this);
    } else {
        welcome_ = &keep<Welcome>(*this);
    }
    add_view_commands(*this);
}

EditorFrame::~EditorFrame() {
    // Whatever refers to a feature goes before the feature does.
    state_.notices.clear();
    prompts_ = {};
    deferred_.clear();
    updates_.clear();
    openers_.clear();
    status_.clear();
    leave_guard_ = nullptr;
    commands_ = {};
    while (!owned_.empty()) owned_.pop_back();
}

void EditorFrame::add_features() {
    add_documents_feature(*this);
    add_lab_feature(*this);
    add_look_feature(*this, add_room_feature(*this));
    add_flow_feature(*this);
    add_blueprint_feature(*this);
    add_world_feature(*this);
    add_play_feature(*this);
    add_exchange_feature(*this);

    std::vector<std::string> ids;
    for (const Panel* panel : dock_.panels()) ids.push_back(panel->info().id);
    match_panels(state_.layouts, ids);
}

bool EditorFrame::draw(const FrameInput& input) {
    changed_ = false;
    for (const Action& update : updates_) attempt(update);

    pressed_ = Key::none;
    if (input.key) take_key(*input.key);
    if (prompts_.empty()) {
        for (const auto& path : input.dropped) defer([this, path] { open_path(*this, path); });
    }
    // A prompt that is open may be this very question.
    if (input.close && !(leave_asked_ && !prompts_.empty())) run("file.quit");

    const bool had_popup = widgets::any_popup_open();
    draw_window();
    const Key key = input.key && input.key->press == Press::down ? input.key->key : Key::none;
    palette_.draw(*this, input.key ? input.key->key : Key::none);
    defer(prompts_.draw(key));
    if (key == Key::escape && had_popup) compat::close_menus();

    for (const Action& action : std::exchange(deferred_, {})) attempt(action);
    // A field in a new popup takes some frames to get the keyboard, and quick typing must wait for it.
    if (!had_popup && widgets::any_popup_open()) state_.input.hold(3);
    return changed_;
}

void EditorFrame::take_key(const KeyEvent& event) {
    if (widgets::any_popup_open() || !prompts_.empty()) return;
    if (event.key == Key::escape && dock_.cancel_drag()) return;

    const Shortcut shortcut{event.key, event.modifiers};
    const bool typing = ImGui::GetIO().WantTextInput;
    if (typing && !works_while_typing(shortcut)) return;
    if (event.press == Press::down) pressed_ = event.key;

    const Command* command = commands_.for_shortcut(shortcut, key_scope());
    if (command == nullptr || (event.press == Press::repeat && !command->repeats)) return;
    run(command->id);
}

void EditorFrame::draw_window() {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(screen);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    // The host clears the window to the colour of the chrome.
    ImGui::Begin("##editor", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoBackground);
    ImGui::PopStyleVar(2);

    const Size size{static_cast<int>(screen.x), static_cast<int>(screen.y)};
    const int top = widgets::whole_px(38);
    const int bottom = widgets::whole_px(28);
    const int margin = widgets::whole_px(5);
    const Rect middle{margin, top, std::max(size.width - 2 * margin, 1), std::max(size.height - top - bottom, 1)};
    draw_top_bar(*this, {0, 0, size.width, top});
    if (welcome_ != nullptr) {
        welcome_->draw(middle);
    } else {
        dock_.draw(middle);
    }
    draw_status_bar(status_, {0, middle.bottom(), size.width, bottom});
    ImGui::End();

    defer(state_.notices.draw({screen.x - px(18), static_cast<float>(middle.bottom()) - px(12)}, state_.host.now()));
}

void EditorFrame::attempt(const Action& action) {
    try {
        action();
    } catch (const std::exception& error) {
        // Ending the program here would cost unsaved work.
        notify(Tone::error, fmt::format("{}: {}", unexpected_failure, error.what()));
    }
}

void EditorFrame::defer(Action action) {
    if (!action) return;
    deferred_.push_back(std::move(action));
    changed_ = true;
}

void EditorFrame::run(std::string_view command) {
    const Command* found = commands_.find(command);
    if (found == nullptr) return;
    // The field hands over its text in this frame, and the command runs after that.
    if (ImGui::GetIO().WantTextInput) compat::leave_active_item();
    defer([found] {
        if (is_enabled(*found)) found->run();
    });
}

void EditorFrame::try_to_leave(Action leave) {
    if (!leave_guard_) return leave();
    leave_guard_(std::move(leave));
    leave_asked_ = true;
}

bool EditorFrame::open_file(const std::filesystem::path& file) {
    return std::any_of(openers_.begin(), openers_.end(), [&](const auto& open) { return open(file); });
}

void EditorFrame::add_status(StatusItem item) {
    const auto place =
        std::find_if(status_.begin(), status_.end(), [&](const StatusItem& other) { return other.order > item.order; });
    status_.insert(place, std::move(item));
}

void EditorFrame::bring_up(const std::string& id, bool take_focus) {
    // Features ask for panels before all of them are added.
    defer([this, id, take_focus] {
        const Panel* panel = dock_.find(id);
        if (panel == nullptr) return;
        if (panel->info().main) switch_to_layout_for(state_.layouts, id);
        dock_.open(id, take_focus);
    });
}

bool EditorFrame::key_held(Key key) const {
    return !ImGui::GetIO().WantTextInput && !widgets::any_popup_open() && state_.input.key_held(key);
}

void EditorFrame::ask(Prompt prompt) {
    if (prompts_.empty()) leave_asked_ = false;
    prompts_.add(std::move(prompt));
    changed_ = true;
}

void EditorFrame::choose_file(FileRequest request) { ask_for_file(*this, std::move(request)); }

void EditorFrame::notify(Tone tone, std::string text, Choice action) {
    state_.notices.add(tone, std::move(text), std::move(action));
    changed_ = true;
}

void EditorFrame::set_title(std::string_view project, std::string_view document, bool unsaved) {
    title_ = fmt::format("{}{}{}{} - tile2d", unsaved ? "*" : "", document, document.empty() ? "" : " - ", project);
}

Editor::Action EditorFrame::waker() {
    return [woken = state_.woken, &host = state_.host] {
        if (!woken->exchange(true)) host.wake();
    };
}

}  // namespace tile2d::editor
