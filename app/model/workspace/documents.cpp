#include "model/workspace/documents.hpp"

#include <set>
#include <stdexcept>
#include <tile2d/core/text.hpp>
#include <utility>

namespace tile2d::editor {
namespace {

bool reads_alike(const KindRow& row, const Version& a, const Version& b) {
    const auto first = a.as<Manifest>();
    const auto second = b.as<Manifest>();
    return !row.reads_alike || (first && second && row.reads_alike(first->value, second->value));
}

}  // namespace

Documents::Documents(std::uint64_t revision)
    : catalog_path_(Manifest{}.catalog), revision_(revision + 1), saved_revision_(revision + 1) {
    const Version manifest = version_of(AnyFile(ManifestFile{.path = manifest_file_name}));
    const Version catalog = version_of(AnyFile(CatalogFile{.path = catalog_path_}));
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
    const Manifest& places = manifest().edited.as<Manifest>()->value;
    for (const KindRow& row : document_kinds()) {
        if (row.always_there) continue;
        if (row.extension ? fold_case(path).ends_with(row.extension) : path == places.*row.place) return row.kind;
    }
    return std::nullopt;
}

const KindRow& Documents::row_for(const std::string& path) const {
    const std::optional<DocumentKind> kind = kind_for(path);
    if (!kind) throw std::logic_error(path + " can hold no document");
    return row_of(*kind);
}

const std::vector<std::string>& Documents::paths(DocumentKind kind) const {
    PathList& list = paths_[kind];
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
    return read_for(&Document::edited, path, content);
}

bool Documents::reads_as_saved(DocumentKind kind) const {
    return reads_alike(row_of(kind), manifest().edited, manifest().saved);
}

Version Documents::read_for(Version Document::*side, const std::string& path, const ContentPtr& content) const {
    const DocumentKind kind = row_for(path).kind;
    if (const Document* document = find(path); document && content && reads_as_saved(kind)) {
        const Version& other = side == &Document::edited ? document->saved : document->edited;
        if (same_text(content, other.content)) return {content, other.file};
    }
    return read_version(kind, path, content, (manifest().*side).as<Manifest>()->value);
}

void Documents::set_edited(const std::string& path, const ContentPtr& content) {
    const KindRow& row = row_for(path);
    Document& document = documents_.try_emplace(path, Document{row.kind}).first->second;
    Version version = read(path, content);
    // The manifest may come to name this catalog again, and a project always has one.
    if (row.always_there && !content) version.file = read(path, make_content("")).file;
    const Version before = document.edited;
    replace_edited(path, document, std::move(version));
    if (path == manifest_file_name) read_again(&Document::edited, before);
}

void Documents::replace_edited(const std::string& path, Document& document, Version version) {
    replaced_.push_back(document);
    if (!document.edited.content != !version.content) {
        replaced_paths_.push_back(std::exchange(paths_[document.kind], nullptr));
    }
    document.edited = std::move(version);
    document.room = document.edited.as<Room>();
    if (document.room && !document.edited.content->drafts.empty()) {
        document.room = std::make_shared<const RoomFile>(with_drafts(*document.room, document.edited.content->drafts));
    }
    document.revision = ++revision_;
    note_modified(path, document);
}

void Documents::read_again(Version Document::*side, const Version& before) {
    std::set<DocumentKind> kinds;
    for (const KindRow& row : document_kinds()) {
        if (!reads_alike(row, before, manifest().*side)) kinds.insert(row.kind);
    }
    if (kinds.empty()) return;
    for (auto& [path, document] : documents_) {
        const ContentPtr content = (document.*side).content;
        // A file that could not be read has no text, and keeps the reason why.
        if (!kinds.contains(document.kind) || !content || content->text.empty()) continue;
        Version version = read_for(side, path, content);
        if (side == &Document::edited) {
            replace_edited(path, document, std::move(version));
        } else {
            document.saved = std::move(version);
        }
    }
}

void Documents::set_saved(const std::string& path, DocumentKind kind, Version version) {
    Document& document = documents_.try_emplace(path, Document{kind}).first->second;
    const Version before = std::exchange(document.saved, std::move(version));
    ++saved_revision_;
    note_modified(path, document);
    if (path == manifest_file_name) read_again(&Document::saved, before);
}

void Documents::set_saved(const std::string& path, const ContentPtr& content) {
    set_saved(path, row_for(path).kind, read_for(&Document::saved, path, content));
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
