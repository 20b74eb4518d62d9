#include "import/source_document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>
#include <tile2d/render/png.hpp>

#include "core/real_number.hpp"
#include "core/text_lines.hpp"
#include "import/aseprite.hpp"
#include "import/tiled_xml.hpp"

namespace tile2d {

SourceDocument::SourceDocument(std::string path, std::string text, ImportLog& log)
    : path_(std::move(path)), text_(std::move(text)), log_(log) {
    const std::size_t first = text_.find_first_not_of(" \t\r\n", style_of(text_).start.size());
    if (first != std::string::npos && text_[first] == '<') {
        Reporter reporter(path_);
        TiledJson json = tiled_xml_as_json(text_, reporter);
        text_ = reporter.failed() ? "null" : std::move(json.text);
        lines_ = std::move(json.lines);
        for (Diagnostic& problem : reporter.take()) log_.add(std::move(problem));
    }
    reader_.emplace(path_, text_);
}

Location SourceDocument::place(Location in_json) const {
    if (lines_.empty()) return in_json;
    return lines_[std::clamp<std::size_t>(in_json.line, 1, lines_.size()) - 1];
}

std::string SourceDocument::beside(std::string name) const {
    std::ranges::replace(name, '\\', '/');
    std::string path = to_utf8((to_path(path_).parent_path() / to_path(name)).lexically_normal());
    std::ranges::replace(path, '\\', '/');
    return path;
}

void SourceDocument::finish() {
    for (Diagnostic& problem : reader_->take_diagnostics()) {
        problem.location = place(problem.location);
        log_.add(std::move(problem));
    }
}

std::unique_ptr<SourceDocument> SourceReading::open(const SourceDocument& from, const JsonField& field) {
    const std::string path = from.beside(text_of(field));
    try {
        return std::make_unique<SourceDocument>(path, files->read(path), log);
    } catch (const FileError& error) {
        log.error(from.path(), from.place(field), "unreadable", fmt::format("cannot read {}: {}", path, error.what()));
        return nullptr;
    }
}

std::optional<std::string> SourceReading::add_image(Source& source, const std::string& path) {
    if (source.images.contains(path)) return std::nullopt;
    std::string too_much = fmt::format(
        "cannot use {}: the images hold more than the limit of {} pixels for one import; import fewer maps at a time, "
        "or with smaller images",
        path, most_source_pixels);
    if (pixels > most_source_pixels) return too_much;
    try {
        std::string bytes = files->read(path);
        const bool aseprite = is_aseprite(bytes);
        const Result<Framebuffer> image = aseprite ? read_aseprite(path, bytes) : read_png(path, bytes);
        if (!image.value) return fmt::format("cannot use {}: {}", path, image.diagnostics.front().message);
        pixels += image.value->cells().size();
        if (pixels > most_source_pixels) return too_much;
        source.images[path] = aseprite ? write_png(*image.value) : std::move(bytes);
        return std::nullopt;
    } catch (const FileError& error) {
        return fmt::format("cannot read {}: {}", path, error.what());
    }
}

bool SourceReading::afford(Size layer, const JsonField& field) {
    cells += static_cast<std::size_t>(layer.width) * layer.height;
    if (cells <= limits::import_cells) return true;
    field.error("too-many", fmt::format("the layers hold more than the limit of {} cells for one import; crop the map, "
                                        "or import fewer at a time",
                                        limits::import_cells));
    return false;
}

bool SourceReading::afford_fields(std::span<const SourceField> fields, const JsonField& field) {
    constexpr std::size_t bytes_for_a_text = 32;
    for (const SourceField& own : fields) {
        field_bytes += sizeof(own) + own.declaration.name.size();
        field_bytes += (own.items.size() + own.declaration.values.size()) * bytes_for_a_text;
        for (const std::string& item : own.items) field_bytes += item.size();
        for (const std::string& value : own.declaration.values) field_bytes += value.size();
    }
    if (field_bytes <= 8 * limits::file_bytes) return true;
    field.error("too-many", "the objects have more properties than one import can hold; import fewer maps at a time");
    return false;
}

std::string text_of(const JsonField& field) {
    std::string text;
    field.read(text);
    return text;
}

double number_of(const JsonField& field, double otherwise) {
    field.read(otherwise, -1e9, 1e9);
    return otherwise;
}

int whole_of(const JsonField& field, int min, int max, int otherwise) {
    field.read(otherwise, min, max);
    return otherwise;
}

bool flag_of(const JsonField& field, bool otherwise) {
    field.read(otherwise);
    return otherwise;
}

std::string spelling_of(const JsonField& field) {
    return field.is(JsonKind::string) ? text_of(field) : field ? std::string(field.source()) : "";
}

std::optional<double> parse_real(std::string_view text) { return parse_double(trimmed(text)); }

std::string file_stem(const std::string& path) { return to_utf8(to_path(path).stem()); }

int cell_under(double pixel, int side) {
    return static_cast<int>(std::clamp<double>(std::floor(pixel / side), -farthest_source_cell, farthest_source_cell));
}

Rect cells_under(double x, double y, double width, double height, Size cell) {
    // Just under a half, so that a picture of one and a half cells stays on one.
    constexpr double rounding = 0.49;
    const int across = std::max(1, cell_under(width + rounding * cell.width, cell.width));
    const int down = std::max(1, cell_under(height + rounding * cell.height, cell.height));
    return {cell_under(x - (across - 1) / 2.0 * cell.width, cell.width),
            cell_under(y - (down - 1) / 2.0 * cell.height, cell.height), across, down};
}

}  // namespace tile2d
