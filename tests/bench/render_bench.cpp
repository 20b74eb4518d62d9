#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <memory>
#include <stdexcept>
#include <tile2d/core/random.hpp>
#include <tile2d/render/scene.hpp>

#include "bench.hpp"

namespace tile2d::bench {
namespace {

constexpr Size screen{1920, 1080};
constexpr Color color_key{255, 0, 255, 0};

using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

/// With no alpha channel, which is SDL's fastest case.
Surface surface_over(Framebuffer& pixels) {
    return {SDL_CreateRGBSurfaceWithFormatFrom(pixels.cells().data(), pixels.width(), pixels.height(), 32,
                                               pixels.width() * 4, SDL_PIXELFORMAT_XBGR8888),
            SDL_FreeSurface};
}

void race_blits(std::string_view what, const Sprite& sprite) {
    constexpr Size frame{480, 270};
    Framebuffer keyed(sprite.bounds().size(), color_key);
    blit(keyed, sprite, Point{} - sprite.bounds().origin());
    Framebuffer ours(frame);
    Framebuffer theirs(frame);
    const Surface source = surface_over(keyed);
    const Surface target = surface_over(theirs);
    SDL_SetColorKey(source.get(), SDL_TRUE, SDL_MapRGB(source->format, color_key.r, color_key.g, color_key.b));
    SDL_SetSurfaceRLE(source.get(), 1);

    // Some lie across the edge of the frame.
    std::vector<Point> corners(10'000);
    for (std::size_t n = 0; n < corners.size(); ++n) {
        const Dice dice = Dice{1}.with(n);
        corners[n] = {static_cast<int>(dice.with(0).below(frame.width)) - keyed.width() / 2,
                      static_cast<int>(dice.with(1).below(frame.height)) - keyed.height() / 2};
    }
    const Timing timing = race(
        [&] {
            for (const Point corner : corners) blit(ours, sprite, corner - sprite.bounds().origin());
        },
        [&] {
            for (const Point corner : corners) {
                SDL_Rect place{corner.x, corner.y, 0, 0};
                SDL_BlitSurface(source.get(), nullptr, target.get(), &place);
            }
        });
    if ((source->flags & SDL_RLEACCEL) == 0 || ours != theirs) throw std::logic_error("the blits are not comparable");
    const double each = 1e9 / static_cast<double>(corners.size());
    report(fmt::format("Blit of {}, speed against SDL2's colour-key RLE", what), timing.peer / timing.ours,
           Goal::at_least, 1, fmt::format("{:.0f} ns against {:.0f} ns", timing.ours * each, timing.peer * each));
}

void race_redraw(std::string_view what, const TileMap& map, const Scene& scene, const Art& art, const Camera& camera) {
    SceneRenderer renderer;
    Framebuffer canvas(screen);
    Framebuffer copy(screen);
    const Timing timing =
        race([&] { renderer.draw(canvas, map, scene, art, camera); },
             [&] { std::memcpy(copy.cells().data(), canvas.cells().data(), canvas.cells().size_bytes()); });
    report(fmt::format("1920x1080 redraw, {}, against memcpy", what), timing.ours / timing.peer, Goal::at_most, 8,
           fmt::format("{:.2f} ms against {:.2f} ms", timing.ours * 1e3, timing.peer * 1e3));
}

/// Copies of `room` side by side, as the editor's canvas draws it.
void race_canvas(std::string_view what, const Project& project, const Art& art, const Room& room, int copies,
                 int zoom_steps) {
    const Size size{room.tiles.width() * copies, room.tiles.height() * copies};
    TileMap map{Grid<Tile>(size), Grid<std::uint8_t>(size)};
    Scene scene{.walls = WallStyle::low, .grid = {255, 255, 255, 24}};
    for_each_cell({0, 0, copies, copies}, [&](Point copy) {
        const Point corner{copy.x * room.tiles.width(), copy.y * room.tiles.height()};
        for_each_cell(room.tiles.bounds(), [&](Point cell) { map.tiles[corner + cell] = room.tiles[cell]; });
        for (const SpawnPoint& point : room.spawns) {
            const Entity& entity = *project.catalog.value.find(point.table.front().id);
            scene.figures.push_back(figure_of(entity, art.sprites, centre_of(corner + point.cell)));
        }
    });
    Camera camera(project.manifest.value.view, screen);
    camera.zoom_by(zoom_steps, {});
    camera.centre_on({size.width / 2.0, size.height / 2.0});
    race_redraw(what, map, scene, art, camera);
}

}  // namespace

void run_render_benchmarks() {
    const Project project = load_project(source_path("projects/descent"));
    const Art art = load_art(project);
    race_blits("a monster", *art.sprites.find("shambler"));
    race_blits("a floor tile", art.tilesets.front().floors.front());
    race_blits("a wall", art.tilesets.front().walls.front());

    const auto area = [](const RoomFile& file) { return file.value.tiles.cells().size(); };
    const Room& largest = std::ranges::max_element(project.rooms, {}, area)->value;
    race_canvas("one room at zoom 4", project, art, largest, 1, 4);
    race_canvas("full of tiles at zoom 1", project, art, largest, 10, 0);
    race_canvas("full of tiles at zoom 1.5", project, art, largest, 10, 1);
}

}  // namespace tile2d::bench
