#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <tile2d/content/blueprint.hpp>
#include <tile2d/content/flow.hpp>
#include <tile2d/content/look_words.hpp>
#include <tile2d/content/project.hpp>
#include <tile2d/content/room_checks.hpp>
#include <tile2d/content/world.hpp>
#include <tile2d/content/world_files.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>
#include <unordered_map>

#include "content/catalog/field_checks.hpp"
#include "content/project/portable_files.hpp"
#include "content/project/room_memo.hpp"
#include "content/room/room_rules.hpp"
#include "core/amount.hpp"

namespace tile2d {
namespace {

void check_kinds(const ManifestFile& file, Reporter& reporter) {
    const TileKinds kinds(file.value.tiles);
    for (int i = TileKinds::built_in; i < std::ssize(kinds.all()); ++i) {
        const TileKind& kind = kinds[i];
        const auto place = [&](std::string_view key) {
            return file.places.find(fmt::format("/tiles/{}/{}", i - TileKinds::built_in, key));
        };
        if (const int first = kinds.with_symbol(kind.symbol); first != i && kind.symbol != U'\ufffd') {
            reporter.error(place("symbol"), "duplicate-symbol",
                           fmt::format("{} and {} both have the symbol {}; give one another", ticked(kinds[first].name),
                                       ticked(kind.name), ticked(symbol_text(kind.symbol))));
        }
        if (kind.name.empty()) {
            reporter.error(place("name"), "no-name", "a kind of tile has no name; give it one");
        } else if (kinds.named(kind.name) != i) {
            reporter.error(place("name"), "duplicate-kind",
                           fmt::format("two kinds of tile are named {}; rename one", ticked(kind.name)));
        }
        if (kind.door && !is_walkable(kind.move)) {
            reporter.error(
                place("move"), "bad-value",
                fmt::format("{} is a door, so it must be walkable; give it the move `floor`", ticked(kind.name)));
        }
    }
}

void check_depth_settings(const ManifestFile& file, Reporter& reporter) {
    for (std::size_t i = 0; i < file.value.by_depth.size(); ++i) {
        const DepthSettings& entry = file.value.by_depth[i];
        const auto place = [&](std::string_view key) {
            return file.places.find(fmt::format("/floor/by_depth/{}/{}", i, key));
        };
        check_depth_range(entry.depth, place("depth"), reporter);
        if (entry.theme.empty() || find_theme(file.value.themes, entry.theme) >= 0) continue;
        reporter.error(place("theme"), "unknown-theme",
                       fmt::format("unknown theme {}; name one of `themes`", ticked(entry.theme)));
    }
}

void check_manifest(const ManifestFile& file, Reporter& reporter) {
    check_kinds(file, reporter);
    check_depth_settings(file, reporter);
    const Manifest& manifest = file.value;
    const auto place = [&](std::string_view list, std::size_t index, std::string_view key) {
        return file.places.find(fmt::format("{}/{}/{}", list, index, key));
    };
    if (manifest.floor.max_room_side() < limits::min_room_side) {
        reporter.error(file.places.find("/floor/slot_size"), "no-room-fits",
                       fmt::format("slots of {} with corridors of {} leave {} for a room, and the smallest needs {}; "
                                   "raise `slot_size` or lower `corridor_width`",
                                   manifest.floor.slot_size, manifest.floor.corridor_width,
                                   amount(manifest.floor.max_room_side(), "tile"), limits::min_room_side));
    }
    const auto check_depths = [&](std::string_view list, const auto& items) {
        for (std::size_t i = 0; i < items.size(); ++i)
            check_depth_range(items[i].depth, place(list, i, "depth"), reporter);
    };
    check_depths("/floor/rules", manifest.floor.rules);
    check_depths("/floor/locks", manifest.floor.locks);
    check_depths("/expect", manifest.expect);
    for (std::size_t i = 1; i < manifest.depth_curve.size(); ++i) {
        if (manifest.depth_curve[i].depth != manifest.depth_curve[i - 1].depth) continue;
        reporter.error(
            place("/depth_curve", i, "depth"), "depth-twice",
            fmt::format("the depth curve has two points at depth {}; keep one", manifest.depth_curve[i].depth));
    }
    std::map<std::string, std::size_t> themes;
    for (std::size_t i = 0; i < manifest.themes.size(); ++i) {
        const auto [first, fresh] = themes.emplace(fold_case(manifest.themes[i].name), i);
        if (fresh) continue;
        reporter.error(place("/themes", i, "name"), "duplicate-theme",
                       fmt::format("themes {} and {} are both named {}; rename one", first->second, i,
                                   ticked(manifest.themes[i].name)));
    }
}

void check_catalog(const CatalogFile& file, Reporter& reporter) {
    std::unordered_map<std::string_view, std::size_t> firsts;
    std::unordered_map<std::string_view, const Entity*> keys;
    for (std::size_t i = 0; i < file.value.entities.size(); ++i) {
        const auto place = [&](std::size_t index, std::string_view part = {}) {
            return file.places.find(fmt::format("/entities/{}{}", index, part));
        };
        const Entity& entity = file.value.entities[i];
        if (entity.id.empty()) reporter.error(place(i), "no-name", "an entity has an empty id; give it one");
        if (const auto [first, fresh] = firsts.emplace(entity.id, i); !fresh) {
            reporter
                .error(place(i), "duplicate-id",
                       fmt::format("{} is defined twice, first on line {}; rename or remove one", ticked(entity.id),
                                   place(first->second).line))
                .found = entity.id;
        } else if (const Entity* other = keys.emplace(entity.seed_key(), &entity).first->second; other != &entity) {
            reporter.error(place(i, "/tile2d.key"), "duplicate-key",
                           fmt::format("seeds know both {} and {} as {}; give one another `tile2d.key`",
                                       ticked(other->id), ticked(entity.id), ticked(entity.seed_key())));
        }
        if (entity.depth.last != 0) check_depth_range(entity.depth, place(i, "/last_depth"), reporter);
    }
}

template <class T>
void append_checked(Diagnostics& to, const SourceFile<T>& file, void (*check)(const SourceFile<T>&, Reporter&)) {
    Reporter reporter(file.path);
    check(file, reporter);
    append(to, file.diagnostics);
    append(to, reporter.take());
}

Diagnostics check_catalog_declarations(const Project& project) {
    const TileKinds kinds(project.manifest.value.tiles);
    std::vector<std::string_view> names{empty_tile_name};
    for (const TileKind& kind : kinds.all()) names.emplace_back(kind.name);
    if (project.world && project.world->world) {
        for (const TileType& type : project.world->world->value.tiles) names.emplace_back(type.name);
    }
    Reporter reporter(project.catalog.path);
    check_declarations(project.catalog, names, reporter);
    return reporter.take();
}

/// Finds the rooms that share a name or a key. All of them are left out, so that the order of files decides nothing.
class RoomClashes {
public:
    explicit RoomClashes(const std::vector<RoomFile>& rooms) {
        for (const RoomFile& file : rooms) {
            names_[file.value.name].push_back(&file);
            keys_[file.value.seed_key()].push_back(&file);
        }
    }

