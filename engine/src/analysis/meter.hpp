#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <tile2d/analysis/condition.hpp>
#include <tile2d/analysis/metrics.hpp>
#include <vector>

namespace tile2d {

/// The indexes of basic_metrics().
namespace metric {
enum Index : int {
    monsters,
    props,
    loot,
    entities,
    danger,
    corridors,
    reachable,
    path,
    capped,
    unreachable,
    dead_ends,
    turned,
    locks,
    keys,
    basic_count
};
}  // namespace metric

/// The metrics of a project, numbered in the order of metric_names(). They are the same at every depth.
struct MetricTable {
    explicit MetricTable(const FloorContent& content);

    /// -1 for an unknown name.
    int find(std::string_view name) const;
    /// A metric is counted in whole units.
    Fixed unit(int index) const { return index == metric::danger ? danger_unit : Fixed::whole(1); }

    std::vector<std::string> names;
    /// The greatest number that divides the danger of every entity.
    Fixed danger_unit;
    /// For each room, its own metric and those of its tags.
    std::vector<std::vector<int>> room_metrics;
    int first_entity = 0;
    /// For each entity, `monsters`, `props` or `loot`.
    std::vector<std::uint8_t> class_metrics;
};

/// Measures floor after floor. The cost depends on what a floor holds, not on how many metrics there are.
class Meter {
public:
    /// `table` must outlive it.
    explicit Meter(const MetricTable& table) : table_(table), units_(table.names.size()) {}

    /// Measures all but `path`, which waits until it is asked for: `floor` must live until then.
    void read(const Floor& floor);
    std::int64_t units(int index) {
        if (index == metric::path && units_[index] < 0) measure_path();
        return units_[index];
    }
    /// 0 for index -1.
    Fixed value(int index) { return index < 0 ? Fixed{} : Fixed{units(index) * table_.unit(index).raw}; }
    /// The metrics of rooms, entities and tags that are not 0.
    std::span<const int> present() const { return {present_.data(), present_count_}; }

private:
    void read_rooms(const Floor& floor);
    void read_entities(const Floor& floor);
    void read_corridors(const Floor& floor);
    void measure_path();

    const MetricTable& table_;
    const Floor* floor_ = nullptr;
    std::vector<std::int64_t> units_;
    std::vector<int> present_ = std::vector<int>(units_.size());
    std::size_t present_count_ = 0;
    std::vector<std::uint8_t> links_;
};

}  // namespace tile2d
