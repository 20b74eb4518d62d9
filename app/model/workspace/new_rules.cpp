#include "model/workspace/new_rules.hpp"

#include <algorithm>
#include <initializer_list>
#include <tile2d/core/text.hpp>

#include "model/workspace/names.hpp"
#include "model/workspace/search.hpp"

namespace tile2d::editor {
namespace {

// A guess by name only: any other entity would silently stop being floor loot.
std::string unlocked_id_like(const Workspace& workspace, std::initializer_list<const char*> words) {
    const std::vector<Lock>& locks = workspace.manifest().value.floor.locks;
    for (const Entity& entity : workspace.catalog().value.entities) {
        const auto uses = [&](const Lock& lock) { return lock.key == entity.id || lock.door == entity.id; };
        const auto holds = [&](const char* word) { return fold_case(entity.id).find(word) != std::string::npos; };
        if (std::ranges::any_of(words, holds) && std::ranges::none_of(locks, uses)) return entity.id;
    }
    return *words.begin();
}

}  // namespace

RoomRule suggested_rule(const Workspace& workspace) {
    const std::vector<RoomRule>& rules = workspace.manifest().value.floor.rules;
    const std::vector<std::string> tags = known_tags(workspace);
    for (const std::string& tag : tags) {
        if (std::ranges::find(rules, tag, &RoomRule::tag) == rules.end()) return {.tag = tag};
    }
    return {.tag = tags.empty() ? "boss" : tags.front()};
}

Lock suggested_lock(const Workspace& workspace) {
    return {.key = unlocked_id_like(workspace, {"key"}), .door = unlocked_id_like(workspace, {"door", "gate"})};
}

void pin_lock_keys(std::vector<Lock>& locks, std::size_t first) {
    for (std::size_t index = first; index < locks.size(); ++index) {
        if (locks[index].seed_key.empty()) locks[index].seed_key = std::to_string(index);
    }
}

void append_lock(std::vector<Lock>& locks, Lock lock) {
    const auto taken = [&](const std::string& key) { return std::ranges::count(locks, key, &Lock::seed_key) > 0; };
    if (taken(std::to_string(locks.size()))) lock.seed_key = free_name("lock", taken);
    locks.push_back(std::move(lock));
}

}  // namespace tile2d::editor
