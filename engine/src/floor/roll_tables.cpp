#include "floor/roll_tables.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace tile2d::floor_stages {
namespace {

int group_named(const Room& room, const std::string& name) {
    const auto found = std::ranges::find(room.groups, name, &SpawnGroup::name);
    return name.empty() || found == room.groups.end() ? -1 : static_cast<int>(found - room.groups.begin());
}

/// The checks have ruled out cycles.
void order_after_needs(RollTables& tables, int group, std::vector<bool>& seen) {
    if (seen[group]) return;
    seen[group] = true;
    const int choice = tables.groups[group].choice;
    for (int other = 0; other < std::ssize(tables.groups); ++other) {
        if (other != group && (choice < 0 || tables.groups[other].choice != choice)) continue;
        for (const int needed : tables.groups[other].needs) order_after_needs(tables, needed, seen);
    }
    tables.group_order.push_back(group);
}

void compile_groups(const Room& room, RollTables& tables) {
    std::map<std::string_view, std::vector<Contender>> choices;
    for (const SpawnGroup& group : room.groups) {
        const auto index = static_cast<std::uint32_t>(tables.groups.size());
        GroupTables& compiled = tables.groups.emplace_back(GroupTables{hash_text(group.name)});
        for (const std::string& name : group.needs) compiled.needs.push_back(group_named(room, name));
        if (!group.choice.empty())
            choices[group.choice].push_back({compiled.key, static_cast<std::uint32_t>(group.weight), index});
    }
    for (auto& [name, rivals] : choices) {
        for (const Contender& rival : rivals)
            tables.groups[rival.index].choice = static_cast<int>(tables.choices.size());
        std::erase_if(rivals, [](const Contender& rival) { return rival.weight == 0; });
        tables.choices.emplace_back(std::move(rivals));
    }
    std::vector<bool> seen(room.groups.size());
    for (int group = 0; group < std::ssize(room.groups); ++group) order_after_needs(tables, group, seen);
    for (const SpawnPoint& point : room.spawns) tables.group_of_point.push_back(group_named(room, point.group));
}

VaryTables compile_variation(const Room& room, const Variation& variation, const TileKinds& kinds) {
    const auto kind_of = [&](const SpawnEntry& entry) { return static_cast<KindIndex>(kinds.named(entry.id)); };
    // Seeds know a kind by its symbol, which a rename leaves alone.
    std::vector<SpawnEntry> by_symbol = variation.kinds;
    for (SpawnEntry& entry : by_symbol)
        entry.id = std::to_string(static_cast<std::uint32_t>(kinds[kind_of(entry)].symbol));
    const Pool by_entry = pool_of_table(by_symbol);
    std::vector<Contender> choices(by_entry.begin(), by_entry.end());
    for (Contender& choice : choices) choice.index = kind_of(variation.kinds[choice.index]);
    VaryTables tables{Pool(std::move(choices)), kind_of(variation.kinds.front()), kind_of(variation.kinds.back()),
                      kind_of(*std::ranges::max_element(variation.kinds, {}, &SpawnEntry::weight)),
                      static_cast<KindIndex>(Tile::floor)};
    int walkable_weight = 0;
    for (const SpawnEntry& entry : variation.kinds) {
        if (entry.weight <= walkable_weight || !is_walkable(kinds[kind_of(entry)].move)) continue;
        walkable_weight = entry.weight;
        tables.walkable = kind_of(entry);
    }
    for_each_cell(room.symbols.bounds(), [&](Point cell) {
        if (room.symbols[cell] == variation.symbol) tables.cells.push_back(cell);
    });
    tables.variation = static_cast<int>(&variation - room.variations.data());
    return tables;
}

}  // namespace

RollTables compile_rolls(const Room& room, const TileKinds& kinds) {
    RollTables tables;
    compile_groups(room, tables);
    for (const Variation& variation : room.variations)
        tables.variations.push_back(compile_variation(room, variation, kinds));
    std::ranges::sort(tables.variations, {},
                      [&](const VaryTables& it) { return room.variations[it.variation].symbol; });
    tables.pieces.resize(room.pieces.size());
    std::iota(tables.pieces.begin(), tables.pieces.end(), 0);
    std::ranges::stable_sort(tables.pieces, reads_before, [&](int piece) { return room.pieces[piece].cell; });
    return tables;
}

}  // namespace tile2d::floor_stages
