#pragma once

#include <string>
#include <tile2d/content/catalog.hpp>
#include <tile2d/content/room.hpp>
#include <vector>

namespace tile2d::editor {

/// An id that is already in the table gains one in weight.
void add_entry(SpawnPoint& point, const std::string& id);

/// Exact, such as `90%` or `33.33%`.
std::string chance_text(const SpawnPoint& point);

/// Null for an empty table.
const SpawnEntry* heaviest_entry(const SpawnPoint& point);

/// The entry with the best odds at `depth`; null when none can appear there.
const SpawnEntry* likeliest_entry(const SpawnPoint& point, const Catalog& catalog, int depth);

/// The entities of one class whose id or name holds `search`, in catalog order.
std::vector<const Entity*> palette_entities(const Catalog& catalog, EntityClass entity_class,
                                            const std::string& search);

/// The id `steps` further along than `id`, going round at the ends. From an id that is not there, the first or last.
std::string stepped_entity(const std::vector<const Entity*>& entities, const std::string& id, int steps);

}  // namespace tile2d::editor
