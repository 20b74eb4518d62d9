#pragma once

#include <tile2d/content/blueprint.hpp>

#include "model/tools/sheet.hpp"

namespace tile2d::editor {

/// Null when the project has no such blueprint. Valid until the workspace's next update.
const BlueprintFile* find_blueprint(const Workspace& workspace, const std::string& path);

/// Null without a world.
const World* find_world(const Workspace& workspace);

/// Writes `blueprint` over the document, keeping its comments.
bool set_blueprint(Workspace& workspace, const std::string& path, const Blueprint& blueprint, const Edit& edit);

/// Its drawing always has both layers; the file gets a prefab layer once something is put on it.
class BlueprintSheet final : public Sheet {
public:
    using Sheet::Sheet;

    bool follows_drags() const override { return false; }
    SideLimits side_limits() const override;
    /// A blueprint of its own, with the rules that it uses.
    std::string to_text(const Drawing& piece) const override;
    /// The piece keeps its meaning: it brings the rules that are missing here, under other symbols if need be.
    std::optional<Drawing> take_text(std::string_view text) override;

private:
    const std::string& current_path() const override { return workspace().selection().blueprint; }
    std::optional<Drawing> read() const override;
    bool write(const Drawing& drawing, const Edit& edit) override;
};

}  // namespace tile2d::editor
