#include "ui/blueprint/variants_panel.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <tile2d/world/picture.hpp>
#include <utility>

#include "model/tools/blueprint_variants.hpp"
#include "model/world/world_edits.hpp"
#include "ui/blueprint/blueprint_canvas.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {

BlueprintVariantsPanel::BlueprintVariantsPanel(Editor& editor)
    : Panel({.id = "blueprint_variants", .title = "Variants", .icon = icon::dice}),
      editor_(editor),
      task_(editor.jobs()) {}

Seed BlueprintVariantsPanel::seed() const {
    auto seed = static_cast<Seed>(editor_.session.world_seed);
    for (int roll = 0; roll < rerolls_; ++roll) seed = next_seed(seed);
    return seed;
}

void BlueprintVariantsPanel::start(const Request& request) {
    constexpr int count = 10;
    if (requested_ && requested_->path != request.path) rolls_.clear();
    requested_ = request;
    const Workspace& workspace = editor_.workspace();
    task_.start([this, request, roller = roller_, project = workspace.project(),
                 file = find_blueprint(workspace, request.path)](Job& job) {
        const BlueprintVariants variants = roller->roll(*project, *file, request.seed, count);
        if (variants.regions.empty() || job.cancelled()) return;
        const Rect area = variants.regions.front().area;
        const int scale = std::clamp(request.height / std::max(area.height, area.width / 8), 1, 2 * world_sprite_scale);
        const WorldPainter painter(variants.world, project->catalog.value, *request.sprites, scale);
        std::vector<std::pair<Point, Framebuffer>> pictures;
        pictures.reserve(variants.regions.size());
        for (const WorldRegion& region : variants.regions) {
            pictures.emplace_back(region.structures.front().area.origin(), painter.picture(region));
        }
        job.post([this, placed = variants.placed, pictures = std::move(pictures)] {
            placed_ = placed;
            rolls_.clear();
            for (const auto& [origin, pixels] : pictures) {
                rolls_.push_back({origin, Picture(editor_)});
                rolls_.back().picture.upload(pixels);
            }
        });
    });
}

void BlueprintVariantsPanel::draw() {
    const BlueprintFile* file = current_blueprint_or_hint(editor_);
    if (!file) return;
    const Workspace& workspace = editor_.workspace();
    if (widgets::icon_button(icon::dice, "Roll again with the next seed")) ++rerolls_;
    ImGui::SameLine();
    if (find_world(workspace)) {
        const bool listed = layer_placing(workspace, blueprint_name(file->path)) != nullptr;
        if (widgets::button(listed ? "Find in World" : "Place in World…"))
            editor_.run(listed ? "world.find_blueprint" : "world.place_blueprint");
        ImGui::SameLine();
    }
    ImGui::AlignTextToFramePadding();
    const char* ground = !find_world(workspace)      ? "In empty space, since the project has no world"
                         : placed_ || rolls_.empty() ? "Where the world places it"
                                                     : "On the surface, since the world does not place it yet";
    widgets::clipped_text(fmt::format("{}  ·  seed {}", file->parsed ? ground : "As last read", seed()), Tone::muted);

    ImGui::BeginChild("##strip", {0, 0}, false, ImGuiWindowFlags_AlwaysHorizontalScrollbar);
    const float height = std::max(ImGui::GetContentRegionAvail().y, px(24));
    const Request request{file->path, workspace.revision(), workspace.sprites(), seed(), static_cast<int>(height)};
    if (file->parsed && request != requested_) start(request);
    if (requested_ && requested_->path != file->path) rolls_.clear();
    if (ImGui::IsWindowHovered()) ImGui::SetScrollX(ImGui::GetScrollX() - ImGui::GetIO().MouseWheel * px(80));
    for (std::size_t index = 0; index < rolls_.size(); ++index) {
        const Roll& roll = rolls_[index];
        const Size size = roll.picture.size();
        const float shrink = std::min(height / static_cast<float>(size.height), 1.0F);
        if (index > 0) ImGui::SameLine();
        ImGui::Dummy({static_cast<float>(size.width) * shrink, static_cast<float>(size.height) * shrink});
        roll.picture.draw(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
        const std::string place = fmt::format("Origin {}, {}", roll.origin.x, roll.origin.y);
        landmark(fmt::format("variant {}", index), place);
        widgets::tooltip(place);
    }
    ImGui::EndChild();
}

}  // namespace tile2d::editor
