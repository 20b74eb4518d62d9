#include <catch2/catch.hpp>
#include <tile2d/core/files.hpp>

#include "targets.hpp"
#include "test_files.hpp"

TEST_CASE("every kept fuzzer input reads without breaking a promise", "[fuzz]") {
    for (const auto& target : tile2d::fuzz::targets()) {
        int inputs = 0;
        for (const auto& file :
             std::filesystem::directory_iterator(tile2d::test::source_path("tests/data/fuzz") / target.name)) {
            INFO(file.path());
            CHECK_NOTHROW(target.run(tile2d::read_file(file.path())));
            ++inputs;
        }
        CHECK(inputs > 0);
    }
}
