#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tile2d/content/catalog.hpp>
#include <tile2d/content/pose.hpp>
#include <tile2d/content/room.hpp>
#include <variant>
#include <vector>

// The fields of spawn points with the types that the catalog gives them.
namespace tile2d {

/// An item of a `ref` field.
struct PointReference {
    std::string name;
    /// The index in Room::spawns of the point with that name, or -1.
    int point = -1;

    friend bool operator==(const PointReference&, const PointReference&) = default;
};

/// By FieldType: int, number, bool, text (also an enum's value and an entity's id), color, direction, cell, ref.
using FieldItem = std::variant<std::int64_t, double, bool, std::string, Color, Side, Point, PointReference>;

struct FieldValue {
    std::string name;
    FieldType type = FieldType::text;
    bool list = false;
    /// Exactly one, unless it is a list.
    std::vector<FieldItem> items;

    friend bool operator==(const FieldValue&, const FieldValue&) = default;
};

/// `north`, `east`, `south` or `west`.
std::string_view direction_name(Side side);

/// The declaration of the field `name` for an entity. One that names the entity comes before one for all. Null when
/// there is none, and the field is text.
const FieldDeclaration* find_field(const Catalog& catalog, std::string_view name, std::string_view entity);

/// The same for the first entity of the point's table that has the field.
const FieldDeclaration* find_field(const Catalog& catalog, std::string_view name, const SpawnPoint& point);

/// What the catalog declares for any entity of the point's table, each name once, in the catalog's order.
std::vector<const FieldDeclaration*> declared_fields(const Catalog& catalog, const SpawnPoint& point);

/// The items of a value as typed. A list has commas between its items, and `\,` for a comma in one; a list of cells
/// reads `1,2;3,4`. Nothing when the text is not of the field's type. Bounds and names are left to the checks.
std::optional<std::vector<FieldItem>> read_field(const FieldDeclaration& field, std::string_view typed);

/// The text that read_field() turns into `items`.
std::string write_field(const FieldDeclaration& field, std::span<const FieldItem> items);

/// The fields of the `entity` that point `point` of `room` gave, sorted by name, with the catalog's defaults. `room` is
/// as drawn; directions and cells come out as they are once it lies in `pose` with its top left cell at `origin`. A
/// `point` of -1 gives the defaults alone. Values that are not of their type are left out.
std::vector<FieldValue> fields_of(const Catalog& catalog, std::string_view entity, const Room& room, int point,
                                  Pose pose = {}, Point origin = {});

/// For an editor that turns, flips or moves a point which lies in an area of `size`: rewrites its directions and cells
/// for `pose`, and then shifts the cells by `shift`. A default direction that turns is spelt out.
void pose_fields(SpawnPoint& point, const Catalog& catalog, Size size, Pose pose, Point shift = {});

/// The names that the point's `ref` fields hold, each with its field.
struct NamedReference {
    std::string field;
    std::string name;
};
std::vector<NamedReference> references_of(const SpawnPoint& point, const Catalog& catalog);

/// Makes every `ref` field of `points` that holds `from` hold `to`. An empty `to` takes the reference out.
void retarget_references(std::span<SpawnPoint> points, const Catalog& catalog, std::string_view from,
                         std::string_view to);

/// `wanted`, or the same with a number, whichever no point of `points` has as its name.
std::string free_point_name(std::span<const SpawnPoint> points, std::string_view wanted);

/// For points that are about to join `others`: gives those whose name is taken a new one, and keeps the references
/// among the copies on the copies.
void rename_copies(std::span<SpawnPoint> copies, std::span<const SpawnPoint> others, const Catalog& catalog);

}  // namespace tile2d
