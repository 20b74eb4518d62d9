#pragma once

#include <imgui.h>

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <tile2d/content/world.hpp>

#include "model/workspace/workspace.hpp"
#include "ui/forms/fields.hpp"
#include "ui/shell/editor.hpp"

namespace tile2d::editor {

/// One frame's copy of the world, and rows that edit it. A row is a label and a field; `tip` explains it.
class WorldForm {
public:
    WorldForm(Editor& host, const WorldFile& file, NameInput& input)
        : editor(host), world(file.value), names(input), file_(file) {}

    Editor& editor;
    World world;
    NameInput& names;

    /// Names the undo step of a change made to `world`.
    void changed(std::string label);
    /// Stores `world` if it was changed.
    void apply();

    bool number(std::string_view label, std::string_view tip, int& value, Interval range);
    bool two_numbers(std::string_view label, std::string_view tip, int& first, int& second, Interval range);
    /// In percent.
    void share(std::string_view label, std::string_view tip, Fixed& value);
    void paint(std::string_view label, std::string_view tip, Color& value);
    /// With `none`, the value may be empty.
    void tile(std::string_view label, std::string_view tip, std::string& value, std::string_view none = {});
    void name(std::string_view tip, std::string& value);
    void flood(std::string_view label, std::string_view tip, std::optional<Flood>& value, int level);
    void detail(NoiseShape& noise);

    /// A heading with a button that adds to the list under it. Returns whether that was pressed.
    bool list_heading(std::string_view title, std::string_view add, std::size_t count,
                      int most = world_limits::features);

    struct Card {
        bool open = false;
        bool just_opened = false;
        bool removed = false;
    };
    /// The line of one item of a list, which opens it. `fresh` opens it unasked.
    Card card(std::string_view title, std::string_view summary, std::optional<Color> swatch, bool fresh);
    /// After the card's fields, which it scrolls into sight when they have just appeared.
    static void end_card(const Card& card);
    std::optional<Color> color_of(const std::string& tile) const;

    /// The problems at the JSON pointer `pointer` and at these keys of it.
    void show_problems(const std::string& pointer, std::initializer_list<const char*> keys) const;

private:
    void note_change(std::string_view label);

    const WorldFile& file_;
    std::optional<Edit> edit_;
};

}  // namespace tile2d::editor
