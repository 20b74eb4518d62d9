#include "floor/flow/placer.hpp"

#include <algorithm>
#include <tile2d/core/limits.hpp>
#include <utility>

namespace tile2d::floor_stages {
namespace {

/// A room is drawn again after so many failures, which few rooms that can fit ever reach.
constexpr int failures_per_room = 8;
constexpr int most_effort = 10;
/// The mean slack of a floor, in quarters of a cell: corridors of more than 5.5 cells are brought down to 4.75.
constexpr int improved_from = 14;
constexpr int improved_to = 11;

}  // namespace

std::int64_t Placer::work_done() {
    work_ += draft_.site().take_work() + casting_->take_work();
    return work_ + draws_.count();
}

/// Marks the placed steps from `first` to `last`, and the later ones whose place was chosen by a marked one.
std::span<const std::uint8_t> Placer::with_dependents(int first, int last) {
    marked_.assign(steps_.size(), 0);
    work_ += std::ssize(steps_) / 2;
    const auto is_marked = [&](int vertex) {
        return vertex >= 0 && step_of(vertex) >= 0 && marked_[step_of(vertex)] != 0;
    };
    for (int index = first; index < std::ssize(steps_); ++index) {
        const Step& step = steps_[index];
        if (step_of(step.vertex) < 0) continue;
        const bool goes = index <= last || is_marked(step.target) ||
                          std::ranges::any_of(graph_->ends_of(step.vertex), is_marked, &End::other);
        marked_[index] = goes ? 1 : 0;
    }
    return marked_;
}

/// Each of the two returns the first step that it took back.
int Placer::step_back_on_loop(int failed, int streak) {
    const int parent = step_of(steps_[failed].parent.other);
    int back = std::min(std::max(draft_.site().take_blame(), parent), failed - 1);
    // If that has not helped, the fault lies earlier.
    if (streak > 1)
        back = std::min(back, streak % 3 == 0 ? parent : failed - 1 - draws_.below(std::min(streak + 1, failed)));
    draft_.unseat(with_dependents(back, failed));
    return back;
}

int Placer::step_back_off_loop(int failed) {
    constexpr int small_subtree = 5;
    // A room that cannot be pushed further out has few places to try.
    const auto moves_before_its_parent = [&](const Step& step) {
        return graph_->edges[step.parent.edge].link->length.most < 6 ? 2 : 10;
    };
    const int parent = step_of(steps_[failed].parent.other);
    int back = draft_.site().take_blame();
    // The room in the way goes, if that loses less than moving the parent would. Every third time the parent goes.
    const bool parent_is_dear = parent == 0 || steps_[parent].target >= 0;
    if (back <= parent || back == failed || failures_[steps_[failed].vertex] % 3 == 0 ||
        !(parent_is_dear || (steps_[back].target < 0 && steps_[back].subtree <= small_subtree))) {
        back = parent;
        while (back > 0 && ++crowded_[steps_[back].vertex] % moves_before_its_parent(steps_[back]) == 0)
            back = step_of(steps_[back].parent.other);
    }
    draft_.unseat(with_dependents(back, back));
    return back;
}

PlaceFinder::Means Placer::means_for(const Step& step, int attempt) const {
    const int effort = std::min(failures_[step.vertex] + attempt, most_effort);
    // A loop needs space for a whole room before a door, and what hangs on it later can squeeze in.
    const int lane = attempt % 4 == 3 ? 2 : step.target >= 0 && attempt < 2 ? 12 : 6;
    PlaceFinder::Means means{effort, {14 + 3 * effort + (effort == most_effort ? limits::corridor_length : 0), lane}};
    if (step.target >= 0 || step.parent.edge < 0) return means;
    // A hub beside a hub starts far out, where the rooms round both have space. pull_in() takes back what is left over.
    const auto forks = [&](int vertex) { return std::max(graph_->vertices[vertex].degree - 2, 0); };
    const int crowd = forks(step.vertex) * forks(step.parent.other) * std::min(step.subtree, 13);
    means.push = std::min(crowd, 24) + 2 * crowded_[step.vertex];
    return means;
}

bool Placer::fill(const Terms& terms) {
    int furthest = 0;
    // How often it has failed since it last got further than ever.
    int streak = 0;
    for (int index = 0; draft_.placed() < graph_->size();) {
        if (streak >= terms.patience + terms.patience_per_room * furthest || work_done() >= terms.most_work)
            return false;
        while (step_of(steps_[index].vertex) >= 0) ++index;
        const Step& step = steps_[index];
        draft_.site().take_blame();
        const PlaceFinder::Outcome outcome = finder_.place(
            *graph_, draft_, draws_, step, casting_->tables_of(step.vertex).poses, means_for(step, terms.attempt));
        if (outcome == PlaceFinder::Outcome::placed) {
            if (draft_.placed() > furthest) streak = 0;
            furthest = std::max(furthest, draft_.placed());
            continue;
        }
        ++streak;
        const int failures = ++failures_[step.vertex];
        const bool wrong_room = outcome == PlaceFinder::Outcome::wrong_room;
        if (terms.may_recast && (wrong_room || failures % failures_per_room == 0))
            casting_->recast(step.vertex, draws_.next());
        if (index == 0 || (wrong_room && failures % 3 != 0)) continue;
        const int back = step.target >= 0 ? step_back_on_loop(index, streak) : step_back_off_loop(index);
        if (terms.may_recast && streak % failures_per_room == 0) casting_->recast(steps_[back].vertex, draws_.next());
        index = std::min(index, back);
    }
    return true;
}

/// How much longer its corridor is than it would best be.
int Placer::slack_of(int edge) const {
    return draft_.joint(edge).corridor.length - best_length_of(*graph_->edges[edge].link);
}

int Placer::slack() const {
    int sum = 0;
    for (int edge = 0; edge < std::ssize(graph_->edges); ++edge) sum += slack_of(edge);
    return sum;
}

/// Shortens the long straight corridors that are on no loop, the outermost first.
void Placer::pull_in() {
    for (int index = static_cast<int>(steps_.size()) - 1; index > 0; --index) {
        const Step& step = steps_[index];
        if (step.target < 0 && slack_of(step.parent.edge) > 2 && draft_.joint(step.parent.edge).corridor.count == 1)
            draft_.pull_in(far_end(step.parent, step.vertex), with_dependents(index, index));
    }
}

/// Where the corridors came out long, lays out one part after another again, and keeps each that is no worse.
void Placer::improve(std::int64_t work_limit) {
    const int links = static_cast<int>(graph_->edges.size());
    int best = slack();
    if (4 * best <= improved_from * links) return;
    for (int in_vain = 0; 4 * best > improved_to * links && in_vain < 4 * links && work_done() < work_limit;
         ++in_vain) {
        int edge = draws_.below(links);
        for (int rival = 0; rival < 2; ++rival)
            edge = std::max(edge, draws_.below(links), [&](int a, int b) { return slack_of(a) < slack_of(b); });
        const auto [from, to] = graph_->edges[edge].vertex;
        int index = std::max(step_of(from), step_of(to));
        best_ = draft_;
        draft_.unseat(with_dependents(index, index));
        std::ranges::fill(failures_, 0);
        const bool whole = fill({.patience = 4, .most_work = work_limit});
        if (whole) pull_in();
        work_done();
        if (!whole || slack() > best) std::swap(draft_, best_);
        if (slack() < std::exchange(best, slack())) in_vain = -1;
    }
}

bool Placer::place_all(const FlowGraph& graph, Casting& casting, Dice dice, int attempt, std::int64_t& work) {
    graph_ = &graph;
    casting_ = &casting;
    draws_ = Draws(dice);
    work_ = 0;
    draft_.begin(graph);
    failures_.assign(graph.size(), 0);
    crowded_.assign(graph.size(), 0);
    steps_ = order_.of(graph, attempt);
    const bool whole = fill({attempt, 24, 6, true, work});
    if (whole) {
        pull_in();
        // A quarter is kept for another attempt, should this one's keys or moves fail.
        improve(work - (work - work_done()) / 4);
    }
    work -= work_done();
    return whole;
}

int Placer::hardest() const { return static_cast<int>(std::ranges::max_element(failures_) - failures_.begin()); }

}  // namespace tile2d::floor_stages
