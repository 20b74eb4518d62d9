#include "cli/check_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <tile2d/content/flow.hpp>
#include <tile2d/content/look.hpp>
#include <tile2d/content/room_checks.hpp>
#include <tile2d/content/world_files.hpp>
#include <tile2d/core/json_stream.hpp>
#include <tile2d/core/text.hpp>

namespace tile2d::cli {
namespace {

struct RoomRow {
    const RoomFile* file = nullptr;
    int doors = 0;
    std::string theme;
    int errors = 0;
    int warnings = 0;
    bool left_out = false;
};

std::vector<RoomRow> room_rows(const Project& project, const Diagnostics& problems) {
    const std::vector<Theme>& themes = project.manifest.value.themes;
    std::vector<RoomRow> rows;
    std::map<std::string_view, std::size_t> by_path;
    for (const RoomFile& file : project.rooms) {
        const Room& room = file.value;
        by_path[file.path] = rows.size();
        rows.push_back({&file, static_cast<int>(std::ranges::count(room.tiles.cells(), Tile::door)),
                        room.theme < std::ssize(themes) ? themes[room.theme].name : std::to_string(room.theme), 0, 0,
                        true});
    }
    for (const RoomFile* file : usable_rooms(project)) rows[by_path[file->path]].left_out = false;
    for (const Diagnostic& problem : problems) {
        const auto row = by_path.find(problem.file);
        if (row != by_path.end())
            ++(problem.severity == Severity::error ? rows[row->second].errors : rows[row->second].warnings);
    }
    return rows;
}

/// Each of `parts` that is not empty, with commas between.
std::string comma_list(const std::vector<std::string>& parts) {
    std::string list;
    for (const std::string& part : parts) {
        if (!part.empty()) list += (list.empty() ? "" : ", ") + part;
    }
    return list;
}

/// Empty for none.
std::string how_many(std::uint64_t count, std::string_view noun) {
    return count == 0 ? "" : fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string state_of(const RoomRow& row) {
    const Room& room = row.file->value;
    return comma_list({row.errors == 0 && row.warnings == 0 && !row.left_out ? "ok" : "", how_many(row.errors, "error"),
                       how_many(row.warnings, "warning"), row.left_out ? "left out" : "", room.start ? "start" : "",
                       room.weight == 0 ? "shelved" : ""});
}

std::string room_table(const std::vector<RoomRow>& rows) {
    constexpr int widest_column = 40;
    std::vector<std::array<std::string, 6>> cells{{"ROOM", "SIZE", "DOORS", "SPAWNS", "THEME", "STATE"}};
    for (const RoomRow& row : rows) {
        const Room& room = row.file->value;
        cells.push_back({room.name, fmt::format("{}x{}", room.tiles.width(), room.tiles.height()),
                         std::to_string(row.doors), std::to_string(room.spawns.size()), row.theme, state_of(row)});
    }
    std::array<int, 5> widths{};
    for (auto& line : cells) {
        for (std::size_t i = 0; i < widths.size(); ++i) {
            std::ranges::replace_if(
                line[i], [](unsigned char c) { return c < ' '; }, ' ');
            widths[i] = std::clamp(character_count(line[i]), widths[i], widest_column);
        }
    }
    std::string table;
    for (const auto& line : cells) {
        for (std::size_t i = 0; i < widths.size(); ++i) table += fmt::format("{:{}}  ", line[i], widths[i]);
        table += line.back() + '\n';
    }
    return table + '\n';
}

std::string facts_text(const FloorFacts& least, const FloorFacts& most) {
    const auto fact = [&](int FloorFacts::*member, std::string_view noun, std::string_view one = {}) {
        if (least.*member == 1 && most.*member == 1 && !one.empty()) noun = one;
        return least.*member == most.*member ? fmt::format("{} {}", most.*member, noun)
                                             : fmt::format("{}-{} {}", least.*member, most.*member, noun);
    };
    return comma_list({fact(&FloorFacts::rooms, "rooms", "room"), fact(&FloorFacts::corridors, "corridors", "corridor"),
                       fact(&FloorFacts::entities, "entities", "entity"),
                       fact(&FloorFacts::reachable, "reachable tiles", "reachable tile"),
                       most.capped > 0 ? fact(&FloorFacts::capped, "capped") : "",
                       most.unreachable > 0 ? fact(&FloorFacts::unreachable, "unreachable") : "",
                       most.cut_off > 0 ? fact(&FloorFacts::cut_off, "cut off") : ""});
}

std::string depth_lines(const CheckedDepth& depth) {
    if (depth.floors == 0) return fmt::format("[FAIL] depth {}: no floor can be built\n", depth.depth);
    std::string lines;
    for (const CheckedFloor& floor : depth.listed) {
        lines += fmt::format("[{}] depth {}, seed {}: {}\n",
                             !floor.passed             ? "FAIL"
                             : floor.facts.cut_off > 0 ? "WARN"
                                                       : "PASS",
                             depth.depth, floor.seed, facts_text(floor.facts, floor.facts));
    }
    if (depth.listed.size() == depth.floors) return lines;
    return lines + fmt::format("[{}] depth {}, {}{} seeds: {}\n",
                               depth.failed > 0         ? "FAIL"
                               : depth.most.cut_off > 0 ? "WARN"
                                                        : "PASS",
                               depth.depth, depth.failed == 0 ? "" : fmt::format("{} of ", depth.failed), depth.floors,
                               facts_text(depth.least, depth.most));
}

std::string verdict(const Project& project, const CheckReport& report) {
    std::uint64_t floors = 0;
    for (const CheckedDepth& depth : report.depths) floors += depth.floors;
    const std::string checked = comma_list(
        {how_many(project.rooms.size(), "room"), how_many(project.flows ? project.flows->flows.size() : 0, "flow"),
         how_many(project.looks ? project.looks->looks.size() : 0, "look"), how_many(floors, "floor"),
         how_many(project.world ? project.world->blueprints.size() : 0, "blueprint"),
         project.world && project.world->world ? "the world" : ""});
    const std::string problems = comma_list({how_many(count(report.problems, Severity::error), "error"),
                                             how_many(count(report.problems, Severity::warning), "warning")});
    return fmt::format("Check {}{}{}\n",
                       has_errors(report.problems) ? "failed"
                       : report.complete           ? "passed"
                                                   : "stopped",
                       checked.empty() ? "" : ": " + checked, problems.empty() ? "" : "; " + problems);
}

JsonStream& write_facts(JsonStream& json, const FloorFacts& facts) {
    json.member("rooms", facts.rooms).member("corridors", facts.corridors).member("entities", facts.entities);
    return json.member("reachable", facts.reachable)
        .member("capped", facts.capped)
        .member("unreachable", facts.unreachable)
        .member("cut_off", facts.cut_off);
}

void write_room_row(JsonStream& json, const RoomRow& row) {
    const Room& room = row.file->value;
    json.member("name", room.name).member("file", row.file->path);
    json.member("width", room.tiles.width()).member("height", room.tiles.height()).member("doors", row.doors);
    json.member("spawns", room.spawns.size()).member("theme", row.theme).member("usable", !row.left_out);
}

void write_checked_depth(JsonStream& json, const CheckedDepth& depth) {
    json.member("depth", depth.depth).member("floors", depth.floors).member("failed", depth.failed);
    write_facts(json.key("min").open_object(), depth.least).close();
    write_facts(json.key("max").open_object(), depth.most).close();
    json.objects("seeds", depth.listed, [&](const CheckedFloor& floor) {
        write_facts(json.member("seed", floor.seed).member("passed", floor.passed), floor.facts);
    });
}

void write_problem(JsonStream& json, const Diagnostic& problem) {
    json.member("severity", problem.severity == Severity::error ? "error" : "warning").member("file", problem.file);
    json.member("line", problem.location.line).member("column", problem.location.column);
    json.member("code", problem.code).member("message", problem.message);
    if (problem.example) json.member("seed", problem.example->seed).member("depth", problem.example->depth);
}

}  // namespace

std::string check_report_text(const Project& project, const CheckReport& report) {
    std::string text = project.rooms.empty() ? "" : room_table(room_rows(project, report.problems));
    for (const CheckedDepth& depth : report.depths) text += depth_lines(depth);
    if (!report.depths.empty()) text += '\n';
    for (const Diagnostic& problem : report.problems) text += to_string(problem) + '\n';
    return text + (report.problems.empty() ? "" : "\n") + verdict(project, report);
}

std::string check_report_json(const Project& project, const CheckReport& report) {
    JsonStream json;
    json.open_object().member("format", 1).member("passed", report.complete && !has_errors(report.problems));
    json.member("errors", count(report.problems, Severity::error));
    json.member("warnings", count(report.problems, Severity::warning));
    json.objects("problems", report.problems, [&](const Diagnostic& problem) { write_problem(json, problem); });
    json.objects("rooms", room_rows(project, report.problems), [&](const RoomRow& row) { write_room_row(json, row); });
    json.objects("depths", report.depths, [&](const CheckedDepth& depth) { write_checked_depth(json, depth); });
    return json.finish();
}

}  // namespace tile2d::cli
