#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace tile2d::cli {

inline constexpr int exit_success = 0;
/// A fault in the content, a file that cannot be written, or nothing found.
inline constexpr int exit_fault = 1;
inline constexpr int exit_wrong_call = 2;
inline constexpr int exit_interrupted = 130;

/// Ends a command with exit_wrong_call. Any other exception ends it with exit_fault. Both print what().
class WrongCall : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct Option {
    /// `--seed`, `-o`, or `PROJECT` for a positional argument.
    std::string name;
    /// What the help shows for its value, such as `A..B`. Empty for a flag and for a positional argument.
    std::string value;
    std::string help;
    bool required = false;
    bool repeats = false;
    /// A second spelling, such as `--output`.
    std::string alias;
};

/// What was given, by Option::name. A value that does not read throws WrongCall.
class Arguments {
public:
    explicit Arguments(std::map<std::string, std::vector<std::string>> values) : values_(std::move(values)) {}

    bool has(const std::string& name) const { return values_.contains(name); }
    std::optional<std::string> text(const std::string& name) const;
    /// Each value of an option that repeats.
    std::vector<std::string> texts(const std::string& name) const;
    std::optional<std::int64_t> integer(const std::string& name, std::int64_t min, std::int64_t max) const;
    /// Whole numbers between commas, as many as `form` (`X,Y,W,H`) has parts. Empty when the option was not given.
    std::vector<std::int64_t> integers(const std::string& name, const std::string& form) const;

private:
    std::map<std::string, std::vector<std::string>> values_;
};

struct Command {
    std::string name;
    /// One line for the help.
    std::string summary;
    std::vector<Option> options;
    /// Returns the exit code.
    std::function<int(const Arguments&)> run;
    /// Shown below the options in its help.
    std::string details;
};

}  // namespace tile2d::cli
