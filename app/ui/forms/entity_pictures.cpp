#include "ui/forms/entity_pictures.hpp"

#include <algorithm>
#include <cmath>
#include <tile2d/render/scene.hpp>

#include "model/workspace/workspace.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

constexpr const char* entity_payload = "tile2d.entity";
constexpr int usual_sprite_side = 26;

std::optional<std::string> entity_in(const ImGuiPayload* payload) {
    if (!payload || !payload->IsDataType(entity_payload)) return std::nullopt;
    return std::string(static_cast<const char*>(payload->Data), payload->DataSize);
}

}  // namespace

Framebuffer entity_image(const Entity& entity, const SpriteLibrary& sprites, View view) {
    const Figure figure = figure_of(entity, sprites, {});
    if (figure.sprite) return to_image(*figure.sprite);
    Framebuffer image({96, 96}, transparent);
    draw_figure(image, figure, Projection(view), {48, 64});
    return to_image(Sprite(image, {}));
}

void EntityPictures::draw(const Entity& entity, ImVec2 corner, float side) {
    const Workspace& workspace = editor_.workspace();
    if (sprites_ != workspace.sprites()) {
        sprites_ = workspace.sprites();
        kept_.clear();
    }
    const int box = static_cast<int>(side);
    auto found = kept_.find({entity.id, box});
    if (found == kept_.end() || found->second.entity != entity) {
        const Framebuffer image = entity_image(entity, *sprites_, workspace.manifest().value.view);
        // One scale for all, so that small things look small.
        const int scale = std::max(box / usual_sprite_side, 1);
        Framebuffer scaled({std::max(image.width() * scale, 1), std::max(image.height() * scale, 1)}, transparent);
        copy_scaled(scaled, image, {}, scale);
        found = kept_.insert_or_assign({entity.id, box}, Kept{entity, Picture(editor_)}).first;
        found->second.picture.upload(scaled);
    }
    const Picture& picture = found->second.picture;
    const float shrink =
        std::min(side / static_cast<float>(std::max(picture.size().width, picture.size().height)), 1.0F);
    const ImVec2 size(static_cast<float>(picture.size().width) * shrink,
                      static_cast<float>(picture.size().height) * shrink);
    const ImVec2 min(std::floor(corner.x + (side - size.x) / 2), std::floor(corner.y + (side - size.y) / 2));
    picture.draw(min, {min.x + size.x, min.y + size.y});
}

void EntityPictures::show(const std::string& id, float side) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::Dummy({side, side});
    if (!ImGui::IsItemVisible()) return;
    if (const Entity* entity = editor_.workspace().catalog().value.find(id)) return draw(*entity, corner, side);
    const ImVec2 size = ImGui::CalcTextSize(icon::help);
    ImGui::GetWindowDrawList()->AddText({corner.x + (side - size.x) / 2, corner.y + (side - size.y) / 2},
                                        color(Tone::error), icon::help);
}

void offer_entity(const Entity& entity, EntityPictures& pictures) {
    if (!ImGui::BeginDragDropSource()) return;
    ImGui::SetDragDropPayload(entity_payload, entity.id.data(), entity.id.size());
    pictures.show(entity.id, ImGui::GetFrameHeight());
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    widgets::text(entity.name);
    ImGui::EndDragDropSource();
}

std::optional<std::string> carried_entity() { return entity_in(ImGui::GetDragDropPayload()); }

std::optional<std::string> dropped_entity() {
    if (!ImGui::BeginDragDropTarget()) return std::nullopt;
    auto id = entity_in(ImGui::AcceptDragDropPayload(entity_payload, ImGuiDragDropFlags_AcceptNoDrawDefaultRect));
    ImGui::EndDragDropTarget();
    return id;
}

void offer_blueprint(const std::string& name) {
    if (!ImGui::BeginDragDropSource()) return;
    ImGui::SetDragDropPayload("blueprint", name.data(), name.size());
    widgets::text(name);
    ImGui::EndDragDropSource();
}

std::optional<std::string> dropped_blueprint() {
    if (!ImGui::BeginDragDropTarget()) return std::nullopt;
    const ImGuiPayload* payload = ImGui::AcceptDragDropPayload("blueprint", ImGuiDragDropFlags_AcceptNoDrawDefaultRect);
    ImGui::EndDragDropTarget();
    if (!payload) return std::nullopt;
    return std::string(static_cast<const char*>(payload->Data), static_cast<std::size_t>(payload->DataSize));
}

}  // namespace tile2d::editor
