#include "import/write/source_looks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <tile2d/core/limits.hpp>

#include "import/source_document.hpp"
#include "import/write/learned_rules.hpp"
#include "import/write/merge.hpp"

namespace tile2d {
namespace {

/// The look that an earlier import made of the same thing.
struct EarlierLook {
    const LookFile* file = nullptr;
    Look version;
};

bool share_an_image(const LookTileset& one, const LookTileset& other) {
    if (one.pictures.empty() || other.pictures.empty()) return one.image == other.image;
    std::set<std::string_view> images;
    for (const TilePicture& picture : one.pictures) images.insert(picture.image);
    return std::ranges::any_of(other.pictures,
                               [&](const TilePicture& picture) { return images.contains(picture.image); });
}

class LookWriter {
public:
    LookWriter(const Source& source, const SourceKinds& kinds, const SourceNames& origins, ImportWork& work)
        : source_(source), kinds_(kinds), origins_(origins), work_(work) {}

    void write(const SourceLook& own, std::span<Room> rooms, NamePool& names) {
        const std::string origin = origins_.of(source_, own);
        const EarlierLook earlier = earlier_look(origin);
        Look look = own.look;
        look.name = earlier.file != nullptr ? earlier.file->value.name : names.take(look.name);
        const std::string path = earlier.file != nullptr
                                     ? earlier.file->path
                                     : path_in(work_.manifest.looks, look.name + std::string(look_extension));
        add_tilesets(look, path, earlier);
        for (LookLayer& layer : look.layers) translate(layer, look);
        const int theme = theme_for(look.name);
        for (std::size_t i = 0; i < rooms.size(); ++i) {
            if (source_.levels[i].look == &own - source_.looks.data()) paint(source_.levels[i], theme, rooms[i]);
        }
        if (source_.hand_painted) {
            LookLayer ground{.name = "ground_rules", .yields_to = std::string(every_painted_room)};
            learn_rules(rooms, TileKinds(work_.manifest.tiles), ground, look.layers.back());
            look.layers.insert(look.layers.begin(), std::move(ground));
        }
        save(look, path, origin, earlier);
    }

private:
    EarlierLook earlier_look(const std::string& origin) const {
        for (const auto& file : work_.project.looks ? work_.project.looks->looks : LookFiles{}.looks) {
            if (const auto version = work_.imported_version(file->text, origin))
                return {file.get(), read_look(file->path, *version).value};
        }
        return {};
    }

    void add_tilesets(Look& look, const std::string& path, const EarlierLook& earlier) {
        const std::string folder = path.substr(0, path.rfind('/') + 1);
        NamePool names;
        const std::vector<LookTileset> present =
            earlier.file != nullptr ? earlier.file->value.tilesets : std::vector<LookTileset>{};
        for (const LookTileset& tileset : present) names.reserve(tileset.name);
        for (const LookTileset& tileset : source_.tilesets) names.reserve(tileset.name);
        for (LookTileset tileset : source_.tilesets) {
            const auto copy_in = [&](std::string& image) {
                if (image.empty()) return;
                const std::string name = plain_name(file_stem(image), "image");
                image = work_
                            .place_image(path_in(folder, "images"), name, origins_.of_image(image),
                                         source_.images.at(image))
                            .substr(folder.size());
            };
            copy_in(tileset.image);
            for (TilePicture& picture : tileset.pictures) copy_in(picture.image);
            std::string& name = tileset_names_[tileset.name] = tileset.name;
            // Another map's tileset of the same name must not take this one's place.
            const auto namesake = std::ranges::find(earlier.version.tilesets, name, &LookTileset::name);
            if (namesake != earlier.version.tilesets.end() && !share_an_image(*namesake, tileset)) {
                const auto same = std::ranges::find_if(
                    present, [&](const LookTileset& other) { return share_an_image(other, tileset); });
                if (same != present.end() || source_.hand_painted || !work_.choices.update)
                    tileset.name = name = same != present.end() ? same->name : names.take(name);
            }
            if (std::ranges::count(look.tilesets, name, &LookTileset::name) > 0) tileset.name = name = names.take(name);
            look.tilesets.push_back(std::move(tileset));
        }
    }

