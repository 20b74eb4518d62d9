#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tile2d/content/blueprint.hpp>
#include <tile2d/content/room.hpp>
#include <tile2d/core/text.hpp>

#include "content/room/paint_lines.hpp"
#include "content/room/roll_lines.hpp"
#include "content/room/room_syntax.hpp"
#include "content/text/line_edits.hpp"
#include "core/match_items.hpp"

namespace tile2d {
namespace {

struct OldProperty {
    OldLine line;
    std::string_view typed_key;
    std::string value;
};

/// The lines of one key that a room may have many of.
struct OldList {
    std::vector<OldLine> lines;
    /// What each is known by from one version to the next, such as the "x y" of a spawn point.
    std::vector<std::string> identities;
};

/// Where things stand in the text being replaced.
struct RoomLayout {
    std::map<RoomKey, OldLine> settings;
    std::map<std::string, OldProperty> properties;
    std::vector<OldLine> rows;
    std::map<RoomKey, OldList> lists;
    /// The value of the `theme` line.
    std::string theme;
    /// The line before the first key, and the last line.
    int top = 0;
    int bottom = 0;
};

std::string identity_of(const RoomLine& line) {
    const auto value = [&](std::size_t index) { return index < line.values().size() ? line.values()[index].text : ""; };
    if (line.key == RoomKey::spawn || line.key == RoomKey::piece) return value(0) + ' ' + value(1);
    return line.key == RoomKey::paint ? value(0) + ' ' + value(2) : value(0);
}

RoomLayout layout_of_room(std::string_view text, const RoomDialect& dialect) {
    RoomLayout layout;
    for (LineReader lines(text); lines.next();) ++layout.bottom;
    layout.top = layout.bottom;
    Reporter unheard("");
    RoomScanner scanner(text, dialect, unheard);
    while (const auto line = scanner.next()) {
        const OldLine old{line->line.number, line->comment};
        layout.top = std::min(layout.top, old.number - 1);
        if (line->key == RoomKey::row) {
            layout.rows.push_back(old);
        } else if (line->key == RoomKey::game) {
            layout.properties[line->words[0].text] = {old, line->words[0].source, line->joined_values()};
        } else if (line->key >= RoomKey::spawn) {
            OldList& list = layout.lists[line->key];
            list.lines.push_back(old);
            list.identities.push_back(identity_of(*line));
        } else {
            layout.settings[line->key] = old;
            if (line->key == RoomKey::theme) layout.theme = line->joined_values();
        }
    }
    return layout;
}

/// A theme that was typed by name stays so, and format 2 names one that was not typed at all. A number would come to
/// mean another theme when the list changes.
std::optional<std::string> theme_text(const Room& room, const std::string& typed, const RoomDialect& dialect) {
    if (dialect.format >= 2 && !room.names_theme && room.theme == 0) return std::nullopt;
    const bool by_name = typed.empty() ? dialect.format >= 2 : !parse_integer(typed);
    if (by_name && room.theme >= 0 && room.theme < std::ssize(dialect.themes)) {
        for (const std::string& name : {typed, dialect.themes[room.theme].name}) {
            if (!name.empty() && find_theme(dialect.themes, name) == room.theme) return as_word(name, "=");
        }
    }
    return std::to_string(room.theme);
}

/// Nothing for a setting that has no line at this value.
std::optional<std::string> setting_text(const Room& room, RoomKey key, const RoomLayout& layout,
                                        const RoomDialect& dialect) {
    const auto unless_empty = [](std::string text) {
        return text.empty() ? std::nullopt : std::optional(std::move(text));
    };
    switch (key) {
        case RoomKey::name:
            return as_word(room.name, "=");
        case RoomKey::key:
            return unless_empty(room.key.empty() ? "" : as_word(room.key, "="));
        case RoomKey::size:
            return fmt::format("{} {}", room.tiles.width(), room.tiles.height());
        case RoomKey::weight:
            return std::to_string(room.weight);
        case RoomKey::theme:
            return theme_text(room, layout.theme, dialect);
        case RoomKey::start:
            return room.start ? "1" : "0";
        case RoomKey::depth:
            return fmt::format("{} {}", room.depth.first, room.depth.last);
        case RoomKey::transform:
            return unless_empty(room.rotate && room.mirror ? "rotate mirror"
                                : room.rotate              ? "rotate"
                                : room.mirror              ? "mirror"
                                                           : "");
        case RoomKey::limit:
            return unless_empty(room.limit == 0 ? "" : std::to_string(room.limit));
        default:
            std::string tags;
            for (const std::string& tag : room.tags) tags += (tags.empty() ? "" : " ") + as_word(tag, ",=");
            return unless_empty(tags);
    }
}

std::string property_line(std::string_view key, const std::string& value) {
    return value.empty() ? std::string(key) : fmt::format("{} {}", key, as_word(value, "="));
}

/// Returns the line after which the settings end.
int write_settings(const Room& room, const Room* defaults, const RoomLayout& layout, const RoomDialect& dialect,
                   LineEdits& edits) {
    int last = layout.top;
    for (int index = 0; index < static_cast<int>(RoomKey::tiles); ++index) {
        const auto key = static_cast<RoomKey>(index);
        const auto text = setting_text(room, key, layout, dialect);
        if (const auto old = layout.settings.find(key); old != layout.settings.end()) {
            last = old->second.number;
            if (text) {
                edits.replace(last, fmt::format("{} {}{}", room_keys[index], *text, old->second.comment));
            } else {
                edits.remove(old->second);
            }
        } else if (text &&
                   (defaults == nullptr || key == RoomKey::size || (key == RoomKey::name && room.name.empty()) ||
                    text != setting_text(*defaults, key, layout, dialect))) {
            edits.insert_after(last, fmt::format("{} {}", room_keys[index], *text));
        }
    }
    return last;
}

void write_properties(const Room& room, const RoomLayout& layout, int format, int after_line, LineEdits& edits) {
    for (const auto& [key, old] : layout.properties) {
        const auto now = room.properties.find(key);
        if (now == room.properties.end()) {
            edits.remove(old.line);
        } else if (now->second != old.value) {
            edits.replace(old.line.number, property_line(old.typed_key, now->second) + std::string(old.line.comment));
        }
    }
    for (const auto& [key, value] : room.properties) {
        if (!layout.properties.contains(key)) {
            edits.insert_after(after_line, property_line(as_game_key(key, room_keys_of(format)), value));
        }
    }
}

void write_rows(const Room& room, const RoomLayout& layout, LineEdits& edits) {
    int heading = layout.bottom;
    if (const auto old = layout.settings.find(RoomKey::tiles); old != layout.settings.end()) {
        heading = old->second.number;
        edits.replace(heading, fmt::format("tiles{}", old->second.comment));
    } else {
        edits.insert_after(heading, "tiles");
    }
    std::vector<std::string> rows(room.tiles.height());
    std::vector<int> origins;
    for (int y = 0; y < room.tiles.height(); ++y) {
        for (int x = 0; x < room.tiles.width(); ++x) rows[y] += symbol_text(symbol_at(room, {x, y}));
        origins.push_back(y < std::ssize(layout.rows) ? y : -1);
    }
    edits.replace_list(layout.rows, origins, std::move(rows), heading);
}

/// The lines of one key as they are to be.
struct NewList {
    std::vector<std::string> lines;
    std::vector<std::string> identities;

