#include <utf8.h>

#include <algorithm>
#include <map>
#include <span>
#include <tile2d/content/blueprint.hpp>
#include <tile2d/core/text.hpp>
#include <utility>

#include "content/blueprint/blueprint_layout.hpp"

namespace tile2d {
namespace {

/// For each rule the line that it came from, or null: that of its symbol, else the one in its place, whose symbol was
/// changed.
std::vector<const LaidRule*> lines_of_rules(const std::vector<BlueprintRule>& rules,
                                            const std::vector<LaidRule>& lines) {
    std::multimap<char32_t, std::size_t> unused;
    for (std::size_t line = 0; line < lines.size(); ++line) unused.emplace(lines[line].read.rule.symbol, line);
    std::vector<const LaidRule*> sources(rules.size());
    std::vector<bool> taken(lines.size());
    for (std::size_t rule = 0; rule < rules.size(); ++rule) {
        const auto found = unused.lower_bound(rules[rule].symbol);
        if (found == unused.end() || found->first != rules[rule].symbol) continue;
        sources[rule] = &lines[found->second];
        taken[found->second] = true;
        unused.erase(found);
    }
    for (std::size_t rule = 0; rule < std::min(rules.size(), lines.size()); ++rule) {
        if (sources[rule] == nullptr && !taken[rule]) sources[rule] = &lines[rule];
    }
    return sources;
}

std::string text_of_row(std::span<const char32_t> symbols) {
    std::string text(symbols.size() * 4, 0);
    text.erase(utf8::utf32to8(symbols.begin(), symbols.end(), text.begin()), text.end());
    return text;
}

class BlueprintWriter {
public:
    explicit BlueprintWriter(TextStyle style) : text_(style.start), line_end_(style.line_end) {}

    void write_section(const BlueprintLayer& layer, const LaidSection& old) {
        std::optional<LaidLine> separator = old.separator;
        // With no rule before them, these comments head the section.
        if (separator && old.rules.empty()) text_ += std::exchange(separator->lead, {});
        write_rules(layer.rules, old.rules);
        write_mark("---", separator);
        for (int y = 0; y < std::max<int>(layer.cells.height(), static_cast<int>(old.rows.size())); ++y) {
            const LaidLine* before = y < std::ssize(old.rows) ? &old.rows[y] : nullptr;
            if (before != nullptr) text_ += before->lead;
            if (y >= layer.cells.height()) continue;
            const std::string row = text_of_row(layer.cells.row(y));
            write_line(before != nullptr && trimmed(before->line.text) == row ? before->line.text : row, before);
        }
    }

    void write_mark(std::string_view mark, const std::optional<LaidLine>& old) {
        if (old) text_ += old->lead;
        write_line(old ? old->line.text : mark, old ? &*old : nullptr);
    }

    std::string finish(std::string_view rest) { return std::move(text_ += rest); }

private:
    void write_rules(const std::vector<BlueprintRule>& rules, const std::vector<LaidRule>& old) {
        const std::vector<const LaidRule*> sources = lines_of_rules(rules, old);
        // Comments stay in the order they had, those of removed rules too; the first heads the section.
        std::size_t leads = 0;
        const auto write_leads = [&](std::size_t count) {
            for (; leads < std::min(count, old.size()); ++leads) text_ += old[leads].laid.lead;
        };
        write_leads(1);
        for (std::size_t index = 0; index < rules.size(); ++index) {
            const LaidRule* source = sources[index];
            if (source == nullptr) {
                write_line(to_string(rules[index]), nullptr);
                continue;
            }
            write_leads(static_cast<std::size_t>(source - old.data()) + 1);
            const bool same = source->read.rule == rules[index];
            write_line(same ? source->laid.line.text : to_string(rules[index]).append(source->read.tail),
                       &source->laid);
        }
        write_leads(old.size());
    }

    void write_line(std::string_view line, const LaidLine* old) {
        text_ += line;
        text_ += old != nullptr && !old->line.end.empty() ? old->line.end : line_end_;
    }

    std::string text_;
    std::string_view line_end_;
};

}  // namespace

std::string write_blueprint(const Blueprint& blueprint, std::string_view previous) {
    Reporter reporter({});
    BlueprintLayout old = is_utf8(previous) ? lay_out_blueprint(previous, reporter) : BlueprintLayout{};
    if (reporter.failed()) old = {};
    BlueprintWriter writer(style_of(previous));
    writer.write_section(blueprint.tiles, old.tiles);
    const bool bare_heading = old.prefabs.heading && old.prefabs.rules.empty() && old.prefabs.rows.empty();
    if (blueprint.has_prefabs() || bare_heading) {
        writer.write_mark("[Prefabs]", old.prefabs.heading);
        writer.write_section(blueprint.prefabs, old.prefabs);
    }
    return writer.finish(old.rest);
}

}  // namespace tile2d
