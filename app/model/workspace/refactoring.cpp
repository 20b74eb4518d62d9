#include "model/workspace/refactoring.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <tile2d/content/blueprint.hpp>
#include <tile2d/content/fields.hpp>
#include <tile2d/content/flow.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>
#include <utility>

#include "model/workspace/metric_uses.hpp"
#include "model/workspace/names.hpp"
#include "model/workspace/parts.hpp"
#include "model/workspace/rewriting.hpp"
#include "model/workspace/typed_documents.hpp"

namespace tile2d::editor {
namespace {

/// Counts the uses of an id in a value, and replaces them.
struct IdSwap {
    const std::string& from;
    const std::string& to;
    const Catalog& catalog;

    int in_field(const FieldDeclaration* field, std::string& typed) const {
        if (!field || field->type != FieldType::entity) return 0;
        std::vector<FieldItem> items = read_field(*field, typed).value_or(std::vector<FieldItem>{});
        int uses = 0;
        for (FieldItem& item : items) uses += (*this)(std::get<std::string>(item));
        if (uses > 0) typed = write_field(*field, items);
        return uses;
    }

    int operator()(Flow& flow) const {
        int uses = 0;
        for (FlowLink& link : flow.links) uses += (*this)(link.fill) + (*this)(link.gate) + (*this)(link.key);
        return uses;
    }

    int operator()(std::string& id) const {
        if (id != from) return 0;
        id = to;
        return 1;
    }

    int operator()(Room& room) const {
        int uses = 0;
        for (SpawnPoint& point : room.spawns) {
            for (auto& [name, typed] : point.fields) uses += in_field(find_field(catalog, name, point), typed);
            for (SpawnEntry& entry : point.table) uses += (*this)(entry.id);
        }
        return uses;
    }

    int operator()(Blueprint& blueprint) const {
        int uses = 0;
        for (BlueprintRule& rule : blueprint.prefabs.rules) {
            for (BlueprintAction& action : rule.actions) uses += names_entity(action.verb) ? (*this)(action.target) : 0;
        }
        return uses;
    }

