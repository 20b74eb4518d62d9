#include "ui/shell/features.hpp"

namespace tile2d::editor {

void add_documents_feature(Editor& /*editor*/) {}

}  // namespace tile2d::editor
