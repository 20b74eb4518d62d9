#pragma once

#include <map>
#include <string>
#include <vector>

#include "import/write/import_work.hpp"

namespace tile2d {

/// Turns objects into spawn points, and gathers the catalog entries and fields that they need.
class SourcePoints {
public:
    explicit SourcePoints(ImportWork& work);

    /// Before the source's levels.
    void add_entities(const Source& source, SourcePictures& pictures);
    /// `room` has its cells. Gives the SourceObject::id of each point.
    std::vector<std::string> add_points(const Source& source, const SourceLevel& level, SourcePictures& pictures,
                                        Room& room);
    /// After all levels.
    void write_catalog();

private:
    /// The id of the first of `labels` that the project has; else empty.
    std::string known_id(const std::vector<std::string>& labels) const;
    std::string add_entity(const std::string& label, Entity entity, const SourcePicture& sprite,
                           SourcePictures& pictures);
    /// Null when the entity is the project's own, and not from an import.
    Entity* imported(const std::string& id);
    void declare(FieldDeclaration field, const std::string& id);
    void add_field(const SourceLevel& level, const SourceObject& object, const SourceField& field,
                   const std::map<std::string, std::string>& names, SpawnPoint& point);
    void list_other_sprite(const SourceLevel& level, const SourceObject& object, const std::string& id);
    void unpack_exported_fields(std::vector<SourceObject>& objects) const;
    void make_room_for_points(const SourceLevel& level, const Room& room);

    ImportWork& work_;
    /// What earlier imports added, and what this one adds.
    Catalog earlier_;
    Catalog catalog_;
    /// By entity: the tile of its first object.
    std::map<std::string, SourcePicture> sprites_;
};

}  // namespace tile2d
