#pragma once

#include <functional>
#include <string>
#include <vector>

namespace tile2d::editor {

class Editor;

/// The body of a prompt that is about some files.
std::function<void()> file_list(std::vector<std::string> lines);

/// Calls `write` if the designer allows it, and then does not ask again for this project.
void ask_to_write_outside(Editor& editor, std::vector<std::string> paths, std::function<void()> write);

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
