#include "ui/shell/landmark_report.hpp"

#include <array>
#include <tile2d/core/json_stream.hpp>

#include "ui/shell/application.hpp"
#include "ui/shell/editor_frame.hpp"

namespace tile2d::editor {

std::string landmark_report(Application& application) {
    const ImVec2 pointer = ImGui::IsMousePosValid() ? ImGui::GetMousePos() : ImVec2(-1, -1);
    JsonStream json;
    json.open_object().member("frame", ImGui::GetFrameCount()).member("settled", application.settled());
    json.member("releases", application.input().releases()).list("pointer", std::array{pointer.x, pointer.y});
    json.member("scale", ui_scale()).member("title", application.editor().title()).key("marks").open_array();
    for (const Landmark& mark : application.ui().landmarks) {
        json.open_array().value(mark.name).value(mark.panel).value(mark.value);
        json.value(mark.min.x).value(mark.min.y).value(mark.max.x).value(mark.max.y).close();
    }
    return json.finish();
}

}  // namespace tile2d::editor
