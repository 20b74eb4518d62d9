#include <catch2/catch.hpp>
#include <tile2d/core/files.hpp>
#include <tile2d/render/png.hpp>

#include "test_files.hpp"
#include "test_images.hpp"

using namespace tile2d;
using namespace tile2d::test;

TEST_CASE("a written PNG reads back the same, whole or in bands", "[render]") {
    Framebuffer image = image_of({"rg.", "b.r", "ggb"});
    image[{0, 0}].a = 77;
    CHECK(read_png("a.png", write_png(image)).value == image);

    std::string file;
    PngWriter writer([&file](std::string_view part) { file += part; }, image.size());
    writer.add(cropped(image, {0, 0, 3, 1}));
    writer.add(cropped(image, {0, 1, 3, 2}));
    CHECK(file == write_png(image));
}

TEST_CASE("PNGs with a palette, 16 bits or interlacing read as RGBA", "[render]") {
    const std::string name = GENERATE("indexed.png", "deep_interlaced.png");
    const auto image = read_png(name, read_file(source_path("tests/data/images") / name));
    REQUIRE(image.value);
    CHECK(rows_of(*image.value) == Rows{"rg", "b."});
}

TEST_CASE("a PNG that is cut short is refused by name", "[render]") {
    const std::string whole = write_png(image_of({"rg", "b."}));
    // The pixels are all there before the last checksums and the closing chunk.
    for (std::size_t length = 0; length < whole.size() - 24; ++length) {
        const auto image = read_png("cut.png", whole.substr(0, length));
        REQUIRE_FALSE(image.value);
        CHECK_THAT(to_string(image.diagnostics.at(0)), Catch::StartsWith("cut.png") && Catch::Contains("PNG"));
    }
}

TEST_CASE("an image one pixel past the limit is refused", "[render]") {
    CHECK(read_png("a.png", write_png(Framebuffer({8192, 1}))).value);
    CHECK_THAT(read_png("a.png", write_png(Framebuffer({1, 8193}))).diagnostics.at(0).message,
               Catch::Contains("1x8193") && Catch::Contains("8192x8192"));
}

TEST_CASE("a PNG that cannot be written throws", "[render]") {
    const auto full = [](std::string_view) { throw FileError("No space left"); };
    CHECK_THROWS_WITH(PngWriter(full, {1, 1}).add(Framebuffer({1, 1})), "No space left");
    CHECK_THROWS_AS(write_png({}), std::invalid_argument);
}
