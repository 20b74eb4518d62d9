#include "content/room/roll_lines.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tile2d/content/blueprint.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>

#include "content/text/pairs.hpp"

namespace tile2d {
namespace {

constexpr std::array<std::string_view, 3> point_keys{"name", "size", "group"};
constexpr std::array<std::string_view, 5> group_keys{"chance", "pick", "needs", "choice", "weight"};
constexpr std::array<std::string_view, 1> variation_keys{"pick"};
constexpr std::array<std::string_view, 2> piece_keys{"turns", "mirrored"};
constexpr int most_picked = limits::room_side * limits::room_side;
constexpr int most_groups_or_pieces = 1000;

void read_point_size(const WordPair& pair, Size& size, Reporter& reporter) {
    const auto sides = split_size(pair.value);
    if (!sides) {
        reporter.error(pair.location, "bad-value",
                       fmt::format("size must be a width and a height, as in `size=4x2`, not {}", ticked(pair.value)));
    } else if (TypedValue{"the width", sides->first, pair.location, reporter}.read(size.width, 1, limits::room_side)) {
        TypedValue{"the height", sides->second, pair.location, reporter}.read(size.height, 1, limits::room_side);
    }
}

bool has_space_for_one_more(const RoomLine& line, std::size_t count, std::size_t most, Reporter& reporter) {
    if (count < most) return true;
    reporter.error(line.words[0].location, "too-many",
                   fmt::format("a room may have at most {} {} lines", most, ticked(fold_case(line.words[0].text))));
    return false;
}

std::string table_text(const std::vector<SpawnEntry>& table, std::string_view quoted_signs) {
    std::string text;
    for (const SpawnEntry& entry : table) text += fmt::format(" {}:{}", as_word(entry.id, quoted_signs), entry.weight);
    return text;
}

}  // namespace

bool has_values(const RoomLine& line, std::size_t least, std::size_t most, std::string_view example,
                Reporter& reporter) {
    if (line.values().size() >= least && line.values().size() <= most) return true;
    const bool few = line.values().size() < least;
    reporter.error(few ? line.words[0].location : line.values()[most].location, "bad-line",
                   fmt::format("{} has too {} values; write it like `{}`", ticked(line.words[0].text),
                               few ? "few" : "many", example));
    return false;
}

void RollLineReader::add_place(const std::string& pointer, std::string_view part, Location location) {
    // The columns of a huge file are not worth their memory: its lines will do.
    if (++detailed_places_ < limits::words_per_line) places_.add(fmt::format("{}/{}", pointer, part), location);
}

bool RollLineReader::read_place(const RoomLine& line, std::string_view example, Point& cell, Fixed& chance) {
    if (!has_values(line, 3, limits::words_per_line, example, reporter_)) return false;
    constexpr int far = 1'000'000;
    const auto typed = [&](std::string_view name, int index) {
        return TypedValue{name, line.values()[index].text, line.values()[index].location, reporter_};
    };
    if (!typed("x", 0).read(cell.x, -far, far) || !typed("y", 1).read(cell.y, -far, far)) return false;
    typed("the chance", 2).read_chance(chance);
    return true;
}

std::vector<SpawnEntry> RollLineReader::read_table(std::span<const Word> words, const std::string& pointer) {
    std::vector<SpawnEntry> table;
    table.reserve(words.size());
    for (const Word& word : words) {
        add_place(pointer, fmt::format("table/{}", table.size()), word.location);
        SpawnEntry& entry = table.emplace_back(SpawnEntry{word.text.substr(0, word.colon)});
        if (word.colon == std::string::npos) continue;
        const std::string name = "the weight of " + ticked(entry.id);
        TypedValue{name, std::string_view(word.text).substr(word.colon + 1), word.location, reporter_}.read(
            entry.weight, 0, limits::weight);
    }
    return table;
}

void RollLineReader::read_spawn(const RoomLine& line) {
    SpawnPoint point;
    if (!read_place(line, "spawn 2 1 0.50 rat:3 ghoul:1", point.cell, point.chance)) return;
    const std::string pointer = fmt::format("/spawns/{}", room_.spawns.size());
    places_.add(pointer, line.values()[0].location);
    const auto rest = line.values().subspan(3);
    const WordsAndPairs sorted = format_ < 2 ? WordsAndPairs{} : split_pairs(rest, point_keys, reporter_);
    point.table = read_table(format_ < 2 ? rest : std::span(sorted.words), pointer);
    for (const WordPair& pair : sorted.pairs) {
        add_place(pointer, pair.key, pair.location);
        if (pair.known < 0) {
            point.fields[pair.key] = pair.value;
        } else if (pair.key == "size") {
            read_point_size(pair, point.size, reporter_);
        } else {
            (pair.key == "name" ? point.name : point.group) = pair.value;
        }
    }
    room_.spawns.push_back(std::move(point));
}

void RollLineReader::read_group(const RoomLine& line) {
    const WordsAndPairs sorted = split_pairs(line.values(), group_keys, reporter_);
    if (sorted.words.size() != 1) {
        reporter_.error(
            (sorted.words.empty() ? line.words[0] : sorted.words[1]).location, "bad-line",
            "a group has one name, and then its options; write it like `group guards chance=0.5 pick=2..3`");
        return;
    }
    if (!has_space_for_one_more(line, room_.groups.size(), most_groups_or_pieces, reporter_)) return;
    const std::string pointer = fmt::format("/groups/{}", room_.groups.size());
    places_.add(pointer, sorted.words[0].location);
    SpawnGroup& group = room_.groups.emplace_back(SpawnGroup{sorted.words[0].text});
    for (const WordPair& pair : sorted.pairs) {
        add_place(pointer, pair.key, pair.location);
        const TypedValue value = pair.typed(reporter_);
        if (pair.known < 0) {
            report_unknown_key(pair, group_keys, reporter_);
        } else if (pair.key == "chance") {
            value.read_chance(group.chance);
        } else if (pair.key == "pick") {
            if (CountRange pick; value.read(pick, 0, most_picked)) group.pick = pick;
        } else if (pair.key == "needs") {
            group.needs = split_at_commas(pair.value);
        } else if (pair.key == "choice") {
            group.choice = pair.value;
        } else {
            value.read(group.weight, 0, limits::weight);
        }
    }
}

void RollLineReader::read_variation(const RoomLine& line) {
    if (!has_values(line, 2, limits::words_per_line, "vary ? wall:1 floor:3", reporter_) ||
        !has_space_for_one_more(line, room_.variations.size(), limits::tile_kinds, reporter_)) {
        return;
    }
    const Word& first = line.values()[0];
    const auto symbol = single_character(first.text);
    if (!symbol || !is_kind_symbol(*symbol)) {
        reporter_.error(first.location, "bad-value",
                        fmt::format("`vary` starts with one visible character other than `\"` and `_`, not {}",
                                    ticked(first.text)));
        return;
    }
    const std::string pointer = fmt::format("/variations/{}", room_.variations.size());
    places_.add(pointer, first.location);
    Variation& variation = room_.variations.emplace_back(Variation{*symbol});
    WordsAndPairs sorted = split_pairs(line.values().subspan(1), variation_keys, reporter_);
    if (std::erase_if(sorted.words, [](const Word& word) { return equal_folded(word.source, "once"); }) > 0)
        variation.mode = VaryMode::once;
    for (const WordPair& pair : sorted.pairs) {
        add_place(pointer, pair.key, pair.location);
        if (pair.known < 0) {
            report_unknown_key(pair, variation_keys, reporter_);
        } else if (variation.mode == VaryMode::once) {
            reporter_.error(pair.location, "bad-line", "`once` and `pick` exclude each other; keep one");
        } else if (pair.typed(reporter_).read(variation.pick, 0, most_picked)) {
            variation.mode = VaryMode::pick;
        }
    }
    variation.kinds = read_table(sorted.words, pointer);
}

void RollLineReader::read_piece(const RoomLine& line) {
    Piece piece;
    if (!read_place(line, "piece 8 3 0.75 pool:2 pillars:1", piece.cell, piece.chance) ||
        !has_space_for_one_more(line, room_.pieces.size(), most_groups_or_pieces, reporter_)) {
        return;
    }
    const std::string pointer = fmt::format("/pieces/{}", room_.pieces.size());
    places_.add(pointer, line.values()[0].location);
    const WordsAndPairs sorted = split_pairs(line.values().subspan(3), piece_keys, reporter_);
    piece.table = read_table(sorted.words, pointer);
    for (const WordPair& pair : sorted.pairs) {
        if (pair.known < 0) {
            report_unknown_key(pair, piece_keys, reporter_);
        } else if (pair.key == "turns") {
            pair.typed(reporter_).read(piece.turns, 0, 3);
        } else {
            pair.typed(reporter_).read(piece.mirrored);
        }
    }
    room_.pieces.push_back(std::move(piece));
}

std::string spawn_line(const SpawnPoint& point, int format) {
    std::string text = fmt::format("spawn {} {} {}{}", point.cell.x, point.cell.y, to_string(point.chance, 2),
                                   table_text(point.table, format < 2 ? ":" : ":="));
    if (!point.name.empty()) text += " name=" + as_value(point.name);
    if (point.size != Size{1, 1}) text += fmt::format(" size={}x{}", point.size.width, point.size.height);
    if (!point.group.empty()) text += " group=" + as_value(point.group);
    for (const auto& [key, value] : point.fields)
        text += fmt::format(" {}={}", as_game_key(key, point_keys), as_value(value));
    return text;
}

std::string group_line(const SpawnGroup& group) {
    std::string text = "group " + as_word(group.name, "=");
    if (group.chance != Fixed::whole(1)) text += " chance=" + to_string(group.chance);
    if (group.pick) text += " pick=" + to_string(*group.pick);
    if (!group.needs.empty()) text += " needs=" + as_value(joined_by_commas(group.needs));
    if (!group.choice.empty()) text += " choice=" + as_value(group.choice);
    if (group.weight != 1) text += fmt::format(" weight={}", group.weight);
    return text;
}

std::string variation_line(const Variation& variation) {
    std::string text = "vary " + as_word(symbol_text(variation.symbol));
    // A line with nothing after its symbol would not read.
    if (variation.mode == VaryMode::once || (variation.mode == VaryMode::each && variation.kinds.empty()))
        text += " once";
    if (variation.mode == VaryMode::pick) text += " pick=" + to_string(variation.pick);
    for (const SpawnEntry& kind : variation.kinds) {
        const bool bare = variation.mode == VaryMode::pick && kind.weight == 1 && !equal_folded(kind.id, "once");
        text += bare ? ' ' + as_word(kind.id, ":=") : table_text({kind}, ":=");
    }
    return text;
}

std::string piece_line(const Piece& piece) {
    std::string text = fmt::format("piece {} {} {}{}", piece.cell.x, piece.cell.y, to_string(piece.chance, 2),
                                   table_text(piece.table, ":="));
    if (piece.turns != 0) text += fmt::format(" turns={}", piece.turns);
    return piece.mirrored ? text + " mirrored=1" : text;
}

}  // namespace tile2d
