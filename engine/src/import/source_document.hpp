#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/json_reader.hpp"
#include "import/source.hpp"

namespace tile2d {

/// One file of an import, as JSON. Tiled's XML is turned into the JSON that Tiled writes for the same thing, and its
/// problems keep their places in the XML.
class SourceDocument {
public:
    SourceDocument(std::string path, std::string text, ImportLog& log);
    SourceDocument(const SourceDocument&) = delete;
    SourceDocument& operator=(const SourceDocument&) = delete;
    ~SourceDocument() = default;

    const std::string& path() const { return path_; }
    /// Absent when the text was refused.
    JsonField root() { return reader_->root(); }
    /// True after an error in this file or in any other.
    bool failed() const { return log_.failed() || reader_->failed(); }
    Location place(const JsonField& field) const { return place(field.location()); }
    void lose(const JsonField& field, const std::string& what) const { log_.lose(path_, place(field), what); }
    /// The path of a file that this one names.
    std::string beside(std::string name) const;
    /// Hands the errors of its fields to the log.
    void finish();

private:
    Location place(Location in_json) const;

    std::string path_;
    std::string text_;
    ImportLog& log_;
    /// For XML: where each line of `text_` came from.
    std::vector<Location> lines_;
    std::optional<JsonReader> reader_;
};

/// What all the readers of one import share.
struct SourceReading {
    /// Null when only one text is at hand.
    const FileSource* files = nullptr;
    ImportLog log;
    std::size_t cells = 0;
    std::size_t field_bytes = 0;
    std::size_t pixels = 0;

    /// The file that `field` of `from` names. Null, with an error there, when it cannot be read.
    std::unique_ptr<SourceDocument> open(const SourceDocument& from, const JsonField& field);
    /// Adds an image to `source` as a PNG file, or says why that cannot be done.
    std::optional<std::string> add_image(Source& source, const std::string& path);
    /// Counts the cells of a layer before they take memory. False, with an error at `field`, past the limit.
    bool afford(Size layer, const JsonField& field);
    /// The same for an object's fields, of which a template or a class may give each object a copy.
    bool afford_fields(std::span<const SourceField> fields, const JsonField& field);
};

// A missing value reads as empty, 0 or `otherwise`.
std::string text_of(const JsonField& field);
double number_of(const JsonField& field, double otherwise = 0);
int whole_of(const JsonField& field, int min, int max, int otherwise = 0);
bool flag_of(const JsonField& field, bool otherwise = false);
/// Text without its quotes, and anything else as it is written.
std::string spelling_of(const JsonField& field);
/// A finite number in any form that programs write, such as `5e-1`.
std::optional<double> parse_real(std::string_view text);
std::string file_stem(const std::string& path);
/// The cell that holds a pixel, along one axis.
int cell_under(double pixel, int side);
/// The cells that best match a box of pixels, given by its middle; at least one.
Rect cells_under(double x, double y, double width, double height, Size cell);

}  // namespace tile2d
