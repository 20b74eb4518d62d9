#pragma once

#include <deque>
#include <functional>
#include <tile2d/window/input.hpp>
#include <utility>

#include "ui/shell/prompt.hpp"

namespace tile2d::editor {

/// The line of modal questions.
class Prompts {
public:
    void add(Prompt prompt) { waiting_.push_back(std::move(prompt)); }
    bool empty() const { return waiting_.empty(); }

    /// Draws the first. Returns what is to run because it was answered, by a button or by the key `pressed`.
    std::function<void()> draw(Key pressed);

private:
    std::deque<Prompt> waiting_;
    bool first_shown_ = false;
    int answered_ = 0;
};

}  // namespace tile2d::editor
