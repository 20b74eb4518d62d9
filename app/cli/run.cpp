#include "cli/run.hpp"

namespace tile2d::cli {

int run(int argc, char** argv, const std::function<int(const editor::Launch&)>& open_editor) {
    return open_editor({argc > 1 ? argv[1] : ""});
}

}  // namespace tile2d::cli
