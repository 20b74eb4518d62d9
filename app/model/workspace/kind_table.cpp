#include "model/workspace/kind_table.hpp"

#include <algorithm>
#include <stdexcept>
#include <tile2d/content/flow.hpp>
#include <tile2d/content/look.hpp>
#include <tile2d/content/world_files.hpp>

#include "model/workspace/kind_columns.hpp"
#include "model/workspace/rename_followers.hpp"

namespace tile2d::editor {
namespace {

bool same_format(const Manifest& a, const Manifest& b) { return a.format == b.format; }

bool same_room_words(const Manifest& a, const Manifest& b) {
    return same_format(a, b) && a.tiles == b.tiles &&
           std::ranges::equal(a.themes, b.themes, {}, &Theme::name, &Theme::name);
}

bool has_no_world_file(const WorldFiles& files) { return !files.world && files.blueprints.empty(); }

std::vector<KindRow> make_kind_rows() {
    return {
        {.kind = DocumentKind::manifest,
         .noun = "project file",
         .panel = "floor_settings",
         .always_there = true,
         .form = plain_form<Manifest>(read_manifest, write_manifest),
         .part = held_by_value(&Project::manifest)},
        {.kind = DocumentKind::catalog,
         .noun = "catalog",
         .panel = "catalog",
         .place = &Manifest::catalog,
         .always_there = true,
         .form = text_form<Catalog>(
             read_catalog_for, [](const Catalog& catalog, const auto& /*path*/, auto previous,
                                  const Manifest& manifest) { return write_catalog_for(catalog, previous, manifest); }),
         .reads_alike = same_format,
         .part = held_by_value(&Project::catalog)},
        {.kind = DocumentKind::world,
         .noun = "world",
         .panel = "world_settings",
         .place = &Manifest::world,
         .form = plain_form<World>(read_world, write_world),
         .part = shared_in(&Project::world, &WorldFiles::world, has_no_world_file)},
        {.kind = DocumentKind::room,
         .noun = "room",
         .panel = "canvas",
         .place = &Manifest::rooms,
         .extension = ".room",
         .form = text_form<Room>([](const auto& path, const auto& text,
                                    const Manifest& manifest) { return read_room(path, text, manifest); },
                                 [](const Room& room, const auto& path, auto previous, const Manifest& manifest) {
                                     return write_room_at(path, room, previous, manifest);
                                 }),
         .reads_alike = same_room_words,
         .part = held_by_value(&Project::rooms),
         .rename_note = "Every seed keeps this room where it has it now."},
        {.kind = DocumentKind::blueprint,
         .noun = "blueprint",
         .panel = "blueprint",
         .place = &Manifest::blueprints,
         .extension = ".blueprint",
         .form = plain_form<Blueprint>(read_blueprint, write_blueprint),
         .reads_alike = same_format,
         .part = shared_in(&Project::world, &WorldFiles::blueprints, has_no_world_file),
         .follow_rename = follow_blueprint_rename,
         .rename_note = "The world, rooms and other blueprints follow the new name."},
        {.kind = DocumentKind::flow,
         .noun = "flow",
         .panel = "flow",
         .place = &Manifest::flows,
         .extension = ".flow",
         .form = plain_form<Flow>(read_flow, write_flow),
         .part = shared_in(&Project::flows, &FlowFiles::flows),
         .follow_rename = follow_flow_rename,
         .rename_note = "Every seed keeps its flow."},
        {.kind = DocumentKind::look,
         .noun = "look",
         .panel = "look",
         .place = &Manifest::looks,
         .extension = ".look",
         .form = plain_form<Look>(read_look, write_look),
         .part = shared_in(&Project::looks, &LookFiles::looks),
         .follow_rename = follow_look_rename,
         .rename_note = "Themes, the world and other looks follow the new name."},
    };
}

}  // namespace

std::span<const KindRow> document_kinds() {
    static const std::vector<KindRow> rows = make_kind_rows();
    return rows;
}

const KindRow& row_of(DocumentKind kind) {
    const auto rows = document_kinds();
    const auto row = std::ranges::find(rows, kind, &KindRow::kind);
    if (row == rows.end()) throw std::logic_error("a kind of document has no row");
    return *row;
}

}  // namespace tile2d::editor
