#include <catch2/catch.hpp>

#include "content_samples.hpp"

using namespace tile2d;
using namespace tile2d::test;

TEST_CASE("a manifest needs only its format", "[manifest]") {
    const ManifestFile file =
        read_manifest("p", "\xef\xbb\xbf{\"$schema\": \"s\", \"format\": 1.0, \"rooms\": \".\\\\rooms\\\\\"}\r\n");
    CHECK(file.diagnostics.empty());
    CHECK(file.value == Manifest{});
    CHECK(write_manifest({}) == "{\n  \"format\": 1\n}\n");
}

TEST_CASE("a faulty manifest says where and why, and keeps safe values", "[manifest]") {
    const auto [members, problem, words] = GENERATE(table<std::string, std::string, std::string>({
        {R"("floor": {"slot_size": 65})", "2:11 out-of-range", "`floor.slot_size` must be a whole number from 8 to 64"},
        {R"("floor": {"slots": [3, 65]})", "2:24 out-of-range", "`floor.slots[1]`"},
        {R"("floor": {"slots": [3, null]})", "2:24 missing-key", "`floor.slots[1]`"},
        {R"("floor": {"corridor_width": "2"})", "2:11 bad-value", "remove the quotes"},
        {R"("floor": {"extra_link_chance": 0,5})", "2:34 json-syntax", "decimal point"},
        {R"("view": "topdown")", "2:1 bad-value", "did you mean `top_down`?"},
        {R"("play": "game --seed 1")", "2:1 bad-value", "shell"},
        {R"("name": "жук",)", "2:15 json-syntax", "remove the comma"},
        {R"("name": "a" "view": 1)", "2:13 json-syntax", "comma is missing"},
        {R"("floor": {"slot_size": NaN})", "2:24 json-syntax", "`NaN` cannot stand here"},
        {R"("floor": {"slot_size": null})", "2:11 null-value", "`floor.slot_size` is null"},
        {R"(// why)", "2:1 json-syntax", "no comments"},
        {R"("format": 1)", "2:1 duplicate-key", "line 1"},
        {R"("flor": {})", "2:1 unknown-key", "did you mean `floor`?"},
        {"\"a\": " + std::string(64, '[') + std::string(64, ']'), "2:69 json-too-deep", "64"},
    }));
    const ManifestFile file = read_manifest("p", "{\"format\": 1,\n" + members + "}");
    REQUIRE(places_and_codes(file.diagnostics) == problem);
    CHECK_THAT(file.diagnostics[0].message, Catch::Contains(words));
    CHECK(file.parsed == (file.diagnostics[0].severity == Severity::warning));
    CHECK(file.value == Manifest{});
}

TEST_CASE("editing a manifest keeps unknown keys, order, spelling and line ends", "[manifest]") {
    const std::string text = with_line_ends(R"({
    "mine": {"a":[1,2]},
    "view": "Top_Down",
    "format": 1,
    "floor": { "extra_link_chance": 0.50, "slots": [3,3],
               "rules": [{"tag": "a"}, {"tag": "b", "note": "keep"}] }
}
)",
                                            "\r\n");
    Manifest manifest = read_manifest("p", text).value;
    CHECK(write_manifest(manifest, text) == text);
    manifest.floor.slots.height = 4;
    manifest.floor.rules.erase(manifest.floor.rules.begin());
    manifest.play = {"game"};
    CHECK(write_manifest(manifest, text) ==
          with(with(with(text, "[3,3]", "[3,4]"), R"({"tag": "a"}, )", ""), "] }", "] },\r\n    \"play\": [\"game\"]"));
}

TEST_CASE("the depth curve is linear between its points, flat outside them, and rounds down", "[manifest]") {
    const DepthCurve curve = read_manifest("p", R"({"format": 1, "depth_curve": [
        {"depth": 10, "danger_budget": 90, "loot_tier": 3, "loot_count": 3},
        {"depth": 2, "danger_budget": 30, "loot_tier": 1, "loot_count": 7}]})")
                                 .value.depth_curve;
    CHECK(sample(curve, 1) == DepthPoint{1, Fixed::whole(30), 1, 7});
    CHECK(sample(curve, 5) == DepthPoint{5, Fixed{525'000}, 1, 5});
    CHECK(sample(curve, 99) == DepthPoint{99, Fixed::whole(90), 3, 3});
    CHECK_FALSE(sample({}, 1));
}

TEST_CASE("a zero character in JSON is refused, since no text file or command could carry it", "[manifest]") {
    const std::string member = GENERATE(R"("play": ["game", "a\u0000b"])", R"("a\u0000": 1)");
    const ManifestFile file = read_manifest("project.json", "{\"format\": 1,\n" + member + "}");
    CHECK_FALSE(file.parsed);
    CHECK(file.value.play.empty());
    CHECK_THAT(to_string(file.diagnostics.at(0)), Catch::StartsWith("project.json:2:") && Catch::Contains("\\u0000"));
}
