#pragma once

#include <hwy/targets.h>

#include <catch2/catch.hpp>
#include <cstdint>
#include <map>
#include <string>
#include <tile2d/content/project.hpp>
#include <tile2d/world/generator.hpp>

#include "test_files.hpp"

namespace tile2d::test {

/// A world that uses every feature. It never changes.
inline WorldFiles strata_files() { return *load_project(source_path("tests/data/strata")).world; }

/// `blueprints` holds texts by name.
inline WorldFiles world_files_of(const World& world, const std::map<std::string, std::string>& blueprints = {}) {
    WorldFiles files{std::make_shared<WorldFile>(read_world("world.json", write_world(world)))};
    REQUIRE(files.world->diagnostics.empty());
    for (const auto& [name, text] : blueprints) {
        files.blueprints.push_back(std::make_shared<BlueprintFile>(read_blueprint(name + ".blueprint", text)));
    }
    return files;
}

/// Rock from y = 0 down. Ore is tile 2 and Rust tile 3.
inline World bare_rock() {
    return {.tiles = {{"Rock"}, {"Ore"}, {"Rust"}}, .layers = {{.name = "Ground", .fill = "Rock"}}};
}

/// Runs `body` once with each instruction set that this machine has.
template <class Body>
void on_each_simd_target(Body body) {
    struct Restore {
        ~Restore() { hwy::SetSupportedTargetsForTest(0); }
    } restore;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        INFO(hwy::TargetName(target));
        hwy::SetSupportedTargetsForTest(target);
        body();
    }
}

}  // namespace tile2d::test
