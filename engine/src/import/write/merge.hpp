#pragma once

#include <span>
#include <string>
#include <tile2d/content/catalog.hpp>
#include <tile2d/content/look.hpp>
#include <tile2d/content/room.hpp>
#include <vector>

#include "import/write/room_version.hpp"

namespace tile2d {

/// Brings the changes from `base` to `source` into `here`, where `base` is what the source gave before. What changed in
/// both stays as it is here.
class ImportMerge {
public:
    Room merged(RoomVersion base, Room here, RoomVersion source, const TileKinds& kinds, const Catalog& catalog);
    Look merged(const Look& base, const Look& here, const Look& source);
    Catalog merged(const Catalog& base, const Catalog& here, const Catalog& source);

    /// A sentence for each thing that changed in both.
    const std::vector<std::string>& conflicts() const { return conflicts_; }

private:
    template <class T>
    T value(const T& base, const T& here, const T& source, const std::string& what);
    template <class T, class... Members>
    T members(const T& base, const T& here, const T& source, const std::string& what, Members... each);
    template <class T, class Keys, class MergeItem>
    std::vector<T> list(const std::vector<T>& base, const std::vector<T>& here, const std::vector<T>& source, Keys keys,
                        MergeItem merge_item, std::span<const std::string> base_ids = {},
                        std::span<const std::string> source_ids = {});
    template <class T>
    Grid<T> cells(const Grid<T>& base, const Grid<T>& here, const Grid<T>& source, const std::string& what);
    /// Puts all three on one grid: that of the source if the edits here fit on it.
    void line_up(Room& base, Room& here, Room& source, const TileKinds& kinds, const Catalog& catalog);
    Properties properties(const Properties& base, const Properties& here, const Properties& source,
                          const std::string& what);
    SpawnPoint point(const SpawnPoint& base, const SpawnPoint& here, const SpawnPoint& source);
    PaintedLayer painted(const PaintedLayer& base, const PaintedLayer& here, const PaintedLayer& source);

    std::vector<std::string> conflicts_;
};

std::string changed_on_both_sides(const std::string& what);

/// `first`, and what only `second` has.
Look united(Look first, const Look& second);
Catalog united(Catalog first, const Catalog& second);

}  // namespace tile2d
