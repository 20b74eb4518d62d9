#include <algorithm>
#include <utility>

#include "floor/bit_rows.hpp"
#include "floor/rolls.hpp"
#include "floor/spawn_roll.hpp"
#include "floor/trace.hpp"
#include "floor/work.hpp"

namespace tile2d::floor_stages {
namespace {

/// Rolls the `vary` cells and then the pieces of one room. Rolls are keyed by cells as drawn.
class TileRoller {
public:
    TileRoller(FloorWork& work, int room)
        : work_(work),
          index_(room),
          node_(work.layout.nodes[room]),
          room_(work.floor.room_of(node_.placed)),
          kinds_(work.tables.library->kinds),
          drawn_(work.rolls[room].kinds),
          fallen_back_(work.tables.side_view && work.fallen_back[room] != 0) {}

    void roll_all() {
        drawn_ = node_.tables->kinds;
        for (const VaryTables& variation : node_.tables->rolls.variations) {
            const int cleared_before = work_.floor.cleared;
            vary(variation, room_.variations[variation.variation]);
            const int cleared = work_.floor.cleared - cleared_before;
            note(RollKind::variation, variation.variation, cleared > 0 ? SpawnOutcome::cleared : SpawnOutcome::placed,
                 cleared);
        }
        std::uint64_t earlier_here = 0;
        const Piece* before = nullptr;
        for (const int index : node_.tables->rolls.pieces) {
            const Piece& piece = room_.pieces[index];
            earlier_here = before != nullptr && before->cell == piece.cell ? earlier_here + 1 : 0;
            before = &piece;
            const RolledPiece rolled = work_.tables.library->pieces.roll(
                piece, roll(node_.dice, Channel::piece).with(piece.cell).with(earlier_here));
            const SpawnOutcome outcome = rolled.choice < 0 ? SpawnOutcome::missed_chance
                                         : stamp(rolled)   ? SpawnOutcome::placed
                                                           : SpawnOutcome::cleared;
            if (outcome == SpawnOutcome::cleared) count_cleared(work_, index_);
            note(RollKind::piece, index, outcome, rolled.choice);
        }
    }

private:
    Point on_floor(Point cell) const { return node_.origin() + posed(cell, drawn_.size(), node_.placed.pose); }
    bool walkable(KindIndex kind) const { return is_walkable(kinds_[kind].move); }

    void note(RollKind kind, int index, SpawnOutcome outcome, int detail) {
        if (work_.trace != nullptr) work_.trace->rolls.push_back({index_, kind, index, outcome, detail});
    }

    void put(Point cell, KindIndex kind) {
        drawn_[cell] = kind;
        const Point there = on_floor(cell);
        work_.floor.rolled.push_back({there, kind});
        walkable(kind) ? work_.floor.open.set(there) : work_.floor.open.clear(there);
    }

    /// Gives `cells` the kind `wanted` if the way allows. False when they took another.
    bool settle(const VaryTables& variation, std::span<const Point> cells, KindIndex wanted) {
        KindIndex kind =
            fallen_back_ && kinds_[wanted].move != kinds_[variation.heaviest].move ? variation.heaviest : wanted;
        if (!walkable(kind)) {
            work_.closed.clear();
            for (const Point cell : cells) work_.closed.push_back(on_floor(cell));
            if (!work_.way.try_change(work_, index_, work_.closed)) kind = variation.walkable;
        }
        for (const Point cell : cells) put(cell, kind);
        if (kind != wanted) count_cleared(work_, index_, static_cast<int>(cells.size()));
        return kind == wanted;
    }

