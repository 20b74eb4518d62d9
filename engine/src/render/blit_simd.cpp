// Runs are a few pixels long, where a call to memcpy would cost more than the copy.
#include <cstddef>
#include <cstdint>

#include "render/sprite_runs.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/blit_simd.cpp"
#include <hwy/foreach_target.h>
// Must follow foreach_target.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tile2d::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// In vectors of up to `Most` bytes. The last one may overlap the one before it.
template <std::size_t Most>
HWY_INLINE void copy_bytes(std::uint8_t* to, const std::uint8_t* from, std::size_t count) {
    const hn::CappedTag<std::uint8_t, Most> d;
    const std::size_t lanes = hn::Lanes(d);
    if constexpr (Most > sizeof(Color)) {
        if (count < lanes) return copy_bytes<Most / 2>(to, from, count);
    }
    hn::StoreU(hn::LoadU(d, from), d, to);
    for (std::size_t at = lanes; at + lanes < count; at += lanes) hn::StoreU(hn::LoadU(d, from + at), d, to + at);
    hn::StoreU(hn::LoadU(d, from + count - lanes), d, to + count - lanes);
}

HWY_INLINE void draw_run(VisibleRun run, bool opaque) {
    if (HWY_LIKELY(opaque)) {
        copy_bytes<HWY_MIN(HWY_MAX_BYTES, 64)>(reinterpret_cast<std::uint8_t*>(run.to),
                                               reinterpret_cast<const std::uint8_t*>(run.from),
                                               run.count * sizeof(Color));
    } else {
        for (int x = 0; x < run.count; ++x) run.to[x] = over(run.from[x], run.to[x]);
    }
}

void blit_runs(Framebuffer& target, const Sprite& sprite, Point at) {
    RunClipper clipper(target, sprite, at);
    if (clipper.shows_nothing()) return;
    if (clipper.shows_all()) {
        for (const Sprite::Run run : sprite.runs()) draw_run(clipper.whole(run), run.opaque);
        return;
    }
    for (const Sprite::Run run : sprite.runs()) {
        if (const VisibleRun part = clipper.clipped(run); part.count != 0) draw_run(part, run.opaque);
    }
}

}  // namespace tile2d::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tile2d {

HWY_EXPORT(blit_runs);

void blit(Framebuffer& target, const Sprite& sprite, Point at) { HWY_DYNAMIC_DISPATCH(blit_runs)(target, sprite, at); }

}  // namespace tile2d
#endif
