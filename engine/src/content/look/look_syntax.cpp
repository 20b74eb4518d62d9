#include "content/look/look_syntax.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>

namespace tile2d {
namespace {

constexpr int most_offset = limits::tile_offset;
constexpr std::array<std::string_view, 3> place_words{"under", "among", "over"};
constexpr std::array<std::string_view, 3> checker_words{"none", "horizontal", "vertical"};
constexpr std::array<std::string_view, 5> flip_words{"none", "x", "y", "xy", "yx"};

std::vector<std::string_view> parts_between(std::string_view text, std::string_view separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + separator.size());
    }
    parts.push_back(text);
    return parts;
}

TypedValue part_of_value(const TypedValue& value, std::string_view text) {
    return {value.name, text, value.location, value.reporter};
}

/// Calls `read` for the part across and for the part down. One part stands for both.
template <class Read>
void read_across_and_down(const TypedValue& value, Read read) {
    const auto parts = parts_between(value.text, ",");
    if (parts.size() > 2) {
        value.reporter.error(value.location, "bad-value",
                             fmt::format("{} takes one value, or two with a comma between them, not {}; write "
                                         "decimals with a point",
                                         value.name, ticked(value.text)));
    } else if (read(part_of_value(value, parts.front()), true)) {
        read(part_of_value(value, parts.back()), false);
    }
}

void read_int_pair(const TypedValue& value, int& x, int& y, int min, int max) {
    read_across_and_down(value,
                         [&](const TypedValue& part, bool across) { return part.read(across ? x : y, min, max); });
}

void read_pixel_offset(const TypedValue& value, Point& into) {
    read_int_pair(value, into.x, into.y, -most_offset, most_offset);
}

std::string point_text(Point point) { return fmt::format("{},{}", point.x, point.y); }

std::string size_text(Size size) {
    return size.width == size.height ? std::to_string(size.width) : point_text({size.width, size.height});
}

std::string flag_text(bool flag) { return flag ? "1" : "0"; }

void read_off_flag(const TypedValue& value, bool& enabled) {
    if (bool off = false; value.read(off)) enabled = !off;
}

/// The index of the value among `words`, else 0.
int read_one_of(const TypedValue& value, std::span<const std::string_view> words) {
    const int index = index_among(value.text, words);
    if (index < 0) {
        value.reporter.error(value.location, "bad-value",
                             fmt::format("{} must be {}, not {}", value.name, one_of(words), ticked(value.text)));
    }
    return std::max(index, 0);
}

void read_jitter(const TypedValue& value, LookRule& rule) {
    read_across_and_down(value, [&](const TypedValue& part, bool across) {
        const std::size_t dots = part.text.find("..");
        int least = 0;
        int most = 0;
        const std::string_view last = dots == std::string_view::npos ? part.text : part.text.substr(dots + 2);
        if (!part_of_value(part, part.text.substr(0, dots)).read(least, -most_offset, most_offset) ||
            !part_of_value(part, last).read(most, least, most_offset))
            return false;
        (across ? rule.jitter_least.x : rule.jitter_least.y) = least;
        (across ? rule.jitter_most.x : rule.jitter_most.y) = most;
        return true;
    });
}

void read_picture_part(const TypedValue& value, TilePicture& picture) {
    const auto parts = parts_between(value.text, ",");
    if (parts.size() != 4) {
        value.reporter.error(value.location, "bad-value",
                             fmt::format("part must be X,Y,WIDTH,HEIGHT, not {}", ticked(value.text)));
        return;
    }
    std::array<int, 4> numbers{};
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        if (!part_of_value(value, parts[i]).read(numbers[i], i < 2 ? 0 : 1, limits::image_side)) return;
    }
    picture.part = {numbers[0], numbers[1], numbers[2], numbers[3]};
}

void read_transparent_color(const TypedValue& value, LookTileset& tileset) {
    tileset.transparent = parse_color(value.text);
    if (tileset.transparent) return;
    value.reporter.error(value.location, "bad-value",
                         fmt::format("transparent must be a colour such as #ff00ff, not {}", ticked(value.text)));
}

NoiseMask& mask_of(LookRule& rule) { return rule.noise ? *rule.noise : rule.noise.emplace(); }
NoiseMask mask_or_default(const LookRule& rule) { return rule.noise.value_or(NoiseMask{}); }

