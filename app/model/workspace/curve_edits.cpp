#include "model/workspace/curve_edits.hpp"

#include <algorithm>
#include <tile2d/core/limits.hpp>

namespace tile2d::editor {

DepthCurve with_point_at(DepthCurve curve, int depth) {
    depth = std::clamp(depth, 1, limits::depth);
    const auto place = std::ranges::lower_bound(curve, depth, {}, &DepthPoint::depth);
    if (place != curve.end() && place->depth == depth) return curve;
    DepthPoint point = sample(curve, depth).value_or(DepthPoint{depth, Fixed::whole(30), 1, 3});
    point.depth = depth;
    curve.insert(place, point);
    return curve;
}

DepthCurve with_point(DepthCurve curve, std::size_t index, DepthPoint point) {
    const int least = index == 0 ? 1 : curve.at(index - 1).depth + 1;
    const int most = index + 1 == curve.size() ? limits::depth : curve.at(index + 1).depth - 1;
    point.depth = least > most ? curve[index].depth : std::clamp(point.depth, least, most);
    curve[index] = point;
    return curve;
}

}  // namespace tile2d::editor
