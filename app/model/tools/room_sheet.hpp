#pragma once

#include "model/tools/sheet.hpp"

namespace tile2d::editor {

class RoomSheet final : public Sheet {
public:
    using Sheet::Sheet;

    bool follows_drags() const override { return true; }
    SideLimits side_limits() const override;
    std::string to_text(const Drawing& piece) const override;
    /// Also takes the text of a whole room file, and bare rows of tiles.
    std::optional<Drawing> take_text(std::string_view text) override;

private:
    const std::string& current_path() const override { return workspace().selection().room; }
    std::optional<Drawing> read() const override;
    std::uint64_t source_revision() const override;
    bool write(const Drawing& drawing, const Edit& edit) override;
};

/// Slots bound a room, unless the project has flows.
SideLimits room_side_limits(const Project& project);

}  // namespace tile2d::editor
