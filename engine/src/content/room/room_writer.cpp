#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tile2d/content/room.hpp>
#include <tile2d/core/text.hpp>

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

/// Where things stand in the text being replaced.
struct RoomLayout {
    std::map<RoomKey, OldLine> settings;
    std::map<std::string, OldProperty> properties;
    std::vector<OldLine> rows;
    std::vector<OldLine> spawns;
    /// "x y" of each of `spawns`.
    std::vector<std::string> spawn_cells;
    /// The line before the first key, and the last line.
    int top = 0;
    int bottom = 0;
};

RoomLayout layout_of_room(std::string_view text) {
    RoomLayout layout;
    for (LineReader lines(text); lines.next();) ++layout.bottom;
    layout.top = layout.bottom;
    Reporter unheard("");
    RoomScanner scanner(text, unheard);
    while (const auto line = scanner.next()) {
        const OldLine old{line->line.number, line->comment};
        layout.top = std::min(layout.top, old.number - 1);
        if (line->key == RoomKey::row) {
            layout.rows.push_back(old);
        } else if (line->key == RoomKey::spawn) {
            const auto values = line->values();
            layout.spawns.push_back(old);
            layout.spawn_cells.push_back(values.size() < 2 ? "" : values[0].text + ' ' + values[1].text);
        } else if (line->key == RoomKey::game) {
            layout.properties[line->words[0].text] = {old, line->words[0].source, line->joined_values()};
        } else {
            layout.settings[line->key] = old;
        }
    }
    return layout;
}

/// Nothing for a setting that has no line at this value.
std::optional<std::string> setting_text(const Room& room, RoomKey key) {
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
            return std::to_string(room.theme);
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
int write_settings(const Room& room, const Room* defaults, const RoomLayout& layout, LineEdits& edits) {
    int last = layout.top;
    for (int index = 0; index < static_cast<int>(RoomKey::tiles); ++index) {
        const auto key = static_cast<RoomKey>(index);
        const auto text = setting_text(room, key);
        if (const auto old = layout.settings.find(key); old != layout.settings.end()) {
            last = old->second.number;
            if (text) {
                edits.replace(last, fmt::format("{} {}{}", room_keys[index], *text, old->second.comment));
            } else {
                edits.remove(old->second);
            }
        } else if (text && (defaults == nullptr || key == RoomKey::size ||
                            (key == RoomKey::name && room.name.empty()) || text != setting_text(*defaults, key))) {
            edits.insert_after(last, fmt::format("{} {}", room_keys[index], *text));
        }
    }
    return last;
}

void write_properties(const Room& room, const RoomLayout& layout, int after_line, LineEdits& edits) {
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
            edits.insert_after(after_line, property_line(as_game_key(key, room_keys), value));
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
        for (const Tile tile : room.tiles.row(y)) rows[y] += symbol(tile);
        origins.push_back(y < std::ssize(layout.rows) ? y : -1);
    }
    edits.replace_list(layout.rows, origins, std::move(rows), heading);
}

void write_spawns(const Room& room, const RoomLayout& layout, LineEdits& edits) {
    std::vector<std::string> cells;
    std::vector<std::string> lines;
    for (const SpawnPoint& point : room.spawns) {
        if (point.table.empty()) continue;
        cells.push_back(fmt::format("{} {}", point.cell.x, point.cell.y));
        lines.push_back(fmt::format("spawn {} {}", cells.back(), to_string(point.chance, 2)));
        for (const SpawnEntry& entry : point.table) {
            lines.back() += fmt::format(" {}:{}", as_word(entry.id, ":"), entry.weight);
        }
    }
    const std::vector<int> origins = match_items(layout.spawn_cells, cells);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (origins[i] >= 0) lines[i] += layout.spawns[origins[i]].comment;
    }
    edits.replace_list(layout.spawns, origins, std::move(lines), layout.bottom);
}

}  // namespace

std::string write_room(const Room& room, std::string_view previous) { return write_room_at({}, room, previous); }

std::string write_room_at(std::string_view path, const Room& room, std::string_view previous) {
    if (Reporter unheard(""); !check_text(previous, unheard)) previous = {};
    const RoomLayout layout = layout_of_room(previous);
    // A new file spells out the common settings, for whoever opens it in a text editor.
    const Room defaults{.name = room_name_from(path)};
    LineEdits edits;
    const int settings_end = write_settings(room, layout.settings.empty() ? nullptr : &defaults, layout, edits);
    write_properties(room, layout, settings_end, edits);
    write_rows(room, layout, edits);
    write_spawns(room, layout, edits);
    return edits.apply(previous);
}

}  // namespace tile2d
