#pragma once

#include <memory>
#include <tile2d/analysis/floor_change.hpp>
#include <tile2d/analysis/metrics.hpp>
#include <tile2d/content/move_map.hpp>
#include <tile2d/floor/explain.hpp>
#include <tile2d/look/looks.hpp>
#include <tile2d/render/framebuffer.hpp>
#include <tile2d/render/sprite_library.hpp>
#include <vector>

#include "model/lab/study.hpp"

// The studies of a single floor. An answer carries its floor, so that all of it can be drawn from one moment.
namespace tile2d::editor {

struct PortraitQuestion {
    std::shared_ptr<const Floor> floor;
    /// The floor of the same seed in the saved project; null when there is nothing to compare with.
    std::shared_ptr<const Floor> saved;
    std::vector<Theme> themes;
    /// A picture_zoom().
    float zoom = 1;
    /// Their art shows at the larger zooms. May be null.
    std::shared_ptr<const Looks> looks;
    /// They stand in for the marks of entities wherever art would show. May be null.
    std::shared_ptr<const SpriteLibrary> sprites;

    friend bool operator==(const PortraitQuestion&, const PortraitQuestion&) = default;
};

/// A floor's picture, and what is drawn over it.
struct Portrait {
    std::shared_ptr<const Floor> floor;
    /// Keeps the names in `change` alive.
    std::shared_ptr<const Floor> saved;
    Framebuffer picture;
    std::vector<Point> path;
    FloorChange change;
    /// In the side view, in place of `path`.
    std::vector<Hop> moves;
};

class PortraitStudy : public Study<PortraitQuestion, Portrait> {
public:
    explicit PortraitStudy(Jobs& jobs);
};

struct ReasonsQuestion {
    std::shared_ptr<const Floor> floor;
    Point slot;
    /// Off the grid, in place of `slot`: an index into Floor::rooms.
    int room = 0;

    friend bool operator==(const ReasonsQuestion&, const ReasonsQuestion&) = default;
};

/// Why a slot holds what it does.
struct Reasons {
    std::shared_ptr<const Floor> floor;
    Point slot;
    SlotExplanation room;
    std::vector<SpawnExplanation> spawns;
    std::vector<RollExplanation> rolls;
};

class ReasonsStudy : public Study<ReasonsQuestion, Reasons> {
public:
    explicit ReasonsStudy(Jobs& jobs);
};

class MeasuresStudy : public Study<std::shared_ptr<const Floor>, Measures> {
public:
    explicit MeasuresStudy(Jobs& jobs);
};

}  // namespace tile2d::editor
