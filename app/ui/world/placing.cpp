#include "ui/world/placing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "model/world/world_edits.hpp"
#include "model/world/world_view.hpp"
#include "ui/shell/editor.hpp"
#include "ui/widgets/widgets.hpp"
#include "ui/world/world_commands.hpp"

namespace tile2d::editor {
namespace {

struct PlaceChoice {
    std::vector<std::string> layers;
    int layer = 0;
    Footing footing = Footing::buried;

    void draw() {
        widgets::property("Layer");
        if (widgets::combo("##layer", layer, layers) && footing == Footing::surface) footing = Footing::buried;
        footing_field(footing, layer);
    }
};

void place_and_show(Editor& editor, WorldView& view, const std::string& blueprint, const PlaceChoice& choice) {
    if (!place_blueprint(editor.workspace(), blueprint, choice.layer, choice.footing)) {
        return editor.notify(Tone::warning, fmt::format("That layer cannot take {}. A layer places up to {}.",
                                                        blueprint, world_limits::features));
    }
    view.layer = choice.layer;
    jump_to_blueprint(editor, view, blueprint);
}

}  // namespace

bool footing_field(Footing& footing, int layer) {
    std::vector<std::string> choices{"Buried", "On a cave floor", "From a cave ceiling"};
    if (layer == 0 || footing == Footing::surface) choices.emplace_back("On the surface");
    widgets::property("Placement");
    int chosen = static_cast<int>(footing);
    if (!widgets::combo("##placement", chosen, choices)) return false;
    footing = static_cast<Footing>(chosen);
    return true;
}

void ask_to_place(Editor& editor, WorldView& view, const std::string& blueprint) {
    const auto choice = std::make_shared<PlaceChoice>();
    for (const WorldLayer& layer : world_file(editor.workspace())->value.layers) choice->layers.push_back(layer.name);
    choice->layer = std::min(view.layer, static_cast<int>(choice->layers.size()) - 1);
    editor.ask({.title = fmt::format("Place {} in the World", blueprint),
                .text = "Its spacing and chance will be in World Settings, under the layer's Blueprints.",
                .body = [choice] { choice->draw(); },
                .choices = {{"Cancel", Choice::Role::cancel},
                            {"Place", Choice::Role::primary, [&editor, &view, blueprint, choice] {
                                 place_and_show(editor, view, blueprint, *choice);
                             }}}});
}

}  // namespace tile2d::editor
