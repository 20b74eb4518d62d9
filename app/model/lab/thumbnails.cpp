#include "model/lab/thumbnails.hpp"

#include <algorithm>
#include <optional>
#include <tile2d/floor/generator.hpp>
#include <utility>

#include "model/lab/floor_zoom.hpp"
#include "model/workspace/snapshot_floors.hpp"

namespace tile2d::editor {

struct Thumbnails::Compiled {
    Thumbnail draw(const std::shared_ptr<const Project>& project, FloorAddress address, float zoom, int pixels) {
        const auto [place, added] = contents.try_emplace(address.depth);
        if (added) place->second = compile_snapshot(project, address.depth).value;
        if (!place->second) return {};

        const Floor floor = generate_floor(*place->second, address.seed);
        if (floor.flow >= 0) zoom = picture_zoom(floor.size, fitting_zoom(floor.size, {pixels, pixels}));
        Thumbnail thumbnail{.picture = zoomed_picture(floor, project->manifest.value.themes, zoom),
                            .danger = floor.danger};
        for (const PlacedEntity& placed : floor.entities) {
            const EntityClass entity_class = floor.entity_of(placed).entity_class;
            thumbnail.monsters += entity_class == EntityClass::monster ? 1 : 0;
            thumbnail.loot += entity_class == EntityClass::loot ? 1 : 0;
        }
        return thumbnail;
    }

    std::map<int, std::optional<FloorContent>> contents;
};

void Thumbnails::set_source(const std::shared_ptr<const Project>& project, float zoom, int pixels) {
    if (std::exchange(pixels_, pixels) == pixels && project == project_ && zoom == zoom_) return;
    if (project != project_) compiled_ = std::make_shared<Compiled>();
    project_ = project;
    zoom_ = zoom;
    task_.cancel();
    ordered_.clear();
    for (auto& [address, entry] : entries_) entry.current = false;
}

Thumbnails::Entry Thumbnails::want(FloorAddress address) {
    wanted_.push_back(address);
    return entries_[address];
}

void Thumbnails::update() {
    std::vector<FloorAddress> missing = std::exchange(wanted_, {});
    const std::set<FloorAddress> in_sight(missing.begin(), missing.end());
    const auto out_of_sight = [&](FloorAddress address) { return !in_sight.contains(address); };
    std::erase_if(entries_, [&](const auto& entry) { return out_of_sight(entry.first); });
    std::erase_if(ordered_, out_of_sight);
    std::erase_if(missing, [&](FloorAddress address) { return entries_[address].current; });

    if (missing.empty()) {
        task_.cancel();
        ordered_.clear();
    } else if (!std::all_of(missing.begin(), missing.end(), [&](FloorAddress one) { return ordered_.contains(one); })) {
        draw(std::move(missing));
    }
}

void Thumbnails::draw(std::vector<FloorAddress> missing) {
    ordered_ = {missing.begin(), missing.end()};
    task_.start([this, missing = std::move(missing), project = project_, zoom = zoom_, pixels = pixels_,
                 compiled = compiled_](Job& job) {
        for (const FloorAddress address : missing) {
            if (job.cancelled()) return;
            const auto thumbnail = std::make_shared<const Thumbnail>(compiled->draw(project, address, zoom, pixels));
            job.post([this, address, thumbnail] { entries_[address] = {thumbnail, true}; });
        }
    });
}

}  // namespace tile2d::editor
