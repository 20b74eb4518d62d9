#include "ui/exchange/import_prompt.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <tile2d/render/pictures.hpp>

#include "model/exchange/room_import.hpp"
#include "model/workspace/library.hpp"
#include "ui/forms/document_prompts.hpp"
#include "ui/shell/editor.hpp"
#include "ui/widgets/picture.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

class ImportForm {
public:
    ImportForm(Editor& editor, Result<TiledMap> map)
        : editor_(editor), import_(std::move(map), editor.workspace().project()), picture_(editor) {}

    bool ready() const { return import_.ready(); }

    void draw() {
        const float side = px(200);
        ImGui::Dummy({1, px(4)});
        if (ImGui::BeginChild("layers", {ImGui::GetContentRegionAvail().x - side - px(16), side})) draw_layers();
        ImGui::EndChild();
        ImGui::SameLine(0, px(16));
        draw_room(side);
        // Of one height throughout, or the dialog would move from under the pointer.
        ImGui::BeginChild("notes", {0, px(170)});
        if (ready()) {
            draw_notes("To mend after the import", import_.faults(), Tone::warning);
            draw_notes("What does not carry over", import_.losses(), Tone::muted);
        } else {
            widgets::banner(Tone::warning, "Mark the layer that holds the walls, or the one that holds the floor.");
        }
        ImGui::EndChild();
    }

    void add_to_project() {
        const std::string path = add_room(editor_.workspace(), import_.room(), "Import Room");
        if (!path.empty()) show_document(editor_, path);
    }

private:
    void draw_layers() {
        widgets::section("Tile layers");
        const float buttons = px(230);
        for (std::size_t i = 0; i < import_.roles().size(); ++i) {
            ImGui::PushID(static_cast<int>(i));
            ImGui::AlignTextToFramePadding();
            widgets::clipped_text(import_.map().layers[i].name, Tone::text,
                                  ImGui::GetContentRegionAvail().x - buttons - px(8));
            widgets::align_right(buttons);
            int role = static_cast<int>(import_.roles()[i]);
            if (widgets::segmented("##role", role, {"Skip", "Floor", "Wall", "Door"}, buttons)) {
                import_.set_role(i, static_cast<LayerRole>(role));
                pictured_ = false;
            }
            ImGui::PopID();
        }
    }

    void draw_room(float side) {
        if (!pictured_) {
            const Size size = import_.room().tiles.size();
            const int scale = std::max(1, static_cast<int>(side) / std::max(size.width, size.height));
            const Workspace& workspace = editor_.workspace();
            picture_.upload(
                room_picture(import_.room(), workspace.catalog().value, workspace.manifest().value.themes, scale));
            pictured_ = true;
        }
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const ImVec2 size(static_cast<float>(picture_.size().width), static_cast<float>(picture_.size().height));
        const float fit = std::min(1.0F, side / std::max(size.x, size.y));
        picture_.draw(corner, {corner.x + size.x * fit, corner.y + size.y * fit});
        ImGui::Dummy({side, side});
    }

    static void draw_notes(std::string_view title, const Diagnostics& notes, Tone tone) {
        constexpr std::string_view repeated = "not imported: ";
        if (!notes.empty()) widgets::section(title);
        for (const Diagnostic& note : notes) {
            const std::string_view text = note.message;
            widgets::wrapped_text(fmt::format("• {}", text.substr(text.starts_with(repeated) ? repeated.size() : 0)),
                                  tone);
        }
    }

    Editor& editor_;
    RoomImport import_;
    Picture picture_;
    bool pictured_ = false;
};

}  // namespace

void ask_to_import(Editor& editor, const std::filesystem::path& map_path) {
    const std::string name = to_utf8(map_path.filename());
    Result<TiledMap> map;
    try {
        map = read_tiled_map(name, read_file(map_path));
    } catch (const FileError& error) {
        return editor.notify(Tone::error, fmt::format("{} cannot be read: {}", name, error.what()));
    }
    if (!map.value) {
        return editor.notify(Tone::error,
                             to_string(*std::ranges::find(map.diagnostics, Severity::error, &Diagnostic::severity)));
    }
    const auto form = std::make_shared<ImportForm>(editor, std::move(map));
    editor.ask({.title = "Import " + name,
                .text = "Say what each layer's tiles become. Objects become spawn points, by their name or class.",
                .body = [form] { form->draw(); },
                .choices = {{"Cancel", Choice::Role::cancel},
                            {"Import", Choice::Role::primary, [form] { form->add_to_project(); },
                             [form] { return form->ready(); }}},
                .width = 640});
}

}  // namespace tile2d::editor
