#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "model/lab/bookmarks.hpp"
#include "model/lab/sweeps.hpp"
#include "model/preview/preview.hpp"
#include "ui/shell/editor.hpp"

namespace tile2d::editor {

/// What the contact sheet lists.
enum class SheetSource : std::uint8_t { all_seeds, matches, bookmarks };

/// What the preview and the seed lab's panels share.
class Lab {
public:
    explicit Lab(Editor& owner);

    FloorAddress address() const { return {preview.seed(), preview.depth()}; }
    void go_to(FloorAddress to);
    /// Also brings the preview into sight.
    void show(FloorAddress to);

    /// Seeds 1 to `count` at the previewed depth, of the project as it is at this moment.
    FloorRange range(Seed count) const;
    bool has_unsaved_edits();

    /// Keeps the search going. Null until it has an answer.
    const Matches* ask_for_matches();
    /// Replaces the search's conditions, and shows it.
    void search_for(std::vector<Condition> wanted);

    /// A cell of the slot or room that Why explains: the chosen one while the floor has something there, else the
    /// start.
    Point explained_cell(const Floor& floor) const;

    /// Lets a study rest while its panel is out of sight.
    template <class SomeStudy>
    void watch(SomeStudy& study) {
        editor.on_frame([&study] { study.rest_unless_asked(); });
    }

    Editor& editor;
    Preview preview;
    SeedHistory history;
    Bookmarks bookmarks;

    std::vector<Condition> conditions;
    Seed search_count = 1'000'000;
    SearchStudy search;
    SheetSource sheet = SheetSource::all_seeds;

    /// The cell last clicked in a picture of the floor.
    std::optional<Point> chosen_cell;
    /// The cell of the spawn point under the pointer in Why.
    std::optional<Point> pointed_cell;

private:
    void start_frame();

    /// What `unsaved_` was worked out for.
    std::shared_ptr<const Project> edited_;
    std::shared_ptr<const Project> saved_;
    bool unsaved_ = false;
};

void add_preview_panel(Lab& lab);
void add_contact_sheet_panel(Lab& lab);
void add_statistics_panel(Lab& lab);
void add_search_panel(Lab& lab);
void add_changes_panel(Lab& lab);
void add_why_panel(Lab& lab);

/// Asks for a name, and bookmarks the floor or renames its bookmark.
void ask_to_bookmark(Lab& lab, FloorAddress address);

}  // namespace tile2d::editor
