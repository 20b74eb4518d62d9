#include <fmt/core.h>

#include <algorithm>
#include <tile2d/core/text.hpp>

#include "content/look/look_syntax.hpp"
#include "core/match_items.hpp"

namespace tile2d {
namespace {

/// A part of a look as the editor would spell it. Parts move whole, so the comments above a rule go with it.
struct LookPart {
    LookKey key = LookKey::like;
    /// What tells it from the other parts of its key.
    std::string id;
    /// As in LookFile::places.
    std::string path;
    std::vector<std::string> lines;
    std::vector<LookPart> parts;
};

template <class T>
std::string options_text(const T& value, std::span<const LookOption<T>> options) {
    const T defaults;
    std::string text;
    for (const LookOption<T>& option : options) {
        const std::string spelt = option.text(value);
        if (spelt == option.text(defaults)) continue;
        text += option.flag && spelt == "1" ? fmt::format(" {}", option.key) : fmt::format(" {}={}", option.key, spelt);
    }
    return text;
}

LookPart named_part(LookKey key, const std::string& name, std::string path, std::string_view rest) {
    return {key,
            name,
            std::move(path),
            {fmt::format("{} {}{}", look_keys[static_cast<int>(key)], as_word(name, "="), rest)}};
}

std::vector<std::string> pattern_lines(const Grid<PatternCell>& pattern) {
    std::vector<std::string> lines(pattern.height(), fmt::format("  {}", pattern_row_mark));
    for (int x = 0; x < pattern.width(); ++x) {
        int widest = 0;
        for (const std::string& line : lines) widest = std::max(widest, character_count(line));
        for (int y = 0; y < pattern.height(); ++y) {
            const PatternCell& cell = pattern[{x, y}];
            const std::string word =
                cell.what.empty() ? std::string(look_blank) : (cell.forbidden ? "!" : "") + cell.what;
            lines[y].append(widest + 1 - character_count(lines[y]), ' ') += word == "#" ? word : as_word(word);
        }
    }
    return lines;
}

LookPart rule_part(const LookRule& rule, const std::string& path) {
    LookPart part = named_part(LookKey::rule, rule.name, path, options_text(rule, rule_options()));
    if (!rule.pattern.bounds().empty())
        part.parts.push_back({LookKey::row, "", path + "/pattern", pattern_lines(rule.pattern)});
    std::string tiles = "  tiles";
    for (const RuleVariant& variant : rule.variants) tiles += ' ' + variant_text(variant);
    part.parts.push_back({LookKey::tiles, "", path + "/tiles", {tiles}});
    return part;
}

LookPart tileset_part(const LookTileset& tileset, const std::string& path) {
    LookPart part = named_part(LookKey::tileset, tileset.name, path, options_text(tileset, tileset_options()));
    for (std::size_t i = 0; i < tileset.pictures.size(); ++i) {
        const TilePicture& picture = tileset.pictures[i];
        part.parts.push_back({LookKey::picture,
                              std::to_string(picture.tile),
                              fmt::format("{}/pictures/{}", path, i),
                              {fmt::format("  picture {} {}{}", picture.tile, as_word(picture.image),
                                           options_text(picture, picture_options()))}});
    }
    for (std::size_t i = 0; i < tileset.animations.size(); ++i) {
        const TileAnimation& animation = tileset.animations[i];
        if (animation.frames.empty()) continue;
        std::string line = fmt::format("  animation {}", animation.tile);
        for (const TileFrame frame : animation.frames) line += fmt::format(" {}:{}", frame.tile, frame.milliseconds);
        part.parts.push_back(
            {LookKey::animation, std::to_string(animation.tile), fmt::format("{}/animations/{}", path, i), {line}});
    }
    return part;
}

std::vector<LookPart> parts_of_look(const Look& look) {
    std::vector<LookPart> parts;
    if (!look.like.empty()) parts.push_back(named_part(LookKey::like, look.like, "/like", ""));
    for (std::size_t i = 0; i < look.tilesets.size(); ++i)
        parts.push_back(tileset_part(look.tilesets[i], fmt::format("/tilesets/{}", i)));
    for (std::size_t i = 0; i < look.groups.size(); ++i) {
        std::string kinds;
        for (const std::string& kind : look.groups[i].kinds) kinds += ' ' + as_word(kind);
        parts.push_back(named_part(LookKey::group, look.groups[i].name, fmt::format("/groups/{}", i), kinds));
    }
    for (std::size_t i = 0; i < look.layers.size(); ++i) {
        const LookLayer& layer = look.layers[i];
        LookPart& part = parts.emplace_back(
            named_part(LookKey::layer, layer.name, fmt::format("/layers/{}", i), options_text(layer, layer_options())));
        for (const LookRule& rule : layer.rules)
            part.parts.push_back(rule_part(rule, fmt::format("{}/rules/{}", part.path, part.parts.size())));
    }
    return parts;
}

class LookWriter {
public:
    explicit LookWriter(std::string_view previous) : style_(style_of(previous)), text_(style_.start) {
        old_parts_ = parts_of_look(read_look("", std::string(previous), lines_of_).value);
        LineReader reader(previous);
        while (const auto line = reader.next()) old_lines_.push_back(*line);
        in_a_part_.resize(old_lines_.size() + 1);
        for (const auto& [path, numbers] : lines_of_) {
            for (const int number : numbers) in_a_part_[number] = true;
        }
    }

