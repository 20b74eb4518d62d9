#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>

namespace tile2d::editor {

struct JobPool;
struct JobRun;

/// Each lane has threads of its own, so a sweep over a million floors never holds up a preview.
enum class Lane : std::uint8_t {
    /// Someone is waiting for it.
    brief,
    /// May take seconds or hours, and yields the processor to all else.
    lengthy
};

/// The editor's background threads, and the one queue by which their results reach the main thread. Threads start
/// when they are first needed and sleep when there is no work. It must outlive its tasks.
class Jobs {
public:
    /// `wake` is called on a worker thread when there is something to deliver().
    explicit Jobs(std::function<void()> wake = {});
    Jobs(const Jobs&) = delete;
    Jobs& operator=(const Jobs&) = delete;
    ~Jobs();

    /// Runs what the jobs have posted. True when there was anything. Call it on the main thread before each frame.
    bool deliver();
    /// Waits until something has been posted, and delivers it. False at once when no job is left.
    bool deliver_next();
    /// Waits and delivers until no job is left, those that deliveries start included.
    void finish();

private:
    friend class Task;
    std::unique_ptr<JobPool> pool_;
};

/// What running work sees of its task. Posted functions run on the main thread, in order, and never once the task has
/// been restarted, cancelled or destroyed. So they, unlike the work itself, may use the task's owner.
class Job {
public:
    Job(JobPool& pool, std::shared_ptr<JobRun> run) : pool_(pool), run_(std::move(run)) {}

    bool cancelled() const { return cancel_flag(); }
    const std::atomic<bool>& cancel_flag() const;

    void post(std::function<void()> deliver);
    /// For a result that supersedes the one before: it replaces a partial result that is still in the queue.
    void post_partial(std::function<void()> deliver);
    /// From 0 to 1.
    void set_progress(double share);

private:
    JobPool& pool_;
    std::shared_ptr<JobRun> run_;
};

/// One kind of background work, of which only the latest request counts. Use it from the main thread only.
/// Two runs of one task never overlap. Nothing waits for a cancelled run, so work must own what it reads:
///
///     task_.start([this, project](Job& job) {
///         job.post([this, problems = check_content(*project)] { problems_ = problems; });
///     });
class Task {
public:
    using Work = std::function<void(Job&)>;

    explicit Task(Jobs& jobs, Lane lane = Lane::brief) : pool_(*jobs.pool_), lane_(lane) {}
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;
    ~Task() { cancel(); }

    /// Cancels the run before.
    void start(Work work);
    void cancel();

    /// From start() until all that the run posted has been delivered.
    bool running() const;
    double progress() const;
    /// The text of the exception that ended the latest run; else empty.
    std::string failure() const;

private:
    JobPool& pool_;
    Lane lane_;
    std::shared_ptr<JobRun> run_;
    /// Shared by the task's runs, and set while one of them is on a thread.
    std::shared_ptr<bool> occupied_ = std::make_shared<bool>(false);
};

}  // namespace tile2d::editor
