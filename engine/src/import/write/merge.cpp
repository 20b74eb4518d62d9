#include "import/write/merge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <map>
#include <optional>
#include <set>
#include <tile2d/core/text.hpp>
#include <utility>

#include "import/write/room_frames.hpp"

namespace tile2d {
namespace {

/// What an item may be known by, the surest first. The last names it in messages, and an empty one matches nothing.
using ItemKeys = std::vector<std::string>;

/// With `ids`, which may be too few, as the surest key.
template <class T, class Keys>
std::vector<ItemKeys> keys_of_each(const std::vector<T>& items, Keys keys, std::span<const std::string> ids = {}) {
    std::vector<ItemKeys> each;
    for (const T& item : items) {
        const std::string id = each.size() < ids.size() ? ids[each.size()] : "";
        ItemKeys& own = each.emplace_back(keys(item));
        own.insert(own.begin(), id);
    }
    return each;
}

/// For each of `base`, the index of the same item in `other`, or -1.
std::vector<int> counterparts(const std::vector<ItemKeys>& base, const std::vector<ItemKeys>& other) {
    std::vector<int> found(base.size(), -1);
    std::vector<bool> taken(other.size());
    for (std::size_t pass = 0; !base.empty() && pass < base[0].size(); ++pass) {
        std::map<std::string_view, std::deque<int>> waiting;
        for (int i = 0; i < std::ssize(other); ++i) {
            if (!taken[i]) waiting[other[i][pass]].push_back(i);
        }
        waiting.erase("");
        for (std::size_t i = 0; i < base.size(); ++i) {
            const auto same = found[i] < 0 ? waiting.find(base[i][pass]) : waiting.end();
            if (same == waiting.end() || same->second.empty()) continue;
            taken[found[i] = same->second.front()] = true;
            same->second.pop_front();
        }
    }
    return found;
}

template <class T>
ItemKeys keys_by_name(const T& item) {
    if constexpr (requires { item.seed_key(); }) {
        return {item.seed_key()};
    } else {
        return {item.name};
    }
}

ItemKeys keys_of_field(const FieldDeclaration& field) {
    return {fmt::format("{} for {}", field.name, fmt::join(field.entities, ","))};
}

ItemKeys keys_of_point(const SpawnPoint& point) {
    const std::string id = point.table.empty() ? "" : point.table[0].id;
    const std::string place = fmt::format("{},{}", point.cell.x, point.cell.y);
    return {point.name, id + ' ' + place, id};
}

template <class T, class Keys>
std::string named(const T& item, Keys keys) {
    std::string name = ticked(keys(item).back());
    if constexpr (requires { item.cell; }) name += fmt::format(" at {},{}", item.cell.x, item.cell.y);
    return name;
}

template <class T, class Keys, class Unite>
void unite_lists(std::vector<T>& first, const std::vector<T>& second, Keys keys, Unite unite) {
    const std::vector<int> found = counterparts(keys_of_each(second, keys), keys_of_each(first, keys));
    for (std::size_t i = 0; i < second.size(); ++i) {
        if (found[i] < 0) first.push_back(second[i]);
        if (found[i] >= 0) unite(first[found[i]], second[i]);
    }
}

Grid<char32_t> symbols_of(const Room& room) {
    Grid<char32_t> symbols(room.tiles.size());
    for_each_cell(symbols.bounds(), [&](Point cell) { symbols[cell] = symbol_at(room, cell); });
    return symbols;
}

/// With the numbers that its tilesets have in `names`, which gains those that it lacks.
Grid<PaintedTile> renumbered(const PaintedLayer& layer, std::vector<std::string>& names) {
    std::vector<std::uint8_t> numbers;
    for (const std::string& name : layer.tilesets) {
        numbers.push_back(static_cast<std::uint8_t>(std::ranges::find(names, name) - names.begin()));
        if (numbers.back() == names.size()) names.push_back(name);
    }
    Grid<PaintedTile> cells = layer.cells;
    for (PaintedTile& tile : cells.cells()) tile.tileset = tile.tile < 0 ? 0 : numbers[tile.tileset];
    return cells;
}

}  // namespace

std::string changed_on_both_sides(const std::string& what) {
    return what + " changed both here and in the source; it stays as it is here";
}

template <class T>
T ImportMerge::value(const T& base, const T& here, const T& source, const std::string& what) {
    if (here == base) return source;
    if (source == base || source == here) return here;
    if (std::string told = changed_on_both_sides(what); conflicts_.empty() || conflicts_.back() != told)
        conflicts_.push_back(std::move(told));
    return here;
}

template <class T, class... Members>
T ImportMerge::members(const T& base, const T& here, const T& source, const std::string& what, Members... each) {
    T result = here;
    ((result.*each = value(base.*each, here.*each, source.*each, what)), ...);
    return result;
}

template <class T, class Keys, class MergeItem>
std::vector<T> ImportMerge::list(const std::vector<T>& base, const std::vector<T>& here, const std::vector<T>& source,
                                 Keys keys, MergeItem merge_item, std::span<const std::string> base_ids,
                                 std::span<const std::string> source_ids) {
    const std::vector<ItemKeys> base_keys = keys_of_each(base, keys, base_ids);
    const std::vector<int> in_here = counterparts(base_keys, keys_of_each(here, keys));
    const std::vector<int> in_source = counterparts(base_keys, keys_of_each(source, keys, source_ids));
    std::vector<std::optional<T>> own(here.begin(), here.end());
    std::vector<std::optional<T>> theirs(source.begin(), source.end());
    // By index in `here`: where the item stands in the source, and the other way round.
    std::map<int, int> to_source;
    std::map<int, int> to_here;
    for (std::size_t i = 0; i < base.size(); ++i) {
        const int h = in_here[i];
        const int s = in_source[i];
        const bool changed = (h >= 0 && here[h] != base[i]) || (s >= 0 && source[s] != base[i]);
        if (s < 0 && changed)
            conflicts_.push_back(named(here[h], keys) + " was deleted in the source but edited here, so it stays");
        if (h < 0 && changed)
            conflicts_.push_back(named(source[s], keys) +
                                 " changed in the source but was deleted here, so it stays deleted");
        if (s >= 0) theirs[s].reset();
        if (h >= 0 && s < 0 && !changed) own[h].reset();
        if (h < 0 || s < 0) continue;
        own[h] = merge_item(base[i], here[h], source[s]);
        to_here[to_source[h] = s] = h;
    }
    // What both sides have added.
    const std::set<int> old_here(in_here.begin(), in_here.end());
    std::multimap<ItemKeys, int> new_here;
    for (int h = 0; h < std::ssize(here); ++h) {
        if (!old_here.contains(h)) new_here.emplace(keys(here[h]), h);
    }
    for (int s = 0; s < std::ssize(source); ++s) {
        const auto [same, end] = new_here.equal_range(keys(source[s]));
        if (!theirs[s] || same == end) continue;
        const int h = new_here.extract(same).mapped();
        if (here[h] != source[s]) conflicts_.push_back(changed_on_both_sides(named(here[h], keys)));
        theirs[s].reset();
        to_here[to_source[h] = s] = h;
    }
    // The order is that of whichever side changed it. What only the other side has follows the item before it there.
    std::vector<int> order_here;
    std::ranges::copy_if(in_here, std::back_inserter(order_here), [](int h) { return h >= 0; });
    const bool source_leads = std::ranges::is_sorted(order_here);
    std::map<std::pair<int, int>, T> ordered;
    int anchor = -1;
    for (int h = 0; h < std::ssize(here); ++h) {
        if (!source_leads || to_source.contains(h)) anchor = source_leads ? to_source[h] : h;
        if (own[h])
            ordered.emplace(std::pair{anchor, source_leads && !to_source.contains(h) ? h + 1 : 0}, std::move(*own[h]));
    }
    anchor = -1;
    for (int s = 0; s < std::ssize(source); ++s) {
        if (source_leads || to_here.contains(s)) anchor = source_leads ? s : to_here[s];
        if (theirs[s]) ordered.emplace(std::pair{anchor, source_leads ? 0 : s + 1}, std::move(*theirs[s]));
    }
    std::vector<T> result;
    result.reserve(ordered.size());
    for (auto& [place, item] : ordered) result.push_back(std::move(item));
    return result;
}

template <class T>
Grid<T> ImportMerge::cells(const Grid<T>& base, const Grid<T>& here, const Grid<T>& source, const std::string& what) {
    Grid<T> result = source;
    for_each_cell(here.bounds(), [&](Point cell) {
        if (here[cell] != base[cell])
            result[cell] =
                value(base[cell], here[cell], source[cell], fmt::format("{} at {},{}", what, cell.x, cell.y));
    });
    return result;
}

Properties ImportMerge::properties(const Properties& base, const Properties& here, const Properties& source,
                                   const std::string& what) {
    Properties all = here;
    all.insert(source.begin(), source.end());
    Properties result;
    for (const auto& entry : all) {
        const auto in = [&](const Properties& some) {
            return some.contains(entry.first) ? std::optional(some.at(entry.first)) : std::nullopt;
        };
        if (const auto text = value(in(base), in(here), in(source), ticked(entry.first) + what))
            result[entry.first] = *text;
    }
    return result;
}

SpawnPoint ImportMerge::point(const SpawnPoint& base, const SpawnPoint& here, const SpawnPoint& source) {
    const std::string what = fmt::format("the point at {},{}", here.cell.x, here.cell.y);
    SpawnPoint result = members(base, here, source, what, &SpawnPoint::cell, &SpawnPoint::chance, &SpawnPoint::table,
                                &SpawnPoint::name, &SpawnPoint::size);
    result.fields = properties(base.fields, here.fields, source.fields, " of " + what);
    return result;
}

PaintedLayer ImportMerge::painted(const PaintedLayer& base, const PaintedLayer& here, const PaintedLayer& source) {
    const std::string what = "the layer " + ticked(here.name);
    if (here == base || source == base) return value(base, here, source, what);
    PaintedLayer result = members(base, here, source, what, &PaintedLayer::opacity, &PaintedLayer::offset);
    const Grid<PaintedTile> now = renumbered(source, result.tilesets);
    std::vector<std::string> with_old = result.tilesets;
    result.cells = cells(renumbered(base, with_old), here.cells, now, what);
    return result;
}

void ImportMerge::line_up(Room& base, Room& here, Room& source, const TileKinds& kinds, const Catalog& catalog) {
    const Pose pose = pose_between(base, here);
    base = posed_whole(std::move(base), pose, catalog);
    source = posed_whole(std::move(source), pose, catalog);
    const Size size = base.tiles.size();
    const Point to_source = shift_between(base, source);
    const auto reframe = [&](Room& room, const Room& frame, Point shift) {
        room = reframed(std::move(room), frame.tiles.size(), shift, kinds, catalog);
    };
    if (here.tiles.size() == size && !differ_outside(base, here, moved(source.tiles.bounds(), to_source * -1))) {
        reframe(base, source, to_source);
        reframe(here, source, to_source);
        return;
    }
    const bool resized_here = here.tiles.size() != size;
    const Point to_here = shift_between(base, here);
    const bool clashes =
        source.tiles.size() != size || differ_outside(base, source, moved(here.tiles.bounds(), to_here * -1));
    const bool agree = source.tiles.size() == here.tiles.size() && to_source == to_here;
    reframe(base, here, to_here);
    reframe(source, here, to_here - to_source);
    if (!clashes || agree) return;
    conflicts_.push_back(
        fmt::format("{}, so its size and all its cells stay as they are here; to take the source's, delete the room "
                    "and import it again",
                    resized_here ? "the room was resized here, and the source's changes do not fit"
                                 : "the source was cropped where the room was edited here"));
    source.tiles = base.tiles;
    source.symbols = base.symbols;
    source.layers = base.layers;
}

Room ImportMerge::merged(RoomVersion earlier, Room here, RoomVersion latest, const TileKinds& kinds,
                         const Catalog& catalog) {
    line_up(earlier.room, here, latest.room, kinds, catalog);
    const Room& base = earlier.room;
    const Room& source = latest.room;
    Room room = members(base, here, source, "a setting", &Room::name, &Room::weight, &Room::theme, &Room::start,
                        &Room::depth, &Room::rotate, &Room::mirror, &Room::limit, &Room::tags);
    if (room.name != here.name) room.key = here.seed_key();
    room.properties = properties(base.properties, here.properties, source.properties, "");
    const Grid<char32_t> symbols = cells(symbols_of(base), symbols_of(here), symbols_of(source), "the cell");
    room.layers = list(base.layers, here.layers, source.layers, keys_by_name<PaintedLayer>,
                       [&](const auto&... versions) { return painted(versions...); });
    room.tiles = Grid<Tile>(symbols.size());
    room.symbols = {};
    for_each_cell(symbols.bounds(), [&](Point cell) { set_symbol(room, cell, symbols[cell], kinds); });
    settle_symbols(room, kinds);
    room.spawns = list(
        base.spawns, here.spawns, source.spawns, keys_of_point,
        [&](const auto&... versions) { return point(versions...); }, earlier.point_ids, latest.point_ids);
    return room;
}

Look ImportMerge::merged(const Look& base, const Look& here, const Look& source) {
    const auto whole = [&](const auto& a, const auto& b, const auto& c) { return value(a, b, c, ticked(b.name)); };
    Look look = here;
    look.tilesets = list(base.tilesets, here.tilesets, source.tilesets, keys_by_name<LookTileset>, whole);
    look.groups = list(base.groups, here.groups, source.groups, keys_by_name<KindGroup>, whole);
    look.layers = list(base.layers, here.layers, source.layers, keys_by_name<LookLayer>,
                       [&](const LookLayer& a, const LookLayer& b, const LookLayer& c) {
                           LookLayer layer = members(a, b, c, ticked(b.name), &LookLayer::tileset, &LookLayer::enabled,
                                                     &LookLayer::opacity, &LookLayer::offset, &LookLayer::yields_to);
                           layer.rules = list(a.rules, b.rules, c.rules, keys_by_name<LookRule>, whole);
                           return layer;
                       });
    return look;
}

Catalog ImportMerge::merged(const Catalog& base, const Catalog& here, const Catalog& source) {
    return {list(base.entities, here.entities, source.entities, keys_by_name<Entity>,
                 [&](const Entity& a, const Entity& b, const Entity& c) {
                     return members(a, b, c, ticked(b.id), &Entity::entity_class, &Entity::color, &Entity::sprite,
                                    &Entity::on);
                 }),
            list(base.fields, here.fields, source.fields, keys_of_field,
                 [&](const auto& a, const auto& b, const auto& c) { return value(a, b, c, ticked(b.name)); })};
}

Look united(Look first, const Look& second) {
    const auto keep_first = [](const auto& /*kept*/, const auto& /*other*/) {};
    unite_lists(first.tilesets, second.tilesets, keys_by_name<LookTileset>, keep_first);
    unite_lists(first.groups, second.groups, keys_by_name<KindGroup>, [&](KindGroup& group, const KindGroup& other) {
        unite_lists(
            group.kinds, other.kinds, [](const std::string& kind) { return ItemKeys{kind}; }, keep_first);
    });
    unite_lists(first.layers, second.layers, keys_by_name<LookLayer>, [&](LookLayer& layer, const LookLayer& other) {
        unite_lists(layer.rules, other.rules, keys_by_name<LookRule>, keep_first);
    });
    return first;
}

Catalog united(Catalog first, const Catalog& second) {
    const auto keep_first = [](const auto& /*kept*/, const auto& /*other*/) {};
    unite_lists(first.entities, second.entities, keys_by_name<Entity>, keep_first);
    unite_lists(first.fields, second.fields, keys_of_field, keep_first);
    return first;
}

}  // namespace tile2d
