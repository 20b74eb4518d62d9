// Generates from the frozen projects and compares with the hashes that were pinned beside them.
#include <fmt/core.h>

#include <cstdio>
#include <sstream>
#include <stdexcept>
#include <tile2d/floor/generator.hpp>
#include <tile2d/look/dress.hpp>
#include <tile2d/world/generator.hpp>

namespace {

using namespace tile2d;

/// `floors|art DEPTH FIRST_SEED LAST_SEED`
template <class HashOf>
std::uint64_t hash_floors(const Project& project, std::istream& words, HashOf hash_of) {
    int depth = 0;
    SeedRange seeds;
    words >> depth >> seeds.first >> seeds.last;
    FloorGenerator generator(compile_floor_content(project, depth).value.value());
    Dice hash{0};
    for (std::uint64_t seed = seeds.first; seed <= seeds.last; ++seed) {
        hash = hash.with(hash_of(generator.generate(static_cast<Seed>(seed))));
    }
    return hash.bits();
}

std::uint64_t hash_art(const Dressing& art) {
    if (art.layers.empty()) throw std::runtime_error("the project has no art to pin");
    Dice hash{0};
    for (const ArtLayer& layer : art.layers) {
        hash = hash.with(hash_text(layer.name)).with(layer.offset);
        for (const ArtTile& tile : layer.tiles) {
            hash = hash.with(tile.cell).with(tile.offset).with(tile.tileset).with(tile.tile).with(tile.alpha);
            hash = hash.with(tile.flips.x).with(tile.flips.y).with(tile.flips.diagonal);
        }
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

/// `PROJECT floors|art|world ...`
std::string hash_line(const std::filesystem::path& folder, const std::string& line) {
    std::istringstream words(line);
    std::string name;
    std::string kind;
    words >> name >> kind;
    const Project project = load_project(folder / name);
    if (kind == "world") return fmt::format("{:016x}", hash_world(project, words));
    if (kind == "floors") return fmt::format("{:016x}", hash_floors(project, words, fingerprint));
    const Looks looks(project);
    return fmt::format("{:016x}",
                       hash_floors(project, words, [&](const Floor& floor) { return hash_art(dress(looks, floor)); }));
}

/// A new line has `?` for its hash, which `pin_new` fills in. No other line is ever changed.
bool compare_with_pins(const std::filesystem::path& folder, bool pin_new) {
    std::istringstream lines(read_file(folder / "hashes.txt"));
    std::string pinned;
    int same = 0;
    int different = 0;
    for (std::string line; std::getline(lines, line); pinned += line + '\n') {
        if (line.starts_with('#')) continue;
        const std::string what = line.substr(line.find(' '));
        const std::string hash = hash_line(folder, what);
        if (pin_new && line.starts_with('?')) line = hash + what;
        ++(hash + what == line ? same : different);
        if (hash + what != line) fmt::print("{} is not {}\n", hash, line);
    }
    fmt::print("{}: {} the same, {} different\n", to_utf8(folder), same, different);
    if (pin_new) write_file(folder / "hashes.txt", pinned);
    return same > 0 && different == 0;
}

}  // namespace

/// Takes `FOLDER...`, or `--pin-new FOLDER`.
int main(int argc, char** argv) try {
    if (argc < 2) return 2;
    if (std::string_view(argv[1]) == "--pin-new") return argc == 3 && compare_with_pins(argv[2], true) ? 0 : 2;
    bool passed = true;
    for (int i = 1; i < argc; ++i) passed = compare_with_pins(argv[i], false) && passed;
    return passed ? 0 : 1;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
