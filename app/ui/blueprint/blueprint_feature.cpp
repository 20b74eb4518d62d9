#include "ui/blueprint/list_panel.hpp"
#include "ui/blueprint/rules_panel.hpp"
#include "ui/blueprint/text_panel.hpp"
#include "ui/blueprint/variants_panel.hpp"
#include "ui/shell/features.hpp"

namespace tile2d::editor {

void add_blueprint_feature(Editor& editor) {
    auto& art = editor.keep<SymbolArt>(editor);
    editor.add_panel<BlueprintListPanel>(editor);
    auto& canvas = editor.add_panel<BlueprintCanvas>(editor, art);
    editor.add_panel<BlueprintRulesPanel>(editor, canvas, art);
    editor.add_panel<BlueprintTextPanel>(editor, canvas);
    editor.add_panel<BlueprintVariantsPanel>(editor);
}

}  // namespace tile2d::editor
