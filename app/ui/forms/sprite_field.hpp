#pragma once

#include <string>
#include <utility>
#include <vector>

#include "ui/forms/entity_pictures.hpp"

namespace tile2d::editor {

/// Picks a sprite from pictures.
class SpriteField {
public:
    /// `none` stands for an empty name. With `animations`, those of the chosen sheet are listed, and all that a search
    /// finds.
    SpriteField(Editor& editor, std::string none, bool animations)
        : editor_(editor), none_(std::move(none)), animations_(animations), pictures_(editor) {}

    /// Returns whether it changed `sprite`.
    bool draw(const char* id, std::string& sprite);

private:
    std::vector<std::string> listed(const std::string& chosen) const;
    bool draw_row(const std::string& name, bool chosen);

    Editor& editor_;
    std::string none_;
    bool animations_;
    EntityPictures pictures_;
    std::string query_;
};

}  // namespace tile2d::editor
