#pragma once

#include <string>
#include <tile2d/content/flow.hpp>
#include <vector>

// Nodes and links in words, for cards, tooltips and headings.
namespace tile2d::editor {

/// `3`, or `2–4`.
std::string count_text(CountRange count);
/// `depth 2`, `depths 1–4`, `from depth 3` or `every depth`.
std::string depths_text(DepthRange depth);
/// `hub → boss`.
std::string link_title(const FlowLink& link);

/// What the node or the link asks for, a sentence a line.
std::vector<std::string> sentences_about(const Flow& flow, const FlowNode& node);
std::vector<std::string> sentences_about(const FlowLink& link);

}  // namespace tile2d::editor
