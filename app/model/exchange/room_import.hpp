#pragma once

#include <memory>
#include <string>
#include <tile2d/content/project.hpp>
#include <tile2d/import/tiled_map.hpp>
#include <vector>

namespace tile2d::editor {

/// A Tiled map on its way to becoming a room of a project.
class RoomImport {
public:
    /// `map` has a value.
    RoomImport(Result<TiledMap> map, std::shared_ptr<const Project> project);

    const TiledMap& map() const { return *map_.value; }
    const std::vector<LayerRole>& roles() const { return roles_; }
    void set_role(std::size_t layer, LayerRole role);
    /// Whether some layer says where the walls are.
    bool ready() const;

    const Room& room() const { return room_; }
    /// What does not carry over.
    const Diagnostics& losses() const { return losses_; }
    /// What the checks would find in the room.
    const Diagnostics& faults() const { return faults_; }

private:
    void convert();

    Result<TiledMap> map_;
    std::shared_ptr<const Project> project_;
    std::vector<LayerRole> roles_;
    Room room_;
    Diagnostics losses_;
    Diagnostics faults_;
};

}  // namespace tile2d::editor
