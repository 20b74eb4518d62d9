#include <fmt/core.h>
#include <utf8.h>

#include <algorithm>
#include <map>
#include <tile2d/content/blueprint.hpp>
#include <tile2d/core/text.hpp>

#include "content/blueprint/blueprint_layout.hpp"
#include "core/amount.hpp"

namespace tile2d {
namespace {

/// `row` is valid UTF-8.
std::u32string symbols_of_row(std::string_view row) {
    std::u32string symbols(row.size(), 0);
    symbols.erase(utf8::unchecked::utf8to32(row.begin(), row.end(), symbols.begin()), symbols.end());
    return symbols;
}

/// The length that most rows have, so that the odd row is blamed and not its neighbours. The first wins a tie.
int usual_row_length(const std::vector<std::u32string>& rows) {
    std::map<std::size_t, int> counts;
    for (const std::u32string& row : rows) ++counts[row.size()];
    const auto usual =
        std::ranges::max_element(rows, {}, [&](const std::u32string& row) { return counts[row.size()]; });
    return static_cast<int>(usual->size());
}

void check_blueprint_row(const std::u32string& row, int width, Location place, Reporter& reporter) {
    const auto blank = std::ranges::find_if_not(row, is_blueprint_symbol);
    if (blank != row.end()) {
        place.column += static_cast<int>(blank - row.begin());
        if (narrow_form(*blank) != 0) {
            reporter.error(place, "full-width", full_width_message(*blank));
        } else {
            reporter.error(place, "space-in-row",
                           "a row holds a space or an invisible character; write one symbol for each cell, with "
                           "nothing between them");
        }
    } else if (std::ssize(row) != width) {
        reporter.error(place, "ragged-row",
                       fmt::format("this row has {} and the others have {}; make all rows the same length",
                                   amount(row.size(), "symbol"), width));
    }
}

BlueprintLayer read_blueprint_layer(const LaidSection& section, const std::string& pointer, SourceMap& places,
                                    Reporter& reporter) {
    BlueprintLayer layer;
    if (section.separator) places.add(pointer, {section.separator->line.number, 1});
    for (const LaidRule& rule : section.rules) {
        const std::string path = fmt::format("{}/rules/{}", pointer, layer.rules.size());
        places.add(path, rule.read.symbol_place);
        for (std::size_t action = 0; action < rule.read.action_places.size(); ++action) {
            places.add(fmt::format("{}/{}", path, action), rule.read.action_places[action]);
        }
        layer.rules.push_back(rule.read.rule);
    }
    if (section.rows.empty()) return layer;

    std::vector<std::u32string> rows;
    rows.reserve(section.rows.size());
    for (const LaidLine& row : section.rows) rows.push_back(symbols_of_row(trimmed(row.line.text)));
    const int width = usual_row_length(rows);
    layer.cells = Grid<char32_t>({width, static_cast<int>(rows.size())});
    for (int y = 0; y < layer.cells.height(); ++y) {
        const Line& line = section.rows[y].line;
        const Location place = line.at(trimmed(line.text));
        places.add(fmt::format("{}/rows/{}", pointer, y), place);
        check_blueprint_row(rows[y], width, place, reporter);
        rows[y].resize(width, rows[y].back());
        std::ranges::copy(rows[y], layer.cells.row(y).begin());
    }
    return layer;
}

}  // namespace

BlueprintFile read_blueprint(std::string path, std::string text) {
    BlueprintFile file{.path = std::move(path), .text = std::move(text)};
    Reporter reporter(file.path);
    if (check_text(file.text, reporter)) {
        const BlueprintLayout layout = lay_out_blueprint(file.text, reporter);
        file.value.tiles = read_blueprint_layer(layout.tiles, "/tiles", file.places, reporter);
        file.value.prefabs = read_blueprint_layer(layout.prefabs, "/prefabs", file.places, reporter);
    }
    file.parsed = !reporter.failed();
    file.diagnostics = reporter.take();
    return file;
}

}  // namespace tile2d
