#pragma once

#include "sim/raid.hpp"

// Props that do something: chests, levers and portcullises.
namespace descent {

/// A chest that is still shut, or a lever that has not been pulled.
bool awaits_use(const Raid& raid, const Prop& prop);

/// Once a tick. The leader opens chests and pulls levers by walking up to them.
void work_devices(Raid& raid);

}  // namespace descent
