#include <fmt/core.h>

#include <tile2d/core/file_names.hpp>
#include <tile2d/core/text.hpp>
#include <tile2d/render/png.hpp>
#include <tile2d/render/sprite_library.hpp>

#include "content/text/load_source_file.hpp"
#include "render/frame_sources.hpp"

namespace tile2d {
namespace {

std::string less_extension(const std::string& path) { return path.substr(0, path.rfind('.')); }

/// `path` below `folder`, however the manifest spells the folder.
std::string asset_name(const std::string& folder, const std::string& path) {
    const auto below = to_path(path).lexically_normal().lexically_relative(to_path(folder).lexically_normal());
    const std::u8string name = below.generic_u8string();
    return composed(less_extension({name.begin(), name.end()}));
}

Result<SpriteSheet> load_sheet(const FileSource& files, const std::string& image_path, const std::string& json_path,
                               std::vector<FrameSource>& sources) {
    std::string reading = image_path;
    try {
        Result<Framebuffer> image = read_png(image_path, files.read(image_path));
        if (!image.value) return {std::nullopt, std::move(image.diagnostics)};
        if (json_path.empty()) {
            const Size size = image.value->size();
            const Point pivot{size.width / 2, size.height};
            sources.push_back({"", image.value->bounds(), pivot});
            return {SpriteSheet{.frames = {{Sprite(*image.value, pivot), size}}}, {}};
        }
        reading = json_path;
        return read_sprite_sheet(json_path, files.read(json_path), *image.value, sources);
    } catch (const FileError& error) {
        return {std::nullopt, {unreadable_file(reading, error)}};
    }
}

/// A game may keep JSON of its own among the sprites.
bool looks_like_sheet(const FileSource& files, const std::string& path) try {
    return files.read(path).find(R"("frames")") != std::string::npos;
} catch (const FileError&) {
    return false;
}

}  // namespace

const SpriteSheet* SpriteLibrary::sheet(std::string_view name) const {
    auto found = sheets.find(name);
    if (found == sheets.end()) found = sheets.find(composed(name));
    return found == sheets.end() ? nullptr : found->second.get();
}

const Sprite* SpriteLibrary::find(std::string_view name, std::string_view animation, std::int64_t milliseconds) const {
    if (const SpriteSheet* whole = sheet(name)) return &whole->at(animation, milliseconds);
    const std::size_t colon = name.rfind(':');
    const SpriteSheet* tagged = colon == std::string_view::npos ? nullptr : sheet(name.substr(0, colon));
    const std::string_view tag = name.substr(colon + 1);
    return tagged == nullptr || tagged->find(tag) == nullptr ? nullptr : &tagged->at(tag, milliseconds);
}

SpriteLibrary load_sprites(const FileSource& files, const std::string& folder) {
    FrameSources sources;
    return load_sprites(files, folder, sources);
}

SpriteLibrary load_sprites(const FileSource& files, const std::string& folder, FrameSources& sources) {
    SpriteLibrary library;
    if (!files.exists(folder)) return library;
    std::map<std::string, std::string> json_paths;
    for (const std::string& path : files.list(folder, ".json")) json_paths[composed(less_extension(path))] = path;
    for (const std::string& path : files.list(folder, ".png")) {
        std::vector<FrameSource> frames;
        Result<SpriteSheet> sheet = load_sheet(files, path, json_paths[composed(less_extension(path))], frames);
        json_paths.erase(composed(less_extension(path)));
        if (sheet.value) {
            const auto kept = std::make_shared<const SpriteSheet>(std::move(*sheet.value));
            library.sheets[asset_name(folder, path)] = kept;
            for (std::size_t i = 0; i < frames.size(); ++i)
                sources[&kept->frames[i].sprite] = {path, frames[i].part, frames[i].pivot};
        }
        append(library.diagnostics, sheet.diagnostics);
    }
    for (const auto& [stem, path] : json_paths) {
        if (!looks_like_sheet(files, path)) continue;
        library.diagnostics.push_back(
            {.file = path,
             .code = "sheet-without-image",
             .message = fmt::format(
                 "these frames are not used, since there is no {}; give the JSON file and its image the same name",
                 ticked(stem + ".png"))});
    }
    for (Diagnostic& diagnostic : library.diagnostics) diagnostic.severity = Severity::warning;
    return library;
}

SpriteLibrary load_sprites(const Project& project) {
    return project.files ? load_sprites(*project.files, project.manifest.value.sprites) : SpriteLibrary{};
}

}  // namespace tile2d
