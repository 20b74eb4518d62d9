#include "ui/imgui_compat.hpp"

#include <backends/imgui_impl_opengl3.h>
#include <imgui_freetype.h>
#include <imgui_internal.h>

#include <array>
#include <utility>

namespace tile2d::editor::compat {
namespace {

/// The keys that ImGui's own widgets use.
constexpr auto widget_keys = std::to_array<std::pair<Key, ImGuiKey>>({{Key::tab, ImGuiKey_Tab},
                                                                      {Key::left, ImGuiKey_LeftArrow},
                                                                      {Key::right, ImGuiKey_RightArrow},
                                                                      {Key::up, ImGuiKey_UpArrow},
                                                                      {Key::down, ImGuiKey_DownArrow},
                                                                      {Key::page_up, ImGuiKey_PageUp},
                                                                      {Key::page_down, ImGuiKey_PageDown},
                                                                      {Key::home, ImGuiKey_Home},
                                                                      {Key::end, ImGuiKey_End},
                                                                      {Key::insert, ImGuiKey_Insert},
                                                                      {Key::del, ImGuiKey_Delete},
                                                                      {Key::backspace, ImGuiKey_Backspace},
                                                                      {Key::space, ImGuiKey_Space},
                                                                      {Key::enter, ImGuiKey_Enter},
                                                                      {Key::escape, ImGuiKey_Escape},
                                                                      {Key::a, ImGuiKey_A},
                                                                      {Key::c, ImGuiKey_C},
                                                                      {Key::v, ImGuiKey_V},
                                                                      {Key::x, ImGuiKey_X},
                                                                      {Key::y, ImGuiKey_Y},
                                                                      {Key::z, ImGuiKey_Z}});

void connect_clipboard(Clipboard& clipboard) {
#if IMGUI_VERSION_NUM >= 19110
    ImGuiPlatformIO& platform = ImGui::GetPlatformIO();
    platform.Platform_ClipboardUserData = &clipboard;
    platform.Platform_GetClipboardTextFn = [](ImGuiContext*) {
        return static_cast<Clipboard*>(ImGui::GetPlatformIO().Platform_ClipboardUserData)->get();
    };
    platform.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
        static_cast<Clipboard*>(ImGui::GetPlatformIO().Platform_ClipboardUserData)->set(text);
    };
#else
    ImGuiIO& io = ImGui::GetIO();
    io.ClipboardUserData = &clipboard;
    io.GetClipboardTextFn = [](void* self) { return static_cast<Clipboard*>(self)->get(); };
    io.SetClipboardTextFn = [](void* self, const char* text) { static_cast<Clipboard*>(self)->set(text); };
#endif
}

}  // namespace

// A pointer in old versions and an integer in new ones; only this cast does both.
ImTextureID texture_id(std::uint32_t gl_name) { return (ImTextureID) static_cast<std::uintptr_t>(gl_name); }

std::span<ImDrawList* const> draw_lists(const ImDrawData& frame) {
#if IMGUI_VERSION_NUM >= 18980
    return {frame.CmdLists.begin(), frame.CmdLists.end()};
#else
    return {frame.CmdLists, frame.CmdLists + frame.CmdListsCount};
#endif
}

#if IMGUI_VERSION_NUM >= 18900

void connect_input(Clipboard& clipboard) {
    connect_clipboard(clipboard);
    // InputFeed spreads events over frames itself.
    ImGui::GetIO().ConfigInputTrickleEventQueue = false;
}

void feed_key(Key key, bool down) {
    for (const auto& [ours, theirs] : widget_keys) {
        if (ours == key) ImGui::GetIO().AddKeyEvent(theirs, down);
    }
}

void feed_modifiers(Modifiers modifiers) {
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, modifiers.control);
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Shift, modifiers.shift);
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Alt, modifiers.alt);
}

void feed_mouse_position(ImVec2 position) { ImGui::GetIO().AddMousePosEvent(position.x, position.y); }

void feed_mouse_button(MouseButton button, bool down) {
    ImGui::GetIO().AddMouseButtonEvent(static_cast<int>(button), down);
}

void feed_wheel(ImVec2 steps) { ImGui::GetIO().AddMouseWheelEvent(steps.x, steps.y); }

bool enter_pressed() { return ImGui::IsKeyPressed(ImGuiKey_Enter, false); }

#else

void connect_input(Clipboard& clipboard) {
    connect_clipboard(clipboard);
    for (const auto& [ours, theirs] : widget_keys) ImGui::GetIO().KeyMap[theirs] = static_cast<int>(ours);
}

void feed_key(Key key, bool down) { ImGui::GetIO().KeysDown[static_cast<int>(key)] = down; }

