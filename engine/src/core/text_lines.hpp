#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/reporter.hpp"

namespace tile2d {

/// The first step of every text reader. Reports a file past the size limit, one that is not UTF-8, and git conflict
/// markers (`<<<<<<<` and `>>>>>>>` lines), and returns false for them.
bool check_text(std::string_view text, Reporter& reporter);

struct Line {
    /// From 1.
    int number = 0;
    /// Without its line end.
    std::string_view text;
    /// "\n", "\r\n" or "\r"; empty for a last line without one.
    std::string_view end;

    /// The place of the byte `offset` of `text`.
    Location at(std::size_t offset) const;
    /// The place of `part`, a view into `text`.
    Location at(std::string_view part) const { return at(static_cast<std::size_t>(part.data() - text.data())); }
};

/// Gives the lines of a text one by one, without its BOM. Copy it to look ahead.
class LineReader {
public:
    explicit LineReader(std::string_view text);

    std::optional<Line> next();

private:
    std::string_view rest_;
    int number_ = 0;
};

/// How a file was saved, for a writer to do the same.
struct TextStyle {
    /// The BOM, or empty.
    std::string_view start;
    /// That of its first line; "\n" when it has none.
    std::string_view line_end = "\n";
};

TextStyle style_of(std::string_view text);

/// The length in bytes of the space, tab, no-break or wide space that `text` starts with; 0 for anything else.
std::size_t space_length(std::string_view text);

}  // namespace tile2d