template <class T, std::string T::*member>
constexpr LookOption<T> text_option(std::string_view key) {
    return {key, [](const TypedValue& value, T& into) { into.*member = value.text; },
            [](const T& from) { return as_word(from.*member); }};
}

template <class T, int T::*member>
constexpr LookOption<T> pixels_option(std::string_view key) {
    return {key, [](const TypedValue& value, T& into) { value.read(into.*member, 0, limits::image_side); },
            [](const T& from) { return std::to_string(from.*member); }};
}

template <class T, Point T::*member>
constexpr LookOption<T> offset_option(std::string_view key) {
    return {key, [](const TypedValue& value, T& into) { read_pixel_offset(value, into.*member); },
            [](const T& from) { return point_text(from.*member); }};
}

template <class T, Fixed T::*member>
constexpr LookOption<T> share_option(std::string_view key) {
    return {key, [](const TypedValue& value, T& into) { value.read(into.*member, 1); },
            [](const T& from) { return to_string(from.*member); }};
}

template <class T, bool T::*member>
constexpr LookOption<T> flag_option(std::string_view key) {
    return {key, [](const TypedValue& value, T& into) { value.read(into.*member); },
            [](const T& from) { return flag_text(from.*member); }, true};
}

template <class T>
constexpr LookOption<T> off_option() {
    return {"off", [](const TypedValue& value, T& into) { read_off_flag(value, into.enabled); },
            [](const T& from) { return flag_text(!from.enabled); }, true};
}

bool read_rule_tile(const TypedValue& value, RuleTile& into) {
    if (value.text == look_blank) return true;
    const std::size_t digits = value.text.find_last_not_of("xydXYD") + 1;
    const std::string letters = fold_case(value.text.substr(digits));
    const auto has = [&](char letter) { return letters.find(letter) != std::string::npos; };
    into.flips = {has('x'), has('y'), has('d')};
    return part_of_value(value, digits == 0 ? value.text : value.text.substr(0, digits))
        .read(into.tile, 0, limits::tile_index);
}

}  // namespace

std::span<const LookOption<LookTileset>> tileset_options() {
    using T = LookTileset;
    static constexpr std::array<LookOption<T>, 7> options{{
        text_option<T, &T::image>("image"),
        {"size",
         [](const TypedValue& value, T& into) {
             read_int_pair(value, into.tile_size.width, into.tile_size.height, 1, limits::image_side);
         },
         [](const T& from) { return size_text(from.tile_size); }},
        pixels_option<T, &T::margin>("margin"),
        pixels_option<T, &T::spacing>("spacing"),
        pixels_option<T, &T::columns>("columns"),
        offset_option<T, &T::offset>("offset"),
        {"transparent", read_transparent_color,
         [](const T& from) { return from.transparent ? to_hex(*from.transparent) : std::string(); }},
    }};
    return options;
}

std::span<const LookOption<TilePicture>> picture_options() {
    static constexpr std::array<LookOption<TilePicture>, 1> options{
        {{"part", read_picture_part, [](const TilePicture& from) {
              const Rect part = from.part.empty() ? Rect{} : from.part;
              return fmt::format("{},{},{},{}", part.x, part.y, part.width, part.height);
          }}}};
    return options;
}

std::span<const LookOption<LookLayer>> layer_options() {
    using T = LookLayer;
    static constexpr std::array<LookOption<T>, 7> options{{
        text_option<T, &T::tileset>("tileset"),
        share_option<T, &T::opacity>("opacity"),
        offset_option<T, &T::offset>("offset"),
        {"place",
         [](const TypedValue& value, T& into) {
             into.place = static_cast<LayerPlace>(read_one_of(value, place_words));
         },
         [](const T& from) { return std::string(to_string(from.place)); }},
        flag_option<T, &T::dual>("dual"),
        text_option<T, &T::yields_to>("yields_to"),
        off_option<T>(),
    }};
    return options;
}

