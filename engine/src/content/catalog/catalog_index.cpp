#include "content/catalog/catalog_index.hpp"

#include <tile2d/core/text.hpp>

namespace tile2d {

CatalogIndex::CatalogIndex(const Catalog& catalog) : catalog_(catalog) {
    for (const Entity& entity : catalog.entities) {
        if (by_id_.emplace(entity.id, &entity).second) ids_.emplace_back(entity.id);
    }
}

const Entity* CatalogIndex::find(std::string_view id) const {
    const auto entity = by_id_.find(id);
    return entity == by_id_.end() ? nullptr : entity->second;
}

std::string CatalogIndex::nearest(const std::string& id) {
    // Each search reads the whole catalog, so a project full of unknown ids would otherwise cost their product.
    constexpr std::size_t most_comparisons = 200'000;
    if (const auto known = nearest_.find(id); known != nearest_.end()) return known->second;
    if (nearest_.size() * (ids_.size() + 1) > most_comparisons) return {};
    return nearest_[id] = nearest_word(id, ids_);
}

}  // namespace tile2d
