#include "analysis/census.hpp"

#include <algorithm>
#include <functional>
#include <tile2d/floor/places.hpp>

namespace tile2d {
namespace {

constexpr int most_heat_cells = 256;

/// Either may have no cells.
void add_counts(Grid<std::uint64_t>& to, const Grid<std::uint64_t>& more) {
    if (to.cells().empty()) to = Grid<std::uint64_t>(more.size());
    std::ranges::transform(more.cells(), to.cells(), to.cells().begin(), std::plus{});
}

}  // namespace

Census::Census(const MetricTable& table, const FloorContent& content, const StatisticsOptions& options)
    : table_(table), options_(options), meter_(table), tallies_(table.names.size()) {
    for (int index = metric::basic_count; index < std::ssize(tallies_); ++index) {
        if (is_measured(index)) zero_watches_.push_back({index});
    }
    if (options.heat_map && !content.on_grid()) heat_.rooms.resize(content.rooms().size());
    if (!options.heat_map || !content.on_grid()) return;
    const FloorSettings& settings = content.settings();

    const Point last{settings.slots.width * settings.slot_size - 1, settings.slots.height * settings.slot_size - 1};
    while (std::max(last.x, last.y) >> heat_shift_ >= most_heat_cells) ++heat_shift_;
    heat_.cell_size = 1 << heat_shift_;
    heat_.counts.fill(Grid<std::uint64_t>({(last.x >> heat_shift_) + 1, (last.y >> heat_shift_) + 1}));
}

void Census::add(const Floor& floor) {
    meter_.read(floor);
    meter_.complete(options_.path);
    ++floors_;
    for (int index = 0; index < metric::basic_count; ++index) {
        if (is_measured(index)) tallies_[index].add(meter_.units(index), floor.seed);
    }
    for (const int index : meter_.present()) tallies_[index].add(meter_.units(index), floor.seed);
    sample_zeros(floor.seed);
    if (options_.heat_map) add_heat(floor);
}

void Census::sample_zeros(Seed seed) {
    for (ZeroWatch& watch : zero_watches_) {
        if (meter_.units(watch.metric) != 0) continue;
        tallies_[watch.metric].add(0, seed);
        --watch.seeds_wanted;
    }
    std::erase_if(zero_watches_, [](const ZeroWatch& watch) { return watch.seeds_wanted == 0; });
}

void Census::add_heat(const Floor& floor) {
    const std::span<const Entity> entities = floor.content.entities();
    for (const PlacedRoom& room : heat_.rooms.empty() ? std::span<const PlacedRoom>{} : floor.rooms) {
        if (heat_.rooms[room.room][0].cells().empty())
            heat_.rooms[room.room].fill(Grid<std::uint64_t>(floor.room_of(room).tiles.size()));
    }
    for (const PlacedEntity& placed : floor.entities) {
        const auto layer = static_cast<std::size_t>(entities[placed.entity].entity_class);
        if (layer >= heat_.counts.size()) continue;
        const PlacedRoom& room = floor.rooms[placed.room];
        if (heat_.rooms.empty()) {
            ++heat_.counts[layer][{placed.cell.x >> heat_shift_, placed.cell.y >> heat_shift_}];
        } else {
            ++heat_.rooms[room.room][layer][as_drawn(room, placed.cell)];
        }
    }
}

void Census::merge(const Census& other) {
    floors_ += other.floors_;
    for (std::size_t index = 0; index < tallies_.size(); ++index) tallies_[index].merge(other.tallies_[index]);
    for (std::size_t layer = 0; layer < heat_.counts.size(); ++layer) {
        add_counts(heat_.counts[layer], other.heat_.counts[layer]);
        for (std::size_t room = 0; room < heat_.rooms.size(); ++room)
            add_counts(heat_.rooms[room][layer], other.heat_.rooms[room][layer]);
    }
}

Statistics Census::statistics() const {
    Statistics result{.floors = floors_, .heat = heat_};
    for (int index = 0; index < std::ssize(tallies_); ++index) {
        if (!is_measured(index)) continue;
        result.metrics.push_back(tallies_[index].distribution(table_.names[index], table_.unit(index), floors_));
    }
    return result;
}

}  // namespace tile2d
