#include <fmt/core.h>

#include <tile2d/core/files.hpp>

#include "model/exchange/floor_export.hpp"
#include "model/exchange/pack_export.hpp"
#include "model/preview/preview.hpp"
#include "model/workspace/workspace.hpp"
#include "ui/exchange/background_export.hpp"
#include "ui/exchange/import_prompt.hpp"
#include "ui/shell/editor.hpp"
#include "ui/shell/features.hpp"
#include "ui/style/icons.hpp"

namespace tile2d::editor {
namespace {

constexpr int exchange_menu_group = 40;

/// The floor is the one in the preview when the command was given, built from the rooms as edited.
void ask_to_export(Editor& editor, FloorFormat format, const std::string& extension) {
    const std::shared_ptr<const Floor> floor = editor.preview().floor();
    const auto write = [&editor, format, floor,
                        project = editor.preview().project()](const std::filesystem::path& path) {
        export_in_background(editor, path, "", [=] { export_floor(path, format, *floor, *project); });
    };
    editor.choose_file({.kind = FileRequest::Kind::save_file,
                        .title = fmt::format("Export Seed {} at Depth {}", floor->seed, floor->depth),
                        .name = fmt::format("floor-{}-depth-{}{}", floor->seed, floor->depth, extension),
                        .extensions = {extension},
                        .chosen = write});
}

void add_export_command(Editor& editor, FloorFormat format, std::string_view name, const std::string& extension,
                        const char* icon) {
    editor.add_command({.id = (format == FloorFormat::art ? "file.export_floor_art" : "file.export_floor") + extension,
                        .title = fmt::format("Floor as {}…", name),
                        .icon = icon,
                        .menu = "File/Export",
                        .group = exchange_menu_group,
                        .enabled =
                            [&editor, format] {
                                return editor.preview().current() && editor.preview().floor() != nullptr &&
                                       (format != FloorFormat::art || editor.preview().project()->looks);
                            },
                        .run = [&editor, format, extension] { ask_to_export(editor, format, extension); }});
}

/// Unsaved edits are in it.
void ask_to_export_pack(Editor& editor) {
    const auto write = [&editor](const std::filesystem::path& path) {
        export_in_background(editor, path, "",
                             [path, project = editor.workspace().project()] { export_pack(path, *project); });
    };
    editor.choose_file({.kind = FileRequest::Kind::save_file,
                        .title = "Export the Project as a Pack",
                        .name = to_utf8(editor.workspace().root().filename()) + ".zip",
                        .extensions = {".zip"},
                        .chosen = write});
}

}  // namespace

void add_exchange_feature(Editor& editor) {
    ImportPrompt& prompt = editor.keep<ImportPrompt>(editor, editor.jobs());
    editor.add_command({.id = "file.import_tiled",
                        .title = "Import from Tiled or LDtk…",
                        .icon = icon::import_file,
                        .menu = "File",
                        .group = exchange_menu_group,
                        .run = [&prompt] { prompt.choose(false); }});
    editor.add_command({.id = "file.import_folder",
                        .title = "Import a Folder of Maps…",
                        .menu = "File",
                        .group = exchange_menu_group,
                        .run = [&prompt] { prompt.choose(true); }});
    editor.on_open_file([&prompt](const std::filesystem::path& path) { return prompt.take(path); });
    add_export_command(editor, FloorFormat::json, "JSON", ".json", icon::code);
    add_export_command(editor, FloorFormat::png, "PNG", ".png", icon::image);
    add_export_command(editor, FloorFormat::art, "Art", ".png", icon::image);
    add_export_command(editor, FloorFormat::tiled, "Tiled Map", ".tmj", icon::export_file);
    editor.add_command({.id = "file.export_pack",
                        .title = "Pack for a Game…",
                        .icon = icon::export_file,
                        .menu = "File/Export",
                        .group = exchange_menu_group,
                        .run = [&editor] { ask_to_export_pack(editor); }});
}

}  // namespace tile2d::editor
