#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <tile2d/content/project.hpp>
#include <tile2d/core/diagnostic.hpp>

// A pack is a project with its images in one zip file.
namespace tile2d {

namespace limits {

/// Files and folders.
inline constexpr std::size_t pack_entries = 50'000;
/// Of all files, once unpacked. Each is also within `file_bytes`.
inline constexpr std::size_t pack_bytes = std::size_t{256} << 20U;

}  // namespace limits

/// Holds files_read_by(project), with each document as `project` has it. The same files give the same bytes.
/// `project.json` lies at the top, or in a folder when the project names files above its own.
Result<std::string> write_pack(const Project& project);

/// Takes any zip with one topmost `project.json`. Never throws over content: of a zip that cannot be read, the
/// manifest's diagnostics say why.
Project load_pack(std::string_view bytes);

}  // namespace tile2d
