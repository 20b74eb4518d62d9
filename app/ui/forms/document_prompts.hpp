#pragma once

#include <functional>
#include <string>

namespace tile2d::editor {

class Editor;

/// Asks for one line of text.
struct NameRequest {
    std::string title;
    std::string text;
    std::string name;
    std::string button = "Rename";
    /// Why a name will not do; empty when it will.
    std::function<std::string(const std::string&)> objection;
    std::function<void(const std::string&)> chosen;
};

void ask_for_name(Editor& editor, NameRequest request);

/// For a document of which the project has many.
void ask_to_rename(Editor& editor, const std::string& path);
void ask_to_delete(Editor& editor, const std::string& path);
/// Lists the deleted documents.
void ask_to_restore(Editor& editor);

/// Selects a document and brings its panel forward.
void show_document(Editor& editor, const std::string& path);

}  // namespace tile2d::editor
