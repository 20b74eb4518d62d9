#pragma once

#include "sim/campaign.hpp"
#include "view/stage.hpp"

namespace descent {

/// `room` is the name of the room that the leader was last in.
void draw_hud(Framebuffer& frame, const Campaign& campaign, const Stage& stage, std::string_view room);

void draw_crosshair(Framebuffer& frame, Point at);

}  // namespace descent
