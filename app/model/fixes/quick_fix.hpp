#pragma once

#include <functional>
#include <string>
#include <tile2d/core/diagnostic.hpp>
#include <vector>

#include "model/workspace/workspace.hpp"

namespace tile2d::editor {

/// An obvious way to mend a problem, as one undo step.
struct QuickFix {
    std::string label;
    /// For the workspace as it was when the fix was offered.
    std::function<void(Workspace&)> apply;
};

/// The likeliest first. A file that does not parse gets none, and nor does a problem that has been mended since.
std::vector<QuickFix> quick_fixes(const Workspace& workspace, const Diagnostic& problem);

}  // namespace tile2d::editor
