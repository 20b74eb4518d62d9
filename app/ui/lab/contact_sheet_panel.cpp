#include <algorithm>
#include <array>
#include <limits>

#include "ui/lab/matches.hpp"
#include "ui/lab/study_widgets.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

class ContactSheetPanel final : public Panel {
public:
    explicit ContactSheetPanel(Lab& lab)
        : Panel({.id = "contact_sheet", .title = "Contact Sheet", .icon = icon::grid}), lab_(lab), grid_(lab) {}

    void draw() override {
        draw_controls();
        if (lab_.sheet == SheetSource::bookmarks) return draw_bookmarks();
        if (show_if_no_floor(lab_)) return;
        if (lab_.sheet == SheetSource::all_seeds) return draw_all_seeds();
        if (!lab_.conditions.empty()) return draw_matches(lab_, grid_, side(), stale_since_);
        if (widgets::empty_state(icon::search, "No search yet", "The floors that meet your conditions are listed here.",
                                 "Open Search")) {
            lab_.editor.show_panel("search");
        }
    }

private:
    float side() const { return std::array{small_thumbnail, medium_thumbnail, large_thumbnail}[size_]; }

    void draw_controls() {
        int source = static_cast<int>(lab_.sheet);
        widgets::segmented("source", source, {"All Seeds", "Matches", "Bookmarks"});
        lab_.sheet = static_cast<SheetSource>(source);
        widgets::same_line_or_wrap(px(90));
        widgets::segmented("size", size_, {"S", "M", "L"});
        if (lab_.sheet == SheetSource::all_seeds) {
            widgets::same_line_or_wrap(px(132));
            ImGui::SetNextItemWidth(px(132));
            rewind_ = widgets::seed_field("##first", first_, "From %lld");
        } else if (lab_.sheet == SheetSource::matches && !lab_.conditions.empty()) {
            widgets::same_line_or_wrap(px(260));
            draw_search_status(lab_);
        }
    }

    void draw_all_seeds() {
        constexpr std::uint64_t most = 10'000;
        const auto count =
            static_cast<int>(std::min(most, SeedRange{first_, std::numeric_limits<Seed>::max()}.count()));
        if (ImGui::BeginChild("seeds")) {
            if (rewind_) ImGui::SetScrollY(0);
            const int depth = lab_.preview.depth();
            grid_.draw(
                count,
                [&](int index) {
                    return FloorAddress{first_ + index, depth};
                },
                side());
        }
        ImGui::EndChild();
    }

    void draw_bookmarks() {
        const std::vector<Bookmark>& all = lab_.bookmarks.all();
        if (all.empty()) {
            if (widgets::empty_state(icon::bookmark_empty, "No bookmarks",
                                     "Name the floors that you want to come back to.", "Bookmark This Floor")) {
                lab_.editor.run("floor.bookmark");
            }
            return;
        }
        if (ImGui::BeginChild("bookmarks")) {
            grid_.draw(
                static_cast<int>(all.size()), [&](int index) { return all[index].address; }, side());
        }
        ImGui::EndChild();
    }

    Lab& lab_;
    SeedGrid grid_;
    int size_ = 1;
    Seed first_ = 1;
    bool rewind_ = false;
    double stale_since_ = 0;
};

}  // namespace

void add_contact_sheet_panel(Lab& lab) { lab.editor.add_panel<ContactSheetPanel>(lab); }

}  // namespace tile2d::editor
