#include "view/game.hpp"

#include <fmt/core.h>

#include <utility>

#include "view/hud.hpp"
#include "view/minimap.hpp"
#include "view/wardrobe.hpp"

namespace descent {

Game::Game(Campaign campaign, Report log) : campaign_(std::move(campaign)), log_(std::move(log)) { begin_floor(); }

void Game::begin_floor() {
    const tile2d::Project* project = campaign_.project();
    stage_.emplace(campaign_.raid(), campaign_.floor(), dress(project),
                   project ? tile2d::Looks(*project) : tile2d::Looks());
    menu_.reset();
    room_ = nullptr;
    log_(fmt::format("seed {}, depth {}{}: {} monsters", campaign_.seed(), campaign_.depth(),
                     project ? "" : ", built-in map", campaign_.raid().monsters.size()));
    note_room();
}

void Game::control(const Controls& controls) {
    if (controls.retry) {
        choose(MenuItem::try_again);
    } else if (menu_) {
        steer_menu(controls);
    } else if (controls.menu) {
        menu_ = {"PAUSED", ink::white, {MenuItem::resume, MenuItem::try_again, MenuItem::new_raid, MenuItem::quit}};
    } else {
        if (controls.move != Vec2{}) pressed_.move = controls.move;
        pressed_.fire |= controls.click;
        pressed_.dash |= controls.dash;
        pressed_.grenade |= controls.grenade;
    }
    controls_ = controls;
}

void Game::steer_menu(const Controls& controls) {
    const int count = static_cast<int>(menu_->items.size());
    const std::optional<int> pointed = menu_->item_at(controls.pointer);
    menu_->selected = (menu_->selected + controls.menu_step + count) % count;
    if (pointed && (controls.click || controls.pointer != controls_.pointer)) menu_->selected = *pointed;

    if (controls.confirm || (controls.click && pointed)) {
        choose(menu_->items[menu_->selected]);
    } else if (controls.menu && menu_->items.front() == MenuItem::resume) {
        choose(MenuItem::resume);
    }
}

void Game::choose(MenuItem item) {
    switch (item) {
        case MenuItem::resume:
            return menu_.reset();
        case MenuItem::try_again:
            campaign_.try_again();
            return begin_floor();
        case MenuItem::new_raid:
            campaign_.new_raid();
            return begin_floor();
        case MenuItem::quit:
            over_ = true;
    }
}

Orders Game::take_orders() {
    const tile2d::Camera& camera = stage_->camera();
    Orders orders = std::exchange(pressed_, {});
    const Vec2 move = controls_.move != Vec2{} ? controls_.move : orders.move;
    // Scaled to a tile's box, so that two keys together follow the walls in either view.
    const tile2d::Size tile = camera.projection().tile_size();
    orders.move = normalized(camera.projection().to_position({move.x * tile.width, move.y * tile.height}));
    orders.aim = camera.to_position(controls_.pointer + Point{0, gun_height(camera.projection())});
    orders.fire |= controls_.fire;
    return orders;
}

void Game::note_room() {
    const Point cell = cell_of(campaign_.raid().leader().position);
    const Level& level = *campaign_.raid().level;
    const int index = level.room_at(cell);
    if (index < 0 || &level.rooms[index] == room_) return;
    room_ = &level.rooms[index];
    log_(fmt::format("in {} at {},{}", room_->name, cell.x, cell.y));
}

void Game::tick() {
    Raid& raid = campaign_.raid();
    const bool playing = raid.outcome == Outcome::undecided;
    if (menu_ && playing) return;
    advance(raid, take_orders());
    stage_->update(raid, menu_ ? screen_centre : controls_.pointer);
    note_room();
    if (!playing || raid.outcome == Outcome::undecided) return;

    const bool defeated = raid.outcome == Outcome::defeated;
    log_(fmt::format("{} after {} s, {} monsters left", defeated ? "defeated" : "took the exit",
                     raid.tick / ticks_per_second, raid.monsters.size()));
    if (defeated) {
        menu_ = {"SQUAD LOST", ink::red, {MenuItem::try_again, MenuItem::new_raid, MenuItem::quit}};
    } else {
        campaign_.descend();
        begin_floor();
    }
}

void Game::draw(Framebuffer& frame) {
    const Raid& raid = campaign_.raid();
    stage_->draw(frame, raid);
    draw_hud(frame, campaign_, *stage_, room_ ? room_->name : "corridor");
    if (controls_.map) {
        draw_minimap(frame, {40, 36, screen_size.width - 80, screen_size.height - 84}, 6, raid, *stage_);
    } else {
        draw_minimap(frame, {screen_size.width - 104, 4, 100, 60}, 8, raid, *stage_);
    }
    if (menu_) menu_->draw(frame);
    draw_crosshair(frame, controls_.pointer);
}

}  // namespace descent
