#pragma once

#include <any>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "model/workspace/kind_table.hpp"

// Makes the columns of a KindRow from a kind's own typed functions.
namespace tile2d::editor {

/// From `read(path, text, manifest)` and `write(value, path, previous, manifest)`.
template <class T, class Read, class Write>
TextForm text_form(Read read, Write write) {
    return {
        [read](const std::string& path, const std::string& text, const Manifest& manifest) {
            return AnyFile(read(path, text, manifest));
        },
        [write](const std::any& value, const std::string& path, std::string_view previous, const Manifest& manifest) {
            return write(*std::any_cast<const T*>(value), path, previous, manifest);
        }};
}

/// For a kind that needs nothing from the manifest.
template <class T>
TextForm plain_form(SourceFile<T> (*read)(std::string, std::string), std::string (*write)(const T&, std::string_view)) {
    return text_form<T>([read](const std::string& path, const std::string& text,
                               const Manifest& /*manifest*/) { return read(path, text); },
                        [write](const T& value, const std::string& /*path*/, std::string_view previous,
                                const Manifest& /*manifest*/) { return write(value, previous); });
}

namespace kind_columns {

template <class T>
void move_out(SourceFile<T>& file, std::vector<AnyFile>& into) {
    into.emplace_back(std::move(file));
}

template <class T>
void move_out(SharedFile<T>& file, std::vector<AnyFile>& into) {
    if (file) into.emplace_back(file);
}

template <class File>
void move_out(std::vector<File>& files, std::vector<AnyFile>& into) {
    for (File& file : files) move_out(file, into);
}

template <class T>
void append(SharedFile<T>& member, const AnyFile& file) {
    member = file.as<T>();
}

template <class T>
void append(std::vector<SharedFile<T>>& member, const AnyFile& file) {
    member.push_back(file.as<T>());
}

}  // namespace kind_columns

template <class Member>
ProjectPart held_by_value(Member Project::*member) {
    return {.take = [member](Project& project) {
        std::vector<AnyFile> files;
        kind_columns::move_out(project.*member, files);
        return files;
    }};
}

/// For a file, or a list of them, in a set that the project points to. The pointer is null for a set that `is_empty`,
/// which by default is one without these files.
template <class Set, class Member>
ProjectPart shared_in(std::shared_ptr<const Set> Project::*set, Member Set::*member,
                      bool (*is_empty)(const Set&) = nullptr) {
    const auto held = [set, member](const Project& project) {
        return project.*set ? (*(project.*set)).*member : Member{};
    };
    const auto take = [held](Project& project) {
        std::vector<AnyFile> files;
        Member copy = held(project);
        kind_columns::move_out(copy, files);
        return files;
    };
    const auto put = [=](Project& project, std::span<const AnyFile> files) {
        Member wanted;
        for (const AnyFile& file : files) kind_columns::append(wanted, file);
        if (wanted == held(project)) return;
        Set changed = project.*set ? *(project.*set) : Set{};
        changed.*member = std::move(wanted);
        const bool empty = is_empty ? is_empty(changed) : files.empty();
        project.*set = empty ? nullptr : std::make_shared<const Set>(std::move(changed));
    };
    return {take, put};
}

}  // namespace tile2d::editor
