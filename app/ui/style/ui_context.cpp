#include "ui/style/ui_context.hpp"

#include <initializer_list>

#include "ui/imgui_compat.hpp"

namespace tile2d::editor {
namespace {

ImVec4 style_color(Tone tone, float alpha = 1) { return ImGui::ColorConvertU32ToFloat4(color(tone, alpha)); }

ImVec4 mixed(Tone base, Tone added, float part) {
    const ImVec4 a = style_color(base);
    const ImVec4 b = style_color(added);
    return {a.x + (b.x - a.x) * part, a.y + (b.y - a.y) * part, a.z + (b.z - a.z) * part, 1};
}

void set_metrics(ImGuiStyle& style) {
    style.WindowPadding = px(10, 8);
    style.FramePadding = px(8, 4);
    style.CellPadding = px(5, 3);
    style.ItemSpacing = px(6, 6);
    style.ItemInnerSpacing = px(5, 4);
    style.IndentSpacing = px(14);
    style.ScrollbarSize = px(11);
    style.GrabMinSize = px(12);
    style.WindowMinSize = px(16, 16);
    style.WindowRounding = style.PopupRounding = style.ScrollbarRounding = px(6);
    style.FrameRounding = style.ChildRounding = style.TabRounding = px(4);
    style.GrabRounding = px(3);
    // White fields on a light panel need an outline; dark ones stand out without.
    style.FrameBorderSize = dark_style() ? 0 : 1;
    style.DisabledAlpha = 0.4F;
}

void set_colors(ImGuiStyle& style) {
    const auto set = [&style](std::initializer_list<ImGuiCol> slots, ImVec4 value) {
        for (const ImGuiCol slot : slots) style.Colors[slot] = value;
    };
    set({ImGuiCol_Text}, style_color(Tone::text));
    set({ImGuiCol_TextDisabled}, style_color(Tone::muted));
    set({ImGuiCol_WindowBg, ImGuiCol_TableHeaderBg}, style_color(Tone::panel));
    set({ImGuiCol_PopupBg}, dark_style() ? mixed(Tone::panel, Tone::raised, 0.45F) : style_color(Tone::panel));
    set({ImGuiCol_ChildBg, ImGuiCol_BorderShadow, ImGuiCol_ScrollbarBg, ImGuiCol_TableRowBg, ImGuiCol_MenuBarBg}, {});
    set({ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderStrong}, style_color(Tone::line));
    set({ImGuiCol_TableBorderLight}, style_color(Tone::line, 0.5F));
    set({ImGuiCol_TableRowBgAlt}, style_color(Tone::text, 0.025F));
    set({ImGuiCol_TitleBg, ImGuiCol_TitleBgActive, ImGuiCol_TitleBgCollapsed}, style_color(Tone::chrome));

    set({ImGuiCol_FrameBg}, style_color(Tone::sunken));
    set({ImGuiCol_FrameBgHovered}, mixed(Tone::sunken, Tone::accent, 0.2F));
    set({ImGuiCol_FrameBgActive}, mixed(Tone::sunken, Tone::accent, 0.24F));
    set({ImGuiCol_Button}, style_color(Tone::raised));
    set({ImGuiCol_ButtonHovered}, mixed(Tone::raised, Tone::text, 0.10F));
    set({ImGuiCol_ButtonActive}, mixed(Tone::raised, Tone::accent, 0.35F));
    set({ImGuiCol_Header}, style_color(Tone::selection));
    set({ImGuiCol_HeaderHovered}, style_color(Tone::accent, 0.16F));
    set({ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg}, style_color(Tone::accent, 0.36F));
    set({ImGuiCol_ScrollbarGrab, ImGuiCol_ResizeGrip}, style_color(Tone::muted, 0.3F));
    set({ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive}, style_color(Tone::muted, 0.6F));
    set({ImGuiCol_SliderGrab}, style_color(Tone::accent, 0.55F));
    set({ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive, ImGuiCol_SeparatorHovered, ImGuiCol_SeparatorActive,
         ImGuiCol_ResizeGripHovered, ImGuiCol_ResizeGripActive, ImGuiCol_PlotLines, ImGuiCol_PlotHistogram,
         ImGuiCol_DragDropTarget},
        style_color(Tone::accent));
    set({ImGuiCol_PlotLinesHovered, ImGuiCol_PlotHistogramHovered}, mixed(Tone::accent, Tone::text, 0.4F));
    // ImGui fades its own dimming in, which would take many frames; a modal window draws one itself.
    set({ImGuiCol_ModalWindowDimBg}, {});
    compat::set_selection_colors(style, {}, style_color(Tone::accent, 0.16F), style_color(Tone::selection));
}

}  // namespace

UiContext::UiContext() {
    IMGUI_CHECKVERSION();
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.UserData = this;
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    // A blinking caret would keep an idle editor drawing.
    io.ConfigInputTextCursorBlink = false;
    io.ConfigDragClickToInputText = true;
    io.BackendFlags |= ImGuiBackendFlags_HasMouseCursors;
}

UiContext::~UiContext() { ImGui::DestroyContext(); }

void UiContext::set_look(bool dark_colors, float new_scale) {
    if (dark_colors == dark && new_scale == scale) return;
    dark = dark_colors;
    scale = new_scale;
    set_metrics(ImGui::GetStyle());
    set_colors(ImGui::GetStyle());
}

UiContext& ui_context() { return *static_cast<UiContext*>(ImGui::GetIO().UserData); }

}  // namespace tile2d::editor
