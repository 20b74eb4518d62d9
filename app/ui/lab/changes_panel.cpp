#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "model/lab/figures.hpp"
#include "model/workspace/workspace.hpp"
#include "ui/forms/document_prompts.hpp"
#include "ui/lab/seed_grid.hpp"
#include "ui/lab/study_widgets.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

void draw_changed_share(const Diff& diff) {
    const plot::Box box = plot::item("share", {ImGui::GetContentRegionAvail().x, px(44)});
    const std::string figure = share_text(diff.changed, diff.floors);
    landmark("changed share", figure);
    float after = 0;
    {
        const FontScope font(Font::heading);
        after = plot::label({box.left, box.top + px(14)}, figure,
                            widgets::item_color(diff.changed > 0 ? Tone::warning : Tone::success))
                    .right;
    }
    plot::label({after + px(8), box.top + px(16)}, "of floors changed", widgets::item_color(Tone::text));
    plot::gauge({box.left, box.bottom - px(12), box.right, box.bottom - px(4)}, share(diff.changed, diff.floors),
                widgets::item_color(Tone::warning));
}

void draw_change_kinds(const Diff& diff) {
    for (const ChangeKind kind : all_change_kinds) {
        const std::uint64_t floors = diff.kinds[static_cast<std::size_t>(kind)];
        if (floors == 0) continue;
        plot::rank_row({.name = to_string(kind),
                        .share = share(floors, diff.floors),
                        .figure = share_text(floors, diff.floors),
                        .color = widgets::item_color(Tone::warning, 0.8F)});
        widgets::tooltip(fmt::format("{} on {}", describe(kind), counted(floors, "floor", "floors")));
    }
}

void draw_slot_shares(const Diff& diff) {
    const Grid<std::uint64_t>& slots = diff.slots;
    const ImVec2 cell{
        std::clamp(std::floor(ImGui::GetContentRegionAvail().x / static_cast<float>(slots.width())), 1.0F, px(60)),
        std::clamp(std::floor(px(200) / static_cast<float>(slots.height())), 1.0F, px(26))};
    const plot::Box area =
        plot::item("slots", {cell.x * static_cast<float>(slots.width()), cell.y * static_cast<float>(slots.height())});
    const std::uint64_t most = *std::max_element(slots.cells().begin(), slots.cells().end());
    const bool roomy = cell.x >= px(44) && cell.y >= px(16);
    const FontScope font(Font::small);
    for_each_cell(slots.bounds(), [&](Point slot) {
        const ImVec2 corner{area.left + cell.x * static_cast<float>(slot.x),
                            area.top + cell.y * static_cast<float>(slot.y)};
        const plot::Box box{corner.x, corner.y, corner.x + cell.x, corner.y + cell.y};
        const float strength = 0.05F + 0.4F * static_cast<float>(share(slots[slot], most));
        plot::fill(box.inset(roomy ? px(1) : 0), widgets::item_color(Tone::warning, strength), roomy ? px(3) : 0);
        if (roomy)
            plot::label(box.centre(), share_text(slots[slot], diff.floors), widgets::item_color(Tone::text),
                        plot::Align::centre);
        if (ImGui::IsItemHovered() && box.contains(ImGui::GetMousePos())) {
            widgets::tooltip(fmt::format("Slot {},{} changed on {} of floors", slot.x, slot.y,
                                         share_text(slots[slot], diff.floors)));
        }
    });
}

/// A bar from the middle: right for a rise and left for a fall, its length the movement against the larger mean.
void draw_movement_bar(const MetricMovement& movement, const plot::Box& box) {
    const double difference = movement.after.mean - movement.before.mean;
    const double relative =
        difference / std::max({std::abs(movement.before.mean), std::abs(movement.after.mean), 1e-9});
    const float middle = std::round(box.centre().x);
    const float length = std::max(px(2), static_cast<float>(std::min(std::abs(relative), 1.0)) * box.width() / 2);
    plot::fill(box, widgets::item_color(Tone::text, 0.08F), px(2));
    plot::fill(
        {difference < 0 ? middle - length : middle, box.top, difference < 0 ? middle : middle + length, box.bottom},
        widgets::item_color(difference < 0 ? Tone::accent : Tone::warning));
    plot::fill({middle, box.top - px(2), middle + 1, box.bottom + px(2)}, widgets::item_color(Tone::muted));
}

void draw_movement_row(const MetricMovement& movement) {
    const Distribution& before = movement.before;
    const Distribution& after = movement.after;
    const plot::Box row = plot::item(widgets::hidden_label(movement.metric()).c_str(),
                                     {ImGui::GetContentRegionAvail().x, ImGui::GetTextLineHeight() + px(4)});
    const std::string moved = movement_text(after.mean - before.mean);
    const std::string means = fmt::format("{} → {}", mean_text(before.mean), mean_text(after.mean));
    landmark("moved " + movement.metric(), moved);
    if (ImGui::IsItemHovered()) plot::fill(row, widgets::item_color(Tone::raised), px(3));
    widgets::tooltip(fmt::format("{}\nMean {}\nRange {} → {}", meaning_of(movement.metric()), means,
                                 range_text(before.min, before.max), range_text(after.min, after.max)));

    const float middle = std::round(row.centre().y);
    const float name_width = std::min(row.width() * 0.42F, px(170));
    const bool wide = row.width() > px(380);
    plot::label({row.left + px(4), middle}, widgets::ellipsized(movement.metric(), name_width - px(10)),
                widgets::item_color(Tone::text));
    plot::label({row.right - px(4), middle}, moved, widgets::item_color(Tone::text), plot::Align::right);
    if (wide) plot::label({row.right - px(66), middle}, means, widgets::item_color(Tone::muted), plot::Align::right);
    draw_movement_bar(movement,
                      {row.left + name_width, middle - px(4), row.right - px(wide ? 176 : 62), middle + px(4)});
}

