#pragma once

#include <tile2d/tile2d.h>

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <tile2d/floor/floor_content.hpp>
#include <tile2d/world/generator.hpp>
#include <vector>

#include "content/catalog/catalog_index.hpp"

namespace tile2d::c {

/// What the regions of a project refer to. They share it, and so outlive the project.
struct SharedWorld {
    explicit SharedWorld(const Project& project) : catalog(project.catalog.value), generator(*project.world) {}

    Catalog catalog;
    WorldGenerator generator;
    CatalogIndex index{catalog};
};

struct Problems {
    explicit Problems(const Project& project);

    Diagnostics diagnostics;
    std::vector<std::string> texts;
    std::vector<tile2d_problem> views;
};

constexpr std::uint32_t packed(Color color) {
    return std::uint32_t{color.r} << 16U | std::uint32_t{color.g} << 8U | color.b;
}

template <class T>
const T* item_or_null(const std::vector<T>& items, std::int32_t index) {
    return index >= 0 && index < std::ssize(items) ? &items[index] : nullptr;
}

}  // namespace tile2d::c

struct tile2d_project {
    explicit tile2d_project(tile2d::Project loaded);

    /// Compiled on first use.
    tile2d::Result<tile2d::FloorContent> content_at(int depth) const;
    /// Found on first use, so that a game that never asks does not pay for the check.
    const tile2d::c::Problems& problems() const;

    tile2d::Project project;
    /// Null when it has no world.
    std::shared_ptr<const tile2d::c::SharedWorld> world;
    std::vector<tile2d_theme> themes;

private:
    mutable std::mutex problems_mutex_;
    mutable std::optional<tile2d::c::Problems> problems_;
    mutable std::mutex mutex_;
    mutable std::optional<tile2d::FloorCompiler> compiler_;
    mutable std::map<int, tile2d::Result<tile2d::FloorContent>> contents_;
};
