#include <fmt/core.h>
#include <imgui.h>

#include <optional>
#include <tile2d/content/world_files.hpp>
#include <utility>

#include "model/play/player.hpp"
#include "model/preview/preview.hpp"
#include "model/workspace/workspace.hpp"
#include "ui/play/console_panel.hpp"
#include "ui/shell/features.hpp"
#include "ui/style/icons.hpp"
#include "ui/style/style.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

/// Joins the player to what the editor shows: the preview, the world panel, prompts and notices.
class PlayControls {
public:
    explicit PlayControls(Editor& editor)
        : editor_(editor),
          player_(editor.jobs(), editor.settings(),
                  {default_program_places(), editor.waker(),
                   [this](const PlayRequest& request, const PlayPlan& plan) { show_what_is_played(request, plan); }}) {}

    Player& player() { return player_; }
    const std::optional<PlayTarget>& last_target() const { return last_target_; }

    bool has_world() const {
        const auto& files = editor_.workspace().project()->world;
        return files && files->world;
    }

    /// The world while one works on it, else the floor.
    PlayTarget target_in_view() const {
        const std::string panel = editor_.main_panel();
        const bool no_rooms = editor_.workspace().project()->rooms.empty();
        return has_world() && (panel == "world" || panel == "blueprint" || no_rooms) ? PlayTarget::world
                                                                                     : PlayTarget::floor;
    }

    void play(PlayTarget target) {
        if (!editor_.may_start_programs()) return;
        const Workspace& workspace = editor_.workspace();
        const Seed seed =
            target == PlayTarget::world ? static_cast<Seed>(editor_.session.world_seed) : editor_.preview().seed();
        PlayRequest request{target,
                            workspace.project(),
                            edited_files(workspace),
                            seed,
                            editor_.preview().depth(),
                            workspace.selection().room,
                            editor_.session.world_spot};
        if (editor_.main_panel() == "blueprint") request.blueprint = blueprint_name(workspace.selection().blueprint);

        last_target_ = target;
        failure_shown_ = false;
        player_.play(std::move(request));
        editor_.reveal_panel("console");
        if (player_.state() == PlayState::confirming) ask_to_confirm();
    }

    void update() {
        player_.update();
        if (player_.state() != PlayState::failed || std::exchange(failure_shown_, true)) return;
        if (editor_.panel_visible("console")) return;
        editor_.notify(Tone::error, player_.status(),
                       {.label = "Show Console", .run = [this] { editor_.show_panel("console"); }});
    }

private:
    void show_what_is_played(const PlayRequest& request, const PlayPlan& plan) {
        if (request.target != PlayTarget::room) return;
        editor_.preview().set_seed(plan.seed);
        editor_.preview().set_depth(plan.depth);
    }

    /// Enter takes neither choice, so that a key pressed for something else starts nothing.
    void ask_to_confirm() {
        editor_.ask({.title = "Run this project's command?",
                     .text = "It can do anything that you can. Run it only if you trust where the project came from. "
                             "You will be asked again when the command changes.",
                     .body = [words = player_.words_to_confirm()] { draw_words(words); },
                     .choices = {{"Cancel", Choice::Role::cancel, [this] { player_.stop(); }},
                                 {"Trust and Run", Choice::Role::danger, [this] { player_.confirm(); }}},
                     .width = 560});
    }

    static void draw_words(const std::vector<std::string>& words) {
        // The count tells of arguments that are scrolled out of sight.
        widgets::text(fmt::format("The program and its arguments ({}):", words.size() - 1), Tone::muted);
        ImGui::PushStyleColor(ImGuiCol_ChildBg, color(Tone::sunken));
        if (ImGui::BeginChild("command", {0, px(190)}, true)) {
            const FontScope mono(Font::mono);
            widgets::wrapped_text(words[0], Tone::warning);
            ImGui::Indent();
            for (std::size_t index = 1; index < words.size(); ++index) widgets::wrapped_text(words[index]);
            ImGui::Unindent();
        }
        ImGui::EndChild();
        ImGui::PopStyleColor();
    }

    Editor& editor_;
    Player player_;
    std::optional<PlayTarget> last_target_;
    bool failure_shown_ = false;
};

void add_play_commands(Editor& editor, PlayControls& controls) {
    const auto add = [&](Command command) {
        command.menu = "Play";
        editor.add_command(std::move(command));
    };
    add({.id = "play.run",
         .title = "Play",
         .icon = icon::play,
         .group = 10,
         .keys = {"F9"},
         .toolbar = true,
         .run = [&] { controls.play(controls.target_in_view()); }});
    add({.id = "play.room",
         .title = "Play This Room",
         .icon = icon::gamepad,
         .group = 10,
         .keys = {"Ctrl+F9"},
         .toolbar = true,
         .enabled = [&] { return editor.workspace().current_room() != nullptr; },
         .run = [&] { controls.play(PlayTarget::room); }});
    add({.id = "play.world",
         .title = "Play the World from Here",
         .icon = icon::play,
         .group = 10,
         .enabled = [&] { return controls.has_world(); },
         .run = [&] { controls.play(PlayTarget::world); }});
    add({.id = "play.restart",
         .title = "Restart",
         .icon = icon::restart,
         .group = 20,
         .keys = {"Ctrl+Shift+F9"},
         .enabled = [&] { return controls.last_target().has_value(); },
         .run = [&] { controls.play(*controls.last_target()); }});
    add({.id = "play.stop",
         .title = "Stop",
         .icon = icon::stop,
         .group = 20,
         .keys = {"Shift+F9"},
         .toolbar = true,
         .enabled = [&] { return controls.player().active(); },
         .run = [&] { controls.player().stop(); }});
}

}  // namespace

void add_play_feature(Editor& editor) {
    auto& controls = editor.keep<PlayControls>(editor);
    editor.add_panel<ConsolePanel>(editor, controls.player());
    editor.on_frame([&] { controls.update(); });
    add_play_commands(editor, controls);
}

}  // namespace tile2d::editor
