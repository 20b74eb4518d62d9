#include "model/dock/dock_layout.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tile2d::editor {
namespace {

template <class Node>
auto find_tab(Node& group, std::string_view panel) {
    return std::find_if(group.tabs.begin(), group.tabs.end(), [&](const DockTab& tab) { return tab.panel == panel; });
}

/// For a layout that is const or not.
template <class Node, class Visit>
void visit_groups_below(Node& node, const Visit& visit) {
    if (node.is_group()) visit(node);
    for (auto& child : node.children) visit_groups_below(child, visit);
}

template <class Layout, class Visit>
void visit_groups(Layout& layout, const Visit& visit) {
    visit_groups_below(layout.root, visit);
    for (auto& floating : layout.floating) visit(floating.group);
}

template <class Layout>
auto* find_group(Layout& layout, std::string_view panel) {
    decltype(&layout.root) found = nullptr;
    visit_groups(layout, [&](auto& group) {
        if (find_tab(group, panel) != group.tabs.end()) found = &group;
    });
    return found;
}

/// The open tab after `panel` comes to the front, else the one before it.
void leave_front(DockNode& group, std::string_view panel) {
    if (group.front != panel) return;
    const std::vector<std::string> open = group.open_panels();
    const auto at = std::find(open.begin(), open.end(), panel);
    group.front = open.size() < 2 ? "" : at + 1 != open.end() ? *(at + 1) : *(at - 1);
}

void split_node(DockNode& node, DockNode added, Side side, float added_share) {
    DockNode split{.column = side == Side::north || side == Side::south, .share = node.share};
    node.share = 1 - added_share;
    added.share = added_share;
    split.children.push_back(std::move(node));
    split.children.insert(side == Side::north || side == Side::west ? split.children.begin() : split.children.end(),
                          std::move(added));
    node = std::move(split);
}

void tidy_group(DockNode& group) {
    const std::vector<std::string> open = group.open_panels();
    if (std::find(open.begin(), open.end(), group.front) == open.end()) group.front = open.empty() ? "" : open.front();
    group.column = false;
}

void tidy_node(DockNode& node) {
    std::vector<DockNode> kept;
    float total = 0;
    for (DockNode& child : node.children) {
        tidy_node(child);
        if (child.is_group() && child.tabs.empty()) continue;
        total += child.share;
        if (child.is_group() || child.column != node.column) {
            kept.push_back(std::move(child));
            continue;
        }
        for (DockNode& grandchild : child.children) {
            grandchild.share *= child.share;
            kept.push_back(std::move(grandchild));
        }
    }
    // Rounding must not change a layout that is tidy already.
    if (std::abs(total - 1) > 1e-4F) {
        for (DockNode& child : kept) child.share /= total;
    }
    node.children = std::move(kept);
    if (node.children.size() == 1) {
        DockNode only = std::move(node.children.front());
        only.share = node.share;
        node = std::move(only);
    }
    if (node.is_group()) tidy_group(node);
}

void add_missing_panel(DockLayout& layout, const std::string& panel, const DockLayout& model) {
    DockNode* home = nullptr;
    const DockNode* model_group = group_of(model, panel);
    if (model_group != nullptr) {
        for (const DockTab& tab : model_group->tabs) {
            if (home == nullptr) home = find_group(layout, tab.panel);
        }
    }
    const DockTab tab{panel, is_open(model, panel)};
    if (home != nullptr) {
        home->tabs.push_back(tab);
    } else {
        split_node(layout.root, {.tabs = {tab}}, Side::east, window_edge_share);
    }
}

}  // namespace

bool DockNode::in_sight() const {
    return std::any_of(tabs.begin(), tabs.end(), [](const DockTab& tab) { return tab.open; }) ||
           std::any_of(children.begin(), children.end(), [](const DockNode& child) { return child.in_sight(); });
}

std::vector<std::string> DockNode::open_panels() const {
    std::vector<std::string> panels;
    for (const DockTab& tab : tabs) {
        if (tab.open) panels.push_back(tab.panel);
    }
    return panels;
}

const DockNode* group_of(const DockLayout& layout, std::string_view panel) { return find_group(layout, panel); }

std::vector<std::string> panels_of(const DockLayout& layout) {
    std::vector<std::string> panels;
    visit_groups(layout, [&](const DockNode& group) {
        for (const DockTab& tab : group.tabs) panels.push_back(tab.panel);
    });
    return panels;
}

bool is_open(const DockLayout& layout, std::string_view panel) {
    const DockNode* group = group_of(layout, panel);
    return group != nullptr && find_tab(*group, panel)->open;
}

bool is_in_front(const DockLayout& layout, std::string_view panel) {
    const DockNode* group = group_of(layout, panel);
    return group != nullptr && group->front == panel;
}

bool is_floating(const DockLayout& layout, std::string_view panel) {
    const DockNode* group = group_of(layout, panel);
    return std::any_of(layout.floating.begin(), layout.floating.end(),
                       [&](const FloatingGroup& floating) { return &floating.group == group; });
}

void open_panel(DockLayout& layout, std::string_view panel) {
    DockNode* group = find_group(layout, panel);
    if (group == nullptr) return;
    find_tab(*group, panel)->open = true;
    group->front = panel;
}

void close_panel(DockLayout& layout, std::string_view panel) {
    DockNode* group = find_group(layout, panel);
    if (group == nullptr) return;
    const auto tab = find_tab(*group, panel);
    leave_front(*group, tab->panel);
    tab->open = false;
}

void move_panel(DockLayout& layout, const std::string& panel, const DockTarget& target) {
    using Kind = DockTarget::Kind;
    DockNode* source = find_group(layout, panel);
    DockNode* destination = find_group(layout, target.group);
    const bool needs_group = target.kind == Kind::tab || target.kind == Kind::beside;
    if (source == nullptr || (needs_group && destination == nullptr)) return;
    if (target.kind == Kind::tab && target.before == panel) return open_panel(layout, panel);

    // A floating group cannot be split.
    const bool as_tab = target.kind == Kind::tab || (target.kind == Kind::beside && is_floating(layout, target.group));
    DockNode alone{.tabs = {{panel}}, .front = panel};
    leave_front(*source, alone.front);
    source->tabs.erase(find_tab(*source, alone.front));

    if (as_tab) {
        destination->tabs.insert(find_tab(*destination, target.before), alone.tabs.front());
        destination->front = alone.front;
    } else if (target.kind == Kind::beside) {
        split_node(*destination, std::move(alone), target.side, 0.5F);
    } else if (target.kind == Kind::window_edge) {
        split_node(layout.root, std::move(alone), target.side, window_edge_share);
    } else {
        layout.floating.push_back({std::move(alone), target.area});
    }
    tidy(layout);
}

void match_panels(DockLayout& layout, std::span<const std::string> panels, const DockLayout& model) {
    std::vector<std::string> missing(panels.begin(), panels.end());
    visit_groups(layout, [&](DockNode& group) {
        // A second tab of one panel goes too, since the first has struck it off.
        std::erase_if(group.tabs, [&](const DockTab& tab) { return std::erase(missing, tab.panel) == 0; });
    });
    for (const std::string& panel : missing) add_missing_panel(layout, panel, model);
    tidy(layout);
}

void tidy(DockLayout& layout) {
    tidy_node(layout.root);
    layout.root.share = 1;
    std::erase_if(layout.floating, [](const FloatingGroup& floating) { return floating.group.tabs.empty(); });
    for (FloatingGroup& floating : layout.floating) tidy_group(floating.group);
}

}  // namespace tile2d::editor
