#include "cli/check_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <tile2d/content/room_checks.hpp>
#include <tile2d/content/world_files.hpp>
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
    const auto fact = [&](int FloorFacts::*member, std::string_view noun) {
        return least.*member == most.*member ? fmt::format("{} {}", most.*member, noun)
                                             : fmt::format("{}-{} {}", least.*member, most.*member, noun);
    };
    return comma_list({fact(&FloorFacts::rooms, "rooms"), fact(&FloorFacts::corridors, "corridors"),
                       fact(&FloorFacts::entities, "entities"), fact(&FloorFacts::reachable, "reachable tiles"),
                       most.capped > 0 ? fact(&FloorFacts::capped, "capped") : "",
                       most.unreachable > 0 ? fact(&FloorFacts::unreachable, "unreachable") : ""});
}

std::string depth_lines(const CheckedDepth& depth) {
    if (depth.floors == 0) return fmt::format("[FAIL] depth {}: no floor can be built\n", depth.depth);
    std::string lines;
    for (const CheckedFloor& floor : depth.listed) {
        lines += fmt::format("[{}] depth {}, seed {}: {}\n", floor.passed ? "PASS" : "FAIL", depth.depth, floor.seed,
                             facts_text(floor.facts, floor.facts));
    }
    if (depth.listed.size() == depth.floors) return lines;
    return lines + fmt::format("[{}] depth {}, {}{} seeds: {}\n", depth.failed == 0 ? "PASS" : "FAIL", depth.depth,
                               depth.failed == 0 ? "" : fmt::format("{} of ", depth.failed), depth.floors,
                               facts_text(depth.least, depth.most));
}

std::string verdict(const Project& project, const CheckReport& report) {
    std::uint64_t floors = 0;
    for (const CheckedDepth& depth : report.depths) floors += depth.floors;
    const std::string checked = comma_list({how_many(project.rooms.size(), "room"), how_many(floors, "floor"),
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

template <class Items, class Json>
std::string check_json_list(const Items& items, Json json_of) {
    std::string list;
    for (const auto& item : items) list += (list.empty() ? "" : ",") + json_of(item);
    return '[' + list + ']';
}

std::string facts_json(const FloorFacts& facts) {
    return fmt::format(R"("rooms":{},"corridors":{},"entities":{},"reachable":{},"capped":{},"unreachable":{})",
                       facts.rooms, facts.corridors, facts.entities, facts.reachable, facts.capped, facts.unreachable);
}

std::string room_row_json(const RoomRow& row) {
    const Room& room = row.file->value;
    return fmt::format(
        R"({{"name":{},"file":{},"width":{},"height":{},"doors":{},"spawns":{},"theme":{},"usable":{}}})",
        json_string(room.name), json_string(row.file->path), room.tiles.width(), room.tiles.height(), row.doors,
        room.spawns.size(), json_string(row.theme), !row.left_out);
}

std::string checked_depth_json(const CheckedDepth& depth) {
    const std::string seeds = check_json_list(depth.listed, [](const CheckedFloor& floor) {
        return fmt::format(R"({{"seed":{},"passed":{},{}}})", floor.seed, floor.passed, facts_json(floor.facts));
    });
    return fmt::format(R"({{"depth":{},"floors":{},"failed":{},"min":{{{}}},"max":{{{}}},"seeds":{}}})", depth.depth,
                       depth.floors, depth.failed, facts_json(depth.least), facts_json(depth.most), seeds);
}

std::string problem_json(const Diagnostic& problem) {
    return fmt::format(R"({{"severity":"{}","file":{},"line":{},"column":{},"code":{},"message":{}}})",
                       problem.severity == Severity::error ? "error" : "warning", json_string(problem.file),
                       problem.location.line, problem.location.column, json_string(problem.code),
                       json_string(problem.message));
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
    return fmt::format(R"({{"format":{},"passed":{},"errors":{},"warnings":{},"problems":{},"rooms":{},"depths":{}}})"
                       "\n",
                       format_version, report.complete && !has_errors(report.problems),
                       count(report.problems, Severity::error), count(report.problems, Severity::warning),
                       check_json_list(report.problems, problem_json),
                       check_json_list(room_rows(project, report.problems), room_row_json),
                       check_json_list(report.depths, checked_depth_json));
}

}  // namespace tile2d::cli
