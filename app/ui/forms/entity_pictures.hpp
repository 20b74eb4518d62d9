#pragma once

#include <imgui.h>

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <tile2d/content/catalog.hpp>
#include <tile2d/render/sprite_library.hpp>
#include <utility>

#include "ui/shell/editor.hpp"
#include "ui/widgets/picture.hpp"

namespace tile2d::editor {

/// The entity's sprite, or its stand-in of colour and radius, with no empty margin.
Framebuffer entity_image(const Entity& entity, const SpriteLibrary& sprites, View view);

/// Small pictures of entities for lists, each made when it first comes into sight.
class EntityPictures {
public:
    explicit EntityPictures(Editor& editor) : editor_(editor) {}

    /// In the middle of the square at `corner`.
    void draw(const Entity& entity, ImVec2 corner, float side);
    /// The same as an item. An id that the catalog lacks gets a question mark.
    void show(const std::string& id, float side);

private:
    struct Kept {
        Entity entity;
        Picture picture;
    };

    Editor& editor_;
    std::shared_ptr<const SpriteLibrary> sprites_;
    std::map<std::pair<std::string, int>, Kept> kept_;
};

/// Lets the last item be dragged to whatever calls dropped_entity().
void offer_entity(const Entity& entity, EntityPictures& pictures);
/// The id that is being dragged, if any.
std::optional<std::string> carried_entity();
/// The id that was let go on the last item in this frame, if any.
std::optional<std::string> dropped_entity();

/// The same for a blueprint's name.
void offer_blueprint(const std::string& name);
std::optional<std::string> dropped_blueprint();

}  // namespace tile2d::editor
