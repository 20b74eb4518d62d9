#include "model/tools/room_variants.hpp"

#include <utility>

namespace tile2d::editor {

std::shared_ptr<const Floor> RoomVariants::roll(Seed seed, int depth) {
    const RoomFile* file = workspace_.current_room();
    if (!file || !file->parsed || file->value.tiles.bounds().empty()) return nullptr;
    if (const Source source{file->path, workspace_.revision(), depth}; std::exchange(source_, source) != source) {
        roller_.emplace(*workspace_.project(), file->value, depth);
        rolls_.clear();
    }
    constexpr std::size_t most_kept = 256;
    if (rolls_.size() > most_kept) rolls_.clear();
    std::shared_ptr<const Floor>& floor = rolls_[seed];
    if (!floor) floor = std::make_shared<const Floor>(roller_->roll(seed));
    return floor;
}

void RoomVariants::show(Seed seed) {
    last_seed_ = seed;
    shown_ = {workspace_.selection().room, workspace_.revision(workspace_.selection().room)};
}

std::optional<Seed> RoomVariants::shown() const {
    const std::string& path = workspace_.selection().room;
    return shown_ == Source{path, workspace_.revision(path)} ? std::optional(last_seed_) : std::nullopt;
}

}  // namespace tile2d::editor
