#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <numeric>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>
#include <tile2d/render/sprite_library.hpp>

#include "core/json_reader.hpp"

namespace tile2d {
namespace {

constexpr int most_frames = 10'000;
constexpr int most_tags = 1'000;
constexpr int most_milliseconds = 65'535;
constexpr int most_side = limits::image_side;

enum class PlayDirection : std::uint8_t { forward, reverse, pingpong, pingpong_reverse };

struct FrameEntry {
    Rect in_image;
    /// Where the trimmed part lies in the whole frame.
    Point offset;
    Size size;
    int milliseconds = 100;
};

Point read_json_point(const JsonField& field) {
    Point point;
    if (!field.object()) return point;
    field["x"].required().read(point.x, -most_side, most_side);
    field["y"].required().read(point.y, -most_side, most_side);
    return point;
}

Size read_json_size(const JsonField& field, Size size = {}) {
    if (!field.object()) return size;
    field["w"].required().read(size.width, 0, most_side);
    field["h"].required().read(size.height, 0, most_side);
    return size;
}

FrameEntry read_frame_entry(const JsonField& field, Size image) {
    FrameEntry entry;
    if (!field.required().object()) return entry;
    const JsonField frame = field["frame"];
    if (!frame.required().object()) return entry;
    const Point corner = read_json_point(frame);
    const Size size = read_json_size(frame);
    entry.in_image = {corner.x, corner.y, size.width, size.height};
    if (corner.x < 0 || corner.y < 0 || entry.in_image.right() > image.width ||
        entry.in_image.bottom() > image.height) {
        frame.error("frame-outside-image",
                    fmt::format("this frame lies outside the {}x{} image; export the image and its JSON together",
                                image.width, image.height));
    }
    bool rotated = false;
    if (field["rotated"].read(rotated) && rotated) {
        field["rotated"].error("frame-rotated", "rotated frames are not read; pack the sheet without rotation");
    }
    entry.offset = read_json_point(field["spriteSourceSize"]);
    entry.size = read_json_size(field["sourceSize"], size);
    field["duration"].read(entry.milliseconds, 0, most_milliseconds);
    return entry;
}

std::vector<FrameEntry> read_frame_entries(const JsonField& frames, Size image) {
    std::vector<FrameEntry> entries;
    std::int64_t pixels = 0;
    const bool hash_form = frames.required().is(JsonKind::object);
    for (const JsonField& field : hash_form ? frames.members(most_frames) : frames.items(most_frames)) {
        entries.push_back(read_frame_entry(field, image));
        pixels += std::int64_t{entries.back().in_image.width} * entries.back().in_image.height;
    }
    // Frames may share pixels, so the size of the image alone does not bound the memory.
    if (pixels > std::int64_t{most_side} * most_side) {
        frames.error("sheet-too-large",
                     fmt::format("the frames together are larger than {0}x{0}; split the sheet", most_side));
    }
    return entries;
}

Animation read_tag(const JsonField& tag, int frame_count) {
    Animation animation;
    if (!tag.required().object()) return animation;
    int from = 0;
    int to = 0;
    auto direction = PlayDirection::forward;
    tag["name"].required().read(animation.name);
    tag["from"].required().read(from, 0, frame_count - 1);
    if (!tag["to"].required().read(to, from, frame_count - 1)) return animation;
    tag["direction"].read_choice(direction, {"forward", "reverse", "pingpong", "pingpong_reverse"});

    std::vector<int>& frames = animation.frames;
    frames.resize(to - from + 1);
    std::iota(frames.begin(), frames.end(), from);
    if (direction == PlayDirection::reverse || direction == PlayDirection::pingpong_reverse) {
        std::reverse(frames.begin(), frames.end());
    }
    if (direction == PlayDirection::pingpong || direction == PlayDirection::pingpong_reverse) {
        for (int back = to - from - 1; back > 0; --back) frames.push_back(frames[back]);
    }
    return animation;
}

/// The pivots of the first slice that has any, by the frame from which each holds.
std::map<int, Point> read_pivots(const JsonField& slices) {
    std::map<int, Point> pivots;
    for (const JsonField& slice : slices.items(most_frames)) {
        for (const JsonField& key : slice["keys"].items(most_frames)) {
            if (!key["pivot"]) continue;
            int frame = 0;
            key["frame"].read(frame, 0, most_frames);
            pivots[frame] = read_json_point(key["bounds"].required()) + read_json_point(key["pivot"]);
        }
        if (!pivots.empty()) break;
    }
    return pivots;
}

/// The frame that shows at a time, of `count` frames whose indexes `index_at` gives.
template <class IndexAt>
const Sprite& frame_at(const std::vector<SpriteFrame>& frames, int count, IndexAt index_at, std::int64_t time) {
    std::int64_t cycle = 0;
    for (int n = 0; n < count; ++n) cycle += frames[index_at(n)].milliseconds;
    if (cycle == 0) return frames[index_at(0)].sprite;
    time = (time % cycle + cycle) % cycle;
    int n = 0;
    for (; time >= frames[index_at(n)].milliseconds; ++n) time -= frames[index_at(n)].milliseconds;
    return frames[index_at(n)].sprite;
}

}  // namespace

const Animation* SpriteSheet::find(std::string_view animation) const {
    const auto found =
        std::ranges::find_if(animations, [&](const Animation& each) { return equal_folded(each.name, animation); });
    return found == animations.end() ? nullptr : &*found;
}

const Sprite& SpriteSheet::at(std::string_view animation, std::int64_t milliseconds) const {
    if (animations.empty()) {
        return frame_at(
            frames, static_cast<int>(frames.size()), [](int n) { return n; }, milliseconds);
    }
    const Animation* played = find(animation);
    if (played == nullptr) played = find("idle");
    const std::vector<int>& order = (played != nullptr ? *played : animations.front()).frames;
    return frame_at(
        frames, static_cast<int>(order.size()), [&](int n) { return order[n]; }, milliseconds);
}

Result<SpriteSheet> read_sprite_sheet(const std::string& path, const std::string& json, const Framebuffer& image) {
    JsonReader reader(path, json);
    const JsonField root = reader.root();
    if (!reader.failed()) root.required().object();
    if (reader.failed()) return {std::nullopt, reader.take_diagnostics()};

    const std::vector<FrameEntry> entries = read_frame_entries(root["frames"], image.size());
    if (entries.empty() && !reader.failed()) {
        root["frames"].error("no-frames", "the sheet has no frames; export it again, or delete this file");
    }
    if (reader.failed()) return {std::nullopt, reader.take_diagnostics()};

    SpriteSheet sheet;
    for (const JsonField& tag : root["meta"]["frameTags"].items(most_tags)) {
        sheet.animations.push_back(read_tag(tag, static_cast<int>(entries.size())));
    }
    const std::map<int, Point> pivots = read_pivots(root["meta"]["slices"]);
    if (reader.failed()) return {std::nullopt, reader.take_diagnostics()};

    for (const FrameEntry& entry : entries) {
        const auto later = pivots.upper_bound(static_cast<int>(sheet.frames.size()));
        const Point pivot =
            later == pivots.begin() ? Point{entry.size.width / 2, entry.size.height} : std::prev(later)->second;
        sheet.frames.push_back(
            {{cropped(image, entry.in_image), pivot - entry.offset}, entry.size, entry.milliseconds});
    }
    return {std::move(sheet), reader.take_diagnostics()};
}

}  // namespace tile2d
