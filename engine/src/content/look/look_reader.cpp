#include <fmt/core.h>

#include <algorithm>
#include <tile2d/core/files.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>

#include "content/look/look_syntax.hpp"
#include "core/amount.hpp"

namespace tile2d {
namespace {

class LookReader {
public:
    LookReader(LookFile& file, LookLines& lines, Reporter& reporter)
        : look_(file.value), places_(file.places), lines_(lines), reporter_(reporter) {}

    void read(const Line& line) {
        if (trimmed(line.text).starts_with(pattern_row_mark)) return read_row(line);
        line_ = split_words(line, reporter_);
        if (line_.words.empty()) return;
        const Word& keyword = line_.words.front();
        const int key = keyword.starts_quoted() ? -1 : index_among(keyword.text, look_keys);
        if (key < 0) {
            return suggest(reporter_.error(keyword.location, "unknown-key",
                                           fmt::format("a line of a look cannot start with {}", ticked(keyword.text))),
                           keyword.text, nearest_word(keyword.text, look_keys),
                           fmt::format("start it with {}, or with `|` for a row of a pattern", one_of(look_keys)));
        }
        read_statement(static_cast<LookKey>(key));
    }

    void finish() { finish_rule(); }

private:
    void read_statement(LookKey key) {
        if (key == LookKey::tiles) return read_tiles();
        finish_rule();
        if (key != LookKey::rule) layer_ = nullptr;
        if (key != LookKey::picture && key != LookKey::animation) tileset_ = nullptr;
        switch (key) {
            case LookKey::like:
                return read_like();
            case LookKey::tileset:
                return read_tileset();
            case LookKey::picture:
                return read_picture();
            case LookKey::animation:
                return read_animation();
            case LookKey::group:
                return read_group();
            case LookKey::layer:
                return read_layer();
            default:
                return read_rule();
        }
    }

    Location start() const { return line_.words.front().location; }

    void record(const std::string& path, Location where) {
        if (lines_[path].empty()) places_.add(path, where);
        lines_[path].push_back(where.line);
    }

    /// Empty, and reported, when the line has none.
    std::string name() {
        if (line_.words.size() > 1 && line_.words[1].equals == std::string::npos && !line_.words[1].text.empty())
            return line_.words[1].text;
        reporter_.error(start(), "no-name", fmt::format("{} needs a name after it", ticked(line_.words[0].text)));
        return {};
    }

    bool lies_under(const void* parent, std::string_view what, std::string_view keyword, Location where) {
        if (parent == nullptr) {
            reporter_.error(where, "misplaced-line",
                            fmt::format("{} belongs under a `{}` line; move it, or add one above", what, keyword));
        }
        return parent != nullptr;
    }

    bool has_room(std::size_t count, int limit, std::string_view what) {
        if (count < static_cast<std::size_t>(limit)) return true;
        reporter_.error(start(), "too-many", fmt::format("a look has at most {} {}; split it", limit, what));
        return false;
    }

    template <class T>
    void read_options(std::size_t first, std::span<const LookOption<T>> options, const std::string& path, T& into) {
        std::vector<std::string_view> keys;
        keys.reserve(options.size());
        for (const LookOption<T>& option : options) keys.push_back(option.key);
        std::vector<bool> seen(options.size());
        for (std::size_t i = first; i < line_.words.size(); ++i) {
            const Word& word = line_.words[i];
            const std::string_view text = word.text;
            const std::string_view key = text.substr(0, word.equals);
            const int index = index_among(key, keys);
            const bool bare = word.equals == std::string::npos;
            if (index < 0) {
                suggest(reporter_.error(word.location, "unknown-key",
                                        fmt::format("{} has no option {}", ticked(line_.words[0].text), ticked(key))),
                        key, nearest_word(key, keys), fmt::format("it takes {}", one_of(keys)));
            } else if (seen[index]) {
                report_duplicate_key(key, word.location, word.location.line, reporter_);
            } else if (bare && !options[index].flag) {
                reporter_.error(word.location, "bad-value",
                                fmt::format("{} needs a value; write `{}=` and the value, with no spaces", ticked(key),
                                            keys[index]));
            } else {
                seen[index] = true;
                places_.add(fmt::format("{}/{}", path, keys[index]), word.location);
                options[index].read({keys[index], bare ? "1" : text.substr(word.equals + 1), word.location, reporter_},
                                    into);
            }
        }
    }

