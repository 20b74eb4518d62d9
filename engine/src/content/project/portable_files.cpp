#include "content/project/portable_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tile2d/core/file_names.hpp>
#include <tile2d/core/random.hpp>
#include <tile2d/core/text.hpp>
#include <unordered_map>

#include "content/room/room_syntax.hpp"

namespace tile2d {
namespace {

void check_portable_paths(const Project& project, Diagnostics& warnings) {
    // By identity, the spelling of each file and folder that came first.
    std::unordered_map<std::string, std::string> spellings;
    for (const std::string& path : files_read_by(project)) {
        for (std::size_t begin = 0; begin < path.size();) {
            const std::size_t end = std::min(path.find('/', begin), path.size());
            const std::string part = path.substr(0, end);
            const auto [first, fresh] = spellings.try_emplace(file_identity(part), part);
            if (const auto fault = fresh ? windows_name_fault(part.substr(begin)) : std::nullopt) {
                warnings.push_back(
                    {Severity::warning,
                     path,
                     {},
                     "reserved-file-name",
                     fmt::format("{}, so the project cannot be copied there; rename {}", *fault, ticked(part))});
            } else if (first->second != part) {
                const bool by_form = composed(first->second) == composed(part);
                warnings.push_back(
                    {Severity::warning,
                     path,
                     {},
                     "file-name-clash",
                     fmt::format("{} and {} differ only in {}, so {} takes them for one; rename one", ticked(part),
                                 ticked(first->second), by_form ? "their Unicode form" : "letter case",
                                 by_form ? "macOS" : "Windows or macOS")});
                break;
            }
            begin = end + 1;
        }
    }
}

void check_decomposed_name(const RoomFile& file, Diagnostics& warnings) {
    const Room& room = file.value;
    if (!file.parsed || !room.key.empty() || room.name != room_name_from(file.path)) return;
    const std::string usual = composed(room.name);
    if (usual == room.name || file.places.find("/name") != file.places.find("/")) return;
    warnings.push_back(
        {Severity::warning,
         file.path,
         {1, 1},
         "decomposed-name",
         fmt::format("the room is named by its file, whose accents are stored as characters of their own. Where the "
                     "file's name is composed, seeds give other floors; add the line `name {}`",
                     usual),
         {},
         room.name,
         usual});
}

/// All of a room but what it is called.
Room nameless(Room room) {
    room.name.clear();
    room.key.clear();
    return room;
}

void check_room_copies(const Project& project, Diagnostics& warnings) {
    std::unordered_map<std::uint64_t, std::vector<const RoomFile*>> alike;
    for (const RoomFile& file : project.rooms) {
        const Room& room = file.value;
        if (!file.parsed || room.weight == 0) continue;
        const std::span<const Tile> tiles = room.tiles.cells();
        Dice hash = Dice{0}
                        .with(hash_text({reinterpret_cast<const char*>(tiles.data()), tiles.size()}))
                        .with(room.weight)
                        .with(Point{room.depth.first, room.depth.last});
        for (const SpawnPoint& point : room.spawns)
            hash = hash.with(point.cell).with(point.table.empty() ? 0 : hash_text(point.table[0].id));
        for (const std::string& tag : room.tags) hash = hash.with(hash_text(tag));
        for (const auto& [key, value] : room.properties) hash = hash.with(hash_text(value));
        std::vector<const RoomFile*>& others = alike[hash.bits()];
        const auto twin = std::ranges::find_if(
            others, [&](const RoomFile* other) { return nameless(other->value) == nameless(room); });
        // A few rooms are enough to compare with, and keep the check linear.
        if (twin == others.end() && others.size() < 8)
            others.push_back(&file);
        else if (twin != others.end() && (*twin)->value.name != room.name) {
            warnings.push_back({Severity::warning,
                                file.path,
                                {1, 1},
                                "room-is-copy",
                                fmt::format("the room is a copy of {}, which doubles its odds; change it, delete it, "
                                            "or raise the other's `weight` instead",
                                            (*twin)->path)});
        }
    }
}

}  // namespace

Diagnostics check_file_names(const Project& project) {
    Diagnostics warnings;
    check_portable_paths(project, warnings);
    for (const RoomFile& file : project.rooms) check_decomposed_name(file, warnings);
    check_room_copies(project, warnings);
    return warnings;
}

}  // namespace tile2d
