#pragma once

#include <tile2d/content/manifest.hpp>
#include <tile2d/content/room.hpp>
#include <tile2d/content/room_shape.hpp>

#include "content/catalog_index.hpp"
#include "core/reporter.hpp"

namespace tile2d {

/// A room under examination.
struct RoomCase {
    const RoomFile& file;
    const Manifest& manifest;
    CatalogIndex& catalog;
    Reporter& reporter;
    const Room& room = file.value;
    RoomShape shape = shape_of(room.tiles);

    Location place(std::string_view pointer) const { return file.places.find(pointer); }
};

/// The errors that leave a room out of generation, but for unknown ids and clashes with other rooms.
void check_room_faults(const RoomCase& subject);
void check_room_ids(const RoomCase& subject);
/// What is amiss in a room that can be used all the same.
void check_room_doubts(const RoomCase& subject);

/// Reports a range whose last floor comes before its first.
void check_depth_range(DepthRange range, Location where, Reporter& reporter);

}  // namespace tile2d
