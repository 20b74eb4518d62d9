#include "ui/forms/fields.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>
#include <utility>

#include "model/workspace/names.hpp"
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

void show_objection(const std::string& objection) {
    ImGui::SetNextWindowPos({ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y + px(2)});
    ImGui::BeginTooltip();
    widgets::text(objection, Tone::error);
    ImGui::EndTooltip();
}

}  // namespace

bool int_field(const char* id, int& value, int least, int most, const char* zero) {
    // A bound may come from other settings that are at odds, such as slots too small for any room.
    most = std::max(least, most);
    // What follows ## is not shown, but is there to be typed over.
    const std::string format = value == 0 && zero ? std::string(zero) + "##%d" : "%d";
    const int before = value;
    const float speed = std::max(0.1F, static_cast<float>(value) / 200) / ui_scale();
    if (ImGui::DragInt(id, &value, speed, least, most, format.c_str())) value = std::clamp(value, least, most);
    widgets::mark_item("field", id, std::to_string(value));
    return value != before;
}

bool fixed_field(const char* id, Fixed& value, Fixed most, float speed, const char* format) {
    const Fixed before = value;
    const double least = 0;
    const double greatest = most.to_double();
    double number = value.to_double();
    if (ImGui::DragScalar(id, ImGuiDataType_Double, &number, speed / ui_scale(), &least, &greatest, format) &&
        std::isfinite(number)) {
        value = Fixed::nearest(std::clamp(number, least, greatest));
    }
    widgets::mark_item("field", id, to_string(value));
    return value != before;
}

bool percent_field(const char* id, Fixed& share) {
    Fixed percent{share.raw * 100};
    if (!fixed_field(id, percent, Fixed::whole(100), 0.25F, "%.10g%%")) return false;
    share = Fixed::nearest(percent.to_double() / 100);
    return true;
}

bool depth_field(const char* id, DepthRange& range) {
    const DepthRange before = range;
    const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
    const float width = (ImGui::GetContentRegionAvail().x - widgets::text_width("to") - 2 * gap) / 2;
    ImGui::SetNextItemWidth(std::max(width, 1.0F));
    if (int_field(fmt::format("{}_first", id).c_str(), range.first, 1, limits::depth) && range.last != 0) {
        range.last = std::max(range.last, range.first);
    }
    widgets::tooltip("The first floor");
    ImGui::SameLine(0, gap);
    widgets::text("to", Tone::muted);
    ImGui::SameLine(0, gap);
    ImGui::SetNextItemWidth(std::max(width, 1.0F));
    // Dragging steps from "no end" straight to the first floor, and back.
    if (int_field(fmt::format("{}_last", id).c_str(), range.last, 0, limits::depth, "no end") && range.last != 0 &&
        range.last < range.first) {
        range.last = before.last == 0 ? range.first : 0;
    }
    widgets::tooltip("The last floor; 0 is no end");
    return range != before;
}

bool color_field(const char* id, Color& value, ImGuiColorEditFlags flags) {
    const auto share = [](std::uint8_t channel) { return static_cast<float>(channel) / 255; };
    const auto byte = [](float channel) {
        return static_cast<std::uint8_t>(std::lround(std::clamp(channel, 0.0F, 1.0F) * 255));
    };
    std::array<float, 3> channels{share(value.r), share(value.g), share(value.b)};
    const bool changed =
        ImGui::ColorEdit3(id, channels.data(), flags | ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions);
    if (changed) value = {byte(channels[0]), byte(channels[1]), byte(channels[2])};
    widgets::mark_item("field", id, to_hex(value));
    return changed;
}

bool check_field(const char* label, bool& value) {
    const bool changed = ImGui::Checkbox(label, &value);
    widgets::mark_item("field", label, value ? "1" : "0");
    return changed;
}

bool name_field(const char* id, std::string& value, const std::function<std::vector<std::string>()>& names,
                std::string_view none) {
    if (!widgets::begin_combo(id, value.empty() ? none : value)) return false;
    const std::string before = value;
    if (!none.empty() && widgets::selectable(none, value.empty())) value.clear();
    const std::vector<std::string> listed = names();
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(listed.size()));
    while (clipper.Step()) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
            ImGui::PushID(index);
            if (widgets::selectable(listed[index], listed[index] == before)) value = listed[index];
            ImGui::PopID();
        }
    }
    ImGui::EndCombo();
    return value != before;
}

void leave_room_for_button() { ImGui::SetNextItemWidth(-(ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x)); }

float half_row_width() {
    return std::max((ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2, 1.0F);
}

std::optional<std::string> NameInput::draw(const char* id, const std::string& value, const Objection& objection,
                                           const char* hint) {
    const int frame = ImGui::GetFrameCount();
    std::erase_if(typing_, [frame](const auto& entry) { return entry.second.frame < frame - 1; });
    const ImGuiID field = ImGui::GetID(id);
    const auto before = typing_.extract(field);
    std::string text = before ? before.mapped().text : value;
    widgets::input_text(id, text, hint);
    const std::string name(trimmed(text));
    const std::string reason = name == value ? "" : objection(name);
    if (ImGui::IsItemActive()) {
        typing_[field] = {text, frame};
        if (!reason.empty()) show_objection(reason);
        return std::nullopt;
    }
    return before && name != value && reason.empty() ? std::optional(name) : std::nullopt;
}

bool properties_field(Properties& properties, NameInput& input) {
    const auto objection = [&](const std::string& key) -> std::string {
        if (properties.contains(key)) return "That key is there already.";
        return objection_to_word(key);
    };
    Properties edited;
    for (auto [key, value] : properties) {
        ImGui::PushID(key.c_str());
        ImGui::SetNextItemWidth(half_row_width() * 0.8F);
        const std::string new_key = input.draw("##property_key", key, objection).value_or(key);
        ImGui::SameLine();
        leave_room_for_button();
        widgets::input_text("##property_value", value, "value");
        ImGui::SameLine();
        if (!widgets::icon_button(icon::close, "Remove Property")) edited[new_key] = value;
        ImGui::PopID();
    }
    ImGui::SetNextItemWidth(-1);
    if (const auto key = input.draw("##new_property", "", objection, "Add a key")) edited[*key] = "1";
    return std::exchange(properties, edited) != edited;
}

void broken_file_note(const std::string& path, const Diagnostics& diagnostics) {
    widgets::wrapped_text(
        fmt::format("{} cannot be read, so the editor leaves it as it is. Mend it in a text editor, and it reloads.",
                    path),
        Tone::muted);
    constexpr std::size_t most = 10;
    for (std::size_t index = 0; index < std::min(diagnostics.size(), most); ++index) {
        Diagnostic located = diagnostics[index];
        if (located.location.line > 0)
            located.message = fmt::format("Line {}: {}", located.location.line, located.message);
        problem_banner(located);
    }
}

void problem_banner(const Diagnostic& diagnostic) {
    widgets::banner(diagnostic.severity == Severity::error ? Tone::error : Tone::warning, diagnostic.message);
}

}  // namespace tile2d::editor
