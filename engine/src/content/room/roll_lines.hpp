#pragma once

#include <optional>
#include <string>
#include <tile2d/content/room.hpp>

#include "content/room/room_syntax.hpp"

// The lines that say what a room rolls: `spawn`, `group`, `vary` and `piece`.
namespace tile2d {

/// Adds what each line says to a room.
class RollLineReader {
public:
    RollLineReader(RoomFile& file, int format, Reporter& reporter)
        : room_(file.value), places_(file.places), format_(format), reporter_(reporter) {}

    void read_spawn(const RoomLine& line);
    void read_group(const RoomLine& line);
    void read_variation(const RoomLine& line);
    void read_piece(const RoomLine& line);

private:
    bool read_place(const RoomLine& line, std::string_view example, Point& cell, Fixed& chance);
    std::vector<SpawnEntry> read_table(std::span<const Word> words, const std::string& pointer);
    void add_place(const std::string& pointer, std::string_view part, Location location);

    Room& room_;
    SourceMap& places_;
    int format_;
    Reporter& reporter_;
    int detailed_places_ = 0;
};

std::string spawn_line(const SpawnPoint& point, int format);
std::string group_line(const SpawnGroup& group);
std::string variation_line(const Variation& variation);
std::string piece_line(const Piece& piece);

/// Reports a line with too few or too many values. `example` is a whole line.
bool has_values(const RoomLine& line, std::size_t least, std::size_t most, std::string_view example,
                Reporter& reporter);

}  // namespace tile2d
