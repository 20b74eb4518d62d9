#include "model/flow/flow_tidy.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>
#include <set>
#include <tile2d/core/grid.hpp>
#include <tile2d/core/random.hpp>
#include <tile2d/core/vec2.hpp>
#include <utility>

// Stress majorisation untangles the graph from several random starts. Each drawing is then snapped to a lattice, where
// single moves straighten its links, and the best one wins.
namespace tile2d::editor {
namespace {

constexpr Size lattice_pitch{220, 130};

struct TidyGraph {
    explicit TidyGraph(const Flow& flow) : neighbours(flow.nodes.size()) {
        std::set<std::pair<int, int>> pairs;
        for (const FlowLink& link : flow.links) {
            const int to = flow.node_named(link.to);
            for (const std::string& name : link.from) {
                const int from = flow.node_named(name);
                if (from >= 0 && to >= 0 && from != to) pairs.emplace(std::min(from, to), std::max(from, to));
            }
        }
        edges.assign(pairs.begin(), pairs.end());
        for (const auto& [a, b] : edges) {
            neighbours[a].push_back(b);
            neighbours[b].push_back(a);
        }
    }

    int size() const { return static_cast<int>(neighbours.size()); }

    std::vector<std::pair<int, int>> edges;
    std::vector<std::vector<int>> neighbours;
};

/// The links between each pair of nodes; one more than the most for a pair that nothing joins.
Grid<int> links_between(const TidyGraph& graph) {
    Grid<int> hops({graph.size(), graph.size()}, -1);
    for (int source = 0; source < graph.size(); ++source) {
        hops[{source, source}] = 0;
        std::vector<int> queue{source};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            for (const int other : graph.neighbours[queue[next]]) {
                if (hops[{other, source}] >= 0) continue;
                hops[{other, source}] = hops[{queue[next], source}] + 1;
                queue.push_back(other);
            }
        }
    }
    std::ranges::replace(hops.cells(), -1, *std::ranges::max_element(hops.cells()) + 1);
    return hops;
}

std::vector<Vec2> relaxed_places(const Grid<int>& hops, Dice dice) {
    const int count = hops.width();
    std::vector<Vec2> places;
    for (int node = 0; node < count; ++node) {
        const std::uint64_t bits = dice.with(static_cast<std::uint64_t>(node)).bits();
        places.push_back({static_cast<double>(bits & 0xffffU) / 1e4, static_cast<double>(bits >> 48U) / 1e4});
    }
    constexpr int rounds = 48;
    for (int round = 0; round < rounds; ++round) {
        for (int node = 0; node < count; ++node) {
            Vec2 sum;
            double total = 0;
            for (int other = 0; other < count; ++other) {
                const double apart = hops[{other, node}];
                if (other == node) continue;
                // Far pairs count in full at first, which unfolds the whole before the details settle.
                const double weight = round < rounds / 3 ? 1 : 1 / (apart * apart);
                sum = sum + (places[other] + normalized(places[node] - places[other]) * apart) * weight;
                total += weight;
            }
            if (total > 0) places[node] = sum * (1 / total);
        }
    }
    return places;
}

std::int64_t turn_of(Point a, Point b, Point c) {
    return std::int64_t{b.x - a.x} * (c.y - a.y) - std::int64_t{b.y - a.y} * (c.x - a.x);
}

bool segments_cross(Point a, Point b, Point c, Point d) {
    const auto apart = [](std::int64_t one, std::int64_t other) {
        return one != 0 && other != 0 && (one < 0) != (other < 0);
    };
    return apart(turn_of(a, b, c), turn_of(a, b, d)) && apart(turn_of(c, d, a), turn_of(c, d, b));
}

/// `reach` is half the size of a card, in the units of the points.
bool runs_through(Point a, Point b, Point card, Vec2 reach) {
    if (card.x < std::min(a.x, b.x) || card.x > std::max(a.x, b.x)) return false;
    if (card.y < std::min(a.y, b.y) || card.y > std::max(a.y, b.y)) return false;
    return std::abs(static_cast<double>(turn_of(a, b, card))) <=
           reach.x * std::abs(b.y - a.y) + reach.y * std::abs(b.x - a.x);
}

/// A drawing on the lattice, and what it costs the eye.
class LatticeDrawing {
public:
    LatticeDrawing(const TidyGraph& graph, const std::vector<Vec2>& places) : graph_(&graph) {
        for (const Vec2 place : places) {
            const Point near = cell_of(place + Vec2{0.5, 0.5});
            Point best;
            double least = std::numeric_limits<double>::max();
            for (int reach = 1; least == std::numeric_limits<double>::max(); ++reach) {
                for_each_cell({near.x - reach, near.y - reach, 2 * reach + 1, 2 * reach + 1}, [&](Point cell) {
                    const double off = distance(place + Vec2{0.5, 0.5}, centre_of(cell));
                    if (off >= least || std::ranges::count(cells, cell) > 0) return;
                    least = off;
                    best = cell;
                });
            }
            cells.push_back(best);
        }
    }

