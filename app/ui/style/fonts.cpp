#include "ui/style/fonts.hpp"

#include <cmath>
#include <filesystem>
#include <tile2d/core/files.hpp>
#include <utility>

#include "model/install.hpp"
#include "ui/imgui_compat.hpp"

namespace tile2d::editor {
namespace {

struct FaceDesign {
    const char* file;
    /// The height of a line at 100% scale.
    float size;
};

/// In the order of Font.
constexpr std::array<FaceDesign, 5> face_designs{{{TILE2D_FONT_REGULAR, 16},
                                                  {TILE2D_FONT_STRONG, 16},
                                                  {TILE2D_FONT_REGULAR, 14},
                                                  {TILE2D_FONT_STRONG, 24},
                                                  {TILE2D_FONT_MONO, 15}}};

using GlyphRange = std::pair<ImWchar, ImWchar>;

constexpr GlyphRange ascii_range{0x20, 0x7E};
constexpr GlyphRange cyrillic_range{0x400, 0x45F};
constexpr GlyphRange icon_range{0xF000, 0xF3FF};
constexpr std::array<GlyphRange, 3> placeholder_ranges{{{0xA0, 0xD7FF}, icon_range, {0xF900, 0xFFEF}}};
constexpr ImWchar first_beyond_cyrillic = 0x530;
constexpr ImWchar first_east_asian = 0x2E80;

constexpr bool in_range(ImWchar character, GlyphRange range) {
    return character >= range.first && character <= range.second;
}

void want_range(std::set<ImWchar>& wanted, GlyphRange range) {
    for (ImWchar character = range.first; character <= range.second; ++character) wanted.insert(character);
}

/// An installed editor has its own copy of each font that the build found.
ImFont* add_font_file(const char* found_by_build, float size, const ImFontConfig& config, const ImWchar* ranges) {
    const std::filesystem::path original = to_path(found_by_build);
    for (const auto& file : {data_folder() / "fonts" / original.filename(), original}) {
        std::error_code ignored;
        if (!std::filesystem::is_regular_file(file, ignored)) continue;
        return ImGui::GetIO().Fonts->AddFontFromFileTTF(to_utf8(file).c_str(), size, &config, ranges);
    }
    return nullptr;
}

}  // namespace

bool Fonts::update(float scale) {
    if (!stale_ && scale == scale_) return false;
    stale_ = false;
    scale_ = scale;
    compat::clear_fonts();
    for (std::size_t i = 0; i < faces_.size(); ++i) add_face(static_cast<Font>(i));
    if (compat::loads_glyphs_itself()) return true;
    compat::build_fonts();
    for (std::size_t i = 0; i < faces_.size(); ++i) add_placeholders(i);
    return true;
}

void Fonts::add_face(Font font) {
    const FaceDesign& design = face_designs[static_cast<std::size_t>(font)];
    Face& face = faces_[static_cast<std::size_t>(font)];
    face.size = std::round(design.size * scale_);
    want_range(face.wanted, ascii_range);

    face.text_ranges = {0x2026, 0x2026};
    face.icon_ranges.clear();
    ImWchar last_letter = 0;
    for (const ImWchar character : face.wanted) {
        const bool is_icon = in_range(character, icon_range);
        auto& ranges = is_icon ? face.icon_ranges : face.text_ranges;
        ranges.insert(ranges.end(), {character, character});
        if (!is_icon) last_letter = character;
    }
    face.text_ranges.push_back(0);
    face.icon_ranges.push_back(0);

    const bool all = compat::loads_glyphs_itself();
    ImFontConfig config;
    compat::exclude_icons(config);
    face.font = add_font_file(design.file, face.size, config, face.text_ranges.data());
    if (face.font == nullptr) face.font = ImGui::GetIO().Fonts->AddFontDefault();

    config.MergeMode = true;
    if (all || last_letter >= first_beyond_cyrillic) {
        add_font_file(TILE2D_FONT_SYMBOLS, face.size * 0.95F, config, face.text_ranges.data());
    }
    if (all || last_letter >= first_east_asian) {
        add_font_file(TILE2D_FONT_CHINESE, face.size * 1.15F, config, face.text_ranges.data());
    }
    if (all || face.icon_ranges.size() > 1) {
        ImFontConfig icons;
        icons.MergeMode = true;
        icons.GlyphMinAdvanceX = face.size;
        add_font_file(TILE2D_FONT_ICONS, std::round(face.size * 0.875F), icons, face.icon_ranges.data());
    }
}

// A placeholder's texture coordinates are negative and name its character and its face, so the vertices of a frame
// tell what is missing without any panel having to announce its text.
void Fonts::add_placeholders(std::size_t index) {
    const Face& face = faces_[index];
    auto next_wanted = face.wanted.begin();
    for (const auto& [first, last] : placeholder_ranges) {
        for (ImWchar character = first; character <= last; ++character) {
            while (next_wanted != face.wanted.end() && *next_wanted < character) ++next_wanted;
            if (next_wanted != face.wanted.end() && *next_wanted == character) continue;
            const ImVec2 uv{-static_cast<float>(character), -static_cast<float>(index)};
            compat::add_placeholder_glyph(*face.font, character, face.size, uv);
        }
    }
    compat::finish_placeholder_glyphs(*face.font);
}

bool Fonts::find_missing(const ImDrawData& frame) {
    for (const ImDrawList* list : compat::draw_lists(frame)) {
        for (const ImDrawVert& vertex : list->VtxBuffer) {
            if (!(vertex.uv.x <= -static_cast<float>(placeholder_ranges.front().first))) continue;
            const auto character = static_cast<ImWchar>(-vertex.uv.x);
            std::set<ImWchar>& wanted = faces_.at(static_cast<std::size_t>(-vertex.uv.y)).wanted;
            wanted.insert(character);
            if (in_range(character, cyrillic_range)) want_range(wanted, cyrillic_range);
            stale_ = true;
        }
    }
    return stale_;
}

void Fonts::push(Font font) const {
    const Face& face = faces_[static_cast<std::size_t>(font)];
    compat::push_font(face.font, face.size);
}

}  // namespace tile2d::editor
