#include <array>
#include <cstdint>
#include <tile2d/core/files.hpp>

#if defined(_WIN32)
#include <windows.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

namespace tile2d {

std::filesystem::path program_folder() {
#if defined(_WIN32)
    constexpr DWORD longest_path = 32768;
    std::wstring program(longest_path, L'\0');
    program.resize(GetModuleFileNameW(nullptr, program.data(), longest_path));
#elif defined(__APPLE__)
    std::array<char, 4096> buffer{};
    auto size = static_cast<std::uint32_t>(buffer.size());
    if (_NSGetExecutablePath(buffer.data(), &size) != 0) return {};
    const char* const program = buffer.data();
#else
    const char* const program = "/proc/self/exe";
#endif
    std::error_code error;
    // The file itself may be gone, as after an upgrade.
    return std::filesystem::canonical(behind_links(program).parent_path(), error);
}

}  // namespace tile2d
