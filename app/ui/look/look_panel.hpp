#pragma once

#include <cstdint>
#include <functional>

#include "model/look/coverage.hpp"
#include "ui/look/open_look.hpp"
#include "ui/look/rule_form.hpp"
#include "ui/shell/panel.hpp"

namespace tile2d::editor {

/// The selected look: its layers of rules, its tilesets and groups, and what its rules leave bare.
class LookPanel final : public Panel {
public:
    explicit LookPanel(OpenLook& look);
    void draw() override;

private:
    enum Page : int { rules_page, tilesets_page, bare_page };

    void follow_reveal();
    void draw_header();
    void draw_rule_buttons();
    void draw_list();
    void draw_row(RuleAddress address);
    void take_drop(RuleAddress onto);
    void draw_bare_spots();
    /// Waits for the end of the list, whose rows it would move.
    void later(const char* label, std::function<void(Look&)> change);

    OpenLook& look_;
    RuleForm form_{look_};
    CoverageStudy coverage_;
    int page_ = rules_page;
    std::function<void()> pending_;
    std::uint64_t followed_reveal_ = 0;
    RuleAddress scrolled_to_;
};

}  // namespace tile2d::editor