    void read_like() {
        if (const auto first = lines_.find("/like"); first != lines_.end())
            return report_duplicate_key("like", start(), first->second.front(), reporter_);
        record("/like", start());
        look_.like = name();
        if (line_.words.size() > 2)
            reporter_.error(line_.words[2].location, "bad-value", "`like` takes the name of one look");
    }

    void read_tileset() {
        if (!has_room(look_.tilesets.size(), limits::look_tilesets, "tilesets")) return;
        parent_path_ = fmt::format("/tilesets/{}", look_.tilesets.size());
        record(parent_path_, start());
        tileset_ = &look_.tilesets.emplace_back(LookTileset{.name = name()});
        read_options(2, tileset_options(), parent_path_, *tileset_);
    }

    /// Of a line that goes on with a tile's number and at least one more word.
    bool read_tile_number(std::string_view form, int& tile) {
        if (!lies_under(tileset_, ticked(line_.words[0].text), "tileset", start())) return false;
        if (line_.words.size() < 3) {
            reporter_.error(start(), "bad-value", fmt::format("write this line as `{}`", form));
            return false;
        }
        return TypedValue{"a tile", line_.words[1].text, line_.words[1].location, reporter_}.read(tile, 0,
                                                                                                  limits::tile_index);
    }

    void read_picture() {
        TilePicture picture;
        if (!read_tile_number("picture TILE IMAGE", picture.tile)) return;
        const std::string path = fmt::format("{}/pictures/{}", parent_path_, tileset_->pictures.size());
        record(path, start());
        picture.image = line_.words[2].text;
        read_options(3, picture_options(), path, picture);
        tileset_->pictures.push_back(std::move(picture));
    }

    void read_animation() {
        constexpr int longest_frame = 3'600'000;
        TileAnimation animation;
        if (!read_tile_number("animation TILE TILE:MILLISECONDS ...", animation.tile)) return;
        record(fmt::format("{}/animations/{}", parent_path_, tileset_->animations.size()), start());
        for (const Word& word : std::span(line_.words).subspan(2)) {
            const std::string_view text = word.text;
            TileFrame& frame = animation.frames.emplace_back();
            TypedValue{"a tile", text.substr(0, word.colon), word.location, reporter_}.read(frame.tile, 0,
                                                                                            limits::tile_index);
            if (word.colon == std::string::npos) continue;
            TypedValue{"a frame's milliseconds", text.substr(word.colon + 1), word.location, reporter_}.read(
                frame.milliseconds, 0, longest_frame);
        }
        tileset_->animations.push_back(std::move(animation));
    }

    void read_group() {
        if (!has_room(look_.groups.size(), limits::look_groups, "groups")) return;
        record(fmt::format("/groups/{}", look_.groups.size()), start());
        KindGroup& group = look_.groups.emplace_back(KindGroup{.name = name()});
        for (std::size_t i = 2; i < line_.words.size(); ++i) group.kinds.push_back(line_.words[i].text);
        if (const std::string_view comment = trimmed(line_.comment);
            !comment.empty() && (group.kinds.empty() || character_count(comment) <= 3)) {
            reporter_.warning(line_.line.at(comment), "wall-or-comment",
                              "this `#` starts a comment; to put walls in the group, write `wall`");
        }
    }

    void read_layer() {
        if (!has_room(look_.layers.size(), limits::look_layers, "layers")) return;
        parent_path_ = fmt::format("/layers/{}", look_.layers.size());
        record(parent_path_, start());
        layer_ = &look_.layers.emplace_back(LookLayer{.name = name()});
        read_options(2, layer_options(), parent_path_, *layer_);
    }

    void read_rule() {
        if (!lies_under(layer_, "a rule", "layer", start())) {
            // Its rows and tiles are not to blame.
            rule_ = &stray_rule_;
            return;
        }
        if (!has_room(rule_count_++, limits::look_rules, "rules")) return;
        rule_path_ = fmt::format("{}/rules/{}", parent_path_, layer_->rules.size());
        record(rule_path_, start());
        rule_ = &layer_->rules.emplace_back(LookRule{.name = name()});
        read_options(2, rule_options(), rule_path_, *rule_);
    }

