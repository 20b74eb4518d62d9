#include "ui/settings/design_rules_form.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>
#include <tile2d/analysis/condition.hpp>
#include <tile2d/analysis/metrics.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>

#include "model/workspace/new_rules.hpp"
#include "model/workspace/search.hpp"
#include "ui/forms/fields.hpp"
#include "ui/forms/small_fields.hpp"
#include "ui/forms/wording.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

// In the order of RulePlace.
constexpr std::array<const char*, 4> place_words{"anywhere", "at the start", "at the exit", "in a dead end"};

std::string in_words(const RoomRule& rule) {
    return fmt::format("{} {}", counted(rule.count, rule.tag + " room"), place_words.at(static_cast<int>(rule.at)));
}

std::string in_words(const Lock& lock) {
    return fmt::format("{} bars {}", lock.door, lock.guards.empty() ? "the exit" : lock.guards + " rooms");
}

/// A framed group with a title and a button that removes it.
template <class Fields>
bool card(const char* symbol, const std::string& title, const std::string& noun, Fields fields) {
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, px(8, 6));
    ImGui::PushStyleColor(ImGuiCol_TableBorderStrong, color(Tone::line));
    const bool open = ImGui::BeginTable("card", 1, ImGuiTableFlags_BordersOuter);
    bool removed = false;
    if (open) {
        ImGui::TableNextColumn();
        ImGui::AlignTextToFramePadding();
        widgets::text(symbol, Tone::accent);
        ImGui::SameLine();
        widgets::clipped_text(title, Tone::text,
                              std::max(ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeightWithSpacing(), 1.0F));
        widgets::align_right(ImGui::GetFrameHeight());
        removed = widgets::icon_button(icon::trash, "Remove " + noun);
        fields();
        ImGui::EndTable();
    }
    ImGui::PopStyleColor();
    ImGui::PopStyleVar();
    return removed;
}

