#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tile2d/content/upgrade.hpp>
#include <tile2d/content/world_files.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>
#include <utility>

#include "import/room_settings.hpp"
#include "import/write/merge.hpp"
#include "import/write/room_version.hpp"
#include "import/write/source_looks.hpp"
#include "import/write/source_points.hpp"
#include "import/write/starting_flow.hpp"

namespace tile2d {
namespace {

using FileTexts = std::map<std::string, std::string>;

/// The files of a project with some of them replaced or added. Its rooms, looks and flows are all among those, since an
/// editor may have deleted one that is still on the disk.
class ChangedFiles final : public FileSource {
public:
    ChangedFiles(std::shared_ptr<const FileSource> below, FileTexts changes)
        : below_(std::move(below)), changes_(std::move(changes)) {}

    bool exists(const std::string& path) const override {
        return changes_.exists(path) || (!is_held(path) && below_->exists(path));
    }
    std::string read(const std::string& path) const override {
        return changes_.exists(path) ? changes_.read(path) : below_->read(path);
    }
    std::vector<std::string> list(const std::string& folder, std::string_view extension) const override {
        if (is_held(extension)) return changes_.list(folder, extension);
        std::vector<std::string> paths;
        std::ranges::set_union(changes_.list(folder, extension), below_->list(folder, extension),
                               std::back_inserter(paths));
        return paths;
    }

private:
    static bool is_held(std::string_view path) {
        const std::string folded = fold_case(path);
        return folded.ends_with(".room") || folded.ends_with(look_extension) || folded.ends_with(".flow");
    }

    std::shared_ptr<const FileSource> below_;
    MemorySource changes_;
};

Project with_files(const Project& project, FileTexts changes) {
    // An editor's project has texts that are not on the disk yet.
    const auto hold = [&](const auto& file) { changes.emplace(file.path, file.text); };
    if (!project.manifest.text.empty()) hold(project.manifest);
    if (!project.catalog.text.empty()) hold(project.catalog);
    std::ranges::for_each(project.rooms, hold);
    for (const auto& look : project.looks ? project.looks->looks : LookFiles{}.looks) hold(*look);
    for (const auto& flow : project.flows ? project.flows->flows : FlowFiles{}.flows) hold(*flow);
    const auto below = project.files ? project.files : std::make_shared<const MemorySource>(FileTexts{});
    Project changed = load_project(std::make_shared<const ChangedFiles>(below, std::move(changes)));
    changed.root = project.root;
    return changed;
}

class ImportPlanner {
public:
    ImportPlanner(const ImportSources& sources, ImportWork& work, bool new_project)
        : sources_(sources), work_(work), new_project_(new_project), points_(work) {
        for (const RoomFile& room : work.project.rooms) {
            for (const std::string& name : {room.value.name, room.value.seed_key()}) room_names_.reserve(name);
            file_names_.reserve(to_utf8(to_path(room.path).stem()));
        }
        for (const auto& look : work.project.looks ? work.project.looks->looks : LookFiles{}.looks)
            look_names_.reserve(look->value.name);
    }

    void plan() {
        work_.read_record();
        if (work_.log.failed()) return;
        const SourceNames origins(sources_, work_);
        take_kind_choices(sources_, work_);
        if (!work_.choices.room_name.empty() && (sources_.sources.size() > 1 || sources_.sources[0].levels.size() > 1))
            work_.log.error(sources_.sources[0].path, {}, "bad-choice",
                            "one name cannot serve several rooms; import one map to name it");
        if (new_project_) work_.manifest.themes.clear();
        for (const Source& source : sources_.sources) {
            if (!work_.log.failed()) convert(source, origins);
        }
        if (work_.log.failed()) return;
        if (work_.manifest.themes.empty()) work_.manifest.themes = {default_themes().front()};
        settle_view();
        const bool retries_flow = work_.choices.update && has_only_the_lone_room_flow();
        const bool first_rooms = retries_flow || (work_.project.rooms.empty() && !work_.project.flows);
        if (work_.choices.flow && !first_rooms) flow_tag_ = "imported";
        const std::string flow_path = path_in(work_.manifest.flows, (first_rooms ? "start" : flow_tag_) + ".flow");
        const bool wants_flow = retries_flow || ((first_rooms || work_.choices.flow) && !work_.read(flow_path));
        const std::string shaft = wants_flow && work_.manifest.view == View::side ? shaft_kind() : "";
        for (Converted& converted : rooms_) write_room(converted);
        list_orphans(origins);
        points_.write_catalog();
        work_.write_record();
        work_.plan.files[manifest_file_name] = write_manifest(work_.manifest, work_.project.manifest.text);
        if (!new_project_ && work_.manifest == work_.project.manifest.value) work_.plan.files.erase(manifest_file_name);
        if (work_.log.failed()) return;
        if (wants_flow)
            work_.write(flow_path, write_flow(starting_flow(with_files(work_.project, work_.plan.files), flow_path,
                                                            shaft, flow_tag_)));
        work_.plan.project = with_files(work_.project, work_.plan.files);
        const Project& made = work_.plan.project;
        if (!made.manifest.parsed) work_.refuse_unwritable(sources_.sources[0].path, made.manifest.diagnostics);
        if (!made.catalog.parsed) work_.refuse_unwritable(sources_.sources[0].path, made.catalog.diagnostics);
    }

private:
    struct Converted {
        const SourceLevel* level = nullptr;
        std::string origin;
        RoomVersion version;
    };

