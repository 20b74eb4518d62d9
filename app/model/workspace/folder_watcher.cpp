#include "model/workspace/folder_watcher.hpp"

#include <uv.h>

#include <cstdint>
#include <list>
#include <thread>
#include <tile2d/core/files.hpp>
#include <utility>

namespace tile2d::editor {
namespace {

// Waiting for a lull lets a program finish writing; the bound keeps a long checkout from hiding everything.
constexpr std::uint64_t lull_milliseconds = 80;
constexpr std::uint64_t longest_burst_milliseconds = 400;

template <class Handle>
void close_handle(Handle& handle) {
    uv_close(reinterpret_cast<uv_handle_t*>(&handle), nullptr);
}

}  // namespace

// A libuv loop belongs to one thread at a time, so the owner stops the thread to change the watches.
class FolderWatcher::Loop {
public:
    explicit Loop(std::function<void()> changed) : changed_(std::move(changed)) {
        if (const int error = uv_loop_init(&loop_)) throw FileError(uv_strerror(error));
        loop_.data = this;
        uv_async_init(&loop_, &stop_, [](uv_async_t* stop) { uv_stop(stop->loop); });
        uv_timer_init(&loop_, &lull_);
    }
    Loop(const Loop&) = delete;
    Loop& operator=(const Loop&) = delete;

    ~Loop() {
        pause();
        close_handle(stop_);
        close_handle(lull_);
        close_watches();
        uv_loop_close(&loop_);
    }

    std::string watch(const WatchList& folders) {
        pause();
        close_watches();
        std::string failure;
        for (const auto& [folder, interest] : folders) {
            Watch& watch = watches_.emplace_back(Watch{{}, interest});
            uv_fs_event_init(&loop_, &watch.handle);
            watch.handle.data = &watch;
            const int error = uv_fs_event_start(&watch.handle, on_event, to_utf8(folder).c_str(), 0);
            if (error == UV_ENOSPC || error == UV_EMFILE) failure = "the system's limit on watched folders is reached";
        }
        thread_ = std::thread([this] { uv_run(&loop_, UV_RUN_DEFAULT); });
        return failure;
    }

private:
    struct Watch {
        uv_fs_event_t handle;
        FolderInterest interest;
    };

    void pause() {
        if (!thread_.joinable()) return;
        uv_async_send(&stop_);
        thread_.join();
    }

    void close_watches() {
        closing_ = watches_.size();
        for (Watch& watch : watches_) {
            uv_close(reinterpret_cast<uv_handle_t*>(&watch.handle),
                     [](uv_handle_t* handle) { --static_cast<Loop*>(handle->loop->data)->closing_; });
        }
        // On Windows a watch is in use until its cancelled read has come back, which may take several turns.
        do {
            uv_run(&loop_, UV_RUN_NOWAIT);
        } while (closing_ > 0);
        watches_.clear();
    }

    static void on_event(uv_fs_event_t* handle, const char* name, int /*events*/, int /*status*/) {
        const FolderInterest& interest = static_cast<Watch*>(handle->data)->interest;
        if (name == nullptr || (interest.everything && name[0] != '.') || interest.names.contains(name)) {
            static_cast<Loop*>(handle->loop->data)->wait_for_lull();
        }
    }

    void wait_for_lull() {
        if (uv_is_active(reinterpret_cast<uv_handle_t*>(&lull_)) == 0) burst_start_ = uv_now(&loop_);
        if (uv_now(&loop_) - burst_start_ > longest_burst_milliseconds) return;
        uv_timer_start(
            &lull_, [](uv_timer_t* timer) { static_cast<Loop*>(timer->loop->data)->changed_(); }, lull_milliseconds, 0);
    }

    std::function<void()> changed_;
    uv_loop_t loop_{};
    uv_async_t stop_{};
    uv_timer_t lull_{};
    std::uint64_t burst_start_ = 0;
    std::list<Watch> watches_;
    std::size_t closing_ = 0;
    std::thread thread_;
};

FolderWatcher::FolderWatcher(std::function<void()> changed) : loop_(std::make_unique<Loop>(std::move(changed))) {}

FolderWatcher::~FolderWatcher() = default;

std::string FolderWatcher::watch(const WatchList& folders) { return loop_->watch(folders); }

}  // namespace tile2d::editor
