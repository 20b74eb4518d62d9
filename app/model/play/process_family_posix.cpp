#include <csignal>

#include "model/play/process_family.hpp"

namespace tile2d::editor {

// A detached process leads a process group.
ProcessFamily::ProcessFamily(int process_id) : process_id_(process_id) {}

void ProcessFamily::ask_to_end() const { ::kill(-process_id_, SIGTERM); }

void ProcessFamily::kill() const { ::kill(-process_id_, SIGKILL); }

}  // namespace tile2d::editor
