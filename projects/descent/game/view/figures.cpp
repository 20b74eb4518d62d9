#include "view/figures.hpp"

#include <cstdlib>

#include "view/wardrobe.hpp"

namespace descent {
namespace {

using tile2d::Figure;

constexpr Color hit_flash{255, 255, 255, 130};

std::int64_t milliseconds(int ticks) { return std::int64_t{ticks} * 1000 / ticks_per_second; }

/// Sprites face right.
void pose_as(Figure& figure, const Actor& actor, const tile2d::Art& art) {
    figure.style.mirrored = art.projection.to_pixels(actor.facing).x < 0;
    if (actor.flinch > 3) figure.style.tint = hit_flash;
}

Figure member_figure(const Raid& raid, const Member& member, const tile2d::Art& art) {
    const Uniform uniform = uniform_of(member.role);
    const char* animation = member.walking ? "walk" : member.cooldown > 0 ? "attack" : "idle";
    Figure figure{member.position, art.sprites.find(uniform.name, animation, milliseconds(raid.tick)), uniform.color};
    pose_as(figure, member, art);
    if (&member == &raid.leader() && raid.dashing()) figure.style.tint = with_alpha(ink::blue, 170);
    if (!member.alive()) {
        figure.sprite = art.sprites.find(uniform.name);
        figure.style = {.tint = with_alpha(ink::red, 120), .opacity = 110};
    }
    return figure;
}

Figure monster_figure(const Raid& raid, const Monster& monster, const tile2d::Art& art) {
    const bool attacks = monster.phase == Phase::winding_up || monster.phase == Phase::attacking;
    const char* animation = monster.walking ? "walk" : attacks ? "attack" : "idle";
    const int ticks =
        monster.phase == Phase::asleep ? raid.tick + 17 * cell_of(monster.position).x : monster.phase_ticks;
    Figure figure = figure_of(raid.entity(monster.kind), art.sprites, monster.position, animation, milliseconds(ticks));
    if (monster.phase == Phase::winding_up) figure.style.outline = monster.phase_ticks % 8 < 4 ? ink::gold : ink::red;
    pose_as(figure, monster, art);
    return figure;
}

}  // namespace

void add_figures(std::vector<Figure>& figures, const Raid& raid, const tile2d::Art& art, const Fog& fog) {
    const std::int64_t now = milliseconds(raid.tick);
    const auto add_fixture = [&](int kind, Point cell, std::string_view animation = {}) -> Figure& {
        return figures.emplace_back(figure_of(raid.entity(kind), art.sprites, centre_of(cell), animation, now));
    };

    Figure exit{centre_of(raid.level->exit), art.sprites.find("exit", {}, now), ink::green};
    exit.flat = true;
    if (raid.boss() != nullptr) exit.style.tint = with_alpha(ink::red, 110);
    figures.push_back(exit);

    for (const Prop& prop : raid.props) {
        if (!fog.explored(prop.cell)) continue;
        Figure& figure = add_fixture(prop.kind, prop.cell);
        figure.flat = raid.entity(prop.kind).properties.contains("flat");
        if (prop.flinch > 2) figure.style.tint = hit_flash;
    }
    for (const Gate& gate : raid.gates) {
        Figure& figure = add_fixture(gate.kind, gate.cell, gate.open ? "open" : "closed");
        figure.flat = gate.open;
    }
    for (const Pickup& pickup : raid.pickups) {
        if (!fog.explored(pickup.cell)) continue;
        Figure& figure = add_fixture(pickup.kind, pickup.cell);
        figure.lift = std::abs((raid.tick / 8 + pickup.cell.x) % 6 - 3);
        figure.style.outline = with_alpha(pickup.lock >= 0 ? ink::white : ink::gold, 50 + 40 * figure.lift);
    }
    for (const Monster& monster : raid.monsters) {
        if (fog.in_sight(cell_of(monster.position))) figures.push_back(monster_figure(raid, monster, art));
    }
    for (const Member& member : raid.squad) figures.push_back(member_figure(raid, member, art));
}

}  // namespace descent
