#include "model/play/child_process.hpp"

#include <uv.h>

#include <array>
#include <mutex>
#include <stdexcept>
#include <string_view>
#include <tile2d/core/files.hpp>
#include <utility>

#include "model/play/process_family.hpp"

namespace tile2d::editor {

/// One event loop. Only run(), and the callbacks under it, touch its handles once it has been constructed.
class ChildProcess::Watcher {
public:
    explicit Watcher(ProcessOptions options) : options_(std::move(options)) {
        if (const int error = uv_loop_init(&loop_); error != 0) throw std::runtime_error(uv_strerror(error));
        loop_.data = this;
        uv_async_init(&loop_, &stop_signal_, [](uv_async_t* handle) { of(handle).begin_to_stop(); });
        uv_timer_init(&loop_, &deadline_);
        uv_pipe_init(&loop_, &output_, 0);
    }

    void run() {
        if (const int error = spawn(); error != 0) {
            end_.failure = uv_strerror(error);
            close_handles();
        }
        uv_run(&loop_, UV_RUN_DEFAULT);
        uv_loop_close(&loop_);
        publish([&] { news_.end = end_; });
    }

    void stop(std::chrono::milliseconds patience) {
        const std::lock_guard lock(mutex_);
        patience_ = patience;
        if (!closing_) uv_async_send(&stop_signal_);
    }

    ProcessNews take_news() {
        const std::lock_guard lock(mutex_);
        woken_ = false;
        return std::exchange(news_, {});
    }

private:
    static constexpr std::size_t most_unread = std::size_t{256} << 10U;

    template <class Handle>
    static Watcher& of(Handle* handle) {
        return *static_cast<Watcher*>(handle->loop->data);
    }

    int spawn() {
        std::array<uv_file, 2> pipe{};
        if (const int error = uv_pipe(pipe.data(), UV_NONBLOCK_PIPE, 0); error != 0) return error;
        uv_pipe_open(&output_, pipe[0]);

        // With the system's own separators: a Windows program may take `/` in its own name for an option.
        const std::u8string native_program = options_.program.make_preferred().u8string();
        std::string program(native_program.begin(), native_program.end());
        const std::string folder = to_utf8(options_.working_folder);
        std::vector<char*> words{program.data()};
        for (std::string& argument : options_.arguments) words.push_back(argument.data());
        words.push_back(nullptr);
        std::array<uv_stdio_container_t, 3> streams{{{UV_IGNORE, {}}, {UV_INHERIT_FD, {}}, {UV_INHERIT_FD, {}}}};
        streams[1].data.fd = streams[2].data.fd = pipe[1];

        uv_process_options_t options{};
        options.exit_cb = [](uv_process_t* handle, std::int64_t code, int signal) { of(handle).exited(code, signal); };
        options.file = program.c_str();
        options.args = words.data();
        options.cwd = folder.c_str();
#ifdef _WIN32
        // A hidden console, or each console program behind a launcher would open one. libuv hides it only for streams.
        options.flags = UV_PROCESS_WINDOWS_HIDE_CONSOLE;
        uv_pipe_init(&loop_, &childs_end_, 0);
        uv_pipe_open(&childs_end_, pipe[1]);
        streams[1] = streams[2] = {UV_INHERIT_STREAM, {.stream = reinterpret_cast<uv_stream_t*>(&childs_end_)}};
#else
        options.flags = UV_PROCESS_DETACHED;
#endif
        options.stdio_count = static_cast<int>(streams.size());
        options.stdio = streams.data();
        const int error = uv_spawn(&loop_, &process_, &options);
        if (error == 0) family_.emplace(process_.pid);

#ifdef _WIN32
        uv_close(reinterpret_cast<uv_handle_t*>(&childs_end_), nullptr);
#else
        uv_fs_t request;
        uv_fs_close(&loop_, &request, pipe[1], nullptr);
        uv_fs_req_cleanup(&request);
#endif
        if (error != 0) return error;
        uv_read_start(
            reinterpret_cast<uv_stream_t*>(&output_),
            [](uv_handle_t* handle, std::size_t, uv_buf_t* buffer) {
                *buffer = uv_buf_init(of(handle).buffer_.data(), static_cast<unsigned>(of(handle).buffer_.size()));
            },
            [](uv_stream_t* handle, ssize_t count, const uv_buf_t*) { of(handle).received(count); });
        return 0;
    }

    void received(ssize_t count) {
        if (count < 0) return end_output();
        if (count == 0) return;
        publish([&] {
            news_.output.append(buffer_.data(), static_cast<std::size_t>(count));
            if (news_.output.size() <= most_unread) return;
            const std::size_t excess = news_.output.size() - most_unread / 2;
            news_.output.erase(0, excess);
            news_.dropped += excess;
        });
    }

    void end_output() {
        output_ended_ = true;
        if (exited_) close_handles();
    }

    /// The run goes on while a child of the process still holds the pipe.
    void exited(std::int64_t code, int signal) {
        end_.exit_code = static_cast<int>(code);
        end_.signal = signal;
        exited_ = true;
        if (output_ended_) close_handles();
    }

    void begin_to_stop() {
        if (!std::exchange(end_.asked_to_stop, true)) family_->ask_to_end();
        const std::lock_guard lock(mutex_);
        const auto delay = static_cast<std::uint64_t>(patience_.count());
        uv_timer_start(
            &deadline_, [](uv_timer_t* handle) { of(handle).kill(); }, delay, 0);
    }

    void kill() {
        end_.killed = true;
        family_->kill();
        end_output();
    }

    void close_handles() {
        const std::lock_guard lock(mutex_);
        if (std::exchange(closing_, true)) return;
        uv_walk(
            &loop_,
            [](uv_handle_t* handle, void*) {
                if (uv_is_closing(handle) == 0) uv_close(handle, nullptr);
            },
            nullptr);
    }

    void publish(const std::function<void()>& change) {
        std::unique_lock lock(mutex_);
        change();
        const bool wake = !std::exchange(woken_, true);
        lock.unlock();
        if (wake && options_.wake) options_.wake();
    }

    ProcessOptions options_;
    uv_loop_t loop_{};
    uv_process_t process_{};
    std::optional<ProcessFamily> family_;
    uv_pipe_t output_{};
    [[maybe_unused]] uv_pipe_t childs_end_{};
    uv_async_t stop_signal_{};
    uv_timer_t deadline_{};
    std::array<char, 65536> buffer_{};
    ProcessEnd end_;
    bool exited_ = false;
    bool output_ended_ = false;

    /// Guards all below.
    std::mutex mutex_;
    ProcessNews news_;
    std::chrono::milliseconds patience_{};
    bool woken_ = false;
    bool closing_ = false;
};

ChildProcess::ChildProcess(ProcessOptions options)
    : watcher_(std::make_unique<Watcher>(std::move(options))), thread_([this] { watcher_->run(); }) {}

ChildProcess::~ChildProcess() {
    stop(std::chrono::milliseconds(300));
    thread_.join();
}

void ChildProcess::stop(std::chrono::milliseconds patience) { watcher_->stop(patience); }

ProcessNews ChildProcess::take_news() { return watcher_->take_news(); }

}  // namespace tile2d::editor
