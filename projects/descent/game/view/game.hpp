#pragma once

#include <optional>
#include <string>

#include "sim/campaign.hpp"
#include "view/menu.hpp"
#include "view/stage.hpp"

namespace descent {

/// What the player does, in terms of the screen and free of any window.
struct Controls {
    /// Held. `move` runs right and down the screen.
    Vec2 move;
    Point pointer = screen_centre;
    bool fire = false;
    bool map = false;
    /// Just pressed.
    bool click = false;
    bool dash = false;
    bool grenade = false;
    bool retry = false;
    bool menu = false;
    bool confirm = false;
    /// -1 up the menu, 1 down.
    int menu_step = 0;
};

/// A campaign with its picture and its menus.
class Game {
public:
    /// `log` is told of each floor, each room entered and each outcome.
    Game(Campaign campaign, Report log);

    /// After each change of the input. A press is kept until the next tick.
    void control(const Controls& controls);
    void tick();
    void draw(Framebuffer& frame);

    const Campaign& campaign() const { return campaign_; }
    const std::optional<Menu>& menu() const { return menu_; }
    bool over() const { return over_; }

private:
    void begin_floor();
    void steer_menu(const Controls& controls);
    void choose(MenuItem item);
    void note_room();
    Orders take_orders();

    Campaign campaign_;
    Report log_;
    /// Empty only until the first floor begins.
    std::optional<Stage> stage_;
    std::optional<Menu> menu_;
    Controls controls_;
    /// Since the last tick. Its `move` still runs with the screen.
    Orders pressed_;
    const NamedArea* room_ = nullptr;
    bool over_ = false;
};

}  // namespace descent
