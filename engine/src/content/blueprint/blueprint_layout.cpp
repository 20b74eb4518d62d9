#include "content/blueprint/blueprint_layout.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include <algorithm>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>

namespace tile2d {
namespace {

constexpr std::size_t most_actions_in_blueprint = 100'000;

bool is_grid_separator(std::string_view text) {
    return text.size() >= 3 && text.find_first_not_of('-') == std::string_view::npos;
}

bool is_prefab_heading(std::string_view text) {
    if (text.size() < 2 || text.front() != '[' || text.back() != ']') return false;
    const std::string_view word = trimmed(text.substr(1, text.size() - 2));
    return equal_folded(word, "prefabs") || equal_folded(word, "prefab");
}

/// A short line as it would read without an input method.
struct NarrowedLine {
    std::string text;
    /// The first full-width character; 0 for none.
    char32_t wide = 0;
};

NarrowedLine narrowed(std::string_view text) {
    NarrowedLine result;
    if (text.size() > 64) return result;
    for (const char32_t typed : utf8::utf8to32(text)) {
        const char narrow = narrow_form(typed);
        if (narrow != 0 && result.wide == 0) result.wide = typed;
        result.text += symbol_text(narrow != 0 ? static_cast<char32_t>(narrow) : typed);
    }
    return result;
}

/// False for a row of a grid, true for a rule, even a mistyped one.
bool looks_like_rule(std::string_view text) {
    const std::size_t sign = std::min(text.find('=', 1), text.find("＝", 1));
    if (sign == std::string_view::npos) return text.find_first_of("( ") != std::string_view::npos;
    return character_count(text.substr(sign)) > 3;
}

class LayoutReader {
public:
    LayoutReader(std::string_view text, Reporter& reporter)
        : lines_(text),
          text_end_(text.data() + text.size()),
          lead_(text.data() + style_of(text).start.size()),
          reporter_(reporter) {}

    BlueprintLayout read() {
        while (const auto line = lines_.next()) {
            const std::string_view text = trimmed(line->text);
            if (text.empty() || is_comment(text)) continue;
            const LaidLine laid{{lead_, static_cast<std::size_t>(line->text.data() - lead_)}, *line};
            lead_ = line->text.data() + line->text.size() + line->end.size();
            last_ = {line->number, 1};
            if (!take(laid, text) || reporter_.full()) return layout_;
        }
        close_section();
        layout_.rest = {lead_, static_cast<std::size_t>(text_end_ - lead_)};
        return layout_;
    }

private:
    LaidSection& section() { return layout_.prefabs.heading ? layout_.prefabs : layout_.tiles; }

    /// `/` may be a symbol, but a row holds no space.
    bool is_comment(std::string_view text) {
        return text.starts_with("//") && (!section().separator || text.find_first_of(" \t") != std::string_view::npos);
    }

    /// False when the rest of the file is not worth reading.
    bool take(const LaidLine& laid, std::string_view text) {
        if (marks(is_prefab_heading, laid, text)) return open_prefabs(laid);
        if (section().separator) return add_row(laid);
        if (marks(is_grid_separator, laid, text)) {
            section().separator = laid;
            return true;
        }
        if (!looks_like_rule(text) && !separator_follows()) {
            report_missing_separator(laid.line.at(text));
            section().separator = laid;
            return text.find("—") != std::string_view::npos || text == "--" || add_row(laid);
        }
        return add_rule(laid);
    }

    /// True also for the full-width form, which is reported.
    bool marks(bool (*is_mark)(std::string_view), const LaidLine& laid, std::string_view text) {
        if (is_mark(text)) return true;
        const NarrowedLine narrow = narrowed(text);
        if (narrow.wide == 0 || !is_mark(trimmed(narrow.text))) return false;
        reporter_.error(laid.line.at(text), "full-width", full_width_message(narrow.wide));
        return true;
    }

    /// Looks a few lines ahead, to tell a broken rule from the first row of a grid.
    bool separator_follows() const {
        LineReader ahead = lines_;
        for (int count = 0; count < 256; ++count) {
            const auto line = ahead.next();
            if (!line || is_prefab_heading(trimmed(line->text))) return false;
            if (trimmed(line->text) == "---") return true;
        }
        return false;
    }

    bool open_prefabs(const LaidLine& laid) {
        if (layout_.prefabs.heading) {
            reporter_.error(last_, "duplicate-section", "`[Prefabs]` is given twice; a blueprint has one such section");
            return false;
        }
        close_section();
        layout_.prefabs.heading = laid;
        return true;
    }

    void close_section() {
        if (!section().separator) report_missing_separator(last_);
    }

    void report_missing_separator(Location place) {
        reporter_.error(place, "missing-separator",
                        "`---` is missing; put a line of three hyphens between the rules and the grid");
    }

    bool add_rule(const LaidLine& laid) {
        auto read = read_rule_line(laid.line, layout_.prefabs.heading.has_value(), reporter_);
        if (!read) return true;
        actions_ += read->rule.actions.size();
        section().rules.push_back({laid, std::move(*read)});
        if (actions_ <= most_actions_in_blueprint) return true;
        reporter_.error(last_, "limit",
                        fmt::format("a blueprint may have at most {} actions", most_actions_in_blueprint));
        return false;
    }

    bool add_row(const LaidLine& laid) {
        const bool too_wide = character_count(trimmed(laid.line.text)) > limits::blueprint_side;
        if (too_wide || std::ssize(section().rows) == limits::blueprint_side) {
            reporter_.error(
                last_, "limit",
                fmt::format("the grid is too {1}: a blueprint may be at most {0}x{0}; split it into several",
                            limits::blueprint_side, too_wide ? "wide" : "tall"));
            return false;
        }
        section().rows.push_back(laid);
        return true;
    }

    LineReader lines_;
    const char* text_end_;
    const char* lead_;
    Reporter& reporter_;
    BlueprintLayout layout_;
    Location last_{1, 1};
    std::size_t actions_ = 0;
};

}  // namespace

BlueprintLayout lay_out_blueprint(std::string_view text, Reporter& reporter) {
    return LayoutReader(text, reporter).read();
}

}  // namespace tile2d
