#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <tile2d/core/limits.hpp>

#include "model/lab/room_odds.hpp"
#include "model/preview/preview.hpp"
#include "model/tools/room_drawing.hpp"
#include "model/tools/room_sheet.hpp"
#include "model/workspace/kind_edits.hpp"
#include "model/workspace/library.hpp"
#include "model/workspace/names.hpp"
#include "model/workspace/search.hpp"
#include "ui/forms/field_edit.hpp"
#include "ui/forms/fields.hpp"
#include "ui/forms/small_fields.hpp"
#include "ui/shell/editor.hpp"
#include "ui/shell/features.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

class PropertiesPanel final : public Panel {
public:
    explicit PropertiesPanel(Editor& editor)
        : Panel({"properties", "Properties", icon::sliders}),
          editor_(editor),
          workspace_(editor.workspace()),
          odds_(editor.jobs()) {
        editor.on_frame([this] { odds_.rest_unless_asked(); });
    }

    void draw() override {
        path_ = workspace_.selection().room;
        focus_document(workspace_, path_);
        const RoomFile* file = workspace_.current_room();
        if (!file) {
            widgets::empty_state(icon::sliders, "No room is open", "A room's size, weight and tags show here.");
            return;
        }
        if (!file->parsed) return broken_file_note(path_, file->diagnostics);
        room_ = file->value;
        ImGui::PushID(path_.c_str());
        const auto name = draw_name();
        draw_size();
        draw_theme();
        draw_placement();
        draw_design_rules();
        widgets::section("For the game");
        if (properties_field(room_.properties, input_)) apply("Change property");
        ImGui::PopID();
        if (name) rename_document(workspace_, path_, *name);
    }

private:
    void apply(const char* label) { workspace_.set_room(path_, room_, field_edit(label)); }

    std::optional<std::string> draw_name() {
        widgets::property("Name",
                          room_.key.empty() ? path_ : fmt::format("{}\nSeeds know it as {}.", path_, room_.key));
        return input_.draw("##room_name", room_.name,
                           [this](const std::string& name) { return name_objection(workspace_, path_, name); });
    }

    // Always from the room as it was before the drag, so that passing through a small size cuts nothing off.
    void draw_size() {
        const SideLimits sides = room_side_limits(*workspace_.project());
        const int shortest = sides.shortest;
        const int longest = std::max(sides.longest, shortest);
        widgets::property("Size",
                          fmt::format("Width and height, from {} to {}. For more, raise Slot size in Floor Settings.",
                                      shortest, longest));
        if (workspace_.gesture_field() != field_edit("Resize room").field) {
            before_resize_ = room_;
        }
        Size size = room_.tiles.size();
        const float width = half_row_width();
        ImGui::SetNextItemWidth(width);
        bool changed = int_field("##room_width", size.width, shortest, limits::max_flow_room_side);
        ImGui::SameLine();
        ImGui::SetNextItemWidth(width);
        changed |= int_field("##room_height", size.height, shortest, limits::max_flow_room_side);
        if (!ImGui::IsAnyItemActive()) offered_ = {};
        if (!changed) return;
        // A field whose text is not taken as it stands reports it again in every frame.
        if (std::max(size.width, size.height) > longest && std::exchange(offered_, size) != size)
            offer_larger_slots(size);
        room_ = resized(before_resize_, {std::min(size.width, longest), std::min(size.height, longest)},
                        *workspace_.project());
        apply("Resize room");
    }

    void offer_larger_slots(Size size) {
        const FloorSettings& floor = workspace_.manifest().value.floor;
        const int slot_size = std::max(size.width, size.height) + floor.slot_size - floor.max_room_side();
        const auto enlarge = [this, size, slot_size, path = path_] {
            if (!workspace_.room(path)) return;
            Manifest manifest = workspace_.manifest().value;
            manifest.floor.slot_size = slot_size;
            workspace_.begin_gesture("Enlarge slots");
            workspace_.set_manifest(manifest, "Enlarge slots");
            workspace_.set_room(path, resized(workspace_.room(path)->value, size, *workspace_.project()),
                                "Enlarge slots");
            workspace_.commit_gesture();
        };
        const std::string text =
            fmt::format("Slots of {} hold rooms of at most {} tiles a side.", floor.slot_size, floor.max_room_side());
        editor_.notify(
            Tone::warning, text,
            slot_size <= limits::max_slot_size ? Choice{.label = "Enlarge Slots", .run = enlarge} : Choice{});
    }

