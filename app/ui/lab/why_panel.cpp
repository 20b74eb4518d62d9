#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "model/lab/figures.hpp"
#include "model/workspace/workspace.hpp"
#include "ui/lab/floor_tooltip.hpp"
#include "ui/lab/overlays.hpp"
#include "ui/lab/study_widgets.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

std::string exact_odds_text(double odds) {
    constexpr std::uint64_t whole = 1'000'000'000;
    return share_text(static_cast<std::uint64_t>(std::llround(odds * whole)), whole);
}

struct OutcomeLook {
    const char* words;
    Tone tone;
};

OutcomeLook outcome_look(SpawnOutcome outcome) {
    constexpr std::array<OutcomeLook, 12> looks{{{"placed", Tone::success},
                                                 {"missed", Tone::muted},
                                                 {"not at this depth", Tone::warning},
                                                 {"too near the start", Tone::warning},
                                                 {"unreachable", Tone::error},
                                                 {"over budget", Tone::warning},
                                                 {"its group is absent", Tone::muted},
                                                 {"not picked", Tone::muted},
                                                 {"dropped with its group", Tone::warning},
                                                 {"nowhere to stand", Tone::warning},
                                                 {"too near a door", Tone::warning},
                                                 {"would cut the way", Tone::warning}}};
    return looks[static_cast<std::size_t>(outcome)];
}

/// The chance as a gauge, and the roll as a tick that fires when it lies within it.
void draw_roll(const SpawnExplanation& spawn, const plot::Box& box) {
    plot::gauge(box, spawn.chance.to_double(), widgets::item_color(Tone::accent, 0.55F));
    const float x = std::round(box.left + (box.width() - px(2)) * static_cast<float>(spawn.roll.to_double()));
    plot::fill({x, box.top - px(3), x + px(2), box.bottom + px(3)}, widgets::item_color(Tone::text));
}

std::string spawn_tip(const SpawnExplanation& spawn) {
    std::string tip = spawn.summary;
    for (const SpawnCandidate& candidate : spawn.candidates) {
        tip += fmt::format(
            "\n{}: {}", candidate.id,
            candidate.excluded_because.empty() ? exact_odds_text(candidate.odds) : candidate.excluded_because);
    }
    return tip;
}

void draw_spawn_row(const SpawnExplanation& spawn, bool chosen) {
    const float line = ImGui::GetTextLineHeight();
    const plot::Box row = plot::item("spawn", {ImGui::GetContentRegionAvail().x, 2 * line + px(10)});
    landmark(fmt::format("spawn {},{}", spawn.cell.x, spawn.cell.y), spawn.summary);
    plot::fill(row,
               widgets::item_color(chosen                   ? Tone::selection
                                   : ImGui::IsItemHovered() ? Tone::raised
                                                            : Tone::sunken),
               px(4));
    widgets::tooltip(spawn_tip(spawn));

    const plot::Box inner = row.inset(px(7));
    const float upper = row.top + px(4) + line / 2;
    const float lower = std::round(upper + line + px(1));
    const OutcomeLook look = outcome_look(spawn.outcome);
    plot::label({inner.left, upper},
                widgets::ellipsized(spawn.drawn.empty() ? "Nothing" : spawn.drawn, inner.width() / 2),
                widgets::item_color(spawn.outcome == SpawnOutcome::placed ? Tone::text : Tone::muted));
    const FontScope font(Font::small);
    plot::label({inner.right, upper}, look.words, widgets::item_color(look.tone), plot::Align::right);
    const std::string roll = fmt::format("roll {:.2f}, chance {:.2f}", std::floor(spawn.roll.to_double() * 100) / 100,
                                         spawn.chance.to_double());
    plot::label({inner.right, lower}, roll, widgets::item_color(Tone::muted), plot::Align::right);
    draw_roll(spawn, {inner.left, lower - px(3), inner.right - px(132), lower + px(3)});
}

class WhyPanel final : public Panel {
public:
    explicit WhyPanel(Lab& lab)
        : Panel({.id = "why", .title = "Why", .icon = icon::help}),
          lab_(lab),
          view_(lab, false),
          study_(lab.editor.jobs()) {
        lab.watch(study_);
    }

    void draw() override {
        if (show_if_no_floor(lab_) || !lab_.preview.floor()) return;
        const Floor& floor = *lab_.preview.floor();
        const Point cell = lab_.explained_cell(floor);
        study_.ask({lab_.preview.floor(), floor.content.on_grid() ? slot_of(floor, cell) : Point{},
                    room_in_slot_at(floor, cell)});
        if (!study_.answer()) return;
        const Reasons& reasons = *study_.answer();
        const bool current = study_.state().current && lab_.preview.current();
        const StaleFade fade(lab_.editor, current, stale_since_);

        lab_.pointed_cell.reset();
        ImGui::GetContentRegionAvail().x > px(720) ? draw_columns(reasons, current) : draw_pages(reasons, current);
    }

private:
    enum Page : int { rooms_page, spawns_page };

    void draw_columns(const Reasons& reasons, bool current) {
        const float width = std::floor(ImGui::GetContentRegionAvail().x / 3) - px(12);
        const auto column = [&](const char* title, const auto& draw_column) {
            if (ImGui::BeginChild(title, {width, 0})) {
                widgets::section(title);
                draw_column();
            }
            ImGui::EndChild();
            ImGui::SameLine(0, px(18));
        };
        column(reasons.floor->content.on_grid() ? "This slot" : "This room", [&] { draw_slot(reasons, current); });
        column("What could be here", [&] { draw_candidates(reasons); });
        column("Spawn points", [&] { draw_spawns(reasons, false); });
    }

