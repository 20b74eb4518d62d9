#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace tile2d::editor {

struct Choice {
    /// Enter takes the `primary` choice and Esc the `cancel` one.
    enum class Role : std::uint8_t { plain, primary, danger, cancel };

    std::string label;
    Role role = Role::plain;
    /// Runs once the prompt has closed. May be empty.
    std::function<void()> run;
    /// Always, when empty.
    std::function<bool()> enabled;
};

/// A modal question. Prompts wait in line, and no shortcut works while one is open.
struct Prompt {
    std::string title;
    std::string text;
    /// Draws widgets under the text. `ImGui::IsWindowAppearing()` tells when to focus a field.
    std::function<void()> body;
    /// From left to right.
    std::vector<Choice> choices;
    /// Closes the prompt unanswered as soon as it returns true.
    std::function<bool()> obsolete;
    /// At 100% scale.
    float width = 440;
};

/// What the file chooser asks for.
struct FileRequest {
    /// `save_file` asks before it gives a file that exists.
    enum class Kind : std::uint8_t { open_file, save_file, folder };

    Kind kind = Kind::open_file;
    std::string title;
    /// The folder to start in; the project's when empty.
    std::filesystem::path folder;
    /// The name offered for a file to save.
    std::string name;
    /// Such as `.tmj`; every file when empty. The first is added to a saved name that has none of them.
    std::vector<std::string> extensions;
    std::function<void(const std::filesystem::path&)> chosen;
};

}  // namespace tile2d::editor
