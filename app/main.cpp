#include <tile2d/window/console.hpp>

#include "cli/run.hpp"
#include "ui/run_editor.hpp"

int main(int argc, char** argv) {
    tile2d::Console console;
    const auto open_editor = [&](const tile2d::editor::Launch& launch) {
        console.leave();
        return tile2d::editor::run_editor(launch);
    };
    return tile2d::cli::run(argc, argv, open_editor, tile2d::report_failure);
}
