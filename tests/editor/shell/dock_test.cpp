#include <rapidcheck.h>

#include <algorithm>
#include <catch2/catch.hpp>
#include <tile2d/core/grid.hpp>

#include "model/dock/dock_geometry.hpp"
#include "model/dock/layout_set.hpp"

namespace tile2d::editor {
namespace {

using Names = std::vector<std::string>;
using TargetKind = DockTarget::Kind;

constexpr Rect dock_screen{0, 0, 1004, 604};

/// `a` and `b` as tabs on the left, `c` on the right.
DockLayout two_groups() {
    DockLayout layout{{.children = {{.tabs = {{"a"}, {"b"}}}, {.tabs = {{"c"}}}}}};
    tidy(layout);
    return layout;
}

Rect area_of_panel(DockLayout& layout, const std::string& panel) {
    for (const PlacedGroup& placed : arrange(layout.root, dock_screen, {}).groups) {
        if (placed.group == group_of(layout, panel)) return placed.area;
    }
    return {};
}

Names sorted_panels(const DockLayout& layout) {
    Names panels = panels_of(layout);
    std::sort(panels.begin(), panels.end());
    return panels;
}

bool is_well_formed(const DockNode& node) {
    if (!node.is_group()) {
        return node.tabs.empty() && node.children.size() > 1 &&
               std::all_of(node.children.begin(), node.children.end(), is_well_formed);
    }
    const Names open = node.open_panels();
    return !node.tabs.empty() &&
           (open.empty() ? node.front.empty() : std::count(open.begin(), open.end(), node.front) == 1);
}

void make_random_dock_edit(DockLayout& layout, const Names& panels) {
    const auto below = [](int limit) { return *rc::gen::resize(100, rc::gen::inRange(0, limit)); };
    const std::string panel = *rc::gen::elementOf(panels);
    const int choice = below(7);
    if (choice == 4) return close_panel(layout, panel);
    if (choice == 5) return open_panel(layout, panel);
    if (choice == 6) {
        const auto splitters = arrange(layout.root, dock_screen, {}).splitters;
        if (!splitters.empty())
            drag_splitter(splitters[below(static_cast<int>(splitters.size()))], {below(1200) - 100, below(800) - 100},
                          {});
        return;
    }
    move_panel(layout, panel,
               {static_cast<TargetKind>(choice),
                *rc::gen::elementOf(panels),
                *rc::gen::elementOf(panels),
                all_sides[below(4)],
                {5, 6, 70, 80}});
}

}  // namespace

TEST_CASE("a panel dropped beside a group takes half of it", "[dock]") {
    DockLayout layout = two_groups();
    move_panel(layout, "b", {.kind = TargetKind::beside, .group = "c", .side = Side::south});
    CHECK(area_of_panel(layout, "a") == Rect{0, 0, 500, 604});
    CHECK(area_of_panel(layout, "c") == Rect{504, 0, 500, 300});
    CHECK(area_of_panel(layout, "b") == Rect{504, 304, 500, 300});
}

TEST_CASE("a panel dropped at the window's edge runs along all of it", "[dock]") {
    DockLayout layout = two_groups();
    move_panel(layout, "a", {.kind = TargetKind::window_edge, .side = Side::north});
    CHECK(area_of_panel(layout, "a") == Rect{0, 0, 1004, 150});
}

TEST_CASE("a tab goes where it is dropped, and the group that it empties gives up its room", "[dock]") {
    DockLayout layout = two_groups();
    move_panel(layout, "c", {.group = "a", .before = "b"});
    CHECK(layout.root.open_panels() == Names{"a", "c", "b"});
    CHECK(is_in_front(layout, "c"));
    CHECK(area_of_panel(layout, "c") == dock_screen);

    move_panel(layout, "a", {.group = "a"});
    CHECK(layout.root.open_panels() == Names{"c", "b", "a"});
}

TEST_CASE("a closed panel takes no room and comes back where it was", "[dock]") {
    DockLayout layout = two_groups();
    close_panel(layout, "c");
    CHECK(area_of_panel(layout, "a") == dock_screen);
    close_panel(layout, "a");
    CHECK(is_in_front(layout, "b"));
    open_panel(layout, "c");
    open_panel(layout, "a");
    CHECK(layout == two_groups());
}

TEST_CASE("every panel can float, and dock again in an empty window", "[dock]") {
    DockLayout layout = two_groups();
    for (const char* panel : {"a", "b", "c"})
        move_panel(layout, panel, {.kind = TargetKind::floating, .area = {0, 0, 9, 9}});
    CHECK(layout.floating.size() == 3);
    CHECK(arrange(layout.root, dock_screen, {}).groups.empty());

    move_panel(layout, "b", {.kind = TargetKind::window_edge});
    CHECK_FALSE(is_floating(layout, "b"));
    CHECK(area_of_panel(layout, "b") == dock_screen);
}

TEST_CASE("a splitter follows the pointer but leaves both neighbours some room", "[dock]") {
    DockLayout layout = two_groups();
    const auto drag_to = [&](int x) {
        drag_splitter(arrange(layout.root, dock_screen, {}).splitters.at(0), {x, 0}, {});
    };
    drag_to(302);
    CHECK(area_of_panel(layout, "a").width == 300);
    drag_to(5000);
    CHECK(area_of_panel(layout, "c").width == DockMetrics{}.least_length);
}

TEST_CASE("any moves keep each panel once, fill the window exactly, and survive the file", "[dock]") {
    CHECK(rc::check([] {
        LayoutSet set = default_layouts();
        DockLayout& layout = set.layout();
        const Names panels = sorted_panels(layout);
        for (int edits = *rc::gen::inRange(0, 60); edits > 0; --edits) make_random_dock_edit(layout, panels);

        RC_ASSERT(sorted_panels(layout) == panels);
        RC_ASSERT(is_well_formed(layout.root));
        RC_ASSERT(read_layouts(write_layouts(set)) == set);

        const Rect screen{3, 4, 90, 60};
        const DockArrangement placed = arrange(layout.root, screen, {.gap = 1});
        Grid<int> covered({screen.right(), screen.bottom()});
        const auto cover = [&](Rect area) {
            RC_ASSERT(area.empty() || intersection(area, screen) == area);
            for_each_cell(area, [&](Point cell) { ++covered[cell]; });
        };
        for (const PlacedGroup& group : placed.groups) cover(group.area);
        for (const PlacedSplitter& splitter : placed.splitters) cover(splitter.area);
        RC_ASSERT(std::count(covered.cells().begin(), covered.cells().end(), 1) ==
                  (layout.root.in_sight() ? 90 * 60 : 0));
    }));
}

TEST_CASE("a damaged layout file gives the default", "[dock]") {
    LayoutSet set = default_layouts();
    close_panel(set.layout(), "preview");
    const std::string text = write_layouts(set);
    const auto with = [&](const std::string& from, const std::string& to) {
        return std::string(text).replace(text.find(from), from.size(), to);
    };

    for (const std::string& damaged : {std::string(), std::string("[]"), std::string(100000, '[')}) {
        CHECK(read_layouts(damaged) == default_layouts());
    }
    CHECK(read_layouts(text.substr(0, text.size() / 2)) == default_layouts());
    CHECK(read_layouts(with("\"share\": 1.0", "\"share\": -1")) == default_layouts());
    CHECK(read_layouts(with("\"share\": 1.0", "\"share\": 1e300")) == default_layouts());
    CHECK(read_layouts(with("\"open\": true", "\"open\": 7")) == default_layouts());
    CHECK(read_layouts(with("\"format\": 1", "\"format\": 2")) == default_layouts());
}

TEST_CASE("a saved layout drops unknown and repeated panels, and new ones join their usual neighbours", "[dock]") {
    DockLayout saved{{.children = {{.tabs = {{"gone"}}}, {.tabs = {{"c"}, {"a"}, {"c"}}}}}};
    match_panels(saved, Names{"a", "b", "c", "unheard_of"}, two_groups());
    CHECK(sorted_panels(saved) == Names{"a", "b", "c", "unheard_of"});
    CHECK(group_of(saved, "b")->open_panels() == Names{"c", "a", "b"});
    CHECK_FALSE(is_open(saved, "unheard_of"));
    CHECK(is_well_formed(saved.root));
}

TEST_CASE("every default layout has a place for every panel", "[dock]") {
    const LayoutSet set = default_layouts();
    for (const NamedLayout& named : set.layouts) CHECK(sorted_panels(named.layout) == sorted_panels(set.layout()));
}

TEST_CASE("showing a panel of another kind of work changes the layout, but reopening one's own does not", "[dock]") {
    LayoutSet set = default_layouts();
    close_panel(set.layout(), "canvas");
    switch_to_layout_for(set, "canvas");
    CHECK(set.layouts[set.current].name == "Rooms");
    switch_to_layout_for(set, "blueprint");
    CHECK(set.layouts[set.current].name == "Blueprints");
}

}  // namespace tile2d::editor
