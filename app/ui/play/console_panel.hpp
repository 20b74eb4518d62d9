#pragma once

#include "model/play/player.hpp"
#include "ui/shell/editor.hpp"

namespace tile2d::editor {

class ConsolePanel final : public Panel {
public:
    ConsolePanel(Editor& editor, Player& player);

    void draw() override;
    std::string badge() const override;

private:
    void draw_toolbar();
    void draw_lines();

    Editor& editor_;
    Player& player_;
};

}  // namespace tile2d::editor