    std::string write(const Look& look) {
        // What heads the file stays there, whatever becomes of the first part.
        for (; heading_end_ < std::ssize(old_lines_) && !in_a_part_[heading_end_ + 1]; ++heading_end_)
            copy_line(heading_end_ + 1);
        write_parts(parts_of_look(look), old_parts_);
        copy_lines_above(static_cast<int>(old_lines_.size()) + 1, true);
        return std::move(text_);
    }

private:
    /// Either may be null: a part that is new, or one that goes.
    struct Step {
        int place = 0;
        const LookPart* part = nullptr;
        const LookPart* old = nullptr;
    };

    const std::vector<int>& numbers_of(const LookPart& old) { return lines_of_[old.path]; }

    /// The parts of one key take the places that its old parts had, so a file keeps its own order of keys.
    void write_parts(const std::vector<LookPart>& parts, const std::vector<LookPart>& old) {
        std::vector<Step> steps;
        int place = 0;
        for (const LookKey key : {LookKey::like, LookKey::tileset, LookKey::picture, LookKey::animation, LookKey::group,
                                  LookKey::layer, LookKey::rule, LookKey::row, LookKey::tiles})
            add_steps(of_key(parts, key), of_key(old, key), place, steps);
        std::ranges::stable_sort(steps, {}, &Step::place);
        for (const Step& step : steps) write_step(step);
    }

    static std::vector<const LookPart*> of_key(const std::vector<LookPart>& parts, LookKey key) {
        std::vector<const LookPart*> chosen;
        for (const LookPart& part : parts) {
            if (part.key == key) chosen.push_back(&part);
        }
        return chosen;
    }

    void add_steps(const std::vector<const LookPart*>& parts, const std::vector<const LookPart*>& old, int& place,
                   std::vector<Step>& steps) {
        const auto ids = [](const std::vector<const LookPart*>& list) {
            std::vector<std::string> result(list.size());
            std::ranges::transform(list, result.begin(), &LookPart::id);
            return result;
        };
        const std::vector<int> origins = match_items(ids(old), ids(parts));
        std::vector<bool> stays(old.size());
        for (const int origin : origins) {
            if (origin >= 0) stays[origin] = true;
        }
        std::vector<int> places;
        for (std::size_t i = 0; i < old.size(); ++i) {
            const int number = numbers_of(*old[i]).empty() ? place : numbers_of(*old[i]).front();
            if (stays[i]) {
                places.push_back(number);
            } else {
                steps.push_back({number, nullptr, old[i]});
            }
        }
        if (!places.empty()) place = places.front();
        auto next = places.begin();
        for (std::size_t i = 0; i < parts.size(); ++i) {
            if (origins[i] >= 0) place = *next++;
            steps.push_back({place, parts[i], origins[i] < 0 ? nullptr : old[origins[i]]});
        }
    }

    void write_step(const Step& step) {
        const LookPart none;
        const LookPart& part = step.part != nullptr ? *step.part : none;
        const LookPart& old = step.old != nullptr ? *step.old : none;
        const std::vector<int>& numbers = numbers_of(old);
        const bool spaced = part.key == LookKey::layer || part.key == LookKey::rule;
        if (spaced && step.old == nullptr && !after_blank_) add_line("");
        const bool same = part.lines == old.lines;
        for (std::size_t i = 0; i < (same ? numbers.size() : std::max(numbers.size(), part.lines.size())); ++i) {
            if (i < numbers.size()) copy_lines_above(numbers[i], step.part != nullptr);
            if (same) {
                copy_line(numbers[i]);
                continue;
            }
            const std::string_view comment = i < numbers.size() ? comment_on(numbers[i], old.key) : "";
            if (i < part.lines.size()) {
                add_line(part.lines[i] + std::string(comment));
            } else if (!comment.empty()) {
                add_line(trimmed(comment));
            }
        }
        write_parts_below(part, old);
    }

    void write_parts_below(const LookPart& part, const LookPart& old) {
        if (!part.parts.empty() || !old.parts.empty()) write_parts(part.parts, old.parts);
    }

    std::string_view comment_on(int number, LookKey key) const {
        Reporter unheard("");
        return key == LookKey::row ? "" : split_words(old_lines_[number - 1], unheard).comment;
    }

    /// The comments and blank lines between line `number` and the part before it.
    void copy_lines_above(int number, bool blanks_too) {
        int first = number;
        while (first - 1 > heading_end_ && !in_a_part_[first - 1]) --first;
        for (; first < number; ++first) {
            if (blanks_too || !trimmed(old_lines_[first - 1].text).empty()) copy_line(first);
        }
    }

    void copy_line(int number) {
        const Line& line = old_lines_[number - 1];
        const std::string_view words = trimmed(line.text);
        add_line(words.empty() ? words : std::string_view(line.text.data(), words.data() + words.size()));
    }

    void add_line(std::string_view line) {
        (text_ += line) += style_.line_end;
        after_blank_ = line.empty();
    }

    TextStyle style_;
    std::string text_;
    LookLines lines_of_;
    std::vector<LookPart> old_parts_;
    std::vector<Line> old_lines_;
    /// By line number.
    std::vector<bool> in_a_part_;
    int heading_end_ = 0;
    bool after_blank_ = true;
};

}  // namespace

std::string write_look(const Look& look, std::string_view previous) {
    if (Reporter unheard(""); !check_text(previous, unheard)) previous = {};
    return LookWriter(previous).write(look);
}

}  // namespace tile2d
