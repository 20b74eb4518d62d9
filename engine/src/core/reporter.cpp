#include "core/reporter.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tile2d/core/text.hpp>

namespace tile2d {

Diagnostic& Reporter::error(Location where, std::string code, std::string message) {
    failed_ = true;
    return add(Severity::error, where, std::move(code), std::move(message));
}

Diagnostic& Reporter::warning(Location where, std::string code, std::string message) {
    return add(Severity::warning, where, std::move(code), std::move(message));
}

Diagnostic& Reporter::add(Severity severity, Location where, std::string code, std::string message) {
    if (diagnostics_.size() < most) {
        return diagnostics_.emplace_back(Diagnostic{severity, file_, where, std::move(code), std::move(message)});
    }
    if (!full()) {
        diagnostics_.push_back({severity, file_, where, "too-many-problems",
                                fmt::format("this file has more than {} problems; mend these to see the rest", most)});
    }
    if (severity == Severity::error) diagnostics_.back().severity = severity;
    dropped_ = {};
    return dropped_;
}

Diagnostics Reporter::take() {
    std::stable_sort(
        diagnostics_.begin(), diagnostics_.end() - (full() ? 1 : 0), [](const Diagnostic& a, const Diagnostic& b) {
            return std::pair(a.location.line, a.location.column) < std::pair(b.location.line, b.location.column);
        });
    return std::move(diagnostics_);
}

void suggest(Diagnostic& diagnostic, std::string_view found, std::string suggestion, std::string_view advice) {
    if (!suggestion.empty()) {
        diagnostic.message += fmt::format("; did you mean {}?", ticked(suggestion));
    } else if (!advice.empty()) {
        diagnostic.message += fmt::format("; {}", advice);
    }
    diagnostic.found = found;
    diagnostic.suggestion = std::move(suggestion);
}

}  // namespace tile2d
