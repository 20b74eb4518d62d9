#pragma once

#include <cstdint>
#include <string_view>
#include <tile2d/content/catalog.hpp>
#include <tile2d/map/tile_map.hpp>
#include <tile2d/render/art.hpp>
#include <tile2d/render/camera.hpp>
#include <vector>

namespace tile2d {

/// See tile2d/render/dressing.hpp.
struct Dressing;

/// Something that stands on the floor.
struct Figure {
    /// In tiles; the middle of cell 3,4 is 3.5,4.5.
    Vec2 position;
    /// When null, `color` and `radius` stand in.
    const Sprite* sprite = nullptr;
    Color color;
    double radius = 0.35;
    /// Art pixels above the floor.
    int lift = 0;
    /// Drawn under every wall and every other figure, with no shadow: a hatch, a stain.
    bool flat = false;
    /// Its light is further dimmed by that of its cell.
    BlitStyle style;
};

/// `entity` with its sprite, if `sprites` has it. The figure points into `sprites`.
Figure figure_of(const Entity& entity, const SpriteLibrary& sprites, Vec2 position, std::string_view animation = {},
                 std::int64_t milliseconds = 0);

/// Draws one figure with its foot at `at`, at the scale of its style: for a palette, or a game with its own scene.
void draw_figure(Framebuffer& target, const Figure& figure, const Projection& projection, Point at);

/// A colour laid on a cell's floor, or on top of its wall.
struct CellMark {
    Point cell;
    Color fill = transparent;
    Color border = transparent;
};

enum class WallStyle : std::uint8_t {
    whole,
    /// Low where a whole wall would hide open floor. For play.
    cutaway,
    /// For editing.
    low
};

/// What is drawn besides the tiles, and how.
struct Scene {
    std::vector<Figure> figures;
    std::vector<CellMark> marks;
    /// For each cell; one at 0 is not drawn, nor what stands on it. When null, all is in full light.
    const Grid<std::uint8_t>* light = nullptr;
    WallStyle walls = WallStyle::whole;
    /// The walls that would hide any of the floor of these cells are drawn translucent.
    std::vector<Point> see_through;
    /// Leaves out the walls that touch no open cell.
    bool hide_rock = false;
    /// The colour of lines between the cells.
    Color grid = transparent;
    Color background{12, 13, 18};
    /// The size of the map. With it, the base tiles of the project's own kinds take their colours.
    const Grid<KindIndex>* kinds = nullptr;
    /// The map's art, which takes the place of the base tiles wherever a theme has a look. Walls are then drawn as the
    /// look has them, whatever `walls` says.
    const Dressing* dressing = nullptr;
    /// For its animated tiles.
    std::int64_t milliseconds = 0;
    /// For editing: the base tiles also show in the cells that a look leaves bare.
    bool fill_bare_cells = false;
};

/// Keeps its buffers from frame to frame.
class SceneRenderer {
public:
    /// Replaces all of `target`, which takes the size of the camera's viewport. `art` and `camera` must share a view.
    void draw(Framebuffer& target, const TileMap& map, const Scene& scene, const Art& art, const Camera& camera);

private:
    Framebuffer unscaled_;
};

}  // namespace tile2d
