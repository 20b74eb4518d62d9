#include "view/hud.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tile2d/render/shapes.hpp>

#include "sim/items.hpp"
#include "sim/movement.hpp"
#include "view/wardrobe.hpp"

namespace descent {
namespace {

constexpr int hud_margin = 4;

void draw_squad(Framebuffer& frame, const Raid& raid) {
    const tile2d::Rect panel{hud_margin, screen_size.height - hud_margin - 38, 100, 38};
    draw_panel(frame, panel);
    const auto row = [&](int index, std::string_view name, int value, int most, Color color) {
        const int y = panel.y + 4 + 8 * index;
        write(frame, {panel.x + 4, y}, name, value > 0 ? color : ink::edge);
        draw_bar(frame, {panel.x + 32, y, 50, 5}, value, most, color);
        write(frame, {panel.right() - 4, y}, std::to_string(value), value > 0 ? ink::white : ink::edge, Align::right);
    };
    for (const Member& member : raid.squad) {
        const Uniform uniform = uniform_of(member.role);
        const bool failing = member.health * 4 <= member.max_health && raid.tick % 30 < 15;
        row(static_cast<int>(member.role), uniform.name, member.health, member.max_health,
            failing ? ink::red : uniform.color);
    }
    row(3, "ARMOUR", raid.kit.armour, most_armour, ink::muted);
}

void draw_kit(Framebuffer& frame, const Raid& raid, const tile2d::Art& art) {
    const tile2d::Rect panel{screen_size.width - hud_margin - 100, screen_size.height - hud_margin - 38, 100, 38};
    draw_panel(frame, panel);
    const Kit& kit = raid.kit;
    constexpr std::array weapons{"RIFLE", "SHOTGUN", "PLASMA"};
    write(frame, {panel.x + 4, panel.y + 4}, weapons[static_cast<std::size_t>(kit.weapon)], ink::white, Align::left, 2);
    write(frame, {panel.x + 4, panel.y + 20}, fmt::format("POWER +{}%", kit.power), ink::muted);
    write(frame, {panel.right() - 4, panel.y + 20}, fmt::format("RATE +{}%", kit.haste), ink::muted, Align::right);
    write(frame, {panel.x + 4, panel.y + 28}, fmt::format("GRENADES {}", kit.grenades),
          kit.grenades > 0 ? ink::gold : ink::edge);
    write(frame, {panel.x + 56, panel.y + 28}, "DASH", raid.dash_cooldown == 0 ? ink::blue : ink::edge);
    draw_bar(frame, {panel.x + 75, panel.y + 29, 21, 3}, dash_recharge_ticks - raid.dash_cooldown, dash_recharge_ticks,
             ink::blue);

    if (kit.coins > 0) write(frame, {panel.x + 4, panel.y - 8}, fmt::format("COINS {}", kit.coins), ink::gold);

    Point at{panel.right() - 10, panel.y - 4};
    for (const Spawn& spawn : raid.level->spawns) {
        if (spawn.source != tile2d::EntitySource::key || !raid.keys.test(spawn.lock)) continue;
        draw_figure(frame, figure_of(raid.entity(spawn.kind), art.sprites, {}), art.projection, at);
        at.x -= 16;
    }
}

void draw_whereabouts(Framebuffer& frame, const Campaign& campaign, std::string_view room) {
    const Raid& raid = campaign.raid();
    const Point cell = cell_of(raid.leader().position);
    const int x = hud_margin + 1;
    write(frame, {x, 5}, fmt::format("DEPTH {}", campaign.depth()), ink::white, Align::left, 2);
    write(frame, {x, 18}, fmt::format("SEED {}{}", campaign.seed(), campaign.project() ? "" : "  BUILT-IN MAP"),
          ink::muted);
    write(frame, {x, 25}, fmt::format("{} {},{}", room, cell.x, cell.y), ink::muted);
}

void draw_threat(Framebuffer& frame, const Raid& raid) {
    const bool clear = raid.monsters.empty() && std::ranges::all_of(raid.encounters, [](const Encounter& encounter) {
                           return encounter.waiting.empty();
                       });
    write(frame, {screen_centre.x, 5}, clear ? "FLOOR CLEAR" : fmt::format("MONSTERS {}", raid.monsters.size()),
          clear ? ink::green : ink::white, Align::centre, 2);
    const Monster* boss = raid.boss();
    if (boss == nullptr || boss->phase == Phase::asleep) return;
    draw_bar(frame, {screen_centre.x - 80, 20, 160, 4}, boss->health, boss->max_health, ink::red);
    write(frame, {screen_centre.x, 27}, raid.entity(boss->kind).name, ink::red, Align::centre);
}

std::string advice(const Raid& raid) {
    if (raid.waiting) return "MOVE OR FIRE TO BEGIN";
    if (raid.notice.ticks_left > 0) return raid.notice.text;
    const auto close_to = [&](Point cell, double reach) {
        return distance(raid.leader().position, centre_of(cell)) < reach;
    };
    for (const Pickup& pickup : raid.pickups) {
        if (pickup.price > raid.kit.coins && close_to(pickup.cell, 0.9)) {
            return fmt::format("{} COSTS {}", raid.entity(pickup.kind).name, pickup.price);
        }
    }
    for (const Prop& prop : raid.props) {
        if (!raid.cues(prop).message.empty() && close_to(prop.cell, 2.2)) return raid.cues(prop).message;
    }
    for (const OneWay& way : raid.level->one_ways) {
        const Vec2 middle{way.door.x + way.door.width / 2.0, way.door.y + way.door.height / 2.0};
        const bool leans = is_past(way, raid.leader()) && distance(raid.leader().position, middle) < 1.1;
        if (leans) return "NO WAY THROUGH FROM THIS SIDE";
    }
    if (const Gate* gate = gate_at_hand(raid)) {
        for (const Spawn& spawn : raid.level->spawns) {
            if (spawn.source == tile2d::EntitySource::key && spawn.lock == gate->lock) {
                return fmt::format("LOCKED: FIND THE {}", raid.entity(spawn.kind).name);
            }
        }
    }
    if (raid.on_exit() && raid.boss() != nullptr) {
        return fmt::format("SEALED UNTIL {} FALLS", raid.entity(raid.boss()->kind).name);
    }
    if (raid.on_exit() && raid.leader().cooldown > 0) return "HOLD FIRE TO GO DOWN";
    return raid.leaving > 0 ? "GOING DOWN" : "";
}

void draw_pain(Framebuffer& frame, const Member& leader) {
    for (int inset = 0; inset < 2 * leader.flinch; inset += 2) {
        draw_rect(frame, {inset, inset, screen_size.width - 2 * inset, screen_size.height - 2 * inset},
                  with_alpha(ink::red, 10 * (2 * leader.flinch - inset)), 2);
    }
}

}  // namespace

void draw_hud(Framebuffer& frame, const Campaign& campaign, const Stage& stage, std::string_view room) {
    const Raid& raid = campaign.raid();
    if (raid.outcome == Outcome::undecided) draw_pain(frame, raid.leader());
    draw_whereabouts(frame, campaign, room);
    draw_threat(frame, raid);
    draw_squad(frame, raid);
    draw_kit(frame, raid, stage.art());

    write(frame, {screen_centre.x, 196}, advice(raid), ink::gold, Align::centre, 2);
    if (raid.leaving > 0) draw_bar(frame, {screen_centre.x - 30, 211, 60, 3}, *raid.leaving, exit_ticks, ink::green);
    if (raid.waiting || raid.tick < 10 * ticks_per_second) {
        write(frame, {screen_centre.x, screen_size.height - 19}, "WASD MOVE   MOUSE AIM AND FIRE   SPACE DASH",
              ink::muted, Align::centre);
        write(frame, {screen_centre.x, screen_size.height - 11}, "RIGHT BUTTON GRENADE   TAB MAP   R RETRY   ESC MENU",
              ink::muted, Align::centre);
    }
}

void draw_crosshair(Framebuffer& frame, Point at) {
    for (const tile2d::Side side : tile2d::all_sides) {
        const Point inner = at + step(side) * 2;
        const Point outer = at + step(side) * 4;
        draw_line(frame, inner + Point{1, 1}, outer + Point{1, 1}, ink::night);
        draw_line(frame, inner, outer, ink::white);
    }
}

}  // namespace descent
