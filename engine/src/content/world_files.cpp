#include <fmt/core.h>

#include <algorithm>
#include <tile2d/content/manifest.hpp>
#include <tile2d/content/world_files.hpp>
#include <tile2d/core/files.hpp>

namespace tile2d {
namespace {

template <class T>
std::shared_ptr<const SourceFile<T>> load_world_file(const FileSource& files, const std::string& path,
                                                     SourceFile<T> (*read)(std::string, std::string)) {
    try {
        return std::make_shared<SourceFile<T>>(read(path, files.read(path)));
    } catch (const FileError& error) {
        const Diagnostic problem{
            .file = path, .code = "unreadable", .message = fmt::format("cannot read the file: {}", error.what())};
        return std::make_shared<SourceFile<T>>(SourceFile<T>{.path = path, .diagnostics = {problem}});
    }
}

}  // namespace

const BlueprintFile* WorldFiles::find_blueprint(std::string_view name) const {
    const auto found =
        std::ranges::find_if(blueprints, [name](const auto& file) { return blueprint_name(file->path) == name; });
    return found == blueprints.end() ? nullptr : found->get();
}

std::shared_ptr<const WorldFiles> load_world_files(const FileSource& files, const Manifest& manifest) {
    WorldFiles loaded;
    if (files.exists(manifest.world)) loaded.world = load_world_file(files, manifest.world, read_world);
    if (files.exists(manifest.blueprints)) {
        for (const std::string& path : files.list(manifest.blueprints, ".blueprint")) {
            loaded.blueprints.push_back(load_world_file(files, path, read_blueprint));
        }
    }
    if (!loaded.world && loaded.blueprints.empty()) return nullptr;
    return std::make_shared<WorldFiles>(std::move(loaded));
}

}  // namespace tile2d
