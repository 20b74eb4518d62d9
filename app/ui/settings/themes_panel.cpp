#include <fmt/core.h>

#include <algorithm>
#include <tile2d/core/limits.hpp>
#include <tile2d/render/scene.hpp>

#include "model/workspace/names.hpp"
#include "model/workspace/refactoring.hpp"
#include "ui/forms/fields.hpp"
#include "ui/forms/manifest_form.hpp"
#include "ui/forms/small_fields.hpp"
#include "ui/forms/sprite_field.hpp"
#include "ui/forms/wording.hpp"
#include "ui/shell/editor.hpp"
#include "ui/shell/features.hpp"
#include "ui/widgets/picture.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

// The far corner of a room, drawn as the canvas would.
Framebuffer theme_sample(const Theme& theme, View view, const SpriteLibrary& sprites, int side) {
    constexpr Size cells{5, 5};
    TileMap map{Grid<Tile>(cells, Tile::wall), Grid<std::uint8_t>(cells, 0)};
    for_each_cell({1, 1, 4, 4}, [&](Point cell) { map.tiles[cell] = Tile::floor; });
    Camera camera(view, {side, side});
    if (ui_scale() >= 2) camera.zoom_by(1, {});
    camera.centre_on(view == View::isometric ? Vec2{1.2, 1.2} : Vec2{2.4, 2.4});
    Framebuffer picture;
    SceneRenderer{}.draw(picture, map, {}, make_art({.view = view, .themes = {theme}}, sprites), camera);
    return picture;
}

class ThemesPanel final : public Panel {
public:
    explicit ThemesPanel(Editor& editor)
        : Panel({"themes", "Themes", icon::theme}), editor_(editor), workspace_(editor.workspace()) {}

    void draw() override {
        ManifestForm form(workspace_);
        if (!form.editable()) return;
        const int themes = static_cast<int>(form.value.themes.size());
        const int columns = std::max(1, static_cast<int>(ImGui::GetContentRegionAvail().x / px(270)));
        std::function<void()> change;
        ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, px(5, 5));
        if (ImGui::BeginTable("themes", std::min(columns, 8))) {
            for (int index = 0; index < themes; ++index) {
                ImGui::TableNextColumn();
                ImGui::PushID(index);
                draw_theme(form, index, change);
                ImGui::PopID();
            }
            ImGui::EndTable();
        }
        ImGui::PopStyleVar();
        ImGui::BeginDisabled(themes >= limits::themes);
        if (widgets::button("Add Theme")) add_theme(form);
        ImGui::EndDisabled();
        if (change) change();
    }

private:
    struct Sample {
        Picture picture;
        Theme theme;
        View view = View::isometric;
        std::shared_ptr<const SpriteLibrary> sprites;
    };

    /// `change` receives an edit that has to wait until every theme is drawn.
    void draw_theme(ManifestForm& form, int index, std::function<void()>& change) {
        Theme& theme = form.value.themes[index];
        draw_sample(index, theme, form.value.view);
        ImGui::SameLine();
        ImGui::BeginGroup();
        leave_room_for_button();
        const auto objection = [&](const std::string& name) { return theme_name_objection(workspace_, index, name); };
        if (const auto name = input_.draw("##theme_name", theme.name, objection)) {
            change = [this, index, name] { rename_theme(workspace_, index, *name); };
        }
        ImGui::SameLine();
        ImGui::BeginDisabled(form.value.themes.size() < 2);
        if (widgets::icon_button(icon::trash, "Remove Theme")) change = [this, index] { ask_to_remove(index); };
        ImGui::EndDisabled();
        ImGui::SetNextItemWidth(-FLT_MIN);
        if (color_field("##theme_tint", theme.tint)) form.apply("Change tint");
        ImGui::SetNextItemWidth(-FLT_MIN);
        if (tileset_field_.draw("##theme_tileset", theme.tileset)) {
            form.apply("Change tileset");
        }
        if (!workspace_.paths(DocumentKind::look).empty()) {
            ImGui::SetNextItemWidth(-FLT_MIN);
            if (name_field(
                    "##theme_look", theme.look, [this] { return file_stems(workspace_, DocumentKind::look); },
                    "No look"))
                form.apply("Change look");
        }
        ImGui::EndGroup();
        form.show_problems(fmt::format("/themes/{}", index), {"name", "tint", "tileset", "look"});
    }

    void draw_sample(int index, const Theme& theme, View view) {
        while (std::ssize(samples_) <= index) samples_.push_back({Picture(editor_)});
        Sample& sample = samples_[index];
        const int side = static_cast<int>(2 * ImGui::GetFrameHeightWithSpacing() + ImGui::GetFrameHeight());
        if (sample.theme != theme || sample.view != view || sample.sprites != workspace_.sprites() ||
            sample.picture.size().width != side) {
            sample.theme = theme;
            sample.view = view;
            sample.sprites = workspace_.sprites();
            sample.picture.upload(theme_sample(theme, view, *sample.sprites, side));
        }
        sample.picture.show();
        if (ImGui::IsItemHovered())
            widgets::tooltip(fmt::format("Theme {}: {}", index, counted(rooms_in(index), "room")));
    }

    std::ptrdiff_t rooms_in(int theme) const {
        return std::ranges::count_if(workspace_.paths(DocumentKind::room), [&](const std::string& path) {
            return workspace_.room(path)->value.theme == theme;
        });
    }

    void add_theme(ManifestForm& form) {
        const auto taken = [this](const std::string& name) {
            return !theme_name_objection(workspace_, -1, name).empty();
        };
        form.value.themes.push_back({free_name("MOSS", taken), {110, 160, 104}, {}});
        form.apply("Add theme");
    }

    void ask_to_remove(int index) {
        const auto remove = [this, index] { remove_theme(workspace_, index); };
        const std::vector<Theme>& themes = workspace_.manifest().value.themes;
        const bool has_flows = !workspace_.paths(DocumentKind::flow).empty();
        if (rooms_in(index) == 0 && !has_flows) return remove();
        editor_.ask(
            {.title = fmt::format("Remove {}?", themes[index].name),
             .text = fmt::format("{}{} will get {}.", counted(rooms_in(index), "room"),
                                 has_flows ? ", and any flow that names it," : "", themes[index == 0 ? 1 : 0].name),
             .choices = {{"Cancel", Choice::Role::cancel}, {"Remove", Choice::Role::primary, remove}}});
    }

    Editor& editor_;
    Workspace& workspace_;
    SpriteField tileset_field_{editor_, "Tinted base tiles", /*animations=*/false};
    NameInput input_;
    std::vector<Sample> samples_;
};

}  // namespace

void add_themes_panel(Editor& editor) { editor.add_panel<ThemesPanel>(editor); }

}  // namespace tile2d::editor
