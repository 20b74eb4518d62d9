#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <tile2d/core/text.hpp>
#include <utility>

#include "model/settings/settings.hpp"
#include "model/workspace/library.hpp"
#include "model/workspace/search.hpp"
#include "ui/forms/document_prompts.hpp"
#include "ui/forms/field_edit.hpp"
#include "ui/forms/list_items.hpp"
#include "ui/forms/wording.hpp"
#include "ui/room/room_thumbnails.hpp"
#include "ui/shell/editor.hpp"
#include "ui/shell/features.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

constexpr const char* browser_view_setting = "rooms_view";

struct RoomMark {
    const char* icon;
    Tone tone;
    std::string meaning;
};

std::vector<RoomMark> marks_of(const Workspace& workspace, const std::string& path) {
    std::vector<RoomMark> marks;
    if (workspace.modified(path)) marks.push_back({"●", Tone::accent, "Unsaved"});
    if (const auto problems = workspace.diagnostics(path); !problems.empty()) {
        const Diagnostic& worst = *std::ranges::max_element(problems, {}, &Diagnostic::severity);
        const bool error = worst.severity == Severity::error;
        marks.push_back({error ? icon::error : icon::warning, error ? Tone::error : Tone::warning, worst.message});
    }
    if (workspace.room(path)->value.start) marks.push_back({icon::start, Tone::success, "A start room"});
    return marks;
}

std::string room_summary(const RoomFile& file) {
    if (!file.parsed) return "cannot be read";
    const Room& room = file.value;
    std::string text = fmt::format("{}×{} · ", room.tiles.width(), room.tiles.height());
    text += room.weight == 0 ? "shelved" : depth_words(room.depth);
    for (const std::string& tag : room.tags) text += " · " + tag;
    return text;
}

// Right to left from `end`. Returns the width taken.
float put_marks(ImVec2 end, const std::vector<RoomMark>& marks) {
    float width = 0;
    for (const RoomMark& mark : marks) {
        width += widgets::text_width(mark.icon) + px(5);
        ImGui::GetWindowDrawList()->AddText({end.x - width, end.y}, color(mark.tone), mark.icon);
    }
    return width;
}

class RoomsPanel final : public Panel {
public:
    explicit RoomsPanel(Editor& editor)
        : Panel({"rooms", "Rooms", icon::rooms}),
          editor_(editor),
          workspace_(editor.workspace()),
          thumbnails_(editor),
          grid_(editor.settings().get(browser_view_setting) == "grid") {}

    void draw() override {
        focus_document(workspace_, workspace_.selection().room);
        if (workspace_.paths(DocumentKind::room).empty()) {
            if (widgets::empty_state(icon::room, "No rooms yet", "Floors are put together from rooms.", "New Room")) {
                editor_.run("room.new");
            }
            return;
        }
        draw_toolbar();
        refresh_list();
        if (entered_ && listed_.size() == 1) show_document(editor_, listed_.front());
        if (listed_.empty()) {
            const char* hint = "The search looks at names, tags, themes and what rooms spawn.";
            if (widgets::empty_state(icon::search, "No room matches", hint, "Show All")) query_.clear();
            return;
        }
        if (ImGui::BeginChild("list")) draw_list();
        ImGui::EndChild();
    }

private:
    void draw_toolbar() {
        const float buttons = 2 * (ImGui::GetFrameHeight() + px(2));
        const std::string hint = "Search " + counted(workspace_.paths(DocumentKind::room).size(), "room");
        widgets::search_box("##room_search", query_, hint.c_str(),
                            std::max(ImGui::GetContentRegionAvail().x - buttons, px(40)));
        entered_ = search_entered();
        ImGui::SameLine(0, px(2));
        if (widgets::icon_button(grid_ ? icon::list : icon::grid, grid_ ? "Show as a List" : "Show as a Grid")) {
            grid_ = !grid_;
            editor_.settings().set(browser_view_setting, grid_ ? "grid" : "list");
            shown_.clear();
        }
        ImGui::SameLine(0, px(2));
        widgets::command_button(editor_, "room.new");
    }

    void refresh_list() {
        if (listed_for_ == std::pair(workspace_.revision(), query_)) return;
        listed_for_ = {workspace_.revision(), query_};
        listed_ = find_rooms(workspace_, Query(query_));
    }

