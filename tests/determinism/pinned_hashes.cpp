// Generates from the frozen projects and compares with the hashes that were pinned beside them.
#include <fmt/core.h>

#include <sstream>
#include <tile2d/floor/generator.hpp>
#include <tile2d/world/generator.hpp>

namespace {

using namespace tile2d;

/// `floors DEPTH FIRST_SEED LAST_SEED`
std::uint64_t hash_floors(const Project& project, std::istream& words) {
    int depth = 0;
    SeedRange seeds;
    words >> depth >> seeds.first >> seeds.last;
    FloorGenerator generator(compile_floor_content(project, depth).value.value());
    Dice hash{0};
    for (std::uint64_t seed = seeds.first; seed <= seeds.last; ++seed) {
        hash = hash.with(fingerprint(generator.generate(static_cast<Seed>(seed))));
    }
    return hash.bits();
}

/// `world SEED X Y WIDTH HEIGHT`
std::uint64_t hash_world(const Project& project, std::istream& words) {
    Seed seed = 0;
    Rect area;
    words >> seed >> area.x >> area.y >> area.width >> area.height;
    const WorldRegion region = WorldGenerator(*project.world).generate(seed, area);
    Dice hash{0};
    for (const TileId tile : region.tiles.cells()) hash = hash.with(tile);
    for (const WorldEntity& entity : region.entities) hash = hash.with(hash_text(entity.id)).with(entity.cell);
    for (const Structure& built : region.structures)
        hash = hash.with(hash_text(built.blueprint)).with(built.area.origin());
    return hash.bits();
}

}  // namespace

/// Takes the folder that holds the projects and `hashes.txt`, whose lines are `HASH PROJECT floors|world ...`.
int main(int argc, char** argv) {
    if (argc != 2) return 2;
    const std::filesystem::path folder = argv[1];
    std::istringstream lines(read_file(folder / "hashes.txt"));
    int passed = 0;
    int failed = 0;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with('#')) continue;
        std::istringstream words(line);
        std::string pinned;
        std::string name;
        std::string kind;
        words >> pinned >> name >> kind;
        const Project project = load_project(folder / name);
        const std::string hash = fmt::format("{:016x}", (kind == "world" ? hash_world : hash_floors)(project, words));
        ++(hash == pinned ? passed : failed);
        if (hash != pinned) fmt::print("{} is not {}\n", hash, line);
    }
    fmt::print("{} passed, {} failed\n", passed, failed);
    return passed > 0 && failed == 0 ? 0 : 1;
}
