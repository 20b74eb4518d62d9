#include "view/stage.hpp"

#include <algorithm>
#include <tile2d/floor/kind_map.hpp>
#include <tile2d/look/dress.hpp>
#include <tile2d/render/shapes.hpp>
#include <utility>

#include "view/figures.hpp"

namespace descent {
namespace {

Color color_of(Missile missile) {
    constexpr std::array<Color, 5> colors{ink::gold, ink::blue, ink::white, Color{168, 240, 72}, Color{255, 84, 132}};
    return colors[static_cast<std::size_t>(missile)];
}

/// The fog knows only how bright a cell is, so a light's colour is laid on the floor round it.
void tint_floor(tile2d::Scene& scene, const Level& level, const Spawn& light) {
    if (light.cues.glow == tile2d::transparent) return;
    const int reach = static_cast<int>(light.cues.reach);
    for_each_cell(tile2d::Rect{light.cell.x - reach, light.cell.y - reach, 2 * reach + 1, 2 * reach + 1},
                  [&](Point cell) {
                      const double share = 1 - distance(centre_of(cell), centre_of(light.cell)) / light.cues.reach;
                      if (share <= 0 || level.map.solid(cell) || level.room_at(cell) != light.room) return;
                      scene.marks.push_back({cell, with_alpha(light.cues.glow, static_cast<int>(48 * share))});
                  });
}

}  // namespace

Stage::Stage(const Raid& raid, const tile2d::Floor& floor, tile2d::Art art, const tile2d::Looks& looks)
    : art_(std::move(art)),
      themes_(floor.content.manifest().themes),
      kinds_(kind_map(floor)),
      dressing_(dress(looks, floor)),
      camera_(art_.projection, screen_size),
      fog_(raid),
      effects_(art_.projection) {
    for (const Spawn& spawn : raid.level->spawns) {
        if (is_marker(raid.entity(spawn.kind), MarkerUse::light)) lights_.push_back(spawn);
    }
    update(raid, screen_centre);
}

void Stage::update(const Raid& raid, Point pointer) {
    effects_.update(raid);

    std::vector<Glow> glows = effects_.glows();
    const auto add_glow = [&](Point cell, double reach) {
        const bool on_screen = distance(centre_of(cell), raid.leader().position) < 20;
        if (reach > 0 && on_screen && fog_.explored(cell)) glows.push_back({centre_of(cell), reach, 110});
    };
    for (const Prop& prop : raid.props) add_glow(prop.cell, prop.behaviour.glow);
    for (const Spawn& light : lights_) add_glow(light.cell, light.cues.reach);
    add_glow(raid.level->exit, 3);
    fog_.update(raid, glows);

    const Vec2 wanted{std::clamp(pointer.x - screen_centre.x, -screen_centre.x, screen_centre.x) / 7.0,
                      std::clamp(pointer.y - screen_centre.y, -screen_centre.y, screen_centre.y) / 7.0};
    lean_ = lean_ + (wanted - lean_) * 0.1;
    // Whole pixels on top of the leader's own place, so that the leader never jitters against the camera.
    camera_.centre_on(raid.leader().position);
    camera_.pan(Point{0, gun_height(art_.projection)} - cell_of(lean_) + effects_.shake());
}

void Stage::draw(Framebuffer& frame, const Raid& raid) {
    tile2d::Scene scene;
    for (const Stain& stain : effects_.stains()) {
        scene.figures.push_back({.position = stain.position, .sprite = &stain.sprite, .flat = true});
    }
    for (const Spawn& light : lights_) tint_floor(scene, *raid.level, light);
    add_figures(scene, raid, art_, fog_, themes_);
    scene.kinds = &kinds_;
    scene.dressing = &dressing_;
    scene.milliseconds = std::int64_t{raid.tick} * 1000 / ticks_per_second;
    scene.light = &fog_.light();
    scene.walls = tile2d::WallStyle::cutaway;
    scene.hide_rock = true;
    scene.background = ink::night;
    renderer_.draw(frame, raid.level->map, scene, art_, camera_);

    draw_shots(frame, raid);
    effects_.draw(frame, camera_, fog_);
    draw_prices(frame, raid);
    draw_health_bars(frame, raid);
}

void Stage::draw_prices(Framebuffer& frame, const Raid& raid) const {
    for (const Pickup& pickup : raid.pickups) {
        if (pickup.price == 0 || !fog_.in_sight(pickup.cell)) continue;
        write(frame, camera_.to_screen(centre_of(pickup.cell)) + Point{0, 8}, std::to_string(pickup.price),
              pickup.price <= raid.kit.coins ? ink::gold : ink::red, Align::centre);
    }
}

void Stage::draw_shots(Framebuffer& frame, const Raid& raid) const {
    for (const Shot& shot : raid.shots) {
        if (!fog_.in_sight(cell_of(shot.position))) continue;
        const Color color = color_of(shot.missile);
        const Point floor = camera_.to_screen(shot.position);
        const Point head = floor - Point{0, gun_height(art_.projection)};
        const Point tail =
            camera_.to_screen(shot.position - shot.velocity * 0.025) - Point{0, gun_height(art_.projection)};
        draw_line(frame, tail, head, with_alpha(color, 190));
        if (shot.missile != Missile::bullet) {
            fill_rect(frame, {floor.x - 1, floor.y, 3, 1}, with_alpha(ink::night, 130));
            fill_disc(frame, head, 4, with_alpha(color, 60));
            fill_disc(frame, head, 2, color);
        }
        draw_pixel(frame, head, ink::white);
    }
}

void Stage::draw_health_bars(Framebuffer& frame, const Raid& raid) const {
    for (const Monster& monster : raid.monsters) {
        if (monster.behaviour.boss || !fog_.in_sight(cell_of(monster.position))) continue;
        const tile2d::Sprite* sprite = art_.sprites.find(raid.entity(monster.kind).sprite);
        const Point top = camera_.to_screen(monster.position) + Point{0, (sprite ? sprite->bounds().y : -16) - 4};
        if (monster.health < monster.max_health) {
            draw_bar(frame, {top.x - 6, top.y, 12, 1}, monster.health, monster.max_health, ink::red);
        }
        if (monster.phase == Phase::winding_up) write(frame, top - Point{0, 8}, "!", ink::gold, Align::centre);
    }
}

}  // namespace descent
