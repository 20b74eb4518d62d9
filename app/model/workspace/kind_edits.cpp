#include "model/workspace/kind_edits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <tile2d/content/blueprint.hpp>
#include <tile2d/content/flow.hpp>
#include <tile2d/content/look.hpp>
#include <tile2d/content/standing.hpp>
#include <tile2d/content/world.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>

#include "model/workspace/metric_uses.hpp"
#include "model/workspace/names.hpp"
#include "model/workspace/parts.hpp"
#include "model/workspace/rewriting.hpp"

namespace tile2d::editor {
namespace {

/// Makes whatever names the kind `from` name `to`, and with a `cell` paints that over the kind's cells.
void replace_kind(const Workspace& workspace, Rewriting& rewriting, const TileKind& from, const std::string& to,
                  char32_t cell) {
    const auto swap = [&](std::string& name) {
        if (equal_folded(name, from.name)) name = to;
    };
    const TileKinds kinds = kinds_of(workspace);
    rewriting.each<Room>(DocumentKind::room, [&](Room& room) {
        for (Variation& variation : room.variations) {
            for (SpawnEntry& entry : variation.kinds) swap(entry.id);
        }
        if (cell == 0) return;
        for_each_cell(room.tiles.bounds(), [&](Point at) {
            if (symbol_at(room, at) == from.symbol) set_symbol(room, at, cell, kinds);
        });
        settle_symbols(room, kinds);
    });
    rewriting.each<Catalog>(DocumentKind::catalog, [&](Catalog& catalog) {
        for (Entity& entity : catalog.entities) std::ranges::for_each(entity.on, swap);
    });
    rewriting.each<Flow>(DocumentKind::flow, [&](Flow& flow) {
        swap(flow.shaft);
        for (FlowLink& link : flow.links) {
            swap(link.from_door);
            swap(link.to_door);
        }
    });
    // A removed kind stays in the looks as a problem to mend: its rules would otherwise dress all floor or wall.
    if (cell == 0) rewriting.each<Look>(DocumentKind::look, [&](Look& look) { rename_kind(look, from.name, to); });
    const SharedFile<World> world = edited_file<World>(workspace, workspace.manifest().value.world);
    if (world && std::ranges::any_of(world->value.tiles,
                                     [&](const TileType& type) { return equal_folded(type.name, from.name); }))
        return;
    rewriting.each<Blueprint>(DocumentKind::blueprint, [&](Blueprint& blueprint) {
        for (BlueprintRule& rule : blueprint.tiles.rules) {
            for (BlueprintAction& action : rule.actions) {
                if (names_tile(action.verb)) swap(action.target);
            }
        }
    });
}

bool change_kind(Workspace& workspace, const std::string& name, const std::string& to, bool removing) {
    Manifest manifest = workspace.manifest().value;
    const auto kind = std::ranges::find(manifest.tiles, name, &TileKind::name);
    if (kind == manifest.tiles.end() || !workspace.parts().may_rewrite(manifest_file_name)) return false;
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the original is erased or changed below
    const TileKind before = *kind;
    const TileKind plain = TileKinds()[static_cast<int>(before.tile())];
    if (removing) {
        manifest.tiles.erase(kind);
    } else {
        kind->name = to;
        rename_metric(manifest, "kind:", name, to);
    }
    Contents contents{{manifest_file_name, content_with(workspace, manifest_file_name, manifest)}};
    Rewriting rewriting(workspace, contents, manifest);
    replace_kind(workspace, rewriting, before, removing ? plain.name : to, removing ? plain.symbol : 0);
    apply_rewriting(workspace, contents, rewriting,
                    removing ? "Remove " + name : fmt::format("Rename {} to {}", name, to), manifest_file_name);
    return true;
}

}  // namespace

std::vector<std::string> kind_names(const Workspace& workspace) {
    std::vector<std::string> names;
    for (const TileKinds kinds = kinds_of(workspace); const TileKind& kind : kinds.all()) names.push_back(kind.name);
    return names;
}

char32_t free_symbol(const Workspace& workspace, char32_t wanted) {
    std::set<char32_t> taken;
    for (const TileKinds kinds = kinds_of(workspace); const TileKind& kind : kinds.all()) taken.insert(kind.symbol);
    for (const std::string& path : workspace.paths(DocumentKind::room)) {
        for (const Variation& variation : workspace.room(path)->value.variations) taken.insert(variation.symbol);
    }
    if (!taken.contains(wanted)) return wanted;
    for (const char32_t symbol : std::u32string_view(U"~^=%&@$abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ")) {
        if (!taken.contains(symbol)) return symbol;
    }
    for (wanted = U'À'; taken.contains(wanted);) ++wanted;
    return wanted;
}

std::string kind_name_objection(const Workspace& workspace, const std::string& from, const std::string& name) {
    if (!equal_folded(name, from) && kinds_of(workspace).named(name) >= 0) return "That name is taken.";
    if (is_footing_word(name)) return "The catalog gives that word another meaning.";
    return objection_to_word(name);
}

char32_t add_kind(Workspace& workspace, TileKind kind) {
    Manifest manifest = workspace.manifest().value;
    if (std::ssize(manifest.tiles) + TileKinds::built_in >= limits::tile_kinds) {
        workspace.parts().refuse(fmt::format("A project can have at most {} kinds of tile.", limits::tile_kinds));
        return 0;
    }
    kind.name = free_name(kind.name,
                          [&](const std::string& name) { return !kind_name_objection(workspace, {}, name).empty(); });
    kind.symbol = free_symbol(workspace, kind.symbol);
    manifest.tiles.push_back(kind);
    return workspace.set_manifest(manifest, "Add " + kind.name) ? kind.symbol : 0;
}

bool rename_tile_kind(Workspace& workspace, const std::string& from, const std::string& to) {
    if (const std::string objection = kind_name_objection(workspace, from, to); !objection.empty()) {
        workspace.parts().refuse(fmt::format("{} cannot be renamed to {}. {}", ticked(from), ticked(to), objection));
        return false;
    }
    return change_kind(workspace, from, to, false);
}

bool remove_kind(Workspace& workspace, const std::string& name) { return change_kind(workspace, name, {}, true); }

std::vector<std::string> kind_users(const Workspace& workspace, const std::string& name) {
    const TileKinds kinds = kinds_of(workspace);
    const int index = kinds.named(name);
    if (index < 0) return {};
    Contents ignored;
    Rewriting rewriting(workspace, ignored);
    replace_kind(workspace, rewriting, kinds[index], name + "_", outside_symbol);
    rewriting.each<Look>(DocumentKind::look, [&](Look& look) {
        rename_kind(look, name, name + "_");
        rename_kind(look, symbol_text(kinds[index].symbol), name + "_");
    });
    return rewriting.changed;
}

std::vector<std::string> tag_users(const Workspace& workspace, const std::string& tag) {
    std::vector<std::string> paths;
    const FloorSettings& floor = workspace.manifest().value.floor;
    if (std::ranges::count(floor.rules, tag, &RoomRule::tag) + std::ranges::count(floor.locks, tag, &Lock::guards) > 0)
        paths.emplace_back(manifest_file_name);
    for (const std::string& path : workspace.paths(DocumentKind::flow)) {
        if (std::ranges::count(edited_file<Flow>(workspace, path)->value.nodes, tag, &FlowNode::tag) > 0)
            paths.push_back(path);
    }
    for (const std::string& path : workspace.paths(DocumentKind::room)) {
        if (std::ranges::count(workspace.room(path)->value.tags, tag) > 0) paths.push_back(path);
    }
    return paths;
}

}  // namespace tile2d::editor
