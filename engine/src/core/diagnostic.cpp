#include <fmt/core.h>

#include <algorithm>
#include <tile2d/core/diagnostic.hpp>

namespace tile2d {

std::string to_string(const Diagnostic& diagnostic) {
    std::string place = diagnostic.file;
    if (diagnostic.location.line > 0) place += fmt::format(":{}", diagnostic.location.line);
    if (diagnostic.location.line > 0 && diagnostic.location.column > 0) {
        place += fmt::format(":{}", diagnostic.location.column);
    }
    return fmt::format("{}{}{}: {}", place, place.empty() ? "" : ": ",
                       diagnostic.severity == Severity::error ? "error" : "warning", diagnostic.message);
}

int count(const Diagnostics& diagnostics, Severity severity) {
    return static_cast<int>(std::ranges::count(diagnostics, severity, &Diagnostic::severity));
}

bool has_errors(const Diagnostics& diagnostics) { return count(diagnostics, Severity::error) > 0; }

void append(Diagnostics& to, const Diagnostics& more) { to.insert(to.end(), more.begin(), more.end()); }

void SourceMap::add(std::string path, Location location) { places_.insert_or_assign(std::move(path), location); }

Location SourceMap::find(std::string_view path) const {
    while (true) {
        if (const auto place = places_.find(path); place != places_.end()) return place->second;
        const auto slash = path.rfind('/');
        if (slash == std::string_view::npos) return {1, 1};
        path = path.substr(0, slash);
    }
}

}  // namespace tile2d