std::span<const LookOption<LookRule>> rule_options() {
    using T = LookRule;
    static constexpr std::array<LookOption<T>, 21> options{{
        text_option<T, &T::key>("key"),
        text_option<T, &T::set>("set"),
        text_option<T, &T::tileset>("tileset"),
        share_option<T, &T::chance>("chance"),
        {"flip",
         [](const TypedValue& value, T& into) {
             const int flips = read_one_of(value, flip_words);
             into.flip_x = flips == 1 || flips > 2;
             into.flip_y = flips > 1;
         },
         [](const T& from) { return std::string(flip_words[(from.flip_x ? 1 : 0) + (from.flip_y ? 2 : 0)]); }},
        flag_option<T, &T::turn>("turn"),
        {"modulo",
         [](const TypedValue& value, T& into) {
             read_int_pair(value, into.modulo.width, into.modulo.height, 1, most_offset);
         },
         [](const T& from) { return size_text(from.modulo); }},
        offset_option<T, &T::phase>("phase"),
        {"checker",
         [](const TypedValue& value, T& into) {
             into.checker = static_cast<Checker>(read_one_of(value, checker_words));
         },
         [](const T& from) { return std::string(checker_words[static_cast<int>(from.checker)]); }},
        {"noise", [](const TypedValue& value, T& into) { value.read(mask_of(into).scale, 1); },
         [](const T& from) { return from.noise ? to_string(from.noise->scale) : std::string(); }},
        {"octaves",
         [](const TypedValue& value, T& into) { value.read(mask_of(into).octaves, 1, limits::noise_octaves); },
         [](const T& from) { return std::to_string(mask_or_default(from).octaves); }},
        {"noise_level", [](const TypedValue& value, T& into) { value.read(mask_of(into).level, 1); },
         [](const T& from) { return to_string(mask_or_default(from).level); }},
        {"noise_seed", [](const TypedValue& value, T& into) { value.read(mask_of(into).seed, 0, 2'000'000'000); },
         [](const T& from) { return std::to_string(mask_or_default(from).seed); }},
        {"pivot",
         [](const TypedValue& value, T& into) {
             read_across_and_down(value, [&](const TypedValue& part, bool across) {
                 return part.read(across ? into.pivot_x : into.pivot_y, 1);
             });
         },
         [](const T& from) { return to_string(from.pivot_x) + ',' + to_string(from.pivot_y); }},
        flag_option<T, &T::reserve>("reserve"),
        offset_option<T, &T::offset>("offset"),
        {"jitter", read_jitter,
         [](const T& from) {
             return fmt::format("{}..{},{}..{}", from.jitter_least.x, from.jitter_most.x, from.jitter_least.y,
                                from.jitter_most.y);
         }},
        share_option<T, &T::alpha>("alpha"),
        text_option<T, &T::edge>("edge"),
        flag_option<T, &T::stop>("stop"),
        off_option<T>(),
    }};
    return options;
}

std::string_view to_string(LayerPlace place) { return place_words[static_cast<int>(place)]; }

bool read_variant(const Word& word, Reporter& reporter, RuleVariant& into) {
    const std::string_view text = word.text;
    if (word.colon != std::string::npos &&
        !TypedValue{"a weight", text.substr(word.colon + 1), word.location, reporter}.read(into.weight, 0,
                                                                                           limits::weight))
        return false;
    const auto rows = parts_between(text.substr(0, word.colon), "/");
    const std::size_t width = parts_between(rows.front(), ",").size();
    if (std::max(width, rows.size()) > limits::stamp_side) {
        reporter.error(word.location, "too-many",
                       fmt::format("a stamp is at most {} tiles wide and tall", limits::stamp_side));
        return false;
    }
    into.tiles = Grid<RuleTile>({static_cast<int>(width), static_cast<int>(rows.size())});
    for (int y = 0; y < into.tiles.height(); ++y) {
        const auto tiles = parts_between(rows[y], ",");
        if (tiles.size() != width) {
            reporter.error(
                word.location, "bad-value",
                fmt::format("the rows of the stamp {} differ in length; fill its holes with `_`", ticked(text)));
            return false;
        }
        for (int x = 0; x < into.tiles.width(); ++x) {
            if (!read_rule_tile({"a tile", tiles[x], word.location, reporter}, into.tiles[{x, y}])) return false;
        }
    }
    return true;
}

std::string variant_text(const RuleVariant& variant) {
    std::string text;
    for_each_cell(variant.tiles.bounds(), [&](Point at) {
        if (at != Point{}) text += at.x == 0 ? '/' : ',';
        const RuleTile tile = variant.tiles[at];
        text += tile.tile < 0 ? std::string(look_blank)
                              : fmt::format("{}{}{}{}", tile.tile, tile.flips.x ? "x" : "", tile.flips.y ? "y" : "",
                                            tile.flips.diagonal ? "d" : "");
    });
    if (text.empty()) text = look_blank;
    return variant.weight == 1 ? text : fmt::format("{}:{}", text, variant.weight);
}

}  // namespace tile2d
