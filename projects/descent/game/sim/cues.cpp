#include "sim/cues.hpp"

#include <algorithm>
#include <tile2d/floor/entity_fields.hpp>

namespace descent {
namespace {

/// Bounds the cells that one light tints in each frame.
constexpr double furthest_light = 16;

class Fields {
public:
    explicit Fields(std::vector<tile2d::FieldValue> values) : values_(std::move(values)) {}

    template <class Item>
    std::vector<Item> all(std::string_view name) const {
        std::vector<Item> items;
        const auto field = std::ranges::find(values_, name, &tile2d::FieldValue::name);
        if (field == values_.end()) return items;
        for (const tile2d::FieldItem& item : field->items) {
            if (const Item* typed = std::get_if<Item>(&item)) items.push_back(*typed);
        }
        return items;
    }

    template <class Item>
    std::optional<Item> one(std::string_view name) const {
        const std::vector<Item> items = all<Item>(name);
        return items.empty() ? std::nullopt : std::optional<Item>(items.front());
    }

    int count(std::string_view name) const {
        return static_cast<int>(std::clamp<std::int64_t>(one<std::int64_t>(name).value_or(0), 0, 9999));
    }

private:
    std::vector<tile2d::FieldValue> values_;
};

}  // namespace

Cues cues_of(const tile2d::Floor& floor, const tile2d::PlacedEntity& placed) {
    const Fields fields(fields_of(floor, placed));
    const auto kinds = floor.content.entities();
    Cues cues;
    for (const std::string& id : fields.all<std::string>("contents")) {
        const auto kind = std::ranges::find(kinds, id, &tile2d::Entity::id);
        if (kind != kinds.end()) cues.contents.push_back(static_cast<int>(kind - kinds.begin()));
    }
    for (const tile2d::PointReference& target : fields.all<tile2d::PointReference>("opens")) {
        if (target.point >= 0) cues.opens.push_back(target.point);
    }
    cues.wave = fields.count("wave");
    cues.shuts = fields.one<bool>("shuts").value_or(cues.shuts);
    cues.alert = fields.one<std::string>("temper") == "alert";
    cues.facing = fields.one<tile2d::Side>("facing");
    cues.patrol = fields.one<Point>("patrol");
    cues.message = fields.one<std::string>("message").value_or("");
    cues.price = fields.count("price");
    cues.reach = std::clamp(fields.one<double>("reach").value_or(cues.reach), 1.0, furthest_light);
    cues.glow = fields.one<tile2d::Color>("glow").value_or(cues.glow);
    return cues;
}

}  // namespace descent
