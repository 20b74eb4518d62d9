#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tile2d/content/room.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>

#include "content/room/room_syntax.hpp"

namespace tile2d {
namespace {

/// Words, of which the unquoted ones may also be parted by commas.
std::vector<std::string> listed_words(std::span<const Word> words) {
    std::vector<std::string> list;
    for (const Word& word : words) {
        if (word.starts_quoted()) list.push_back(word.text);
        for (std::size_t at = 0; !word.starts_quoted() && at < word.text.size();) {
            const std::size_t comma = std::min(word.text.find(',', at), word.text.size());
            if (comma > at) list.push_back(word.text.substr(at, comma - at));
            at = comma + 1;
        }
    }
    return list;
}

class RoomReader {
public:
    RoomReader(RoomFile& file, std::span<const Theme> themes, Reporter& reporter)
        : room_(file.value), places_(file.places), themes_(themes), reporter_(reporter) {}

    void read(std::string_view text) {
        RoomScanner scanner(text, reporter_);
        while (const auto line = scanner.next()) {
            if (line->key == RoomKey::row) {
                if (++row_count_ <= limits::room_side + 1) rows_.push_back(line->line);
            } else if (line->key == RoomKey::spawn) {
                read_spawn(*line);
            } else if (line->key == RoomKey::game) {
                read_property(*line);
            } else if (is_first(*line)) {
                read_setting(*line);
            }
        }
        read_tiles(scanner.doubtful_comment());
    }

private:
    int line_of(RoomKey key) const { return first_lines_[static_cast<int>(key)]; }

    bool is_first(const RoomLine& line) {
        const auto index = static_cast<int>(line.key);
        if (first_lines_[index] != 0) {
            report_duplicate_key(room_keys[index], line.words[0].location, first_lines_[index], reporter_);
            return false;
        }
        first_lines_[index] = line.line.number;
        places_.add(fmt::format("/{}", room_keys[index]), line.words[line.words.size() > 1 ? 1 : 0].location);
        return true;
    }

    bool has_values(const RoomLine& line, std::size_t least, std::size_t most, std::string_view example) {
        if (line.values().size() >= least && line.values().size() <= most) return true;
        const bool few = line.values().size() < least;
        reporter_.error(few ? line.words[0].location : line.values()[most].location, "bad-line",
                        fmt::format("{} has too {} values; write it like `{}`", ticked(line.words[0].text),
                                    few ? "few" : "many", example));
        return false;
    }

    TypedValue typed(std::string_view name, const Word& word) { return {name, word.text, word.location, reporter_}; }

    void read_setting(const RoomLine& line) {
        constexpr std::size_t any = limits::words_per_line;
        const auto values = line.values();
        switch (line.key) {
            case RoomKey::name:
                if (has_values(line, 1, any, "name arena")) room_.name = line.joined_values();
                break;
            case RoomKey::key:
                if (has_values(line, 1, any, "key arena")) room_.key = line.joined_values();
                break;
            case RoomKey::size:
                if (has_values(line, 1, 3, "size 7 5")) read_size(line);
                break;
            case RoomKey::weight:
                if (has_values(line, 1, 1, "weight 3"))
                    typed("weight", values[0]).read(room_.weight, 0, limits::weight);
                break;
            case RoomKey::theme:
                if (has_values(line, 1, any, "theme 0")) read_theme(line.joined_values(), values[0].location);
                break;
            case RoomKey::start:
                if (has_values(line, 1, 1, "start 1")) typed("start", values[0]).read(room_.start);
                break;
            case RoomKey::depth:
                if (!has_values(line, 1, 2, "depth 3 0")) break;
                typed("the first depth", values[0]).read(room_.depth.first, 1, limits::depth);
                if (values.size() > 1) typed("the last depth", values[1]).read(room_.depth.last, 0, limits::depth);
                break;
            case RoomKey::transform:
                if (has_values(line, 1, any, "transform rotate mirror")) read_transform(values);
                break;
            case RoomKey::limit:
                if (has_values(line, 1, 1, "limit 1")) typed("limit", values[0]).read(room_.limit, 1, limits::weight);
                break;
            case RoomKey::tags:
                room_.tags = listed_words(values);
                break;
            default:
                has_values(line, 0, 0, "tiles");
        }
    }

