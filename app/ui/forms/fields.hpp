#pragma once

#include <imgui.h>

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tile2d/content/depth_range.hpp>
#include <tile2d/content/properties.hpp>
#include <tile2d/core/color.hpp>
#include <tile2d/core/diagnostic.hpp>
#include <tile2d/core/fixed.hpp>
#include <vector>

// Fields for the values that documents are made of. Each returns whether it changed its value.
namespace tile2d::editor {

/// Dragged or typed. `zero` is shown in place of 0.
bool int_field(const char* id, int& value, int least, int most, const char* zero = nullptr);
bool fixed_field(const char* id, Fixed& value, Fixed most, float speed, const char* format = "%.10g");
/// A share from 0 to 1, shown and typed as a percentage.
bool percent_field(const char* id, Fixed& share);
bool depth_field(const char* id, DepthRange& range);
bool color_field(const char* id, Color& value, ImGuiColorEditFlags flags = 0);
bool check_field(const char* label, bool& value);

/// The names are asked for only while the list is open. With `none`, the list starts with it for an empty value.
bool name_field(const char* id, std::string& value, const std::function<std::vector<std::string>()>& names,
                std::string_view none = {});

/// Leaves room at the end of the row for one icon button. Call it before the field.
void leave_room_for_button();
/// The width of each of two fields that share the rest of the row.
float half_row_width();

/// Text that takes effect when the designer leaves the field, since half of a name is no name. One serves all the
/// fields of a panel.
class NameInput {
public:
    using Objection = std::function<std::string(const std::string&)>;

    /// Returns the new text once, if it differs from `value` and there is no objection, which shows while typing.
    std::optional<std::string> draw(const char* id, const std::string& value, const Objection& objection,
                                    const char* hint = "");

private:
    struct Typing {
        std::string text;
        int frame = 0;
    };

    /// Two fields, in the frame in which one takes the keyboard from the other.
    std::map<ImGuiID, Typing> typing_;
};

/// Rows of a key and a value, and one for a new key.
bool properties_field(Properties& properties, NameInput& input);

/// For a file that does not parse: its errors, and that it stays as it is.
void broken_file_note(const std::string& path, const Diagnostics& diagnostics);
void problem_banner(const Diagnostic& diagnostic);

}  // namespace tile2d::editor
