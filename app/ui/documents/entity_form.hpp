#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <tile2d/content/catalog.hpp>
#include <utility>
#include <vector>

#include "ui/documents/fields.hpp"

namespace tile2d::editor {

class Editor;
class Workspace;

int entity_line(const CatalogFile& catalog, std::size_t index);

/// The name of each sheet of the project, and with `animations` each `sheet:tag` too.
std::vector<std::string> sprite_names(const Workspace& workspace, bool animations);

/// The fields of one entity of the catalog.
class EntityForm {
public:
    explicit EntityForm(Editor& editor);

    void draw(std::size_t index);

private:
    void apply(const char* label);
    void draw_class();
    void draw_balance();
    void draw_look();
    void draw_users();

    Editor& editor_;
    Workspace& workspace_;
    NameInput input_;
    std::size_t index_ = 0;
    Entity entity_;
    std::vector<std::string> users_;
    std::pair<std::uint64_t, std::string> users_for_;
};

}  // namespace tile2d::editor
