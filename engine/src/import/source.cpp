#include "import/source.hpp"

#include <fmt/core.h>

#include <array>
#include <tile2d/core/random.hpp>

namespace tile2d {

std::string fingerprint(std::string_view bytes) { return fmt::format("{:016x}", hash_text(bytes)); }

std::string_view to_string(MarkSort sort) {
    constexpr std::array<std::string_view, 6> words{"tile", "class", "terrain", "shape", "layer", "value"};
    return words[static_cast<std::size_t>(sort)];
}

void ImportLog::add(Diagnostic diagnostic) {
    failed_ = failed_ || diagnostic.severity == Severity::error;
    if (told_.insert(diagnostic.file + '\n' + diagnostic.message).second) diagnostics_.push_back(std::move(diagnostic));
}

void ImportLog::error(const std::string& file, Location where, std::string code, std::string message) {
    add({Severity::error, file, where, std::move(code), std::move(message)});
}

void ImportLog::lose(const std::string& file, Location where, const std::string& what) {
    add({Severity::warning, file, where, "not-imported", "not imported: " + what});
}

}  // namespace tile2d
