#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <tile2d/content/manifest.hpp>

#include "model/workspace/workspace.hpp"

namespace tile2d::editor {

/// The JSON pointer of the setting or list that a place in the manifest belongs to; empty when there is none.
std::string_view manifest_part_at(const ManifestFile& manifest, Location place);

/// One frame's copy of the manifest, for the panels that edit a part of it.
class ManifestForm {
public:
    /// Gives the manifest the focus along with the panel.
    explicit ManifestForm(Workspace& workspace);

    /// False, having said why in the panel, when the file does not parse.
    bool editable() const;
    /// Hands `value` to the workspace as an edit by the last field.
    void apply(const char* label);
    /// Banners for the problems at a JSON pointer, or at one of its `keys`: the first of each kind, since a rule
    /// fails alike at many depths.
    void show_problems(const std::string& pointer, std::initializer_list<const char*> keys = {}) const;

    Workspace& workspace;
    Manifest value;
    /// The problem at this place is scrolled into sight.
    std::optional<Location> sought;

private:
    const ManifestFile& file_;
};

}  // namespace tile2d::editor
