#include "model/workspace/rename_followers.hpp"

#include <tile2d/content/flow.hpp>
#include <tile2d/content/look.hpp>
#include <tile2d/content/world_files.hpp>

#include "model/workspace/metric_uses.hpp"
#include "model/workspace/rewriting.hpp"
#include "model/workspace/taken_names.hpp"

namespace tile2d::editor {
namespace {

/// Replaces the stem of one path by that of another.
auto stem_swap(const std::string& from, const std::string& to) {
    return [old = stem_of(from), now = stem_of(to)](std::string& name) {
        if (name == old) name = now;
    };
}

}  // namespace

void follow_blueprint_rename(const Workspace& workspace, const std::string& from, const std::string& to,
                             Contents& contents) {
    const auto swap = stem_swap(from, to);
    Rewriting rewriting(workspace, contents);
    rewriting.each<World>(DocumentKind::world, [&](World& world) {
        for (WorldLayer& layer : world.layers) {
            for (Placement& placement : layer.blueprints) swap(placement.blueprint);
        }
    });
    rewriting.each<Room>(DocumentKind::room, [&](Room& room) {
        for (Piece& piece : room.pieces) {
            for (SpawnEntry& entry : piece.table) swap(entry.id);
        }
    });
    rewriting.each<Blueprint>(DocumentKind::blueprint, [&](Blueprint& blueprint) {
        for (BlueprintRule& rule : blueprint.prefabs.rules) {
            for (BlueprintAction& action : rule.actions) {
                if (action.verb == BlueprintVerb::stamp) swap(action.target);
            }
        }
    });
}

void follow_flow_rename(const Workspace& workspace, const std::string& from, const std::string& to,
                        Contents& contents) {
    if (const SharedFile<Flow> file = edited_file<Flow>(workspace, from); file && file->parsed) {
        Flow flow = file->value;
        flow.key = flow.seed_key() == stem_of(to) ? "" : flow.seed_key();
        flow.name = stem_of(to);
        contents[to] = make_content(write_flow(flow, file->text));
    }
    Rewriting(workspace, contents).each<Manifest>(DocumentKind::manifest, [&](Manifest& manifest) {
        rename_metric(manifest, "flow:", stem_of(from), stem_of(to));
    });
}

void follow_look_rename(const Workspace& workspace, const std::string& from, const std::string& to,
                        Contents& contents) {
    const auto swap = stem_swap(from, to);
    Rewriting rewriting(workspace, contents);
    rewriting.each<Manifest>(DocumentKind::manifest, [&](Manifest& manifest) {
        for (Theme& theme : manifest.themes) swap(theme.look);
    });
    rewriting.each<World>(DocumentKind::world, [&](World& world) { swap(world.look); });
    rewriting.each<Look>(DocumentKind::look, [&](Look& look) { swap(look.like); });
}

}  // namespace tile2d::editor
