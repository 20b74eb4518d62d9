#include "model/jobs/jobs.hpp"

#include <algorithm>
#include <array>
#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#ifdef __linux__
#include <sys/resource.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace tile2d::editor {

struct JobRun {
    Task::Work work;
    std::shared_ptr<bool> task_occupied;
    std::atomic<bool> cancelled = false;
    // The main thread's.
    bool finished = false;
    double progress = 0;
    std::string failure;
};

namespace {

constexpr std::size_t max_threads_per_lane = 6;

/// A posting of the same run and kind replaces one that is still queued, unless the kind is `result`.
enum class PostingKind : std::uint8_t { result, partial, progress };

struct Posting {
    std::shared_ptr<JobRun> run;
    PostingKind kind = PostingKind::result;
    std::function<void()> deliver;
};

struct LaneState {
    std::deque<std::shared_ptr<JobRun>> waiting;
    std::vector<std::thread> threads;
    std::size_t working = 0;
    std::condition_variable has_work;

    auto first_ready() {
        return std::find_if(waiting.begin(), waiting.end(), [](const auto& run) { return !*run->task_occupied; });
    }
    std::size_t ready() const {
        return std::count_if(waiting.begin(), waiting.end(), [](const auto& run) { return !*run->task_occupied; });
    }
};

void lower_thread_priority() {
#ifdef __linux__
    // Linux applies this to the calling thread, and to the threads that it starts.
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 5);
#endif
}

/// glibc keeps what a thread frees for that thread alone, so the editor would grow by the largest job of each.
void return_freed_memory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

}  // namespace

struct JobPool {
    std::function<void()> wake;
    std::mutex mutex;
    std::array<LaneState, 2> lanes;
    std::deque<Posting> postings;
    std::condition_variable has_news;
    bool closing = false;

    LaneState& state_of(Lane lane) { return lanes[static_cast<std::size_t>(lane)]; }

    bool idle() const {
        return std::all_of(lanes.begin(), lanes.end(),
                           [](const LaneState& lane) { return lane.waiting.empty() && lane.working == 0; });
    }

    void submit(Lane lane, std::shared_ptr<JobRun> run) {
        const std::scoped_lock lock(mutex);
        LaneState& state = state_of(lane);
        state.waiting.push_back(std::move(run));
        if (state.threads.size() < std::min(state.working + state.ready(), max_threads_per_lane)) {
            state.threads.emplace_back([this, lane] { serve(lane); });
        }
        state.has_work.notify_one();
    }

    void withdraw(Lane lane, const std::shared_ptr<JobRun>& run) {
        const std::scoped_lock lock(mutex);
        std::erase(state_of(lane).waiting, run);
    }

    void post(Posting posting) {
        if (posting.run->cancelled) return;
        {
            const std::scoped_lock lock(mutex);
            if (posting.kind != PostingKind::result) {
                std::erase_if(postings,
                              [&](const Posting& old) { return old.run == posting.run && old.kind == posting.kind; });
            }
            postings.push_back(std::move(posting));
        }
        has_news.notify_all();
        if (wake) wake();
    }

    void perform(const std::shared_ptr<JobRun>& run) {
        std::string failure;
        try {
            Job job(*this, run);
            std::exchange(run->work, {})(job);
        } catch (const std::exception& error) {
            failure = error.what();
        }
        post({run, PostingKind::result, [&ended = *run, failure] {
                  ended.finished = true;
                  ended.progress = 1;
                  ended.failure = failure;
              }});
    }

    void serve(Lane lane) {
        if (lane == Lane::lengthy) lower_thread_priority();
        LaneState& state = state_of(lane);
        std::unique_lock lock(mutex);
        for (;;) {
            state.has_work.wait(lock, [&] { return closing || state.first_ready() != state.waiting.end(); });
            if (closing) return;
            const auto next = state.first_ready();
            const std::shared_ptr<JobRun> run = std::move(*next);
            state.waiting.erase(next);
            *run->task_occupied = true;
            ++state.working;
            lock.unlock();
            perform(run);
            if (lane == Lane::lengthy && !run->cancelled) return_freed_memory();
            lock.lock();
            *run->task_occupied = false;
            --state.working;
            state.has_work.notify_one();
            has_news.notify_all();
        }
    }
};

Jobs::Jobs(std::function<void()> wake) : pool_(std::make_unique<JobPool>()) { pool_->wake = std::move(wake); }

Jobs::~Jobs() {
    {
        const std::scoped_lock lock(pool_->mutex);
        pool_->closing = true;
    }
    for (LaneState& lane : pool_->lanes) {
        lane.has_work.notify_all();
        for (std::thread& thread : lane.threads) thread.join();
    }
}

bool Jobs::deliver() {
    std::deque<Posting> postings;
    {
        const std::scoped_lock lock(pool_->mutex);
        postings.swap(pool_->postings);
    }
    bool any = false;
    for (const Posting& posting : postings) {
        // Only this thread cancels, so a run that passes here is still the latest while it delivers.
        if (posting.run->cancelled) continue;
        posting.deliver();
        any = true;
    }
    return any;
}

bool Jobs::deliver_next() {
    {
        std::unique_lock lock(pool_->mutex);
        pool_->has_news.wait(lock, [&] { return !pool_->postings.empty() || pool_->idle(); });
        if (pool_->postings.empty()) return false;
    }
    deliver();
    return true;
}

void Jobs::finish() {
    while (deliver_next()) {
    }
}

const std::atomic<bool>& Job::cancel_flag() const { return run_->cancelled; }

void Job::post(std::function<void()> deliver) { pool_.post({run_, PostingKind::result, std::move(deliver)}); }

void Job::post_partial(std::function<void()> deliver) { pool_.post({run_, PostingKind::partial, std::move(deliver)}); }

void Job::set_progress(double share) {
    pool_.post({run_, PostingKind::progress, [&run = *run_, share] { run.progress = share; }});
}

void Task::start(Work work) {
    cancel();
    run_ = std::make_shared<JobRun>();
    run_->work = std::move(work);
    run_->task_occupied = occupied_;
    pool_.submit(lane_, run_);
}

void Task::cancel() {
    if (!run_) return;
    run_->cancelled = true;
    pool_.withdraw(lane_, run_);
    run_.reset();
}

bool Task::running() const { return run_ && !run_->finished; }

double Task::progress() const { return run_ ? run_->progress : 0; }

std::string Task::failure() const { return run_ ? run_->failure : std::string(); }

}  // namespace tile2d::editor
