#include "model/commands/command_table.hpp"

#include <catch2/catch.hpp>
#include <stdexcept>

#include "model/commands/fuzzy.hpp"

namespace tile2d::editor {
namespace {

std::vector<std::string> command_ids(const std::vector<const Command*>& commands) {
    std::vector<std::string> ids;
    ids.reserve(commands.size());
    for (const Command* command : commands) ids.push_back(command->id);
    return ids;
}

std::string command_for(const CommandTable& table, const char* keys, const KeyScope& scope = {}) {
    const Command* command = table.for_shortcut(parse_shortcut(keys).value(), scope);
    return command != nullptr ? command->id : "";
}

}  // namespace

TEST_CASE("shortcuts are read from the way that menus show them", "[commands]") {
    CHECK(parse_shortcut("Ctrl+Shift+Z") == Shortcut{Key::z, {.control = true, .shift = true}});
    CHECK(parse_shortcut("Ctrl++") == Shortcut{Key::plus, {.control = true}});
    CHECK(parse_shortcut("PgDn") == Shortcut{Key::page_down});
    CHECK(parse_shortcut("]") == Shortcut{Key::right_bracket});
    CHECK_FALSE(parse_shortcut("Ctrl+"));
    CHECK_THROWS_AS(CommandTable().add({.id = "a", .keys = {"Hyper+X"}}), std::invalid_argument);
}

TEST_CASE("a field keeps the keys that edit text", "[commands]") {
    for (const char* keys : {"N", "2", "]", "Del", "Home", "Ctrl+Z", "Ctrl+C", "Ctrl+A", "Ctrl+Alt+Q"}) {
        CHECK_FALSE(works_while_typing(*parse_shortcut(keys)));
    }
    CHECK(works_while_typing(*parse_shortcut("Ctrl+S")));
}

TEST_CASE("a key goes to the focused panel, then the main one, then everywhere", "[commands]") {
    CommandTable table;
    table.add({.id = "anywhere", .keys = {"Del"}});
    table.add({.id = "tiles", .keys = {"Del", "2"}, .panels = {"canvas"}});
    table.add({.id = "file", .keys = {"Del"}, .panels = {"rooms"}});
    CHECK(command_for(table, "Del", {"rooms", "canvas"}) == "file");
    CHECK(command_for(table, "Del", {"palette", "canvas"}) == "tiles");
    CHECK(command_for(table, "Del", {"palette", "world"}) == "anywhere");
    CHECK(command_for(table, "Ctrl+Del").empty());
    CHECK(command_for(table, "Shift+2", {"canvas"}) == "tiles");
    CHECK(table.conflicts().empty());

    table.add({.id = "other", .keys = {"2"}, .panels = {"world", "canvas"}});
    CHECK(table.conflicts() == std::vector<std::string>{"tiles and other both use 2"});
}

TEST_CASE("a menu lists its groups in order, and one of the commands that share a title", "[commands]") {
    CommandTable table;
    table.add({.id = "about", .title = "About", .menu = "Help"});
    table.add({.id = "copy tiles", .title = "Copy", .menu = "Edit", .panels = {"canvas"}});
    table.add({.id = "copy symbols", .title = "Copy", .menu = "Edit", .panels = {"blueprint"}});
    table.add({.id = "undo", .title = "Undo", .menu = "Edit", .group = 10});
    table.add({.id = "png", .title = "PNG", .menu = "File/Export"});
    CHECK(table.menus() == std::vector<std::string>{"File", "Edit", "Help"});
    CHECK(command_ids(table.in_menu("Edit", {"blueprint"})) == std::vector<std::string>{"undo", "copy symbols"});
    CHECK(command_ids(table.in_menu("File", {})) == std::vector<std::string>{"png"});
}

TEST_CASE("the palette ranks starts of words first and disabled commands last", "[commands]") {
    CommandTable table;
    table.add({.id = "turn", .title = "Turn Right"});
    table.add({.id = "scattered", .title = "Turn and Mirror"});
    table.add({.id = "rename", .title = "Next Room", .enabled = [] { return false; }});
    table.add({.id = "new", .title = "New Room"});
    table.add({.id = "png", .title = "PNG", .menu = "File/Export"});
    CHECK(command_ids(table.search("nr", {})) == std::vector<std::string>{"new", "turn", "rename"});
    CHECK(command_ids(table.search("png export", {})) == std::vector<std::string>{"png"});
    CHECK(table.search("", {}).size() == 5);
    CHECK(table.search("zzz", {}).empty());
}

TEST_CASE("fuzzy search goes by whole characters in any case", "[commands]") {
    CHECK(fuzzy_score("ПРК", "мой проект"));
    CHECK_FALSE(fuzzy_score("项", "顶¹"));
    CHECK_FALSE(fuzzy_score("aa", "a"));
}

}  // namespace tile2d::editor