    int operator()(Manifest& manifest) const {
        int uses = rename_metric(manifest, "entity:", from, to);
        for (Lock& lock : manifest.floor.locks) uses += (*this)(lock.key) + (*this)(lock.door);
        for (DepthSettings& entry : manifest.by_depth) {
            if (!entry.locks) continue;
            for (Lock& lock : *entry.locks) uses += (*this)(lock.key) + (*this)(lock.door);
        }
        return uses;
    }
};

/// Calls `visit(path, file, swapped value)` for each document that uses the id.
template <class Visit>
void for_each_user(const Documents& documents, const IdSwap& swap, Visit visit) {
    for (const auto& entry : documents.all()) {
        const auto try_file = [&](const auto& file) {
            if (!file) return;
            if (auto value = file->value; swap(value) > 0) visit(entry.first, *file, value);
        };
        try_file(entry.second.edited.as<Manifest>());
        try_file(entry.second.edited.as<Room>());
        try_file(entry.second.edited.as<Blueprint>());
        try_file(entry.second.edited.as<Flow>());
    }
}

bool replace_themes(Workspace& workspace, std::vector<Theme> themes, const std::function<int(int)>& renumber,
                    const Edit& edit) {
    WorkspaceParts& parts = workspace.parts();
    if (!parts.may_rewrite(manifest_file_name)) return false;
    Manifest manifest = workspace.manifest().value;
    manifest.themes = std::move(themes);
    const auto follow = [&](std::string& typed) {
        const int before = find_theme(workspace.manifest().value.themes, typed);
        if (before >= 0 && find_theme(manifest.themes, typed) != renumber(before))
            typed = manifest.themes[renumber(before)].name;
    };
    for (DepthSettings& entry : manifest.by_depth) follow(entry.theme);
    Contents contents{{manifest_file_name, make_content(write_manifest(manifest, workspace.manifest().text))}};
    Rewriting(workspace, contents, manifest).each<Flow>(DocumentKind::flow, [&](Flow& flow) { follow(flow.theme); });
    const TextForm& form = row_of(DocumentKind::room).form;
    for (const std::string& path : workspace.paths(DocumentKind::room)) {
        const RoomFile& file = *workspace.room(path);
        Room room = file.value;
        room.theme = renumber(room.theme);
        const auto read_anew = form.read(path, file.text, manifest).as<Room>();
        if (!file.parsed || (read_anew->parsed && read_anew->value.theme == room.theme)) continue;
        contents[path] = make_content(form.write(&std::as_const(room), path, file.text, manifest), drafts_of(room));
    }
    parts.editing.commit();
    parts.apply(contents, edit, manifest_file_name);
    return true;
}

}  // namespace

std::vector<std::string> entity_users(const Workspace& workspace, const std::string& id) {
    std::vector<std::string> paths;
    for_each_user(workspace.parts().documents, {id, id, workspace.catalog().value},
                  [&](const std::string& path, const auto&... /*rest*/) { paths.push_back(path); });
    return paths;
}

std::string id_objection(const Workspace& workspace, const std::string& from, const std::string& id) {
    if (id != from && workspace.catalog().value.find(id)) return "That id is taken.";
    return objection_to_word(id);
}

bool rename_entity(Workspace& workspace, const std::string& from, const std::string& to) {
    WorkspaceParts& parts = workspace.parts();
    const std::string catalog_path = parts.documents.catalog_path();
    Catalog catalog = workspace.catalog().value;
    const auto entity = std::ranges::find(catalog.entities, from, &Entity::id);
    if (entity == catalog.entities.end() || !parts.may_rewrite(catalog_path)) return false;
    if (const std::string objection = id_objection(workspace, from, to); !objection.empty()) {
        parts.refuse(fmt::format("{} cannot be renamed to {}. {}", ticked(from), ticked(to), objection));
        return false;
    }
    if (from == to) return true;
    if (entity->name == from) entity->name = to;
    entity->key = entity->seed_key() == to ? "" : entity->seed_key();
    entity->id = to;
    const IdSwap swap{from, to, workspace.catalog().value};
    for (FieldDeclaration& field : catalog.fields) {
        std::ranges::replace(field.entities, from, to);
        if (field.default_value) swap.in_field(&field, *field.default_value);
    }
    Contents contents{{catalog_path, content_with(workspace, catalog_path, catalog)}};
    for_each_user(parts.documents, swap, [&](const std::string& path, const auto& file, const auto& value) {
        if (file.parsed) {
            contents[path] =
                make_content(written_over(workspace, path, &value, file.text), parts.documents.content(path)->drafts);
        } else {
            parts.refuse(fmt::format("{} does not parse, so it still says {}.", path, ticked(from)));
        }
    });
    if (parts.selection.entity == from) parts.selection.entity = to;
    parts.editing.commit();
    parts.apply(contents, fmt::format("Rename {} to {}", from, to), catalog_path);
    return true;
}

std::string unused_id(const Workspace& workspace, const std::string& id) {
    return free_name(id, [&](const std::string& name) { return workspace.catalog().value.find(name) != nullptr; });
}

std::string add_entity(Workspace& workspace, Entity entity) {
    Catalog catalog = workspace.catalog().value;
    if (std::ssize(catalog.entities) >= limits::catalog_entries) {
        workspace.parts().refuse(fmt::format("A catalog can have at most {} entries.", limits::catalog_entries));
        return {};
    }
    const std::string id = unused_id(workspace, entity.id);
    if (entity.name.empty() || entity.name == entity.id) entity.name = id;
    entity.id = id;
    // A renamed entity may still be known to seeds by this id.
    const auto known = [&](const std::string& key) {
        return std::ranges::count(catalog.entities, key, &Entity::seed_key) > 0;
    };
    entity.key = known(id) ? free_name(id, known) : "";
    catalog.entities.push_back(std::move(entity));
    return workspace.set_catalog(catalog, "Add " + id) ? id : "";
}

std::string field_name_objection(const Workspace& workspace, const std::string& entity, const std::string& name) {
    if (find_field(workspace.catalog().value, name, entity)) return "It has a field of that name.";
    if (is_reserved_key(name) || name == "name" || name == "size" || name == "group")
        return "A spawn point uses that word itself.";
    return objection_to_word(name);
}

bool rename_field(Workspace& workspace, int field, const std::string& name) {
    const CatalogFile& file = workspace.catalog();
    if (!workspace.parts().may_rewrite(file.path)) return false;
    const FieldDeclaration& old = file.value.fields.at(field);
    Catalog catalog = file.value;
    catalog.fields[field].name = name;
    Contents contents{{file.path, content_with(workspace, file.path, catalog)}};
    Rewriting rewriting(workspace, contents);
    rewriting.each<Room>(DocumentKind::room, [&](Room& room) {
        for (SpawnPoint& point : room.spawns) {
            if (!point.fields.contains(old.name) || find_field(file.value, old.name, point) != &old) continue;
            point.fields[name] = point.fields[old.name];
            point.fields.erase(old.name);
        }
    });
    apply_rewriting(workspace, contents, rewriting, fmt::format("Rename {} to {}", old.name, name), file.path);
    return true;
}

std::string theme_name_objection(const Workspace& workspace, int index, const std::string& name) {
    for (int other = 0; const Theme& theme : workspace.manifest().value.themes) {
        if (other++ != index && equal_folded(theme.name, name)) return "That name is taken.";
    }
    if (parse_integer(name)) return "A number would be taken for that of another theme.";
    return objection_to_word(name);
}

bool rename_theme(Workspace& workspace, int index, const std::string& name) {
    std::vector<Theme> themes = workspace.manifest().value.themes;
    if (const std::string objection = theme_name_objection(workspace, index, name); !objection.empty()) {
        workspace.parts().refuse(fmt::format("A theme cannot be called {}. {}", ticked(name), objection));
        return false;
    }
    if (std::exchange(themes.at(index).name, name) == name) return true;
    return replace_themes(workspace, std::move(themes), std::identity{}, "Rename theme");
}

bool remove_theme(Workspace& workspace, int index) {
    std::vector<Theme> themes = workspace.manifest().value.themes;
    if (themes.size() < 2 || index < 0 || index >= std::ssize(themes)) return false;
    themes.erase(themes.begin() + index);
    const auto renumber = [index](int theme) { return theme == index ? 0 : theme > index ? theme - 1 : theme; };
    return replace_themes(workspace, std::move(themes), renumber, "Remove theme");
}

}  // namespace tile2d::editor