    void convert(const Source& source, const SourceNames& origins) {
        const SourceKinds kinds(source, origins.of(source), work_);
        if (work_.log.failed()) return;
        SourcePictures pictures(source);
        side_view_ = side_view_ || kinds.suggests_side_view();
        for (ImportedMark& mark : kinds.marks(pictures)) work_.plan.marks.push_back(std::move(mark));
        points_.add_entities(source, pictures);
        std::vector<Room> rooms;
        const std::size_t first = rooms_.size();
        for (const SourceLevel& level : source.levels) {
            Reporter reporter(level.path);
            Room& room =
                rooms.emplace_back(room_from_properties(level.name, level.properties, work_.manifest.themes, reporter));
            for (Diagnostic& loss : reporter.take()) work_.log.add(std::move(loss));
            if (!work_.choices.room_name.empty()) room.name = work_.choices.room_name;
            room.name = trimmed(room.name).empty() ? "room" : std::string(trimmed(room.name));
            kinds.fill(room, rooms.size() - 1);
            rooms_.push_back(
                {&level, origins.of(source, level), {.point_ids = points_.add_points(source, level, pictures, room)}});
        }
        write_looks(source, kinds, origins, rooms, look_names_, work_);
        for (std::size_t i = 0; i < rooms.size(); ++i) rooms_[first + i].version.room = std::move(rooms[i]);
    }

    /// A project has one view and one size of cell. The first import gives them, unless they are in use.
    void settle_view() {
        Manifest& manifest = work_.manifest;
        const Source& first = sources_.sources.front();
        if (work_.choices.view) {
            manifest.view = *work_.choices.view;
        } else if (new_project_) {
            manifest.view = first.isometric ? View::isometric : side_view_ ? View::side : View::top_down;
        }
        if (!work_.project.looks && (new_project_ || !first.looks.empty())) manifest.tile_size = first.cell;
        for (const Source& source : sources_.sources) {
            if (source.looks.empty()) continue;
            if (source.cell != manifest.tile_size) {
                work_.log.lose(
                    source.path, {},
                    fmt::format("its cells of {}x{} pixels, since the project's `tile_size` is {}x{}; change that, or "
                                "import into a new project",
                                source.cell.width, source.cell.height, manifest.tile_size.width,
                                manifest.tile_size.height));
            }
            if (source.isometric != (manifest.view == View::isometric))
                work_.log.lose(
                    source.path, {},
                    "its projection, since the project has another `view`; change that, or import into a new project");
        }
    }

    /// What an earlier import left when no rooms could be linked, and nobody has edited since.
    bool has_only_the_lone_room_flow() const {
        if (!work_.project.flows || work_.project.flows->flows.size() != 1) return false;
        const FlowFile& file = *work_.project.flows->flows.front();
        Flow lone{.shaft = file.value.shaft, .nodes = {{.name = "room", .start = true, .exit = true}}};
        return file.value.name == "start" && file.text == write_flow(lone);
    }

    std::string shaft_kind() {
        for (const TileKind& kind : work_.manifest.tiles) {
            if (kind.move == Move::ladder && !kind.door) return kind.name;
        }
        const bool free = TileKinds(work_.manifest.tiles).named("ladder") < 0 &&
                          std::ssize(work_.manifest.tiles) + TileKinds::built_in < limits::tile_kinds;
        return free ? add_kind(work_, "ladder", Move::ladder, false).name : "";
    }

    /// A copy of a room has the same comment, so the one that seeds know by the imported name comes first.
    std::pair<const RoomFile*, RoomVersion> earlier_room(const std::string& origin) const {
        std::pair<const RoomFile*, RoomVersion> found;
        for (const RoomFile& file : work_.project.rooms) {
            const std::optional<std::string> text = work_.imported_version(file.text, origin);
            if (!text) continue;
            RoomVersion version = read_room_version(file.path, *text, work_.manifest);
            if (found.first == nullptr || version.room.name == file.value.seed_key())
                found = {&file, std::move(version)};
        }
        return found;
    }

