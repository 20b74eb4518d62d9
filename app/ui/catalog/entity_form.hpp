#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <tile2d/content/catalog.hpp>
#include <utility>
#include <vector>

#include "ui/forms/fields.hpp"
#include "ui/forms/sprite_field.hpp"

namespace tile2d::editor {

class Editor;
class Workspace;

int entity_line(const CatalogFile& catalog, std::size_t index);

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
    SpriteField sprite_field_{editor_, "none", /*animations=*/true};
    std::size_t index_ = 0;
    Entity entity_;
    std::vector<std::string> users_;
    std::pair<std::uint64_t, std::string> users_for_;
};

}  // namespace tile2d::editor
