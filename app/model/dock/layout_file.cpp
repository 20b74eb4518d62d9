#include <array>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "model/dock/layout_set.hpp"

namespace tile2d::editor {
namespace {

using LayoutJson = nlohmann::ordered_json;

constexpr int layout_format = 1;
constexpr int deepest_layout_json = 100;
constexpr int farthest_floating = 100'000;

void require_of_layout(bool condition) {
    if (!condition) throw std::runtime_error("damaged layout");
}

LayoutJson node_to_json(const DockNode& node) {
    LayoutJson json{{"share", node.share}};
    for (const DockNode& child : node.children) json[node.column ? "column" : "row"].push_back(node_to_json(child));
    if (!node.is_group()) return json;
    json["front"] = node.front;
    json["tabs"] = LayoutJson::array();
    for (const DockTab& tab : node.tabs) json["tabs"].push_back({{"panel", tab.panel}, {"open", tab.open}});
    return json;
}

DockNode node_from_json(const LayoutJson& json) {
    const auto share = json.at("share").get<double>();
    require_of_layout(share > 1e-9 && share <= 1e3);
    DockNode node{.column = json.contains("column"), .share = static_cast<float>(share)};
    if (!json.contains("tabs")) {
        for (const auto& child : json.at(node.column ? "column" : "row"))
            node.children.push_back(node_from_json(child));
        return node;
    }
    node.front = json.at("front").get<std::string>();
    for (const auto& tab : json.at("tabs")) {
        node.tabs.push_back({tab.at("panel").get<std::string>(), tab.at("open").get<bool>()});
    }
    return node;
}

FloatingGroup floating_from_json(const LayoutJson& json) {
    const auto numbers = json.at("area").get<std::array<double, 4>>();
    for (const double number : numbers) require_of_layout(number > -farthest_floating && number < farthest_floating);
    const Rect area{static_cast<int>(numbers[0]), static_cast<int>(numbers[1]), static_cast<int>(numbers[2]),
                    static_cast<int>(numbers[3])};
    FloatingGroup floating{node_from_json(json.at("group")), area};
    require_of_layout(floating.group.is_group() && !area.empty());
    return floating;
}

LayoutSet layouts_from_json(const LayoutJson& json) {
    require_of_layout(json.at("format") == layout_format);
    LayoutSet set = default_layouts();
    for (NamedLayout& named : set.layouts) {
        if (!json.at("layouts").contains(named.name)) continue;
        const LayoutJson& saved = json.at("layouts").at(named.name);
        named.layout = {node_from_json(saved.at("root"))};
        for (const auto& floating : saved.at("floating")) named.layout.floating.push_back(floating_from_json(floating));
        tidy(named.layout);
    }
    return set;
}

}  // namespace

std::string write_layouts(const LayoutSet& set) {
    LayoutJson json{{"format", layout_format}};
    for (const NamedLayout& named : set.layouts) {
        LayoutJson floating = LayoutJson::array();
        for (const auto& [group, area] : named.layout.floating) {
            floating.push_back({{"area", {area.x, area.y, area.width, area.height}}, {"group", node_to_json(group)}});
        }
        json["layouts"][named.name] = {{"root", node_to_json(named.layout.root)}, {"floating", floating}};
    }
    return json.dump(1) + '\n';
}

LayoutSet read_layouts(std::string_view text) {
    const auto limit_depth = [](int depth, LayoutJson::parse_event_t, const LayoutJson&) {
        require_of_layout(depth < deepest_layout_json);
        return true;
    };
    try {
        return layouts_from_json(LayoutJson::parse(text, limit_depth));
    } catch (const std::exception&) {
        return default_layouts();
    }
}

}  // namespace tile2d::editor
