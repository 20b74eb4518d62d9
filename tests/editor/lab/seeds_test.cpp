#include <catch2/catch.hpp>

#include "model/lab/bookmarks.hpp"
#include "model/lab/figures.hpp"
#include "model/lab/floor_zoom.hpp"
#include "model/settings/settings.hpp"
#include "test_files.hpp"

using namespace tile2d;
using namespace tile2d::editor;

TEST_CASE("the seed history goes back and forward, and a new floor drops what lay ahead", "[lab]") {
    SeedHistory history;
    CHECK_FALSE(history.can_go_back());
    for (const FloorAddress address : {FloorAddress{5, 1}, {5, 1}, {5, 2}, {9, 2}}) history.visit(address);
    CHECK(history.go_back() == FloorAddress{5, 2});
    CHECK(history.go_back() == FloorAddress{5, 1});
    history.visit({5, 1});
    CHECK(history.go_forward() == FloorAddress{5, 2});
    history.visit({77, 2});
    CHECK_FALSE(history.can_go_forward());
    for (int times = 0; times < 9; ++times) history.go_back();
    CHECK(history.go_back() == FloorAddress{});
}

TEST_CASE("bookmarks outlive a run, each project with its own", "[lab]") {
    const test::TemporaryFolder folder;
    {
        Settings settings(folder.path() / "settings.json");
        Bookmarks bookmarks(settings, folder.path() / "one");
        bookmarks.set({4294967295, 3}, "draft");
        bookmarks.set({8, 1}, "  ");
        bookmarks.set({9, 1}, "gone");
        bookmarks.set({4294967295, 3}, "12 \"Склеп\" 100% ##");
        bookmarks.remove({9, 1});
        settings.save();
    }
    Settings settings(folder.path() / "settings.json");
    CHECK(Bookmarks(settings, folder.path() / "one").all() ==
          std::vector<Bookmark>{{{4294967295, 3}, "12 \"Склеп\" 100% ##"}, {{8, 1}, "Seed 8"}});
    CHECK(Bookmarks(settings, folder.path() / "two").all().empty());

    settings.set_list(project_key(folder.path(), "bookmarks"), {"junk", "5 0 no such depth", "5 2 kept"});
    CHECK(Bookmarks(settings, folder.path()).all() == std::vector<Bookmark>{{{5, 2}, "kept"}});
}

TEST_CASE("two editors of one project keep each other's bookmarks", "[lab]") {
    const test::TemporaryFolder folder;
    Settings first(folder.path() / "settings.json");
    Settings second(folder.path() / "settings.json");
    Bookmarks in_first(first, folder.path());
    Bookmarks in_second(second, folder.path());
    in_first.set({1, 1}, "one");
    first.save();
    in_second.set({2, 1}, "two");
    second.save();

    Settings later(folder.path() / "settings.json");
    CHECK(Bookmarks(later, folder.path()).all() == std::vector<Bookmark>{{{1, 1}, "one"}, {{2, 1}, "two"}});
}

TEST_CASE("a share is never rounded to none or to all", "[lab]") {
    CHECK(odds_text(0.75) == "75%");
    CHECK(odds_text(0.9996) == ">99.9%");
    CHECK(share_text(0, 100'000) == "0%");
    CHECK(share_text(1, 100'000) == "<0.1%");
    CHECK(share_text(12'500, 100'000) == "12.5%");
    CHECK(share_text(99'999, 100'000) == ">99.9%");
    CHECK(share_text(100'000, 100'000) == "100%");
    CHECK(counted(4'294'967'296, "floor", "floors") == "4,294,967,296 floors");
}

TEST_CASE("the largest floor fits a small panel, and its picture stays small at any zoom", "[lab]") {
    CHECK(fitting_zoom({48, 48}, {340, 300}) == 6);
    const Size largest{4096, 4096};
    const float zoom = fitting_zoom(largest, {256, 300});
    CHECK(picture_zoom(largest, zoom) * 4096 == 256);
    CHECK(picture_zoom(largest, greatest_zoom) == 1);
}
