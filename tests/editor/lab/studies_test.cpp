#include <array>
#include <catch2/catch.hpp>
#include <limits>
#include <tile2d/analysis/search.hpp>
#include <tile2d/floor/generator.hpp>
#include <tile2d/render/pictures.hpp>

#include "model/lab/portrait.hpp"
#include "model/lab/sweeps.hpp"
#include "model/lab/thumbnails.hpp"
#include "model/preview/preview.hpp"
#include "test_files.hpp"

using namespace tile2d;
using namespace tile2d::editor;

namespace {

constexpr Seed endless = std::numeric_limits<Seed>::max();

/// tests/data/lab with that weight for every room but the first; 0 leaves no start room.
std::shared_ptr<const Project> weighted_lab(int weight) {
    Project project = load_project(test::source_path("tests/data/lab"));
    for (RoomFile& room : std::span(project.rooms).subspan(1)) room.value.weight = weight;
    return std::make_shared<const Project>(std::move(project));
}

FloorContent content_at(const std::shared_ptr<const Project>& project, int depth) {
    return compile_floor_content(*project, depth).value.value();
}

}  // namespace

TEST_CASE("whenever the preview is current, it holds the floor of its project, seed and depth", "[lab]") {
    const std::array projects{weighted_lab(1), weighted_lab(5), weighted_lab(0)};
    Jobs jobs;
    Preview preview(jobs);
    preview.set_project(projects[0]);
    CHECK_FALSE(preview.current());

    int times_current = 0;
    for (Seed turn = 0; turn < 400; ++turn) {
        const Dice dice(turn);
        const auto choice = static_cast<int>(dice.with(1).below(3));
        const std::uint64_t action = dice.below(7);
        if (action == 0) preview.set_project(projects[choice]);
        if (action == 1) preview.set_seed(choice);
        if (action == 2) preview.set_depth(choice + 1);
        if (action == 3) jobs.deliver();
        if (action >= 4) jobs.deliver_next();
        if (!preview.current()) continue;

        ++times_current;
        const Result<FloorContent> content = compile_floor_content(*preview.project(), preview.depth());
        REQUIRE(content.value.has_value() == (preview.floor() != nullptr));
        REQUIRE(content.value.has_value() == preview.errors().empty());
        if (content.value)
            REQUIRE(fingerprint(*preview.floor()) == fingerprint(generate_floor(*content.value, preview.seed())));
    }
    CHECK(times_current > 20);
    jobs.finish();
    CHECK(preview.current());
}

TEST_CASE("an edit makes statistics stale at once, and the next answer is the new project's", "[lab]") {
    const auto before = weighted_lab(1);
    const auto after = weighted_lab(9);
    Jobs jobs;
    SurveyStudy study(jobs);
    study.ask({before, 2, endless});
    while (!study.state().current) jobs.deliver_next();
    const std::shared_ptr<const Survey> old = study.answer();
    CHECK(study.state().running);

    study.ask({after, 2, 500});
    CHECK_FALSE(study.state().current);
    CHECK(study.answer() == old);
    while (jobs.deliver_next()) {
        if (!study.state().current) continue;
        const Statistics& shown = study.answer()->statistics;
        REQUIRE(shown ==
                gather_statistics(content_at(after, 2), {{1, static_cast<Seed>(shown.floors)}}, {.heat_map = true}));
    }
    CHECK(study.answer()->statistics.floors == 500);

    study.ask({after, 2, 500});
    CHECK_FALSE(study.state().running);
}

TEST_CASE("a study that nobody asks for stops working, and starts again when it is asked", "[lab]") {
    const FloorRange range{weighted_lab(1), 1, endless};
    Jobs jobs;
    SurveyStudy study(jobs);
    study.ask(range);
    study.rest_unless_asked();
    CHECK(study.state().running);
    study.rest_unless_asked();
    jobs.finish();
    CHECK_FALSE(study.state().current);
    study.ask(range);
    CHECK(study.state().running);
}

