#pragma once

#include <cstdint>

namespace tile2d::editor {

/// A colour by its meaning. The dark and the light look each give it a value.
enum class Tone : std::uint8_t {
    text,
    /// Labels, hints and units.
    muted,
    accent,
    /// Text on a filled accent, success or error shape.
    on_accent,
    success,
    warning,
    error,
    /// The background of a panel.
    panel,
    /// Cards, buttons and rows that stand out from the panel.
    raised,
    /// Fields and plots.
    sunken,
    /// Behind a canvas or a picture.
    backdrop,
    /// Behind the bars and between the panels.
    chrome,
    line,
    /// The background of what is selected.
    selection,
};

}  // namespace tile2d::editor
