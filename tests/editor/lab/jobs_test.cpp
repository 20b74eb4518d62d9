#include "model/jobs/jobs.hpp"

#include <atomic>
#include <catch2/catch.hpp>
#include <chrono>
#include <future>
#include <memory>
#include <stdexcept>
#include <thread>
#include <vector>

using namespace tile2d::editor;

namespace {

void spin_until_cancelled(const Job& job) {
    while (!job.cancelled()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

}  // namespace

TEST_CASE("a job works on another thread, wakes the main one and delivers there in order", "[jobs]") {
    std::atomic<int> wakes = 0;
    Jobs jobs([&] { ++wakes; });
    Task task(jobs);
    const std::thread::id main_thread = std::this_thread::get_id();
    std::vector<int> delivered;
    task.start([&](Job& job) {
        const bool elsewhere = std::this_thread::get_id() != main_thread;
        for (int number = 0; number < 3; ++number) {
            job.post([&, number, elsewhere] {
                if (elsewhere && std::this_thread::get_id() == main_thread) delivered.push_back(number);
            });
        }
    });
    CHECK(task.running());
    jobs.finish();
    CHECK(delivered == std::vector<int>{0, 1, 2});
    CHECK(wakes > 0);
    CHECK_FALSE(task.running());
    CHECK_FALSE(jobs.deliver());
}

TEST_CASE("a result that is already in the queue is dropped once its task moves on", "[jobs]") {
    Jobs jobs;
    auto task = std::make_unique<Task>(jobs);
    std::promise<void> posted;
    bool stale_delivered = false;
    task->start([&](Job& job) {
        job.post([&] { stale_delivered = true; });
        posted.set_value();
    });
    posted.get_future().wait();

    SECTION("restarted") {
        task->start([](Job&) {});
    }
    SECTION("cancelled") { task->cancel(); }
    SECTION("destroyed") { task.reset(); }
    jobs.finish();
    CHECK_FALSE(stale_delivered);
}

TEST_CASE("of many requests only the latest delivers, and runs of one task never overlap", "[jobs]") {
    Jobs jobs;
    Task task(jobs);
    std::atomic<int> at_work = 0;
    std::atomic<bool> overlapped = false;
    std::vector<int> delivered;
    for (int request = 1; request <= 200; ++request) {
        task.start([&, request](Job& job) {
            if (++at_work > 1) overlapped = true;
            std::this_thread::yield();
            job.post([&, request] { delivered.push_back(request); });
            --at_work;
        });
        std::this_thread::yield();
    }
    jobs.finish();
    CHECK(delivered == std::vector<int>{200});
    CHECK_FALSE(overlapped);
}

TEST_CASE("partial results and progress do not pile up", "[jobs]") {
    Jobs jobs;
    Task task(jobs, Lane::lengthy);
    std::promise<void> posted;
    std::vector<int> delivered;
    task.start([&](Job& job) {
        for (int part = 1; part <= 50; ++part) {
            job.post_partial([&, part] { delivered.push_back(part); });
            job.set_progress(part / 100.0);
        }
        posted.set_value();
        spin_until_cancelled(job);
    });
    posted.get_future().wait();
    jobs.deliver();
    CHECK(delivered == std::vector<int>{50});
    CHECK(task.progress() == 0.5);
    CHECK(task.running());
}

TEST_CASE("endless sweeps do not hold up a brief job", "[jobs]") {
    Jobs jobs;
    std::vector<std::unique_ptr<Task>> sweeps;
    for (int count = 0; count < 20; ++count) {
        sweeps.push_back(std::make_unique<Task>(jobs, Lane::lengthy));
        sweeps.back()->start(spin_until_cancelled);
    }
    Task brief(jobs);
    bool done = false;
    brief.start([&](Job& job) { job.post([&] { done = true; }); });
    while (brief.running()) jobs.deliver_next();
    CHECK(done);
}

TEST_CASE("an exception ends its run with a message and leaves the pool working", "[jobs]") {
    Jobs jobs;
    Task task(jobs);
    task.start([](Job&) { throw std::runtime_error("out of cheese"); });
    jobs.finish();
    CHECK(task.failure() == "out of cheese");
    task.start([](Job&) {});
    jobs.finish();
    CHECK(task.failure().empty());
    CHECK_FALSE(task.running());
}