    void read_size(const RoomLine& line) {
        const std::string text = fold_case(line.joined_values());
        const Location where = line.words[1].location;
        // The last but one is the Cyrillic letter that looks like an x.
        for (const std::string_view times : {"x", "×", "х", " "}) {
            const std::size_t at = text.find(times);
            if (at == std::string::npos) continue;
            const std::string_view both = text;
            Size size;
            if (TypedValue{"the width", trimmed(both.substr(0, at)), where, reporter_}.read(size.width, 0,
                                                                                            limits::room_side) &&
                TypedValue{"the height", trimmed(both.substr(at + times.size())), where, reporter_}.read(
                    size.height, 0, limits::room_side)) {
                size_ = size;
            }
            return;
        }
        reporter_.error(where, "bad-line", "`size` needs a width and a height; write it like `size 7 5`");
    }

    void read_theme(const std::string& text, Location where) {
        if (parse_integer(text)) {
            TypedValue{"theme", text, where, reporter_}.read(room_.theme, 0, limits::themes - 1);
            return;
        }
        std::vector<std::string_view> names;
        for (const Theme& theme : themes_) {
            if (equal_folded(theme.name, text)) {
                room_.theme = static_cast<int>(names.size());
                return;
            }
            names.emplace_back(theme.name);
        }
        suggest(reporter_.error(where, "unknown-theme", fmt::format("unknown theme {}", ticked(text))), text,
                nearest_word(text, names), "use its number or " + one_of(names));
    }

    void read_transform(std::span<const Word> values) {
        constexpr std::array<std::string_view, 3> names{"rotate", "mirror", "none"};
        for (const std::string& word : listed_words(values)) {
            const int index = index_among(word, names);
            room_.rotate = room_.rotate || index == 0;
            room_.mirror = room_.mirror || index == 1;
            if (index >= 0) continue;
            suggest(reporter_.error(values[0].location, "bad-value", fmt::format("unknown transform {}", ticked(word))),
                    word, nearest_word(word, names), "use `rotate`, `mirror` or both");
            return;
        }
    }

    void read_property(const RoomLine& line) {
        const Word& key = line.words[0];
        const auto [first, fresh] = property_lines_.try_emplace(key.text, line.line.number);
        if (!fresh) return report_duplicate_key(key.text, key.location, first->second, reporter_);
        check_game_key(key.text, key.starts_quoted(), key.location, room_keys, reporter_);
        room_.properties[key.text] = line.joined_values();
    }

    void read_spawn(const RoomLine& line) {
        if (!has_values(line, 3, limits::words_per_line, "spawn 2 1 0.50 rat:3 ghoul:1")) return;
        constexpr int far = 1'000'000;
        const auto values = line.values();
        SpawnPoint point;
        if (!typed("x", values[0]).read(point.cell.x, -far, far) ||
            !typed("y", values[1]).read(point.cell.y, -far, far)) {
            return;
        }
        read_chance(values[2], point.chance);
        const std::string pointer = fmt::format("/spawns/{}", room_.spawns.size());
        places_.add(pointer, values[0].location);
        for (const Word& word : values.subspan(3)) {
            // The columns of a huge file are not worth their memory: its lines will do.
            if (++entries_ < limits::words_per_line) {
                places_.add(fmt::format("{}/table/{}", pointer, point.table.size()), word.location);
            }
            SpawnEntry& entry = point.table.emplace_back(SpawnEntry{word.text.substr(0, word.colon)});
            if (word.colon == std::string::npos) continue;
            const std::string name = "the weight of " + ticked(entry.id);
            TypedValue{name, std::string_view(word.text).substr(word.colon + 1), word.location, reporter_}.read(
                entry.weight, 0, limits::weight);
        }
        room_.spawns.push_back(std::move(point));
    }

    void read_chance(const Word& word, Fixed& chance) {
        const bool percent_sign = word.text.ends_with('%');
        const auto number =
            parse_fixed(std::string_view(word.text).substr(0, word.text.size() - (percent_sign ? 1 : 0)));
        if (!number || *number < Fixed{} || *number > Fixed::whole(100) ||
            (!percent_sign && *number <= Fixed::whole(1))) {
            typed("the chance", word).read(chance, 1);
            return;
        }
        suggest(reporter_.error(
                    word.location, "chance-as-percent",
                    fmt::format("a chance runs from 0 to 1, and {} looks like a percentage", ticked(word.text))),
                word.text, to_string(Fixed{number->raw / 100}, 2), "");
    }