    void draw_list() {
        const float width = std::max(ImGui::GetContentRegionAvail().x, 1.0F);
        const int columns = grid_ ? std::max(1, static_cast<int>(width / px(92))) : 1;
        const float cell_width = std::max(std::floor(width / static_cast<float>(columns)), px(24));
        const ImVec2 cell{cell_width, grid_ ? std::min(cell_width, px(128)) + ImGui::GetTextLineHeight() : px(52)};
        const int count = static_cast<int>(listed_.size());
        scroll_to_current(columns, cell.y);

        ImGuiListClipper clipper;
        clipper.Begin((count + columns - 1) / columns, cell.y);
        while (clipper.Step()) {
            const int end = std::min(clipper.DisplayEnd * columns, count);
            for (int index = clipper.DisplayStart * columns; index < end; ++index) {
                if (index % columns != 0) ImGui::SameLine(0, 0);
                draw_room(listed_[index], cell);
            }
        }
        if (std::exchange(menu_wanted_, false)) ImGui::OpenPopup("room menu");
        draw_menu();
    }

    void scroll_to_current(int columns, float row_height) {
        const std::string& current = workspace_.selection().room;
        if (std::exchange(shown_, current) == current) return;
        const auto found = std::ranges::find(listed_, current);
        if (found == listed_.end()) return;
        scroll_to_row(static_cast<int>(found - listed_.begin()) / columns, row_height);
    }

    void draw_room(const std::string& path, ImVec2 size) {
        ImGui::PushID(path.c_str());
        if (list_item(path == workspace_.selection().room, size)) show_document(editor_, path);
        ImGui::PopID();
        if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
            workspace_.select(path);
            menu_wanted_ = true;
        }
        if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) editor_.show_panel("canvas");
        const ImVec2 min = ImGui::GetItemRectMin();
        const ImVec2 max = ImGui::GetItemRectMax();
        const std::vector<RoomMark> marks = marks_of(workspace_, path);
        grid_ ? draw_tile(path, min, max, marks) : draw_row(path, min, max, marks);
        std::string tip = path;
        for (const RoomMark& mark : marks) tip += "\n" + mark.meaning;
        landmark("room " + document_name(workspace_, path), tip);
        widgets::tooltip(tip);
    }

    void draw_row(const std::string& path, ImVec2 min, ImVec2 max, const std::vector<RoomMark>& marks) {
        const RoomFile& file = *workspace_.room(path);
        const float side = max.y - min.y - px(6);
        thumbnails_.draw(path, {min.x + px(3), min.y + px(3)}, side);
        const float left = min.x + side + px(11);
        const float middle = (min.y + max.y) / 2;
        const float top = middle - ImGui::GetTextLineHeight();
        const float taken = put_marks({max.x - px(2), top}, marks);
        put_text({left, top}, max.x - left - taken - px(6), document_name(workspace_, path),
                 file.value.weight == 0 ? Tone::muted : Tone::text);
        const FontScope font(Font::small);
        put_text({left, middle + px(2)}, max.x - left - px(4), room_summary(file),
                 file.parsed ? Tone::muted : Tone::error);
    }

    void draw_tile(const std::string& path, ImVec2 min, ImVec2 max, const std::vector<RoomMark>& marks) {
        const float side = max.y - min.y - ImGui::GetTextLineHeight() - px(8);
        const float left = std::floor((min.x + max.x - side) / 2);
        thumbnails_.draw(path, {left, min.y + px(4)}, side);
        const FontScope font(Font::small);
        const float top = min.y + side + px(6);
        const float taken = put_marks({left + side + px(4), top}, marks);
        put_text({left, top}, side - taken, document_name(workspace_, path), Tone::text);
    }

    void draw_menu() {
        if (!ImGui::BeginPopup("room menu")) return;
        for (const char* command :
             {"play.room", "floor.with_room", "room.duplicate", "room.rename", "file.save", "file.reload"}) {
            widgets::command_menu_item(editor_, command);
        }
        ImGui::Separator();
        widgets::command_menu_item(editor_, "room.delete");
        ImGui::EndPopup();
    }

    Editor& editor_;
    Workspace& workspace_;
    RoomThumbnails thumbnails_;
    bool grid_;
    bool menu_wanted_ = false;
    bool entered_ = false;
    std::string query_;
    std::vector<std::string> listed_;
    std::pair<std::uint64_t, std::string> listed_for_;
    /// The room that was last scrolled into sight.
    std::string shown_;
};

}  // namespace

void add_rooms_panel(Editor& editor) { editor.add_panel<RoomsPanel>(editor); }

}  // namespace tile2d::editor
