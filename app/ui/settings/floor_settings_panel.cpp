#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <tile2d/core/limits.hpp>
#include <utility>

#include "ui/forms/fields.hpp"
#include "ui/forms/small_fields.hpp"
#include "ui/settings/design_rules_form.hpp"
#include "ui/settings/moves_form.hpp"
#include "ui/shell/editor.hpp"
#include "ui/shell/features.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

// Under the field just drawn, and lined up with it.
void explain_field(float field_left, std::string_view text) {
    const FontScope font(Font::small);
    ImGui::SetCursorPosX(field_left);
    widgets::wrapped_text(text, Tone::muted);
    ImGui::Spacing();
}

void draw_slots(ManifestForm& form) {
    FloorSettings& floor = form.value.floor;
    widgets::property("Slots");
    const float left = ImGui::GetCursorPosX();
    const float width = half_row_width();
    ImGui::SetNextItemWidth(width);
    bool changed = int_field("##slot_columns", floor.slots.width, 1, limits::slots_per_side);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(width);
    changed |= int_field("##slot_rows", floor.slots.height, 1, limits::slots_per_side);
    if (changed) form.apply("Change slots");
    explain_field(left, "Columns and rows. Each slot holds one room.");

    widgets::property("Slot size");
    if (int_field("##slot_size", floor.slot_size, limits::min_slot_size, limits::max_slot_size)) {
        form.apply("Change slot size");
    }
    explain_field(
        left, fmt::format("Floors are {0}×{1} tiles, and rooms at most {2}×{2}.", floor.slots.width * floor.slot_size,
                          floor.slots.height * floor.slot_size, floor.max_room_side()));

    widgets::property("Empty slots");
    if (int_field("##empty_slots", floor.empty_slots, 0, floor.slots.width * floor.slots.height - 1, "none")) {
        form.apply("Change empty slots");
    }
    explain_field(left, "These stay rock. The rest are still connected.");
}

void draw_safeguards(ManifestForm& form, float left) {
    FloorSettings& floor = form.value.floor;
    widgets::property("Keep clear");
    if (check_field("##keep_clear", floor.keep_clear)) form.apply("Change keep clear");
    explain_field(left, "Whatever would cut the way to the exit, a key or loot is left out. Flows always do this.");
    widgets::property("Door clearance");
    if (int_field("##door_clearance", floor.door_clearance, 0, limits::safe_radius, "none"))
        form.apply("Change door clearance");
    explain_field(left, "No monster stands within this many tiles of an open door.");
    widgets::property("Repeats");
    if (enum_field("##repeats", floor.repeats, {"allowed", "never side by side", "never"}))
        form.apply("Change repeats");
    explain_field(left, "Whether a room may be on one floor more than once.");
}

void draw_layout(ManifestForm& form) {
    FloorSettings& floor = form.value.floor;
    if (!form.workspace.paths(DocumentKind::flow).empty())
        widgets::wrapped_text("Slots and extra links are for the depths that no flow covers.", Tone::muted);
    draw_slots(form);
    widgets::property("Corridors");
    const float left = ImGui::GetCursorPosX();
    if (int index = floor.corridor_width - limits::min_corridor_width;
        widgets::segmented("##corridor_width", index, {"1", "2", "3", "4"}, ImGui::GetContentRegionAvail().x)) {
        floor.corridor_width = index + limits::min_corridor_width;
        form.apply("Change corridor width");
    }
    explain_field(left, "Their width in tiles.");

    widgets::property("Extra links");
    if (percent_field("##extra_links", floor.extra_link_chance)) form.apply("Change extra links");
    explain_field(
        left, "The chance that two neighbours get a corridor that the floor could do without. More gives more loops.");

    widgets::property("Safe radius");
    if (int_field("##safe_radius", floor.safe_radius, 0, limits::safe_radius, "none")) form.apply("Change safe radius");
    explain_field(left, "No monster stands within this many tiles of the start.");
    if (form.value.format >= 2) draw_safeguards(form, left);
    form.show_problems("/floor", {"slots", "slot_size", "corridor_width", "extra_link_chance", "safe_radius",
                                  "empty_slots", "keep_clear", "door_clearance", "repeats"});
    if (form.value.format >= 2) draw_depth_settings(form);
}

// One field for each argument, since no shell ever splits them.
void draw_command(ManifestForm& form, const char* title, std::vector<std::string>& arguments) {
    ImGui::PushID(title);
    widgets::section(title);
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        ImGui::PushID(static_cast<int>(index));
        leave_room_for_button();
        if (widgets::input_text("##argument", arguments[index], index == 0 ? "program" : "argument")) {
            form.apply("Change play command");
        }
        ImGui::SameLine();
        if (widgets::icon_button(icon::close, "Remove Argument")) {
            arguments.erase(arguments.begin() + static_cast<std::ptrdiff_t>(index));
            form.apply("Change play command");
        }
        ImGui::PopID();
    }
    if (widgets::button(arguments.empty() ? "Add Program" : "Add Argument")) {
        arguments.emplace_back(arguments.empty() ? "game" : "{project}");
        form.apply("Change play command");
    }
    ImGui::PopID();
}

