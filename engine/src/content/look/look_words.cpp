#include <utf8.h>

#include <algorithm>
#include <tile2d/content/look_words.hpp>
#include <tile2d/content/world.hpp>
#include <tile2d/core/text.hpp>

namespace tile2d {
namespace {

template <class Test>
KindSet kinds_where(std::span<const TileKind> kinds, Test test) {
    KindSet set;
    for (std::size_t i = 0; i < std::min(kinds.size(), set.size()); ++i) set[i] = test(kinds[i]);
    return set;
}

std::optional<KindSet> kinds_without_groups(std::string_view word, std::span<const TileKind> kinds) {
    const char32_t symbol = character_count(word) == 1 ? utf8::unchecked::peek_next(word.begin()) : U'\0';
    KindSet set = kinds_where(kinds, [&](const TileKind& kind) { return symbol != U'\0' && kind.symbol == symbol; });
    if (set.none()) set = kinds_where(kinds, [&](const TileKind& kind) { return equal_folded(kind.name, word); });
    if (set.any()) return set;
    const std::string name = fold_case(word);
    if (name == "any") return KindSet().set();
    if (name == "solid" || name == "wall" || name == "#")
        return kinds_where(kinds, [](const TileKind& kind) { return kind.move == Move::wall; });
    if (name == "walkable" || name == "floor" || name == ".")
        return kinds_where(kinds, [](const TileKind& kind) { return is_walkable(kind.move); });
    return std::nullopt;
}

}  // namespace

Lineage::Lineage(const LookFiles& files, const LookFile& look) {
    for (const LookFile* file = &look; file != nullptr && std::ranges::count(files_, file) == 0;
         file = file->value.like.empty() ? nullptr : files.find(file->value.like))
        files_.push_back(file);
}

Lineage::Tileset Lineage::tileset(std::string_view name) const {
    for (auto file = files_.rbegin(); name.empty() && file != files_.rend(); ++file) {
        if (!(*file)->value.tilesets.empty()) name = (*file)->value.tilesets.front().name;
    }
    for (const LookFile* file : files_) {
        const auto found = std::ranges::find(file->value.tilesets, name, &LookTileset::name);
        if (found != file->value.tilesets.end()) return {file, &*found};
    }
    return {};
}

const KindGroup* Lineage::group(std::string_view name) const {
    for (const LookFile* file : files_) {
        const auto found = std::ranges::find(file->value.groups, name, &KindGroup::name);
        if (found != file->value.groups.end()) return &*found;
    }
    return nullptr;
}

std::vector<TileKind> kinds_of_world(const World& world) {
    std::vector<TileKind> kinds{{std::string(empty_tile_name), U'\0', Move::floor, false, world.sky}};
    kinds.reserve(world.tiles.size() + 1);
    for (const TileType& tile : world.tiles)
        kinds.push_back({tile.name, U'\0', tile.solid ? Move::wall : Move::floor, false, tile.color});
    return kinds;
}

std::optional<KindSet> kinds_meant(std::string_view word, const Lineage& lineage, std::span<const TileKind> kinds) {
    const KindGroup* group = lineage.group(word);
    if (group == nullptr) return kinds_without_groups(word, kinds);
    KindSet set;
    for (const std::string& member : group->kinds) set |= kinds_without_groups(member, kinds).value_or(KindSet{});
    return set;
}

}  // namespace tile2d