    void add(std::string identity, std::string line) {
        identities.push_back(std::move(identity));
        lines.push_back(std::move(line));
    }
};

std::map<RoomKey, NewList> lists_of(const Room& room, int format) {
    const auto at = [](Point cell) { return fmt::format("{} {}", cell.x, cell.y); };
    std::map<RoomKey, NewList> lists;
    for (const SpawnPoint& point : room.spawns) {
        if (!point.table.empty()) lists[RoomKey::spawn].add(at(point.cell), spawn_line(point, format));
    }
    for (const SpawnGroup& group : room.groups) lists[RoomKey::group].add(group.name, group_line(group));
    for (const Variation& variation : room.variations)
        lists[RoomKey::vary].add(symbol_text(variation.symbol), variation_line(variation));
    for (const Piece& piece : room.pieces) lists[RoomKey::piece].add(at(piece.cell), piece_line(piece));
    for (const PaintedLayer& layer : room.layers) {
        lists[RoomKey::layer].add(layer.name, layer_line(layer));
        for (int y = 0; y < layer.cells.height(); ++y) {
            if (std::string line = paint_line(layer, y); !line.empty())
                lists[RoomKey::paint].add(fmt::format("{} {}", layer.name, y), std::move(line));
        }
    }
    return lists;
}

void write_lists(const Room& room, const RoomLayout& layout, int format, LineEdits& edits) {
    std::map<RoomKey, NewList> lists = lists_of(room, format);
    // Painted layers are long and not meant to be read, so they stay at the end.
    const auto layers = layout.lists.find(RoomKey::layer);
    const int last_row = layout.rows.empty() ? layout.bottom : layout.rows.back().number;
    const bool layers_last = layers != layout.lists.end() && layers->second.lines.front().number > last_row;
    for (const RoomKey key :
         {RoomKey::vary, RoomKey::spawn, RoomKey::group, RoomKey::piece, RoomKey::layer, RoomKey::paint}) {
        const OldList none;
        const OldList& old = layout.lists.contains(key) ? layout.lists.at(key) : none;
        NewList& list = lists[key];
        const std::vector<int> origins = match_items(old.identities, list.identities);
        for (std::size_t i = 0; i < list.lines.size(); ++i) {
            if (origins[i] >= 0) list.lines[i] += old.lines[origins[i]].comment;
        }
        edits.replace_list(
            old.lines, origins, std::move(list.lines),
            layers_last && key < RoomKey::layer ? layers->second.lines.front().number - 1 : layout.bottom);
    }
}

/// In format 2 a lone word or a `#note` that has come to stand straight after the rows could be read as one more.
std::string with_rows_closed(std::string text, int height, const RoomDialect& dialect) {
    Reporter unheard("");
    RoomScanner scanner(text, dialect, unheard);
    LineEdits edits;
    int rows = 0;
    while (const auto line = scanner.next()) {
        if (line->key != RoomKey::row || ++rows <= height) continue;
        const std::string_view word = trimmed(line->line.text);
        edits.replace(line->line.number,
                      word[0] == '#' ? fmt::format("# {}", word.size() > 1 ? word.substr(1) : "-") : in_quotes(word));
    }
    return rows > height ? edits.apply(text) : std::move(text);
}

std::string write_room_in(const RoomDialect& dialect, std::string_view path, const Room& room,
                          std::string_view previous) {
    if (Reporter unheard(""); !check_text(previous, unheard)) previous = {};
    const RoomLayout layout = layout_of_room(previous, dialect);
    // A new file spells out the common settings, for whoever opens it in a text editor.
    const Room defaults{.name = room_name_from(path)};
    LineEdits edits;
    const int settings_end =
        write_settings(room, layout.settings.empty() ? nullptr : &defaults, layout, dialect, edits);
    write_properties(room, layout, dialect.format, settings_end, edits);
    write_rows(room, layout, edits);
    write_lists(room, layout, dialect.format, edits);
    if (dialect.format < 2) return edits.apply(previous);
    return with_rows_closed(edits.apply(previous), room.tiles.height(), dialect);
}

}  // namespace

std::string write_room(const Room& room, std::string_view previous) { return write_room_at({}, room, previous); }

std::string write_room_at(std::string_view path, const Room& room, std::string_view previous) {
    return write_room_in({}, path, room, previous);
}

std::string write_room_at(std::string_view path, const Room& room, std::string_view previous,
                          const Manifest& manifest) {
    return write_room_in(dialect_of(manifest), path, room, previous);
}

}  // namespace tile2d