void draw_project(ManifestForm& form) {
    widgets::property("Name");
    if (widgets::input_text("##project_name", form.value.name, "the folder's name")) form.apply("Rename project");
    widgets::property("View", "How the canvas and the game look at a floor");
    std::vector<std::string> views{"Isometric", "Top down"};
    if (form.value.format >= 2) views.emplace_back("From the side");
    if (enum_field("##project_view", form.value.view, views)) form.apply("Change view");
    if (form.value.format >= 2) {
        widgets::property("Tile size", "The width and height of a cell in your art, in pixels");
        if (pair_field("##tile_size", form.value.tile_size.width, form.value.tile_size.height, 4, 256))
            form.apply("Change tile size");
    }
    draw_command(form, "Play a floor", form.value.play);
    draw_command(form, "Play the world", form.value.play_world);
    widgets::wrapped_text("PLAY fills in {project}, {rooms}, {seed}, {depth}, {x}, {y} and {floor}.", Tone::muted);
}

struct SettingsPage {
    const char* title;
    void (*draw)(ManifestForm&);
    /// A plain form is kept narrow; cards fill the panel.
    bool narrow;
};

constexpr std::array<SettingsPage, 6> settings_pages{{{"Layout", draw_layout, true},
                                                      {"Rules", draw_rules, false},
                                                      {"Locks", draw_locks, false},
                                                      {"Expect", draw_expectations, false},
                                                      {"Project", draw_project, true},
                                                      {"Moves", draw_moves, false}}};

int settings_page_at(const ManifestFile& manifest, Location place) {
    const std::string_view part = manifest_part_at(manifest, place);
    if (part == "/floor/rules") return 1;
    if (part == "/floor/locks") return 2;
    if (part == "/expect") return 3;
    if (manifest.value.view == View::side && manifest.places.find("/moves").line == place.line) return 5;
    return part.starts_with("/floor") ? 0 : 4;
}

class FloorSettingsPanel final : public Panel {
public:
    explicit FloorSettingsPanel(Editor& editor)
        : Panel({"floor_settings", "Floor Settings", icon::settings}),
          editor_(editor),
          workspace_(editor.workspace()) {}

    void draw() override {
        ManifestForm form(workspace_);
        if (!form.editable()) return;
        follow_reveal(form);
        const float narrow = std::min(ImGui::GetContentRegionAvail().x, px(460));
        if (form.value.view == View::side) {
            widgets::segmented("##page", page_, {title(0), title(1), title(2), title(3), title(4), title(5)}, narrow);
        } else {
            page_ = std::min(page_, 4);
            widgets::segmented("##page", page_, {title(0), title(1), title(2), title(3), title(4)}, narrow);
        }
        const SettingsPage& page = settings_pages.at(page_);
        if (page.draw == draw_expectations && !form.value.expect.empty()) {
            widgets::same_line_or_wrap(px(120));
            if (widgets::button("Find Failures…")) editor_.run("floor.break_expectation");
            widgets::tooltip("Search far more floors than the checks build");
        }
        if (ImGui::BeginChild(page.title, {page.narrow ? narrow : 0, 0})) page.draw(form);
        ImGui::EndChild();
    }

private:
    std::string title(int page) const {
        const ManifestFile& manifest = workspace_.manifest();
        const bool faulty = std::ranges::any_of(workspace_.diagnostics(manifest.path), [&](const Diagnostic& problem) {
            return page != 4 && settings_page_at(manifest, problem.location) == page;
        });
        return faulty ? fmt::format("{} {}", settings_pages.at(page).title, icon::warning)
                      : settings_pages.at(page).title;
    }

    void follow_reveal(ManifestForm& form) {
        const Reveal& reveal = workspace_.selection().reveal;
        const bool fresh = std::exchange(followed_reveal_, reveal.serial) != reveal.serial;
        if (!fresh || reveal.path != workspace_.manifest().path) return;
        page_ = settings_page_at(workspace_.manifest(), reveal.location);
        form.sought = reveal.location;
    }

    Editor& editor_;
    Workspace& workspace_;
    int page_ = 0;
    std::uint64_t followed_reveal_ = 0;
};

}  // namespace

void add_floor_settings_panel(Editor& editor) { editor.add_panel<FloorSettingsPanel>(editor); }

}  // namespace tile2d::editor
