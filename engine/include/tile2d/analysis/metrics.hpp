#pragma once

#include <functional>
#include <map>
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

using Measures = std::map<std::string, Fixed, std::less<>>;

/// Every metric of one floor. For many floors a sweep is far quicker.
Measures measure(const Floor& floor);

}  // namespace tile2d