    void improve() {
        constexpr int most_passes = 6;
        for (int pass = 0, moved = 1; pass < most_passes && moved > 0; ++pass) {
            moved = 0;
            for (int node = 0; node < graph_->size(); ++node) moved += move_to_best_cell(node) ? 1 : 0;
        }
    }

    int cost() const {
        int sum = 0;
        for (int node = 0; node < graph_->size(); ++node) sum += cost_of(node, std::numeric_limits<int>::max());
        const auto [left, right] = std::ranges::minmax(cells, {}, &Point::x);
        const auto [top, bottom] = std::ranges::minmax(cells, {}, &Point::y);
        // A canvas holds about as many cards across as down.
        return sum + 3 * std::max(right.x - left.x, bottom.y - top.y) + right.x - left.x;
    }

    std::vector<Point> cells;

private:
    /// It stops counting at `enough`.
    int cost_of(int node, int enough) const {
        constexpr int tangle = 60;
        constexpr Vec2 reach{0.36, 0.24};
        const Point here = cells[node];
        int sum = 0;
        for (const int other : graph_->neighbours[node]) {
            const Point step = cells[other] - here;
            sum += 2 * (step.x * step.x + step.y * step.y) + (step.x != 0 && step.y != 0 ? 3 : 0);
        }
        for (const auto& [a, b] : graph_->edges) {
            if (sum >= enough) return sum;
            if (a == node || b == node) {
                for (int third = 0; third < graph_->size(); ++third) {
                    if (third != a && third != b && runs_through(cells[a], cells[b], cells[third], reach))
                        sum += tangle;
                }
                continue;
            }
            if (runs_through(cells[a], cells[b], here, reach)) sum += tangle;
            for (const int other : graph_->neighbours[node]) {
                if (segments_cross(here, cells[other], cells[a], cells[b])) sum += tangle;
            }
        }
        return sum;
    }

    bool move_to_best_cell(int node) {
        const Point start = cells[node];
        Point best = start;
        int least = cost_of(node, std::numeric_limits<int>::max());
        const auto try_round = [&](Point middle) {
            for_each_cell({middle.x - 1, middle.y - 1, 3, 3}, [&](Point cell) {
                if (std::ranges::count(cells, cell) > 0) return;
                cells[node] = cell;
                if (const int cost = cost_of(node, least); cost < least) {
                    least = cost;
                    best = cell;
                }
            });
        };
        try_round(start);
        for (const int other : graph_->neighbours[node]) try_round(cells[other]);
        cells[node] = best;
        return best != start;
    }

    const TidyGraph* graph_;
};

std::vector<Vec2> turned_places(std::vector<Vec2> places, double angle, double scale) {
    const Vec2 axis = Vec2{std::cos(angle), std::sin(angle)} * scale;
    for (Vec2& place : places) place = {place.x * axis.x - place.y * axis.y, place.x * axis.y + place.y * axis.x};
    return places;
}

}  // namespace

