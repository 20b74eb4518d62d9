#include <fmt/core.h>
#include <hwy/targets.h>
#include <malloc.h>
#include <stb_perlin.h>

#include <algorithm>
#include <cstdint>
#include <tile2d/content/project.hpp>
#include <tile2d/world/generator.hpp>
#include <vector>

#include "../../engine/src/world/noise.hpp"
#include "bench.hpp"

namespace tile2d::bench {
namespace {

/// The blocks in which terrain asks for noise.
constexpr int block_side = 64;

/// Every size that Hollow's caves and patches use, at four octaves.
std::vector<NoiseShape> noise_shapes(const World& world) {
    std::vector<NoiseShape> shapes;
    for (const WorldLayer& layer : world.layers) {
        for (const auto* fields : {&layer.caves, &layer.patches}) {
            for (const NoiseField& field : *fields) shapes.push_back({field.noise.size, 4, field.noise.roughness});
        }
    }
    return shapes;
}

void race_noise(const std::vector<NoiseShape>& shapes, std::string_view what) {
    // Ours does more blocks, so that both take long enough to time.
    constexpr int our_blocks = 32;
    std::vector<std::int16_t> fixed(block_side * block_side);
    std::vector<float> floats(block_side * block_side);
    const Timing timing = race(
        [&] {
            for (const NoiseShape& shape : shapes) {
                const Noise noise = compile_noise(shape);
                for (int block = 0; block < our_blocks; ++block) {
                    fill_noise(noise, Dice{1}, {block * block_side, -192, block_side, block_side}, fixed);
                }
            }
        },
        [&] {
            for (const NoiseShape& shape : shapes) {
                const float step_x = 1.0F / static_cast<float>(shape.size.width);
                const float step_y = 1.0F / static_cast<float>(shape.size.height);
                const auto gain = static_cast<float>(shape.roughness.to_double());
                for_each_cell({0, 0, block_side, block_side}, [&](Point cell) {
                    floats[cell.y * block_side + cell.x] = stb_perlin_fbm_noise3(
                        static_cast<float>(cell.x) * step_x, static_cast<float>(cell.y - 192) * step_y, 0, 2, gain, 4);
                });
            }
        });
    const double cells = static_cast<double>(shapes.size()) * block_side * block_side;
    const double ours = timing.ours / our_blocks;
    report(what, timing.peer / ours, Goal::at_least, 30,
           fmt::format("{:.2f} ns a cell against {:.1f} ns", ours / cells * 1e9, timing.peer / cells * 1e9));
}

void benchmark_noise(const World& world) {
    const std::vector<NoiseShape> shapes = noise_shapes(world);
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        if (target == HWY_SCALAR || target == HWY_EMU128) continue;
        hwy::SetSupportedTargetsForTest(target);
        race_noise(shapes, fmt::format("noise, 4 octaves, Hollow's sizes, {}: speed against stb_perlin",
                                       hwy::TargetName(target)));
    }
    hwy::SetSupportedTargetsForTest(0);
    const auto finest = std::ranges::min(shapes, {}, [](const NoiseShape& s) { return s.size.width * s.size.height; });
    race_noise({finest}, "noise, 4 octaves, Hollow's finest size: speed against stb_perlin");
}

std::size_t heap_in_use() {
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

/// The most that the heap has grown by whenever a band is handed over.
double streaming_memory(const WorldGenerator& generator, Rect area) {
    const std::size_t before = heap_in_use();
    std::size_t most = before;
    generator.generate_bands(1, area, {}, [&most](const WorldRegion&) { most = std::max(most, heap_in_use()); });
    return static_cast<double>(most - before);
}

void benchmark_world(const WorldGenerator& generator) {
    // The same cells as one region and as ten, so that both hold the same features and meet the same load.
    constexpr Rect wide{0, -448, 5120, 512};
    const auto stream = [&](Rect area) { generator.generate_bands(1, area, {}, [](const WorldRegion&) {}); };
    const auto in_tenths = [&] {
        for (int x = 0; x < wide.width; x += wide.width / 10) stream({x, wide.y, wide.width / 10, wide.height});
    };
    const Timing timing = race([&] { stream(wide); }, in_tenths, 20);
    report("world, ten times the area: time", 10 * timing.ours / timing.peer, Goal::at_most, 11,
           fmt::format("{:.1f} ms against {:.1f} ms; {:.0f} million cells a second", timing.ours * 1e3,
                       timing.peer * 1e2, wide.width * wide.height / timing.ours / 1e6));

    const double small = streaming_memory(generator, {0, -768, 8192, 819});
    const double large = streaming_memory(generator, {0, -8139, 8192, 8190});
    report("world, ten times the area: memory held while streaming", large / small, Goal::at_most, 1.1,
           fmt::format("{:.2f} MB against {:.2f} MB", large / 1e6, small / 1e6));
}

}  // namespace

void run_world_benchmarks() {
    const WorldGenerator generator(*load_project(source_path("projects/hollow")).world);
    benchmark_noise(generator.world());
    benchmark_world(generator);
}

}  // namespace tile2d::bench
