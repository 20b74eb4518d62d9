#include <rapidcheck.h>

#include <catch2/catch.hpp>
#include <tile2d/core/fixed.hpp>

using namespace tile2d;

TEST_CASE("a number reads with a point or a comma and rounds to four decimals", "[core]") {
    CHECK(parse_fixed("0.90") == Fixed{9000});
    CHECK(parse_fixed("0,90") == Fixed{9000});
    CHECK(parse_fixed(".5") == Fixed{5000});
    CHECK(parse_fixed("-2") == Fixed{-20000});
    CHECK(parse_fixed("0.33335") == Fixed{3334});
    for (const char* text : {"", ".", "-", "1,000.5", "1e3", "50%", "12345678901"}) CHECK_FALSE(parse_fixed(text));
}

TEST_CASE("a written number reads back the same", "[core]") {
    CHECK(to_string(Fixed{9000}, 2) == "0.90");
    CHECK(to_string(Fixed::whole(30)) == "30");
    CHECK(rc::check([](int raw) { RC_ASSERT(parse_fixed(to_string(Fixed{raw})) == Fixed{raw}); }));
}
