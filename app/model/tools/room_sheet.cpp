#include "model/tools/room_sheet.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>

#include "model/tools/room_drawing.hpp"

namespace tile2d::editor {
namespace {

constexpr const char* clipboard_room = "clipboard.room";

/// Bare rows of tiles get the lines that make them a room file. Other text is left alone.
std::string as_room_file(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos || text.find_first_not_of(".#+ \t\r\n") != std::string_view::npos) {
        return std::string(text);
    }
    const std::string_view rows = text.substr(first);
    const std::size_t width = std::min(rows.find_first_of(blanks), rows.size());
    const std::size_t cells = std::ranges::count_if(rows, [&](char c) { return blanks.find(c) == blanks.npos; });
    return fmt::format("size {} {}\ntiles\n{}\n", width, cells / width, rows);
}

}  // namespace

SideLimits RoomSheet::side_limits() const {
    return {limits::min_room_side, workspace().manifest().value.floor.max_room_side()};
}

std::string RoomSheet::to_text(const Drawing& piece) const {
    // A writer adds no line that `previous` lacks unless its value differs from the default.
    const std::string outline = "size 1 1\ntiles\n.\n";
    return write_room_at(clipboard_room, with_drawing(read_room(clipboard_room, outline).value, piece), outline);
}

std::optional<Drawing> RoomSheet::take_text(std::string_view text) {
    if (text.size() > limits::file_bytes) return std::nullopt;
    const RoomFile file = read_room(clipboard_room, as_room_file(text), workspace().manifest().value.themes);
    if (!file.parsed || file.value.tiles.bounds().empty()) return std::nullopt;
    return drawing_of(file.value);
}

std::optional<Drawing> RoomSheet::read() const {
    const RoomFile* file = workspace().room(path());
    if (!file || !file->parsed) return std::nullopt;
    return drawing_of(file->value);
}

bool RoomSheet::write(const Drawing& drawing, const Edit& edit) {
    const RoomFile* file = workspace().room(path());
    return file && workspace().set_room(path(), with_drawing(file->value, drawing), edit);
}

}  // namespace tile2d::editor
