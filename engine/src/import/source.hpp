#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <tile2d/content/catalog.hpp>
#include <tile2d/content/look.hpp>
#include <tile2d/content/painted_layer.hpp>
#include <tile2d/import/project_import.hpp>
#include <vector>

// What every reader gives and the one writer takes. It knows no file format and no project.
namespace tile2d {

inline constexpr int most_source_entries = 100'000;
inline constexpr std::size_t most_source_pixels = std::size_t{1} << 27U;
inline constexpr int farthest_source_cell = 1'000'000;

inline constexpr std::size_t fingerprint_length = 16;
/// In hexadecimal digits.
std::string fingerprint(std::string_view bytes);

/// A part of one of Source::images. An empty `part` is all of it.
struct SourcePicture {
    std::string image;
    Rect part;
};

/// Something that can give a cell its kind: a layer, a tile, a class, a terrain or an IntGrid value.
struct SourceMark {
    MarkSort sort = MarkSort::layer;
    std::string name;
    /// A move or `door`; empty for no say.
    std::string guess;
    /// When not empty, its cells get a kind of their own, of this name.
    std::string kind_name;
    /// Another name that a choice may use.
    std::string alias;
    std::optional<Color> color;
    SourcePicture picture;
};

struct SourceLayer {
    /// Named `group/name` inside a group. It has no cells when the layer draws nothing.
    PaintedLayer art;
    Location location;
    /// Indexes into Source::signs. It has no cells when the layer says nothing of kinds.
    Grid<int> signs;
    /// Index into Source::marks, or -1.
    int mark = -1;
    /// It counts only if a choice names it.
    bool hidden = false;
};

struct SourceField {
    FieldDeclaration declaration;
    /// As typed, but a reference holds a SourceObject::id.
    std::vector<std::string> items;
    /// LDtk has null for it, or for one of its items.
    bool has_null = false;
};

struct SourceObject {
    std::string id;
    std::string name;
    /// Its own class, then that of its tile. None is empty.
    std::vector<std::string> classes;
    /// What to call it when it has neither name nor class.
    std::string stand_in;
    Location location;
    /// The cell under its middle, and all that it covers.
    Point cell;
    Rect area;
    /// A line, a polygon or text.
    bool drawing = false;
    std::vector<SourceField> fields;
    SourcePicture sprite;
};

struct SourceLevel {
    std::string path;
    /// What tells it from the others in an LDtk project, such as ` level 7`.
    std::string origin;
    std::string name;
    Size size;
    /// From the bottom up.
    std::vector<SourceLayer> layers;
    std::vector<SourceObject> objects;
    Properties properties;
    /// Index into Source::looks, or -1.
    int look = -1;
};

/// A kind of entity that the source defines, whether or not a level has one.
struct SourceEntity {
    Entity entity;
    std::vector<FieldDeclaration> fields;
    SourcePicture sprite;
};

struct SourceLook {
    /// What a later import knows it by: among all Tiled maps, or within its LDtk project.
    std::string origin;
    /// Its patterns and edges name Source::groups. Its tilesets are those of the source.
    Look look;
};

/// One LDtk project, or all the Tiled maps of an import.
struct Source {
    std::string path;
    /// In pixels.
    Size cell;
    bool isometric = false;
    /// Rooms are painted by hand and no rule dresses them. Other maps may share the look, so nothing leaves it.
    bool hand_painted = false;
    std::vector<SourceLevel> levels;
    std::vector<SourceMark> marks;
    /// The mark of the cells that no layer fills, or -1.
    int empty_mark = -1;
    /// The mark of the doors that open onto any patch of floor but the largest.
    int pockets_mark = -1;
    /// The marks that a cell of one layer may have, the strongest first. The first sign is an empty cell.
    std::vector<std::vector<int>> signs{{}};
    /// By name: the marks of which a cell must have one.
    std::map<std::string, std::vector<int>> groups;
    /// Their images are keys of `images`.
    std::vector<LookTileset> tilesets;
    /// PNG files, by the path that they came from.
    std::map<std::string, std::string> images;
    std::vector<SourceLook> looks;
    std::vector<SourceEntity> entities;
};

struct ImportSources {
    std::vector<Source> sources;
    /// Of each map and LDtk project, by its path.
    std::map<std::string, std::string> fingerprints;
};

/// Errors, and what does not carry over. Unlike a Reporter it has no limit, since nothing may be dropped silently.
class ImportLog {
public:
    /// The same words about the same file are told once.
    void add(Diagnostic diagnostic);
    void error(const std::string& file, Location where, std::string code, std::string message);
    void lose(const std::string& file, Location where, const std::string& what);
    bool failed() const { return failed_; }
    Diagnostics take() { return std::move(diagnostics_); }

private:
    Diagnostics diagnostics_;
    std::set<std::string> told_;
    bool failed_ = false;
};

}  // namespace tile2d
