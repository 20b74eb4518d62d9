#include <fmt/core.h>
#include <utf8.h>

#include <algorithm>
#include <map>
#include <tile2d/content/blueprint.hpp>
#include <tile2d/content/room.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>

#include "content/room/paint_lines.hpp"
#include "content/room/roll_lines.hpp"
#include "content/room/room_syntax.hpp"
#include "core/amount.hpp"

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
    RoomReader(RoomFile& file, const RoomDialect& dialect, Reporter& reporter)
        : file_(file), dialect_(dialect), reporter_(reporter), rolls_(file, dialect.format, reporter) {}

    void read(std::string_view text) {
        RoomScanner scanner(text, dialect_, reporter_);
        while (const auto line = scanner.next()) read_line(*line);
        read_tiles(scanner.doubtful_comment());
        read_paint_lines(paint_lines_, file_, reporter_);
    }

private:
    void read_line(const RoomLine& line) {
        switch (line.key) {
            case RoomKey::row:
                if (++row_count_ <= limits::room_side + 1) rows_.push_back(line.line);
                return;
            case RoomKey::spawn:
                return rolls_.read_spawn(line);
            case RoomKey::group:
                return rolls_.read_group(line);
            case RoomKey::vary:
                return rolls_.read_variation(line);
            case RoomKey::piece:
                return rolls_.read_piece(line);
            case RoomKey::layer:
                return read_layer_line(line, file_, reporter_);
            case RoomKey::paint:
                return paint_lines_.push_back(line.line);
            case RoomKey::game:
                return read_property(line);
            default:
                if (is_first(line)) read_setting(line);
        }
    }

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
        return tile2d::has_values(line, least, most, example, reporter_);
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
        const Location where = line.words[1].location;
        const auto sides = split_size(line.joined_values());
        if (!sides) {
            reporter_.error(where, "bad-line", "`size` needs a width and a height; write it like `size 7 5`");
        } else if (Size size;
                   TypedValue{"the width", sides->first, where, reporter_}.read(size.width, 0, limits::room_side) &&
                   TypedValue{"the height", sides->second, where, reporter_}.read(size.height, 0, limits::room_side)) {
            size_ = size;
        }
    }

    void read_theme(const std::string& text, Location where) {
        room_.names_theme = dialect_.format >= 2;
        if (parse_integer(text)) {
            TypedValue{"theme", text, where, reporter_}.read(room_.theme, 0, limits::themes - 1);
            return;
        }
        if (const int theme = find_theme(dialect_.themes, text); theme >= 0) {
            room_.theme = theme;
            return;
        }
        std::vector<std::string_view> names;
        names.reserve(dialect_.themes.size());
        for (const Theme& theme : dialect_.themes) names.emplace_back(theme.name);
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
        check_game_key(key.text, key.starts_quoted(), key.location, typed_room_keys(dialect_.format), reporter_);
        room_.properties[key.text] = line.joined_values();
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

    /// In format 2 an unknown symbol is left to the checks, so that the room can still be edited and saved.
    bool may_be_tile(char32_t symbol) const {
        if (dialect_.format < 2) return symbol == U'.' || symbol == U'#' || symbol == U'+';
        return symbol == outside_symbol || is_kind_symbol(symbol);
    }

    bool check_row(const Line& row) {
        const std::string_view text = trimmed(row.text);
        const std::u32string tiles = utf8::utf8to32(text);
        const auto place = [&](std::ptrdiff_t x) {
            return Location{row.number, row.at(text).column + static_cast<int>(x)};
        };
        const auto bad = std::ranges::find_if_not(tiles, [&](char32_t symbol) { return may_be_tile(symbol); });
        if (bad != tiles.end()) {
            reporter_.error(
                place(bad - tiles.begin()), "bad-row",
                fmt::format(
                    "{} is no tile; use `.`, `#` or `+`{}", ticked(symbol_text(*bad)),
                    tiles[0] == U'#' && bad == tiles.begin() + 1 ? ", or put a space after `#` for a comment" : ""));
            return false;
        }
        if (!size_ || std::ssize(tiles) == size_->width) return true;
        const bool short_row = std::ssize(tiles) < size_->width;
        const bool like_words =
            std::ranges::count_if(tiles, [](char32_t c) { return c >= U'a' && c <= U'z'; }) * 2 > std::ssize(tiles);
        reporter_.error(place(std::min<std::ptrdiff_t>(std::ssize(tiles), size_->width)), "row-length",
                        fmt::format("this row is too {}: it has {}, but `size` gives a width of {}; {}",
                                    short_row ? "short" : "long", amount(tiles.size(), "tile"), size_->width,
                                    text == "#" || (like_words && text[0] == '#')
                                        ? "below `tiles`, a comment needs a space and a word after its `#`"
                                    : like_words ? "if it is a key of the game, put it in quotes"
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
                        fmt::format("the room has {} of tiles, but `size` gives a height of {}; {}",
                                    amount(row_count_, "row"), size_->height, advice));
    }

    void fill_tiles() {
        room_.tiles = Grid<Tile>(*size_);
        const TileKinds kinds(dialect_.kinds);
        for (int y = 0; y < std::min(row_count_, size_->height); ++y) {
            const std::string_view row = trimmed(rows_[y].text);
            places_.add(fmt::format("/tiles/{}", y), rows_[y].at(row));
            auto next = row.begin();
            for (int x = 0; x < size_->width && next != row.end(); ++x) {
                const char32_t symbol = utf8::unchecked::next(next);
                if (may_be_tile(symbol)) set_symbol(room_, {x, y}, symbol, kinds);
            }
        }
    }

    RoomFile& file_;
    Room& room_ = file_.value;
    SourceMap& places_ = file_.places;
    RoomDialect dialect_;
    Reporter& reporter_;
    RollLineReader rolls_;
    std::array<int, room_keys.size()> first_lines_{};
    std::map<std::string, int> property_lines_;
    std::optional<Size> size_;
    std::vector<Line> rows_;
    int row_count_ = 0;
    std::vector<Line> paint_lines_;
};

RoomFile read_room_in(const RoomDialect& dialect, std::string path, std::string text) {
    RoomFile file{std::move(path), std::move(text)};
    Reporter reporter(file.path);
    file.value.name = room_name_from(file.path);
    if (check_text(file.text, reporter)) RoomReader(file, dialect, reporter).read(file.text);
    if (!is_utf8(file.value.name)) {
        reporter.error({1, 1}, "not-utf8", "the name of the file is not UTF-8; rename it or add a `name` line");
    }
    file.parsed = !reporter.failed();
    file.diagnostics = reporter.take();
    return file;
}

}  // namespace

RoomFile read_room(std::string path, std::string text, const Manifest& manifest) {
    return read_room_in(dialect_of(manifest), std::move(path), std::move(text));
}

RoomFile read_room(std::string path, std::string text, std::span<const Theme> themes) {
    return read_room_in({.themes = themes}, std::move(path), std::move(text));
}

}  // namespace tile2d
