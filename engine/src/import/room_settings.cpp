#include "import/room_settings.hpp"

#include <fmt/format.h>

#include <array>
#include <tile2d/core/text.hpp>

#include "content/text/words.hpp"
#include "import/source_document.hpp"

namespace tile2d {

Room room_from_properties(std::string name, const Properties& properties, std::span<const Theme> themes,
                          Reporter& reporter) {
    constexpr std::array<std::string_view, 7> settings{"weight",    "theme", "start", "depth",
                                                       "transform", "limit", "tags"};
    const std::string tiles = "size 1 1\ntiles\n.\n";
    std::string lines;
    Properties others;
    bool names_theme = false;
    for (const auto& [key, value] : properties) {
        const bool one_line = value.find_first_of("\r\n") == std::string::npos;
        if (equal_folded(key, "name") && one_line && !trimmed(value).empty()) {
            name = trimmed(value);
        } else if (index_among(key, settings) < 0) {
            others[key] = value;
        } else if (const std::string line = fmt::format("{} {}\n", key, value);
                   one_line && value.find('#') == std::string::npos &&
                   read_room("", fmt::format("{}{}{}", lines, line, tiles), themes).parsed) {
            lines += line;
            names_theme = names_theme || equal_folded(key, "theme");
        } else {
            others[key] = value;
            reporter.warning({}, "not-imported",
                             fmt::format("not imported: {} as the room's {}; it is kept as a property for the game",
                                         ticked(value), fold_case(key)));
        }
    }
    Room room = read_room("", lines + tiles, themes).value;
    room.name = std::move(name);
    room.properties = std::move(others);
    room.names_theme = names_theme;
    return room;
}

std::optional<Fixed> parse_chance(std::string_view text) {
    std::optional<Fixed> chance = parse_fixed(text);
    if (const auto real = parse_real(text); !chance && real && *real >= 0 && *real <= 1) chance = Fixed::nearest(*real);
    return chance && *chance >= Fixed{} && *chance <= Fixed::whole(1) ? chance : std::nullopt;
}

}  // namespace tile2d
