#include "ui/forms/manifest_form.hpp"

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "ui/forms/field_edit.hpp"
#include "ui/forms/fields.hpp"
#include "ui/widgets/landmarks.hpp"

namespace tile2d::editor {

std::string_view manifest_part_at(const ManifestFile& manifest, Location place) {
    const auto order = [](Location location) { return std::pair(location.line, location.column); };
    std::string_view part;
    Location start = manifest.places.find("");
    // Parents come first, since a part that the file leaves out has its parent's place.
    for (const char* pointer : {"/name", "/view", "/play", "/play_world", "/expect", "/themes", "/depth_curve",
                                "/floor", "/floor/slots", "/floor/empty_slots", "/floor/rules", "/floor/locks"}) {
        const Location here = manifest.places.find(pointer);
        if (order(here) <= order(start) || order(here) > order(place)) continue;
        start = here;
        part = pointer;
    }
    return part;
}

ManifestForm::ManifestForm(Workspace& edited)
    : workspace(edited), value(edited.manifest().value), file_(edited.manifest()) {
    focus_document(workspace, file_.path);
}

bool ManifestForm::editable() const {
    if (!file_.parsed) broken_file_note(file_.path, file_.diagnostics);
    return file_.parsed;
}

void ManifestForm::apply(const char* label) { workspace.set_manifest(value, field_edit(label)); }

void ManifestForm::show_problems(const std::string& pointer, std::initializer_list<const char*> keys) const {
    // A part that the file leaves out is reported at its parent, and shown there.
    const Location parent = file_.places.find(pointer.substr(0, pointer.rfind('/')));
    std::vector<Location> places{file_.places.find(pointer)};
    if (places.front() == parent) return;
    for (const char* key : keys) places.push_back(file_.places.find(pointer + '/' + key));
    std::set<std::string_view> codes;
    for (const Diagnostic& problem : workspace.diagnostics(file_.path)) {
        if (std::ranges::count(places, problem.location) == 0 || !codes.insert(problem.code).second) continue;
        problem_banner(problem);
        if (problem.location == sought) ImGui::SetScrollHereY(0.8F);
        landmark("problem at " + pointer, problem.message);
    }
}

}  // namespace tile2d::editor
