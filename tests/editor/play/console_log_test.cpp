#include "model/play/console_log.hpp"

#include <rapidcheck.h>

#include <catch2/catch.hpp>
#include <tile2d/core/text.hpp>

using namespace tile2d;
using namespace tile2d::editor;

TEST_CASE("the console shows text as a terminal would", "[play]") {
    ConsoleLog log;
    log.add_output("\x1b[1;31mred\x1b[0m\r\n\n10%\r100%\nbad \xff byte\nno end yet");
    CHECK(log.text() == "red\n\n100%\nbad ? byte\nno end yet\n");
}

TEST_CASE("a long line is broken between characters", "[play]") {
    std::string line = "x";
    for (int count = 0; count < 2000; ++count) line += "ж";
    ConsoleLog log;
    log.add_output(line);
    std::string joined;
    for (const ConsoleLine& part : log.lines()) {
        CHECK(part.text.size() <= ConsoleLog::most_line_bytes);
        joined += part.text;
    }
    CHECK(joined == line);
}

TEST_CASE("output reads the same wherever it is cut, and is always valid text", "[play]") {
    REQUIRE(rc::check([](const std::string& before, const std::string& after) {
        ConsoleLog whole;
        whole.add_output(before + "ж" + after);
        ConsoleLog cut;
        cut.add_output(before + "\xd0");
        RC_ASSERT(is_utf8(cut.text()));
        cut.add_output("\xb6" + after);
        RC_ASSERT(cut.text() == whole.text());
        RC_ASSERT(is_utf8(cut.text()));
    }));
}
