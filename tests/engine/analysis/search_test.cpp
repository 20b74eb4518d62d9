#include <algorithm>
#include <catch2/catch.hpp>
#include <limits>
#include <tile2d/analysis/search.hpp>
#include <tile2d/floor/generator.hpp>

#include "analysis/expect.hpp"
#include "lab_project.hpp"

using namespace tile2d;
using namespace tile2d::test;

namespace {

Result<Condition> read_lab_condition(std::string_view text) {
    std::vector<std::string> known = metric_names(lab_project());
    known.emplace_back("room:a <b> c");
    return parse_condition(text, known);
}

}  // namespace

TEST_CASE("a condition reads as people type it", "[analysis]") {
    const auto [typed, clean] = GENERATE(table<std::string, std::string>({{"monsters>=8", "monsters >= 8"},
                                                                          {"  Danger\t<  2,5 ", "danger < 2.5"},
                                                                          {"ROOM: hall == 0", "room:hall = 0"},
                                                                          {"tag:vault!=1", "tag:vault != 1"},
                                                                          {"entity:rat > -1", "entity:rat > -1"},
                                                                          {"room:a <b> c <= 3", "room:a <b> c <= 3"}}));
    CHECK(to_string(read_lab_condition(typed).value.value()) == clean);
}

TEST_CASE("a faulty condition is refused with its cause", "[analysis]") {
    const auto [typed, cause] =
        GENERATE(table<std::string, std::string>({{"monstres > 1", "did you mean `monsters`?"},
                                                  {"room:Hall > 1", "did you mean `room:hall`?"},
                                                  {"ghoul > 1", "did you mean `entity:ghoul`?"},
                                                  {"room:vault > 1", "did you mean `tag:vault`?"},
                                                  {"room:zzzzzzzz > 1", "no room has that name"},
                                                  {"zzzzzzzz > 1", "`monsters`, `props`"},
                                                  {"", "is not a condition"},
                                                  {"monsters 8", "is not a condition"},
                                                  {">= 8", "is not a condition"},
                                                  {"monsters => 8", "compares with `=>`"},
                                                  {"monsters >", "needs a number"},
                                                  {"monsters > many", "needs a number"},
                                                  {"3 < monsters < 8", "more than once"}}));
    const Result<Condition> result = read_lab_condition(typed);
    REQUIRE_FALSE(result.value);
    CHECK_THAT(result.diagnostics.at(0).message, Catch::Contains(cause));
}

TEST_CASE("each comparison holds below, at and above its number as its symbol says", "[analysis]") {
    std::string truths;
    for (const Comparison comparison : all_comparisons) {
        truths += to_string(comparison);
        for (const int raw : {4, 5, 6})
            truths += Condition{"danger", comparison, Fixed{5}}.holds_for(Fixed{raw}) ? 'y' : 'n';
    }
    CHECK(truths == "<ynn<=yyn=nyn!=yny>=nyy>nny");
}

TEST_CASE("a search finds the seeds that a walk through the floors finds, in rising order", "[analysis]") {
    const FloorContent content = lab_content(lab_project());
    std::vector<Seed> expected;
    for (Seed seed = 5; seed <= 900; ++seed) {
        const Measures counts = count_by_hand(generate_floor(content, seed));
        if (counts.at("path") > Fixed::whole(60) && counts.at("danger") <= Fixed{97'500} &&
            counts.at("room:cell") != Fixed{}) {
            expected.push_back(seed);
        }
    }
    REQUIRE(expected.size() > 20);

    std::vector<Condition> conditions;
    for (const char* text : {"path > 60", "danger <= 9.75", "room:cell != 0"})
        conditions.push_back(*read_lab_condition(text).value);
    for (const int threads : {1, 2, 9}) {
        CHECK(find_seeds(content, conditions, {{5, 900}, threads}, 10'000) == expected);

        SeedSearch search(content, conditions, {{5, std::numeric_limits<Seed>::max()}, threads}, 20);
        std::vector<Seed> first;
        while (!search.finished()) std::ranges::copy(search.advance(), std::back_inserter(first));
        CHECK(first == std::vector<Seed>(expected.begin(), expected.begin() + 20));
        CHECK(search.done() == expected[19] - 4);
    }
}

TEST_CASE("a range that runs backwards holds no seed", "[analysis]") {
    CHECK(find_seeds(lab_content(lab_project()), {}, {.seeds = {9, 2}}, 10).empty());
}

TEST_CASE("an expectation names the lowest seed that fails it, at its own depths only", "[analysis]") {
    Project project = lab_project();
    project.manifest.value.expect = {{"keys = 1", {2, 0}}, {"room:hall >= 2", {2, 2}}, {"monstres > 1"}};
    const Expectations expectations(project);
    REQUIRE(expectations.problems().size() == 1);
    CHECK(expectations.problems()[0].suggestion == "monsters");

    const auto failures_at = [&](int depth) {
        const FloorContent content = lab_content(project, depth);
        const MetricTable metrics(content);
        ExpectationTally even(expectations, metrics, content.depth());
        ExpectationTally odd(expectations, metrics, content.depth());
        for (Seed seed = 200; seed >= 1; --seed) (seed % 2 == 0 ? even : odd).add(generate_floor(content, seed));
        even.merge(odd);
        return even.failures();
    };
    CHECK(failures_at(1).empty());
    CHECK(failures_at(3).empty());

    Seed first = 1;
    while (count_by_hand(generate_floor(lab_content(project), first)).at("room:hall") >= Fixed::whole(2)) ++first;
    const Diagnostics failures = failures_at(2);
    REQUIRE(failures.size() == 1);
    CHECK(failures[0].file == "project.json");
    CHECK_THAT(failures[0].message,
               Catch::Contains("`room:hall >= 2`, but at depth 2 seed " + std::to_string(first) + " gives"));
}
