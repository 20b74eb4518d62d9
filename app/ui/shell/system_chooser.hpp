#pragma once

#include <filesystem>
#include <optional>

#include "ui/shell/prompt.hpp"

namespace tile2d::editor {

#ifdef _WIN32
inline constexpr bool has_system_chooser = true;
#else
inline constexpr bool has_system_chooser = false;
#endif

/// The system's own file dialog, where has_system_chooser. It waits for the answer, and asks before it gives a file to
/// save that exists. Nothing when it was cancelled.
std::optional<std::filesystem::path> ask_system_chooser(const FileRequest& request,
                                                        const std::filesystem::path& folder);

}  // namespace tile2d::editor