    void read_tiles() {
        if (!lies_under(rule_, "`tiles`", "rule", start())) return;
        record(rule_path_ + "/tiles", start());
        for (const Word& word : std::span(line_.words).subspan(1)) {
            if (!has_room(rule_->variants.size(), limits::rule_variants, "tiles and stamps in one rule")) return;
            RuleVariant variant;
            if (!read_variant(word, reporter_, variant)) continue;
            places_.add(fmt::format("{}/tiles/{}", rule_path_, rule_->variants.size()), word.location);
            rule_->variants.push_back(std::move(variant));
        }
    }

    void read_row(const Line& line) {
        const std::size_t mark = line.text.find(pattern_row_mark);
        if (!lies_under(rule_, "a row of a pattern", "rule", line.at(mark))) return;
        // Here `#` is a wall and not a comment, so it is hidden from the splitter. No text holds a NUL.
        std::string masked(line.text);
        masked[mark] = ' ';
        std::ranges::replace(masked, '#', '\0');
        std::vector<Word> words = split_words({line.number, masked}, reporter_).words;
        const std::size_t width = rows_.empty() ? words.size() : rows_.front().size();
        if (words.size() != width || width % 2 == 0 || width > limits::pattern_side ||
            rows_.size() == limits::pattern_side) {
            reporter_.error(line.at(mark), "bad-pattern",
                            fmt::format("this row has {}; a pattern has 1, 3, 5, 7 or 9 rows, and as many cells "
                                        "in each, with spaces between them and no comment after them",
                                        amount(words.size(), "cell")));
            broken_pattern_ = true;
            return;
        }
        record(rule_path_ + "/pattern", line.at(mark));
        std::vector<PatternCell>& row = rows_.emplace_back();
        for (Word& word : words) {
            std::ranges::replace(word.text, '\0', '#');
            places_.add(fmt::format("{}/pattern/{}", rule_path_, (rows_.size() - 1) * width + row.size()),
                        word.location);
            const bool forbidden = word.text.size() > 1 && word.text.starts_with('!');
            const std::string what = word.text.substr(forbidden ? 1 : 0);
            row.push_back(what == look_blank ? PatternCell{} : PatternCell{what, forbidden});
            if (forbidden && what == look_blank) {
                reporter_.error(word.location, "bad-pattern", "`!_` would match nothing; write `_`, or name a kind");
            }
        }
    }

    void finish_rule() {
        if (rule_ != nullptr && rows_.size() % 2 == 1 && !broken_pattern_) {
            rule_->pattern = Grid<PatternCell>({static_cast<int>(rows_[0].size()), static_cast<int>(rows_.size())});
            for_each_cell(rule_->pattern.bounds(), [&](Point at) { rule_->pattern[at] = rows_[at.y][at.x]; });
        } else if (rule_ != nullptr && (broken_pattern_ || !rows_.empty())) {
            // With no pattern it would match everywhere.
            rule_->enabled = false;
            if (!broken_pattern_) {
                reporter_.error(
                    places_.find(rule_path_ + "/pattern"), "bad-pattern",
                    fmt::format("the pattern has {} rows, and so no middle; add a row of `_`", rows_.size()));
            }
        }
        rule_ = nullptr;
        rows_.clear();
        broken_pattern_ = false;
    }

    Look& look_;
    SourceMap& places_;
    LookLines& lines_;
    Reporter& reporter_;
    WordLine line_;
    /// What the next lines belong to.
    LookTileset* tileset_ = nullptr;
    LookLayer* layer_ = nullptr;
    LookRule* rule_ = nullptr;
    std::string parent_path_;
    std::string rule_path_;
    std::vector<std::vector<PatternCell>> rows_;
    bool broken_pattern_ = false;
    LookRule stray_rule_;
    std::size_t rule_count_ = 0;
};

}  // namespace

LookFile read_look(std::string path, std::string text, LookLines& lines) {
    LookFile file{std::move(path), std::move(text)};
    file.value.name = look_name(file.path);
    Reporter reporter(file.path);
    if (check_text(file.text, reporter)) {
        LookReader reader(file, lines, reporter);
        LineReader source(file.text);
        for (auto line = source.next(); line && !(reporter.full() && reporter.failed()); line = source.next())
            reader.read(*line);
        reader.finish();
    }
    file.parsed = !reporter.failed();
    file.diagnostics = reporter.take();
    return file;
}

LookFile read_look(std::string path, std::string text) {
    LookLines lines;
    return read_look(std::move(path), std::move(text), lines);
}

}  // namespace tile2d
