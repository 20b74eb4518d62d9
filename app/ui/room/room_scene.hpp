#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <tile2d/floor/floor.hpp>
#include <tile2d/look/looks.hpp>
#include <tile2d/render/dressing.hpp>
#include <tile2d/render/scene.hpp>
#include <vector>

#include "ui/canvas/canvas_view.hpp"
#include "ui/widgets/picture.hpp"

namespace tile2d::editor {

/// The room on the canvas, drawn by the engine's scene renderer, and only when something in it has changed.
class RoomScene {
public:
    explicit RoomScene(Editor& editor);

    /// `ghost` is the id of the entity that a click or a drop would put on the hovered cell; empty for none.
    /// With `rolled`, that roll of the room shows in its place.
    void draw(const CanvasView& canvas, View view, const RoomFile& file, const std::string& ghost,
              const std::shared_ptr<const Floor>& rolled);
    Projection projection(View view) { return art(view).projection; }
    /// Null when no look dresses what was drawn last.
    const Dressing* dressing() const { return dressing_ ? &*dressing_ : nullptr; }
    /// A small picture of `tile` in the theme of the room, on the last item.
    void draw_swatch(Tile tile, int theme);

private:
    /// All that the picture depends on, besides the art.
    struct Inputs {
        std::string path;
        std::uint64_t revision = 0;
        Camera camera;
        int depth = 0;
        bool grid = false;
        Color backdrop;
        std::optional<Point> hovered;
        std::optional<Point> spawn;
        std::string ghost;
        Diagnostics problems;
        std::shared_ptr<const Floor> rolled;
        std::set<std::string> hidden_layers;
        int theme = 0;

        friend bool operator==(const Inputs&, const Inputs&) = default;
    };

    const Art& art(View view);
    Scene scene_of(const Room& room, const Inputs& inputs) const;

    Editor& editor_;
    std::shared_ptr<const SpriteLibrary> sprites_;
    std::uint64_t manifest_revision_ = 0;
    /// By View.
    std::array<std::optional<Art>, 3> art_;
    std::optional<Dressing> dressing_;
    SceneRenderer renderer_;
    Framebuffer pixels_;
    Picture picture_;
    std::optional<Inputs> drawn_;
    /// By Tile, for the theme and the scale beside them.
    std::array<Picture, 3> swatches_;
    std::optional<std::array<int, 2>> swatches_for_;
};

}  // namespace tile2d::editor
