#include <algorithm>
#include <tile2d/content/manifest.hpp>
#include <tile2d/content/world_files.hpp>

#include "content/text/load_source_file.hpp"

namespace tile2d {

const BlueprintFile* WorldFiles::find_blueprint(std::string_view name) const {
    const auto found =
        std::ranges::find_if(blueprints, [name](const auto& file) { return blueprint_name(file->path) == name; });
    return found == blueprints.end() ? nullptr : found->get();
}

std::shared_ptr<const WorldFiles> load_world_files(const FileSource& files, const Manifest& manifest) {
    WorldFiles loaded;
    if (files.exists(manifest.world))
        loaded.world = std::make_shared<WorldFile>(load_source_file(files, manifest.world, read_world));
    if (files.exists(manifest.blueprints)) {
        for (const std::string& path : files.list(manifest.blueprints, ".blueprint")) {
            loaded.blueprints.push_back(std::make_shared<BlueprintFile>(load_source_file(files, path, read_blueprint)));
        }
    }
    if (!loaded.world && loaded.blueprints.empty()) return nullptr;
    return std::make_shared<WorldFiles>(std::move(loaded));
}

}  // namespace tile2d
