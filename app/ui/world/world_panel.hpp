#pragma once

#include <map>
#include <memory>
#include <optional>

#include "model/world/world_chunks.hpp"
#include "model/world/world_view.hpp"
#include "ui/shell/editor.hpp"
#include "ui/view/pan_zoom_view.hpp"
#include "ui/widgets/picture.hpp"

namespace tile2d::editor {

/// The world as a picture to pan and zoom.
class WorldPanel final : public Panel {
public:
    WorldPanel(Editor& editor, WorldView& view);

    void draw() override;

private:
    struct Hover {
        std::shared_ptr<const WorldScene> scene;
        Point cell;
        WorldCell found;
    };

    void draw_toolbar(const WorldScene& scene);
    void draw_chunks(ImVec2 corner);
    void draw_hover(const std::shared_ptr<const WorldScene>& scene, ImVec2 corner);

    Editor& editor_;
    WorldView& view_;
    PanZoomView screen_;
    WorldChunks chunks_;
    /// The textures of the chunks in sight.
    std::map<std::shared_ptr<const Framebuffer>, Picture> pictures_;
    std::optional<Hover> hover_;
    bool framed_ = false;
};

/// Shown by both world panels in a project without one.
void offer_world(Editor& editor);

}  // namespace tile2d::editor
