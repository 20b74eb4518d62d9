#pragma once

#include <string>
#include <tile2d/analysis/check.hpp>

namespace tile2d::cli {

/// The table of rooms, a line for each floor or range of floors, the problems, and the verdict.
std::string check_report_text(const Project& project, const CheckReport& report);
/// The same facts on one line.
std::string check_report_json(const Project& project, const CheckReport& report);

}  // namespace tile2d::cli
