#pragma once

#include <functional>
#include <tile2d/content/catalog.hpp>
#include <tile2d/content/room.hpp>
#include <vector>

#include "ui/forms/fields.hpp"

namespace tile2d::editor {

class Editor;

/// The names, areas, groups and fields of one spawn point or of many.
class PointInspector {
public:
    explicit PointInspector(Editor& editor) : editor_(editor) {}

    /// `points` are indexes into the current room's, and at least one.
    void draw(const std::vector<int>& points);

private:
    void draw_identity(int point);
    void draw_group();
    void draw_field(const FieldDeclaration& field);
    void draw_undeclared(int point);
    /// Changes each of the points.
    void change(const char* label, const std::function<void(SpawnPoint&)>& edit);
    void store(const char* label);

    Editor& editor_;
    NameInput input_;
    Room room_;
    std::vector<int> points_;
};

}  // namespace tile2d::editor
