#pragma once

#include <cstddef>
#include <tile2d/content/depth_curve.hpp>

namespace tile2d::editor {

/// With a point at `depth` that lies on the curve as it is. A depth that has one is left alone.
DepthCurve with_point_at(DepthCurve curve, int depth);

/// With point `index` replaced. Its depth is kept between those of its neighbours, so the order never changes.
DepthCurve with_point(DepthCurve curve, std::size_t index, DepthPoint point);

}  // namespace tile2d::editor
