#include "bsp_peer.hpp"

#include <libtcod/bsp.h>
#include <libtcod/mersenne.h>

#include <algorithm>
#include <array>
#include <tile2d/core/geometry.hpp>

namespace tile2d::bench {
namespace {

constexpr int side = 48;

/// The usual recipe: a room in each leaf, and an L-shaped corridor between the two halves of each node.
class Dungeon {
public:
    explicit Dungeon(TCOD_random_t random) : random_(random) {}

    int generate() {
        open_.fill(0);
        TCOD_bsp_t* root = TCOD_bsp_new_with_size(0, 0, side, side);
        TCOD_bsp_split_recursive(root, random_, 4, 12, 12, 1.5F, 1.5F);
        const Point start = carve(root);
        TCOD_bsp_delete(root);
        return flood(start);
    }

private:
    int between(int low, int high) { return TCOD_random_get_int(random_, low, high); }

    void dig(Point a, Point b) {
        for (int y = std::min(a.y, b.y); y <= std::max(a.y, b.y); ++y) {
            std::fill_n(&open_[y * side + std::min(a.x, b.x)], std::max(a.x, b.x) - std::min(a.x, b.x) + 1, 1);
        }
    }

    /// Returns the centre of one room below `node`.
    Point carve(TCOD_bsp_t* node) {
        if (TCOD_bsp_is_leaf(node)) {
            const Size size{between(node->w / 2, node->w - 2), between(node->h / 2, node->h - 2)};
            const Point corner{node->x + between(1, node->w - size.width - 1),
                               node->y + between(1, node->h - size.height - 1)};
            dig(corner, corner + Point{size.width - 1, size.height - 1});
            return corner + Point{size.width / 2, size.height / 2};
        }
        const Point a = carve(TCOD_bsp_left(node));
        const Point b = carve(TCOD_bsp_right(node));
        dig(a, {b.x, a.y});
        dig({b.x, a.y}, b);
        return a;
    }

    int flood(Point start) {
        int count = 0;
        const auto visit = [&](int cell) {
            if (open_[cell] != 1) return;
            open_[cell] = 2;
            queue_[count++] = cell;
        };
        visit(start.y * side + start.x);
        for (int next = 0; next < count; ++next) {
            const int cell = queue_[next];
            visit(cell - 1);
            visit(cell + 1);
            visit(cell - side);
            visit(cell + side);
        }
        return count;
    }

    TCOD_random_t random_;
    std::array<std::uint8_t, side * side> open_{};
    std::array<int, side * side> queue_{};
};

}  // namespace

std::uint64_t bsp_dungeons(int count) {
    // Seeded once: seeding libtcod's generator for each dungeon would cost it more than the dungeon.
    TCOD_random_t random = TCOD_random_new_from_seed(TCOD_RNG_CMWC, 1);
    Dungeon dungeon(random);
    std::uint64_t reachable = 0;
    for (int i = 0; i < count; ++i) reachable += dungeon.generate();
    TCOD_random_delete(random);
    return reachable;
}

}  // namespace tile2d::bench
