#include "ui/shell/landmark_report.hpp"

#include <fmt/core.h>

#include <tile2d/core/text.hpp>

#include "ui/shell/application.hpp"
#include "ui/shell/editor_frame.hpp"

namespace tile2d::editor {

std::string landmark_report(Application& application) {
    const ImVec2 pointer = ImGui::IsMousePosValid() ? ImGui::GetMousePos() : ImVec2(-1, -1);
    std::string json =
        fmt::format(R"({{"frame":{},"settled":{},"releases":{},"pointer":[{},{}],"scale":{},"title":{},"marks":[)",
                    ImGui::GetFrameCount(), application.settled(), application.input().releases(), pointer.x, pointer.y,
                    ui_scale(), json_string(application.editor().title()));
    const char* separator = "\n";
    for (const Landmark& mark : application.ui().landmarks) {
        json += fmt::format("{}[{},{},{},{},{},{},{}]", separator, json_string(mark.name), json_string(mark.panel),
                            json_string(mark.value), mark.min.x, mark.min.y, mark.max.x, mark.max.y);
        separator = ",\n";
    }
    return json + "]}\n";
}

}  // namespace tile2d::editor
