#include "model/flow/flow_diagram.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "model/flow/flow_tidy.hpp"

namespace tile2d::editor {
namespace {

bool holds_place(const Bounds& box, Vec2 place, double margin = 0) {
    return place.x >= box.min.x - margin && place.x <= box.max.x + margin && place.y >= box.min.y - margin &&
           place.y <= box.max.y + margin;
}

/// A parabola between the middles of two cards that is `bend` off the straight line, less what the cards cover.
std::vector<Vec2> arc_between(const Bounds& from, const Bounds& to, double bend) {
    const Vec2 along = to.centre() - from.centre();
    const Vec2 aside = normalized({along.y, -along.x}) * (4 * bend);
    const auto at = [&](double share) { return from.centre() + along * share + aside * (share * (1 - share)); };
    const auto edge_of = [&](const Bounds& card, double inside, double outside) {
        for (int halving = 0; halving < 14; ++halving) {
            const double middle = (inside + outside) / 2;
            (holds_place(card, at(middle)) ? inside : outside) = middle;
        }
        return outside;
    };
    const double first = edge_of(from, 0, 0.5);
    const double last = edge_of(to, 1, 0.5);
    constexpr int steps = 16;
    std::vector<Vec2> points;
    for (int step = 0; step <= steps; ++step) points.push_back(at(first + (last - first) * step / steps));
    return points;
}

double distance_to_segment(Vec2 place, Vec2 a, Vec2 b) {
    const double share = std::clamp(dot(place - a, b - a) / std::max(dot(b - a, b - a), 1e-9), 0.0, 1.0);
    return distance(place, a + (b - a) * share);
}

/// The segment in which `share` of a strand lies, and how far along it.
std::pair<std::size_t, double> segment_at(const Strand& strand, double share) {
    const double steps = std::clamp(share, 0.0, 1.0) * static_cast<double>(strand.points.size() - 1);
    const std::size_t segment = std::min(static_cast<std::size_t>(steps), strand.points.size() - 2);
    return {segment, steps - static_cast<double>(segment)};
}

}  // namespace

Vec2 Strand::place_at(double share) const {
    const auto [segment, rest] = segment_at(*this, share);
    return points[segment] + (points[segment + 1] - points[segment]) * rest;
}

Vec2 Strand::heading_at(double share) const {
    const std::size_t segment = segment_at(*this, share).first;
    return normalized(points[segment + 1] - points[segment]);
}

FlowDiagram::FlowDiagram(const Flow& flow, std::vector<Point> node_places) : places(std::move(node_places)) {
    std::map<std::pair<int, int>, std::vector<double>> bends_in_use;
    const auto add_strand = [&](int link, int from, int to) {
        std::vector<double>& used = bends_in_use[{std::min(from, to), std::max(from, to)}];
        const auto arc = [&](double bend) { return arc_between(card(from), card(to), from < to ? bend : -bend); };
        const auto is_clear = [&](const std::vector<Vec2>& points) {
            for (int other = 0; other < std::ssize(places); ++other) {
                const Bounds box = card(other);
                if (other == from || other == to) continue;
                if (std::ranges::any_of(points, [&](Vec2 point) { return holds_place(box, point, 6); })) return false;
            }
            return true;
        };
        std::optional<double> chosen;
        for (const double bend : {0.0, 36.0, -36.0, 64.0, -64.0, 110.0, -110.0}) {
            if (std::ranges::count(used, bend) > 0) continue;
            const bool clear = is_clear(arc(bend));
            if (clear || !chosen) chosen = bend;
            if (clear) break;
        }
        used.push_back(chosen.value_or(0));
        strands.push_back({link, from, to, arc(used.back())});
    };
    for (int link = 0; link < std::ssize(flow.links); ++link) {
        const int to = flow.node_named(flow.links[link].to);
        for (const std::string& name : flow.links[link].from) {
            const int from = flow.node_named(name);
            if (from >= 0 && to >= 0 && from != to) add_strand(link, from, to);
        }
    }
}

Bounds FlowDiagram::card(int node) const {
    const Point place = places[node];
    return bounds_of(
        {place.x - node_card.width / 2, place.y - node_card.height / 2, node_card.width, node_card.height});
}

Vec2 FlowDiagram::port(int node, Side side) const {
    const Point out = step(side);
    return card(node).centre() + Vec2{out.x * node_card.width / 2.0, out.y * node_card.height / 2.0};
}

Bounds FlowDiagram::bounds() const {
    Bounds all = places.empty() ? Bounds{} : card(0);
    const auto take_in = [&](Vec2 place) {
        all = {{std::min(all.min.x, place.x), std::min(all.min.y, place.y)},
               {std::max(all.max.x, place.x), std::max(all.max.y, place.y)}};
    };
    for (int node = 0; node < std::ssize(places); ++node) {
        take_in(card(node).min);
        take_in(card(node).max);
    }
    for (const Strand& strand : strands) take_in(strand.place_at(0.5));
    return all;
}

FlowHit FlowDiagram::hit(Vec2 place, double reach) const {
    for (int node = static_cast<int>(places.size()) - 1; node >= 0; --node) {
        const double port_reach = std::min(reach, node_card.height / 4.0);
        if (std::ranges::any_of(all_sides, [&](Side side) { return distance(port(node, side), place) <= port_reach; }))
            return {FlowHit::Part::port, node};
        if (holds_place(card(node), place)) return {FlowHit::Part::node, node};
    }
    FlowHit nearest;
    for (const Strand& strand : strands) {
        for (std::size_t index = 1; index < strand.points.size(); ++index) {
            const double off = distance_to_segment(place, strand.points[index - 1], strand.points[index]);
            if (off > reach) continue;
            reach = off;
            nearest = {FlowHit::Part::link, strand.link};
        }
    }
    return nearest;
}

}  // namespace tile2d::editor
