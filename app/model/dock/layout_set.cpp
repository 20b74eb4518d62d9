#include "model/dock/layout_set.hpp"

#include <initializer_list>
#include <utility>

namespace tile2d::editor {
namespace {

using PanelNames = std::initializer_list<const char*>;

DockNode tabs_of(float share, PanelNames open, PanelNames closed = {}) {
    DockNode group{.share = share};
    for (const char* panel : open) group.tabs.push_back({panel, true});
    for (const char* panel : closed) group.tabs.push_back({panel, false});
    return group;
}

DockNode row_of(float share, std::vector<DockNode> children) {
    return {.children = std::move(children), .share = share};
}

DockNode column_of(float share, std::vector<DockNode> children) {
    return {.children = std::move(children), .column = true, .share = share};
}

// clang-format off
DockNode rooms_layout() {
    return row_of(1, {
        column_of(0.20F, {
            tabs_of(0.50F, {"rooms"}, {"blueprints", "search"}),
            tabs_of(0.50F, {"properties"})}),
        column_of(0.53F, {
            tabs_of(0.72F, {"canvas", "catalog", "floor_settings", "depth_curve", "themes"},
                           {"blueprint", "world", "contact_sheet", "statistics"}),
            row_of(0.28F, {
                tabs_of(0.5F, {"palette"}),
                tabs_of(0.5F, {"problems", "poses", "console"}, {"blueprint_variants"})})}),
        column_of(0.27F, {
            tabs_of(0.58F, {"preview"}, {"blueprint_rules"}),
            tabs_of(0.42F, {"spawn_table", "variation", "why"}, {"tiles", "flow_details", "changes", "world_settings", "blueprint_text"})})});
}

DockNode seed_lab_layout() {
    return row_of(1, {
        column_of(0.23F, {
            tabs_of(0.45F, {"search", "rooms", "properties"}, {"blueprints", "palette"}),
            tabs_of(0.55F, {"changes"}, {"poses"})}),
        column_of(0.50F, {
            tabs_of(0.48F, {"contact_sheet", "canvas", "floor_settings", "depth_curve"},
                           {"catalog", "themes", "blueprint", "world"}),
            tabs_of(0.52F, {"statistics", "problems"}, {"console", "blueprint_variants"})}),
        column_of(0.27F, {
            tabs_of(0.58F, {"preview"}, {"blueprint_rules"}),
            tabs_of(0.42F, {"why"}, {"spawn_table", "world_settings", "blueprint_text"})})});
}

DockNode blueprints_layout() {
    return row_of(1, {
        column_of(0.18F, {
            tabs_of(0.65F, {"blueprints"}, {"rooms", "search"}),
            tabs_of(0.35F, {"problems"}, {"properties", "poses", "palette"})}),
        column_of(0.54F, {
            tabs_of(0.72F, {"blueprint", "world", "catalog"},
                           {"canvas", "floor_settings", "depth_curve", "themes", "contact_sheet", "statistics"}),
            tabs_of(0.28F, {"blueprint_variants"}, {"console"})}),
        column_of(0.28F, {
            tabs_of(0.55F, {"blueprint_rules"}, {"preview", "world_settings"}),
            tabs_of(0.45F, {"blueprint_text"}, {"spawn_table", "why", "changes"})})});
}

DockNode flows_layout() {
    return row_of(1, {
        tabs_of(0.21F, {"flow_details"}, {"rooms", "properties", "search"}),
        column_of(0.48F, {
            tabs_of(0.72F, {"flow"}, {"catalog", "floor_settings", "depth_curve", "themes"}),
            tabs_of(0.28F, {"problems", "contact_sheet", "statistics"}, {"console"})}),
        column_of(0.31F, {
            tabs_of(0.62F, {"preview"}),
            tabs_of(0.38F, {"why", "changes"})})});
}

DockNode art_layout() {
    return row_of(1, {
        column_of(0.20F, {
            tabs_of(0.34F, {"rooms"}, {"properties"}),
            tabs_of(0.66F, {"tiles"})}),
        column_of(0.42F, {
            tabs_of(0.62F, {"canvas", "themes"}, {"catalog", "floor_settings", "world"}),
            tabs_of(0.38F, {"preview", "problems"}, {"console", "palette"})}),
        tabs_of(0.38F, {"look"})});
}

DockNode world_layout() {
    return row_of(1, {
        column_of(0.18F, {
            tabs_of(0.65F, {"blueprints"}, {"rooms", "search"}),
            tabs_of(0.35F, {"problems"}, {"properties", "poses", "palette"})}),
        column_of(0.54F, {
            tabs_of(0.75F, {"world"}, {"blueprint", "catalog", "canvas", "floor_settings", "depth_curve", "themes",
                                       "contact_sheet", "statistics"}),
            tabs_of(0.25F, {}, {"console", "blueprint_variants"})}),
        tabs_of(0.28F, {"world_settings"},
                       {"preview", "spawn_table", "why", "changes", "blueprint_rules", "blueprint_text"})});
}
// clang-format on

}  // namespace

LayoutSet default_layouts() {
    LayoutSet set{{{"Rooms", {rooms_layout()}},
                   {"Seed Lab", {seed_lab_layout()}},
                   {"Blueprints", {blueprints_layout()}},
                   {"World", {world_layout()}},
                   {"Flows", {flows_layout()}},
                   {"Art", {art_layout()}}}};
    for (NamedLayout& named : set.layouts) tidy(named.layout);
    return set;
}

void match_panels(LayoutSet& set, std::span<const std::string> panels) {
    const LayoutSet defaults = default_layouts();
    for (std::size_t i = 0; i < set.layouts.size(); ++i) {
        match_panels(set.layouts[i].layout, panels, defaults.layouts[i].layout);
    }
}

void switch_to_layout_for(LayoutSet& set, std::string_view panel) {
    if (is_open(set.layout(), panel)) return;
    const LayoutSet defaults = default_layouts();
    if (is_open(defaults.layouts[set.current].layout, panel)) return;
    for (std::size_t i = 0; i < defaults.layouts.size(); ++i) {
        if (is_in_front(defaults.layouts[i].layout, panel)) set.current = i;
    }
}

void reset_layout(LayoutSet& set) {
    const std::vector<std::string> panels = panels_of(set.layout());
    set.layouts[set.current] = default_layouts().layouts[set.current];
    match_panels(set, panels);
}

}  // namespace tile2d::editor
