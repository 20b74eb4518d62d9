#include "import/write/source_kinds.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <tile2d/content/room_shape.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>

#include "content/text/words.hpp"
#include "core/reporter.hpp"

namespace tile2d {
namespace {

/// The moves in their order, then the rest.
constexpr std::array<std::string_view, 7> kind_choice_words{"wall",   "floor", "hazard",      "platform",
                                                            "ladder", "door",  no_kind_choice};

bool answers_to(const SourceMark& mark, const std::string& what) {
    return fold_case('/' + mark.name).ends_with(fold_case('/' + what)) ||
           (!mark.alias.empty() && equal_folded(mark.alias, what));
}

/// 1 on the border, and more in a corner.
int borders_at(Rect room, Point cell) {
    return static_cast<int>(
        std::ranges::count_if(all_sides, [&](Side side) { return !room.contains(cell + step(side)); }));
}

bool names_built_in(const std::string& name) {
    constexpr std::array<std::string_view, 8> words{"wall",   "walls", "solid", "floor",
                                                    "floors", "door",  "doors", "collision"};
    return index_among(name, words) >= 0;
}

}  // namespace

void take_kind_choices(const ImportSources& sources, ImportWork& work) {
    const TileKinds kinds(work.manifest.tiles);
    const std::string& file = sources.sources.front().path;
    for (const auto& [what, kind] : work.choices.kinds) {
        if (index_among(kind, kind_choice_words) < 0 && kinds.named(kind) < 0) {
            work.log.error(file, {}, "bad-choice",
                           fmt::format("{} cannot become {}; choose from {}, or a kind of the project", ticked(what),
                                       ticked(kind), one_of(kind_choice_words)));
        }
        bool found = false;
        std::vector<std::string_view> names;
        for (const Source& source : sources.sources) {
            for (const SourceMark& mark : source.marks) {
                if ((mark.sort != MarkSort::tile || names.empty()) && index_among(mark.name, names) < 0)
                    names.emplace_back(mark.name);
                if (!answers_to(mark, what)) continue;
                work.record.choices[mark.name] = kind;
                found = true;
            }
        }
        if (found) continue;
        work.log.error(file, {}, "bad-choice",
                       fmt::format("no layer, tile, class, terrain or value is named {}; choose from {}", ticked(what),
                                   one_of(names)));
    }
}

TileKind& add_kind(ImportWork& work, const std::string& name, Move move, bool door) {
    constexpr std::array<std::u32string_view, 5> favourites{U"%&@XW", U"~,;'`", U"^*!", U"=-", U"H|"};
    constexpr std::array<Color, 5> colors{
        {{110, 100, 96}, {90, 130, 170}, {210, 80, 50}, {150, 115, 60}, {190, 140, 70}}};
    std::u32string symbols(door ? U"" : favourites[static_cast<std::size_t>(move)]);
    for (const auto& [first, last] : {std::pair{U'A', U'Z'}, {U'a', U'z'}, {U'\u00c0', U'\u024f'}}) {
        for (char32_t symbol = first; symbol <= last; ++symbol) symbols += symbol;
    }
    std::set<char32_t> taken;
    for (const TileKind& kind : work.manifest.tiles) taken.insert(kind.symbol);
    for (const RoomFile& room : work.project.rooms) {
        for (const Variation& variation : room.value.variations) taken.insert(variation.symbol);
    }
    const auto free = std::ranges::find_if(symbols, [&](char32_t symbol) { return !taken.contains(symbol); });
    return work.manifest.tiles.emplace_back(
        TileKind{name, free == symbols.end() ? U'?' : *free, move, door, colors[static_cast<std::size_t>(move)]});
}

SourceKinds::SourceKinds(const Source& source, std::string origin, ImportWork& work)
    : source_(source), origin_(std::move(origin)), work_(work), mark_cells_(source.marks.size()) {
    for (const SourceMark& mark : source.marks) {
        const auto chosen = work.record.choices.find(mark.name);
        const std::string& answer = chosen == work.record.choices.end() ? mark.guess : chosen->second;
        answers_.push_back(equal_folded(answer, no_kind_choice) ? "" : answer);
        meanings_.push_back(meaning_of(static_cast<int>(meanings_.size())));
    }
    for (const SourceLevel& level : source.levels) read_level(level);
    // Rules can ask for values that no level has yet.
    for (const auto& [name, marks] : source.groups) {
        for (const int mark : marks) uses_.try_emplace({{mark}, meanings_[mark].move, false, meanings_[mark].chosen});
    }

    const TileKinds known(work.manifest.tiles);
    std::set<std::string> claimed;
    for (auto& [kind, use] : uses_) {
        const auto earlier = work.record.kinds.find(record_key(kind));
        if (!kind.chosen.empty()) {
            use.name = kind.chosen;
        } else if (kind.marks.empty() && !kind.sealed && (kind.move == Move::wall || kind.move == Move::floor)) {
            use.name = kind.door ? "door" : to_string(kind.move);
        } else if (earlier != work.record.kinds.end() && known.named(earlier->second) >= 0) {
            use.name = earlier->second;
        }
        claimed.insert(fold_case(use.name));
    }
    choose_built_in(Move::wall, "wall");
    if (source.hand_painted) choose_built_in(Move::floor, "floor");
    for (auto& [kind, use] : uses_) {
        if (use.name.empty()) use.name = declare(kind, claimed);
        if (work.log.failed()) return;
        if (!kind.marks.empty() && kind.chosen.empty()) work.record.kinds[record_key(kind)] = use.name;
    }
}

SourceKinds::CellKind SourceKinds::meaning_of(int mark) const {
    const int word = index_among(answers_[mark], kind_choice_words);
    if (word >= 0 && word <= static_cast<int>(Move::ladder)) return {.move = static_cast<Move>(word)};
    if (word >= 0) return {.door = true};
    const TileKinds kinds(work_.manifest.tiles);
    const int named = answers_[mark].empty() ? -1 : kinds.named(answers_[mark]);
    return named < 0 ? CellKind{} : CellKind{{}, kinds[named].move, kinds[named].door, kinds[named].name};
}

/// Among equals the upper layer wins, so that a painted bridge covers a pit.
int SourceKinds::strength_of(const CellKind& kind) const {
    return kind.door ? 3 : kind.move == Move::wall ? 2 : kind.move != Move::floor || source_.hand_painted ? 1 : 0;
}

bool SourceKinds::counts(const SourceLayer& layer) const {
    return !layer.signs.cells().empty() &&
           (!layer.hidden ||
            (work_.record.choices.contains(source_.marks[layer.mark].name) && !answers_[layer.mark].empty()));
}

std::optional<SourceKinds::CellKind> SourceKinds::kind_at(const SourceLevel& level, Point cell) {
    std::optional<CellKind> kind;
    std::vector<int> values;
    std::vector<int> named_by;
    for (const SourceLayer& layer : level.layers) {
        if (layer.signs.value_or(cell, 0) == 0) continue;
        if (layer.mark >= 0) ++mark_cells_[layer.mark];
        if (!counts(layer)) continue;
        int decides = -1;
        std::vector<int> own;
        for (const int mark : source_.signs[layer.signs[cell]]) {
            const SourceMark& about = source_.marks[mark];
            ++mark_cells_[mark];
            if (decides < 0 && !answers_[mark].empty()) decides = mark;
            if (about.sort == MarkSort::value) values.push_back(mark);
            const bool names_kind =
                about.sort == MarkSort::tile_class && decides == mark && !names_built_in(about.kind_name);
            if (names_kind || about.sort == MarkSort::terrain) own.push_back(mark);
        }
        if (decides < 0 && layer.mark >= 0 && !answers_[layer.mark].empty()) decides = layer.mark;
        if (decides >= 0 && (!kind || strength_of(meanings_[decides]) >= strength_of(*kind))) {
            kind = meanings_[decides];
            named_by = own;
        } else if (decides < 0 && !own.empty() && kind.value_or(CellKind{}) == CellKind{}) {
            named_by = own;
        }
    }
    values.insert(values.end(), named_by.begin(), named_by.end());
    if (!kind && values.empty()) return std::nullopt;
    if (!kind) kind.emplace();
    kind->marks = std::move(values);
    return kind;
}

Grid<SourceKinds::CellKind> SourceKinds::drawn_kinds(const SourceLevel& level) {
    const auto is_floor = [&](int mark) { return mark >= 0 && equal_folded(answers_[mark], "floor"); };
    bool floor_layer = false;
    bool floor_tiles = false;
    for (const SourceLayer& layer : level.layers) {
        if (layer.hidden && !counts(layer))
            work_.log.lose(level.path, layer.location, fmt::format("the hidden layer {}", ticked(layer.art.name)));
        if (!counts(layer) || !source_.hand_painted) continue;
        floor_layer = floor_layer || is_floor(layer.mark);
        floor_tiles = floor_tiles || std::ranges::any_of(layer.signs.cells(), [&](int sign) {
                          return std::ranges::any_of(source_.signs[sign], [&](int mark) {
                              return is_floor(mark) && source_.marks[mark].kind_name == "floor";
                          });
                      });
    }
    Grid<CellKind> cells(level.size);
    for_each_cell(cells.bounds(), [&](Point cell) {
        // Where the floor is spelt out, all else is rock.
        CellKind& kind = cells[cell] =
            kind_at(level, cell).value_or(CellKind{.move = floor_layer ? Move::wall : Move::floor});
        const auto fills = [&](const SourceLayer& layer) {
            return layer.signs.value_or(cell, 0) != 0 && counts(layer);
        };
        if (source_.empty_mark >= 0 && std::ranges::none_of(level.layers, fills)) {
            ++mark_cells_[source_.empty_mark];
            if (floor_tiles) kind.move = Move::wall;
            if (!answers_[source_.empty_mark].empty()) kind = meanings_[source_.empty_mark];
        }
    });
    return cells;
}

void SourceKinds::settle_border(const SourceLevel& level, Grid<CellKind>& cells) const {
    for_each_cell(cells.bounds(), [&](Point cell) {
        CellKind& kind = cells[cell];
        const int borders = borders_at(cells.bounds(), cell);
        if (is_walkable(kind.move) && borders > 1) {
            kind = {.move = Move::wall};
        } else if (is_walkable(kind.move) && kind.door != (borders == 1)) {
            if (kind.door)
                work_.log.lose(level.path, {},
                               fmt::format("the doors inside {}, which are floor there; doors lie on a room's border",
                                           ticked(level.name)));
            kind.door = borders == 1;
            kind.chosen.clear();
        }
        // Only doors of one kind are linked, and what a painted one is made of shows anyway.
        if (kind.door)
            std::erase_if(kind.marks, [&](int mark) { return source_.marks[mark].sort == MarkSort::terrain; });
    });
}

void SourceKinds::settle_pockets(Grid<CellKind>& cells) {
    Grid<Tile> inner(cells.size(), Tile::wall);
    for_each_cell(inner.bounds(), [&](Point cell) {
        if (is_walkable(cells[cell].move) && !cells[cell].door) inner[cell] = Tile::floor;
    });
    const RoomShape shape = shape_of(inner);
    for_each_cell(inner.bounds(), [&](Point cell) {
        const auto is_pocket = [&](Side side) {
            return shape.patches.value_or(cell + step(side), 0) != 0 && !shape.in_main_area(cell + step(side));
        };
        if (!cells[cell].door || std::ranges::none_of(all_sides, is_pocket)) return;
        ++mark_cells_[source_.pockets_mark];
        if (meanings_[source_.pockets_mark].move == Move::wall)
            cells[cell] = {.marks = cells[cell].marks, .move = Move::wall, .sealed = true};
    });
}

void SourceKinds::read_level(const SourceLevel& level) {
    Grid<CellKind> kinds = drawn_kinds(level);
    settle_border(level, kinds);
    settle_pockets(kinds);
    Grid<const Use*>& cells = levels_.emplace_back(level.size);
    for_each_cell(cells.bounds(), [&](Point cell) {
        Use& use = uses_[kinds[cell]];
        use.cells += borders_at(cells.bounds(), cell) > 1 ? 0 : 1;
        cells[cell] = &use;
    });
}

std::string SourceKinds::record_key(const CellKind& kind) const {
    std::string key = origin_ + ':';
    for (const int mark : kind.marks) key += ' ' + source_.marks[mark].name;
    return fmt::format("{} as {}{}", key, to_string(kind.move), kind.door ? " door" : kind.sealed ? " sealed" : "");
}

/// Rock and corridors have the built-in kinds, so the commonest wall and ground take those for their rules to dress
/// them.
void SourceKinds::choose_built_in(Move move, const std::string& name) {
    Use* commonest = nullptr;
    for (auto& [kind, use] : uses_) {
        if (!kind.marks.empty() && use.name == name) return;
        const bool by_class =
            std::ranges::any_of(kind.marks, [&](int mark) { return source_.marks[mark].sort == MarkSort::tile_class; });
        const bool plain = kind.marks.empty() && source_.hand_painted && use.name == name;
        if (kind.move != move || kind.door || kind.sealed || by_class ||
            !(plain || (use.name.empty() && kind.marks.size() == 1)))
            continue;
        if (commonest == nullptr || use.cells > commonest->cells) commonest = &use;
    }
    if (commonest != nullptr) commonest->name = name;
}

std::string SourceKinds::declare(const CellKind& kind, std::set<std::string>& claimed) {
    std::string wanted = kind.marks.empty() ? std::string(to_string(kind.move)) : "";
    for (const int mark : kind.marks) wanted += (wanted.empty() ? "" : "_") + source_.marks[mark].kind_name;
    if (kind.door && !wanted.ends_with("door")) wanted += "_door";
    if (kind.sealed) wanted = kind.marks.empty() ? "sealed" : wanted + "_sealed";
    const bool chosen_anew = work_.choices.update && std::ranges::any_of(kind.marks, [&](int mark) {
                                 return std::ranges::any_of(work_.choices.kinds, [&](const auto& choice) {
                                     return answers_to(source_.marks[mark], choice.first);
                                 });
                             });
    std::vector<TileKind>& declared = work_.manifest.tiles;
    for (int attempt = 0;; ++attempt) {
        std::string name = attempt == 0   ? wanted
                           : attempt == 1 ? fmt::format("{}_{}", wanted, to_string(kind.move))
                                          : fmt::format("{}_{}", wanted, attempt);
        constexpr std::array<std::string_view, 8> reserved{"wall",  "floor",    "door", "any",
                                                           "solid", "walkable", "none", "ground"};
        if (index_among(name, reserved) >= 0 || claimed.contains(name)) continue;
        const auto same =
            std::ranges::find_if(declared, [&](const TileKind& other) { return equal_folded(other.name, name); });
        if (same == declared.end()) {
            if (std::ssize(declared) + TileKinds::built_in >= limits::tile_kinds) {
                work_.log.error(
                    source_.path, {}, "too-many",
                    fmt::format("its values and their combinations need more than the limit of {} kinds; merge "
                                "some values or layers",
                                limits::tile_kinds));
                return "wall";
            }
            TileKind& added = add_kind(work_, name, kind.move, kind.door);
            if (!kind.marks.empty()) added.color = source_.marks[kind.marks.back()].color.value_or(added.color);
        } else if (same->door != kind.door || (same->move != kind.move && !chosen_anew)) {
            continue;
        } else {
            same->move = kind.move;
        }
        claimed.insert(name);
        return name;
    }
}

std::vector<std::string> SourceKinds::kinds_with(const std::vector<int>& marks) const {
    std::vector<std::string> names;
    for (const bool alone : {true, false}) {
        for (const auto& [kind, use] : uses_) {
            if (std::ranges::find_first_of(kind.marks, marks) == kind.marks.end() ||
                (kind.marks.size() == 1 && !kind.door && !kind.sealed) != alone)
                continue;
            if (std::ranges::count(names, use.name) > 0) continue;
            names.push_back(use.name);
            if (use.name == "floor") names.emplace_back("door");
        }
    }
    return names;
}

void SourceKinds::fill(Room& room, std::size_t level) const {
    const TileKinds kinds(work_.manifest.tiles);
    std::map<const Use*, char32_t> symbols;
    for (const auto& [kind, use] : uses_) symbols[&use] = kinds[kinds.named(use.name)].symbol;
    room.tiles = Grid<Tile>(levels_[level].size());
    for_each_cell(room.tiles.bounds(),
                  [&](Point cell) { set_symbol(room, cell, symbols[levels_[level][cell]], kinds); });
    settle_symbols(room, kinds);
}

bool SourceKinds::suggests_side_view() const {
    return std::ranges::any_of(uses_, [](const auto& use) {
        return use.second.cells > 0 && (use.first.move == Move::ladder || use.first.move == Move::platform);
    });
}

std::vector<ImportedMark> SourceKinds::marks(SourcePictures& pictures) const {
    std::vector<ImportedMark> listed;
    std::set<int> left_out;
    for (const SourceLevel& level : source_.levels) {
        for (const SourceLayer& layer : level.layers) {
            if (layer.hidden && !counts(layer)) left_out.insert(layer.mark);
        }
    }
    for (const SourceLevel& level : source_.levels) {
        for (const SourceLayer& layer : level.layers) {
            if (counts(layer)) left_out.erase(layer.mark);
        }
    }
    for (int i = 0; i < std::ssize(source_.marks); ++i) {
        const SourceMark& mark = source_.marks[i];
        if (mark_cells_[i] == 0 && mark.sort != MarkSort::value && mark.sort != MarkSort::terrain) continue;
        Framebuffer picture = pictures.swatch_of(mark.picture);
        if (picture.cells().empty() && mark.color) picture = Framebuffer({1, 1}, *mark.color);
        const bool says = !answers_[i].empty() && !left_out.contains(i);
        listed.push_back({mark.name, mark.sort, says ? answers_[i] : std::string(no_kind_choice), mark_cells_[i],
                          std::move(picture)});
    }
    return listed;
}

}  // namespace tile2d
