#include "import/write/import_work.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <tile2d/core/file_names.hpp>
#include <tile2d/render/png.hpp>

#include "core/json_writer.hpp"
#include "core/text_lines.hpp"
#include "import/source_document.hpp"
#include "import/write/merge.hpp"

namespace tile2d {
namespace {

constexpr const char* import_record_path = "imports/record.json";

std::string version_path(std::string_view version) { return fmt::format("imports/{}.txt", version); }

std::string origin_comment(std::string origin) {
    std::ranges::replace_if(
        origin, [](char c) { return c == '\n' || c == '\r'; }, ' ');
    return fmt::format("# Imported from {}, version ", origin);
}

}  // namespace

std::string path_in(const std::string& folder, const std::string& name) {
    return folder.empty() || folder == "." ? name : folder + (folder.ends_with('/') ? "" : "/") + name;
}

std::optional<std::string> ImportWork::read(const std::string& path) const {
    return project.files->exists(path) ? std::optional(project.files->read(path)) : std::nullopt;
}

void ImportWork::write(const std::string& path, std::string bytes) {
    if (read(path) != bytes) plan.files[path] = std::move(bytes);
}

std::string ImportWork::place_image(const std::string& folder, const std::string& name, const std::string& owner,
                                    const std::string& png) {
    const std::string print = fingerprint(png);
    const std::string entry = print + ' ' + owner;
    for (int number = 1;; ++number) {
        std::string path = path_in(folder, number == 1 ? name + ".png" : fmt::format("{}_{}.png", name, number));
        const auto placed = std::ranges::find(placed_images, file_identity(path),
                                              [](const auto& it) { return file_identity(it.first); });
        if (placed != placed_images.end() && placed->second == print) return placed->first;
        if (placed != placed_images.end()) continue;
        const std::optional<std::string> present = read(path);
        const std::string earlier = record.images.contains(path) ? record.images[path] : "";
        if (!present || (choices.update && earlier == fingerprint(*present) + ' ' + owner)) {
            write(path, png);
            record.images[path] = entry;
        } else if (choices.update && earlier != entry && earlier.ends_with(' ' + owner) && *present != png) {
            list_conflicts(path, {changed_on_both_sides("the image")});
        } else if (*present != png && earlier != entry) {
            continue;
        }
        placed_images[path] = print;
        return path;
    }
}

void ImportWork::refuse_unread(const std::string& path) {
    log.error(path, {}, "unreadable",
              "the import has to change this file, which has errors; mend those that `--check` lists first");
}

void ImportWork::refuse_unwritable(const std::string& source, const Diagnostics& reasons) {
    for (const Diagnostic& reason : reasons) {
        if (reason.severity == Severity::error)
            log.error(source, {}, reason.code, fmt::format("{} cannot be made of it: {}", reason.file, reason.message));
    }
}

void ImportWork::list_conflicts(const std::string& path, const std::vector<std::string>& conflicts) {
    for (const std::string& told : conflicts) log.add({Severity::warning, path, {}, "import-conflict", told});
}

void ImportWork::read_record() {
    const std::optional<std::string> text = read(import_record_path);
    if (!text) return;
    SourceDocument document(import_record_path, *text, log);
    const auto read_part = [&](const char* key, Properties& into) {
        for (const JsonField& member : document.root()[key].members(most_source_entries))
            into[std::string(member.key())] = text_of(member);
    };
    if (int format = 0; !document.root()["format"].required().read(format, 1, std::numeric_limits<int>::max()) ||
                        format > format_version) {
        if (format > format_version)
            document.root()["format"].error("newer-format", "a newer tile2d wrote this file; import with that one");
        return document.finish();
    }
    read_part("sources", record.sources);
    read_part("choices", record.choices);
    read_part("kinds", record.kinds);
    read_part("images", record.images);
    document.finish();
}

void ImportWork::write_record() {
    const auto part = [](const Properties& members) {
        Json object = Json::object();
        for (const auto& [key, value] : members) object.set(key, value);
        return object;
    };
    write(import_record_path, write_json(Json::object()
                                             .set("format", format_version)
                                             .set("sources", part(record.sources))
                                             .set("choices", part(record.choices))
                                             .set("kinds", part(record.kinds))
                                             .set("images", part(record.images))));
}

std::optional<std::string> ImportWork::imported_version(const std::string& text, const std::string& origin) const {
    const std::string comment = origin_comment(origin);
    const std::size_t at = text.find(comment);
    if (at == std::string::npos) return std::nullopt;
    const std::string version = text.substr(at + comment.size(), fingerprint_length);
    if (version.find_first_not_of("0123456789abcdef") != std::string::npos) return "";
    return read(version_path(version)).value_or("");
}

void ImportWork::write_imported(const std::string& path, std::string text, const std::string& origin,
                                const std::string& version) {
    const std::string comment = origin_comment(origin);
    // Two files with equal text must not share a copy, or updating one would take away the other's.
    const std::string print = fingerprint(origin + version);
    if (const std::size_t at = text.find(comment); at == std::string::npos) {
        const TextStyle style = style_of(text);
        text.insert(style.start.size(), fmt::format("{}{}{}", comment, print, style.line_end));
    } else {
        const std::size_t first = at + comment.size();
        const std::string earlier = text.substr(first, text.find_first_not_of("0123456789abcdef", first) - first);
        if (earlier != print && earlier.size() == fingerprint_length) plan.obsolete.push_back(version_path(earlier));
        text.replace(first, earlier.size(), print);
    }
    write(version_path(print), version);
    write(path, std::move(text));
}

Framebuffer SourcePictures::pixels_of(const SourcePicture& picture) {
    if (!source_.images.contains(picture.image)) return {};
    constexpr std::size_t most_pixels_held = std::size_t{1} << 25U;
    if (pixels_held_ > most_pixels_held && !images_.contains(picture.image)) {
        images_.clear();
        pixels_held_ = 0;
    }
    const auto [known, fresh] = images_.try_emplace(picture.image);
    Framebuffer& image = known->second;
    if (fresh) {
        image = read_png(picture.image, source_.images.at(picture.image)).value.value_or(Framebuffer{});
        pixels_held_ += image.cells().size();
    }
    const Rect part = picture.part.empty() ? image.bounds() : intersection(picture.part, image.bounds());
    Framebuffer pixels = part.empty() ? Framebuffer{} : cropped(image, part);
    for (const LookTileset& tileset : source_.tilesets) {
        if (tileset.transparent && tileset.image == picture.image)
            std::ranges::replace(pixels.cells(), *tileset.transparent, transparent);
    }
    return pixels;
}

Framebuffer SourcePictures::swatch_of(const SourcePicture& picture) {
    constexpr int most_side = 64;
    Framebuffer pixels = pixels_of(picture);
    const int step = (std::max(pixels.width(), pixels.height()) + most_side - 1) / most_side;
    if (step <= 1) return pixels;
    Framebuffer swatch({(pixels.width() + step - 1) / step, (pixels.height() + step - 1) / step});
    for_each_cell(swatch.bounds(), [&](Point at) { swatch[at] = pixels[at * step]; });
    return swatch;
}

}  // namespace tile2d
