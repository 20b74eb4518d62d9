#include "core/text_lines.hpp"

#include <utf8.h>

#include <algorithm>
#include <tile2d/core/files.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>

namespace tile2d {
namespace {

constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

bool is_conflict_marker(std::string_view line) {
    return (line.starts_with("<<<<<<<") || line.starts_with("|||||||") || line.starts_with(">>>>>>>")) &&
           // Without its label, a marker would be a row of a blueprint.
           line.size() > 8 && line[7] == ' ' && !trimmed(line.substr(7)).empty();
}

}  // namespace

bool check_text(std::string_view text, Reporter& reporter) {
    if (text.size() > limits::file_bytes) {
        reporter.error({}, "file-too-large", FileTooLarge().what());
        return false;
    }
    const bool well_encoded = is_utf8(text) && text.find('\0') == std::string_view::npos;
    LineReader lines(text);
    while (const auto line = lines.next()) {
        if (!well_encoded) {
            const std::size_t bad = std::min(utf8::find_invalid(line->text), line->text.find('\0'));
            if (bad == std::string_view::npos) continue;
            reporter.error(line->at(bad), "not-utf8", "the file is not UTF-8 text; save it again as UTF-8");
            return false;
        }
        if (is_conflict_marker(line->text)) {
            reporter.error(line->at(0), "conflict-marker",
                           "a git merge conflict marker; keep one side of the conflict and delete the marker lines");
            return false;
        }
    }
    return true;
}

Location Line::at(std::size_t offset) const { return {number, character_count(text.substr(0, offset)) + 1}; }

LineReader::LineReader(std::string_view text) : rest_(text) {
    if (rest_.starts_with(byte_order_mark)) rest_.remove_prefix(byte_order_mark.size());
}

std::optional<Line> LineReader::next() {
    if (rest_.empty()) return std::nullopt;
    std::size_t length = 0;
    while (length < rest_.size() && rest_[length] != '\n' && rest_[length] != '\r') ++length;
    const std::string_view tail = rest_.substr(length);
    const Line line{++number_, rest_.substr(0, length), tail.substr(0, tail.starts_with("\r\n") ? 2 : 1)};
    rest_.remove_prefix(length + line.end.size());
    return line;
}

TextStyle style_of(std::string_view text) {
    TextStyle style;
    if (text.starts_with(byte_order_mark)) style.start = byte_order_mark;
    if (const auto first = LineReader(text).next(); first && !first->end.empty()) style.line_end = first->end;
    return style;
}

std::size_t space_length(std::string_view text) {
    if (text.empty()) return 0;
    if (text[0] == ' ' || text[0] == '\t') return 1;
    if (text.starts_with("\u00a0")) return 2;
    return text.starts_with("\u202f") || text.starts_with("\u3000") ? 3 : 0;
}

}  // namespace tile2d
