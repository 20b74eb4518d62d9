#include "model/tools/spawn_table.hpp"

#include <algorithm>
#include <tile2d/core/limits.hpp>
#include <tile2d/floor/explain.hpp>

#include "model/wording.hpp"
#include "model/workspace/search.hpp"

namespace tile2d::editor {

void add_entry(SpawnPoint& point, const std::string& id) {
    const auto entry = std::ranges::find(point.table, id, &SpawnEntry::id);
    if (entry == point.table.end()) {
        point.table.push_back({id});
    } else {
        entry->weight = std::min(entry->weight + 1, limits::weight);
    }
}

std::string chance_text(const SpawnPoint& point) { return percent_text(point.chance); }

const SpawnEntry* heaviest_entry(const SpawnPoint& point) {
    return point.table.empty() ? nullptr : &*std::ranges::max_element(point.table, {}, &SpawnEntry::weight);
}

const SpawnEntry* likeliest_entry(const SpawnPoint& point, const Catalog& catalog, int depth) {
    const std::vector<double> odds = spawn_odds(point, catalog, depth);
    const auto best = std::ranges::max_element(odds);
    return best == odds.end() || *best <= 0 ? nullptr : &point.table[best - odds.begin()];
}

std::vector<const Entity*> palette_entities(const Catalog& catalog, EntityClass entity_class,
                                            const std::string& search) {
    const Query query(search);
    std::vector<const Entity*> entities;
    for (const Entity& entity : catalog.entities) {
        if (entity.entity_class != entity_class) continue;
        if (query.empty() || query.matches(entity.id + ' ' + entity.name)) entities.push_back(&entity);
    }
    return entities;
}

std::string stepped_entity(const std::vector<const Entity*>& entities, const std::string& id, int steps) {
    if (entities.empty()) return id;
    const auto found = std::ranges::find(entities, id, &Entity::id);
    if (found == entities.end()) return (steps < 0 ? entities.back() : entities.front())->id;
    const auto count = std::ssize(entities);
    return entities[((found - entities.begin() + steps) % count + count) % count]->id;
}

}  // namespace tile2d::editor
