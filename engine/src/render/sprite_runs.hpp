#pragma once

#include <cstddef>
#include <tile2d/render/sprite.hpp>

#include "render/pixel_math.hpp"

namespace tile2d {

/// The part of a run that lies on the target.
struct VisibleRun {
    Color* to = nullptr;
    const Color* from = nullptr;
    int count = 0;
};

/// Clips the runs of one blit, which must be asked for in order.
class RunClipper {
public:
    RunClipper(Framebuffer& target, const Sprite& sprite, Point at)
        : box_(moved(sprite.bounds(), at)),
          visible_(intersection(box_, target.bounds())),
          pixels_(target.cells().data()),
          stride_(target.width()),
          from_(sprite.pixels().data()) {}

    bool shows_nothing() const { return visible_.empty(); }
    bool shows_all() const { return visible_ == box_; }

    /// When shows_all().
    VisibleRun whole(Sprite::Run run) {
        const VisibleRun part{pixels_ + ((box_.y + run.y) * stride_ + box_.x + run.x), from_, run.length};
        from_ += run.length;
        return part;
    }

    VisibleRun clipped(Sprite::Run run) {
        const Rect part = intersection({box_.x + run.x, box_.y + run.y, run.length, 1}, visible_);
        const Color* const from = from_;
        from_ += run.length;
        if (part.empty()) return {};
        return {pixels_ + (part.y * stride_ + part.x), from + (part.x - box_.x - run.x), part.width};
    }

private:
    Rect box_;
    Rect visible_;
    Color* pixels_;
    std::ptrdiff_t stride_;
    const Color* from_;
};

}  // namespace tile2d
