#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <tile2d/content/project.hpp>
#include <tile2d/core/random.hpp>
#include <tile2d/floor/room_cache.hpp>
#include <vector>

namespace tile2d {

struct FloorFacts {
    int rooms = 0;
    int corridors = 0;
    int entities = 0;
    int reachable = 0;
    int capped = 0;
    int unreachable = 0;
    /// The size of cut_off_places().
    int cut_off = 0;
};

struct CheckedFloor {
    Seed seed = 0;
    /// False when part of it cannot be reached or it misses an expectation.
    bool passed = true;
    FloorFacts facts;
};

struct CheckedDepth {
    static constexpr std::size_t most_listed = 20;

    int depth = 1;
    /// 0 when no floor can be built at this depth.
    std::uint64_t floors = 0;
    std::uint64_t failed = 0;
    /// Each fact at its least and at its greatest.
    FloorFacts least;
    FloorFacts most;
    /// By seed: every floor of a range of up to most_listed seeds, else the first most_listed that failed.
    std::vector<CheckedFloor> listed;
};

struct CheckReport {
    Diagnostics problems;
    std::vector<CheckedDepth> depths;
    /// False when it was told to stop.
    bool complete = true;
};

struct CheckOptions {
    /// Left out, five fixed seeds.
    std::optional<SeedRange> seeds;
    /// For `seeds`; 0 is one for each core.
    int threads = 0;
    /// Called now and then with the floors built so far. Returning false stops the check.
    std::function<bool(std::uint64_t floors)> keep_going;
    /// Spares the work on the rooms that it holds.
    RoomCache cache;
};

/// All that `--check` does: check_content(), check_round_trip(), the sprites, the world, and check_floors().
CheckReport check_project(const Project& project, const CheckOptions& options = {});

/// Writes each file that was read whole to memory, reads it back, and reports any that does not come back the same.
Diagnostics check_round_trip(const Project& project);

/// The depths that check_floors() builds; none for a project that has a world and no rooms.
std::vector<int> checked_depths(const Project& project);

/// Builds floors at each of checked_depths(): reports rules and flows that cannot hold, walks each floor as a player
/// would, and tests the manifest's `expect`.
CheckReport check_floors(const Project& project, const CheckOptions& options = {});

}  // namespace tile2d