std::vector<Point> tidy_places(const Flow& flow) {
    if (flow.nodes.empty()) return {};
    const TidyGraph graph(flow);
    const Grid<int> hops = links_between(graph);
    const int tries = std::clamp(4000 / (graph.size() * graph.size()), graph.size() > 100 ? 1 : 6, 32);
    std::vector<Point> best;
    int least = std::numeric_limits<int>::max();
    for (int attempt = 0; attempt < tries; ++attempt) {
        const std::vector<Vec2> relaxed = relaxed_places(hops, Dice{static_cast<Seed>(attempt)});
        LatticeDrawing drawing(graph,
                               turned_places(relaxed, attempt * std::numbers::pi / 7, attempt % 2 == 0 ? 1.5 : 1.1));
        drawing.improve();
        if (const int cost = drawing.cost(); cost < least) {
            least = cost;
            best = drawing.cells;
        }
    }

    const auto start = std::ranges::find_if(flow.nodes, &FlowNode::start);
    const Point origin = best[start == flow.nodes.end() ? 0 : start - flow.nodes.begin()];
    Point bulk;
    for (const Point cell : best) bulk = bulk + (cell - origin);
    for (Point& cell : best) {
        cell = {(cell.x - origin.x) * lattice_pitch.width * (bulk.x < 0 ? -1 : 1),
                (cell.y - origin.y) * lattice_pitch.height * (bulk.y < 0 ? -1 : 1)};
    }
    return best;
}

Point free_place_near(Point wanted, const std::vector<Point>& taken) {
    for (int reach = 0;; ++reach) {
        for (int rank = 0; rank <= 2 * reach; ++rank) {
            const int aside = (rank + 1) / 2 * (rank % 2 == 0 ? -1 : 1);
            for (const Point step :
                 {Point{aside, reach}, Point{reach, aside}, Point{aside, -reach}, Point{-reach, aside}}) {
                const Point place = wanted + Point{step.x * lattice_pitch.width, step.y * lattice_pitch.height};
                const auto touches = [&](Point other) {
                    return std::abs(other.x - place.x) < node_card.width + canvas_pitch &&
                           std::abs(other.y - place.y) < node_card.height + canvas_pitch;
                };
                if (std::ranges::none_of(taken, touches)) return place;
            }
        }
    }
}

std::vector<Point> places_of(const Flow& flow) {
    std::vector<Point> taken;
    std::vector<std::optional<Point>> known;
    for (const FlowNode& node : flow.nodes) {
        known.push_back(node.at);
        if (node.at) taken.push_back(*node.at);
    }
    // Places typed in small steps would pile the cards up.
    const auto on_the_first = [&](Point place) {
        return std::abs(place.x - taken.front().x) < node_card.width / 2 &&
               std::abs(place.y - taken.front().y) < node_card.height / 2;
    };
    if (taken.empty() || (taken.size() > 2 && std::ranges::all_of(taken, on_the_first))) return tidy_places(flow);
    const TidyGraph graph(flow);
    std::vector<Point> places;
    for (int node = 0; node < graph.size(); ++node) {
        if (!known[node]) {
            const auto beside =
                std::ranges::find_if(graph.neighbours[node], [&](int other) { return known[other].has_value(); });
            known[node] =
                free_place_near(beside == graph.neighbours[node].end() ? taken.front() : *known[*beside], taken);
            taken.push_back(*known[node]);
        }
        places.push_back(*known[node]);
    }
    return places;
}

int count_tangles(const Flow& flow, const std::vector<Point>& places) {
    const TidyGraph graph(flow);
    constexpr Vec2 reach{node_card.width / 2.0, node_card.height / 2.0};
    int tangles = 0;
    for (const auto& [a, b] : graph.edges) {
        for (const auto& [c, d] : graph.edges) {
            if (a < c && segments_cross(places[a], places[b], places[c], places[d])) ++tangles;
        }
        for (int third = 0; third < graph.size(); ++third) {
            if (third != a && third != b && runs_through(places[a], places[b], places[third], reach)) ++tangles;
        }
    }
    return tangles;
}

}  // namespace tile2d::editor
