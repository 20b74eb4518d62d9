#include "view/figures.hpp"

#include <algorithm>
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

/// The first of `names` that the sprite has as a tag.
std::string_view first_animation(const tile2d::Art& art, const tile2d::Entity& entity,
                                 std::initializer_list<std::string_view> names) {
    const auto sheet = art.sprites.sheets.find(entity.sprite);
    if (sheet == art.sprites.sheets.end()) return {};
    const auto* found =
        std::ranges::find_if(names, [&](std::string_view name) { return sheet->second->find(name) != nullptr; });
    return found == names.end() ? std::string_view() : *found;
}

Figure prop_figure(const Raid& raid, const Prop& prop, const tile2d::Art& art, std::string_view theme) {
    const tile2d::Entity& entity = raid.entity(prop.kind);
    const Cues& cues = raid.cues(prop);
    const std::string_view animation = prop.open ? first_animation(art, entity, {"open", "on"})
                                                 : first_animation(art, entity, {"closed", "off", theme});
    Figure figure = figure_of(entity, art.sprites, centre_of(prop.cell), animation, milliseconds(raid.tick));
    const bool is_device = !cues.contents.empty() || !cues.opens.empty();
    figure.flat = entity.properties.contains("flat") || (prop.open && !is_device) || raid.false_walls.test(prop.cell);
    if (prop.open && animation.empty()) figure.style.opacity = 90;
    if (cues.facing) figure.style.mirrored = art.projection.to_pixels(to_vector(step(*cues.facing))).x < 0;
    if (prop.flinch > 2) figure.style.tint = hit_flash;
    return figure;
}

/// A shut door is drawn as the project's portcullis, or else as a red cell.
void add_shut_doors(tile2d::Scene& scene, const Raid& raid, const tile2d::Art& art) {
    const std::vector<tile2d::Entity>& kinds = raid.level->kinds;
    for (const Encounter& encounter : raid.encounters) {
        if (encounter.shut.empty()) continue;
        const auto bars = std::ranges::find(kinds, "portcullis", behaviour_name);
        for (const Point cell : encounter.shut) {
            scene.marks.push_back({cell, with_alpha(ink::red, bars == kinds.end() ? 150 : 60)});
            if (bars != kinds.end()) scene.figures.push_back(figure_of(*bars, art.sprites, centre_of(cell), "closed"));
        }
    }
}

}  // namespace

void add_figures(tile2d::Scene& scene, const Raid& raid, const tile2d::Art& art, const Fog& fog,
                 std::span<const tile2d::Theme> themes) {
    std::vector<Figure>& figures = scene.figures;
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
        const std::size_t theme = raid.level->map.themes[prop.cell];
        figures.push_back(
            prop_figure(raid, prop, art, theme < themes.size() ? themes[theme].name : std::string_view()));
    }
    add_shut_doors(scene, raid, art);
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
