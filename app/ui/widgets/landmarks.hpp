#pragma once

#include <imgui.h>

#include <string_view>

namespace tile2d::editor {

// Named places on the screen, by which tests of the real window find what to click. Nothing is kept unless a test
// asks for it. Panels, tabs, menus, prompts, notices and the shared buttons and fields mark themselves.

/// Ask this before marking many places, such as each tile of a canvas.
bool landmarks_wanted();
/// `value` is any text that a test may want to read.
void landmark(std::string_view name, ImVec2 min, ImVec2 max, std::string_view value = {});
/// Marks the last item.
void landmark(std::string_view name, std::string_view value = {});

}  // namespace tile2d::editor
