#pragma once

#include <compare>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "import/write/import_work.hpp"

namespace tile2d {

/// Checks the choices against the marks of all the sources, and records them.
void take_kind_choices(const ImportSources& sources, ImportWork& work);

/// Gives every cell of a source its kind, and adds the kinds that the project lacks to the manifest. Cells whose marks
/// differ get different kinds, so that rules can tell them apart.
class SourceKinds {
public:
    /// `origin` is its name in SourceNames.
    SourceKinds(const Source& source, std::string origin, ImportWork& work);

    /// The names of the kinds that have any of `marks`. The first has no other mark.
    std::vector<std::string> kinds_with(const std::vector<int>& marks) const;
    /// Sets the room's cells to those of a level.
    void fill(Room& room, std::size_t level) const;
    /// True when it has ladders or platforms.
    bool suggests_side_view() const;
    /// The marks that some cell has or that name a kind.
    std::vector<ImportedMark> marks(SourcePictures& pictures) const;

private:
    struct CellKind {
        std::vector<int> marks;
        Move move = Move::floor;
        bool door = false;
        /// A kind of the project that was chosen by name.
        std::string chosen;
        /// A door that was shut. It is a wall that rules take for what it was.
        bool sealed = false;

        friend auto operator<=>(const CellKind&, const CellKind&) = default;
    };

    struct Use {
        int cells = 0;
        std::string name;
    };

    using Uses = std::map<CellKind, Use>;

    CellKind meaning_of(int mark) const;
    int strength_of(const CellKind& kind) const;
    bool counts(const SourceLayer& layer) const;
    /// Nothing when no mark has a say.
    std::optional<CellKind> kind_at(const SourceLevel& level, Point cell);
    Grid<CellKind> drawn_kinds(const SourceLevel& level);
    void settle_border(const SourceLevel& level, Grid<CellKind>& cells) const;
    void settle_pockets(Grid<CellKind>& cells);
    void read_level(const SourceLevel& level);
    std::string record_key(const CellKind& kind) const;
    void choose_built_in(Move move, const std::string& name);
    std::string declare(const CellKind& kind, std::set<std::string>& claimed);

    const Source& source_;
    std::string origin_;
    ImportWork& work_;
    /// By mark, as in ImportChoices::kinds, but empty for no say.
    std::vector<std::string> answers_;
    std::vector<CellKind> meanings_;
    std::vector<int> mark_cells_;
    Uses uses_;
    std::vector<Grid<const Use*>> levels_;
};

/// A kind that is not in the manifest yet, with a symbol that nothing in the project has.
TileKind& add_kind(ImportWork& work, const std::string& name, Move move, bool door);

}  // namespace tile2d
