#include <hwy/targets.h>

#include <catch2/catch.hpp>
#include <set>
#include <tile2d/core/random.hpp>
#include <tile2d/render/draw_list.hpp>
#include <tile2d/render/font.hpp>
#include <tile2d/render/shapes.hpp>

#include "test_images.hpp"

using namespace tile2d;
using namespace tile2d::test;

namespace {

/// Long opaque runs, gaps and some translucent pixels.
Framebuffer any_sprite_image() {
    Framebuffer image({any_int(1, 40), any_int(1, 8)});
    const Dice dice{static_cast<Seed>(any_int(0, 1'000'000))};
    for_each_cell(image.bounds(), [&](Point at) {
        const std::uint64_t bits = dice.with(at).bits();
        const auto byte = [&](unsigned shift) { return static_cast<std::uint8_t>(bits >> shift); };
        image[at] =
            bits % 13 == 0 ? transparent : Color{byte(8), byte(16), byte(24), bits % 17 == 0 ? byte(32) : full_light};
    });
    return image;
}

}  // namespace

TEST_CASE("a blit equals the image laid over the target pixel by pixel, wherever it is clipped", "[render]") {
    REQUIRE(rc::check([] {
        const Framebuffer image = any_sprite_image();
        const Point pivot = any_point(-4, 12);
        const Point at = any_point(-20, 70);
        const BlitStyle style{.mirrored = any_int(0, 3) == 0,
                              .light = static_cast<std::uint8_t>(std::min(any_int(0, 600), 255)),
                              .scale = std::max(1, any_int(-3, 3))};
        Framebuffer drawn({60, 50}, {10, 20, 30});
        Framebuffer expected = drawn;
        blit(drawn, Sprite(image, pivot), at, style);
        for_each_cell(image.bounds(), [&](Point from) {
            const Point offset{style.mirrored ? pivot.x - from.x - 1 : from.x - pivot.x, from.y - pivot.y};
            for_each_cell({0, 0, style.scale, style.scale}, [&](Point part) {
                draw_pixel(expected, at + offset * style.scale + part, lit(image[from], style.light));
            });
        });
        RC_ASSERT(drawn == expected);
    }));
}