    std::optional<Diagnostic> of(const RoomFile& file) const {
        if (const RoomFile* other = another(names_.at(file.value.name), file)) {
            return Diagnostic{Severity::error, file.path, file.places.find("/name"), "duplicate-name",
                              fmt::format("{} is also the name of {}; rename one of the rooms", ticked(file.value.name),
                                          other->path)};
        }
        if (const RoomFile* other = another(keys_.at(file.value.seed_key()), file)) {
            return Diagnostic{Severity::error, file.path, file.places.find(file.value.key.empty() ? "/name" : "/key"),
                              "duplicate-room-key",
                              fmt::format("{} is also the key of {}; give one of the rooms another `key`",
                                          ticked(file.value.seed_key()), other->path)};
        }
        return std::nullopt;
    }

private:
    using Holders = std::vector<const RoomFile*>;

    static const RoomFile* another(const Holders& holders, const RoomFile& file) {
        return holders.size() < 2 ? nullptr : holders[holders[0] == &file ? 1 : 0];
    }

    std::unordered_map<std::string_view, Holders> names_;
    std::unordered_map<std::string_view, Holders> keys_;
};

}  // namespace

RoomChecker::RoomChecker(const Manifest& manifest, const CatalogFile& catalog)
    : manifest_(manifest),
      kinds_(manifest.tiles),
      catalog_(std::make_unique<CatalogIndex>(catalog.value)),
      catalog_read_(!catalog.value.entities.empty() || !has_errors(catalog.diagnostics)) {}

RoomChecker::RoomChecker(const Project& project) : RoomChecker(project.manifest.value, project.catalog) {
    pieces_.emplace(project.world.get(), kinds_);
    flows_only_ = flows_cover_every_depth(project);
}

RoomChecker::~RoomChecker() = default;

Diagnostics RoomChecker::check(const RoomFile& file) {
    Diagnostics problems = file.diagnostics;
    // What the checks would find in half a room is noise.
    if (has_errors(problems)) return problems;
    Reporter reporter(file.path);
    const RoomCase subject{file, manifest_, kinds_, *catalog_, reporter, pieces_ ? &*pieces_ : nullptr, flows_only_};
    check_room_faults(subject);
    if (catalog_read_) check_room_ids(subject);
    if (catalog_read_) check_room_fields(subject);
    check_room_doubts(subject);
    append(problems, reporter.take());
    return problems;
}

bool leaves_room_out(const Diagnostic& diagnostic) {
    constexpr std::array<std::string_view, 5> harmless{"spawn-sealed", "too-many-problems", "bad-field",
                                                       "unknown-point", "duplicate-point"};
    return diagnostic.severity == Severity::error && std::ranges::count(harmless, diagnostic.code) == 0;
}

Diagnostics check_content(const Project& project) { return check_content(project, nullptr); }

Diagnostics check_content(const Project& project, RoomMemo* memo) {
    Diagnostics problems = project.diagnostics;
    append_checked(problems, project.manifest, check_manifest);
    append_checked(problems, project.catalog, check_catalog);
    append(problems, check_catalog_declarations(project));
    RoomChecker checker(project);
    const RoomClashes clashes(project.rooms);
    for (const RoomFile& file : project.rooms) {
        if (auto clash = clashes.of(file)) problems.push_back(std::move(*clash));
        append(problems, recall(memo, file, project, &RoomNotes::problems, [&] { return checker.check(file); }));
    }
    append(problems, check_flow_files(project));
    append(problems, check_looks(project));
    append(problems, check_world_files(project));
    append(problems, check_file_names(project));
    return problems;
}

std::vector<const RoomFile*> usable_rooms(const Project& project) { return usable_rooms(project, nullptr); }

std::vector<const RoomFile*> usable_rooms(const Project& project, RoomMemo* memo) {
    CatalogIndex catalog(project.catalog.value);
    const TileKinds kinds(project.manifest.value.tiles);
    const RoomClashes clashes(project.rooms);
    const PieceSet pieces(project.world.get(), kinds);
    const auto knows_ids = [&](const SpawnPoint& point) {
        return std::ranges::all_of(point.table,
                                   [&](const SpawnEntry& entry) { return catalog.find(entry.id) != nullptr; });
    };
    std::vector<const RoomFile*> usable;
    for (const RoomFile& file : project.rooms) {
        const auto is_faultless = [&] {
            if (has_errors(file.diagnostics) || !std::ranges::all_of(file.value.spawns, knows_ids)) return false;
            Reporter reporter("");
            check_room_faults({file, project.manifest.value, kinds, catalog, reporter, &pieces});
            return !reporter.failed();
        };
        if (!clashes.of(file) && recall(memo, file, project, &RoomNotes::faultless, is_faultless))
            usable.push_back(&file);
    }
    return usable;
}

}  // namespace tile2d
