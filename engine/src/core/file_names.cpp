#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <tile2d/core/file_names.hpp>
#include <tile2d/core/text.hpp>

namespace tile2d {

std::string composed(std::string_view text) {
    std::string bytes(text);
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> result(
        utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(bytes.c_str())), std::free);
    if (result) bytes = reinterpret_cast<const char*>(result.get());
    return bytes;
}

std::string file_identity(std::string_view name) { return fold_case(composed(name)); }

std::optional<std::string> windows_name_fault(std::string_view name) {
    const auto forbidden = [](char c) {
        return (c >= 0 && c < ' ') || std::string_view(R"(<>:"\|?*)").find(c) != std::string_view::npos;
    };
    if (const auto bad = std::ranges::find_if(name, forbidden); bad != name.end())
        return fmt::format("Windows allows no {} in a name", ticked(std::string(1, *bad)));
    if (name != "." && name != ".." && (name.ends_with('.') || name.ends_with(' ')))
        return "Windows drops a dot or a space at the end of a name";
    const std::string stem = fold_case(trimmed(name.substr(0, name.find('.'))));
    constexpr std::array<std::string_view, 6> devices{"con", "prn", "aux", "nul", "conin$", "conout$"};
    constexpr std::array<std::string_view, 12> port_numbers{"1", "2", "3", "4", "5", "6", "7", "8", "9", "¹", "²", "³"};
    const bool port =
        (stem.starts_with("com") || stem.starts_with("lpt")) && std::ranges::count(port_numbers, stem.substr(3)) > 0;
    if (port || std::ranges::count(devices, stem) > 0)
        return fmt::format("Windows keeps the name {} for a device", ticked(stem));
    return std::nullopt;
}

}  // namespace tile2d
