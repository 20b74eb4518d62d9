#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace tile2d::editor {

/// "1 file", "3 files".
template <class Count>
std::string counted(Count count, std::string_view thing) {
    return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

}  // namespace tile2d::editor