TEST_CASE("every instruction set blits runs of every length alike", "[render]") {
    Framebuffer steps({70, 70}, transparent);
    for_each_cell(steps.bounds(), [&](Point at) {
        if (at.x <= at.y) steps[at] = {static_cast<std::uint8_t>(at.x), static_cast<std::uint8_t>(at.y), 7};
    });
    for (const auto instruction_set : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(instruction_set);
        INFO(hwy::TargetName(instruction_set));
        CHECK(to_image(Sprite(steps, {})) == steps);
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST_CASE("a scaled copy repeats each pixel, wherever it is clipped", "[render]") {
    REQUIRE(rc::check([] {
        const Framebuffer image = any_sprite_image();
        const Point at = any_point(-30, 40);
        const int scale = any_int(1, 9);
        Framebuffer drawn({any_int(1, 120), 40}, blue);
        copy_scaled(drawn, image, at, scale);
        for_each_cell(drawn.bounds(), [&](Point to) {
            const Point from = to - at;
            RC_ASSERT(drawn[to] ==
                      (from.x < 0 || from.y < 0 ? blue : image.value_or({from.x / scale, from.y / scale}, blue)));
        });
    }));
}

TEST_CASE("a sprite keeps only its visible pixels", "[render]") {
    const Sprite sprite(image_of({".....", ".r.g.", "..b..", "....."}), {2, 4});
    CHECK(sprite.bounds() == Rect{-1, -3, 3, 2});
    CHECK(rows_of(to_image(sprite)) == Rows{"r.g", ".b."});
    CHECK(Sprite(image_of({"..."}), {}).bounds().empty());
}

TEST_CASE("an outline follows the silhouette and a tint fills it", "[render]") {
    Framebuffer target({5, 4}, transparent);
    blit(target, Sprite(image_of({"rrr", ".r."}), {}), {1, 1}, {.tint = green, .outline = blue});
    CHECK(rows_of(target) == Rows{".bbb.", "bgggb", ".bgb.", "..b.."});
}

TEST_CASE("the light ramp runs from black to the colour itself and never falls", "[render]") {
    const Color color{200, 150, 255};
    CHECK(lit(color, 0) == Color{0, 0, 0});
    CHECK(lit(color, full_light) == color);
    for (int level = 1; level <= full_light; ++level) {
        const Color darker = light_ramp(level - 1);
        const Color lighter = light_ramp(level);
        CHECK((darker.r <= lighter.r && darker.g <= lighter.g && darker.b <= lighter.b));
    }
    CHECK(shaded(color, 0) == Color{0, 0, 0});
    CHECK(shaded(color, 100) == color);
}

TEST_CASE("blending keeps an opaque ground opaque and a colour on a clear one as it is", "[render]") {
    CHECK(over({255, 0, 0, 128}, blue) == Color{128, 0, 127});
    CHECK(over({255, 9, 0, 128}, transparent) == Color{255, 9, 0, 128});
    CHECK(over({255, 0, 0, 128}, {0, 0, 255, 128}) == Color{170, 0, 85, 192});
}

TEST_CASE("shapes have the pixels that one would draw by hand", "[render]") {
    Framebuffer target({8, 5}, transparent);
    SECTION("diamond") {
        draw_diamond(target, {0, 0, 8, 4}, red);
        CHECK(rows_of(target) == Rows{"...rr...", ".rr..rr.", ".rr..rr.", "...rr...", "........"});
    }
    SECTION("disc") {
        fill_disc(target, {2, 2}, 2, red);
        CHECK(rows_of(target) == Rows{".rrr....", "rrrrr...", "rrrrr...", "rrrrr...", ".rrr...."});
    }
    SECTION("a line that starts and ends far outside") {
        draw_line(target, {1'000'001, 1'000'000}, {-999'999, -1'000'000}, red);
        CHECK(rows_of(target) == Rows{".r......", "..r.....", "...r....", "....r...", ".....r.."});
    }
}

TEST_CASE("no shape blends a pixel twice or leaves its bounds", "[render]") {
    REQUIRE(rc::check([] {
        const Rect bounds{any_int(-5, 20), any_int(-5, 20), any_int(0, 25), any_int(0, 25)};
        const Color color{255, 0, 0, 100};
        const auto frame = +[](Framebuffer& target, Rect area, Color with) { draw_rect(target, area, with, 2); };
        for (const auto shape : {fill_rect, frame, fill_ellipse, draw_ellipse, fill_diamond, draw_diamond}) {
            Framebuffer target({30, 30}, transparent);
            shape(target, bounds, color);
            RC_ASSERT(count_of(cropped(target, bounds), color) + count_of(target, transparent) == 900);
        }
    }));
}

TEST_CASE("a draw list draws back to front and keeps the order of equals", "[render]") {
    const Sprite reds(image_of({"rr"}), {});
    const Sprite greens(image_of({"gg"}), {});
    const Sprite blues(image_of({"bb"}), {});
    DrawList list;
    list.add(2, reds, {0, 0});
    list.add(1, greens, {1, 0});
    list.add(1, blues, {2, 0});
    Framebuffer target({4, 1}, transparent);
    list.flush(target);
    CHECK(rows_of(target) == Rows{"rrbb"});
}

TEST_CASE("each character of the font has a glyph of its own", "[render]") {
    const auto drawn = [](const std::string& text) {
        Framebuffer target(text_size(text), transparent);
        draw_text(target, {}, text, red);
        return rows_of(target);
    };
    std::set<Rows> glyphs{drawn("ы")};
    for (char character = ' '; character <= '~'; ++character) {
        INFO(character);
        const bool small_letter = character >= 'a' && character <= 'z';
        CHECK(glyphs.insert(drawn({character})).second != small_letter);
    }
    CHECK(drawn("L7") == Rows{"r...rrr", "r.....r", "r.....r", "r....r.", "rrr..r."});
    CHECK(text_size("ыы\nabc", 2) == Size{22, 22});
}