    void rename_tileset(std::string& name) const {
        if (tileset_names_.contains(name)) name = tileset_names_.at(name);
    }

    /// From the source's groups of marks to the look's groups of kinds.
    void translate(LookLayer& layer, Look& look) const {
        rename_tileset(layer.tileset);
        for (LookRule& rule : layer.rules) {
            rename_tileset(rule.tileset);
            if (source_.groups.contains(rule.edge)) rule.edge = kinds_.kinds_with(source_.groups.at(rule.edge)).front();
            for (const PatternCell& cell : rule.pattern.cells()) {
                if (source_.groups.contains(cell.what) &&
                    std::ranges::count(look.groups, cell.what, &KindGroup::name) == 0)
                    look.groups.push_back({cell.what, kinds_.kinds_with(source_.groups.at(cell.what))});
            }
        }
    }

    int theme_for(const std::string& look) const {
        std::vector<Theme>& themes = work_.manifest.themes;
        const auto index = static_cast<int>(std::ranges::find(themes, look, &Theme::look) - themes.begin());
        if (index < std::ssize(themes)) return index;
        if (index == limits::themes) {
            work_.log.error(source_.path, {}, "too-many",
                            fmt::format("its art needs another theme, and the project has the limit of {}; remove one",
                                        limits::themes));
            return 0;
        }
        NamePool names;
        for (const Theme& theme : themes) names.reserve(theme.name);
        // A name of digits would be read as a theme's number.
        const bool numeric = look.find_first_not_of("-0123456789") == std::string::npos;
        themes.push_back({names.take(numeric ? "theme_" + look : look),
                          default_themes()[index % default_themes().size()].tint, "", look});
        return index;
    }

    void paint(const SourceLevel& level, int theme, Room& room) const {
        if (!room.names_theme) room.theme = theme;
        room.names_theme = true;
        NamePool names;
        for (const SourceLayer& layer : level.layers) {
            if (layer.art.cells.cells().empty()) continue;
            PaintedLayer& painted = room.layers.emplace_back(layer.art);
            painted.name = names.take(source_.hand_painted ? plain_name(painted.name, "layer") : painted.name);
            for (std::string& name : painted.tilesets) rename_tileset(name);
        }
    }

    void save(Look look, const std::string& path, const std::string& origin, const EarlierLook& earlier) const {
        if (earlier.file != nullptr && !earlier.file->parsed) return work_.refuse_unread(path);
        if (!work_.choices.update || source_.hand_painted)
            look = work_.choices.update ? united(look, earlier.version) : united(earlier.version, look);
        const std::string version = write_look(look);
        const LookFile again = read_look(path, version);
        if (!again.parsed) return work_.refuse_unwritable(source_.path, again.diagnostics);
        if (earlier.file == nullptr) return work_.write_imported(path, version, origin, version);
        ImportMerge merge;
        const Look merged = merge.merged(earlier.version, earlier.file->value, again.value);
        work_.list_conflicts(path, merge.conflicts());
        work_.write_imported(path, write_look(merged, earlier.file->text), origin, version);
    }

    const Source& source_;
    const SourceKinds& kinds_;
    const SourceNames& origins_;
    ImportWork& work_;
    std::map<std::string, std::string> tileset_names_;
};

}  // namespace

void write_looks(const Source& source, const SourceKinds& kinds, const SourceNames& origins, std::span<Room> rooms,
                 NamePool& names, ImportWork& work) {
    for (const SourceLook& look : source.looks) LookWriter(source, kinds, origins, work).write(look, rooms, names);
}

}  // namespace tile2d
