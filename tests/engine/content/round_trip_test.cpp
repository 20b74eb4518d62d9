#include <rapidcheck.h>

#include <catch2/catch.hpp>
#include <tile2d/core/limits.hpp>

#include "content_samples.hpp"

using namespace tile2d;

namespace {

int any_from(int least, int most) { return *rc::gen::resize(100, rc::gen::inRange(least, most + 1)); }

/// Made of the pieces that mean something to a reader.
std::string awkward_text() {
    const std::vector<std::string> pieces{"a",  "b",  "ж",    "房",    " ",     "\t",      "\u00a0", "#",
                                          "\"", "\\", "n",    "=",     ":",     ",",       ".",      "+",
                                          "\n", "\r", "size", "class", "tiles", "<<<<<<<", "3"};
    std::string text;
    for (int left = any_from(0, 3); left > 0; --left) text += pieces[any_from(0, static_cast<int>(pieces.size()) - 1)];
    return text;
}

template <class Make>
auto a_few(Make make, int least = 0) {
    std::vector<decltype(make())> items(any_from(least, 3));
    for (auto& item : items) item = make();
    return items;
}

Properties awkward_properties() {
    Properties properties;
    for (const std::string& key : a_few(awkward_text)) properties[key] = awkward_text();
    return properties;
}

DepthRange any_depths() { return {any_from(1, 3), any_from(0, 3)}; }
Color any_color() { return {static_cast<std::uint8_t>(any_from(0, 255)), 200, 200}; }

Room unfinished_room() {
    Room room{awkward_text(),      awkward_text(),       any_from(0, 2),
              any_from(0, 35),     any_from(0, 1) == 1,  any_depths(),
              any_from(0, 1) == 1, any_from(0, 1) == 1,  any_from(0, 2),
              a_few(awkward_text), awkward_properties(), Grid<Tile>({any_from(1, 6), any_from(1, 6)})};
    for (Tile& tile : room.tiles.cells()) tile = static_cast<Tile>(any_from(0, 2));
    room.spawns = a_few([] {
        return SpawnPoint{{any_from(-1, 1), any_from(6, 7)},
                          Fixed{any_from(0, 10'000)},
                          a_few(
                              [] {
                                  return SpawnEntry{awkward_text(), any_from(0, limits::weight)};
                              },
                              1)};
    });
    return room;
}

Catalog unfinished_catalog() {
    return {a_few([] {
        return Entity{awkward_text(),
                      static_cast<EntityClass>(any_from(0, 2)),
                      awkward_text(),
                      any_depths(),
                      Fixed{any_from(0, 4) * 5000},
                      any_from(0, 2),
                      any_from(0, 2),
                      any_from(0, 1) == 1,
                      Fixed{any_from(3499, 3500)},
                      any_color(),
                      awkward_text(),
                      awkward_properties()};
    })};
}

Manifest unfinished_manifest() {
    Manifest manifest{.name = awkward_text(), .view = static_cast<View>(any_from(0, 1)), .play = a_few(awkward_text)};
    manifest.floor = {{any_from(2, 3), 3},         any_from(15, 16), 2,
                      Fixed{any_from(3332, 3333)}, any_from(0, 1),   any_from(0, 20)};
    manifest.floor.rules = a_few([] {
        return RoomRule{awkward_text(), any_from(0, 2), static_cast<RulePlace>(any_from(0, 3)), any_depths()};
    });
    manifest.floor.locks = a_few([] { return Lock{awkward_text(), awkward_text(), awkward_text(), any_depths()}; });
    manifest.expect = a_few([] { return Expectation{awkward_text(), any_depths()}; });
    manifest.depth_curve = a_few([] {
        return DepthPoint{any_from(1, 4), Fixed{any_from(0, 99'999)}, any_from(0, 2), any_from(0, 2)};
    });
    std::ranges::sort(manifest.depth_curve, {}, &DepthPoint::depth);
    if (any_from(0, 1) == 1)
        manifest.themes = a_few([] { return Theme{awkward_text(), any_color(), awkward_text()}; }, 1);
    return manifest;
}

/// Saves one value over another, as an editing session does.
template <class Make, class Read, class Write>
bool survives_saving(Make make, Read read, Write write) {
    return rc::check([&] {
        std::string text;
        for (int save = 0; save < 4; ++save) {
            const auto value = make();
            text = write(value, text);
            RC_LOG() << text;
            const auto file = read("file", text);
            RC_ASSERT(file.parsed);
            RC_ASSERT(file.value == value);
            RC_ASSERT(write(value, text) == text);
        }
    });
}

}  // namespace

TEST_CASE("any room in progress reads back as it was saved", "[room]") {
    CHECK(survives_saving(
        unfinished_room, [](const std::string& path, const std::string& text) { return read_room(path, text); },
        write_room));
}

TEST_CASE("any catalog in progress reads back as it was saved", "[catalog]") {
    CHECK(survives_saving(unfinished_catalog, read_catalog, write_catalog));
}

TEST_CASE("any manifest in progress reads back as it was saved", "[manifest]") {
    CHECK(survives_saving(unfinished_manifest, read_manifest, write_manifest));
}