void feed_modifiers(Modifiers modifiers) {
    ImGui::GetIO().KeyCtrl = modifiers.control;
    ImGui::GetIO().KeyShift = modifiers.shift;
    ImGui::GetIO().KeyAlt = modifiers.alt;
}

void feed_mouse_position(ImVec2 position) { ImGui::GetIO().MousePos = position; }

void feed_mouse_button(MouseButton button, bool down) { ImGui::GetIO().MouseDown[static_cast<int>(button)] = down; }

void feed_wheel(ImVec2 steps) {
    ImGui::GetIO().MouseWheelH += steps.x;
    ImGui::GetIO().MouseWheel += steps.y;
}

bool enter_pressed() { return ImGui::IsKeyPressed(static_cast<int>(Key::enter), false); }

#endif

bool begin_panel(const char* id, ImVec2 size, bool bare) {
    if (bare)
        return ImGui::BeginChild(id, size, false, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
#if IMGUI_VERSION_NUM >= 19000
    return ImGui::BeginChild(id, size, ImGuiChildFlags_AlwaysUseWindowPadding);
#else
    return ImGui::BeginChild(id, size, false, ImGuiWindowFlags_AlwaysUseWindowPadding);
#endif
}

void leave_active_item() { ImGui::ClearActiveID(); }

void cancel_drag_and_drop() {
    ImGui::ClearDragDrop();
    ImGui::ClearActiveID();
}

void raise_window() { ImGui::BringWindowToDisplayFront(ImGui::GetCurrentWindowRead()); }

bool window_fits_content() { return (ImGui::GetCurrentWindowRead()->Flags & ImGuiWindowFlags_AlwaysAutoResize) != 0; }

void close_menus() {
    const auto& popups = ImGui::GetCurrentContext()->OpenPopupStack;
    const auto is_menu = [](const ImGuiWindow* window) {
        return window != nullptr && (window->Flags & ImGuiWindowFlags_Modal) == 0;
    };
    int kept = popups.Size;
    while (kept > 0 && is_menu(popups[kept - 1].Window)) --kept;
    if (kept < popups.Size) ImGui::ClosePopupToLevel(kept, true);
}

#if IMGUI_VERSION_NUM >= 19200

void push_font(ImFont* font, float size) { ImGui::PushFont(font, size); }

void clear_fonts() {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.ClearFonts();
    atlas.SetFontLoader(ImGuiFreeType::GetFontLoader());
    atlas.FontLoaderFlags = ImGuiFreeTypeLoaderFlags_LightHinting;
    ImGui::GetStyle().FontSizeBase = 0;
}

void exclude_icons(ImFontConfig& config) {
    static constexpr std::array<ImWchar, 3> private_use{0xE000, 0xF8FF, 0};
    config.GlyphExcludeRanges = private_use.data();
}

bool loads_glyphs_itself() { return true; }
void build_fonts() {}
void add_placeholder_glyph(ImFont&, ImWchar, float, ImVec2) {}
void finish_placeholder_glyphs(ImFont&) {}
void upload_fonts() {}
void render_nowhere() { ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures; }

#else

void push_font(ImFont* font, float /*size*/) { ImGui::PushFont(font); }

void clear_fonts() {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    atlas.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
    atlas.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
}

void exclude_icons(ImFontConfig& /*config*/) {}

bool loads_glyphs_itself() { return false; }

void build_fonts() { ImGui::GetIO().Fonts->Build(); }

void add_placeholder_glyph(ImFont& font, ImWchar character, float size, ImVec2 uv) {
    if (font.FindGlyphNoFallback(character) != nullptr) return;
    font.AddGlyph(nullptr, character, 0, 0, size, size, uv.x, uv.y, uv.x, uv.y, size);
}

void finish_placeholder_glyphs(ImFont& font) { font.BuildLookupTable(); }

void upload_fonts() {
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
}

void render_nowhere() {}

#endif

void set_selection_colors(ImGuiStyle& style, ImVec4 plain, ImVec4 hovered, ImVec4 selected) {
    style.Colors[ImGuiCol_Tab] = plain;
    style.Colors[ImGuiCol_TabHovered] = hovered;
#if IMGUI_VERSION_NUM >= 19090
    style.Colors[ImGuiCol_TabSelected] = style.Colors[ImGuiCol_TabDimmedSelected] = selected;
    style.Colors[ImGuiCol_TabDimmed] = plain;
#else
    style.Colors[ImGuiCol_TabActive] = style.Colors[ImGuiCol_TabUnfocusedActive] = selected;
    style.Colors[ImGuiCol_TabUnfocused] = plain;
#endif
#if IMGUI_VERSION_NUM >= 19280
    // A ticked box has a colour of its own here too, which is blue unless it is set.
    style.Colors[ImGuiCol_CheckboxSelectedBg] = style.Colors[ImGuiCol_FrameBg];
#endif
}

}  // namespace tile2d::editor::compat
