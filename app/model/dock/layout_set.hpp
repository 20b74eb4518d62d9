#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/dock/dock_layout.hpp"

namespace tile2d::editor {

struct NamedLayout {
    std::string name;
    DockLayout layout;

    friend bool operator==(const NamedLayout&, const NamedLayout&) = default;
};

/// A layout for each kind of work, and which of them is in use.
struct LayoutSet {
    std::vector<NamedLayout> layouts;
    std::size_t current = 0;

    DockLayout& layout() { return layouts[current].layout; }
    const DockLayout& layout() const { return layouts[current].layout; }

    friend bool operator==(const LayoutSet&, const LayoutSet&) = default;
};

/// Rooms, Seed Lab, Blueprints and World.
LayoutSet default_layouts();

/// Makes each layout hold exactly `panels`.
void match_panels(LayoutSet& set, std::span<const std::string> panels);
/// Changes to the layout that is built round `panel`, unless the one in use has it open or was made to.
void switch_to_layout_for(LayoutSet& set, std::string_view panel);
/// Puts the layout in use back to its default.
void reset_layout(LayoutSet& set);

/// Which one is in use is left out: that goes with the project.
std::string write_layouts(const LayoutSet& set);
/// Damaged text gives default_layouts().
LayoutSet read_layouts(std::string_view text);

}  // namespace tile2d::editor
