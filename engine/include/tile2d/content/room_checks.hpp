#pragma once

#include <memory>
#include <tile2d/content/catalog.hpp>
#include <tile2d/content/manifest.hpp>
#include <tile2d/content/pieces.hpp>
#include <tile2d/content/room.hpp>

namespace tile2d {

class CatalogIndex;

/// Checks rooms one by one against a manifest and a catalog, which must outlive it. One for each thread.
class RoomChecker {
public:
    RoomChecker(const Manifest& manifest, const CatalogFile& catalog);
    /// Checks pieces too. `blueprints` is null in a project that has none.
    RoomChecker(const Manifest& manifest, const CatalogFile& catalog, const WorldFiles* blueprints);
    RoomChecker(const Manifest&& manifest, const CatalogFile& catalog) = delete;
    RoomChecker(const Manifest& manifest, const CatalogFile&& catalog) = delete;
    RoomChecker(const RoomChecker&) = delete;
    RoomChecker& operator=(const RoomChecker&) = delete;
    ~RoomChecker();

    /// What reading found, then what the checks find in `file.value`. Names that clash with other rooms are left to
    /// check_content().
    Diagnostics check(const RoomFile& file);

private:
    const Manifest& manifest_;
    TileKinds kinds_;
    std::unique_ptr<CatalogIndex> catalog_;
    std::optional<PieceSet> pieces_;
    /// With a catalog that could not be read at all, every id is unknown, and saying so would bury the cause.
    bool catalog_read_;
};

/// True for an error that keeps its room out of generation.
bool leaves_room_out(const Diagnostic& diagnostic);

}  // namespace tile2d
