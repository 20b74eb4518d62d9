#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <tile2d/floor/floor.hpp>
#include <vector>

// A metric is a number that every floor has, known by name: one of basic_metrics(), or one of named_metrics() with a
// name.
namespace tile2d {

inline constexpr std::string_view room_metric_prefix = "room:";
inline constexpr std::string_view entity_metric_prefix = "entity:";
inline constexpr std::string_view tag_metric_prefix = "tag:";

inline constexpr std::string_view kind_metric_prefix = "kind:";
inline constexpr std::string_view flow_metric_prefix = "flow:";
inline constexpr std::string_view node_metric_prefix = "node:";
inline constexpr std::string_view cleared_metric_prefix = "cleared:";
inline constexpr std::string_view links_to_tag_metric_prefix = "links_to_tag:";
inline constexpr std::string_view links_to_node_metric_prefix = "links_to_node:";
inline constexpr std::string_view on_way_metric_prefix = "on_way:";

struct BasicMetric {
    std::string_view name;
    std::string_view meaning;
};

/// The metrics that every project has.
std::span<const BasicMetric> basic_metrics();

/// The metrics that take a name, each spelt like `room:NAME`.
std::span<const BasicMetric> named_metrics();

/// The basic metrics, then a group for each of named_metrics(), each group sorted.
std::vector<std::string> metric_names(const Project& project);

using Measures = std::map<std::string, Fixed, std::less<>>;

/// Every metric of one floor. For many floors a sweep is far quicker.
Measures measure(const Floor& floor);

}  // namespace tile2d
