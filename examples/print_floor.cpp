// print_floor PROJECT: prints the first floor of seed 42 and what stands on it.
#include <iostream>
#include <tile2d/floor/generator.hpp>

int main(int argc, char** argv) {
    const tile2d::Project project = tile2d::load_project(argc > 1 ? argv[1] : ".");
    const auto content = tile2d::compile_floor_content(project, /*depth=*/1);
    for (const auto& problem : tile2d::check_content(project)) std::cerr << to_string(problem) << '\n';
    for (const auto& problem : content.diagnostics) std::cerr << to_string(problem) << '\n';
    if (!content.value) return 1;

    const tile2d::Floor floor = tile2d::generate_floor(*content.value, /*seed=*/42);
    const tile2d::TileMap map = tile_map(floor);
    for (int y = 0; y < floor.size.height; ++y) {
        for (const tile2d::Tile tile : map.tiles.row(y)) std::cout << symbol(tile);
        std::cout << '\n';
    }
    for (const auto& placed : floor.entities)
        std::cout << floor.entity_of(placed).id << ' ' << placed.cell.x << ',' << placed.cell.y << '\n';
}
