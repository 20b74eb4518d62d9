#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tile2d/content/flow.hpp>
#include <tile2d/content/upgrade.hpp>
#include <tile2d/core/files.hpp>
#include <tile2d/core/text.hpp>

#include "content/catalog/catalog_syntax.hpp"
#include "content/room/room_syntax.hpp"

namespace tile2d {
namespace {

/// Replaces parts of a text, which must come in order, and keeps all other bytes.
class Requoting {
public:
    explicit Requoting(std::string_view text) : text_(text), copied_(text.data()) {}

    void replace(std::string_view part, std::string_view with) {
        result_.append(copied_, part.data()).append(with);
        copied_ = part.data() + part.size();
    }

    std::string finish() { return result_.append(copied_, text_.data() + text_.size()); }

private:
    std::string_view text_;
    const char* copied_;
    std::string result_;
};

/// True for a key that format 2 would take for one of its own, or warn of as a slip for one.
bool is_read_anew(const std::string& key, std::span<const std::string_view> new_keys) {
    return index_among(key, new_keys) >= 0 || !nearest_word(key, new_keys, 1).empty();
}

std::string upgraded_room(const std::string& text, const Manifest& manifest) {
    Reporter unheard("");
    Requoting edits(text);
    RoomScanner scanner(text, dialect_of(manifest), unheard);
    while (const auto line = scanner.next()) {
        if (line->key == RoomKey::game && !line->words[0].starts_quoted()) {
            const Word& key = line->words[0];
            const auto new_keys = typed_room_keys(2).subspan(room_keys_of(1).size());
            if (is_read_anew(key.text, new_keys) || index_among(key.text, room_keys) >= 0 || key.text.starts_with('_'))
                edits.replace(key.source, in_quotes(key.text));
        }
        for (std::size_t i = 4; line->key == RoomKey::spawn && i < line->words.size(); ++i) {
            const Word& entry = line->words[i];
            if (entry.equals == std::string::npos) continue;
            edits.replace(entry.source, in_quotes(entry.text.substr(0, entry.colon)) +
                                            entry.text.substr(std::min(entry.colon, entry.text.size())));
        }
    }
    return edits.finish();
}

std::string upgraded_catalog(const std::string& text) {
    Reporter unheard("");
    Requoting edits(text);
    for (LineReader lines(text); const auto line = lines.next();) {
        const auto read = read_catalog_line(*line, 1, unheard);
        for (const WordPair& pair : read ? read->pairs : std::vector<WordPair>{}) {
            if (pair.known >= 0 || pair.quoted() ||
                !is_read_anew(pair.key, entity_keys_of(2).subspan(entity_keys_of(1).size())))
                continue;
            edits.replace(pair.source.substr(0, pair.key.size()), in_quotes(pair.key));
        }
    }
    return edits.finish();
}

class Upgrade {
public:
    /// `reread` is the file as format 2 reads its new text.
    template <class T>
    void add(const SourceFile<T>& file, const SourceFile<T>& reread, const T& expected, std::string_view advice) {
        if (!file.parsed) {
            append(problems_, file.diagnostics);
            refuse(file.path, "the file could not be read whole; mend it first");
        } else if (!reread.parsed || reread.value != expected) {
            refuse(file.path, fmt::format("format 2 would read the file differently; {}", advice));
        } else if (reread.text != file.text) {
            texts_[file.path] = reread.text;
        }
    }

    void refuse(const std::string& path, std::string why) {
        problems_.push_back({Severity::error, path, {}, "cannot-upgrade", std::move(why)});
    }

    Result<std::map<std::string, std::string>> finish() {
        if (has_errors(problems_)) return {std::nullopt, std::move(problems_)};
        return {std::move(texts_), {}};
    }

private:
    std::map<std::string, std::string> texts_;
    Diagnostics problems_;
};

/// The number alone changes, so that the writer has no say over keys that format 1 left to the game.
std::string with_format_2(const ManifestFile& file) {
    const Location place = file.places.find("/format");
    for (LineReader lines(file.text); const auto line = lines.next();) {
        for (std::size_t at = 0; line->number == place.line && at < line->text.size(); ++at) {
            if (line->text[at] != '1' || line->at(at).column < place.column) continue;
            Requoting edits(file.text);
            edits.replace(line->text.substr(at, 1), "2");
            return edits.finish();
        }
    }
    return file.text;
}

}  // namespace

Result<std::map<std::string, std::string>> upgraded_files(const Project& project) {
    Upgrade upgrade;
    const ManifestFile& old = project.manifest;
    if (old.parsed && old.value.format >= 2) return upgrade.finish();
    Manifest manifest = old.value;
    manifest.format = 2;
    upgrade.add(old, read_manifest(old.path, with_format_2(old)), manifest,
                "rename or remove the keys that `--check` calls unknown");
    const CatalogFile& catalog = project.catalog;
    upgrade.add(catalog, read_catalog_for(catalog.path, upgraded_catalog(catalog.text), manifest), catalog.value,
                "put its game's keys in quotes");
    for (const RoomFile& file : project.rooms) {
        RoomFile reread = read_room(file.path, upgraded_room(file.text, old.value), manifest);
        reread.value.names_theme = file.value.names_theme;
        upgrade.add(file, reread, file.value, "put its game's keys in quotes");
    }
    if (const auto flows = project.files ? load_flow_files(*project.files, manifest) : nullptr) {
        upgrade.refuse(
            flows->flows.front()->path,
            "format 2 would take this for a flow and give other floors; move it away, upgrade, and move it back");
    }
    return upgrade.finish();
}

}  // namespace tile2d
