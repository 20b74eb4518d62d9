#pragma once

#include <memory>
#include <tile2d/floor/floor.hpp>

namespace tile2d {

struct FloorWork;

/// Generates floor after floor, without allocating once its buffers have grown. One for each thread.
class FloorGenerator {
public:
    explicit FloorGenerator(const FloorContent& content);
    FloorGenerator(FloorGenerator&& other) noexcept;
    FloorGenerator& operator=(FloorGenerator&& other) noexcept;
    ~FloorGenerator();

    /// Valid until the next call.
    const Floor& generate(Seed seed);

private:
    std::unique_ptr<FloorWork> work_;
};

Floor generate_floor(const FloorContent& content, Seed seed);

/// One room on its own, rolled as it would be on a floor: as drawn, with every door open, whatever its errors of
/// layout. There is no value for an unknown name or a room that could not be read.
Result<Floor> generate_room(const Project& project, std::string_view name, Seed seed, int depth);

/// The same for seed after seed. It may outlive the project.
class RoomRoller {
public:
    /// `room` need not be one of the project's.
    RoomRoller(const Project& project, const Room& room, int depth);
    Floor roll(Seed seed) const;

private:
    FloorContent content_;
};

}  // namespace tile2d
