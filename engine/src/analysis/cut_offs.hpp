#pragma once

#include <map>
#include <string>
#include <tile2d/core/diagnostic.hpp>
#include <tile2d/floor/walk.hpp>

namespace tile2d {

/// Walks floors, and keeps a warning for each room in which something was cut off.
class CutOffTally {
public:
    /// Returns how many places of the floor are cut off.
    int add(const Floor& floor);
    /// The example of the lowest depth and seed stays.
    void merge(const CutOffTally& other);
    Diagnostics warnings() const;

private:
    void keep(const Diagnostic& warning);

    /// By the room's file.
    std::map<std::string, Diagnostic> warnings_;
};

/// False when the way these floors are made cuts nothing off.
bool may_cut_off(const FloorContent& content);

}  // namespace tile2d
