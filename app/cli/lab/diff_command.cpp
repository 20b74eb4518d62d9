#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <tile2d/analysis/broken_rooms.hpp>
#include <tile2d/analysis/diff.hpp>
#include <tile2d/core/text.hpp>

#include "cli/common_options.hpp"
#include "cli/lab/lab.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "model/lab/figures.hpp"

namespace tile2d::cli {
namespace {

constexpr Seed diff_seeds = 10'000;
constexpr std::int64_t no_diff_limit = std::numeric_limits<std::int64_t>::max();

std::vector<std::string> diff_formats() { return {"text", "json"}; }

std::string change_text(const FloorChange& change) {
    std::vector<std::string> parts;
    parts.reserve(change.slots.size());
    for (const SlotChange& slot : change.slots) {
        parts.push_back(slot.node.empty() ? fmt::format("slot {},{} {}", slot.slot.x, slot.slot.y, describe(slot))
                                          : fmt::format("node {} {}", slot.node, describe(slot)));
    }
    if (parts.empty()) parts.emplace_back("only the capped monsters or the unreachable points");
    return fmt::format("seed {}: {}\n", change.seed, fmt::join(parts, "; "));
}

std::string movements_text(const Diff& diff) {
    const std::vector<const MetricMovement*> moved = editor::moved_metrics(diff);
    if (moved.empty()) return "\nNo metric moved.\n";
    int width = 12;
    for (const MetricMovement* movement : moved) width = std::max(width, character_count(movement->metric()));

    std::string text =
        fmt::format("\n{} {:>9} {:>9} {:>8}  RANGE\n", padded("METRIC", width), "OLD MEAN", "NEW MEAN", "MOVED");
    for (const MetricMovement* movement : moved) {
        const auto& [before, after] = *movement;
        std::string range = editor::range_text(before.min, before.max);
        if (before.min != after.min || before.max != after.max)
            range += " -> " + editor::range_text(after.min, after.max);
        text +=
            fmt::format("{} {:>9} {:>9} {:>8}  {}\n", padded(movement->metric(), width), editor::mean_text(before.mean),
                        editor::mean_text(after.mean), editor::movement_text(after.mean - before.mean), range);
    }
    return text;
}

std::string where_text(const Diff& diff) {
    std::string text = "\nHOW\n";
    for (const ChangeKind kind : all_change_kinds) {
        const std::uint64_t floors = diff.kinds[static_cast<std::size_t>(kind)];
        if (floors == 0) continue;
        text += fmt::format("{:<26}{} {:>6}\n", describe(kind), text_bar(editor::share(floors, diff.floors), 32),
                            editor::share_text(floors, diff.floors));
    }
    text += diff.slots.cells().empty() ? "\nBY NODE\n" : "\nBY SLOT\n";
    for (const auto& [node, floors] : diff.nodes)
        text += fmt::format("{}{} {:>6}\n", padded(node, 26), text_bar(editor::share(floors, diff.floors), 32),
                            editor::share_text(floors, diff.floors));
    for (int y = 0; y < diff.slots.height(); ++y) {
        for (const std::uint64_t floors : diff.slots.row(y))
            text += fmt::format("{:>7}", editor::share_text(floors, diff.floors));
        text += '\n';
    }
    return text;
}

std::string diff_summary_text(const Diff& diff, SeedRange seeds, int depth, std::uint64_t listed) {
    std::string text;
    if (diff.changed > listed && listed > 0)
        text += fmt::format("and {} more\n", editor::grouped(diff.changed - listed));
    text += fmt::format("{}{}: {} changed ({})\n", listed > 0 ? "\n" : "", floors_heading(seeds, depth),
                        editor::grouped(diff.changed), editor::share_text(diff.changed, diff.floors));
    if (diff.changed > 0) text += where_text(diff);
    return text + movements_text(diff);
}

std::string broken_rooms_text(const std::vector<BrokenRoom>& rooms) {
    if (rooms.empty()) return "";
    std::string text = editor::counted(rooms.size(), "room") + " broke:\n";
    for (const BrokenRoom& room : rooms)
        text += fmt::format("{} ({})\n  {}\n", room.name, room.path, fmt::join(describe(room), "\n  "));
    return text + '\n';
}

void write_broken_rooms(JsonStream& json, const std::vector<BrokenRoom>& rooms) {
    json.objects("broken_rooms", rooms, [&](const BrokenRoom& room) {
        json.member("name", room.name).member("file", room.path).member("left_out", room.left_out);
        json.objects("lost_ways", room.lost, [&](LostWay way) {
            json.member("from", room.doors[way.from].cells.origin()).member("to", room.doors[way.to].cells.origin());
        });
        json.list("new_traps", room.traps);
    });
}

void write_room_or_rock(JsonStream& json, std::string_view name) {
    name.empty() ? json.value(nullptr) : json.value(name);
}

std::string change_json(JsonStream& json, const FloorChange& change) {
    json.open_object().member("seed", change.seed);
    json.objects("slots", change.slots, [&](const SlotChange& slot) {
        slot.node.empty() ? json.member("slot", slot.slot) : json.member("node", slot.node);
        write_room_or_rock(json.key("old"), slot.before);
        write_room_or_rock(json.key("new"), slot.after);
        json.key("kinds").open_array();
        for (const ChangeKind kind : all_change_kinds) {
            if (slot.has(kind)) json.value(to_string(kind));
        }
        json.close();
    });
    return json.member("report", change.report).close().take();
}

/// The rest of the document, after its list of changes.
std::string diff_summary_json(JsonStream& json, const Diff& diff, SeedRange seeds, int depth) {
    json.close().member("floors", diff.floors).member("changed", diff.changed);
    write_coverage(json, seeds, depth);
    json.key("slots").open_array();
    for (int y = 0; y < diff.slots.height(); ++y) json.array(diff.slots.row(y));
    json.close().key("nodes").open_object();
    for (const auto& [node, floors] : diff.nodes) json.member(node, floors);
    json.close().key("kinds").open_object();
    for (const ChangeKind kind : all_change_kinds)
        json.member(to_string(kind), diff.kinds[static_cast<std::size_t>(kind)]);
    json.close().key("metrics").open_object();
    for (const MetricMovement& movement : diff.metrics) {
        json.key(movement.metric()).open_object().member("moved", movement.moved());
        write_summary(json.key("old").open_object(), movement.before).close();
        write_summary(json.key("new").open_object(), movement.after).close().close();
    }
    return json.finish();
}

/// Prints changed floors as they are found, so that memory stays flat. Returns how many. For text, `json` is null.
std::uint64_t print_changes(DiffSweep& sweep, SeedRange seeds, std::uint64_t limit, JsonStream* json) {
    Progress progress("floors", seeds.count());
    std::uint64_t listed = 0;
    do {
        std::string text;
        for (const FloorChange& change : sweep.advance(limit - listed)) {
            text += json != nullptr ? change_json(*json, change) : change_text(change);
            ++listed;
        }
        if (!text.empty()) progress.print(text);
        progress.set_done(sweep.done());
    } while (!sweep.finished() && !progress.interrupted());
    return listed;
}

LoadedFloors load_version(const std::filesystem::path& folder, int depth) {
    LoadedFloors loaded = load_floors(folder, depth);
    if (!loaded.content || loaded.exit_code != exit_success) say("the errors above are those of " + to_utf8(folder));
    return loaded;
}

int run_diff(const Arguments& arguments) {
    const SweepOptions options = sweep_of(arguments, diff_seeds);
    const int depth = depth_of(arguments);
    const bool json = format_of(arguments, diff_formats()) == "json";
    const std::int64_t limit = arguments.integer("--limit", 0, no_diff_limit).value_or(json ? no_diff_limit : 10);
    const LoadedFloors before = load_version(project_folder(arguments, "OLD_PROJECT"), depth);
    const LoadedFloors after = load_version(project_folder(arguments, "NEW_PROJECT"), depth);
    const std::vector<BrokenRoom> broken = broken_rooms(before.project, after.project);
    if (!before.content || !after.content) {
        if (!broken.empty()) say(broken_rooms_text(broken));
        return exit_fault;
    }

    DiffSweep sweep(*before.content, *after.content, options);
    JsonStream stream;
    if (json) write_broken_rooms(stream.open_object().member("format", 1), broken);
    print(json ? stream.key("changes").open_array().take() : broken_rooms_text(broken));
    const std::uint64_t listed = print_changes(sweep, options.seeds, limit, json ? &stream : nullptr);
    const SeedRange covered = first_seeds(options.seeds, sweep.done());
    print(json ? diff_summary_json(stream, sweep.result(), covered, depth)
               : diff_summary_text(sweep.result(), covered, depth, listed));
    return sweep.finished() ? std::max(before.exit_code, after.exit_code) : report_interruption(covered);
}

}  // namespace

Command diff_command() {
    return {
        .name = "diff",
        .summary = "Tell what an edit did: which floors changed, in which slots or nodes, and how the metrics moved.",
        .options = {{.name = "OLD_PROJECT", .help = "The project before the edit", .required = true},
                    {.name = "NEW_PROJECT", .help = "The project after it", .required = true},
                    sweep_seeds_option(diff_seeds),
                    depth_option(),
                    format_option(diff_formats()),
                    {.name = "--limit",
                     .value = "N",
                     .help = "List this many changed floors (10 in text, all in JSON)"},
                    threads_option()},
        .run = run_diff};
}

}  // namespace tile2d::cli
