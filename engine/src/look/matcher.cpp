#include "look/matcher.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <tile2d/look/rule_rolls.hpp>

namespace tile2d {
namespace {

template <class Visit>
void for_each_bit(std::uint64_t bits, int word, int y, Visit visit) {
    for (; bits != 0; bits &= bits - 1) visit(Point{word * 64 + std::countr_zero(bits), y});
}

int roll_between(int least, int most, Dice dice) {
    return least >= most ? least : least + static_cast<int>(dice.below(most - least + 1));
}

}  // namespace

Matcher::Matcher(const CompiledLook& look, const BareMap& map) : map_(map), dice_(art_dice(map.seed, map.depth)) {
    const Size size = plane_size(map.kinds.size());
    std::array<BitPlane, 256> of_kind;
    std::vector<int> kinds;
    for (int y = 0; y < map.kinds.height(); ++y) {
        const std::span<const KindIndex> row = map.kinds.row(y);
        for (int x = 0; x < std::ssize(row); ++x) {
            BitPlane& plane = of_kind[row[x]];
            if (plane.words().empty()) {
                plane = BitPlane(size);
                kinds.push_back(row[x]);
            }
            plane.set({x, y});
        }
    }
    for (const CellTest& test : look.tests) {
        // All starts out as beyond the edge, and the kinds that answer otherwise are flipped.
        std::vector<std::uint64_t>& words = planes_.emplace_back(size, test.beyond_edge).words();
        for (const int kind : kinds) {
            if (test.kinds[kind] == test.beyond_edge) continue;
            std::ranges::transform(words, of_kind[kind].words(), words.begin(), std::bit_xor{});
        }
    }
}

std::uint64_t Matcher::matches(const RuleForm& form, int word, int y, std::uint64_t cells) const {
    for (auto test = form.tests.begin(); test != form.tests.end() && cells != 0; ++test)
        cells &= planes_[test->test].beside(word, y, test->offset);
    return cells;
}

std::uint64_t Matcher::passing_masks(const CompiledRule& rule, Dice dice, int word, int y, std::uint64_t cells) const {
    const LookRule& options = rule.options;
    const bool every_cell = options.modulo == Size{1, 1};
    const bool certain = options.chance.raw >= Fixed::scale;
    if (every_cell && certain && !options.noise) return cells;
    std::uint64_t passing = 0;
    for_each_bit(cells, word, y, [&](Point cell) {
        const Point place = cell + map_.origin;
        const bool passes = (every_cell || modulo_holds(options, place)) &&
                            (certain || dice.with(place).hits(options.chance)) &&
                            (!options.noise || noise_holds(*options.noise, dice_, place));
        passing |= std::uint64_t{passes} << (cell.x & 63);
    });
    return passing;
}

void Matcher::find_hits(const CompiledRule& rule, Dice dice, const BitPlane& open) {
    const bool one_form = rule.options.stop || rule.options.reserve;
    const bool one_variant = rule.variants.size() == 1;
    std::array<std::uint64_t, 8> by_form{};
    for (int y = 0; y < open.size().height; ++y) {
        for (int word = 0; word < open.words_per_row(); ++word) {
            const std::uint64_t cells = open.row(y)[word];
            if (cells == 0) continue;
            std::uint64_t any = 0;
            for (std::size_t form = 0; form < rule.forms.size(); ++form)
                any |= by_form[form] = matches(rule.forms[form], word, y, one_form ? cells & ~any : cells);
            if (any == 0) continue;
            for_each_bit(passing_masks(rule, dice, word, y, any), word, y, [&](Point cell) {
                const int variant = one_variant ? static_cast<int>(rule.variants.begin()->index)
                                                : rule.variants.draw(dice.with(cell + map_.origin).with(art_variant));
                for (std::size_t form = 0; form < rule.forms.size(); ++form) {
                    if ((by_form[form] >> (cell.x & 63) & 1U) != 0)
                        hits_.push_back({cell, &rule.forms[form].variants[variant], rule.forms[form].pose});
                }
            });
        }
    }
}

/// In reading order one stamp would decide on the next, all across the map. By luck, it depends only on those near it.
void Matcher::settle_reservations(Dice dice, std::size_t first, BitPlane& open, BitPlane& matched) {
    std::vector<Hit> waiting(hits_.begin() + static_cast<std::ptrdiff_t>(first), hits_.end());
    hits_.resize(first);
    const auto luck = [&](const Hit& hit) { return dice.with(hit.cell + map_.origin).with(art_luck).bits(); };
    const auto all_cells = [](const Hit& hit, auto test) {
        return std::ranges::all_of(hit.variant->cells, [&](Point cell) { return test(hit.cell + cell); });
    };
    for (int round = 0; round < reserve_rounds && !waiting.empty(); ++round) {
        std::erase_if(waiting,
                      [&](const Hit& hit) { return !all_cells(hit, [&](Point cell) { return open.test(cell); }); });
        Grid<std::uint64_t> best(open.size());
        for (const Hit& hit : waiting) {
            const std::uint64_t own = luck(hit);
            for (const Point cell : hit.variant->cells) best[hit.cell + cell] = std::max(best[hit.cell + cell], own);
        }
        for (const Hit& hit : waiting) {
            if (!all_cells(hit, [&, own = luck(hit)](Point cell) { return best[cell] == own; })) continue;
            hits_.push_back(hit);
            for (const Point cell : hit.variant->cells) {
                open.clear(hit.cell + cell);
                matched.set(hit.cell + cell);
            }
        }
    }
    std::sort(hits_.begin() + static_cast<std::ptrdiff_t>(first), hits_.end(),
              [](const Hit& a, const Hit& b) { return reads_before(a.cell, b.cell); });
}

void Matcher::draw(const CompiledRule& rule, std::span<const Hit> hits, std::vector<ArtTile>& tiles) const {
    const LookRule& options = rule.options;
    const auto alpha = static_cast<std::uint8_t>((options.alpha.raw * 255 + Fixed::scale / 2) / Fixed::scale);
    const bool moves = options.offset != Point{} || options.jitter_least != Point{} || options.jitter_most != Point{};
    for (const Hit& hit : hits) {
        Point offset;
        if (moves) {
            const Dice dice = dice_.with(rule.key).with(hit.cell + map_.origin);
            const Point jitter{roll_between(options.jitter_least.x, options.jitter_most.x, dice.with(art_jitter_x)),
                               roll_between(options.jitter_least.y, options.jitter_most.y, dice.with(art_jitter_y))};
            offset = posed_offset(options.offset + jitter, hit.pose);
        }
        for (const StampPart& part : hit.variant->parts) {
            tiles.push_back({hit.cell + part.cell, offset + part.offset, part.tile, rule.source, rule.tileset,
                             part.flips, alpha, static_cast<std::int8_t>(part.cell.x),
                             static_cast<std::int8_t>(part.cell.y)});
        }
    }
}

void Matcher::run(const CompiledLayer& layer, BitPlane open, ArtLayer& into) {
    hits_.clear();
    hits_.reserve(map_.kinds.cells().size());
    BitPlane matched(open.size());
    std::vector<std::size_t> firsts;
    for (const CompiledRule& rule : layer.rules) {
        const Dice dice = dice_.with(rule.key);
        firsts.push_back(hits_.size());
        find_hits(rule, dice, open);
        if (rule.options.reserve) settle_reservations(dice, firsts.back(), open, matched);
        for (const Hit& hit : std::span(hits_).subspan(firsts.back())) {
            matched.set(hit.cell);
            if (rule.options.stop || hit.variant->opaque) open.clear(hit.cell);
        }
    }
    firsts.push_back(hits_.size());
    into.tiles.reserve(into.tiles.size() + hits_.size());
    for (std::size_t rule = layer.rules.size(); rule-- > 0;)
        draw(layer.rules[rule], std::span(hits_).subspan(firsts[rule], firsts[rule + 1] - firsts[rule]), into.tiles);
    const Size size = into.matched.size();
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; x += 64) {
            into.matched.words()[into.matched.index({x, y})] |=
                matched.row(y)[x / 64] & ~std::uint64_t{0} >> (64 - std::min(64, size.width - x));
        }
    }
}

}  // namespace tile2d
