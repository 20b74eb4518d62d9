#include "model/workspace/recovery_writer.hpp"

#include <fmt/core.h>

#include <chrono>
#include <random>
#include <system_error>
#include <tile2d/core/files.hpp>
#include <utility>

namespace tile2d::editor {
namespace {

constexpr std::chrono::milliseconds recovery_delay{700};
/// A full disk may be freed while nothing more is edited.
constexpr std::chrono::seconds retry_delay{2};

std::string unique_recovery_name() {
    std::random_device random;
    return fmt::format("{:08x}{:08x}{}", random(), random(), recovery_extension);
}

}  // namespace

std::filesystem::path lock_path_of(std::filesystem::path recovery_file) {
    return recovery_file.replace_extension(".lock");
}

RecoveryWriter::RecoveryWriter(const std::filesystem::path& folder, std::function<void()> failed)
    : file_(folder / unique_recovery_name()), failed_(std::move(failed)), thread_([this] { run(); }) {}

RecoveryWriter::~RecoveryWriter() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void RecoveryWriter::submit(UnsavedWork work) {
    const std::scoped_lock lock(mutex_);
    pending_ = std::move(work);
    changed_.notify_all();
}

bool RecoveryWriter::flush() {
    std::unique_lock lock(mutex_);
    hurry_ = true;
    changed_.notify_all();
    changed_.wait(lock, [this] { return !pending_ && !writing_; });
    hurry_ = false;
    return !failing_;
}

std::string RecoveryWriter::take_failure() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(failure_, {});
}

void RecoveryWriter::run() {
    std::unique_lock lock(mutex_);
    UnsavedWork work;
    while (true) {
        const auto woken = [this] { return pending_ || stopping_; };
        failing_ ? static_cast<void>(changed_.wait_for(lock, retry_delay, woken)) : changed_.wait(lock, woken);
        if (!pending_ && !failing_) return;
        const bool last_try = stopping_;
        if (!pending_) pending_ = work;
        changed_.wait_for(lock, recovery_delay, [this] { return hurry_ || stopping_ || pending_->empty(); });
        work = *std::exchange(pending_, std::nullopt);
        writing_ = true;
        lock.unlock();
        const std::string failure = store(work);
        lock.lock();
        writing_ = false;
        const bool was_failing = std::exchange(failing_, !failure.empty());
        if (failing_ && !was_failing) {
            failure_ = failure;
            if (failed_) failed_();
        }
        changed_.notify_all();
        if (last_try && !pending_) return;
    }
}

std::string RecoveryWriter::store(const UnsavedWork& work) {
    std::error_code error;
    if (work.empty()) {
        std::filesystem::remove(file_, error);
        lock_.reset();
        return {};
    }
    std::filesystem::create_directories(file_.parent_path(), error);
    if (error) return error.message();
    if (!lock_ || !lock_->held()) lock_.emplace(lock_path_of(file_));
    try {
        write_recovery_file(file_, work);
    } catch (const FileError& failure) {
        return failure.what();
    }
    return {};
}

}  // namespace tile2d::editor
