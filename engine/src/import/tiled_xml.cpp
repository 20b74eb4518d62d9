#include "import/tiled_xml.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <pugixml.hpp>
#include <set>
#include <tile2d/core/json_stream.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>
#include <utility>

#include "core/text_lines.hpp"
#include "import/source_document.hpp"

namespace tile2d {
namespace {

using XmlNames = std::initializer_list<std::string_view>;

bool is_among(std::string_view name, XmlNames names) { return std::ranges::count(names, name) > 0; }

class XmlConverter {
public:
    XmlConverter(std::string_view xml, Reporter& reporter) : reporter_(reporter) {
        LineReader reader(xml);
        while (const auto line = reader.next())
            line_starts_.push_back(static_cast<int>(line->text.data() - xml.data()));
    }

    /// The column counts bytes: counting characters for each element of a long line would take too long.
    Location place(std::ptrdiff_t offset) const {
        const auto next = std::ranges::upper_bound(line_starts_, offset);
        if (next == line_starts_.begin()) return {1, 1};
        return {static_cast<int>(next - line_starts_.begin()), static_cast<int>(offset - *std::prev(next)) + 1};
    }

    TiledJson convert(pugi::xml_node root) {
        result_.lines.push_back(place(root.offset_debug() - 1));
        element(root, 1);
        result_.text += json_.finish();
        return std::move(result_);
    }

private:
    /// Its members start on a line of their own, which stands for the element.
    void element(pugi::xml_node node, int depth) {
        result_.text += json_.take() + '\n';
        result_.lines.push_back(place(node.offset_debug() - 1));
        json_.open_object();
        keys_.emplace_back();
        if (depth > limits::xml_nesting) {
            reporter_.error(result_.lines.back(), "xml-too-deep",
                            fmt::format("the XML is nested deeper than the limit of {} levels", limits::xml_nesting));
        } else if (!reporter_.failed()) {
            const std::string_view name = node.name();
            if (is_among(name, {"layer", "objectgroup", "imagelayer", "group"}))
                key("type").value(name == "layer" ? "tilelayer" : name);
            attributes(node);
            contents(node);
            children(node, depth + 1);
        }
        keys_.pop_back();
        json_.close();
    }

    /// A key that comes again gets a name that no reader asks for.
    JsonStream& key(std::string name) {
        if (!keys_.back().insert(name).second) name = fmt::format("{} {}", name, ++repeats_);
        return json_.key(name);
    }

    void attributes(pugi::xml_node node) {
        for (const pugi::xml_attribute attribute : node.attributes()) {
            const std::string_view name = attribute.name();
            const std::string_view value = attribute.value();
            const bool numeric = is_among(
                name, {"x",       "y",       "width",     "height",    "tilewidth", "tileheight",  "id",
                       "gid",     "tileid",  "firstgid",  "margin",    "spacing",   "columns",     "offsetx",
                       "offsety", "opacity", "parallaxx", "parallaxy", "rotation",  "probability", "duration"});
            key(std::string(name));
            if (const auto number = numeric ? parse_real(value) : std::nullopt) {
                json_.literal(fmt::format("{}", *number));
            } else if (is_among(name, {"visible", "infinite", "repeatx", "repeaty"}) && is_among(value, {"0", "1"})) {
                json_.value(value == "1");
            } else {
                json_.value(value);
            }
        }
    }

    void tile_data(pugi::xml_node holder) {
        std::string text = holder.text().get();
        for (const pugi::xml_node tile : holder.children("tile"))
            text += fmt::format("{},", tile.attribute("gid").as_string("0"));
        key("data").value(text);
    }

    void contents(pugi::xml_node node) {
        const std::string_view name = node.name();
        if (name == "property" && node.attribute("value").empty()) key("value").value(node.text().get());
        if (name == "text") key("text").value(node.text().get());
        if (name == "chunk") tile_data(node);
        if (const pugi::xml_node image = node.child("image")) {
            key("image").value(image.attribute("source").value());
            if (const auto color = image.attribute("trans")) key("transparentcolor").value(color.value());
        }
        if (const pugi::xml_node data = node.child("data")) {
            key("encoding").value(data.attribute("encoding").as_string("csv"));
            key("compression").value(data.attribute("compression").value());
            tile_data(data);
        }
        for (const char* shape : {"polygon", "polyline"}) {
            if (const pugi::xml_node points = node.child(shape)) key(shape).value(points.attribute("points").value());
        }
    }

    void list(const char* name, pugi::xml_node parent, XmlNames elements, int depth) {
        bool open = false;
        for (const pugi::xml_node child : parent.children()) {
            if (!is_among(child.name(), elements)) continue;
            if (!std::exchange(open, true)) key(name).open_array();
            element(child, depth);
        }
        if (open) json_.close();
    }

    void single(const char* name, pugi::xml_node parent, int depth) {
        if (parent.child(name).empty()) return;
        key(name);
        element(parent.child(name), depth);
    }

    void children(pugi::xml_node node, int depth) {
        const std::string_view name = node.name();
        list("properties", node.child("properties"), {"property"}, depth);
        if (name == "map" || name == "group") {
            list("tilesets", node, {"tileset"}, depth);
            list("layers", node, {"layer", "objectgroup", "imagelayer", "group"}, depth);
            if (!keys_.back().contains("layers")) key("layers").open_array().close();
        } else if (name == "tileset") {
            single("tileoffset", node, depth);
            list("tiles", node, {"tile"}, depth);
            list("wangsets", node.child("wangsets"), {"wangset"}, depth);
            list("terrains", node.child("terraintypes"), {"terrain"}, depth);
        } else if (name == "tile") {
            single("objectgroup", node, depth);
            list("animation", node.child("animation"), {"frame"}, depth);
        } else if (name == "template") {
            single("tileset", node, depth);
            single("object", node, depth);
        } else {
            single("text", node, depth);
            list("objects", node, {"object"}, depth);
            list("chunks", node.child("data"), {"chunk"}, depth);
            list("colors", node, {"wangcolor"}, depth);
            list("wangtiles", node, {"wangtile"}, depth);
        }
    }

    Reporter& reporter_;
    std::vector<int> line_starts_;
    JsonStream json_;
    TiledJson result_;
    std::vector<std::set<std::string>> keys_;
    int repeats_ = 0;
};

}  // namespace

TiledJson tiled_xml_as_json(std::string_view xml, Reporter& reporter) {
    if (!check_text(xml, reporter)) return {};

    if (std::ranges::count_if(xml, [](char c) { return c == '<' || c == '='; }) > limits::xml_parts) {
        reporter.error({1, 1}, "too-many",
                       fmt::format("the file has more elements and attributes than the limit of {}; in Tiled's map "
                                   "properties set Tile Layer Format to CSV",
                                   limits::xml_parts));
        return {};
    }
    XmlConverter converter(xml, reporter);
    pugi::xml_document document;
    const pugi::xml_parse_result parsed =
        document.load_buffer(xml.data(), xml.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!parsed) {
        reporter.error(converter.place(parsed.offset), "xml-syntax",
                       fmt::format("this is not valid XML: {}", fold_case(parsed.description())));
        return {};
    }
    return converter.convert(document.document_element());
}

}  // namespace tile2d
