#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <tile2d/content/project.hpp>
#include <tile2d/render/atlas.hpp>
#include <tile2d/render/projection.hpp>

namespace tile2d {

struct LookTables;

/// Where a rule is written.
struct RuleSource {
    /// The name of the look whose file has it, and the indexes there.
    std::string look;
    int layer = 0;
    int rule = 0;
    std::string name;
};

/// A project's looks with their images, compiled once for every map. Immutable and cheap to copy; threads may share it,
/// and it outlives the project. What has errors is left out or gets a fallback picture: check_art() reports it.
class Looks {
public:
    /// Of a project with none.
    Looks();
    explicit Looks(const Project& project);
    /// For an editor: it reads only the images that `images` lacks, and keeps the unchanged tilesets of `earlier`.
    Looks(const Project& project, ImageCache& images, const Looks& earlier);

    /// True when the project has no look.
    bool empty() const;
    const Projection& projection() const;
    /// Look by look. The last has no name and no tile, and stands in for a tileset that does not exist.
    std::span<const std::shared_ptr<const Atlas>> tilesets() const;
    /// The index in tilesets() of what `name` means in that look, else in any other; -1 for none.
    int find_tileset(std::string_view name, std::string_view look) const;
    /// The same for the look of a theme, as a painted layer means it.
    int find_tileset(std::string_view name, int theme) const;
    std::span<const RuleSource> rules() const;
    bool dresses_theme(int theme) const;
    bool dresses_world() const;

    const LookTables& tables() const { return *tables_; }

private:
    std::shared_ptr<const LookTables> tables_;
};

/// What needs the images to be found: one that is missing or broken, and a tile that its tileset lacks, in looks and
/// in the rooms' painted layers. See also check_looks().
Diagnostics check_art(const Project& project, const Looks& looks);

}  // namespace tile2d
