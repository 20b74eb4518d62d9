#include "view/wardrobe.hpp"

#include <utility>

namespace descent {
namespace {

tile2d::SpriteLibrary embedded_sprites() {
    const tile2d::MemorySource files(std::map<std::string, std::string>{
#include "sprite_files.inc"
    });
    return load_sprites(files, "sprites");
}

}  // namespace

Uniform uniform_of(Role role) {
    constexpr std::array<Uniform, 3> uniforms{{{"leader", ink::blue}, {"gunner", ink::gold}, {"medic", ink::green}}};
    return uniforms[static_cast<std::size_t>(role)];
}

tile2d::Art dress(const tile2d::Project* project) {
    tile2d::SpriteLibrary own = embedded_sprites();
    if (project == nullptr) return make_art(tile2d::Manifest{}, std::move(own));

    tile2d::Art art = load_art(*project);
    for (const char* name : {"leader", "gunner", "medic", "exit"}) art.sprites.sheets.insert(own.sheets.extract(name));
    return art;
}

}  // namespace descent
