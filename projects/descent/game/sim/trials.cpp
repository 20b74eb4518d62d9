#include "sim/trials.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tile2d/map/circle.hpp>
#include <utility>

#include "sim/autopilot.hpp"

namespace descent {
namespace {

bool anything_in_a_wall(const Raid& raid) {
    const auto stuck = [&](const Actor& actor) { return overlaps(raid.obstacles(), {actor.position, actor.radius}); };
    return std::ranges::any_of(raid.squad, stuck) || std::ranges::any_of(raid.monsters, stuck) ||
           std::ranges::any_of(raid.shots, [&](const Shot& shot) { return raid.stops_shots(cell_of(shot.position)); });
}

std::string outcome_text(const Raid& raid) {
    constexpr std::array names{"undecided", "descended", "defeated"};
    return fmt::format("{} after {} ticks", names[static_cast<std::size_t>(raid.outcome)], raid.tick);
}

}  // namespace

Trial run_trial(Raid raid, const Player& player, int last_tick) {
    Trial trial{std::move(raid), {}, {}};
    while (trial.raid.outcome == Outcome::undecided && trial.raid.tick < last_tick) {
        trial.orders.push_back(player(trial.raid));
        advance(trial.raid, trial.orders.back());
        trial.hashes.push_back(state_hash(trial.raid));
        if (anything_in_a_wall(trial.raid)) ++trial.ticks_in_walls;
    }
    return trial;
}

Trial run_trial(Raid raid) {
    Autopilot autopilot;
    return run_trial(std::move(raid), [&](const Raid& now) { return autopilot.orders(now); });
}

std::string summary(const Raid& raid) {
    return fmt::format("outcome: {}\nmonsters left: {}\nsquad standing: {}\nstate hash: {:016x}\n", outcome_text(raid),
                       raid.monsters.size(), std::ranges::count_if(raid.squad, &Member::alive), state_hash(raid));
}

std::vector<Criterion> judge(const std::shared_ptr<const Level>& level) {
    const auto fresh = [&] { return begin_raid(level, kit_for_depth(level->depth)); };
    const Trial played = run_trial(fresh());
    const Trial replayed = run_trial(fresh(), [&](const Raid& raid) {
        const auto tick = static_cast<std::size_t>(raid.tick);
        return tick < played.orders.size() ? played.orders[tick] : Orders{};
    });
    const Trial idle = run_trial(fresh(), [](const Raid&) { return Orders{}; });
    const int in_walls = played.ticks_in_walls + idle.ticks_in_walls;
    return {
        {"replay is identical", replayed.hashes == played.hashes,
         fmt::format("{} state hashes compared", played.hashes.size())},
        {"nothing ends up in a wall", in_walls == 0,
         fmt::format("{} of {} ticks with an overlap", in_walls, played.raid.tick + idle.raid.tick)},
        {"the map can be cleared", played.raid.outcome == Outcome::descended && played.raid.monsters.empty(),
         fmt::format("{}, {} of {} monsters left", outcome_text(played.raid), played.raid.monsters.size(),
                     fresh().monsters.size())},
        {"standing still loses", idle.raid.outcome == Outcome::defeated, outcome_text(idle.raid)},
    };
}

}  // namespace descent
