#pragma once

#include <cstdint>
#include <random>
#include <string>

#include "blind_host.hpp"
#include "model/commands/shortcut.hpp"
#include "ui/shell/application.hpp"

namespace tile2d::editor {

/// Uses the editor at random. It mostly aims at landmarks, since blind clicks would seldom hit a button.
class Monkey {
public:
    Monkey(Application& application, BlindHost& host, std::uint32_t seed)
        : application_(application), host_(host), random_(seed) {}

    /// A click, a drag, a key, some text or the like, with the frames that it takes. Returns what it was.
    std::string act();

private:
    int below(std::size_t limit) { return static_cast<int>(random_() % limit); }
    bool chance(int percent) { return below(100) < percent; }
    template <class List>
    const auto& any_of(const List& list) {
        return list[below(std::size(list))];
    }

    Landmark aim();
    std::string click();
    std::string drag();
    std::string turn_wheel();
    std::string press_any_key();
    std::string use_command();
    std::string type_text();
    std::string change_surroundings();
    std::string tidy_up();

    void move_to(const Landmark& target);
    void set_button(MouseButton button, Press press, Modifiers modifiers = {});
    void press(Shortcut shortcut);
    void send(InputEvent event);

    Application& application_;
    BlindHost& host_;
    std::mt19937 random_;
};

}  // namespace tile2d::editor
