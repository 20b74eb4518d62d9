#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace tile2d::cli {

/// While it lives, Ctrl+C or a request to end sets interrupted() instead of ending the program, and a run that takes a
/// while shows a progress line if standard error is a terminal. Any thread may call it.
class Progress {
public:
    /// `unit` is what is counted, such as "floors".
    Progress(std::string unit, std::uint64_t total);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    /// Wipes the line.
    ~Progress();

    void set_done(std::uint64_t done);
    bool interrupted() const;
    /// To standard output at once, wiping the progress line first.
    void print(std::string_view bytes);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace tile2d::cli