/// `draw(item, pointer)` returns whether the item is to go. Returns whether one is to be added.
template <class Item, class Draw>
bool draw_items(ManifestForm& form, std::vector<Item>& items, const char* pointer, const std::string& noun,
                const char* hint, int most, Draw draw) {
    ImGui::PushID(pointer);
    if (items.empty()) widgets::wrapped_text(hint, Tone::muted);
    std::optional<std::size_t> removed;
    const int columns = std::clamp(static_cast<int>(ImGui::GetContentRegionAvail().x / px(300)), 1, 4);
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, px(4, 4));
    if (ImGui::BeginTable("cards", columns, ImGuiTableFlags_SizingStretchSame)) {
        for (std::size_t index = 0; index < items.size(); ++index) {
            ImGui::TableNextColumn();
            ImGui::PushID(static_cast<int>(index));
            if (draw(items[index], fmt::format("{}/{}", pointer, index))) removed = index;
            ImGui::PopID();
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
    if (removed) {
        if constexpr (std::is_same_v<Item, Lock>) pin_lock_keys(items, *removed + 1);
        items.erase(items.begin() + static_cast<std::ptrdiff_t>(*removed));
        form.workspace.set_manifest(form.value, "Remove " + fold_case(noun));
    }
    ImGui::BeginDisabled(std::ssize(items) >= most);
    const bool added = widgets::button("Add " + noun);
    ImGui::EndDisabled();
    // The new card is there one frame later.
    const ImGuiID grown = ImGui::GetID("grown");
    if (ImGui::GetStateStorage()->GetBool(grown)) ImGui::SetScrollHereY(1);
    ImGui::GetStateStorage()->SetBool(grown, added);
    ImGui::PopID();
    return added;
}

bool draw_rule(ManifestForm& form, RoomRule& rule, const std::string& pointer) {
    return card(icon::tag, in_words(rule), "Rule", [&] {
        widgets::property("Tag", "Rooms with this tag are placed by rules only. Tag rooms in Properties.");
        if (name_field("##rule_tag", rule.tag, [&] { return known_tags(form.workspace); })) form.apply("Change rule");
        widgets::property("Count", "Exactly this many on each floor");
        if (int_field("##rule_count", rule.count, 0, limits::slots)) form.apply("Change rule count");
        widgets::property("Place", "A dead end has one link, and is neither the start nor the exit");
        const std::vector<std::string> places(place_words.begin(), place_words.end());
        if (int place = static_cast<int>(rule.at); widgets::combo("##rule_place", place, places)) {
            rule.at = static_cast<RulePlace>(place);
            form.apply("Change rule");
        }
        widgets::property("Depth", "The floors that the rule applies to");
        if (depth_field("##rule_depth", rule.depth)) form.apply("Change rule depth");
        form.show_problems(pointer, {"tag", "count", "at", "depth"});
    });
}

bool draw_lock(ManifestForm& form, Lock& lock, const std::string& pointer) {
    const auto ids = [&] { return entity_ids(form.workspace); };
    return card(icon::lock, in_words(lock), "Lock", [&] {
        widgets::property("Door", "The entity that fills the passage");
        if (name_field("##lock_door", lock.door, ids)) form.apply("Change lock");
        widgets::property("Key", "The entity that opens it. It lies where it can be reached first.");
        if (name_field("##lock_key", lock.key, ids)) form.apply("Change lock");
        widgets::property("Guards", "The exit, or the rooms of a tag");
        if (name_field(
                "##lock_guards", lock.guards, [&] { return known_tags(form.workspace); }, "the exit")) {
            form.apply("Change lock");
        }
        widgets::property("Depth", "The floors that have the lock");
        if (depth_field("##lock_depth", lock.depth)) form.apply("Change lock depth");
        form.show_problems(pointer, {"key", "door", "guards", "depth"});
    });
}

bool draw_expectation(ManifestForm& form, Expectation& expectation, const std::string& pointer) {
    return card(icon::flask, expectation.that, "Expectation", [&] {
        widgets::property("That", "A metric, one of < <= = != >= >, and a number");
        leave_room_for_button();
        if (widgets::input_text("##expect_that", expectation.that, "monsters >= 8")) form.apply("Change expectation");
        ImGui::SameLine();
        if (widgets::icon_button(icon::caret_down, "Metrics")) ImGui::OpenPopup("metrics");
        ImGui::SetNextWindowSizeConstraints({0, 0}, px(400, 320));
        if (ImGui::BeginPopup("metrics")) {
            for (const std::string& metric : metric_names(*form.workspace.project())) {
                if (!widgets::selectable(metric)) continue;
                const std::size_t comparison = expectation.that.find_first_of("<>=!");
                expectation.that =
                    metric + ' ' + (comparison == std::string::npos ? ">= 1" : expectation.that.substr(comparison));
                form.apply("Change expectation");
            }
            ImGui::EndPopup();
        }
        widgets::property("Depth", "The floors that have to meet it");
        if (depth_field("##expect_depth", expectation.depth)) form.apply("Change expectation depth");
        form.show_problems(pointer, {"that", "depth"});
    });
}

/// A setting that an entry may leave to the floor's own.
template <class T, class Field>
void draw_override(ManifestForm& form, const char* label, std::optional<T>& value, const T& usual, Field field) {
    ImGui::PushID(label);
    widgets::property(label, "Tick it to set it for these depths");
    bool given = value.has_value();
    bool changed = check_field("##given", given);
    if (changed) value = given ? std::optional(usual) : std::nullopt;
    if (value) {
        ImGui::SameLine();
        ImGui::SetNextItemWidth(-1);
        changed |= field(*value);
    }
    if (changed) form.apply("Change settings by depth");
    ImGui::PopID();
}

bool draw_depth_entry(ManifestForm& form, DepthSettings& entry, const std::string& pointer) {
    const FloorSettings& usual = form.value.floor;
    const auto number = [](int least, int most) {
        return [=](int& value) { return int_field("##value", value, least, most); };
    };
    return card(icon::layers, "At " + depth_words(entry.depth), "Depth Entry", [&] {
        widgets::property("Depth");
        if (depth_field("##entry_depth", entry.depth)) form.apply("Change settings by depth");
        widgets::property("Theme", "Of every room at these depths");
        if (name_field(
                "##entry_theme", entry.theme, [&] { return theme_names(form.value); }, "each room's own"))
            form.apply("Change settings by depth");
        draw_override(form, "Slots", entry.slots, usual.slots, [](Size& slots) {
            return pair_field("##value", slots.width, slots.height, 1, limits::slots_per_side);
        });
        draw_override(form, "Slot size", entry.slot_size, usual.slot_size,
                      number(limits::min_slot_size, limits::max_slot_size));
        draw_override(form, "Empty slots", entry.empty_slots, usual.empty_slots, number(0, limits::slots));
        draw_override(form, "Corridors", entry.corridor_width, usual.corridor_width,
                      number(limits::min_corridor_width, limits::max_corridor_width));
        draw_override(form, "Extra links", entry.extra_link_chance, usual.extra_link_chance,
                      [](Fixed& chance) { return percent_field("##value", chance); });
        draw_override(form, "Safe radius", entry.safe_radius, usual.safe_radius, number(0, limits::safe_radius));
        draw_override(form, "Keep clear", entry.keep_clear, usual.keep_clear,
                      [](bool& on) { return check_field("##value", on); });
        draw_override(form, "Door clearance", entry.door_clearance, usual.door_clearance,
                      number(0, limits::safe_radius));
        draw_override(form, "Repeats", entry.repeats, usual.repeats, [](Repeats& repeats) {
            return enum_field("##value", repeats, {"allowed", "never side by side", "never"});
        });
        form.show_problems(pointer, {"depth", "theme", "slots", "slot_size", "empty_slots", "corridor_width"});
    });
}

}  // namespace

