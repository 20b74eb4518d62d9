#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <tile2d/core/fixed.hpp>
#include <tile2d/core/json_stream.hpp>
#include <vector>

#include "core/json_tree.hpp"

namespace tile2d {

/// A JSON value to be written: `Json::object().set("slots", Json::array({3, 3})).set("name", name)`.
class Json {
public:
    Json() = default;
    Json(bool value);
    Json(int value) : Json(std::int64_t{value}) {}
    Json(std::int64_t value);
    Json(double value);
    Json(Fixed value);
    Json(std::string_view text);
    Json(const std::string& text) : Json(std::string_view(text)) {}
    Json(const char* text) : Json(std::string_view(text)) {}
    static Json array(std::vector<Json> items = {});
    static Json object();

    /// Adds a member to an object. Keys are written in this order.
    Json& set(std::string key, Json value);
    /// Adds an item to an array.
    Json& push(Json item);

    JsonKind kind() const { return kind_; }
    /// Its key, when it is a member.
    const std::string& key() const { return key_; }
    /// The JSON text of a value that is neither array nor object.
    const std::string& scalar() const { return scalar_; }
    const std::vector<Json>& children() const { return children_; }

    friend bool operator==(const Json& a, const Json& b);

private:
    JsonKind kind_ = JsonKind::null;
    std::string key_;
    std::string scalar_ = "null";
    std::vector<Json> children_;
};

/// A whole file: indented by two spaces, with short arrays and short inner objects on one line.
std::string write_json(const Json& value);

void write_value(JsonStream& json, const Json& value);
/// Into the object that `json` has open.
void write_members(JsonStream& json, const Json& object);

/// On one line without spaces, and without a line end.
std::string write_json_line(const Json& value);

/// `previous` with the changes from `before` to `after`, where `before` is what `previous` reads as. All else keeps its
/// bytes: unknown keys, order, layout, spelling and line ends, and a default that the file leaves out stays out. A key
/// in `before` that `after` lacks is removed. Gives write_json(after) when `previous` is not JSON.
std::string merge_json(std::string_view previous, const Json& before, const Json& after);

}  // namespace tile2d
