#include "model/workspace/outside_changes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <system_error>
#include <utility>

#include "model/workspace/parts.hpp"

namespace tile2d::editor {
namespace {

constexpr const char* outside_change = "Outside change";

const Manifest& saved_manifest(const WorkspaceParts& parts) {
    return parts.documents.manifest().saved.as<Manifest>()->value;
}

std::vector<std::string> content_folders(const Manifest& manifest) {
    std::vector<std::string> places{manifest.sprites};
    for (const KindRow& row : document_kinds()) {
        if (row.place) places.push_back(manifest.*row.place);
    }
    return places;
}

void watch_folders(WorkspaceParts& parts) {
    if (!parts.disk.watcher) return;
    const std::string failure =
        parts.disk.watcher->watch(folders_to_watch(parts.frame.root, saved_manifest(parts), parts.disk.images));
    if (!failure.empty() && !std::exchange(parts.disk.warned_of_watching, true)) {
        parts.refuse(
            fmt::format("Changes made outside the editor will not show by themselves: {}. "
                        "File > Reload looks for them.",
                        failure));
    }
}

// No text may be a missing, an unreadable or an empty file.
void refresh_reading(Documents& documents, const std::string& path, const Document& known, const DiskFile& file) {
    if (known.saved.diagnostics() == file.version.diagnostics()) return;
    documents.set_saved(path, file.kind, file.version);
    if (!known.modified()) documents.set_edited(path, documents.content(path));
}

// Returns whether the document took on the disk's text.
bool take_in_file(WorkspaceParts& parts, const std::string& path, const DiskFile& file) {
    Documents& documents = parts.documents;
    const Document* known = documents.find(path);
    if (known && known->kind != file.kind) return false;
    if (known && same_text(known->saved.content, file.version.content)) {
        refresh_reading(documents, path, *known, file);
        return false;
    }
    parts.editing.commit();
    const bool unsaved = known && known->modified();
    documents.set_saved(path, file.kind, file.version);
    if (unsaved) {
        documents.set_conflict(path, true);
        return false;
    }
    // A file that was away for a while, as during a rebase: Undo must not take it away again.
    if (!documents.content(path) && parts.editing.label(path, Direction::undo) == outside_change)
        parts.editing.retract(path);
    if (parts.editing.history().knows(path) || documents.content(path)) {
        parts.editing.apply({{path, file.version.content}}, outside_change);
    } else {
        documents.set_edited(path, file.version.content);
    }
    return true;
}

std::map<std::string, DiskFile> vanished_files(const Documents& documents, const DiskScan& scan) {
    std::map<std::string, DiskFile> vanished;
    for (const auto& [path, document] : documents.all()) {
        if (document.saved.content && !scan.files.contains(path)) vanished[path] = {document.kind, {}};
    }
    return vanished;
}

void take_in_frame(WorkspaceParts& parts, const DiskScan& scan) {
    if (scan.sprites) parts.sprites = scan.sprites;
    if (scan.sprites || scan.frame.diagnostics != parts.frame.diagnostics) parts.documents.touch();
    parts.disk.images = scan.images;
    parts.frame = scan.frame;
    parts.documents.set_catalog_path(scan.catalog_path);
}

bool is_gone(const std::filesystem::path& root) {
    std::error_code ignored;
    return !root.empty() && !std::filesystem::is_directory(root, ignored);
}

void take_in(WorkspaceParts& parts, const DiskScan& scan) {
    if (is_gone(scan.frame.root)) return;
    if (scan.images.size() != parts.disk.images.size()) parts.disk.stale = true;
    const auto folders = content_folders(saved_manifest(parts));
    const std::uint64_t before = parts.documents.saved_revision();
    std::vector<std::string> reloaded;
    const auto vanished = vanished_files(parts.documents, scan);
    for (const auto* files : {&scan.files, &vanished}) {
        for (const auto& [path, file] : *files) {
            if (take_in_file(parts, path, file)) reloaded.push_back(path);
        }
    }
    take_in_frame(parts, scan);
    if (folders != content_folders(saved_manifest(parts))) parts.disk.stale = true;
    if (!reloaded.empty()) {
        ++parts.disk.reloads;
        parts.notices.push_back({reloaded.size() == 1 ? fmt::format("{} changed on disk.", reloaded.front())
                                                      : fmt::format("{} files changed on disk.", reloaded.size())});
    }
    if (before != parts.documents.saved_revision()) parts.changed();
}

KnownFiles known_files(const WorkspaceParts& parts) {
    KnownFiles known{parts.documents.manifest().saved.content, {}, parts.disk.images};
    for (const auto& [path, document] : parts.documents.all()) {
        if (document.kind == DocumentKind::room && document.saved.parsed()) {
            known.rooms.emplace_hint(known.rooms.end(), path, document.saved);
        }
    }
    return known;
}

// Half of a step may leave no error to see: rooms that were renumbered for a removed theme just show another.
void tell_of_split_steps(WorkspaceParts& parts, const std::set<std::string>& tied) {
    std::vector<std::string> left;
    std::ranges::set_intersection(tied, parts.documents.modified(), std::back_inserter(left));
    if (left.empty()) return;
    parts.refuse(fmt::format("Changed along with what was reloaded, and still as edited: {}{}.", left.front(),
                             left.size() == 1 ? "" : fmt::format(" and {} more", left.size() - 1)));
}

void start_scan(WorkspaceParts& parts) {
    watch_folders(parts);
    if (!parts.disk.scan) {
        parts.disk.arrived = std::make_shared<const DiskScan>(scan_disk(parts.frame.root, known_files(parts)));
        return;
    }
    parts.disk.scan->start([&disk = parts.disk, root = parts.frame.root, known = known_files(parts)](Job& job) {
        job.post([&disk, scan = std::make_shared<const DiskScan>(scan_disk(root, known))] { disk.arrived = scan; });
    });
}

}  // namespace

void load_from_disk(WorkspaceParts& parts, const std::filesystem::path& project) {
    // One folder has one recovery folder, by whatever way it is reached.
    std::error_code error;
    const std::filesystem::path absolute = std::filesystem::absolute(project, error);
    const bool names_manifest = absolute.filename() == manifest_file_name;
    const DiskScan scan =
        scan_disk(std::filesystem::weakly_canonical(names_manifest ? absolute.parent_path() : absolute, error), {});
    Documents& documents = parts.documents;
    const auto load = [&](const std::string& path, const DiskFile& file) {
        documents.set_saved(path, file.kind, file.version);
        documents.set_edited(path, file.version.content);
    };
    load(manifest_file_name, scan.files.at(manifest_file_name));
    for (const auto& [path, file] : scan.files) load(path, file);
    for (const auto& [path, file] : vanished_files(documents, scan)) load(path, file);
    take_in_frame(parts, scan);

    if (parts.options.jobs) parts.disk.scan.emplace(*parts.options.jobs);
    if (!parts.options.wake) return;
    parts.disk.watcher.emplace([&stale = parts.disk.stale, wake = parts.options.wake] {
        stale = true;
        wake();
    });
    // The first update() sets the watches and scans again, for what changed before they were there.
    parts.disk.stale = true;
}

void follow_disk(WorkspaceParts& parts) {
    DiskState& disk = parts.disk;
    const bool scanning = disk.scan && disk.scan->running();
    if (!scanning && !disk.arrived && disk.stale.exchange(false)) start_scan(parts);
    if (!disk.arrived || parts.editing.in_drag()) return;
    take_in(parts, *std::exchange(disk.arrived, nullptr));
    if (disk.stale && parts.options.wake) parts.options.wake();
}

void scan_now(Workspace& workspace) {
    WorkspaceParts& parts = workspace.parts();
    if (!workspace.is_open()) return;
    parts.editing.commit();
    parts.disk.drop_scan();
    take_in(parts, scan_disk(parts.frame.root, known_files(parts)));
}

bool folder_is_gone(const Workspace& workspace) { return is_gone(workspace.root()); }

bool follow_folder(Workspace& workspace, const std::filesystem::path& folder) {
    std::error_code error;
    const std::filesystem::path root = std::filesystem::canonical(folder, error);
    if (error || !std::filesystem::exists(root / manifest_file_name, error)) return false;
    WorkspaceParts& parts = workspace.parts();
    parts.frame.root = root;
    if (parts.recovery) {
        parts.recovery->submit({});
        parts.recovery.emplace(parts.state_folder("recovery"), parts.options.wake);
    }
    scan_now(workspace);
    parts.documents.touch();
    parts.disk.stale = true;
    parts.changed();
    return true;
}

std::vector<Conflict> conflicts(const Workspace& workspace) {
    const Documents& documents = workspace.parts().documents;
    std::vector<Conflict> found;
    for (const std::string& path : documents.modified()) {
        const Document& document = *documents.find(path);
        if (document.conflict) found.push_back({path, !document.saved.content, document.saved.content});
    }
    return found;
}

bool in_conflict(const Workspace& workspace, const std::string& path) {
    const Document* document = workspace.parts().documents.find(path);
    return document && document->conflict;
}

void keep_edited(Workspace& workspace, const std::string& path) {
    if (!in_conflict(workspace, path)) return;
    workspace.parts().documents.set_conflict(path, false);
    workspace.parts().changed();
}

void reload(Workspace& workspace, const std::vector<std::string>& paths) {
    WorkspaceParts& parts = workspace.parts();
    parts.editing.commit();
    std::set<std::string> tied;
    for (const std::string& path : paths) {
        if (!parts.documents.find(path)) continue;
        if (!tied.contains(path)) tied.merge(parts.editing.tied_to(path));
        Contents contents;
        Renames renames;
        for (const std::string& name : parts.editing.names_of(path)) {
            contents[name] = parts.documents.find(name)->saved.content;
            renames[name] = path;
        }
        parts.editing.apply(contents, "Reload", std::move(renames));
        for (const auto& [name, content] : contents) {
            parts.editing.untie(name);
            if (!parts.documents.content(path) && path == parts.selection.focused) workspace.select(name);
        }
    }
    tell_of_split_steps(parts, tied);
    ++parts.disk.reloads;
    parts.changed();
}

std::uint64_t reload_count(const Workspace& workspace) { return workspace.parts().disk.reloads; }

}  // namespace tile2d::editor
