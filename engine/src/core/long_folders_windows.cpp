// mingw's _wopendir(), on which std::filesystem lists folders, cuts a path at 260 characters. The linker is told to
// call this one instead.
#ifdef __MINGW32__
#include <dirent.h>

#include <cerrno>
#include <cstdlib>
#include <cwchar>
#include <filesystem>
#include <string>

extern "C" _WDIR* __wrap__wopendir(const wchar_t* folder) {
    std::error_code error;
    if (!std::filesystem::is_directory(folder, error)) {
        errno = std::filesystem::exists(folder, error) ? ENOTDIR : ENOENT;
        return nullptr;
    }
    const std::wstring pattern = (std::filesystem::absolute(folder, error) / "*").native();
    // The pattern lies at the end of the structure, which _wclosedir() frees.
    auto* listing = static_cast<_WDIR*>(std::calloc(1, sizeof(_WDIR) + pattern.size() * sizeof(wchar_t)));
    if (listing == nullptr) return nullptr;
    listing->dd_handle = -1;
    std::wmemcpy(listing->dd_name, pattern.c_str(), pattern.size());
    return listing;
}
#endif
