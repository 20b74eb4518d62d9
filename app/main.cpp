#include <tile2d/window/console.hpp>

#include "cli/run.hpp"
#include "ui/run_editor.hpp"

int main(int argc, char** argv) {
    const tile2d::Console console;
    return tile2d::cli::run(argc, argv, tile2d::editor::run_editor);
}
