#include "ui/look/tileset_prompts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <tile2d/core/files.hpp>
#include <tile2d/render/png.hpp>

#include "model/look/rule_templates.hpp"
#include "model/wording.hpp"
#include "model/workspace/names.hpp"
#include "model/workspace/typed_documents.hpp"
#include "ui/forms/small_fields.hpp"
#include "ui/forms/upgrade_offer.hpp"
#include "ui/shell/editor.hpp"

namespace tile2d::editor {
namespace {

struct TilesetDraft {
    TilesetDraft(Editor& editor, std::string bytes) : files({{"image.png", std::move(bytes)}}), picker(editor) {}

    void draw() {
        if (cutting_fields(tileset) || !cut) {
            const Atlas atlas("draft.look", tileset, tileset.tile_size, &files, images);
            picker.show(tile_sheet(atlas), tileset.tile_size);
            cut = true;
        }
        widgets::text(
            fmt::format("{} and {}", counted(picker.grid().width, "column"), counted(picker.grid().height, "row")),
            Tone::muted);
        picker.draw("##draft", block, {0, px(260)});
    }

    MemorySource files;
    ImageCache images;
    AtlasPicker picker;
    LookTileset tileset{.image = "image.png"};
    Rect block;
    bool cut = false;
};

struct TemplateDraft {
    void draw(OpenLook& look) {
        if (!look.refresh()) return;
        std::vector<std::string> titles;
        for (const TemplateFacts& facts : rule_templates()) titles.emplace_back(facts.title);
        widgets::property("Template");
        enum_field("##template_shape", use.shape, titles);
        const TemplateFacts& facts = rule_templates()[static_cast<int>(use.shape)];
        widgets::property("Dresses");
        name_field("##template_kind", use.what, [&] { return look.pattern_words(); });
        widgets::property("Tileset");
        name_field("##template_tileset", tileset, [&] { return look.tileset_names(); });
        widgets::wrapped_text(fmt::format("{} Click its top left tile.", facts.layout), Tone::muted);
        const std::shared_ptr<const Atlas> atlas = look.atlas(tileset);
        objection = "The look has no tileset.";
        if (!atlas) return;
        AtlasPicker& picker = *look.picker(atlas);
        Rect block{use.origin.x, use.origin.y, facts.tiles.width, facts.tiles.height};
        picker.draw("##template_atlas", block, {0, px(260)});
        use = {use.shape, use.what, atlas->tileset(), picker.grid().width, block.origin()};
        use.tileset.tile_size = atlas->tile_size();
        objection = template_objection(use, picker.grid());
        widgets::wrapped_text(objection, Tone::warning);
    }

    TemplateUse use{.what = "wall"};
    std::string tileset;
    std::string objection;
};

}  // namespace

bool cutting_fields(LookTileset& tileset) {
    widgets::property("Tile size", "Width and height, in pixels");
    bool changed = pair_field("##tileset_size", tileset.tile_size.width, tileset.tile_size.height, 1, 1024);
    widgets::property("Margin", "The pixels round all the tiles");
    changed |= int_field("##tileset_margin", tileset.margin, 0, 256);
    widgets::property("Spacing", "The pixels between two tiles");
    return int_field("##tileset_spacing", tileset.spacing, 0, 256) || changed;
}

void ask_for_tileset(OpenLook& look, const std::filesystem::path& image) {
    Editor& editor = look.editor;
    std::shared_ptr<TilesetDraft> draft;
    try {
        draft = std::make_shared<TilesetDraft>(editor, read_file(image));
    } catch (const FileError& error) {
        return editor.notify(Tone::error, fmt::format("{} cannot be read: {}.", to_utf8(image), error.what()));
    }
    if (const ImageCache::Image read = draft->images.get(&draft->files, "image.png"); !read->value) {
        return editor.notify(
            Tone::error, fmt::format("{} cannot be a tileset: {}", to_utf8(image), read->diagnostics.front().message));
    }
    const std::string stem = file_stem_for(to_utf8(image.stem()));
    draft->tileset.name = objection_to_word(stem).empty() ? stem : "tiles";
    draft->tileset.tile_size = editor.workspace().manifest().value.tile_size;
    const auto add = [&editor, draft, image] {
        try {
            if (!add_tileset(editor.workspace(), image, draft->tileset)) return;
        } catch (const FileError& error) {
            return editor.notify(Tone::error,
                                 fmt::format("The image could not be copied into the project: {}.", error.what()));
        }
        editor.show_panel("look");
        editor.notify(Tone::success, "The tileset is added. A template is the quickest way to give it rules.");
    };
    editor.ask(
        {.title = "New tileset",
         .text = fmt::format(
             "How is {} cut into tiles?{}", to_utf8(image.filename()),
             editor.workspace().selection().look.empty() && editor.workspace().manifest().value.view == View::isometric
                 ? " Square tiles change the project's view to top down."
                 : ""),
         .body = [draft] { draft->draw(); },
         .choices = {{"Cancel", Choice::Role::cancel},
                     {"Add Tileset", Choice::Role::primary, [&editor, add] { with_format_2(editor, "Tilesets", add); },
                      [draft] { return draft->picker.grid().height > 0 && draft->picker.grid().width > 0; }}},
         .width = 620});
}

void ask_for_template(OpenLook& look) {
    if (!look.refresh() || look.tileset_names().empty()) return;
    const auto draft = std::make_shared<TemplateDraft>();
    draft->tileset = look.value.tilesets.empty() ? look.tileset_names().front() : look.value.tilesets.back().name;
    const auto add = [&look, draft] {
        if (!look.refresh()) return;
        add_template(look.value, draft->use);
        look.chosen = {static_cast<int>(look.value.layers.size()) - 1};
        look.store("Add rules from a template");
    };
    look.editor.ask(
        {.title = "Rules from a template",
         .body = [&look, draft] { draft->draw(look); },
         .choices = {{"Cancel", Choice::Role::cancel},
                     {"Add Rules", Choice::Role::primary, add, [draft] { return draft->objection.empty(); }}},
         .width = 620});
}

}  // namespace tile2d::editor
