#pragma once

#include <span>
#include <string>
#include <string_view>
#include <tile2d/content/flow.hpp>

#include "core/reporter.hpp"

namespace tile2d {

/// A flow under examination, and the way its problems are worded and placed.
struct FlowCase {
    FlowCase(const FlowFile& its_file, Reporter& its_reporter) : file(its_file), reporter(its_reporter) {}
    const FlowFile& file;
    Reporter& reporter;
    const Flow& flow = file.value;

    /// `part` is the key of an option, or empty.
    Location node_place(int node, std::string_view part = {}) const;
    Location link_place(int link, std::string_view part = {}) const;
    /// An error that also marks other nodes and links.
    Diagnostic& error(Location where, std::string code, std::string message, const FlowMarks& marks = {}) const;

    /// "`hub`".
    std::string node_words(int node) const;
    /// "`hub`, `shop` and `boss`", cut short when there are many.
    std::string nodes_words(std::span<const int> nodes) const;
    /// "`link hub shop`".
    std::string link_words(int link) const;
    std::string links_words(std::span<const int> links) const;
};

/// "a, b and c", cut short when there are many.
std::string all_of_words(std::span<const std::string> words);

}  // namespace tile2d
