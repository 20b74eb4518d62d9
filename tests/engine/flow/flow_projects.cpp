#include "flow_projects.hpp"

#include <fmt/core.h>

#include <tile2d/content/flow.hpp>
#include <tile2d/core/files.hpp>

namespace tile2d::test {

Project project_of(Files files) {
    files.try_emplace("project.json", R"({"format": 2, "view": "top_down", "tiles": [
        {"name": "water", "symbol": "~"}, {"name": "pit", "symbol": "O", "move": "hazard"}, {"name": "big", "symbol": "B", "door": true}]})");
    files.try_emplace(
        "catalog/entities.txt",
        "entity rat class=monster\nentity bat class=monster\nentity crate class=prop blocks=1\nentity gate class=prop "
        "blocks=1\n"
        "entity key class=loot\nentity coin class=loot\nentity bars class=prop\nentity zone class=marker\n");
    return load_project(std::make_shared<MemorySource>(std::move(files)));
}

Files rooms_of(const Project& project) {
    Files files;
    for (const RoomFile& room : project.rooms) files[room.path] = room.text;
    return files;
}

std::string box_room(int width, int height, const std::string& lines) {
    std::string text = fmt::format("size {} {}\n{}tiles\n", width, height, lines);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const bool side = x == 0 || x == width - 1;
            const bool end = y == 0 || y == height - 1;
            const bool middle = side ? y == height / 2 || y == height / 2 - 1 : x == width / 2 || x == width / 2 - 1;
            text += !side && !end ? '.' : middle && side != end ? '+' : '#';
        }
        text += '\n';
    }
    return text;
}

Files rooms_with_one_door_a_wall() {
    return {{"rooms/small.room", box_room(8, 8)},
            {"rooms/square.room", box_room(12, 12)},
            {"rooms/long.room", box_room(18, 10)},
            {"rooms/wide.room", box_room(14, 8)}};
}

std::string without_depth(const Project& project, const std::string& flow) {
    for (const auto& file : project.flows->flows) {
        if (file->value.name == flow) return file->text.substr(file->text.find("node "));
    }
    return {};
}

std::string chain_of_loops(int rooms) {
    std::string text;
    for (int room = 0; room < rooms; ++room) {
        text += fmt::format("node n{}{}\n", room, room == 0 ? " start" : room == rooms - 1 ? " exit" : "");
        const int place = room % 7;
        if (room > 0)
            text += fmt::format("link n{} n{}\n", place == 5 ? room - 4 : place == 6 ? room - 3 : room - 1, room);
        if (place == 4) text += fmt::format("link n{} n{}\n", room, room - 4);
    }
    return text;
}

std::string tree_of_hubs(int links, int levels) {
    std::string text = "node n0 start\n";
    int count = 1;
    for (int level = 0, first = 0; level < levels; ++level) {
        for (const int end = count; first < end; ++first) {
            for (int child = first == 0 ? 0 : 1; child < links; ++child, ++count)
                text += fmt::format("node n{1}\nlink n{0} n{1}\n", first, count);
        }
    }
    return text.insert(text.rfind("\nlink"), " exit");
}

}  // namespace tile2d::test
