#pragma once

#include <memory>
#include <optional>
#include <span>
#include <tile2d/content/project.hpp>

namespace tile2d {

struct FloorTables;
/// See tile2d/content/flow.hpp.
struct Flow;

/// A project compiled for one depth. Immutable and cheap to copy; threads may share it, and it outlives the project.
class FloorContent {
public:
    /// A place to assign to. Any other use of it throws std::logic_error.
    FloorContent() = default;

    int depth() const;
    /// With what `by_depth` replaces at this depth.
    const FloorSettings& settings() const;
    /// The depth curve at this depth.
    const std::optional<DepthPoint>& budget() const;
    /// Every usable room, those that cannot appear at this depth too, sorted by key.
    std::span<const Room> rooms() const;
    /// The file of each of rooms().
    std::span<const std::string> room_paths() const;
    /// The whole catalog, sorted by id.
    std::span<const Entity> entities() const;
    /// entities(), and the fields that the catalog declares.
    const Catalog& catalog() const;
    const Manifest& manifest() const;
    const TileKinds& kinds() const;
    /// Every flow that could be read, those of other depths too, sorted by key.
    std::span<const Flow> flows() const;
    const std::string& flow_path(int flow) const;
    /// Whether its floors are a grid of slots. At a depth that a flow covers they are not.
    bool on_grid() const;

private:
    friend struct FloorTables;
    friend class FloorCompiler;

    std::shared_ptr<const FloorTables> tables_;
};

/// Rooms with errors are left out without a word: check_content() reports them. There is no value when the depth
/// has no room or no start room, a design rule cannot hold, or a setting is past its limit. With a value, every seed
/// gives a floor.
Result<FloorContent> compile_floor_content(const Project& project, int depth);

/// compile_floor_content() for depth after depth of one project, doing only once the work that depths share. It may
/// outlive the project. One for each thread.
class FloorCompiler {
public:
    explicit FloorCompiler(const Project& project);
    FloorCompiler(FloorCompiler&& other) noexcept;
    FloorCompiler& operator=(FloorCompiler&& other) noexcept;
    ~FloorCompiler();

    Result<FloorContent> compile(int depth);

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Depth 1 and each depth at which a room, an entity, a rule, a lock or an expectation comes or goes or the depth
/// curve has a point, in rising order.
std::vector<int> depths_where_content_changes(const Project& project);

}  // namespace tile2d
