#include "cli/run.hpp"
#include "ui/run_editor.hpp"

int main(int argc, char** argv) { return tile2d::cli::run(argc, argv, tile2d::editor::run_editor); }
