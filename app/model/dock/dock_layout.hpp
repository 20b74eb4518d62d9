#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <tile2d/core/geometry.hpp>
#include <vector>

namespace tile2d::editor {

/// A closed panel keeps its tab, unseen, so that it comes back where it was.
struct DockTab {
    std::string panel;
    bool open = true;

    friend bool operator==(const DockTab&, const DockTab&) = default;
};

/// A group of tabs, or a split into a row or a column of nodes.
struct DockNode {
    std::vector<DockTab> tabs;
    /// The open panel whose tab is in front.
    std::string front;
    std::vector<DockNode> children;
    /// The children stand above each other.
    bool column = false;
    /// Its part of the parent's length, relative to its siblings.
    float share = 1;

    bool is_group() const { return children.empty(); }
    /// Whether any panel in it is open. Otherwise it takes no room.
    bool in_sight() const;
    std::vector<std::string> open_panels() const;

    friend bool operator==(const DockNode&, const DockNode&) = default;
};

struct FloatingGroup {
    DockNode group;
    /// In the window, at 100% scale.
    Rect area;

    friend bool operator==(const FloatingGroup&, const FloatingGroup&) = default;
};

/// Where every panel is. Each has exactly one tab, no group is empty and no split has fewer than two children.
struct DockLayout {
    DockNode root;
    std::vector<FloatingGroup> floating;

    friend bool operator==(const DockLayout&, const DockLayout&) = default;
};

/// The part of the window that a panel docked at its edge takes.
inline constexpr float window_edge_share = 0.25F;

/// Where a panel is to go.
struct DockTarget {
    enum class Kind : std::uint8_t { tab, beside, window_edge, floating };

    Kind kind = Kind::tab;
    /// For `tab` and `beside`: any panel of the group.
    std::string group;
    /// For `tab`: the panel whose tab it goes before; last when empty.
    std::string before;
    Side side = Side::east;
    /// For `floating`.
    Rect area;
};

/// The group that has the panel's tab; null when there is none.
const DockNode* group_of(const DockLayout& layout, std::string_view panel);
std::vector<std::string> panels_of(const DockLayout& layout);
bool is_open(const DockLayout& layout, std::string_view panel);
bool is_in_front(const DockLayout& layout, std::string_view panel);
bool is_floating(const DockLayout& layout, std::string_view panel);

/// Opens the panel and brings its tab to the front.
void open_panel(DockLayout& layout, std::string_view panel);
void close_panel(DockLayout& layout, std::string_view panel);
/// Does nothing when the panel or the target group is not there.
void move_panel(DockLayout& layout, const std::string& panel, const DockTarget& target);

/// Makes `layout` hold exactly `panels`. One that it lacks joins the panels that it stands with in `model`.
void match_panels(DockLayout& layout, std::span<const std::string> panels, const DockLayout& model);

/// Restores the rules of DockLayout after tabs were removed, and scales each split's shares to add up to 1.
void tidy(DockLayout& layout);

}  // namespace tile2d::editor
