#include "model/tools/room_sheet.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <tile2d/content/flow.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>

#include "model/tools/room_drawing.hpp"
#include "model/workspace/kind_edits.hpp"
#include "model/workspace/names.hpp"
#include "model/workspace/typed_documents.hpp"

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

std::shared_ptr<const Catalog> typing_catalog(const Workspace& workspace) {
    if (workspace.manifest().value.format < 2) return nullptr;
    const SharedFile<Catalog> file = edited_file<Catalog>(workspace, workspace.catalog().path);
    return {file, &file->value};
}

/// Gives `room` the groups and `vary` lines of `lender` that `piece` uses. Where the room has another of that name or
/// symbol, the piece's gets a new one.
void borrow_rolls(const Workspace& workspace, Room& room, const Room& lender, Drawing& piece) {
    const std::span<Symbol> cells = piece.layers.front().cells.cells();
    for (Variation variation : lender.variations) {
        if (std::ranges::count(cells, variation.symbol) == 0 || std::ranges::count(room.variations, variation) > 0)
            continue;
        const auto in_use = [&](Symbol symbol) {
            return std::ranges::count(room.variations, symbol, &Variation::symbol) > 0 ||
                   (symbol != variation.symbol && std::ranges::count(cells, symbol) > 0);
        };
        Symbol symbol = variation.symbol;
        for (Symbol wish = U'a'; in_use(symbol); ++wish) symbol = free_symbol(workspace, wish);
        std::ranges::replace(cells, std::exchange(variation.symbol, symbol), symbol);
        room.variations.push_back(std::move(variation));
    }
    const auto used = [&](const std::string& name) {
        return std::ranges::count(piece.spawns, name, &SpawnPoint::group) > 0;
    };
    for (SpawnGroup group : lender.groups) {
        if (!used(group.name) || std::ranges::count(room.groups, group) > 0) continue;
        const std::string name = free_name(group.name, [&](const std::string& taken) {
            return std::ranges::count(room.groups, taken, &SpawnGroup::name) > 0;
        });
        for (SpawnPoint& point : piece.spawns) point.group = point.group == group.name ? name : point.group;
        group.name = name;
        room.groups.push_back(std::move(group));
    }
}

}  // namespace

SideLimits RoomSheet::side_limits() const { return room_side_limits(*workspace().project()); }

std::string RoomSheet::to_text(const Drawing& piece) const {
    // A writer adds no line that `previous` lacks unless its value differs from the default.
    const std::string outline = "size 1 1\ntiles\n.\n";
    const Manifest& manifest = workspace().manifest().value;
    Room part = read_room(clipboard_room, outline, manifest).value;
    Drawing copied = piece;
    copied.spawns = points_at(piece, {});
    if (const RoomFile* file = workspace().room(path())) borrow_rolls(workspace(), part, file->value, copied);
    return write_room_at(clipboard_room, with_drawing(std::move(part), copied, kinds_of(workspace())), outline,
                         manifest);
}

std::optional<Drawing> RoomSheet::take_text(std::string_view text) {
    if (text.size() > limits::file_bytes) return std::nullopt;
    const RoomFile file = read_room(clipboard_room, as_room_file(text), workspace().manifest().value);
    if (!file.parsed || file.value.tiles.bounds().empty()) return std::nullopt;
    Drawing piece = drawing_of(file.value);
    if (const RoomFile* target = workspace().room(path())) {
        Room room = target->value;
        borrow_rolls(workspace(), room, file.value, piece);
        for (SpawnGroup& group : std::span(room.groups).subspan(target->value.groups.size())) {
            std::erase_if(group.needs, [&](const std::string& name) {
                return std::ranges::count(room.groups, name, &SpawnGroup::name) == 0;
            });
        }
        if (room != target->value) workspace().set_room(path(), room, "Paste");
    }
    piece.catalog = typing_catalog(workspace());
    return piece;
}

std::optional<Drawing> RoomSheet::read() const {
    const RoomFile* file = workspace().room(path());
    if (!file || !file->parsed) return std::nullopt;
    Drawing drawing = drawing_of(file->value);
    drawing.catalog = typing_catalog(workspace());
    drawing.art_shows_kinds = art_shows_kinds(file->value, *workspace().project());
    drawing.locked = workspace().selection().locked_layers;
    return drawing;
}

std::uint64_t RoomSheet::source_revision() const {
    const Workspace& all = workspace();
    // Revisions only rise, and a click locks or unlocks one layer.
    const std::uint64_t documents =
        all.revision(path()) + all.revision(all.catalog().path) + all.revision(manifest_file_name);
    return documents * 2 + all.selection().locked_layers.size() % 2;
}

SideLimits room_side_limits(const Project& project) {
    const Manifest& manifest = project.manifest.value;
    if (project.flows && !project.flows->flows.empty()) return {limits::min_flow_room_side, limits::max_flow_room_side};
    int longest = manifest.floor.max_room_side();
    for (const DepthSettings& entry : manifest.by_depth)
        longest = std::max(longest, floor_settings_at(manifest, entry.depth.first).max_room_side());
    return {limits::min_room_side, longest};
}

bool RoomSheet::write(const Drawing& drawing, const Edit& edit) {
    const RoomFile* file = workspace().room(path());
    return file && workspace().set_room(path(), with_drawing(file->value, drawing, kinds_of(workspace())), edit);
}

}  // namespace tile2d::editor
