#include <catch2/catch.hpp>
#include <cstdint>
#include <limits>
#include <nlohmann/json.hpp>
#include <string>
#include <tile2d/core/json_stream.hpp>
#include <vector>

namespace tile2d::test {

TEST_CASE("the JSON stream places commas and brackets, also when it is drained in parts") {
    JsonStream json;
    std::string text = json.open_object().member("at", Point{-3, 4}).key("none").open_array().literal("").take();
    text += json.close().list("tags", std::vector<std::string>{"a", "b"}).take();
    json.objects("items", std::vector{1, 2}, [&](int item) { json.member("n", item).member("odd", item == 1); });
    text += json.key("left").open_object().member("open", Fixed{2500}).finish();
    CHECK(text == R"({"at":[-3,4],"none":[],"tags":["a","b"],"items":[{"n":1,"odd":true},{"n":2,"odd":false}],)"
                  R"("left":{"open":0.25}})"
                  "\n");
}

TEST_CASE("the JSON stream keeps text as text and numbers whole") {
    const std::string awkward = "\"},\\\n\t\x7f é";
    JsonStream json;
    json.open_object().member(awkward, awkward).member("least", std::numeric_limits<std::int64_t>::min());
    json.member("most", std::numeric_limits<std::uint64_t>::max());
    const auto read = nlohmann::json::parse(json.member("endless", std::numeric_limits<double>::infinity()).finish());
    CHECK(read.at(awkward) == awkward);
    CHECK(read.at("least") == std::numeric_limits<std::int64_t>::min());
    CHECK(read.at("most") == std::numeric_limits<std::uint64_t>::max());
    CHECK(read.at("endless").is_null());
}

}  // namespace tile2d::test
