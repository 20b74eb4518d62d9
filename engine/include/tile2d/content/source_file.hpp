#pragma once

#include <string>
#include <tile2d/core/diagnostic.hpp>

namespace tile2d {

/// A file and what was read from it.
template <class T>
struct SourceFile {
    /// Relative to the project, with `/` between folders.
    std::string path;
    /// The bytes as read. Writers take them, to keep comments, order and line ends.
    std::string text;
    /// As much as could be read.
    T value;
    /// False when `value` does not hold all that the text says: such a file must never be rewritten.
    bool parsed = false;
    SourceMap places;
    /// What reading found. The checks find the rest.
    Diagnostics diagnostics;
};

}  // namespace tile2d
