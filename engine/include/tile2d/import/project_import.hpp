#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <tile2d/content/project.hpp>
#include <tile2d/core/diagnostic.hpp>
#include <tile2d/core/files.hpp>
#include <tile2d/render/framebuffer.hpp>
#include <vector>

// Brings Tiled maps and LDtk projects into a project: read them once, then plan with any choices. Nothing here writes.
namespace tile2d {

/// What was read, with its images. Immutable, so threads may share it.
struct ImportSources;
using SharedImportSources = std::shared_ptr<const ImportSources>;

/// True for `.tmx`, `.tmj`, `.json`, `.ldtk` and `.tiled-project`.
bool is_importable(const std::filesystem::path& path);

/// `paths` are maps, LDtk projects, and Tiled projects whose classes the maps use. The warnings list what cannot carry
/// over.
Result<SharedImportSources> read_import_sources(const FileSource& files, std::span<const std::string> paths);

/// The same from the disk. A folder stands for the maps in it and below it, and a map brings the nearest Tiled project
/// above it.
Result<SharedImportSources> load_import_sources(std::span<const std::filesystem::path> paths);

/// A map or an LDtk project that cannot be imported.
struct RefusedSource {
    std::filesystem::path path;
    /// The first error, which may be in a file that it names.
    Diagnostic reason;
};

struct PartialSources {
    Result<SharedImportSources> sources;
    std::vector<RefusedSource> refused;
};

/// As load_import_sources(), but leaves out the files that are refused on their own, as long as another is not.
PartialSources load_partial_sources(std::span<const std::filesystem::path> paths);

/// What can give a cell its kind. For one tile the earlier wins.
enum class MarkSort : std::uint8_t { tile, tile_class, terrain, collision, layer, value };

/// Such as `class`.
std::string_view to_string(MarkSort sort);

/// As a choice: it has no say in a cell's kind.
inline constexpr std::string_view no_kind_choice = "none";

/// The mark of doors that open onto a separate patch of floor, which keep a room out of floors. As `wall`, which is the
/// guess, they are shut, and still look as they were drawn.
inline constexpr std::string_view pockets_mark_name = "pockets";

struct ImportChoices {
    /// By ImportedMark::name, or by its part after a `/`: a move, `door`, no_kind_choice or a kind of the project.
    std::map<std::string, std::string> kinds;
    /// Left out, a project keeps its view, and that of a new one is guessed.
    std::optional<View> view;
    /// For the room, when there is only one.
    std::string room_name;
    /// For a project that is made.
    std::string project_name;
    /// Rooms that were imported before take the source's changes. Without it they are an error.
    bool update = false;
    /// A project of format 1 is upgraded. Without it that is an error.
    bool upgrade = false;
    /// A project that has rooms already gets a flow of the new ones too, which changes its floors.
    bool flow = false;
    /// Where a project that is made will lie. The project remembers the way from there to each source.
    std::filesystem::path project_folder;
};

struct ImportedMark {
    std::string name;
    MarkSort sort = MarkSort::layer;
    /// As in ImportChoices::kinds: chosen now, chosen at an earlier import, or guessed.
    std::string kind;
    /// How many cells have it.
    int cells = 0;
    /// Its tile, shrunk to 64 pixels a side at most, or a pixel of its colour. It has no pixels for a layer.
    Framebuffer picture;
};

struct ImportedRoom {
    std::string name;
    std::string path;
    /// It was in the project already.
    bool updated = false;
};

struct ImportPlan {
    /// The bytes of each file that is new or changes, by its path in the project.
    std::map<std::string, std::string> files;
    /// Earlier versions in the `imports` folder, which nothing needs once `files` are saved.
    std::vector<std::string> obsolete;
    std::vector<ImportedRoom> rooms;
    std::vector<ImportedMark> marks;
    /// The project as it will be.
    Project project;
};

/// `project` is null for one that is to be made. The warnings list what does not carry over, and where an edit here
/// was kept against the source's. A choice that means nothing is an error with the code `bad-choice`.
Result<ImportPlan> plan_import(const ImportSources& sources, const Project* project, const ImportChoices& choices);

}  // namespace tile2d