    void write_room(Converted& converted) {
        const SourceLevel& level = *converted.level;
        Room& room = converted.version.room;
        const std::string origin =
            converted.origin + (work_.choices.room_name.empty() ? "" : " as " + work_.choices.room_name);
        const auto [here, base] = earlier_room(origin);
        const std::string version = write_room_version(converted.version, work_.manifest);
        const RoomFile source = read_room(room.name + ".room", version, work_.manifest);
        if (!source.parsed) return work_.refuse_unwritable(level.path, source.diagnostics);
        if (here == nullptr) return add_room(level, room, origin, version);
        if (!work_.choices.update) {
            return work_.log.error(
                level.path, {}, "imported-before",
                fmt::format("{} is in the project already, as {}, and nothing is replaced; import with --update to "
                            "bring in its changes",
                            ticked(level.name), here->path));
        }
        if (!here->parsed) return work_.refuse_unread(here->path);
        // It need not read whole: the theme that it names may have been renamed since.
        if (base.room.tiles.cells().empty()) {
            return work_.log.error(
                here->path, {}, "imported-before",
                "the version that this room was imported as is gone from `imports`, so edits here cannot be told from "
                "the source's; restore that folder, or delete the room and import it anew");
        }
        ImportMerge merge;
        Room merged = merge.merged(base, here->value, {source.value, point_ids_in(version)},
                                   TileKinds(work_.manifest.tiles), work_.project.catalog.value);
        tag_for_flow(merged);
        work_.list_conflicts(here->path, merge.conflicts());
        work_.write_imported(
            here->path,
            merged == here->value ? here->text : write_room_at(here->path, merged, here->text, work_.manifest), origin,
            version);
        work_.plan.rooms.push_back({merged.name, here->path, true});
    }

    void tag_for_flow(Room& room) const {
        if (!flow_tag_.empty() && std::ranges::count(room.tags, flow_tag_) == 0) room.tags.push_back(flow_tag_);
    }

    void list_orphans(const SourceNames& origins) {
        for (const RoomFile& room : work_.project.rooms) {
            if (std::ranges::count(work_.plan.rooms, room.path, &ImportedRoom::path) > 0) continue;
            for (const Source& source : sources_.sources) {
                const auto is_its_level = [&](const SourceLevel& level) {
                    return work_.imported_version(room.text, origins.of(source, level)).has_value();
                };
                if (source.hand_painted || room.text.find(origins.of(source) + " level ") == std::string::npos ||
                    std::ranges::any_of(source.levels, is_its_level))
                    continue;
                work_.log.add(
                    {Severity::warning,
                     room.path,
                     {},
                     "import-conflict",
                     fmt::format("its level is no longer in {}; the room stays until you delete it", source.path)});
            }
        }
    }

    void add_room(const SourceLevel& level, Room& room, const std::string& origin, const std::string& version) {
        tag_for_flow(room);
        const std::string wanted = std::exchange(room.name, room_names_.take(room.name));
        if (room.name != wanted)
            work_.list_conflicts(level.path, {fmt::format("another room is called {}, so this one is {}",
                                                          ticked(wanted), ticked(room.name))});
        const std::string path =
            path_in(work_.manifest.rooms, file_names_.take(plain_name(room.name, "room")) + ".room");
        work_.write_imported(path, write_room_at(path, room, "", work_.manifest), origin, version);
        work_.plan.rooms.push_back({room.name, path});
    }

    const ImportSources& sources_;
    ImportWork& work_;
    bool new_project_;
    bool side_view_ = false;
    /// What tells the imported rooms from the project's others in their flow; empty when they need none.
    std::string flow_tag_;
    SourcePoints points_;
    NamePool room_names_;
    NamePool file_names_;
    NamePool look_names_;
    std::vector<Converted> rooms_;
};

/// The files that a project needs before anything can be imported into it.
Result<FileTexts> groundwork(const Project* project, const ImportChoices& choices) {
    if (project == nullptr) {
        Manifest manifest{.format = format_version, .name = choices.project_name};
        manifest.floor.keep_clear = true;
        return {FileTexts{{manifest_file_name, write_manifest(manifest)}}, {}};
    }
    if (!project->manifest.parsed || has_errors(project->manifest.diagnostics))
        return {std::nullopt, project->manifest.diagnostics};
    if (!project->catalog.text.empty() && !project->catalog.parsed) return {std::nullopt, project->catalog.diagnostics};
    if (project->manifest.value.format == format_version) return {FileTexts{}, {}};
    if (choices.upgrade) return upgraded_files(*project);
    return {std::nullopt,
            {{Severity::error,
              project->manifest.path,
              {},
              "needs-upgrade",
              "the project is in format 1, which has no art and no kinds of tile; run `tile2d_editor upgrade` on it "
              "first"}}};
}

}  // namespace

Result<ImportPlan> plan_import(const ImportSources& sources, const Project* project, const ImportChoices& choices) {
    const Result<FileTexts> first = groundwork(project, choices);
    if (!first.value) return {std::nullopt, first.diagnostics};
    const Project before = with_files(project != nullptr ? *project : Project{}, *first.value);
    ImportWork work{before, choices, before.manifest.value};
    try {
        ImportPlanner(sources, work, project == nullptr).plan();
    } catch (const FileError& error) {
        work.log.error(manifest_file_name, {}, "unreadable",
                       fmt::format("a file of the project cannot be read: {}", error.what()));
    }
    if (work.log.failed()) return {std::nullopt, work.log.take()};
    work.plan.files.insert(first.value->begin(), first.value->end());
    std::erase_if(work.plan.obsolete, [&](const std::string& path) { return work.plan.files.contains(path); });
    return {std::move(work.plan), work.log.take()};
}

}  // namespace tile2d
