#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <numeric>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>
#include <tile2d/render/sprite_library.hpp>

#include "core/json_reader.hpp"
#include "render/frame_sources.hpp"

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
    /// What Aseprite's default file name, `NAME 3.aseprite`, says: the frames it left out as empty keep their numbers,
    /// and the cells of a split grid share one. -1 for another kind of name.
    int number = -1;
};

int frame_number(std::string_view file_name) {
    const std::string_view stem = file_name.substr(0, file_name.rfind('.'));
    const std::size_t space = stem.rfind(' ');
    const auto number = space == std::string_view::npos ? std::nullopt : parse_integer(stem.substr(space + 1));
    return number && *number >= 0 && *number < most_frames ? static_cast<int>(*number) : -1;
}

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
    const Size drawn = read_json_size(field["spriteSourceSize"], size);
    // A cell of a split grid tells where it lay on the canvas, and is whole all the same.
    if (drawn == entry.size) entry.offset = {};
    // Inner padding makes the frame larger on every side than what was drawn.
    entry.offset =
        entry.offset - Point{std::max(0, size.width - drawn.width) / 2, std::max(0, size.height - drawn.height) / 2};
    std::string file_name(field.key());
    field["filename"].read(file_name);
    entry.number = frame_number(file_name);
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

/// It counts the frames of the whole sprite, whichever of them were exported.
struct FrameTag {
    std::string name;
    int from = 0;
    int to = 0;
    PlayDirection direction = PlayDirection::forward;
};

FrameTag read_tag(const JsonField& field) {
    FrameTag tag;
    if (!field.required().object()) return tag;
    field["name"].required().read(tag.name);
    field["from"].required().read(tag.from, 0, most_frames);
    field["to"].required().read(tag.to, tag.from, most_frames);
    field["direction"].read_choice(tag.direction, {"forward", "reverse", "pingpong", "pingpong_reverse"});
    return tag;
}

/// Numbers that pass a tag by and run on beyond the last are no frames of the sprite, but times or places.
bool numbers_miss_tags(const std::vector<FrameEntry>& entries, const std::vector<FrameTag>& tags) {
    const auto is_missed = [&](const FrameTag& tag) {
        const auto next = std::ranges::lower_bound(entries, tag.from, {}, &FrameEntry::number);
        return next == entries.end() || next->number > tag.to;
    };
    return std::ranges::any_of(tags, is_missed) &&
           std::ranges::all_of(tags, [&](const FrameTag& tag) { return tag.to < entries.back().number; });
}

/// Goes by the file names where they rise from frame to frame and suit the tags, and else by the order.
void number_frames(std::vector<FrameEntry>& entries, const std::vector<FrameTag>& tags) {
    // Some name formats count from 1.
    const bool from_one = entries.front().number == 1 && entries.back().number == std::ssize(entries);
    const bool rising = entries.front().number >= 0 && std::ranges::is_sorted(entries, {}, &FrameEntry::number);
    if (rising && !from_one && !numbers_miss_tags(entries, tags)) return;
    for (int i = 0; i < std::ssize(entries); ++i) entries[i].number = i;
}

/// Keeps the tags that the exported frames can be told to belong to. False when there are none.
bool fit_tags_to_export(std::vector<FrameTag>& tags, const std::vector<FrameEntry>& entries) {
    const int count = entries.back().number + 1;
    if (std::ranges::all_of(tags, [&](const FrameTag& tag) { return tag.to < count; })) return true;
    // Gaps in the numbers show that empty frames were left out, and so the last ones may have been too.
    if (count > std::ssize(entries)) return true;
    // The export of one tag numbers its frames from 0.
    std::erase_if(tags, [&](const FrameTag& tag) { return tag.to - tag.from + 1 != count; });
    for (FrameTag& tag : tags) tag = {tag.name, 0, count - 1, tag.direction};
    return !tags.empty();
}

Animation animation_of(const FrameTag& tag, const std::vector<FrameEntry>& entries) {
    Animation animation{tag.name};
    std::vector<int>& frames = animation.frames;
    for (int i = 0; i < std::ssize(entries); ++i) {
        if (entries[i].number >= tag.from && entries[i].number <= tag.to) frames.push_back(i);
    }
    if (tag.direction == PlayDirection::reverse || tag.direction == PlayDirection::pingpong_reverse)
        std::ranges::reverse(frames);
    if (tag.direction == PlayDirection::pingpong || tag.direction == PlayDirection::pingpong_reverse) {
        for (auto back = std::ssize(frames) - 2; back > 0; --back) frames.push_back(frames[back]);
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
    std::vector<FrameSource> sources;
    return read_sprite_sheet(path, json, image, sources);
}

Result<SpriteSheet> read_sprite_sheet(const std::string& path, const std::string& json, const Framebuffer& image,
                                      std::vector<FrameSource>& sources) {
    // The cells of a split grid share their frame's name.
    JsonReader reader(path, json, RepeatedKeys::allowed);
    const JsonField root = reader.root();
    if (!reader.failed()) root.required().object();
    if (reader.failed()) return {std::nullopt, reader.take_diagnostics()};

    std::vector<FrameEntry> entries = read_frame_entries(root["frames"], image.size());
    if (entries.empty() && !reader.failed()) {
        root["frames"].error("no-frames", "the sheet has no frames; export it again, or delete this file");
    }
    if (reader.failed()) return {std::nullopt, reader.take_diagnostics()};

    SpriteSheet sheet;
    std::vector<FrameTag> tags;
    for (const JsonField& tag : root["meta"]["frameTags"].items(most_tags)) tags.push_back(read_tag(tag));
    number_frames(entries, tags);
    if (!fit_tags_to_export(tags, entries)) {
        root["meta"]["frameTags"].warning("tags-past-frames",
                                          "the tags name frames that were not exported, so all frames play as one "
                                          "animation; export the whole sprite, or one tag");
    }
    for (const FrameTag& tag : tags) {
        if (Animation animation = animation_of(tag, entries); !animation.frames.empty())
            sheet.animations.push_back(std::move(animation));
    }
    const std::map<int, Point> pivots = read_pivots(root["meta"]["slices"]);
    if (reader.failed()) return {std::nullopt, reader.take_diagnostics()};

    for (const FrameEntry& entry : entries) {
        const auto later = pivots.upper_bound(entry.number);
        const Point pivot =
            later == pivots.begin() ? Point{entry.size.width / 2, entry.size.height} : std::prev(later)->second;
        sheet.frames.push_back(
            {{cropped(image, entry.in_image), pivot - entry.offset}, entry.size, entry.milliseconds});
        sources.push_back({"", entry.in_image, pivot - entry.offset});
    }
    return {std::move(sheet), reader.take_diagnostics()};
}

}  // namespace tile2d
