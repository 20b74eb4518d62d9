#include "import/write/room_version.hpp"

#include <fmt/core.h>

#include <tile2d/core/text.hpp>

#include "import/names.hpp"

namespace tile2d {
namespace {

constexpr std::string_view point_id_lead = "\n# object:";

}  // namespace

std::string write_room_version(const RoomVersion& version, const Manifest& manifest) {
    std::string text = write_room_at("", version.room, "", manifest);
    for (const std::string& id : version.point_ids) text += fmt::format("{}{}", point_id_lead, plain_name(id, ""));
    return text;
}

RoomVersion read_room_version(const std::string& path, const std::string& text, const Manifest& manifest) {
    return {read_room(path, text, manifest).value, point_ids_in(text)};
}

std::vector<std::string> point_ids_in(std::string_view text) {
    std::vector<std::string> ids;
    for (std::size_t at = text.find(point_id_lead); at != std::string_view::npos; at = text.find(point_id_lead, at)) {
        at += point_id_lead.size();
        ids.emplace_back(trimmed(text.substr(at, text.find('\n', at) - at)));
    }
    return ids;
}

}  // namespace tile2d
