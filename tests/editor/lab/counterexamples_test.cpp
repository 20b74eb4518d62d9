#include "model/lab/counterexamples.hpp"

#include <catch2/catch.hpp>

namespace tile2d::editor {
namespace {

TEST_CASE("a search for counterexamples holds exactly where the expectation does not", "[lab]") {
    for (const Comparison comparison : all_comparisons) {
        const Condition expected{"monsters", comparison, Fixed::whole(8)};
        const auto search = counterexample_search({}, {to_string(expected), {}}, 1);
        REQUIRE(search);
        for (const int count : {7, 8, 9})
            CHECK(search->condition.holds_for(Fixed::whole(count)) != expected.holds_for(Fixed::whole(count)));
    }
    CHECK_FALSE(counterexample_search({}, {"monstrs > 1", {}}, 1));
}

TEST_CASE("counterexamples are sought at the nearest depth where the expectation applies", "[lab]") {
    const auto sought = [](DepthRange range, int depth) {
        return counterexample_search({}, {"loot > 0", range}, depth).value().depth;
    };
    CHECK(sought({3, 5}, 1) == 3);
    CHECK(sought({3, 5}, 4) == 4);
    CHECK(sought({3, 5}, 9) == 5);
    CHECK(sought({3, 0}, 9) == 9);
}

}  // namespace
}  // namespace tile2d::editor
