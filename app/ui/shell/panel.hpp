#pragma once

#include <string>
#include <utility>

namespace tile2d::editor {

struct PanelInfo {
    /// Layouts and commands name the panel by this.
    std::string id;
    std::string title;
    const char* icon = "";
    /// No padding and no scrolling: the panel fills its area with a picture and takes the wheel itself.
    bool bare = false;
    /// A panel that documents are edited in. The last one used keeps its keys while a side panel has the focus.
    bool main = false;
};

class Panel {
public:
    explicit Panel(PanelInfo info) : info_(std::move(info)) {}
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;
    virtual ~Panel() = default;

    const PanelInfo& info() const { return info_; }

    /// Fills the current ImGui window. Called only while the panel is in sight.
    virtual void draw() = 0;
    /// A short mark on the tab, such as a count of problems.
    virtual std::string badge() const { return {}; }

private:
    PanelInfo info_;
};

}  // namespace tile2d::editor
