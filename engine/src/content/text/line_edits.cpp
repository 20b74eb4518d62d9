#include "content/text/line_edits.hpp"

#include <algorithm>
#include <tile2d/core/text.hpp>

#include "core/text_lines.hpp"

namespace tile2d {

void LineEdits::replace(int number, std::string text) { replaced_[number] = std::move(text); }

void LineEdits::remove(const OldLine& line) {
    const std::string_view words = line.comment.empty() ? "" : trimmed(trimmed(line.comment).substr(1));
    // The space keeps it from reading as a row of tiles.
    replaced_[line.number] = words.empty() ? std::nullopt : std::optional("# " + std::string(words));
}

void LineEdits::insert_after(int number, std::string text) { inserted_.emplace(number, std::move(text)); }

void LineEdits::replace_list(const std::vector<OldLine>& old, const std::vector<int>& origins,
                             std::vector<std::string> texts, int fallback) {
    std::vector<bool> stays(old.size());
    for (const int origin : origins) {
        if (origin >= 0) stays[origin] = true;
    }
    std::vector<int> places;
    for (std::size_t i = 0; i < old.size(); ++i) {
        if (stays[i]) {
            places.push_back(old[i].number);
        } else {
            remove(old[i]);
        }
    }
    int last = places.empty() ? fallback : places.front() - 1;
    auto place = places.begin();
    for (std::size_t i = 0; i < texts.size(); ++i) {
        if (origins[i] < 0) {
            insert_after(last, std::move(texts[i]));
        } else {
            last = *place++;
            replace(last, std::move(texts[i]));
        }
    }
}

std::string LineEdits::apply(std::string_view text) const {
    const TextStyle style = style_of(text);
    std::string result(style.start);
    auto insertion = inserted_.begin();
    const auto insert_up_to = [&](int number) {
        for (; insertion != inserted_.end() && insertion->first <= number; ++insertion) {
            (result += insertion->second) += style.line_end;
        }
    };
    insert_up_to(0);
    LineReader lines(text);
    while (const auto line = lines.next()) {
        const std::string_view end = line->end.empty() ? style.line_end : line->end;
        if (const auto edit = replaced_.find(line->number); edit == replaced_.end()) {
            const std::string_view words = trimmed(line->text);
            if (!words.empty()) result.append(line->text.data(), words.data() + words.size());
            result += end;
        } else if (edit->second) {
            (result += *edit->second) += end;
        }
        insert_up_to(line->number);
    }
    return result;
}

}  // namespace tile2d
