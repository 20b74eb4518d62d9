#include <shobjidl.h>
#include <windows.h>
#include <wrl/client.h>

#include <string>
#include <tile2d/core/files.hpp>

#include "model/settings/path_spelling.hpp"
#include "ui/shell/system_chooser.hpp"

namespace tile2d::editor {
namespace {

using Microsoft::WRL::ComPtr;

std::wstring wide(const std::string& text) { return to_path(text).wstring(); }

struct ComSession {
    ComSession() : started(SUCCEEDED(CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED))) {}
    ComSession(const ComSession&) = delete;
    ComSession& operator=(const ComSession&) = delete;
    ~ComSession() {
        if (started) CoUninitialize();
    }

    bool started;
};

std::nullopt_t refuse(const std::string& reason) {
    MessageBoxW(GetActiveWindow(), wide(reason).c_str(), L"tile2d", MB_OK | MB_ICONWARNING);
    return std::nullopt;
}

void offer_only(IFileDialog& dialog, const std::vector<std::string>& extensions) {
    if (extensions.empty()) return;
    std::wstring patterns;
    for (const std::string& extension : extensions) patterns += (patterns.empty() ? L"*" : L";*") + wide(extension);
    const COMDLG_FILTERSPEC filter{patterns.c_str(), patterns.c_str()};
    dialog.SetFileTypes(1, &filter);
    dialog.SetDefaultExtension(wide(extensions.front().substr(1)).c_str());
}

}  // namespace

std::optional<std::filesystem::path> ask_system_chooser(const FileRequest& request,
                                                        const std::filesystem::path& folder) {
    const ComSession session;
    const bool saves = request.kind == FileRequest::Kind::save_file;
    ComPtr<IFileDialog> dialog;
    if (FAILED(CoCreateInstance(saves ? CLSID_FileSaveDialog : CLSID_FileOpenDialog, nullptr, CLSCTX_INPROC_SERVER,
                                IID_PPV_ARGS(dialog.GetAddressOf())))) {
        return refuse("Windows could not show its file dialog.");
    }
    FILEOPENDIALOGOPTIONS options = FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR | FOS_PATHMUSTEXIST;
    if (request.kind == FileRequest::Kind::folder) {
        options |= FOS_PICKFOLDERS;
    } else {
        options |= saves ? FOS_OVERWRITEPROMPT : FOS_FILEMUSTEXIST;
        offer_only(*dialog.Get(), request.extensions);
    }
    dialog->SetOptions(options);
    if (!request.title.empty()) dialog->SetTitle(wide(request.title).c_str());
    dialog->SetFileName(wide(request.name).c_str());
    if (ComPtr<IShellItem> start; SUCCEEDED(SHCreateItemFromParsingName(
            std::filesystem::path(folder).make_preferred().c_str(), nullptr, IID_PPV_ARGS(start.GetAddressOf())))) {
        dialog->SetFolder(start.Get());
    }

    ComPtr<IShellItem> chosen;
    PWSTR name = nullptr;
    if (FAILED(dialog->Show(GetActiveWindow())) || FAILED(dialog->GetResult(chosen.GetAddressOf())) ||
        FAILED(chosen->GetDisplayName(SIGDN_FILESYSPATH, &name))) {
        return std::nullopt;
    }
    std::filesystem::path path = name;
    CoTaskMemFree(name);
    const std::u8string spelt = path.u8string();
    if (const std::string refusal = path_refusal(std::string(spelt.begin(), spelt.end())); !refusal.empty())
        return refuse(refusal + '.');
    return path;
}

}  // namespace tile2d::editor