TEST_CASE("searches, changes and depths run side by side and give the engine's answers", "[lab]") {
    const auto saved = weighted_lab(1);
    const auto edited = weighted_lab(2);
    const std::vector<Condition> conditions{{"room:cell", Comparison::at_least, Fixed::whole(3)}};
    Jobs jobs;
    SearchStudy search(jobs);
    ChangesStudy changes(jobs);
    DepthStudy depths(jobs);
    search.ask({{edited, 2, 400}, conditions});
    changes.ask({{edited, 2, 300}, saved});
    depths.ask({edited, 12, 100});
    jobs.finish();

    CHECK(search.answer()->seeds == find_seeds(content_at(edited, 2), conditions, {{1, 400}}, 400));
    CHECK(search.answer()->searched == 400);

    const std::array contents{content_at(saved, 2), content_at(edited, 2)};
    std::vector<Seed> changed;
    for (Seed seed = 1; seed <= 300; ++seed) {
        if (fingerprint(generate_floor(contents[0], seed)) != fingerprint(generate_floor(contents[1], seed)))
            changed.push_back(seed);
    }
    CHECK(changes.answer()->seeds == changed);
    CHECK(changes.answer()->diff.changed == changed.size());

    REQUIRE(depths.answer()->size() == 12);
    const DepthSample& third = depths.answer()->at(2);
    CHECK(third.budget == Fixed::whole(13));
    CHECK(third.danger == *gather_statistics(content_at(edited, 3), {{1, 100}}).find("danger"));
}

TEST_CASE("a study says why it has nothing to show", "[lab]") {
    Jobs jobs;
    SearchStudy search(jobs);
    ChangesStudy changes(jobs);
    search.ask({{weighted_lab(1), 1, 10}, {{"room:hal", Comparison::equal, Fixed{}}}});
    changes.ask({{weighted_lab(1), 1, 10}, weighted_lab(0)});
    jobs.finish();
    CHECK_THAT(search.answer()->error, Catch::Contains("did you mean `room:hall`?"));
    CHECK_FALSE(changes.answer()->saved_errors.empty());
}

TEST_CASE("thumbnails follow the project, and only those in sight are kept", "[lab]") {
    const auto before = weighted_lab(1);
    const auto after = weighted_lab(9);
    const FloorAddress address{7, 2};
    Jobs jobs;
    Thumbnails thumbnails(jobs);
    const auto frame = [&](const std::shared_ptr<const Project>& project) {
        jobs.finish();
        thumbnails.set_source(project, 2);
        Thumbnails::Entry entry = thumbnails.want(address);
        thumbnails.update();
        return entry;
    };
    CHECK_FALSE(frame(before).thumbnail);
    CHECK(frame(before).current);

    const Thumbnails::Entry stale = frame(after);
    CHECK(stale.thumbnail);
    CHECK_FALSE(stale.current);
    const Thumbnails::Entry fresh = frame(after);
    CHECK(fresh.current);
    CHECK(fresh.thumbnail->picture == floor_picture(generate_floor(content_at(after, 2), 7), default_themes(), 2));

    thumbnails.update();
    CHECK_FALSE(frame(after).thumbnail);
}

TEST_CASE("a portrait shows sprites in place of marks, except in the isometric view", "[lab]") {
    constexpr Color teal{3, 201, 197};
    const auto sheet =
        std::make_shared<const SpriteSheet>(SpriteSheet{.frames = {{Sprite(Framebuffer({16, 16}, teal), {8, 16})}}});
    Project project = *weighted_lab(1);
    project.manifest.value.view = GENERATE(View::top_down, View::isometric);
    for (Entity& entity : project.catalog.value.entities) entity.sprite = "teal";
    const auto floor =
        std::make_shared<const Floor>(generate_floor(compile_floor_content(project, 1).value.value(), 1));
    const auto placed = std::ranges::find(floor->entities, EntitySource::spawn, &PlacedEntity::source);
    REQUIRE(placed != floor->entities.end());

    Jobs jobs;
    PortraitStudy study(jobs);
    study.ask({.floor = floor,
               .zoom = 12,
               .sprites = std::make_shared<const SpriteLibrary>(SpriteLibrary{.sheets = {{"teal", sheet}}})});
    jobs.finish();
    REQUIRE(study.answer());
    for (const Point corner : {Point{0, 0}, Point{11, 11}}) {
        const Color shown = study.answer()->picture[Point{placed->cell.x * 12, placed->cell.y * 12} + corner];
        CHECK((shown == teal) == (project.manifest.value.view == View::top_down));
    }
}
