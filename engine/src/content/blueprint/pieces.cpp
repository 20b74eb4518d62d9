#include <algorithm>
#include <mutex>
#include <tile2d/content/pieces.hpp>
#include <tile2d/content/pose.hpp>
#include <tile2d/content/world_files.hpp>
#include <tuple>

#include "content/blueprint/blueprint_roll.hpp"
#include "core/pool.hpp"

namespace tile2d {

/// A blueprint is compiled when it is first asked for, since most of a world's are never pieces.
struct PieceSet::Compiled {
    Compiled(WorldFiles blueprints, const TileKinds& kinds)
        : files(std::move(blueprints)), shelf(&files, [kinds](std::string_view name) {
              const int kind = kinds.named(name.empty() ? "floor" : name);
              return kind < 0 ? std::nullopt : std::optional(static_cast<std::uint8_t>(kind));
          }) {}

    const RolledBlueprint* find(const std::string& name) const {
        const std::scoped_lock lock(mutex);
        return shelf.find(name).get();
    }

    WorldFiles files;
    mutable std::mutex mutex;
    mutable BlueprintShelf shelf;
};

namespace {

enum PieceRoll : std::uint8_t { piece_chance, piece_choice, piece_cells };

BlueprintSink sink_into(RolledPiece& rolled, const Piece& piece) {
    return {[&](Point cell, std::uint8_t kind, bool if_empty) {
                rolled.tiles.push_back({piece_cell(piece, cell), kind, if_empty});
            },
            [&](Point cell, const std::string& id) {
                rolled.entities.push_back({piece_cell(piece, cell), id});
            }};
}

template <class T, class Key>
void keep_each_once(std::vector<T>& items, Key key) {
    std::ranges::sort(items, {}, key);
    items.erase(std::unique(items.begin(), items.end()), items.end());
}

}  // namespace

PieceSet::PieceSet(const WorldFiles* files, const TileKinds& kinds)
    : compiled_(files == nullptr ? nullptr : std::make_shared<Compiled>(*files, kinds)) {}

std::optional<Size> PieceSet::size_of(std::string_view blueprint) const {
    const RolledBlueprint* found = compiled_ ? compiled_->find(std::string(blueprint)) : nullptr;
    return found == nullptr ? std::nullopt : std::optional(found->size());
}

RolledPiece PieceSet::roll(const Piece& piece, Dice dice) const {
    if (!dice.with(piece_chance).hits(piece.chance)) return {};
    const Pool pool = pool_of_table(piece.table);
    return pool.empty() ? RolledPiece{} : roll(piece, pool.draw(dice.with(piece_choice)), dice);
}

RolledPiece PieceSet::roll(const Piece& piece, int choice, Dice dice) const {
    RolledPiece rolled{choice};
    if (const RolledBlueprint* found = compiled_ ? compiled_->find(piece.table[choice].id) : nullptr) {
        found->roll(dice.with(piece_cells), {0, 0, found->size().width, found->size().height},
                    sink_into(rolled, piece));
    }
    return rolled;
}

RolledPiece PieceSet::possible(const Piece& piece, int choice) const {
    RolledPiece all{choice};
    if (const RolledBlueprint* found = compiled_ ? compiled_->find(piece.table[choice].id) : nullptr) {
        found->each_possible(sink_into(all, piece));
    }
    keep_each_once(all.tiles, [](const PieceTile& it) {
        return std::tuple{it.cell.y, it.cell.x, it.kind, it.if_empty};
    });
    keep_each_once(all.entities, [](const PieceEntity& it) { return std::tuple{it.cell.y, it.cell.x, it.id}; });
    return all;
}

}  // namespace tile2d
