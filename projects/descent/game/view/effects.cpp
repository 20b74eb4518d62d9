#include "view/effects.hpp"

#include <algorithm>
#include <tile2d/render/shading.hpp>
#include <tile2d/render/shapes.hpp>

namespace descent {
namespace {

constexpr std::size_t most_stains = 200;
constexpr int caption_ticks = 80;

template <class Item>
void age(std::vector<Item>& items) {
    for (Item& item : items) --item.ticks_left;
    std::erase_if(items, [](const Item& item) { return item.ticks_left <= 0; });
}

}  // namespace

double Effects::roll() {
    dice_ = dice_.with(0);
    return static_cast<double>(dice_.below(2001)) / 1000 - 1;
}

void Effects::scatter(const Event& event, int count, double speed, Color color) {
    for (int made = 0; made < count; ++made) {
        const Vec2 velocity = (Vec2{roll(), roll()} + event.direction * 0.8) * speed;
        const Color shade = shaded(color, static_cast<int>(100 + 30 * roll()));
        sparks_.push_back({event.position, velocity, static_cast<double>(gun_height(projection_)), 0.8 + roll(), shade,
                           static_cast<int>(22 + 10 * roll())});
    }
}

void Effects::leave_stain(Vec2 position, double radius, Color color) {
    const tile2d::Size size = projection_.ellipse(radius);
    Framebuffer image({size.width * 2, size.height * 2}, tile2d::transparent);
    for (int blot = 1; blot <= 7; ++blot) {
        const Vec2 middle{size.width * (1 + roll() * blot / 9), size.height * (1 + roll() * blot / 9)};
        const tile2d::Size part{size.width * 2 / (blot + 2) + 1, size.height * 2 / (blot + 2) + 1};
        const Point corner = cell_of(middle) - Point{part.width / 2, part.height / 2};
        fill_ellipse(image, {corner.x, corner.y, part.width, part.height}, color);
    }
    if (stains_.size() == most_stains) stains_.erase(stains_.begin());
    stains_.push_back({position, tile2d::Sprite(image, {size.width, size.height})});
}

void Effects::add_caption(Vec2 position, const std::string& text) {
    // What a chest gives comes all at once, so each line goes above the last.
    const auto below = std::ranges::count(captions_, caption_ticks, &Caption::ticks_left);
    captions_.push_back({position, text, ink::gold, caption_ticks, static_cast<int>(below)});
}

void Effects::show(const Raid& raid, const Event& event) {
    const Color own = event.kind >= 0 ? raid.entity(event.kind).color : ink::white;
    switch (event.type) {
        case Event::Type::fired:
            flashes_.push_back({event.position + event.direction * 0.55, 0.16, ink::gold, false, 3});
            break;
        case Event::Type::ricochet:
            scatter(event, 3, 0.035, ink::gold);
            break;
        case Event::Type::wounded:
            scatter(event, 3, 0.04, own);
            break;
        case Event::Type::killed:
        case Event::Type::broke:
            scatter(event, 22, 0.055, own);
            leave_stain(event.position, 0.45, with_alpha(shaded(own, 55), 170));
            shake_ticks_ = std::max(shake_ticks_, 3);
            break;
        case Event::Type::blast:
            scatter(event, 50, 0.11, ink::fire);
            flashes_.push_back({event.position, event.amount * 0.45, ink::fire, false, 12});
            leave_stain(event.position, 1, with_alpha(ink::night, 110));
            [[fallthrough]];
        case Event::Type::slam:
            flashes_.push_back({event.position, event.amount, ink::gold, true, 12});
            shake_ticks_ = 14;
            break;
        case Event::Type::hurt:
            scatter(event, 8, 0.04, ink::red);
            captions_.push_back({event.position, std::to_string(-static_cast<int>(event.amount)), ink::red, 35});
            if (distance(event.position, raid.leader().position) < 0.3) shake_ticks_ = std::max(shake_ticks_, 8);
            break;
        case Event::Type::shut:
            scatter(event, 10, 0.04, ink::muted);
            shake_ticks_ = std::max(shake_ticks_, 8);
            break;
        case Event::Type::healed:
            captions_.push_back({event.position + Vec2{roll(), roll()} * 0.25, "+", ink::green, 25});
            break;
        case Event::Type::took:
            add_caption(event.position, raid.entity(event.kind).name);
            [[fallthrough]];
        case Event::Type::appeared:
        case Event::Type::opened:
            scatter(event, 12, 0.03, own);
            flashes_.push_back({event.position, 0.9, own, true, 14});
            break;
    }
}

void Effects::update(const Raid& raid) {
    age(sparks_);
    age(flashes_);
    age(captions_);
    shake_ticks_ = std::max(shake_ticks_ - 1, 0);
    for (Spark& spark : sparks_) {
        spark.climb -= 0.16;
        spark.height = std::max(spark.height + spark.climb, 0.0);
        if (spark.height > 0) spark.position = spark.position + spark.velocity;
    }
    for (const Event& event : raid.events) show(raid, event);
}

std::vector<Glow> Effects::glows() const {
    std::vector<Glow> glows;
    for (const Flash& flash : flashes_) {
        if (!flash.ring) glows.push_back({flash.position, 4 + 4 * flash.radius, 30 + 14 * flash.ticks_left});
    }
    return glows;
}

Point Effects::shake() const {
    const int size = (shake_ticks_ + 4) / 5;
    return {shake_ticks_ % 2 == 0 ? size : -size, shake_ticks_ % 3 == 0 ? size : 0};
}

void Effects::draw(Framebuffer& frame, const tile2d::Camera& camera, const Fog& fog) const {
    for (const Flash& flash : flashes_) {
        if (!fog.in_sight(cell_of(flash.position))) continue;
        const int left = 255 * flash.ticks_left / flash.ticks;
        const Point at = camera.to_screen(flash.position);
        const tile2d::Size size = camera.projection().ellipse(flash.radius * (1.2 - left / 400.0));
        if (flash.ring) {
            const tile2d::Rect bounds{at.x - size.width / 2, at.y - size.height / 2, size.width, size.height};
            fill_ellipse(frame, bounds, with_alpha(flash.color, left / 5));
            draw_ellipse(frame, bounds, with_alpha(flash.color, left));
        } else {
            fill_disc(frame, at - Point{0, gun_height(projection_)}, size.width / 2 + 1,
                      with_alpha(flash.color, left * 3 / 4));
            fill_disc(frame, at - Point{0, gun_height(projection_)}, size.width * left / 800 + 1,
                      with_alpha(ink::white, left));
        }
    }
    for (const Spark& spark : sparks_) {
        if (!fog.in_sight(cell_of(spark.position))) continue;
        const Point at = camera.to_screen(spark.position) - Point{0, static_cast<int>(spark.height)};
        const int size = spark.ticks_left > 20 ? 2 : 1;
        fill_rect(frame, {at.x, at.y, size, size}, spark.color);
    }
    for (const Caption& caption : captions_) {
        const Point at = camera.to_screen(caption.position) -
                         Point{0, 24 + 7 * caption.line + (caption_ticks - caption.ticks_left) / 5};
        write(frame, at, caption.text, with_alpha(caption.color, std::min(caption.ticks_left * 20, 255)),
              Align::centre);
    }
}

}  // namespace descent
