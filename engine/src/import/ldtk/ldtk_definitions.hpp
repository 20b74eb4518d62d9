#pragma once

#include <map>
#include <string>
#include <vector>

#include "import/source_document.hpp"

namespace tile2d {

struct LdtkTileset {
    /// Its `image` is empty when it cannot be drawn.
    LookTileset art;
    Location location;
    /// Why an image that it names cannot be used.
    std::string fault;
};

struct LdtkLayer {
    JsonField field;
    std::string name;
    int uid = 0;
    /// The side of its cells in pixels.
    int grid = 1;
    /// By IntGrid value, its index in Source::signs.
    std::map<int, int> signs;
    /// By what a rule's pattern says, without its sign: the name of one of Source::groups.
    std::map<int, std::string> groups;
};

/// An LDtk project's `defs`, each by its uid.
struct LdtkDefinitions {
    /// In a pattern: any value but the empty one.
    static constexpr int any_value = 1'000'001;

    std::map<int, LdtkTileset> tilesets;
    /// From the bottom up.
    std::vector<LdtkLayer> layers;
    /// By name, as the types of fields have it.
    std::map<std::string, std::vector<std::string>> enums;

    /// Null for an unknown one.
    const LdtkLayer* layer(const JsonField& uid) const;
    /// The IntGrid layer that the rules of `layer` look at.
    const LdtkLayer& values_for(const LdtkLayer& layer) const;
    /// Of a `tileRect`. It has no image when its tileset has none.
    SourcePicture picture(const JsonField& rect) const;
};

/// -1 for none.
int uid_of(const JsonField& field);

/// Gives `source` its cell size, tilesets, marks and groups.
LdtkDefinitions read_ldtk_definitions(SourceDocument& project, SourceReading& reading, Source& source);

}  // namespace tile2d