    void read_tiles(int doubtful_comment) {
        if (reporter_.failed() && reporter_.full()) return;
        if (line_of(RoomKey::size) == 0) {
            const Size drawn = rows_.empty() ? Size{7, 5} : Size{character_count(trimmed(rows_[0].text)), row_count_};
            reporter_.error(
                {1, 1}, "missing-key",
                fmt::format("`size` is missing; add a line such as `size {} {}`", drawn.width, drawn.height));
        }
        if (line_of(RoomKey::tiles) == 0) {
            reporter_.error({1, 1}, "missing-key", "`tiles` is missing; add that line, with the rows below it");
            return;
        }
        const bool rows_sound = std::ranges::count_if(rows_, [&](const Line& row) { return !check_row(row); }) == 0;
        if (!size_) return;
        const bool fits = row_count_ == size_->height;
        if (!fits && (rows_sound || row_count_ < size_->height)) report_row_count(doubtful_comment);
        // A faulty file of a few bytes must not claim a megabyte.
        if ((fits && rows_sound) || std::max(size_->width, size_->height) <= limits::max_slot_size) fill_tiles();
    }

    bool check_row(const Line& row) {
        const std::string_view tiles = trimmed(row.text);
        if (const std::size_t bad = tiles.find_first_not_of(".#+"); bad != std::string_view::npos) {
            std::size_t end = bad + 1;
            while (end < tiles.size() && (tiles[end] & 0xc0) == 0x80) ++end;
            reporter_.error(row.at(tiles.substr(bad)), "bad-row",
                            fmt::format("{} is no tile; use `.`, `#` or `+`{}", ticked(tiles.substr(bad, end - bad)),
                                        tiles[0] == '#' && bad == 1 ? ", or put a space after `#` for a comment" : ""));
            return false;
        }
        if (!size_ || std::ssize(tiles) == size_->width) return true;
        const bool short_row = std::ssize(tiles) < size_->width;
        reporter_.error(row.at(tiles.substr(std::min<std::size_t>(tiles.size(), size_->width))), "row-length",
                        fmt::format("this row is too {}: it has {} tiles, but `size` gives a width of {}; {}",
                                    short_row ? "short" : "long", tiles.size(), size_->width,
                                    tiles == "#" ? "below `tiles`, a comment needs a space and a word after its `#`"
                                                 : "mend the row or the size"));
        return false;
    }

    void report_row_count(int doubtful_comment) {
        const bool too_many = row_count_ > size_->height;
        const std::string advice =
            !too_many && doubtful_comment != 0
                ? fmt::format("line {} holds a space, so it is a comment and not a row", doubtful_comment)
                : "mend the rows or the size";
        reporter_.error({too_many ? rows_[size_->height].number : line_of(RoomKey::tiles), 1}, "row-count",
                        fmt::format("there are {} rows of tiles, but `size` gives a height of {}; {}", row_count_,
                                    size_->height, advice));
    }

    void fill_tiles() {
        room_.tiles = Grid<Tile>(*size_);
        for (int y = 0; y < std::min(row_count_, size_->height); ++y) {
            const std::string_view row = trimmed(rows_[y].text);
            places_.add(fmt::format("/tiles/{}", y), rows_[y].at(row));
            for (int x = 0; x < std::min(static_cast<int>(row.size()), size_->width); ++x) {
                room_.tiles[{x, y}] = row[x] == '.' ? Tile::floor : row[x] == '+' ? Tile::door : Tile::wall;
            }
        }
    }

    Room& room_;
    SourceMap& places_;
    std::span<const Theme> themes_;
    Reporter& reporter_;
    std::array<int, room_keys.size()> first_lines_{};
    std::map<std::string, int> property_lines_;
    std::optional<Size> size_;
    std::vector<Line> rows_;
    int row_count_ = 0;
    int entries_ = 0;
};

}  // namespace

RoomFile read_room(std::string path, std::string text, std::span<const Theme> themes) {
    RoomFile file{std::move(path), std::move(text)};
    Reporter reporter(file.path);
    file.value.name = room_name_from(file.path);
    if (check_text(file.text, reporter)) RoomReader(file, themes, reporter).read(file.text);
    if (!is_utf8(file.value.name)) {
        reporter.error({1, 1}, "not-utf8", "the name of the file is not UTF-8; rename it or add a `name` line");
    }
    file.parsed = !reporter.failed();
    file.diagnostics = reporter.take();
    return file;
}

}  // namespace tile2d
