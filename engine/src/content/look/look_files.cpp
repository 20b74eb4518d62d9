#include <fmt/core.h>

#include <algorithm>
#include <tile2d/content/look.hpp>
#include <tile2d/content/manifest.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>

#include "content/text/load_source_file.hpp"

namespace tile2d {

std::string look_name(std::string_view path) { return to_utf8(to_path(path).stem()); }

const LookFile* LookFiles::find(std::string_view name) const {
    const auto found = std::ranges::find_if(looks, [name](const auto& file) { return file->value.name == name; });
    return found == looks.end() ? nullptr : found->get();
}

std::string image_path(std::string_view look_path, std::string_view image) {
    std::string slashed(image);
    std::ranges::replace(slashed, '\\', '/');
    const std::u8string path =
        (to_path(look_path).parent_path() / to_path(slashed)).lexically_normal().generic_u8string();
    return {path.begin(), path.end()};
}

std::shared_ptr<const LookFiles> load_look_files(const FileSource& files, const Manifest& manifest) {
    if (manifest.format < 2 || !files.exists(manifest.looks)) return nullptr;
    LookFiles loaded;
    for (const std::string& path : files.list(manifest.looks, look_extension)) {
        if (loaded.looks.size() == limits::looks) {
            const std::string message = fmt::format("a project has at most {} looks; remove some", limits::looks);
            loaded.looks.push_back(std::make_shared<LookFile>(
                LookFile{.path = path, .diagnostics = {{Severity::error, path, {}, "too-many", message}}}));
            break;
        }
        LookFile file = load_source_file(files, path, [](std::string name, std::string text) {
            return read_look(std::move(name), std::move(text));
        });
        file.value.name = look_name(path);
        loaded.looks.push_back(std::make_shared<LookFile>(std::move(file)));
    }
    return loaded.looks.empty() ? nullptr : std::make_shared<LookFiles>(std::move(loaded));
}

bool rename_kind(Look& look, std::string_view from, std::string_view to) {
    const bool names_group =
        std::ranges::any_of(look.groups, [&](const KindGroup& group) { return group.name == from; });
    bool changed = false;
    const auto rename = [&](std::string& word) {
        // Symbols differ by letter case, and names do not.
        if (character_count(from) == 1 ? word != from : !equal_folded(word, from)) return;
        changed = changed || word != to;
        word = to;
    };
    for (KindGroup& group : look.groups) std::ranges::for_each(group.kinds, rename);
    for (LookLayer& layer : look.layers) {
        for (LookRule& rule : layer.rules) {
            rename(rule.edge);
            if (names_group) continue;
            for (PatternCell& cell : rule.pattern.cells()) rename(cell.what);
        }
    }
    return changed;
}

}  // namespace tile2d
