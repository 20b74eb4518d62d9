#include "model/workspace/documents.hpp"

#include <algorithm>
#include <tile2d/core/text.hpp>
#include <utility>

namespace tile2d::editor {
namespace {

bool same_theme_names(const Version& a, const Version& b) {
    const auto first = a.as<Manifest>();
    const auto second = b.as<Manifest>();
    return first && second &&
           std::ranges::equal(first->value.themes, second->value.themes, {}, &Theme::name, &Theme::name);
}

}  // namespace

Documents::Documents(std::uint64_t revision)
    : catalog_path_(Manifest{}.catalog), revision_(revision + 1), saved_revision_(revision + 1) {
    const Version manifest = version_of(ManifestFile{.path = manifest_file_name});
    const Version catalog = version_of(CatalogFile{.path = catalog_path_});
    documents_[manifest_file_name] = {DocumentKind::manifest, manifest, manifest};
    documents_[catalog_path_] = {DocumentKind::catalog, catalog, catalog};
}

const Document* Documents::find(const std::string& path) const {
    const auto found = documents_.find(path);
    return found == documents_.end() ? nullptr : &found->second;
}

ContentPtr Documents::content(const std::string& path) const {
    const Document* document = find(path);
    return document ? document->edited.content : nullptr;
}

std::optional<DocumentKind> Documents::kind_for(const std::string& path) const {
    if (const Document* document = find(path)) return document->kind;
    if (path == manifest().edited.as<Manifest>()->value.world) return DocumentKind::world;
    const std::string folded = fold_case(path);
    if (folded.ends_with(room_extension)) return DocumentKind::room;
    if (folded.ends_with(blueprint_extension)) return DocumentKind::blueprint;
    return std::nullopt;
}

const std::vector<std::string>& Documents::paths(DocumentKind kind) const {
    PathList& list = paths_.at(static_cast<std::size_t>(kind));
    if (!list) {
        std::vector<std::string> found;
        for (const auto& [path, document] : documents_) {
            if (document.kind == kind && document.edited.content) found.push_back(path);
        }
        list = std::make_shared<const std::vector<std::string>>(std::move(found));
    }
    return *list;
}

Version Documents::read(const std::string& path, const ContentPtr& content) const {
    return read_version(kind_for(path).value(), path, content, manifest().edited.as<Manifest>()->value.themes);
}

void Documents::set_edited(const std::string& path, const ContentPtr& content) {
    const DocumentKind kind = kind_for(path).value();
    Document& document = documents_.try_emplace(path, Document{kind}).first->second;
    // Rooms may name their theme, so the saved reading holds only under the saved names.
    const bool as_saved = same_text(content, document.saved.content) &&
                          (kind != DocumentKind::room || same_theme_names(manifest().edited, manifest().saved));
    Version version = as_saved ? Version{content, document.saved.file} : read(path, content);
    // The manifest may come to name this catalog again, and a project always has one.
    if (kind == DocumentKind::catalog && !content) version.file = read(path, make_content("")).file;
    const bool themes_renamed = kind == DocumentKind::manifest && !same_theme_names(document.edited, version);
    replace_edited(path, document, std::move(version));
    if (themes_renamed) read_rooms_again();
}

void Documents::replace_edited(const std::string& path, Document& document, Version version) {
    replaced_.push_back(document);
    if (!document.edited.content != !version.content) {
        replaced_paths_.push_back(std::exchange(paths_.at(static_cast<std::size_t>(document.kind)), nullptr));
    }
    document.edited = std::move(version);
    document.room = document.edited.as<Room>();
    if (document.room && !document.edited.content->drafts.empty()) {
        document.room = std::make_shared<const RoomFile>(with_drafts(*document.room, document.edited.content->drafts));
    }
    document.revision = ++revision_;
    note_modified(path, document);
}

void Documents::read_rooms_again() {
    for (auto& [path, document] : documents_) {
        // A file that could not be read has no text, and keeps the reason why.
        if (document.room && !document.room->text.empty()) {
            replace_edited(path, document, read(path, document.edited.content));
        }
    }
}

void Documents::set_saved(const std::string& path, DocumentKind kind, Version version) {
    Document& document = documents_.try_emplace(path, Document{kind}).first->second;
    document.saved = std::move(version);
    ++saved_revision_;
    note_modified(path, document);
}

void Documents::set_conflict(const std::string& path, bool conflict) {
    Document& document = documents_.at(path);
    document.conflict = conflict && document.modified();
}

void Documents::touch() {
    ++revision_;
    ++saved_revision_;
}

void Documents::set_catalog_path(std::string path) { catalog_path_ = std::move(path); }

void Documents::note_modified(const std::string& path, Document& document) {
    if (document.modified()) {
        modified_.insert(path);
    } else {
        modified_.erase(path);
        document.conflict = false;
    }
}

void Documents::release_replaced() {
    replaced_.clear();
    replaced_paths_.clear();
}

}  // namespace tile2d::editor