    void draw_pages(const Reasons& reasons, bool current) {
        const bool clicked = current && std::exchange(followed_cell_, lab_.chosen_cell) != lab_.chosen_cell;
        if (clicked) ImGui::SetScrollY(0);
        const bool spawn_clicked =
            clicked && std::any_of(reasons.spawns.begin(), reasons.spawns.end(),
                                   [&](const SpawnExplanation& spawn) { return spawn.cell == lab_.chosen_cell; });
        if (spawn_clicked) page_ = spawns_page;
        draw_slot(reasons, current);
        widgets::segmented("page", page_, {"Room Odds", "Spawn Points"}, ImGui::GetContentRegionAvail().x);
        page_ == rooms_page ? draw_candidates(reasons) : draw_spawns(reasons, spawn_clicked);
    }

    void draw_slot_picker() {
        const float width = ImGui::GetContentRegionAvail().x;
        const Size cells = lab_.preview.floor()->size;
        const float height =
            std::min(px(150), width * static_cast<float>(cells.height) / static_cast<float>(cells.width));
        const FloorView::Shown shown = view_.lay_out({width, height}, nullptr);
        view_.draw(shown);
        if (shown.portrait == nullptr) return;
        const Floor& floor = *shown.portrait->floor;
        if (shown.clicked) lab_.chosen_cell = shown.hovered;
        if (shown.hovered) draw_hovered_slot(floor, *shown.hovered, shown.placement);
        draw_chosen_slot(floor, lab_.explained_cell(floor), shown.placement);
        if (lab_.pointed_cell) draw_pointed_cell(*lab_.pointed_cell, shown.placement);
    }

    void draw_slot(const Reasons& reasons, bool current) {
        // With the preview in sight, the slot is picked there.
        if (!lab_.editor.panel_visible("preview")) draw_slot_picker();
        const Floor& floor = *reasons.floor;
        const PlacedRoom* placed = reasons.room.placed < 0 ? nullptr : &floor.rooms[reasons.room.placed];
        {
            const FontScope font(Font::strong);
            widgets::clipped_text(placed != nullptr ? floor.room_of(*placed).name : "Empty slot");
        }
        const std::string pose = placed != nullptr ? pose_and_tags(floor, *placed) : "";
        const std::string place =
            floor.content.on_grid() ? fmt::format("Slot {},{} of seed", reasons.slot.x, reasons.slot.y) : "Seed";
        widgets::wrapped_text(fmt::format("{} {}{}{}", place, floor.seed, pose.empty() ? "" : " · ", pose),
                              Tone::muted);
        widgets::wrapped_text(reasons.room.summary);
        landmark("why summary", current ? reasons.room.summary : "Updating…");
    }

    void draw_spawns(const Reasons& reasons, bool scroll_to_chosen) {
        for (const RollExplanation& roll : reasons.rolls)
            widgets::wrapped_text(roll.summary, roll.cleared    ? Tone::warning
                                                : roll.appeared ? Tone::text
                                                                : Tone::muted);
        if (reasons.spawns.empty()) widgets::text("There is no spawn point here.", Tone::muted);
        for (int index = 0; index < std::ssize(reasons.spawns); ++index) {
            ImGui::PushID(index);
            const bool chosen = reasons.spawns[index].cell == lab_.chosen_cell;
            draw_spawn_row(reasons.spawns[index], chosen);
            ImGui::PopID();
            if (chosen && scroll_to_chosen) ImGui::SetScrollHereY();
            if (ImGui::IsItemHovered()) lab_.pointed_cell = reasons.spawns[index].cell;
        }
    }

    void draw_candidates(const Reasons& reasons) {
        const std::vector<RoomCandidate>& candidates = reasons.room.candidates;
        if (candidates.empty()) return;
        const Floor& floor = *reasons.floor;
        const int placed = reasons.room.placed < 0 ? -1 : floor.rooms[reasons.room.placed].room;
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ImGui::GetStyle().ItemSpacing.x, px(1)});
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(candidates.size()));
        while (clipper.Step()) {
            for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
                const RoomCandidate& candidate = candidates[index];
                const std::string& name = floor.content.rooms()[candidate.room].name;
                const bool clicked = candidate.excluded_because.empty()
                                         ? plot::rank_row({.name = name,
                                                           .share = candidate.odds / candidates.front().odds,
                                                           .figure = exact_odds_text(candidate.odds),
                                                           .color = widgets::item_color(Tone::accent, 0.85F),
                                                           .selected = candidate.room == placed})
                                         : plot::remark_row(name, candidate.excluded_because, Tone::muted);
                if (clicked) lab_.editor.workspace().reveal(floor.content.room_paths()[candidate.room]);
            }
        }
        ImGui::PopStyleVar();
    }

    Lab& lab_;
    FloorView view_;
    ReasonsStudy study_;
    int page_ = rooms_page;
    std::optional<Point> followed_cell_;
    double stale_since_ = 0;
};

}  // namespace

void add_why_panel(Lab& lab) { lab.editor.add_panel<WhyPanel>(lab); }

}  // namespace tile2d::editor