void draw_movements(const Diff& diff) {
    const std::vector<const MetricMovement*> moved = moved_metrics(diff);
    widgets::section("How the means moved");
    if (moved.empty()) widgets::text("No metric moved.", Tone::muted);
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(moved.size()));
    while (clipper.Step()) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) draw_movement_row(*moved[index]);
    }
}

void draw_change_overview(const Diff& diff) {
    draw_changed_share(diff);
    if (diff.changed == 0) return;
    draw_change_kinds(diff);
    widgets::section(diff.nodes.empty() ? "By slot" : "By node");
    for (const auto& [node, floors] : diff.nodes) {
        plot::rank_row({.name = node,
                        .share = share(floors, diff.floors),
                        .figure = share_text(floors, diff.floors),
                        .color = widgets::item_color(Tone::warning, 0.8F)});
    }
    if (diff.nodes.empty() && !diff.slots.cells().empty()) draw_slot_shares(diff);
}

class ChangesPanel final : public Panel {
public:
    explicit ChangesPanel(Lab& lab)
        : Panel({.id = "changes", .title = "What Changed", .icon = icon::changes}),
          lab_(lab),
          study_(lab.editor.jobs()),
          grid_(lab) {
        lab.watch(study_);
    }

    void draw() override {
        if (!lab_.has_unsaved_edits()) {
            stale_since_ = 0;
            widgets::empty_state(
                icon::changes, "Nothing has changed",
                "Edit a room, the catalog or the floor settings to see what that does to the floors, before you save.");
            return;
        }
        constexpr Seed floors = 20'000;
        study_.ask({lab_.range(floors), lab_.editor.workspace().saved_project()});
        const Changes* changes = study_.answer().get();
        if (changes != nullptr) draw_broken_rooms(changes->broken);
        if (show_if_no_floor(lab_)) return;
        widgets::segmented("page", page_, {"Summary", "Changed Floors"});
        widgets::same_line_or_wrap(px(220));
        study_status("changes status", study_.state(),
                     fmt::format("{} against the saved project",
                                 counted(changes != nullptr ? changes->diff.floors : 0, "floor", "floors")));
        if (changes == nullptr) return;

        const StaleFade fade(lab_.editor, study_.state().current, stale_since_);
        if (!changes->saved_errors.empty()) {
            widgets::empty_state(icon::warning, "The saved project has no floor here",
                                 changes->saved_errors.front().message);
        } else if (changes->diff.floors > 0) {
            page_ == 0 ? draw_summary(changes->diff) : draw_floors(*changes);
        }
    }

private:
    void draw_broken_rooms(const std::vector<BrokenRoom>& rooms) {
        if (rooms.empty()) return;
        widgets::section(counted(rooms.size(), "room broke", "rooms broke"));
        // Rows wrap, so each has to be laid out.
        constexpr std::size_t most = 200;
        const float space = std::max(ImGui::GetContentRegionAvail().y * 0.5F, ImGui::GetFrameHeight());
        if (ImGui::BeginChild("broken", {0, std::min(broken_height_, space)})) {
            for (const BrokenRoom& room : std::span(rooms).first(std::min(rooms.size(), most))) {
                ImGui::PushID(room.path.c_str());
                if (widgets::selectable(room.name)) show_document(lab_.editor, room.path);
                ImGui::PopID();
                const std::string what = fmt::to_string(fmt::join(describe(room), "; "));
                landmark("broken " + room.name, what);
                widgets::wrapped_text(what, room.left_out ? Tone::error : Tone::warning);
            }
            if (rooms.size() > most) widgets::text(fmt::format("and {} more", rooms.size() - most), Tone::muted);
            broken_height_ = ImGui::GetCursorPosY();
        }
        ImGui::EndChild();
    }

    static void draw_summary(const Diff& diff) {
        const bool side_by_side = ImGui::GetContentRegionAvail().x > px(640);
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(20), px(2)});
        if (ImGui::BeginChild("overview", {side_by_side ? px(290) : 0, 0})) {
            draw_change_overview(diff);
            if (!side_by_side) draw_movements(diff);
        }
        ImGui::EndChild();
        if (side_by_side) {
            ImGui::SameLine();
            if (ImGui::BeginChild("movements")) draw_movements(diff);
            ImGui::EndChild();
        }
        ImGui::PopStyleVar();
    }

    void draw_floors(const Changes& changes) {
        if (changes.seeds.empty()) {
            widgets::empty_state(icon::success, "No floor changed", "Every seed gives the floor that it gave before.");
            return;
        }
        if (ImGui::BeginChild("floors")) grid_.draw(changes.seeds, side_for_window());
        ImGui::EndChild();
    }

    Lab& lab_;
    ChangesStudy study_;
    SeedGrid grid_;
    int page_ = 0;
    /// Of the list of broken rooms when it was last drawn.
    float broken_height_ = 100;
    double stale_since_ = 0;
};

}  // namespace

void add_changes_panel(Lab& lab) { lab.editor.add_panel<ChangesPanel>(lab); }

}  // namespace tile2d::editor
