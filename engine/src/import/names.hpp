#pragma once

#include <set>
#include <string>
#include <string_view>
#include <tile2d/content/catalog.hpp>

// Making names that a project can hold, and guessing from names what things are.
namespace tile2d {

/// `text` as one short word that is a file name on every system. `fallback` stands in for an empty one.
std::string plain_name(std::string_view text, std::string_view fallback);

/// Hands out names that differ even where letter case does not count.
class NamePool {
public:
    NamePool(std::initializer_list<std::string_view> taken = {});
    void reserve(std::string_view name);
    /// `wanted`, or the same with a number.
    std::string take(const std::string& wanted);

private:
    std::set<std::string> taken_;
};

/// Those that patterns and edges know without a declaration.
NamePool pattern_words();

/// The move or `door` that a word of `name` says outright, as in `Walls` or `oneWayPlatform`; else empty.
std::string guess_from_role(std::string_view name);
/// The same, and from what things are made of: brick is wall, and grass is floor.
std::string guess_from_material(std::string_view name);
/// `otherwise` unless a word of `name` tells.
EntityClass guess_entity_class(std::string_view name, EntityClass otherwise);

}  // namespace tile2d
