#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <tile2d/core/fixed.hpp>
#include <tile2d/core/geometry.hpp>

namespace tile2d {

/// Writes JSON on one line as it goes, and sees to commas, brackets and escapes:
/// `json.open_object().member("seed", 7).list("tags", tags).close().finish()`.
class JsonStream {
public:
    JsonStream& open_object() { return open('{', '}'); }
    JsonStream& open_array() { return open('[', ']'); }
    /// Ends the innermost object or array.
    JsonStream& close();
    /// Inside an object, before each value.
    JsonStream& key(std::string_view name);

    JsonStream& value(std::nullptr_t) { return literal("null"); }
    JsonStream& value(std::string_view text);
    JsonStream& value(const char* text) { return value(std::string_view(text)); }
    JsonStream& value(Fixed number) { return literal(to_string(number)); }
    /// Null for what is not finite.
    JsonStream& value(double number);
    /// `[x, y]`
    JsonStream& value(Point point) { return open_array().value(point.x).value(point.y).close(); }
    template <std::integral Integer>
    JsonStream& value(Integer number) {
        if constexpr (std::same_as<Integer, bool>) {
            return literal(number ? "true" : "false");
        } else if constexpr (std::signed_integral<Integer>) {
            return whole(number < 0, number < 0 ? 0 - static_cast<std::uint64_t>(number) : number);
        } else {
            return whole(false, number);
        }
    }
    /// A value, or several with their commas, that is JSON already. Empty text adds nothing.
    JsonStream& literal(std::string_view json);

    template <class Value>
    JsonStream& member(std::string_view name, const Value& item) {
        return key(name).value(item);
    }
    /// The members `x` and `y`.
    JsonStream& place(Point cell) { return member("x", cell.x).member("y", cell.y); }
    /// The members `x`, `y`, `width` and `height`.
    JsonStream& place(Rect area) {
        return place(area.origin()).member("width", area.width).member("height", area.height);
    }

    template <class Items>
    JsonStream& array(const Items& items) {
        open_array();
        for (const auto& item : items) value(item);
        return close();
    }
    template <class Items>
    JsonStream& list(std::string_view name, const Items& items) {
        return key(name).array(items);
    }
    /// An array of objects. `write_members(item)` fills in each.
    template <class Items, class WriteMembers>
    JsonStream& objects(std::string_view name, const Items& items, WriteMembers write_members) {
        key(name).open_array();
        for (const auto& item : items) {
            open_object();
            write_members(item);
            close();
        }
        return close();
    }

    /// The text since the last call, so that a long document can be sent on in parts.
    std::string take();
    /// The rest of the text: closes what is open, and ends the line.
    std::string finish();

private:
    JsonStream& open(char opener, char closer);
    JsonStream& whole(bool negative, std::uint64_t magnitude);
    void begin_value();

    std::string text_;
    std::string closers_;
    bool needs_comma_ = false;
};

}  // namespace tile2d
