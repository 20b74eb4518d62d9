#pragma once

#include <memory>
#include <tile2d/content/catalog.hpp>
#include <tile2d/content/manifest.hpp>
#include <tile2d/content/pieces.hpp>
#include <tile2d/content/room.hpp>

namespace tile2d {

class CatalogIndex;
struct Project;

/// Checks rooms one by one against a manifest and a catalog, which must outlive it. One for each thread.
class RoomChecker {
public:
    RoomChecker(const Manifest& manifest, const CatalogFile& catalog);
    /// Checks pieces too, and knows of the project's flows.
    explicit RoomChecker(const Project& project);
    explicit RoomChecker(const Project&& project) = delete;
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
    bool flows_only_ = false;
    /// With a catalog that could not be read at all, every id is unknown, and saying so would bury the cause.
    bool catalog_read_;
};

/// True for an error that keeps its room out of generation.
bool leaves_room_out(const Diagnostic& diagnostic);

}  // namespace tile2d
