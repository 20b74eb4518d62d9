#pragma once

#include <array>
#include <map>
#include <span>
#include <string>
#include <tile2d/analysis/metrics.hpp>
#include <tile2d/content/flow.hpp>
#include <tile2d/floor/floor.hpp>
#include <vector>

namespace tile2d {
namespace metric {

/// The indexes of basic_metrics().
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
    cut_off,
    finish,
    links_to_exit,
    room_danger,
    corridor_length,
    longest_corridor,
    cleared,
    spare,
    basic_count
};

/// The indexes of named_metrics().
enum Group : int {
    of_room,
    of_entity,
    of_tag,
    of_kind,
    of_flow,
    of_node,
    cleared_in_room,
    links_to_tag,
    links_to_node,
    on_way,
    group_count
};

/// Metrics that are measured together. All but `counts` wait until one of theirs is asked for, and those from `walk` on
/// cost about as much as the floor itself.
enum class Pass : std::uint8_t { counts, pacing, walk, walk_with_keys, cut_offs, kinds };

}  // namespace metric

/// The names in a project that metrics are about.
struct MetricSubjects {
    MetricSubjects(const Manifest& manifest, std::span<const Entity> entities);
    void add(const Room& room);
    void add(const Flow& flow);
    /// Gives each subject the index of its metric, and returns the names of all metrics.
    std::vector<std::string> number();

    bool format_2 = false;
    std::array<std::map<std::string, int, std::less<>>, metric::group_count> groups;
};

/// The metrics of a project, numbered in the order of metric_names(). They are the same at every depth.
struct MetricTable {
    /// Indexes of metrics, or -1.
    struct OfRoom {
        /// Its own and those of its tags.
        std::vector<int> counts;
        std::vector<int> links_to_tags;
        std::vector<int> on_way;
        int cleared = -1;
    };

    struct OfFlow {
        int flow = 0;
        /// By node.
        std::vector<int> counts;
        std::vector<int> links_to;
    };

    explicit MetricTable(const FloorContent& content);

    /// -1 for an unknown name.
    int find(std::string_view name) const;
    /// A metric is counted in whole units.
    Fixed unit(int index) const {
        return index == metric::danger || index == metric::room_danger ? danger_unit
               : index == metric::corridor_length                      ? Fixed{Fixed::scale / 10}
                                                                       : Fixed::whole(1);
    }
    bool is_costly(int index) const { return index >= 0 && passes[index] >= metric::Pass::walk; }

    std::vector<std::string> names;
    std::vector<metric::Pass> passes;
    /// The greatest number that divides the danger of every entity.
    Fixed danger_unit;
    std::vector<OfRoom> rooms;
    std::vector<OfFlow> flows;
    /// By kind; empty in format 1.
    std::vector<int> kinds;
    /// By entity.
    std::vector<int> entity_metrics;
    /// For the metric of each entity, `monsters`, `props` or `loot`; for a marker `entities`, which is counted anew.
    std::vector<std::uint8_t> class_metrics;
};

/// Measures floor after floor. The cost depends on what a floor holds, not on how many metrics there are.
class Meter {
public:
    /// `table` must outlive it.
    explicit Meter(const MetricTable& table) : table_(table), units_(table.names.size()) {}

    /// `floor` must live while its metrics are asked for.
    void read(const Floor& floor);
    /// Runs the passes that have not run yet, so that present() is whole.
    void complete(bool costly_too);

    std::int64_t units(int index) {
        run(table_.passes[index]);
        return units_[index];
    }
    /// 0 for index -1.
    Fixed value(int index) { return index < 0 ? Fixed{} : Fixed{units(index) * table_.unit(index).raw}; }
    /// The named metrics that are not 0, of those measured so far.
    std::span<const int> present() const { return {present_.data(), present_count_}; }

private:
    void run(metric::Pass pass) {
        if ((done_ >> static_cast<unsigned>(pass) & 1U) == 0) measure(pass);
    }
    void measure(metric::Pass pass);
    void add(int index, std::int64_t units);
    void read_rooms(const Floor& floor);
    void read_entities(const Floor& floor);
    void read_corridors(const Floor& floor);
    void read_pacing(const Floor& floor);
    void read_links(const Floor& floor);
    void read_kinds(const Floor& floor);

    const MetricTable& table_;
    const Floor* floor_ = nullptr;
    /// A bit for each pass that has run.
    unsigned done_ = 0;
    std::vector<std::int64_t> units_;
    std::vector<int> present_ = std::vector<int>(units_.size());
    std::size_t present_count_ = 0;
    std::vector<std::uint8_t> links_;
    std::vector<std::int64_t> room_dangers_;
    std::vector<std::pair<int, int>> distances_;
};

}  // namespace tile2d
