#pragma once

#include <string>

#include "model/workspace/content.hpp"

// What changes along with the name of a file; see KindRow::follow_rename.
namespace tile2d::editor {

class Workspace;

void follow_blueprint_rename(const Workspace& workspace, const std::string& from, const std::string& to,
                             Contents& contents);

void follow_flow_rename(const Workspace& workspace, const std::string& from, const std::string& to, Contents& contents);
void follow_look_rename(const Workspace& workspace, const std::string& from, const std::string& to, Contents& contents);

}  // namespace tile2d::editor