    void draw_theme() {
        std::vector<std::string> names;
        for (const Theme& theme : workspace_.manifest().value.themes) names.push_back(theme.name);
        widgets::property("Theme", "T steps through the themes");
        const bool has_flows = !workspace_.paths(DocumentKind::flow).empty();
        const int of_the_flow = static_cast<int>(names.size());
        if (has_flows) names.emplace_back("that of the flow");
        int chosen = has_flows && !room_.names_theme ? of_the_flow : room_.theme;
        if (!widgets::combo("##room_theme", chosen, names)) return;
        room_.names_theme = chosen != of_the_flow && workspace_.manifest().value.format >= 2;
        room_.theme = chosen == of_the_flow ? 0 : chosen;
        apply("Change theme");
    }

    void draw_placement() {
        widgets::property("Depth", "The floors on which the room appears");
        if (depth_field("##room_depth", room_.depth)) apply("Change depth range");
        widgets::property("Weight", "How often a slot draws this room, against the others. 0 shelves it.");
        if (int_field("##room_weight", room_.weight, 0, limits::weight, "shelved")) apply("Change weight");
        draw_odds();
        widgets::property("Start room", "Every floor starts in one of the start rooms");
        if (check_field("##room_start", room_.start)) apply("Change start");
    }

    void draw_odds() {
        const std::shared_ptr<const Project> project = workspace_.project();
        odds_.ask({project, editor_.preview().depth(), floors_for_odds(*project)});
        const RoomOdds* odds = odds_.answer().get();
        const std::string text = odds != nullptr && odds->contains(path_) ? odds->at(path_) : "Counting…";
        const FontScope font(Font::small);
        widgets::wrapped_text(text, odds_.state().current ? Tone::accent : Tone::muted);
        landmark("room odds", text);
    }

    void draw_design_rules() {
        widgets::section("Design rules");
        widgets::property("Rotate", "The generator may turn the room; the Poses panel shows how");
        if (check_field("##room_rotate", room_.rotate)) apply("Change transform");
        widgets::property("Mirror", "The generator may flip the room; the Poses panel shows how");
        if (check_field("##room_mirror", room_.mirror)) apply("Change transform");
        widgets::property("Limit", "The most on one floor; 0 is no limit");
        if (int_field("##room_limit", room_.limit, 0, limits::slots, "no limit")) apply("Change limit");
        widgets::property("Tags", "Rules and locks in Floor Settings pick rooms by tag");
        draw_new_tag();
        draw_tags();
    }

    void draw_new_tag() {
        const auto has = [this](const std::string& tag) { return std::ranges::count(room_.tags, tag) > 0; };
        leave_room_for_button();
        std::optional<std::string> tag = input_.draw(
            "##new_tag", "",
            [&](const std::string& typed) { return has(typed) ? "The room has that tag." : objection_to_word(typed); },
            "Add a tag");
        ImGui::SameLine();
        if (widgets::icon_button(icon::caret_down, "Tags in this project")) ImGui::OpenPopup("tags");
        if (ImGui::BeginPopup("tags")) {
            std::vector<std::string> others = known_tags(workspace_);
            std::erase_if(others, has);
            if (others.empty()) widgets::text("No other tags yet", Tone::muted);
            for (const std::string& other : others) {
                if (widgets::selectable(other)) tag = other;
            }
            ImGui::EndPopup();
        }
        if (!tag) return;
        room_.tags.push_back(*tag);
        workspace_.set_room(path_, room_, "Add tag");
    }

    void draw_tags() {
        for (std::size_t index = 0; index < room_.tags.size(); ++index) {
            const std::string label = fmt::format("{}  {}", room_.tags[index], icon::close);
            if (index > 0)
                widgets::same_line_or_wrap(widgets::text_width(label) + 2 * ImGui::GetStyle().FramePadding.x);
            const bool removed = widgets::button(label);
            widgets::tooltip("Click to remove this tag. Right-click to find its uses.");
            if (ImGui::IsItemClicked(ImGuiMouseButton_Right))
                show_uses(editor_, room_.tags[index], tag_users(workspace_, room_.tags[index]));
            if (!removed) continue;
            room_.tags.erase(room_.tags.begin() + static_cast<std::ptrdiff_t>(index));
            workspace_.set_room(path_, room_, "Remove tag");
        }
    }

    Editor& editor_;
    Workspace& workspace_;
    NameInput input_;
    std::string path_;
    Room room_;
    Room before_resize_;
    Size offered_;
    RoomOddsStudy odds_;
};

}  // namespace

void add_properties_panel(Editor& editor) { editor.add_panel<PropertiesPanel>(editor); }

}  // namespace tile2d::editor
