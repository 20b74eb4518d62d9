#include <array>
#include <catch2/catch.hpp>
#include <tile2d/core/text.hpp>

using namespace tile2d;

TEST_CASE("letter case folds beyond ASCII", "[text]") {
    CHECK(fold_case("RUST Ёлка ÄŁΩ ×房") == "rust ёлка äłω ×房");
    CHECK(trimmed("\u00a0 ж\u3000\t") == "ж");
}

TEST_CASE("a near miss is named, and a far one is not", "[text]") {
    constexpr std::array<std::string_view, 5> known{"shambler", "rambler", "rat", "cat", "крыса"};
    CHECK(nearest_word("shamlber", known) == "shambler");
    CHECK(nearest_word("RAT", known) == "rat");
    CHECK(nearest_word("bat", known) == "cat");
    CHECK(nearest_word("крса", known) == "крыса");
    CHECK(nearest_word("dog", known).empty());
}

TEST_CASE("any bytes can be quoted in a message and in JSON", "[text]") {
    CHECK(ticked("a\x1b\u200b") == "`a<U+001B><U+200B>`");
    CHECK(is_utf8(ticked("a" + std::string(39, 'x') + std::string(60, '\xd0'))));
    CHECK(json_string("\"\\\n\x01ж\xd0") == "\"\\\"\\\\\\n\\u0001ж\ufffd\"");
}

TEST_CASE("a seed range includes both ends and never runs backwards", "[text]") {
    CHECK(parse_seed_range("0..4294967295")->count() == 4294967296U);
    CHECK(parse_seed_range("7") == SeedRange{7, 7});
    for (const char* text : {"", "2..1", "-1..1", "1..4294967296", "1...2", "1.."}) CHECK_FALSE(parse_seed_range(text));
}

TEST_CASE("letter case is free in every script", "[text]") {
    CHECK(equal_folded("peșteră", "PEȘTERĂ"));
    CHECK(equal_folded("đất", "ĐẤT"));
    CHECK(equal_folded("άμμος", "ΆΜΜΟΣ"));
    CHECK(equal_folded("kırmızı", "KIRMIZI"));
    CHECK_FALSE(equal_folded("đất", "ĐAT"));
}
