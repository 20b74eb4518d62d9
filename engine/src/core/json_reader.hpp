#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tile2d/core/color.hpp>
#include <tile2d/core/fixed.hpp>
#include <vector>

#include "core/json_tree.hpp"
#include "core/reporter.hpp"

namespace tile2d {

class JsonReader;

/// A place in a JSON file, which may hold nothing. Each read() stores the value and returns true, or leaves `into`
/// alone: silently when the field is absent, with a located error when it has the wrong type or range.
class JsonField {
public:
    /// False when absent or `null`.
    explicit operator bool() const;
    bool is(JsonKind kind) const;

    /// The member of an object. Absent, without a word, when this is no object: see object().
    JsonField operator[](std::string_view key) const;
    /// Reports a missing field. Chains: `rule["tag"].required().read(tag)`.
    const JsonField& required() const;

    /// True for an object; reports anything else that is present.
    bool object() const;
    /// The same, and warns of each key that is not `known`, naming the nearest, and of each that is `null`.
    bool object(std::initializer_list<std::string_view> known) const;
    /// The items of a list. Empty, with an error, for anything else that is present or for more than `most`.
    std::vector<JsonField> items(int most) const;
    /// The same for the members of an object, in file order: see key().
    std::vector<JsonField> members(int most) const;

    bool read(int& into, int min, int max) const;
    bool read(std::int64_t& into, std::int64_t min, std::int64_t max) const;
    bool read(Fixed& into, Fixed min, Fixed max) const;
    bool read(double& into, double min, double max) const;
    bool read(bool& into) const;
    bool read(std::string& into) const;
    /// `"#rrggbb"`, `"r,g,b"` or `[r, g, b]`.
    bool read(Color& into) const;
    /// A list of unsigned 32-bit numbers, without the cost of a field for each.
    bool read(std::vector<std::uint32_t>& into) const;
    /// `[first, second]`.
    bool read_pair(int& first, int& second, int min, int max) const;
    /// The index of the word among `names`, in any letter case.
    std::optional<int> choice(std::span<const std::string_view> names) const;
    /// For an enumeration whose values are 0, 1, ... in the order of `names`.
    template <class Enum>
    bool read_choice(Enum& into, std::initializer_list<std::string_view> names) const {
        const auto index = choice({names.begin(), names.size()});
        if (index) into = static_cast<Enum>(*index);
        return index.has_value();
    }

    /// Its key, when it is a member.
    std::string_view key() const;
    /// As it is written in the file.
    std::string_view source() const;
    /// `/floor/rules/0`.
    const std::string& pointer() const { return pointer_; }
    /// "`floor.rules[0]`", for messages.
    std::string name() const;
    /// Its own, or that of the nearest parent when absent.
    Location location() const { return location_; }
    Diagnostic& error(std::string code, std::string message) const;
    Diagnostic& warning(std::string code, std::string message) const;

private:
    friend class JsonReader;
    JsonField(JsonReader* reader, const JsonNode* node, std::string pointer, Location fallback);

    bool has_kind(JsonKind kind, std::string_view wanted) const;
    std::vector<JsonField> children(int most) const;

    JsonReader* reader_;
    const JsonNode* node_;
    std::string pointer_;
    Location location_;
};

/// Reads one JSON file. Bad encoding, bad syntax, a key given twice and too deep a nesting are reported, and root() is
/// then absent. `text` must outlive the reader, and the reader its fields.
class JsonReader {
public:
    JsonReader(std::string path, std::string_view text, RepeatedKeys repeated_keys = RepeatedKeys::refused);
    JsonReader(const JsonReader&) = delete;
    JsonReader& operator=(const JsonReader&) = delete;
    ~JsonReader() = default;

    JsonField root();
    /// True after any error.
    bool failed() const { return reporter_.failed(); }
    Diagnostics take_diagnostics() { return reporter_.take(); }
    /// The place of each field that was asked for, by JSON pointer.
    SourceMap take_places() { return std::move(places_); }

private:
    friend class JsonField;

    Reporter reporter_;
    JsonTree tree_;
    SourceMap places_;
};

}  // namespace tile2d
