#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "import/source_document.hpp"

namespace tile2d {

/// The numbers of a JSON list, or of text that has commas and spaces between them. What is no number reads as -1.
std::vector<double> numbers_of(const JsonField& field);
/// Tiled 1.9 calls it `class`, the versions before and after it `type`.
std::string class_of(const JsonField& owner);

/// Properties with their types. The members of a class stand flat, as `body.mass`.
using TiledFields = std::vector<SourceField>;

/// Adds those of `inherited` whose name, in any letter case, `own` lacks.
void inherit(TiledFields& own, const TiledFields& inherited);
/// Null when there is none of that name, in any letter case.
const SourceField* find_property(const TiledFields& fields, std::string_view name);
Properties as_properties(const TiledFields& fields);

/// The classes and enums of a Tiled project.
class TiledClasses {
public:
    void read(const JsonField& types);
    /// The `properties` of `owner`, without the defaults of its own class.
    TiledFields properties_of(const JsonField& owner) const;
    /// Empty for an unknown class.
    TiledFields defaults_of(const std::string& name) const;

private:
    struct Enum {
        std::vector<std::string> values;
        bool flags = false;
        bool numbered = false;
    };

    void add_property(TiledFields& fields, const std::string& name, const JsonField& property) const;
    void add_members(TiledFields& fields, const std::string& prefix, const JsonField& value) const;
    /// Gives `field`, whose type is known, the value that `text` spells.
    void assign(SourceField& field, std::string text) const;

    std::map<std::string, Enum> enums_;
    std::map<std::string, TiledFields> classes_;
};

}  // namespace tile2d
