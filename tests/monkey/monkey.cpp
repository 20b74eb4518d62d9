#include "monkey.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <vector>

#include "ui/shell/editor_frame.hpp"
#include "ui/widgets/drawing.hpp"

namespace tile2d::editor {
namespace {

using EventKind = InputEvent::Kind;

constexpr auto typed_texts = std::to_array<std::u32string_view>(
    {U"0",   U"1",     U"3",     U"7",    U"12",  U"-1", U"0.5", U"100",  U"99999999999999999999",
     U"1e9", U"nan",   U"hall",  U"boss", U"a b", U" ",  U"#",   U"a##b", U"%s%n",
     U"\"",  U"a:b=c", U"../up", U"зал",  U"大厅"});

constexpr auto pasted_texts =
    std::to_array<const char*>({"", "##\n#.\n", "+.#\nspawn 0 0 1 nobody\n", "\xff\xfe", "a\r\nb\tc"});

constexpr auto window_sizes = std::to_array<Size>({{1600, 900}, {800, 500}, {300, 200}});

}  // namespace

void Monkey::send(InputEvent event) {
    application_.add_input({std::move(event)});
    while (application_.input().pending()) application_.draw_frame();
}

Landmark Monkey::aim() {
    const Size size = host_.size();
    Landmark anywhere{"anywhere", "", {0, 0}, {static_cast<float>(size.width), static_cast<float>(size.height)}};
    const std::vector<Landmark>& marks = application_.ui().landmarks;
    if (marks.empty() || chance(3)) return anywhere;

    // A menu or a prompt is drawn last, and only it takes clicks.
    if (widgets::any_popup_open() && chance(80))
        return marks[marks.size() - 1 - below(std::min<std::size_t>(marks.size(), 12))];

    if (chance(10)) return any_of(marks);

    // Each panel gets its turn, however many tiles the canvas has.
    std::map<std::string, std::vector<const Landmark*>> by_panel;
    for (const Landmark& mark : marks) {
        const std::string panel = mark.name.starts_with("panel ") ? mark.name.substr(6) : mark.panel;
        if (application_.editor().panel_visible(panel) || mark.name.starts_with("tab "))
            by_panel[panel].push_back(&mark);
    }
    if (by_panel.empty()) return anywhere;
    const auto main = by_panel.find(application_.editor().main_panel());
    const auto& in_panel =
        (main != by_panel.end() && chance(20) ? main : std::next(by_panel.begin(), below(by_panel.size())))->second;
    // The first is the panel itself, whose plain ImGui widgets have no landmarks.
    return chance(35) ? *in_panel.front() : *any_of(in_panel);
}

void Monkey::move_to(const Landmark& target) {
    const auto within = [this](float from, float to) {
        return from + (to - from) * static_cast<float>(below(100)) / 100;
    };
    const float x = within(target.min.x, target.max.x);
    send({.kind = EventKind::mouse_move, .x = x, .y = within(target.min.y, target.max.y)});
}

void Monkey::set_button(MouseButton button, Press press, Modifiers modifiers) {
    send({.kind = EventKind::mouse_button, .key = {.press = press, .modifiers = modifiers}, .button = button});
}

void Monkey::press(Shortcut shortcut) {
    send({.key = {shortcut.key, shortcut.key, Press::down, shortcut.modifiers}});
    send({.key = {shortcut.key, shortcut.key, Press::up}});
}

std::string Monkey::click() {
    const Landmark target = aim();
    const MouseButton button = chance(85) ? MouseButton::left : MouseButton::right;
    const Modifiers modifiers{chance(4), chance(4), chance(4)};
    move_to(target);
    for (int times = chance(10) ? 2 : 1; times > 0; --times) {
        set_button(button, Press::down, modifiers);
        set_button(button, Press::up);
    }
    return fmt::format("click {} in {}", target.name, target.panel);
}

std::string Monkey::drag() {
    const Landmark start = aim();
    const auto button = static_cast<MouseButton>(chance(80) ? 0 : below(3));
    move_to(start);
    set_button(button, Press::down);
    const ImVec2 from = ImGui::GetMousePos();
    const Landmark nearby{"nearby", "", {from.x - 90, from.y - 60}, {from.x + 90, from.y + 60}};
    for (int moves = 1 + below(2); moves > 0; --moves) move_to(chance(70) ? nearby : aim());
    const std::string meanwhile = chance(12) ? ", " + (chance(50) ? use_command() : press_any_key()) : "";
    set_button(button, Press::up);
    return fmt::format("drag {} in {}{}", start.name, start.panel, meanwhile);
}

std::string Monkey::turn_wheel() {
    const Landmark target = aim();
    move_to(target);
    send({.kind = EventKind::wheel, .y = static_cast<float>(below(9) - 4)});
    return fmt::format("wheel on {} in {}", target.name, target.panel);
}

std::string Monkey::press_any_key() {
    const Key key = chance(40) ? (chance(50) ? Key::enter : Key::escape) : static_cast<Key>(below(key_count));
    press({key, {chance(15), chance(10), false}});
    return fmt::format("key {}", static_cast<int>(key));
}

std::string Monkey::use_command() {
    EditorFrame& editor = application_.editor();
    const Command* command = &any_of(editor.commands().all());
    if (!command->keys.empty()) {
        press(*parse_shortcut(any_of(command->keys)));
    } else if (!widgets::any_popup_open() && !application_.input().anything_held()) {
        editor.run(command->id);
    }
    return "command " + command->id;
}

std::string Monkey::type_text() {
    if (chance(50)) press({Key::a, {.control = true}});
    const int index = below(typed_texts.size());
    for (const char32_t character : typed_texts[index])
        application_.add_input({{.kind = EventKind::text, .character = character}});
    if (chance(70)) press({chance(80) ? Key::enter : Key::tab});
    return fmt::format("type text {}", index);
}

std::string Monkey::change_surroundings() {
    if (chance(50)) {
        host_.set_clipboard(any_of(pasted_texts));
        return "another program copies";
    }
    host_.resize(any_of(window_sizes));
    return fmt::format("resize to {}x{}", host_.size().width, host_.size().height);
}

/// A tiny window, a large scale or a shattered layout hide most of each panel, so they must not last.
std::string Monkey::tidy_up() {
    host_.resize({1280, 720});
    EditorFrame& editor = application_.editor();
    editor.run("view.scale.100");
    editor.run(fmt::format("view.layout.{}", chance(40) ? 1 : 1 + below(editor.app_state().layouts.layouts.size())));
    editor.run("view.reset_layout");
    return "tidy up";
}

std::string Monkey::act() {
    // Long enough for tooltips to show, notices to go, and the next click not to be a double one.
    if (chance(20)) host_.pass_time(std::chrono::milliseconds(700));
    application_.draw_frame();

    if (chance(2)) return tidy_up();
    if (widgets::any_popup_open() && chance(25)) {
        press({Key::escape});
        return "escape";
    }
    if (ImGui::GetIO().WantTextInput && chance(60)) return type_text();
    const int roll = below(100);
    if (roll < 42) return click();
    if (roll < 62) return drag();
    if (roll < 69) return turn_wheel();
    if (roll < 78) return press_any_key();
    if (roll < 99) return use_command();
    return change_surroundings();
}

}  // namespace tile2d::editor
