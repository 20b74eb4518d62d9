#pragma once

#include <string>
#include <string_view>
#include <tile2d/content/catalog.hpp>
#include <unordered_map>
#include <vector>

namespace tile2d {

/// Looks ids up in a catalog, which must outlive it.
class CatalogIndex {
public:
    explicit CatalogIndex(const Catalog& catalog);

    const Catalog& catalog() const { return catalog_; }
    /// Null for an unknown id.
    const Entity* find(std::string_view id) const;
    /// The id that an unknown one is likely meant to be, or "".
    std::string nearest(const std::string& id);

private:
    const Catalog& catalog_;
    std::unordered_map<std::string_view, const Entity*> by_id_;
    std::vector<std::string_view> ids_;
    std::unordered_map<std::string, std::string> nearest_;
};

}  // namespace tile2d
