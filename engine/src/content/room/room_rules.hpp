#pragma once

#include <tile2d/content/manifest.hpp>
#include <tile2d/content/pieces.hpp>
#include <tile2d/content/room.hpp>
#include <tile2d/content/room_shape.hpp>

#include "content/catalog/catalog_index.hpp"
#include "core/reporter.hpp"

namespace tile2d {

/// A room under examination.
struct RoomCase {
    // GCC 12 leaves a reference null that an aggregate initialises from another member.
    RoomCase(const RoomFile& its_file, const Manifest& its_manifest, const TileKinds& its_kinds,
             CatalogIndex& its_catalog, Reporter& its_reporter, const PieceSet* its_pieces, bool only_flows = false)
        : file(its_file),
          manifest(its_manifest),
          kinds(its_kinds),
          catalog(its_catalog),
          reporter(its_reporter),
          pieces(its_pieces),
          flows_only(only_flows) {}
    const RoomFile& file;
    const Manifest& manifest;
    const TileKinds& kinds;
    CatalogIndex& catalog;
    Reporter& reporter;
    /// With null, pieces pass unchecked.
    const PieceSet* pieces = nullptr;
    /// Flows cover every depth, and they always keep the way clear.
    bool flows_only = false;
    const Room& room = file.value;
    RoomShape shape = shape_of(room, kinds);

    Location place(std::string_view pointer) const { return file.places.find(pointer); }
};

/// `x,y`, for a message.
std::string cell_name(Point cell);
/// `point` is one of the room's own; `part` goes on from its pointer.
Location place_of_spawn(const RoomCase& subject, const SpawnPoint& point, std::string_view part = {});

/// The errors that leave a room out of generation, but for unknown ids and clashes with other rooms.
void check_room_faults(const RoomCase& subject);
void check_room_ids(const RoomCase& subject);
/// The part of check_room_faults() that is about groups, `vary` lines and pieces.
void check_roll_faults(const RoomCase& subject);
/// Errors in names and fields, which leave the room in use.
void check_room_fields(const RoomCase& subject);
/// In the side view, the fault of a room that traps the player however it is linked.
void check_traps(const RoomCase& subject);
/// What is amiss in a room that can be used all the same.
void check_room_doubts(const RoomCase& subject);

/// The faults of points that stand where their entities may not, or on each other.
void check_spawn_cells(const RoomCase& subject);
bool holds_only_markers(const RoomCase& subject, const SpawnPoint& point);

/// The doubt about spawn points whose entities could bar a way that every floor needs.
void check_blockers(const RoomCase& subject);

/// Reports a range whose last floor comes before its first.
void check_depth_range(DepthRange range, Location where, Reporter& reporter);

}  // namespace tile2d
