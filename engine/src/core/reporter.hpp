#pragma once

#include <string>
#include <string_view>
#include <tile2d/core/diagnostic.hpp>

namespace tile2d {

/// Collects the problems of one file. Past `most` of them it keeps a single note instead, so that a file of garbage
/// cannot fill the screen or the memory.
class Reporter {
public:
    static constexpr std::size_t most = 100;

    explicit Reporter(std::string file) : file_(std::move(file)) {}

    /// The result is there to be given `cells`, and is valid until the next call.
    Diagnostic& error(Location where, std::string code, std::string message);
    Diagnostic& warning(Location where, std::string code, std::string message);

    bool failed() const { return failed_; }
    /// True once further problems are dropped: a reader that has failed() may as well stop.
    bool full() const { return diagnostics_.size() > most; }
    /// In the order of the file.
    Diagnostics take();

private:
    Diagnostic& add(Severity severity, Location where, std::string code, std::string message);

    std::string file_;
    Diagnostics diagnostics_;
    Diagnostic dropped_;
    bool failed_ = false;
};

/// Records the misspelt word, and ends the message with "; did you mean `suggestion`?" or, when that is empty, with
/// "; " and `advice`.
void suggest(Diagnostic& diagnostic, std::string_view found, std::string suggestion, std::string_view advice);

}  // namespace tile2d
