#include "ui/exchange/background_export.hpp"

#include <fmt/core.h>

#include <exception>
#include <tile2d/core/files.hpp>
#include <utility>

#include "model/jobs/jobs.hpp"
#include "model/workspace/workspace.hpp"
#include "ui/forms/wording.hpp"
#include "ui/shell/editor.hpp"

namespace tile2d::editor {

void export_in_background(Editor& editor, const std::filesystem::path& path, std::string detail,
                          std::function<void()> write) {
    const int errors = count(editor.workspace().diagnostics(), Severity::error);
    // A task of its own, since a later export must not cancel this one.
    Task& task = editor.keep<Task>(editor.jobs(), Lane::lengthy);
    task.start([&editor, path, errors, detail = std::move(detail), write = std::move(write)](Job& job) {
        Tone tone = errors == 0 ? Tone::success : Tone::warning;
        std::string text = fmt::format("Exported {}{}.", to_utf8(path.filename()), detail);
        if (errors > 0) text += fmt::format(" The project has {}; see Problems.", counted(errors, "error"));
        try {
            write();
        } catch (const std::exception& error) {
            tone = Tone::error;
            text = fmt::format("{} was not written: {}", to_utf8(path), error.what());
        }
        job.post([&editor, tone, text] { editor.notify(tone, text); });
    });
}

}  // namespace tile2d::editor
