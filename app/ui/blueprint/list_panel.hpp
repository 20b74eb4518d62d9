#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <tile2d/content/blueprint.hpp>

#include "ui/shell/editor.hpp"
#include "ui/widgets/picture.hpp"

namespace tile2d::editor {

/// The project's blueprints, and the commands that make, copy, rename and delete them.
class BlueprintListPanel final : public Panel {
public:
    explicit BlueprintListPanel(Editor& editor);

    void draw() override;

private:
    struct Thumbnail {
        std::uint64_t revision = 0;
        int side = 0;
        Picture picture;
    };

    void add_commands();
    void draw_row(const BlueprintFile& file);
    const Picture& thumbnail(const BlueprintFile& file);

    Editor& editor_;
    std::string search_;
    /// The blueprint that was last scrolled into sight.
    std::string shown_;
    std::map<std::string, Thumbnail> thumbnails_;
};

}  // namespace tile2d::editor
