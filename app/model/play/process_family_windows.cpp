#include <windows.h>

#include "model/play/process_family.hpp"

namespace tile2d::editor {
namespace {

std::shared_ptr<void> open_process(DWORD rights, DWORD process_id) {
    HANDLE process = OpenProcess(rights, FALSE, process_id);
    return process == nullptr ? nullptr : std::shared_ptr<void>(process, CloseHandle);
}

struct WindowSearch {
    HANDLE job;
    bool found = false;
};

BOOL CALLBACK close_if_in_job(HWND window, LPARAM context) {
    auto& search = *reinterpret_cast<WindowSearch*>(context);
    DWORD process_id = 0;
    GetWindowThreadProcessId(window, &process_id);
    const auto process = open_process(PROCESS_QUERY_LIMITED_INFORMATION, process_id);
    BOOL inside = FALSE;
    if (process && IsWindowVisible(window) != 0) IsProcessInJob(process.get(), search.job, &inside);
    if (inside != FALSE) {
        PostMessageW(window, WM_CLOSE, 0, 0);
        search.found = true;
    }
    return TRUE;
}

void set_limits(HANDLE job, DWORD flags) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = flags;
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
}

/// What a launcher leaves behind when it ends by itself, such as a browser, lives on.
void release_job(HANDLE job) {
    set_limits(job, 0);
    CloseHandle(job);
}

}  // namespace

ProcessFamily::ProcessFamily(int process_id)
    : process_id_(process_id),
      process_(open_process(PROCESS_SET_QUOTA | PROCESS_TERMINATE, process_id)),
      job_(CreateJobObjectW(nullptr, nullptr), release_job) {
    // So the game also ends with an editor that crashes.
    set_limits(job_.get(), JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE);
    AssignProcessToJobObject(job_.get(), process_.get());
}

void ProcessFamily::ask_to_end() const {
    WindowSearch search{job_.get()};
    EnumWindows(close_if_in_job, reinterpret_cast<LPARAM>(&search));
    // Windows has no gentler way to reach a program with neither a window nor a console.
    if (!search.found) kill();
}

void ProcessFamily::kill() const {
    TerminateJobObject(job_.get(), 1);
    // Windows may have refused it a place in the job.
    TerminateProcess(process_.get(), 1);
}

}  // namespace tile2d::editor
