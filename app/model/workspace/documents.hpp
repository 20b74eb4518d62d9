#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "model/workspace/kind_table.hpp"
#include "model/workspace/version.hpp"

namespace tile2d::editor {

/// A path of the project, whether or not there is a file at it now.
struct Document {
    DocumentKind kind = DocumentKind::room;
    Version edited;
    /// What the disk held when it was last looked at.
    Version saved;
    /// For a room: the edited file with its draft points.
    std::shared_ptr<const RoomFile> room;
    /// The disk changed under unsaved work, and the designer has not yet said which to keep.
    bool conflict = false;
    std::uint64_t revision = 0;

    bool modified() const { return !same_text(edited.content, saved.content); }
};

/// The state of every document, and what follows from it. It knows neither the history nor the disk.
class Documents {
public:
    /// An empty manifest and catalog. Revisions go on from `revision`.
    explicit Documents(std::uint64_t revision = 0);

    const std::map<std::string, Document>& all() const { return documents_; }
    /// Null for a path that never held a document.
    const Document* find(const std::string& path) const;
    ContentPtr content(const std::string& path) const;
    /// The kind of a known path, else the kind that the manifest gives a file there.
    std::optional<DocumentKind> kind_for(const std::string& path) const;
    /// The path must have a kind_for().
    const KindRow& row_for(const std::string& path) const;
    const std::vector<std::string>& paths(DocumentKind kind) const;
    const std::set<std::string>& modified() const { return modified_; }

    const Document& manifest() const { return documents_.at(manifest_file_name); }
    const Document& catalog() const { return documents_.at(catalog_path_); }
    const std::string& catalog_path() const { return catalog_path_; }
    std::uint64_t revision() const { return revision_; }
    std::uint64_t saved_revision() const { return saved_revision_; }

    /// The path must have a kind_for().
    void set_edited(const std::string& path, const ContentPtr& content);
    /// `version` was read under the manifest that is on disk.
    void set_saved(const std::string& path, DocumentKind kind, Version version);
    /// The disk was found or made to hold this.
    void set_saved(const std::string& path, const ContentPtr& content);
    void set_conflict(const std::string& path, bool conflict);
    /// For a change to a part of the project that is no document.
    void touch();
    /// It must be a document already.
    void set_catalog_path(std::string path);
    /// Reads a content as the document's kind, under the manifest as edited.
    Version read(const std::string& path, const ContentPtr& content) const;

    /// Ends the life of the values that were replaced.
    void release_replaced();

private:
    using PathList = std::shared_ptr<const std::vector<std::string>>;

    void replace_edited(const std::string& path, Document& document, Version version);
    void note_modified(const std::string& path, Document& document);
    /// Whether the kind reads the same under the edited and the saved manifest.
    bool reads_as_saved(DocumentKind kind) const;
    /// After the manifest of one side has changed from `before`.
    void read_again(Version Document::*side, const Version& before);
    /// Shares the reading of the other side where that holds.
    Version read_for(Version Document::*side, const std::string& path, const ContentPtr& content) const;

    std::map<std::string, Document> documents_;
    std::string catalog_path_;
    std::set<std::string> modified_;
    std::uint64_t revision_;
    std::uint64_t saved_revision_;
    /// By kind; null when it has to be listed again.
    mutable std::map<DocumentKind, PathList> paths_;
    std::vector<Document> replaced_;
    std::vector<PathList> replaced_paths_;
};

}  // namespace tile2d::editor
