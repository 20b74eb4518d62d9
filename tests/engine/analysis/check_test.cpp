#include <catch2/catch.hpp>
#include <tile2d/analysis/check.hpp>

#include "../content/content_samples.hpp"

using namespace tile2d;
using namespace tile2d::test;

TEST_CASE("the check builds five floors at each depth where the content changes", "[check]") {
    const CheckReport report =
        check_project(project_from_files({{"rooms/post.room", with(post_room, "depth 1 0", "depth 1 3")}}));
    REQUIRE(report.depths.size() == 2);
    CHECK((report.depths[0].floors == 5 && report.depths[0].failed == 0 && report.depths[0].listed.size() == 5));
    CHECK((report.depths[1].depth == 4 && report.depths[1].floors == 0));
    REQUIRE(report.problems.size() == 1);
    CHECK_THAT(report.problems[0].message, Catch::Contains("depth 4"));
}

TEST_CASE("a rule that cannot hold is listed once, with the depths", "[check]") {
    const CheckReport report = check_floors(project_from_files(
        {{"rooms/post.room", post_room},
         {"catalog/entities.txt",
          std::string(post_catalog) +
              "entity a class=prop depth=3\nentity b class=prop depth=5\nentity c class=prop depth=12\n"},
         {"project.json", R"({"format": 1, "floor": {"rules": [{"tag": "boss", "count": 1}]}})"}}));
    const auto of_rule = [](const Diagnostic& problem) { return problem.code == "rule-cannot-hold"; };
    REQUIRE(std::ranges::count_if(report.problems, of_rule) == 1);
    CHECK_THAT(std::ranges::find_if(report.problems, of_rule)->message,
               Catch::Contains("at depth 1:") && Catch::EndsWith("(also at depths 3, 5 and 12)"));
}

TEST_CASE("a long range lists the same first failures on any number of threads", "[check]") {
    const Project project = project_from_files(
        {{"rooms/post.room", post_room}, {"project.json", R"({"format": 1, "expect": ["monsters >= 5"]})"}});
    const CheckReport one = check_floors(project, {SeedRange{1, 3000}, 1});
    const CheckReport three = check_floors(project, {SeedRange{1, 3000}, 3});
    CHECK(one.problems == three.problems);
    CHECK((one.depths[0].failed == three.depths[0].failed && one.depths[0].failed > 20 && one.depths[0].failed < 1000));
    CHECK(
        std::ranges::equal(one.depths[0].listed, three.depths[0].listed, {}, &CheckedFloor::seed, &CheckedFloor::seed));
    CHECK(one.depths[0].listed.size() == CheckedDepth::most_listed);
}

TEST_CASE("the check stops when told to", "[check]") {
    const CheckReport report =
        check_floors(project_from_files({{"rooms/post.room", post_room}}),
                     {SeedRange{0, 4294967295U}, 1, [](std::uint64_t floors) { return floors == 0; }});
    CHECK_FALSE(report.complete);
    CHECK(report.depths[0].floors > 0);
}

TEST_CASE("a value that does not survive being written is reported", "[check]") {
    Project project = project_from_files({{"rooms/post.room", post_room}});
    CHECK(check_round_trip(project).empty());
    project.rooms[0].value.weight = -1;
    CHECK(places_and_codes(check_round_trip(project)) == "0:0 round-trip");
}
