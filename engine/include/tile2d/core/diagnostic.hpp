#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tile2d/core/geometry.hpp>
#include <vector>

namespace tile2d {

enum class Severity : std::uint8_t { warning, error };

/// Counted from 1, the column in characters. 0 is unknown.
struct Location {
    int line = 0;
    int column = 0;

    friend bool operator==(Location, Location) = default;
};

/// A generated floor on which a problem shows.
struct FloorExample {
    std::uint32_t seed = 0;
    int depth = 1;
    std::optional<Point> cell;

    friend bool operator==(const FloorExample&, const FloorExample&) = default;
};

struct Diagnostic {
    Severity severity = Severity::error;
    /// Relative to the project, with `/` between folders.
    std::string file;
    Location location;
    /// A stable name for the kind of problem, such as `spawn-off-floor`. Quick fixes key on it.
    std::string code;
    /// The cause, and how to mend it.
    std::string message;
    /// The cells of the room or blueprint that it concerns, for marks on a canvas.
    std::vector<Point> cells;
    /// For a misspelt word: the word, and the nearest known one if there is any.
    std::string found;
    std::string suggestion;
    std::optional<FloorExample> example;

    friend bool operator==(const Diagnostic&, const Diagnostic&) = default;
};

using Diagnostics = std::vector<Diagnostic>;

/// `rooms/arena.room:12:7: error: ...`
std::string to_string(const Diagnostic& diagnostic);
int count(const Diagnostics& diagnostics, Severity severity);
bool has_errors(const Diagnostics& diagnostics);
void append(Diagnostics& to, const Diagnostics& more);

/// A value, or the reasons why there is none. A value may come with warnings.
template <class T>
struct Result {
    std::optional<T> value;
    Diagnostics diagnostics;
};

/// Where each part of a value stands in its file, by JSON-pointer-like path: `/floor/rules/0`, `/spawns/2/chance`.
class SourceMap {
public:
    void add(std::string path, Location location);
    /// The place of `path`, else of its nearest recorded parent, else the start of the file.
    Location find(std::string_view path) const;

private:
    std::map<std::string, Location, std::less<>> places_;
};

}  // namespace tile2d
