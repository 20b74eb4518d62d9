#pragma once

#include <string>

namespace tile2d::editor {

class Application;

/// The last frame's landmarks and how far input has got, as JSON, for tests that drive the real window.
std::string landmark_report(Application& application);

}  // namespace tile2d::editor
