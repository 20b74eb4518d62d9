#include "view/minimap.hpp"

#include <algorithm>
#include <tile2d/render/shapes.hpp>

#include "view/wardrobe.hpp"

namespace descent {

void draw_minimap(Framebuffer& frame, tile2d::Rect area, int scale, const Raid& raid, const Stage& stage) {
    draw_panel(frame, area);
    const tile2d::Projection& projection = stage.camera().projection();
    const Fog& fog = stage.fog();
    const tile2d::Rect inside{area.x + 2, area.y + 2, area.width - 4, area.height - 4};
    const Point middle{area.x + area.width / 2, area.y + area.height / 2};
    const auto on_map = [&](Vec2 place) { return cell_of(projection.to_pixels(place) * (1.0 / scale)); };
    const Point origin = middle - on_map(raid.leader().position);

    for_each_cell(inside, [&](Point pixel) {
        const Point cell = projection.cell_at((pixel - origin) * scale + Point{scale / 2, scale / 2});
        if (!fog.explored(cell)) return;
        const Color floor = fog.in_sight(cell) ? Color{62, 76, 104} : Color{34, 42, 60};
        frame[pixel] = raid.stops_sight(cell)           ? Color{112, 124, 152}
                       : raid.level->hazards.test(cell) ? ink::night
                                                        : floor;
    });

    const auto mark = [&](Vec2 place, Color color, int size) {
        const Point at = origin + on_map(place) - Point{size / 2, size / 2};
        fill_rect(frame, intersection({at.x, at.y, size, size}, inside), color);
    };
    // What the squad is looking for stays at the edge when it is off the map.
    const auto beacon = [&](Point cell, Color color) {
        const Point at = origin + on_map(centre_of(cell));
        const Point kept{std::clamp(at.x, inside.x, inside.right() - 1),
                         std::clamp(at.y, inside.y, inside.bottom() - 1)};
        fill_disc(frame, kept, raid.tick / 20 % 2 + 1, color);
    };
    for (const Gate& gate : raid.gates) {
        if (!gate.open && fog.explored(gate.cell)) mark(centre_of(gate.cell), raid.entity(gate.kind).color, 3);
    }
    for (const Pickup& pickup : raid.pickups) {
        if (pickup.lock >= 0) {
            beacon(pickup.cell, raid.entity(pickup.kind).color);
        } else if (fog.explored(pickup.cell)) {
            mark(centre_of(pickup.cell), ink::gold, 1);
        }
    }
    beacon(raid.level->exit, ink::green);
    constexpr std::size_t stragglers = 3;
    for (const Monster& monster : raid.monsters) {
        if (raid.monsters.size() <= stragglers || fog.in_sight(cell_of(monster.position))) {
            mark(monster.position, ink::red, 2);
        }
    }
    for (const Member& member : raid.squad) {
        if (member.alive()) mark(member.position, uniform_of(member.role).color, 1);
    }
    mark(raid.leader().position, ink::white, 2);
}

}  // namespace descent
