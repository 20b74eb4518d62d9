#pragma once

#include "ui/lab/lab.hpp"

namespace tile2d::editor {

/// The command that searches for floors that break one of the manifest's expectations.
void add_expectation_search(Lab& lab);

}  // namespace tile2d::editor
