#include <algorithm>
#include <array>
#include <cstdint>
#include <tile2d/render/font.hpp>
#include <tile2d/render/shapes.hpp>

namespace tile2d {
namespace {

/// An octal digit a row, from the top; 4 is the left pixel.
using Glyph = std::uint16_t;

// clang-format off
constexpr std::array<Glyph, 65> space_to_backtick{
    000000, 022202, 055000, 057575, 036736, 051245, 025253, 022000,  //   ! " # $ % & '
    012221, 042224, 052500, 002720, 000024, 000700, 000002, 011244,  // ( ) * + , - . /
    075557, 026227, 071747, 071317, 055711, 074717, 074757, 071122,  // 0 to 7
    075757, 075717, 002020, 002024, 012421, 007070, 042124, 061202,  // 8 9 : ; < = > ?
    025743, 025755, 065656, 034443, 065556, 074647, 074644, 034553,  // @, A to G
    055755, 072227, 011152, 055655, 044447, 057755, 065555, 025552,  // H to O
    065644, 025563, 065655, 034216, 072222, 055557, 055552, 055775,  // P to W
    055255, 055222, 071247, 032223, 044211, 062226, 025000, 000007,  // X Y Z, brackets, backslash, ^ _
    042000};
// clang-format on
constexpr std::array<Glyph, 4> brace_to_tilde{032623, 022222, 062326, 003600};
constexpr Glyph box_glyph = 077777;

Glyph glyph_of(unsigned char character) {
    if (character >= 'a' && character <= 'z') return space_to_backtick[character - 'a' + 'A' - ' '];
    if (character >= ' ' && character <= '`') return space_to_backtick[character - ' '];
    if (character >= '{' && character <= '~') return brace_to_tilde[character - '{'];
    return box_glyph;
}

/// Calls `visit(column and line, glyph)` for each character.
template <class Visit>
void for_each_glyph(std::string_view text, Visit visit) {
    Point place;
    for (const unsigned char byte : text) {
        const bool continues_a_character = (byte & 0xc0U) == 0x80U;
        if (byte == '\n') {
            place = {0, place.y + 1};
        } else if (!continues_a_character) {
            visit(place, glyph_of(byte));
            ++place.x;
        }
    }
}

}  // namespace

void draw_text(Framebuffer& target, Point at, std::string_view text, Color color, int scale) {
    for_each_glyph(text, [&](Point place, Glyph glyph) {
        for_each_cell({0, 0, 3, 5}, [&](Point dot) {
            if ((glyph >> (14 - dot.y * 3 - dot.x) & 1) == 0) return;
            const Point corner = at + (Point{place.x * glyph_cell.width, place.y * glyph_cell.height} + dot) * scale;
            fill_rect(target, {corner.x, corner.y, scale, scale}, color);
        });
    });
}

Size text_size(std::string_view text, int scale) {
    Size size;
    for_each_glyph(text, [&](Point place, Glyph /*glyph*/) {
        size.width = std::max(size.width, ((place.x + 1) * glyph_cell.width - 1) * scale);
        size.height = ((place.y + 1) * glyph_cell.height - 1) * scale;
    });
    return size;
}

}  // namespace tile2d
