#include "ui/exchange/import_prompt.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <tile2d/core/text.hpp>
#include <utility>

#include "model/exchange/project_import.hpp"
#include "model/wording.hpp"
#include "model/workspace/upgrading.hpp"
#include "model/workspace/workspace.hpp"
#include "ui/forms/document_prompts.hpp"
#include "ui/shell/editor.hpp"
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/picture.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {

class ImportForm {
public:
    /// `workspace` is null for a project that is yet to be made.
    ImportForm(Editor& editor, Workspace* workspace, Jobs& jobs, const std::filesystem::path& path)
        : editor_(editor), workspace_(workspace), import_(workspace, jobs, {path}), picture_(editor) {}

    ProjectImport& pending() { return import_; }

    void draw() {
        if (import_.preview() != shown_) show(import_.preview());
        // Of one height throughout, or the dialog would move from under the pointer.
        const float height = std::clamp(ImGui::GetIO().DisplaySize.y - px(190), px(260), px(560));
        if (ImGui::BeginChild("import", {0, height})) {
            if (!shown_) {
                widgets::text(import_.working() ? "Reading…" : "The files could not be read.", Tone::muted);
            } else if (shown_->plan) {
                draw_plan(*shown_->plan, height * 0.66F);
            } else {
                for (const Diagnostic& error : shown_->errors) widgets::banner(Tone::error, to_string(error));
            }
        }
        ImGui::EndChild();
    }

    void add_to_project() {
        try {
            if (const std::string path = import_.apply(); !path.empty()) show_document(editor_, path);
        } catch (const FileError& error) {
            editor_.notify(Tone::error, fmt::format("Nothing was imported: {}", error.what()));
        }
    }

private:
    void show(std::shared_ptr<const ImportPreview> preview) {
        shown_ = std::move(preview);
        pictured_ = false;
        swatches_.clear();
        marks_.clear();
        if (!shown_->plan) return;
        room_ = std::min(room_, shown_->plan->rooms.size() - 1);
        for (const ImportedMark& mark : shown_->plan->marks) marks_.push_back(&mark);
        // Single tiles are many, and seldom needed.
        std::ranges::stable_sort(marks_, {}, [](const ImportedMark* mark) {
            return std::pair{mark->sort == MarkSort::tile, mark->sort == MarkSort::tile ? -mark->cells : 0};
        });
    }

    void draw_plan(const ImportPlan& plan, float height) {
        const float width = ImGui::GetContentRegionAvail().x;
        if (ImGui::BeginChild("rooms", {width * 0.2F, height})) draw_rooms(plan);
        ImGui::EndChild();
        ImGui::SameLine(0, px(14));
        if (ImGui::BeginChild("result", {width * 0.38F, height})) draw_result(plan);
        ImGui::EndChild();
        ImGui::SameLine(0, px(14));
        if (ImGui::BeginChild("marks", {0, height})) draw_marks(plan);
        ImGui::EndChild();
        const std::string refused =
            shown_->refused.empty() ? "" : fmt::format("; {} refused", counted(shown_->refused.size(), "file"));
        widgets::text(import_.working() ? "Working…" : "Ready to import: " + import_summary(plan) + refused);
        if (ImGui::BeginChild("notes")) {
            if (workspace_ && needs_upgrade(*workspace_))
                widgets::banner(
                    Tone::warning,
                    "Importing upgrades the project to format 2, which older versions of tile2d cannot read.");
            draw_refusals();
            if (!shown_->other_changes.empty())
                widgets::wrapped_text(fmt::format("It also changes {}.", fmt::join(shown_->other_changes, ", ")),
                                      Tone::muted);
            draw_notes("To decide after the import", shown_->faults, Tone::warning);
            draw_notes("Worth a look", shown_->remarks, Tone::text);
            draw_notes("What does not carry over", shown_->losses, Tone::muted);
        }
        ImGui::EndChild();
    }

    void draw_refusals() const {
        if (!shown_->refused.empty()) widgets::section("Refused, and left out");
        for (const auto& [path, reason] : shown_->refused) {
            const bool own = to_path(reason.file).filename() == path.filename();
            widgets::wrapped_text(
                fmt::format("• {}: {}", to_utf8(path.filename()), own ? reason.message : to_string(reason)),
                Tone::error);
        }
    }

    void draw_rooms(const ImportPlan& plan) {
        widgets::section(counted(plan.rooms.size(), "room"));
        const bool again = std::ranges::any_of(plan.rooms, &ImportedRoom::updated);
        for (std::size_t i = 0; i < plan.rooms.size(); ++i) {
            const ImportedRoom& room = plan.rooms[i];
            const auto faulty = [&](const Diagnostic& fault) {
                return fault.file == room.path && fault.severity == Severity::error;
            };
            std::vector<std::string_view> words;
            if (again) words.push_back(change_to(room, plan));
            if (std::ranges::any_of(shown_->faults, faulty)) words.emplace_back("to mend");
            const std::string state = words.empty() ? "" : fmt::format(" ({})", fmt::join(words, ", "));
            const float space = ImGui::GetContentRegionAvail().x - widgets::text_width(state) - px(8);
            ImGui::PushID(static_cast<int>(i));
            if (widgets::selectable(widgets::ellipsized(room.name, std::max(space, px(30))) + state, i == room_)) {
                room_ = i;
                pictured_ = false;
            }
            ImGui::PopID();
        }
        for (const RefusedSource& source : shown_->refused)
            widgets::wrapped_text(to_utf8(source.path.stem()) + " (refused)", Tone::error);
    }

    void draw_result(const ImportPlan& plan) {
        if (widgets::segmented("##shows", shows_kinds_, {"Art", "Kinds"}, ImGui::GetContentRegionAvail().x))
            pictured_ = false;
        const ImVec2 space = ImGui::GetContentRegionAvail();
        if (!std::exchange(pictured_, true))
            picture_.upload(imported_room_picture(plan, room_, shows_kinds_ == 1,
                                                  {static_cast<int>(space.x), static_cast<int>(space.y)}));
        draw_fitted(picture_, space, 1);
    }

    /// In the middle of `space`, and at most `most` times its size.
    static void draw_fitted(const Picture& picture, ImVec2 space, float most) {
        const ImVec2 size(static_cast<float>(picture.size().width), static_cast<float>(picture.size().height));
        if (size.x > 0) {
            const float fit = std::min({most, space.x / size.x, space.y / size.y});
            const ImVec2 cursor = ImGui::GetCursorScreenPos();
            const ImVec2 corner(std::floor(cursor.x + (space.x - size.x * fit) / 2),
                                std::floor(cursor.y + (space.y - size.y * fit) / 2));
            picture.draw(corner, {corner.x + size.x * fit, corner.y + size.y * fit});
        }
        ImGui::Dummy(space);
    }

    void draw_marks(const ImportPlan& plan) {
        const Manifest& manifest = plan.project.manifest.value;
        int view = static_cast<int>(import_.choices().view.value_or(manifest.view));
        if (widgets::segmented("##view", view, {"Isometric", "Top down", "Side"}, ImGui::GetContentRegionAvail().x))
            import_.set_view(static_cast<View>(view));
        if (workspace_ && !workspace_->paths(DocumentKind::room).empty()) {
            bool flow = import_.choices().flow;
            if (ImGui::Checkbox("Make floors of these rooms", &flow)) import_.set_flow(flow);
            widgets::mark_item("field", "flow");
            widgets::tooltip("Adds a flow of the imported rooms, which changes the project's floors.");
        }
        widgets::section("What each one is");
        if (ImGui::BeginChild("list")) {
            ImGuiListClipper rows;
            rows.Begin(static_cast<int>(marks_.size()));
            while (rows.Step()) {
                for (int i = rows.DisplayStart; i < rows.DisplayEnd; ++i) draw_mark(i);
            }
        }
        ImGui::EndChild();
    }

    void draw_mark(int row) {
        const ImportedMark& mark = *marks_[row];
        const auto [swatch, fresh] = swatches_.try_emplace(row, editor_);
        if (fresh && !mark.picture.cells().empty()) swatch->second.upload(mark.picture);
        const float side = ImGui::GetFrameHeight();
        const float choice = px(110);
        ImGui::PushID(row);
        draw_fitted(swatch->second, {side, side}, side);
        ImGui::SameLine();
        ImGui::AlignTextToFramePadding();
        const bool pockets = mark.name == pockets_mark_name;
        widgets::clipped_text(
            pockets ? "doors onto separate patches" : fmt::format("{} {}", to_string(mark.sort), mark.name), Tone::text,
            ImGui::GetContentRegionAvail().x - choice - px(8));
        widgets::align_right(choice);
        ImGui::SetNextItemWidth(choice);
        const auto chosen = import_.choices().kinds.find(mark.name);
        const std::string kind = chosen == import_.choices().kinds.end() ? mark.kind : chosen->second;
        const bool open = widgets::begin_combo(("##kind of " + mark.name).c_str(), kind);
        if (!open)
            widgets::tooltip(fmt::format("In {}. With `none` it has no say, and a cell that nothing decides is floor.",
                                         counted(mark.cells, "cell")));
        if (open) {
            std::vector<std::string> kinds{std::string(no_kind_choice), "wall"};
            if (!pockets) {
                kinds.insert(kinds.end(), {"floor", "door", "hazard", "platform", "ladder"});
                for (const TileKind& own : workspace_ ? workspace_->manifest().value.tiles : std::vector<TileKind>()) {
                    if (std::ranges::count(kinds, own.name) == 0) kinds.push_back(own.name);
                }
            }
            for (const std::string& other : kinds) {
                if (widgets::selectable(other, other == kind)) import_.set_kind(mark.name, other);
            }
            ImGui::EndCombo();
        }
        ImGui::PopID();
    }

    static void draw_notes(std::string_view title, const Diagnostics& notes, Tone tone) {
        constexpr std::string_view repeated = "not imported: ";
        if (!notes.empty()) widgets::section(title);
        for (const Diagnostic& note : notes) {
            const std::string_view text = note.message;
            widgets::wrapped_text(fmt::format("• {}: {}", to_utf8(to_path(note.file).filename()),
                                              text.substr(text.starts_with(repeated) ? repeated.size() : 0)),
                                  tone);
        }
    }

    Editor& editor_;
    Workspace* workspace_;
    ProjectImport import_;
    std::shared_ptr<const ImportPreview> shown_;
    /// Those of `shown_`, in the order of the list.
    std::vector<const ImportedMark*> marks_;
    std::map<int, Picture> swatches_;
    std::size_t room_ = 0;
    int shows_kinds_ = 0;
    Picture picture_;
    bool pictured_ = false;
};

void ImportPrompt::choose(bool folder) {
    editor_.choose_file({.kind = folder ? FileRequest::Kind::folder : FileRequest::Kind::open_file,
                         .title = folder ? "Import a Folder of Maps" : "Import from Tiled or LDtk",
                         .extensions = {".tmx", ".tmj", ".ldtk", ".json"},
                         .chosen = [this](const std::filesystem::path& path) { open(path); }});
}

void ImportPrompt::open(const std::filesystem::path& path) {
    if (const auto form = form_.lock()) return form->pending().add({path});
    ask(std::make_shared<ImportForm>(editor_, make_project_ ? nullptr : &editor_.workspace(), jobs_, path));
}

bool ImportPrompt::take(const std::filesystem::path& path) {
    const std::string extension = fold_case(to_utf8(path.extension()));
    if (extension != ".tmj" && extension != ".tmx" && extension != ".ldtk") return false;
    open(path);
    return true;
}

void ImportPrompt::ask(const std::shared_ptr<ImportForm>& form) {
    form_ = form;
    // The dialog waits in line behind the file chooser, so that it comes back whether or not a file is chosen.
    const auto add_file = [this, form] {
        choose(false);
        ask(form);
    };
    const auto finish = [this, form] {
        if (make_project_) return make_project_({form, &form->pending()}, [this, form] { ask(form); });
        std::vector<std::string> outside = form->pending().files_outside();
        if (outside.empty()) return form->add_to_project();
        ask_to_write_outside(editor_, std::move(outside), [form] { form->add_to_project(); });
    };
    editor_.ask(
        {.title = "Import from Tiled or LDtk",
         .text =
             "Each map or level becomes a room. Correct what is wall, hazard, platform or ladder once for all of them.",
         .body = [form] { form->draw(); },
         .choices = {{"Add a File…", Choice::Role::plain, add_file},
                     {"Cancel", Choice::Role::cancel},
                     {make_project_ ? "Next" : "Import", Choice::Role::primary, finish,
                      [form] { return form->pending().ready(); }}},
         .width = 980});
}

}  // namespace tile2d::editor
