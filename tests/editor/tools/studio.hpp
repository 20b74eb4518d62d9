#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "model/tools/blueprint_sheet.hpp"
#include "model/tools/easel.hpp"
#include "model/tools/room_sheet.hpp"
#include "test_files.hpp"

namespace tile2d::editor::test_tools {

inline constexpr std::string_view hall_room =
    "# the first room\n"
    "name hall\n"
    "size 7 5\n"
    "start 1\n"
    "music drums\n"
    "tiles\n"
    "###+###\n"
    "#.....#\n"
    "#.....+\n"
    "#.....#\n"
    "#######\n"
    "spawn 1 1 0.90 rat:4 bat:1 # by the wall\n";

inline constexpr std::string_view hut_blueprint =
    "// a hut\n"
    "k=Keep\n"
    "石 = Set(Rock)@7 | Clear@1\n"
    "---\n"
    "kkkkk\n"
    "k石石kk\n"
    "kkkkk\n";

/// A project of two rooms and two blueprints, with an easel on the first of the kind.
template <class KindOfSheet>
class Studio {
public:
    Studio() {
        folder.write("project.json", R"({"format": 1})");
        folder.write("catalog/entities.txt", "entity rat class=monster\nentity bat class=monster depth=3\n");
        folder.write("rooms/hall.room", hall_room);
        folder.write("rooms/vault.room", "size 5 5\ntiles\n##+##\n#...#\n#...#\n#...#\n#####\n");
        folder.write("blueprints/hut.blueprint", hut_blueprint);
        folder.write("blueprints/shrine.blueprint",
                     "k=Set(Gold)\n_=Keep\n---\nk_\n[Prefabs]\n-=None\nL=SpawnOnce(rat)\n---\n-L\n");
        workspace.open(folder.path());
        open("blueprints/hut.blueprint");
        open("rooms/hall.room");
    }

    void open(const std::string& path) {
        workspace.select(path);
        easel.refresh();
    }
    void hold(Symbol symbol, Shape shape = Shape::pencil) {
        easel.toolbox.tool = Tool::paint;
        easel.toolbox.symbol = symbol;
        easel.toolbox.shape = shape;
    }
    void drag(const Click& click, std::initializer_list<Point> way = {}) {
        easel.refresh();
        easel.press(click);
        for (const Point cell : way) easel.move_to(cell);
        easel.release();
    }
    void select(Point from, Point to) {
        easel.toolbox.tool = Tool::select;
        easel.escape();
        drag({from}, {to});
    }
    void pull_edge(Side side, int cells) {
        easel.grab_edge(side);
        easel.move_to(step(side) * cells);
        easel.release();
    }
    bool undo() {
        const bool undone = workspace.undo(sheet.path());
        easel.refresh();
        return undone;
    }
    const std::string& text() const { return workspace.text(sheet.path()); }

    test::TemporaryFolder folder;
    Workspace workspace;
    KindOfSheet sheet{workspace};
    Easel easel{sheet};
};

struct RoomStudio : Studio<RoomSheet> {
    const Room& room() const { return workspace.current_room()->value; }
    /// The rows of the document, with a space between them.
    std::string rows() const {
        std::string text;
        for_each_cell(room().tiles.bounds(), [&](Point cell) {
            if (cell.x == 0 && cell.y > 0) text += ' ';
            text += symbol(room().tiles[cell]);
        });
        return text;
    }
};

struct BlueprintStudio : Studio<BlueprintSheet> {
    const Blueprint& blueprint() const { return find_blueprint(workspace, sheet.path())->value; }
};

}  // namespace tile2d::editor::test_tools
