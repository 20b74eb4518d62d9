#include "content/project/room_copies.hpp"

#include <mutex>
#include <utility>

namespace tile2d {

struct RoomCopies::List {
    std::vector<Room> rooms;
    Versions versions;
};

struct RoomCopies::State {
    /// Held while a list is filled, so that two threads do not both copy it.
    std::mutex lending;
    std::weak_ptr<const List> latest;
    std::mutex returning;
    std::unique_ptr<List> spare;

    std::unique_ptr<List> exchange_spare(std::unique_ptr<List> other) {
        const std::scoped_lock lock(returning);
        return std::exchange(spare, std::move(other));
    }
};

RoomCopies::RoomCopies() : state_(std::make_shared<State>()) {}

std::shared_ptr<const std::vector<Room>> RoomCopies::of(std::span<const RoomFile* const> files,
                                                        const Versions& versions) {
    const std::scoped_lock lock(state_->lending);
    std::shared_ptr<const List> lent = state_->latest.lock();
    if (lent && lent->versions == versions) return {lent, &lent->rooms};
    std::unique_ptr<List> list = state_->exchange_spare(nullptr);
    if (!list) list = std::make_unique<List>();
    list->rooms.resize(files.size());
    list->versions.resize(files.size());
    for (std::size_t i = 0; i < files.size(); ++i) {
        if (list->versions[i] != versions[i]) list->rooms[i] = files[i]->value;
    }
    list->versions = versions;
    const auto take_back = [owner = std::weak_ptr(state_)](List* unused) {
        std::unique_ptr<List> owned(unused);
        if (const auto state = owner.lock()) state->exchange_spare(std::move(owned));
    };
    lent = std::shared_ptr<List>(list.release(), take_back);
    state_->latest = lent;
    return {lent, &lent->rooms};
}

}  // namespace tile2d
