#include "import/names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tile2d/core/file_names.hpp>
#include <tile2d/core/text.hpp>

namespace tile2d {
namespace {

/// Splits at capitals and at all but letters, and finds plurals too.
bool has_any_word(std::string_view name, std::initializer_list<std::string_view> words) {
    std::string spaced = " ";
    bool after_small = false;
    for (const char c : name) {
        const bool capital = c >= 'A' && c <= 'Z';
        if (capital && after_small) spaced += ' ';
        after_small = c >= 'a' && c <= 'z';
        spaced += capital ? static_cast<char>(c - 'A' + 'a') : after_small ? c : ' ';
    }
    spaced += ' ';
    return std::ranges::any_of(words, [&](std::string_view word) {
        return spaced.find(fmt::format(" {} ", word)) != std::string::npos ||
               spaced.find(fmt::format(" {}s ", word)) != std::string::npos;
    });
}

bool names_decoration(std::string_view name) {
    return has_any_word(name, {"bg", "back", "background", "shadow", "decor", "decoration", "deco"});
}

}  // namespace

std::string plain_name(std::string_view text, std::string_view fallback) {
    constexpr std::size_t longest = 80;
    std::string name;
    for (const char c : is_utf8(text) ? composed(trimmed(text)) : "") {
        if (name.size() >= longest && (c & 0xc0) != 0x80) break;
        const bool fits =
            (c & 0x80) != 0 || (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '-';
        name += fits ? c : '_';
    }
    if (name.find_first_not_of('_') == std::string::npos) return std::string(fallback);
    return windows_name_fault(name) ? name + '_' : name;
}

NamePool::NamePool(std::initializer_list<std::string_view> taken) {
    for (const std::string_view name : taken) reserve(name);
}

void NamePool::reserve(std::string_view name) { taken_.insert(file_identity(name)); }

std::string NamePool::take(const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; !taken_.insert(file_identity(name)).second; ++number)
        name = fmt::format("{}_{}", wanted, number);
    return name;
}

NamePool pattern_words() { return {"any", "solid", "walkable", "wall", "floor", "door", "none"}; }

std::string guess_from_role(std::string_view name) {
    if (names_decoration(name)) return "";
    if (has_any_word(name, {"ladder", "rope"})) return "ladder";
    if (has_any_word(name, {"platform", "oneway", "one way"})) return "platform";
    if (has_any_word(name, {"hazard", "lava", "spike", "acid", "pit", "hole", "chasm"})) return "hazard";
    if (has_any_word(name, {"door"})) return "door";
    if (has_any_word(name, {"wall", "solid", "collision", "collide", "collider", "obstacle", "blocked"})) return "wall";
    return has_any_word(name, {"floor", "walkable"}) ? "floor" : "";
}

std::string guess_from_material(std::string_view name) {
    if (std::string role = guess_from_role(name); !role.empty()) return role;
    if (names_decoration(name) || has_any_word(name, {"water", "grass", "path", "road", "air", "sky", "empty"}))
        return "floor";
    return has_any_word(name, {"brick", "rock", "cliff"}) ? "wall" : "";
}

EntityClass guess_entity_class(std::string_view name, EntityClass otherwise) {
    if (has_any_word(name, {"trigger", "region", "area", "zone", "light", "start", "exit", "player", "marker"}))
        return EntityClass::marker;
    if (has_any_word(name, {"enemy", "enemie", "mob", "monster", "boss"})) return EntityClass::monster;
    return has_any_word(name, {"item", "loot", "coin", "pickup", "gem"}) ? EntityClass::loot : otherwise;
}

}  // namespace tile2d
