#include "model/workspace/recovery_file.hpp"

#include <fmt/core.h>

#include <cstdint>
#include <fstream>
#include <locale>
#include <string_view>
#include <tile2d/core/files.hpp>
#include <tile2d/core/limits.hpp>

namespace tile2d::editor {
namespace {

constexpr std::string_view recovery_heading = "tile2d-recovery-1";

std::string with_length(const std::string& text) { return fmt::format("{}\n{}\n", text.size(), text); }

std::string encoded(const ContentPtr& content) {
    if (!content) return "0\n";
    std::string bytes = fmt::format("1 {}{}\n", with_length(content->text), content->drafts.size());
    for (const DraftPoint& draft : content->drafts) {
        bytes +=
            fmt::format("{} {} {} {}\n", draft.index, draft.point.cell.x, draft.point.cell.y, draft.point.chance.raw);
    }
    return bytes;
}

template <class T>
T read_value(std::istream& in) {
    T value{};
    in >> value;
    return value;
}

std::string read_counted(std::istream& in) {
    const auto size = read_value<std::size_t>(in);
    if (in.get() != '\n' || size > limits::file_bytes) in.setstate(std::ios::failbit);
    std::string text(in ? size : 0, '\0');
    in.read(text.data(), static_cast<std::streamsize>(text.size()));
    return text;
}

ContentPtr read_content(std::istream& in) {
    if (!read_value<bool>(in)) return nullptr;
    std::string text = read_counted(in);
    std::vector<DraftPoint> drafts;
    for (int left = read_value<int>(in); left > 0 && in; --left) {
        DraftPoint& draft = drafts.emplace_back();
        in >> draft.index >> draft.point.cell.x >> draft.point.cell.y >> draft.point.chance.raw;
    }
    return make_content(std::move(text), std::move(drafts));
}

}  // namespace

void write_recovery_file(const std::filesystem::path& file, const UnsavedWork& work) {
    FileWriter writer(file);
    writer.write(fmt::format("{} {}\n", recovery_heading, work.size()));
    for (const UnsavedDocument& document : work) {
        writer.write(fmt::format("{}{}{:d}\n{}{}", with_length(document.path), with_length(document.rename),
                                 document.conflict, encoded(document.saved), encoded(document.edited)));
    }
    writer.finish();
}

std::optional<UnsavedWork> read_recovery_file(const std::filesystem::path& file) {
    std::ifstream in(file, std::ios::binary);
    in.imbue(std::locale::classic());
    if (read_value<std::string>(in) != recovery_heading) return std::nullopt;
    UnsavedWork work;
    for (int left = read_value<int>(in); left > 0 && in; --left) {
        UnsavedDocument& document = work.emplace_back();
        document.path = read_counted(in);
        document.rename = read_counted(in);
        document.conflict = read_value<bool>(in);
        document.saved = read_content(in);
        document.edited = read_content(in);
    }
    if (!in) return std::nullopt;
    return work;
}

}  // namespace tile2d::editor
