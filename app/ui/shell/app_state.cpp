#include "ui/shell/app_state.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tile2d/core/files.hpp>
#include <tile2d/core/text.hpp>
#include <utility>

namespace tile2d::editor {

AppState::AppState(Host& system)
    : host(system),
      folders(system.folders()),
      settings(folders.settings_file()),
      layouts(read_layouts(read_user_file(folders.config / "layout.json"))),
      saved_layouts_(layouts) {}

void AppState::save() {
    try {
        if (layouts != saved_layouts_) {
            saved_layouts_ = layouts;
            write_user_file(folders.config / "layout.json", write_layouts(layouts));
        }
        settings.save();
    } catch (const FileError& error) {
        if (std::exchange(save_failed_, true)) return;
        notices.add(Tone::warning,
                    fmt::format("Settings cannot be kept in {}: {}", to_utf8(folders.config), error.what()));
        redraw_in({});
    }
}

void AppState::redraw_in(std::chrono::milliseconds delay) {
    const auto due = host.now() + delay;
    next_frame = std::min(due, next_frame.value_or(due));
}

bool AppState::dark() const { return settings.get("look") != "light"; }

void AppState::set_dark(bool dark) { settings.set("look", dark ? "dark" : "light"); }

std::optional<int> AppState::chosen_scale() const {
    const auto percent = parse_integer(settings.get("scale"));
    if (!percent) return std::nullopt;
    return static_cast<int>(std::clamp<std::int64_t>(*percent, least_scale, greatest_scale));
}

void AppState::choose_scale(std::optional<int> percent) {
    settings.set("scale", percent ? std::to_string(std::clamp(*percent, least_scale, greatest_scale)) : "monitor");
}

float AppState::scale() const {
    const auto chosen = chosen_scale();
    const float percent = chosen ? static_cast<float>(*chosen) : host.monitor_scale() * 100;
    return std::clamp<float>(percent, least_scale, greatest_scale) / 100;
}

}  // namespace tile2d::editor
