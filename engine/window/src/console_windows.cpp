#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#include <tile2d/window/console.hpp>
#include <utility>

namespace tile2d {
namespace {

HANDLE handle_of(std::FILE* stream) {
    return _fileno(stream) < 0 ? INVALID_HANDLE_VALUE : reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

bool leads_somewhere(std::FILE* stream) { return GetFileType(handle_of(stream)) != FILE_TYPE_UNKNOWN; }

}  // namespace

Console::Console() : attached_(AttachConsole(ATTACH_PARENT_PROCESS) != 0) {
    for (std::FILE* stream : {stdout, stderr}) {
        if (attached_ && !leads_somewhere(stream)) std::freopen("CONOUT$", "w+", stream);
        if (!leads_somewhere(stream)) continue;
        _setmode(_fileno(stream), _O_BINARY);
        if (DWORD mode = 0; GetConsoleMode(handle_of(stream), &mode) != 0)
            SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    std::setvbuf(stderr, nullptr, _IONBF, 0);
    code_page_ = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
}

Console::~Console() {
    std::fflush(stdout);
    if (code_page_ != 0) SetConsoleOutputCP(code_page_);
}

void Console::leave() {
    if (!std::exchange(attached_, false)) return;
    for (std::FILE* stream : {stdout, stderr}) {
        if (GetFileType(handle_of(stream)) == FILE_TYPE_CHAR) std::freopen("NUL", "wb", stream);
    }
    SetConsoleOutputCP(std::exchange(code_page_, 0));
    FreeConsole();
}

void report_failure(const std::string& message) {
    const DWORD type = GetFileType(handle_of(stderr));
    if (type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE || GetConsoleOutputCP() != 0) {
        std::fprintf(stderr, "%s\n", message.c_str());
    } else {
        MessageBoxA(nullptr, message.c_str(), "tile2d", MB_OK | MB_ICONERROR);
    }
}

}  // namespace tile2d
