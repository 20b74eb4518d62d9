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

}  // namespace tile2d
