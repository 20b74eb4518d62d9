#include "model/exchange/room_import.hpp"

#include <algorithm>
#include <tile2d/content/room_checks.hpp>

namespace tile2d::editor {

RoomImport::RoomImport(Result<TiledMap> map, std::shared_ptr<const Project> project)
    : map_(std::move(map)), project_(std::move(project)), roles_(guess_layer_roles(*map_.value)) {
    convert();
}

void RoomImport::set_role(std::size_t layer, LayerRole role) {
    roles_[layer] = role;
    convert();
}

bool RoomImport::ready() const {
    return std::ranges::any_of(roles_,
                               [](LayerRole role) { return role == LayerRole::wall || role == LayerRole::floor; });
}

void RoomImport::convert() {
    Result<Room> converted = room_from_tiled(map(), roles_, project_.get());
    room_ = std::move(*converted.value);
    losses_ = map_.diagnostics;
    append(losses_, converted.diagnostics);
    faults_ = RoomChecker(project_->manifest.value, project_->catalog).check({.value = room_});
    // An unknown id does carry over, and is among the faults.
    std::erase_if(losses_, [](const Diagnostic& fault) { return fault.code == "unknown-id"; });
}

}  // namespace tile2d::editor
