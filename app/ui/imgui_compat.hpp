#pragma once

#include <imgui.h>

#include <cstdint>
#include <span>
#include <tile2d/window/input.hpp>

/// Everything that differs between versions of Dear ImGui, from 1.86 on, or that needs its internal header.
namespace tile2d::editor::compat {

ImTextureID texture_id(std::uint32_t gl_name);

std::span<ImDrawList* const> draw_lists(const ImDrawData& frame);

struct Clipboard {
    virtual ~Clipboard() = default;
    /// The text stays valid until the next call.
    virtual const char* get() = 0;
    virtual void set(const char* text) = 0;
};

/// Connects the current context to our keys and to `clipboard`, which must outlive it.
void connect_input(Clipboard& clipboard);
void feed_key(Key key, bool down);
void feed_modifiers(Modifiers modifiers);
void feed_mouse_position(ImVec2 position);
void feed_mouse_button(MouseButton button, bool down);
void feed_wheel(ImVec2 steps);
bool enter_pressed();

/// BeginChild() with padding, or with neither padding nor scrolling when `bare`.
bool begin_panel(const char* id, ImVec2 size, bool bare);
/// Ends the edit of the active field as a click elsewhere would.
void leave_active_item();
/// Ends a drag and drop without delivering what it carries.
void cancel_drag_and_drop();
/// Closes every popup above the topmost modal one.
void close_menus();
/// Puts the current window above the others without giving it the focus.
void raise_window();
/// Whether the current window takes its size from what is in it, as popups do.
bool window_fits_content();

void push_font(ImFont* font, float size);
/// Empties the atlas, to be filled again and rasterised by FreeType.
void clear_fonts();
/// Keeps a text font from supplying glyphs of the private use area, where the icons are.
void exclude_icons(ImFontConfig& config);
/// Whether ImGui loads the glyphs that it meets by itself. If not, the next three functions do so.
bool loads_glyphs_itself();
void build_fonts();
/// Gives a character that `font` lacks a glyph with this texture coordinate at all its corners.
void add_placeholder_glyph(ImFont& font, ImWchar character, float size, ImVec2 uv);
void finish_placeholder_glyphs(ImFont& font);
/// Tells the OpenGL backend that the atlas was filled again.
void upload_fonts();
/// For running with no backend at all.
void render_nowhere();

void set_selection_colors(ImGuiStyle& style, ImVec4 plain, ImVec4 hovered, ImVec4 selected);

}  // namespace tile2d::editor::compat
