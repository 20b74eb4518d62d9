#pragma once

#include <span>
#include <string>
#include <string_view>
#include <tile2d/floor/floor.hpp>
#include <vector>

// A metric is a number that every floor has, known by name: one of basic_metrics(), or how many the floor holds of
// `room:NAME`, `entity:ID` or the rooms of `tag:NAME`.
namespace tile2d {

inline constexpr std::string_view room_metric_prefix = "room:";
inline constexpr std::string_view entity_metric_prefix = "entity:";
inline constexpr std::string_view tag_metric_prefix = "tag:";

struct BasicMetric {
    std::string_view name;
    std::string_view meaning;
};

/// The metrics that every project has.
std::span<const BasicMetric> basic_metrics();

/// The basic metrics, then those of rooms, entities and tags, each group sorted.
std::vector<std::string> metric_names(const Project& project);

/// 0 for a metric that the floor's content does not have. To measure many floors, use a sweep.
Fixed measure(const Floor& floor, std::string_view metric);

}  // namespace tile2d
