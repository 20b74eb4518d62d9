#include "model/play/console_log.hpp"

#include <utf8.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace tile2d::editor {
namespace {

/// What a terminal would show: no colour codes, and of a line redrawn with `\r` only the last state.
std::string readable_line(std::string_view bytes) {
    while (bytes.ends_with('\r')) bytes.remove_suffix(1);
    bytes.remove_prefix(bytes.rfind('\r') + 1);
    std::string plain;
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        if (bytes.substr(at).starts_with("\x1b[")) {
            at = std::min(bytes.find_first_not_of("0123456789;?", at + 2), bytes.size());
        } else if (bytes[at] == '\t') {
            plain += "    ";
        } else if (static_cast<unsigned char>(bytes[at]) >= ' ') {
            plain += bytes[at];
        }
    }
    // The space lets a character that is cut short be replaced like any other fault.
    plain += ' ';
    std::string valid;
    utf8::replace_invalid(plain.begin(), plain.end(), std::back_inserter(valid), '?');
    if (valid.ends_with(' ')) valid.pop_back();
    return valid;
}

/// What would scroll away at once is not worth taking apart.
std::size_t bytes_before_last_lines(std::string_view bytes) {
    std::size_t line_ends = 0;
    for (std::size_t count = bytes.size(); count > 0; --count) {
        if (bytes[count - 1] == '\n' && ++line_ends > ConsoleLog::most_lines) return count;
    }
    return 0;
}

}  // namespace

void ConsoleLog::push(ConsoleLine line) {
    lines_.push_back(std::move(line));
    if (lines_.size() <= most_lines) return;
    lines_.pop_front();
    overflowed_ = true;
}

void ConsoleLog::add_output(std::string_view bytes) {
    if (bytes.empty()) return;
    if (const std::size_t stale = bytes_before_last_lines(bytes); stale > 0) {
        bytes.remove_prefix(stale);
        skip_output();
    }
    if (!unfinished_.empty()) lines_.pop_back();
    const std::string all = std::exchange(unfinished_, {}).append(bytes);
    std::string_view rest = all;
    while (!rest.empty()) {
        const std::size_t line_end = rest.substr(0, most_line_bytes + 1).find('\n');
        std::size_t length = std::min({line_end, rest.size(), most_line_bytes});
        const auto inside_character = [&] { return length < rest.size() && (rest[length] & 0xc0) == 0x80; };
        for (int back = 0; back < 3 && inside_character(); ++back) --length;

        push({ConsoleLine::Kind::output, readable_line(rest.substr(0, length))});
        if (length == rest.size()) unfinished_ = rest;
        rest.remove_prefix(length == line_end ? length + 1 : length);
    }
}

void ConsoleLog::add(ConsoleLine::Kind kind, std::string_view text) {
    unfinished_.clear();
    push({kind, readable_line(text)});
}

void ConsoleLog::skip_output() {
    unfinished_.clear();
    overflowed_ = true;
}

std::string ConsoleLog::text() const {
    std::string all;
    for (const ConsoleLine& line : lines_) all += line.text + '\n';
    return all;
}

}  // namespace tile2d::editor
