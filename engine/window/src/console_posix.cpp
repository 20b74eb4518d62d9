#include <cstdio>
#include <tile2d/window/console.hpp>

namespace tile2d {

Console::Console() = default;

Console::~Console() = default;

void Console::leave() {}

void report_failure(const std::string& message) { std::fprintf(stderr, "%s\n", message.c_str()); }

}  // namespace tile2d
