#include "model/world/world_view.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "model/workspace/workspace.hpp"

namespace tile2d::editor {
namespace {

/// Of the layers that place its blueprint, the nearest: a structure may reach into the sky or into another layer.
int home_layer(const WorldScene& scene, const Structure& structure) {
    const Rect area = structure.area;
    const int around = inspect_cell(scene, {area.x + area.width / 2, area.y + area.height / 2}).layer_index.value_or(0);
    const std::vector<WorldLayer>& layers = scene.generator.world().layers;
    std::optional<int> home;
    for (int index = 0; index < std::ssize(layers); ++index) {
        if (std::ranges::count(layers[index].blueprints, structure.blueprint, &Placement::blueprint) == 0) continue;
        if (!home || std::abs(index - around) < std::abs(*home - around)) home = index;
    }
    return home.value_or(around);
}

}  // namespace

std::shared_ptr<const WorldScene> WorldView::scene(const Workspace& workspace) {
    std::shared_ptr<const Project> project = workspace.project();
    if (!project->world || !project->world->world) return scene_ = nullptr;
    if (!project->world->world->parsed) {
        if (!scene_) return nullptr;
        project = scene_->project;
    }
    const bool same_world =
        scene_ && scene_->project->world == project->world && scene_->project->catalog.value == project->catalog.value;
    const std::shared_ptr<const Looks> looks = workspace.looks()->dresses_world() ? workspace.looks() : nullptr;
    if (same_world && scene_->looks == looks && scene_->seed == seed && scene_->passes == passes &&
        scene_->sprites == workspace.sprites() &&
        (scene_->project == project || scene_->project->catalog.text == project->catalog.text)) {
        return scene_;
    }
    if (!same_world || scene_->seed != seed) {
        search_.cancel();
        found_.reset();
    }
    const WorldGenerator generator =
        same_world ? scene_->generator : WorldGenerator(*project->world, project->catalog.value);
    return scene_ =
               std::make_shared<WorldScene>(WorldScene{project, workspace.sprites(), generator, seed, passes, looks});
}

void WorldView::show_all(const World& world) {
    const int top = world.layers.empty() ? 0 : world.layers.front().top + world.layers.front().relief;
    const int bottom = world.layers.empty() ? 0 : std::min(world.layers.back().top, top);
    const int height = std::clamp(top - bottom + 40, 200, 2000);
    camera.frame({0, top + 20 - height, 1, height}, 1);
}

void WorldView::show_layer(const World& world, int index) {
    const int top = world.layers[index].top;
    const int depth = index + 1 < std::ssize(world.layers) ? top - world.layers[index + 1].top : 128;
    camera.look_at({camera.centre().x, top - std::min(depth, camera.area().height / 2) / 2});
}

void WorldView::jump_to(const Workspace& workspace, const std::string& blueprint, std::function<void()> missing) {
    const auto searched = scene(workspace);
    if (!searched) return missing();
    if (!found_ || found_->blueprint != blueprint || camera.centre() != found_centre_) visited_.clear();
    search_.start([this, searched, blueprint, from = camera.centre(), visited = visited_,
                   missing = std::move(missing)](Job& job) {
        std::vector<Structure> closest =
            searched->generator.nearest(searched->seed, blueprint, from, static_cast<int>(visited.size()) + 1);
        std::erase_if(closest, [&](const Structure& s) { return std::ranges::find(visited, s) != visited.end(); });
        if (closest.empty()) return job.post(missing);
        job.post([this, instance = closest.front(), home = home_layer(*searched, closest.front())] {
            const Rect area = instance.area;
            camera.frame({area.x - 12, area.y - 12, area.width + 24, area.height + 24}, 0.9);
            layer = home;
            found_ = instance;
            found_centre_ = camera.centre();
            visited_.push_back(instance);
        });
    });
}

}  // namespace tile2d::editor
