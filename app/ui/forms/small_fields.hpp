#pragma once

#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <tile2d/content/count_range.hpp>
#include <tile2d/content/manifest.hpp>
#include <tile2d/content/room.hpp>
#include <tile2d/core/geometry.hpp>
#include <vector>

#include "model/workspace/document_kind.hpp"
#include "ui/widgets/widgets.hpp"

// Fields that are made of simpler ones. Each returns whether it changed its value.
namespace tile2d::editor {

class Editor;
class Workspace;

using NameList = std::function<std::vector<std::string>()>;

std::vector<std::string> entity_ids(const Workspace& workspace);
std::vector<std::string> theme_names(const Manifest& manifest);
/// Of the documents of a kind.
std::vector<std::string> file_stems(const Workspace& workspace, DocumentKind kind);

bool pair_field(const char* id, int& first, int& second, int least, int most);
bool range_field(const char* id, CountRange& range, int least, int most);
/// With a tick box in front, without which it has no value.
bool optional_range_field(const char* id, std::optional<CountRange>& range, CountRange first, int least, int most);
/// Any number of `names`. `none` is shown for an empty list.
bool names_field(const char* id, std::vector<std::string>& chosen, const NameList& names, std::string_view none);
/// Rows of a name and a weight, and one to add another. The last row cannot be removed.
bool weighted_names_field(const char* id, std::vector<SpawnEntry>& entries, const NameList& names);

/// `labels` are in the order of the enumerators.
template <class Enum>
bool enum_field(const char* id, Enum& value, const std::vector<std::string>& labels) {
    int index = static_cast<int>(value);
    if (!widgets::combo(id, index, labels)) return false;
    value = static_cast<Enum>(index);
    return true;
}

/// A line with a title and, at its right end, a bin. Returns whether that was pressed.
bool removable_heading(std::string_view title, std::string_view tip, ImU32 dot = 0);

/// A prompt that lists documents, each of which a click opens.
void show_uses(Editor& editor, const std::string& subject, std::vector<std::string> paths);

}  // namespace tile2d::editor