    void vary(const VaryTables& variation, const Variation& line) {
        const Dice dice = roll(node_.dice, Channel::vary).with(std::uint64_t{line.symbol});
        const auto draw = [&](Dice from) { return static_cast<KindIndex>(variation.kinds.draw(from)); };
        if (line.mode == VaryMode::once) {
            settle(variation, variation.cells, draw(dice));
        } else if (line.mode == VaryMode::each) {
            for (const Point& cell : variation.cells) settle(variation, {&cell, 1}, draw(dice.with(cell)));
        } else {
            work_.ranks.clear();
            for (int i = 0; i < std::ssize(variation.cells); ++i)
                work_.ranks.push_back(rank(dice.with(variation.cells[i]), i));
            std::ranges::sort(work_.ranks);
            // A cell that cannot take the first kind passes its turn on, which keeps the count.
            int left = draw_count(line.pick, roll(roll(dice, Channel::pick), Channel::count));
            for (const std::uint64_t next : work_.ranks) {
                if (settle(variation, {&variation.cells[ranked_index(next)], 1},
                           left > 0 ? variation.first : variation.second))
                    --left;
            }
        }
    }

    /// The index of an entity of a piece, or -1 where it may not be.
    int entity_for(const PieceEntity& wanted) const {
        const int index = find_entity(work_.tables.entities, wanted.id);
        if (index < 0) return -1;
        const Entity& entity = work_.tables.entities[index];
        const Point cell = on_floor(wanted.cell);
        const bool too_near = entity.entity_class == EntityClass::monster &&
                              squared_length(cell - work_.floor.start) <= safe_zone(work_.tables.settings);
        const bool has_space = entity.entity_class == EntityClass::marker || !is_set(work_.taken, cell);
        return entity.depth.contains(work_.tables.depth) && has_space && !too_near &&
                       may_stand_on(entity, drawn_, wanted.cell, kinds_)
                   ? index
                   : -1;
    }

    bool stamp(const RolledPiece& piece) {
        // The tiles are tried on the room first, since they decide where the entities can stand.
        std::vector<std::pair<Point, KindIndex>> replaced;
        for (const PieceTile& tile : piece.tiles) {
            if (!tile.if_empty || drawn_[tile.cell] == plain_floor)
                replaced.emplace_back(tile.cell, std::exchange(drawn_[tile.cell], tile.kind));
        }
        work_.closed.clear();
        work_.opened.clear();
        bool changes_moves = false;
        for (const auto& [cell, before] : replaced) {
            changes_moves = changes_moves || kinds_[before].move != kinds_[drawn_[cell]].move;
            if (!walkable(drawn_[cell])) work_.closed.push_back(on_floor(cell));
            if (walkable(drawn_[cell]) && !is_set(work_.floor.open, on_floor(cell)))
                work_.opened.push_back(on_floor(cell));
        }
        std::vector<PlacedEntity> entities;
        for (const PieceEntity& wanted : piece.entities) {
            const int entity = entity_for(wanted);
            if (entity < 0) continue;
            entities.push_back({entity, on_floor(wanted.cell), EntitySource::piece, -1, index_});
            if (!work_.tables.entity_tables[entity].blocks) continue;
            work_.closed.push_back(entities.back().cell);
            changes_moves = true;
        }
        const auto buries_entity = [&](Point cell) {
            return is_set(work_.taken, cell) && is_set(work_.floor.open, cell);
        };
        if ((fallen_back_ && changes_moves) || std::ranges::any_of(work_.closed, buries_entity) ||
            !work_.way.try_change(work_, index_, work_.closed, work_.opened)) {
            for (auto undo = replaced.rbegin(); undo != replaced.rend(); ++undo) drawn_[undo->first] = undo->second;
            return false;
        }
        for (const auto& [cell, before] : replaced) put(cell, drawn_[cell]);
        for (const PlacedEntity& entity : entities) place_entity(work_, entity);
        return true;
    }

    FloorWork& work_;
    int index_;
    const LayoutNode& node_;
    const Room& room_;
    const TileKinds& kinds_;
    Grid<KindIndex>& drawn_;
    bool fallen_back_;
};

}  // namespace

void roll_tiles(FloorWork& work) {
    work.rolls.resize(std::max(work.rolls.size(), work.layout.nodes.size()));
    for (int room = 0; room < std::ssize(work.layout.nodes); ++room) {
        if (work.layout.nodes[room].tables->rolls.rolls_tiles()) TileRoller(work, room).roll_all();
    }
}

}  // namespace tile2d::floor_stages
