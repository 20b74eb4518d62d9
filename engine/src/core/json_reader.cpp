#include "core/json_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <limits>
#include <tile2d/core/text.hpp>

#include "core/real_number.hpp"

namespace tile2d {
namespace {

/// Infinite for a number that no double holds.
double json_number(std::string_view source) {
    return parse_double(source).value_or(std::numeric_limits<double>::infinity());
}

}  // namespace

JsonReader::JsonReader(std::string path, std::string_view text, RepeatedKeys repeated_keys)
    : reporter_(std::move(path)), tree_(parse_json(text, reporter_, repeated_keys)) {}

JsonField JsonReader::root() { return {this, tree_.nodes.empty() ? nullptr : tree_.nodes.data(), "", {1, 1}}; }

JsonField::JsonField(JsonReader* reader, const JsonNode* node, std::string pointer, Location fallback)
    : reader_(reader), node_(node), pointer_(std::move(pointer)), location_(node ? node->location : fallback) {
    if (node_ != nullptr) reader_->places_.add(pointer_, location_);
}

JsonField::operator bool() const { return node_ != nullptr && node_->kind != JsonKind::null; }

bool JsonField::is(JsonKind kind) const { return node_ != nullptr && node_->kind == kind; }

JsonField JsonField::operator[](std::string_view key) const {
    const JsonNode* member = nullptr;
    if (is(JsonKind::object)) {
        for (const JsonNode* child = node_ + 1; !member && child != node_ + node_->extent; child += child->extent) {
            if (reader_->tree_.key(*child) == key) member = child;
        }
    }
    return {reader_, member, fmt::format("{}/{}", pointer_, key), location_};
}

const JsonField& JsonField::required() const {
    // A file that was refused has had its error.
    if (!*this && !reader_->tree_.nodes.empty()) error("missing-key", fmt::format("{} is missing; add it", name()));
    return *this;
}

bool JsonField::has_kind(JsonKind kind, std::string_view wanted) const {
    if (is(kind)) return true;
    if (!*this && !(pointer_.empty() && node_ != nullptr)) return false;
    const bool quoted_number =
        kind == JsonKind::number && is(JsonKind::string) && parse_fixed(reader_->tree_.string(*node_)).has_value();
    const std::string found = is(JsonKind::object) ? "an object" : is(JsonKind::array) ? "a list" : ticked(source());
    error("bad-value",
          fmt::format("{} must be {}, not {}{}", name(), wanted, found, quoted_number ? "; remove the quotes" : ""));
    return false;
}

bool JsonField::object() const { return has_kind(JsonKind::object, "an object in { }"); }

bool JsonField::object(std::initializer_list<std::string_view> known) const {
    if (!object()) return false;
    for (const JsonNode* member : children_of(*node_)) {
        const std::string_view key = reader_->tree_.key(*member);
        if (reader_->reporter_.full()) break;
        // `$schema` is how text editors find the file's JSON Schema.
        if (key == "$schema") continue;
        if (std::ranges::find(known, key) != known.end()) {
            if (member->kind != JsonKind::null) continue;
            const JsonField field = (*this)[key];
            field.warning("null-value",
                          fmt::format("{} is null, which counts as left out; give a value or remove it", field.name()));
            continue;
        }
        const std::string within = pointer_.empty() ? "" : " in " + name();
        suggest(reader_->reporter_.warning(member->location, "unknown-key",
                                           fmt::format("unknown key {}{} is ignored", ticked(key), within)),
                key, nearest_word(key, {known.begin(), known.size()}), "");
    }
    return true;
}

std::vector<JsonField> JsonField::children(int most) const {
    const auto nodes = children_of(*node_);
    std::vector<JsonField> fields;
    if (std::ssize(nodes) > most) {
        error("too-many", fmt::format("{} holds {} entries; the limit is {}", name(), nodes.size(), most));
        return fields;
    }
    fields.reserve(nodes.size());
    for (const JsonNode* child : nodes) {
        std::string pointer = is(JsonKind::object) ? fmt::format("{}/{}", pointer_, reader_->tree_.key(*child))
                                                   : fmt::format("{}/{}", pointer_, fields.size());
        fields.push_back({reader_, child, std::move(pointer), location_});
    }
    return fields;
}

std::vector<JsonField> JsonField::items(int most) const {
    return has_kind(JsonKind::array, "a list in [ ]") ? children(most) : std::vector<JsonField>{};
}

std::vector<JsonField> JsonField::members(int most) const {
    return object() ? children(most) : std::vector<JsonField>{};
}

bool JsonField::read(int& into, int min, int max) const {
    std::int64_t value = 0;
    if (!read(value, min, max)) return false;
    into = static_cast<int>(value);
    return true;
}

bool JsonField::read(std::int64_t& into, std::int64_t min, std::int64_t max) const {
    if (!has_kind(JsonKind::number, "a whole number")) return false;
    auto value = parse_integer(source());
    // Programs that know only one kind of number write 3 as 3.0.
    if (const double real = value ? 0 : json_number(source()); !value && real > -1e15 && real < 1e15) {
        if (const auto whole = static_cast<std::int64_t>(real); static_cast<double>(whole) == real) value = whole;
    }
    if (!value || *value < min || *value > max) {
        error("out-of-range",
              fmt::format("{} must be a whole number from {} to {}, not {}", name(), min, max, ticked(source())));
        return false;
    }
    into = *value;
    return true;
}

bool JsonField::read(Fixed& into, Fixed min, Fixed max) const {
    if (!has_kind(JsonKind::number, "a number")) return false;
    auto value = parse_fixed(source());
    if (const double real = json_number(source()); !value && real > -1e12 && real < 1e12) value = Fixed::nearest(real);
    if (!value || *value < min || *value > max) {
        error("out-of-range", fmt::format("{} must be a number from {} to {}, not {}", name(), to_string(min),
                                          to_string(max), ticked(source())));
        return false;
    }
    into = *value;
    return true;
}

bool JsonField::read(double& into, double min, double max) const {
    if (!has_kind(JsonKind::number, "a number")) return false;
    const double value = json_number(source());
    if (value < min || value > max) {
        error("out-of-range",
              fmt::format("{} must be a number from {} to {}, not {}", name(), min, max, ticked(source())));
        return false;
    }
    into = value;
    return true;
}

bool JsonField::read(bool& into) const {
    if (!has_kind(JsonKind::boolean, "`true` or `false`")) return false;
    into = source() == "true";
    return true;
}

bool JsonField::read(std::string& into) const {
    if (!has_kind(JsonKind::string, "text in quotes")) return false;
    into = reader_->tree_.string(*node_);
    return true;
}

bool JsonField::read(Color& into) const {
    if (!*this) return false;
    std::optional<Color> color;
    if (is(JsonKind::string)) color = parse_color(reader_->tree_.string(*node_));
    if (is(JsonKind::array) && node_->extent == 4) {
        color = parse_color(fmt::format("{},{},{}", reader_->tree_.source(node_[1]), reader_->tree_.source(node_[2]),
                                        reader_->tree_.source(node_[3])));
    }
    if (!color) {
        error("bad-value", fmt::format("{} must be a colour, \"#rrggbb\" or [r, g, b] from 0 to 255, not {}", name(),
                                       ticked(source())));
        return false;
    }
    into = *color;
    return true;
}

bool JsonField::read(std::vector<std::uint32_t>& into) const {
    if (!has_kind(JsonKind::array, "a list of numbers in [ ]")) return false;
    std::vector<std::uint32_t> values;
    for (const JsonNode* item : children_of(*node_)) {
        const auto value = parse_integer(reader_->tree_.source(*item));
        if (!value || *value < 0 || *value > std::numeric_limits<std::uint32_t>::max()) {
            reader_->reporter_.error(item->location, "bad-value",
                                     fmt::format("{} must hold whole numbers that are not negative, not {}", name(),
                                                 ticked(reader_->tree_.source(*item))));
            return false;
        }
        values.push_back(static_cast<std::uint32_t>(*value));
    }
    into = std::move(values);
    return true;
}

bool JsonField::read_pair(int& first, int& second, int min, int max) const {
    constexpr std::string_view wanted = "two whole numbers in [ ]";
    if (!has_kind(JsonKind::array, wanted)) return false;
    if (children_of(*node_).size() != 2) {
        error("bad-value", fmt::format("{} must be {}, not {}", name(), wanted, ticked(source())));
        return false;
    }
    const auto both = children(2);
    std::array<int, 2> values{};
    if (!both[0].required().read(values[0], min, max) || !both[1].required().read(values[1], min, max)) return false;
    first = values[0];
    second = values[1];
    return true;
}

std::optional<int> JsonField::choice(std::span<const std::string_view> names) const {
    if (!*this || !has_kind(JsonKind::string, one_of(names))) return std::nullopt;
    const std::string_view word = reader_->tree_.string(*node_);
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (equal_folded(word, names[i])) return static_cast<int>(i);
    }
    suggest(error("bad-value", fmt::format("{} must be {}, not {}", name(), one_of(names), ticked(word))), word,
            nearest_word(word, names), "");
    return std::nullopt;
}

std::string_view JsonField::key() const { return node_ != nullptr ? reader_->tree_.key(*node_) : ""; }

std::string_view JsonField::source() const { return node_ != nullptr ? reader_->tree_.source(*node_) : ""; }

std::string JsonField::name() const {
    if (pointer_.empty()) return "the file";
    std::string dotted;
    for (std::string_view rest = pointer_; !rest.empty();) {
        const std::string_view part = rest.substr(1, rest.find('/', 1) - 1);
        dotted +=
            parse_integer(part) ? fmt::format("[{}]", part) : fmt::format("{}{}", dotted.empty() ? "" : ".", part);
        rest.remove_prefix(1 + part.size());
    }
    return ticked(dotted);
}

Diagnostic& JsonField::error(std::string code, std::string message) const {
    return reader_->reporter_.error(location_, std::move(code), std::move(message));
}

Diagnostic& JsonField::warning(std::string code, std::string message) const {
    return reader_->reporter_.warning(location_, std::move(code), std::move(message));
}

}  // namespace tile2d
