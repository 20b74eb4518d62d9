#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "sim/raid.hpp"

// Raids played without a window.
namespace descent {

using Player = std::function<Orders(const Raid&)>;

struct Trial {
    /// As it ended.
    Raid raid;
    /// One for each tick.
    std::vector<Orders> orders;
    std::vector<std::uint64_t> hashes;
    /// Ticks after which a body or a shot was inside a wall, a blocking prop or a shut gate.
    int ticks_in_walls = 0;
};

/// Plays until there is an outcome, or until `last_tick`.
Trial run_trial(Raid raid, const Player& player, int last_tick = 10 * 60 * ticks_per_second);

/// With the autopilot.
Trial run_trial(Raid raid);

/// The outcome and the state hash, in lines.
std::string summary(const Raid& raid);

struct Criterion {
    std::string claim;
    bool holds = false;
    std::string evidence;
};

std::vector<Criterion> judge(const std::shared_ptr<const Level>& level);

}  // namespace descent
