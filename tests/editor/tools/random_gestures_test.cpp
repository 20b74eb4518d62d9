#include <algorithm>
#include <catch2/catch.hpp>
#include <tile2d/core/random.hpp>

#include "studio.hpp"

using namespace tile2d;
using namespace tile2d::editor;
using namespace tile2d::editor::test_tools;

namespace {

class RandomHand {
public:
    RandomHand(Seed seed, Easel& easel, std::u32string symbols)
        : dice_(seed), easel_(easel), symbols_(std::move(symbols)) {}

    void gesture() {
        easel_.refresh();
        switch (below(12)) {
            case 0:
                return easel_.pose({below(4), below(2) == 0});
            case 1:
                if (easel_.has_selection()) clipboard_ = below(2) == 0 ? easel_.cut() : easel_.copy();
                return;
            case 2:
                return easel_.paste(clipboard_, cell());
            case 3:
                return easel_.nudge_selection(step(all_sides[below(4)]));
            case 4:
                easel_.grab_edge(all_sides[below(4)]);
                return finish({-4, -4});
            default:
                take_up_tools();
                easel_.press({.cell = cell(), .erase = below(5) == 0, .duplicate = below(4) == 0});
                return finish({});
        }
    }

private:
    int below(int count) { return static_cast<int>(dice_.with(++rolls_).below(count)); }
    Point cell() { return {below(10) - 1, below(10) - 1}; }

    void take_up_tools() {
        const bool room = easel_.sheet().sketch()->drawing.kind == DrawingKind::room;
        const Tool tool = below(2) == 0 ? Tool::select : room && below(3) == 0 ? Tool::spawn : Tool::paint;
        easel_.toolbox = {tool,
                          static_cast<Shape>(below(5)),
                          symbols_[below(static_cast<int>(symbols_.size()))],
                          room ? 0 : below(2),
                          {below(3) == 0, below(3) == 0}};
    }

    void finish(Point offset) {
        for (int moves = below(4); moves > 0; --moves) easel_.move_to(cell() + offset);
        if (below(6) == 0) easel_.escape();
        easel_.release();
    }

    Dice dice_;
    std::uint64_t rolls_ = 0;
    Easel& easel_;
    std::u32string symbols_;
    std::string clipboard_;
};

template <class KindOfSheet>
void check_random_gestures(Seed seed, std::u32string symbols) {
    Studio<KindOfSheet> studio;
    studio.workspace.selection().entity = "rat";
    const std::string original = studio.text();
    RandomHand hand(seed, studio.easel, std::move(symbols));
    for (int gesture = 0; gesture < 60; ++gesture) {
        hand.gesture();
        // What the canvas shows is what the file says.
        KindOfSheet fresh(studio.workspace);
        fresh.refresh();
        REQUIRE(fresh.sketch());
        const Drawing& shown = studio.sheet.sketch()->drawing;
        REQUIRE(fresh.sketch()->drawing.layers == shown.layers);
        REQUIRE(std::ranges::is_permutation(fresh.sketch()->drawing.spawns, shown.spawns));
    }
    const std::string edited = studio.text();
    REQUIRE(edited != original);
    int steps = 0;
    while (studio.undo()) ++steps;
    CHECK(steps <= 60);
    CHECK(studio.text() == original);
    while (studio.workspace.redo(studio.sheet.path())) --steps;
    CHECK(steps == 0);
    CHECK(studio.text() == edited);
}

}  // namespace

TEST_CASE("undoing all of a run of random gestures restores the bytes", "[tools]") {
    const Seed seed = GENERATE(range(1U, 21U));
    CAPTURE(seed);
    check_random_gestures<RoomSheet>(seed, U"#..+");
    check_random_gestures<BlueprintSheet>(seed, U"k石");
}
