#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "model/jobs/jobs.hpp"

namespace tile2d::editor {

struct StudyState {
    /// The answer, whole or partial, is to the question that was asked last.
    bool current = false;
    bool running = false;
    double progress = 0;
    std::string failure;
};

/// How the work of a study hands its answers over.
template <class Answer>
class StudyJob {
public:
    using Receive = std::function<void(std::shared_ptr<const Answer>)>;

    StudyJob(Job& job, Receive receive) : job_(job), receive_(std::move(receive)) {}

    bool cancelled() const { return job_.cancelled(); }
    /// Whether a partial answer is worth making: at once, and then ten times a second.
    bool due() const { return std::chrono::steady_clock::now() >= next_due_; }

    void publish(Answer answer, double progress = 1) {
        job_.set_progress(progress);
        job_.post_partial(
            [receive = receive_, shared = std::make_shared<const Answer>(std::move(answer))] { receive(shared); });
        next_due_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
    }

private:
    Job& job_;
    Receive receive_;
    std::chrono::steady_clock::time_point next_due_;
};

/// Background work that a panel asks for while it is in sight. A new question restarts it. The old answer stays until
/// the first new one arrives, so that nothing flickers, but it is no longer current.
template <class Question, class Answer>
class Study {
public:
    using Work = void (*)(const Question&, StudyJob<Answer>&);

    Study(Jobs& jobs, Lane lane, Work work) : work_(work), task_(jobs, lane) {}

    /// On each frame in which the answer is shown.
    void ask(const Question& question) {
        asked_ = true;
        if (question_ == question) return;
        question_ = question;
        current_ = false;
        task_.start([this, question, work = work_](Job& job) {
            StudyJob<Answer> study_job(job, [this](std::shared_ptr<const Answer> answer) {
                answer_ = std::move(answer);
                current_ = true;
            });
            work(question, study_job);
        });
    }

    /// Once a frame: drops the work when nobody has asked for it since the last call.
    void rest_unless_asked() {
        if (!std::exchange(asked_, false) && task_.running()) forget_question();
    }
    /// Ends the work and keeps the partial answer.
    void stop() { task_.cancel(); }
    /// The next question starts the work again, even if it is the same.
    void forget_question() {
        task_.cancel();
        question_.reset();
        current_ = false;
    }

    /// Null before the first answer. Each answer is a new pointer.
    const std::shared_ptr<const Answer>& answer() const { return answer_; }
    StudyState state() const { return {current_, task_.running(), task_.progress(), task_.failure()}; }

private:
    Work work_;
    std::optional<Question> question_;
    std::shared_ptr<const Answer> answer_;
    bool current_ = false;
    bool asked_ = false;
    Task task_;
};

}  // namespace tile2d::editor
