#include "ui/widgets/hop_stroke.hpp"

#include "ui/style/style.hpp"

namespace tile2d::editor {

void draw_hop(const Hop& hop, const std::function<ImVec2(Vec2)>& to_screen) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const bool jumps = hop.kind == HopKind::jump;
    const ImVec2 from = to_screen(centre_of(hop.from));
    const ImVec2 to = to_screen(centre_of(hop.to));
    const double top = hop.turn.y - 0.4;
    for (const bool edge : {true, false}) {
        const ImU32 ink = edge    ? IM_COL32(8, 9, 13, 170)
                          : jumps ? IM_COL32(255, 214, 102, 255)
                                  : IM_COL32(110, 240, 150, 255);
        list.PathLineTo(from);
        if (jumps) {
            list.PathBezierCubicCurveTo(to_screen({hop.from.x + 0.5, top}), to_screen({hop.turn.x + 0.5, top}), to);
        } else {
            if (hop.turn != hop.to) list.PathLineTo(to_screen(centre_of(hop.turn)));
            list.PathLineTo(to);
        }
        list.PathStroke(ink, 0, px(edge ? 4 : 2));
        if (jumps) list.AddCircleFilled(to, px(edge ? 4 : 3), ink);
    }
}

}  // namespace tile2d::editor
