#include "content/project/room_memo.hpp"

#include <tile2d/content/flow.hpp>

namespace tile2d {
namespace {

/// Leaves out what is known to bear on no single room, so that a new setting counts until someone adds it here.
Manifest settings_of_rooms(Manifest manifest) {
    manifest.name.clear();
    manifest.depth_curve.clear();
    manifest.expect.clear();
    manifest.play.clear();
    manifest.play_world.clear();
    manifest.by_depth.clear();
    FloorSettings& floor = manifest.floor;
    floor.slots = {};
    floor.extra_link_chance = {};
    floor.safe_radius = floor.empty_slots = floor.door_clearance = 0;
    floor.rules.clear();
    floor.locks.clear();
    floor.repeats = {};
    return manifest;
}

}  // namespace

RoomMemo::RoomMemo(const Project& project)
    : settings_(settings_of_rooms(project.manifest.value)),
      catalog_(project.catalog.text),
      catalog_has_errors_(has_errors(project.catalog.diagnostics)),
      flows_only_(flows_cover_every_depth(project)) {}

bool RoomMemo::serves(const Project& project) const {
    return catalog_ == project.catalog.text && catalog_has_errors_ == has_errors(project.catalog.diagnostics) &&
           flows_only_ == flows_cover_every_depth(project) && settings_ == settings_of_rooms(project.manifest.value);
}

std::shared_ptr<RoomNotes> RoomMemo::notes_on(const RoomFile& file, const Project& project) {
    // A file that cannot be opened has no text to tell one reason from another.
    if (file.text.empty()) return std::make_shared<RoomNotes>();
    const std::shared_ptr<const WorldFiles> pieces = file.value.pieces.empty() ? nullptr : project.world;
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<RoomNotes>& notes = notes_[file.path];
    if (!notes || notes->text != file.text || notes->pieces != pieces) {
        notes = std::make_shared<RoomNotes>();
        notes->text = file.text;
        notes->pieces = pieces;
    }
    return notes;
}

}  // namespace tile2d
