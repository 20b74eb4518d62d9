#pragma once

#include <string>

#include "model/workspace/workspace.hpp"
#include "ui/forms/entity_pictures.hpp"
#include "ui/room/point_inspector.hpp"

namespace tile2d::editor {

/// The selected spawn point, or without one a list of the room's points.
class SpawnTablePanel final : public Panel {
public:
    SpawnTablePanel(Editor& editor, EntityPictures& pictures);

    void draw() override;

private:
    void draw_points(const Room& room);
    void draw_point(SpawnPoint point);
    void draw_entries(SpawnPoint& point);
    void draw_entry(SpawnPoint& point, int index, double odds);
    void draw_entity_choices(const SpawnPoint& point, int replaced);
    void store(const SpawnPoint& point, const Edit& edit);

    Editor& editor_;
    EntityPictures& pictures_;
    std::string search_;
    PointInspector inspector_{editor_};
    /// The index of the point that is shown.
    int point_ = 0;
};

}  // namespace tile2d::editor
