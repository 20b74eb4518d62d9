#include <fmt/core.h>

#include <tile2d/core/files.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/export/tiled.hpp>
#include <tile2d/export/world_json.hpp>
#include <tile2d/render/png.hpp>

#include "model/exchange/floor_export.hpp"
#include "model/workspace/workspace.hpp"
#include "model/world/world_view.hpp"
#include "ui/exchange/background_export.hpp"
#include "ui/shell/editor.hpp"
#include "ui/style/icons.hpp"
#include "ui/world/world_commands.hpp"

namespace tile2d::editor {
namespace {

struct ViewedWorld {
    WorldScene scene;
    Rect area;
    int scale = 1;

    WorldRegion region() const {
        return scene.generator.generate(scene.seed, area, {.passes = scene.passes, .threads = 0});
    }
};

using WorldExporter = void (*)(const ViewedWorld&, const std::filesystem::path&);

void export_world_png(const ViewedWorld& viewed, const std::filesystem::path& path) {
    write_file(path, write_png(WorldScenePainter(viewed.scene, {viewed.scale, 1}).paint(viewed.area)));
}

void export_world_json(const ViewedWorld& viewed, const std::filesystem::path& path) {
    write_file(path, world_json(viewed.region(), viewed.scene.generator.world(), &viewed.scene.project->catalog.value));
}

void export_world_tiled(const ViewedWorld& viewed, const std::filesystem::path& path) {
    const WorldScene& scene = viewed.scene;
    write_tiled(path, region_as_tiled(*scene.project, scene.generator, scene.seed, viewed.area,
                                      {.passes = scene.passes, .threads = 0}, path));
}

void start_world_export(Editor& editor, const ViewedWorld& viewed, WorldExporter write,
                        const std::filesystem::path& path) {
    const Rect area = viewed.area;
    const std::string detail =
        fmt::format(": seed {}, region {},{},{},{}", viewed.scene.seed, area.x, area.y, area.width, area.height);
    export_in_background(editor, path, detail, [viewed, write, path] {
        refuse_project_file(*viewed.scene.project, path, write == export_world_tiled);
        write(viewed, path);
    });
}

void add_world_export(Editor& editor, WorldView& view, const std::string& format, const std::string& extension,
                      WorldExporter write) {
    const auto run = [&editor, &view, extension, write] {
        const ViewedWorld viewed{*view.scene(editor.workspace()), view.camera.area(), view.camera.zoom().pixels};
        if (region_fault(viewed.area)) {
            return editor.notify(
                Tone::warning,
                fmt::format("The view is more than {} cells across. Zoom in to export it.", limits::region_side));
        }
        editor.choose_file({.kind = FileRequest::Kind::save_file,
                            .title = fmt::format("Export {} × {} Cells", viewed.area.width, viewed.area.height),
                            .name = fmt::format("world-{}{}", viewed.scene.seed, extension),
                            .extensions = {extension},
                            .chosen = [&editor, viewed, write](const std::filesystem::path& path) {
                                start_world_export(editor, viewed, write, path);
                            }});
    };
    editor.add_command(
        {.id = "world.export" + extension,
         .title = fmt::format("World View as {}…", format),
         .icon = icon::export_file,
         .menu = "File/Export",
         .group = 60,
         .enabled = [&editor, &view] { return editor.panel_visible("world") && view.scene(editor.workspace()); },
         .run = run});
}

}  // namespace

void add_world_export_commands(Editor& editor, WorldView& view) {
    add_world_export(editor, view, "PNG", ".png", export_world_png);
    add_world_export(editor, view, "JSON", ".json", export_world_json);
    add_world_export(editor, view, "Tiled Map", ".tmj", export_world_tiled);
}

}  // namespace tile2d::editor
