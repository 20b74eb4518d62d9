#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tile2d {

/// Unicode's composed form (NFC), which is how names are typed. macOS may store them decomposed.
std::string composed(std::string_view text);

/// Equal for two names that Windows or macOS would take for one file.
std::string file_identity(std::string_view name);

/// Why Windows cannot have a file or folder of this name; nothing when it can.
std::optional<std::string> windows_name_fault(std::string_view name);

}  // namespace tile2d
