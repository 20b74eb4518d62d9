#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

namespace tile2d::editor {

struct ConsoleLine {
    /// `output` is the game's; the others are the editor's own words.
    enum class Kind : std::uint8_t { output, note, failure };

    Kind kind = Kind::output;
    /// Valid UTF-8 with no control characters.
    std::string text;
};

/// The newest lines of a game's output. Its size is bounded, whatever the game prints.
class ConsoleLog {
public:
    static constexpr std::size_t most_lines = 2000;
    /// A longer line is broken.
    static constexpr std::size_t most_line_bytes = 1000;

    /// Any bytes, cut anywhere. A line shows before its end has come.
    void add_output(std::string_view bytes);
    void add(ConsoleLine::Kind kind, std::string_view text);
    /// For output that never got here.
    void skip_output();
    void clear() { *this = {}; }

    const std::deque<ConsoleLine>& lines() const { return lines_; }
    /// Whether output has been let go.
    bool overflowed() const { return overflowed_; }
    std::string text() const;

private:
    void push(ConsoleLine line);

    std::deque<ConsoleLine> lines_;
    /// The bytes of the last line, while it has no end.
    std::string unfinished_;
    bool overflowed_ = false;
};

}  // namespace tile2d::editor
