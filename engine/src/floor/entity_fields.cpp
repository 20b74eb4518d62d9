#include <algorithm>
#include <tile2d/content/flow.hpp>
#include <tile2d/floor/entity_fields.hpp>

namespace tile2d {

std::vector<FieldValue> fields_of(const Floor& floor, const PlacedEntity& entity) {
    const PlacedRoom& room = floor.rooms[entity.room];
    std::vector<FieldValue> fields = fields_of(floor.content.catalog(), floor.entity_of(entity).id, floor.room_of(room),
                                               entity.point, room.pose, room.area.origin());
    for (FieldValue& field : fields) {
        for (FieldItem& item : field.items) {
            auto* const reference = std::get_if<PointReference>(&item);
            if (reference == nullptr || reference->point < 0) continue;
            const auto target = std::ranges::find_if(floor.entities, [&](const PlacedEntity& other) {
                return other.room == entity.room && other.point == reference->point;
            });
            reference->point = target == floor.entities.end() ? -1 : static_cast<int>(target - floor.entities.begin());
        }
    }
    return fields;
}

const Properties& properties_of(const Floor& floor, const Corridor& corridor) {
    static const Properties none;
    return corridor.link < 0 ? none : floor.content.flows()[floor.flow].links[corridor.link].properties;
}

}  // namespace tile2d