void draw_depth_settings(ManifestForm& form) {
    std::vector<DepthSettings>& entries = form.value.by_depth;
    widgets::section("By depth");
    if (draw_items(form, entries, "/floor/by_depth", "Depth Entry",
                   "Deeper floors can be larger, or have another theme.", limits::depth_points,
                   [&](DepthSettings& entry, const auto& pointer) { return draw_depth_entry(form, entry, pointer); })) {
        entries.push_back({.depth = {2, 0}});
        form.workspace.set_manifest(form.value, "Add depth entry");
    }
}

void draw_rules(ManifestForm& form) {
    std::vector<RoomRule>& rules = form.value.floor.rules;
    if (draw_items(form, rules, "/floor/rules", "Rule", "A rule places rooms by tag: one boss at the exit, say.",
                   limits::rules,
                   [&](RoomRule& rule, const auto& pointer) { return draw_rule(form, rule, pointer); })) {
        rules.push_back(suggested_rule(form.workspace));
        form.workspace.set_manifest(form.value, "Add rule");
    }
}

void draw_locks(ManifestForm& form) {
    std::vector<Lock>& locks = form.value.floor.locks;
    if (draw_items(form, locks, "/floor/locks", "Lock",
                   "A lock bars a passage, and its key can always be reached first.", limits::locks,
                   [&](Lock& lock, const auto& pointer) { return draw_lock(form, lock, pointer); })) {
        append_lock(locks, suggested_lock(form.workspace));
        form.workspace.set_manifest(form.value, "Add lock");
    }
}

void draw_expectations(ManifestForm& form) {
    std::vector<Expectation>& list = form.value.expect;
    if (draw_items(form, list, "/expect", "Expectation", "The checks test each expectation on every floor they build.",
                   limits::expectations,
                   [&](Expectation& item, const auto& pointer) { return draw_expectation(form, item, pointer); })) {
        list.push_back({"monsters >= 1", {}});
        form.workspace.set_manifest(form.value, "Add expectation");
    }
}

}  // namespace tile2d::editor
