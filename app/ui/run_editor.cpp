#include "ui/run_editor.hpp"

namespace tile2d::editor {

int run_editor(const Launch& /*launch*/) { return 1; }

}  // namespace tile2d::editor
