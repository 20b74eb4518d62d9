#include "model/tools/field_text.hpp"

#include <algorithm>
#include <cstddef>
#include <tile2d/core/text.hpp>

namespace tile2d::editor {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

std::string_view first_line_end(std::string_view text) {
    const std::size_t at = text.find_first_of("\r\n");
    if (at == std::string_view::npos || text[at] == '\n') return "\n";
    return text.substr(at).starts_with("\r\n") ? "\r\n" : "\r";
}

}  // namespace

std::string to_field_text(std::string_view file) {
    if (file.starts_with(byte_order_mark)) file.remove_prefix(byte_order_mark.size());
    if (file.find('\r') == std::string_view::npos) return std::string(file);
    std::string field;
    char previous = 0;
    for (const char byte : file) {
        if (byte != '\n' || previous != '\r') field += byte == '\r' ? '\n' : byte;
        previous = byte;
    }
    return field;
}

std::string from_field_text(std::string_view field, std::string_view previous) {
    const std::string_view line_end = first_line_end(previous);
    std::string file(previous.starts_with(byte_order_mark) ? byte_order_mark : "");
    for (const char& byte : field) file += byte == '\n' ? line_end : std::string_view(&byte, 1);
    return file;
}

bool fits_field(std::string_view file) {
    return is_utf8(file) && std::ranges::none_of(file, [](unsigned char byte) { return byte == 0 || byte >= 0xF0; });
}

}  // namespace tile2d::editor
