"""The room browser, properties, problems, the catalog and the settings, in the real window."""
import json
import shutil

from driver import RIGHT, wait_for
from forms import set_field, weight


def manifest(project):
    return json.loads((project / "project.json").read_text())


def test_a_drag_of_a_field_is_one_undo_step_and_escape_cancels_it(editor):
    before = weight(editor)
    x, y = editor.find("field room_weight").at(0.2)
    editor.drag((x, y), (x + 20, y), (x + 50, y), (x + 90, y))
    assert int(weight(editor)) > int(before) + 2
    editor.key("ctrl+z")
    assert weight(editor) == before

    editor.move((x + 10, y))
    with editor.holding():
        editor.move((x + 40, y))
        editor.move((x + 90, y))
        assert weight(editor) != before
        editor.key("Escape")
    assert weight(editor) == before


def test_typing_a_size_does_not_pass_through_a_smaller_room(editor, project):
    arena = project / "rooms" / "arena.room"
    spawns = [line for line in arena.read_text().splitlines() if line.startswith("spawn")]
    set_field(editor, "room_width", "12")
    editor.key("ctrl+s")
    lines = arena.read_text().splitlines()
    assert "size 12 7" in lines
    assert [line for line in lines if line.startswith("spawn")] == spawns


def test_a_room_is_renamed_deleted_and_restored(editor, project):
    rooms = project / "rooms"
    set_field(editor, "room_name", "annex")
    editor.key("ctrl+s")
    assert "key arena" in (rooms / "annex.room").read_text()
    assert not (rooms / "arena.room").exists()

    editor.click("room annex", RIGHT)
    editor.click("item Delete Room…")
    editor.click("button Delete")
    assert not (rooms / "annex.room").exists()
    editor.key("ctrl+z")
    editor.find("room annex")
    editor.key("ctrl+y")
    editor.wait_gone("room annex")
    editor.menu("File", "Restore Deleted…")
    editor.click("button Restore")
    assert "key arena" in (rooms / "annex.room").read_text()


def test_undo_acts_on_the_document_of_the_focused_panel(editor, project):
    set_field(editor, "room_weight", "77")
    editor.click("tab catalog")
    old_id = editor.find("field entity_id").value
    set_field(editor, "entity_danger", "6.5")
    editor.click("tab properties")
    editor.key("ctrl+z")
    assert weight(editor) != "77"
    editor.click("tab catalog")
    assert editor.find("field entity_danger").value == "6.5"

    set_field(editor, "entity_id", "newt")
    editor.key("ctrl+s")
    texts = [file.read_text() for file in (project / "rooms").iterdir()]
    assert any(" newt:" in text for text in texts)
    assert not any(f" {old_id}:" in text for text in texts)


def test_a_problem_leads_to_its_room_and_its_fix_mends_it(start_editor, project):
    room = project / "rooms" / "zoo.room"
    room.write_text("size 5 5\ntiles\n##+##\n#...#\n#....\n#...#\n#####\n")
    editor = start_editor(project)
    editor.click("tab problems")
    editor.click(editor.find("problem floor-on-border").at(0.5, 0.2))
    assert editor.find("field room_name").value == "zoo"
    editor.click("fix floor-on-border")
    editor.wait_gone("problem floor-on-border")
    editor.key("ctrl+s")
    assert room.read_text() == "size 5 5\ntiles\n##+##\n#...#\n#...#\n#...#\n#####\n"


def test_a_rule_that_cannot_hold_says_why_until_a_room_has_its_tag(editor, project):
    editor.click("tab floor_settings")
    editor.click(editor.find("button Rules", "floor_settings"))
    editor.click("button Add Rule")
    assert "boss" in editor.find("problem at /floor/rules/0").value

    editor.key("bracketright")
    editor.wheel("room odds", -20)
    set_field(editor, "new_tag", "boss")
    editor.click("tab floor_settings")
    editor.wait_gone("problem at /floor/rules/0")
    editor.key("ctrl+shift+s")
    assert manifest(project)["floor"]["rules"] == [{"tag": "boss", "count": 1, "at": "any"}]


def test_a_point_of_the_depth_curve_is_dragged(start_editor, project):
    curve = [{"depth": 1, "danger_budget": 30}, {"depth": 9, "danger_budget": 90}]
    (project / "project.json").write_text(json.dumps({"format": 1, "note": "kept", "depth_curve": curve}))
    editor = start_editor(project)
    editor.click("tab depth_curve")
    (left, low), (right, high) = editor.find("curve point 0").at(), editor.find("curve point 1").at()
    editor.drag("curve point 1", (right - 9, high + 9), ((left + right) // 2, (low + high) // 2))
    editor.key("ctrl+s")
    saved = manifest(project)
    assert saved["note"] == "kept"
    assert saved["depth_curve"][1]["depth"] == 5
    assert abs(saved["depth_curve"][1]["danger_budget"] - 60) <= 1
    editor.key("ctrl+z", "ctrl+s")
    assert manifest(project)["depth_curve"] == curve


def test_of_two_thousand_rooms_only_those_in_sight_are_drawn(start_editor, project):
    for number in range(2000):
        (project / "rooms" / f"cell{number:04}.room").write_text("size 5 5\ntiles\n##+##\n#...#\n#...#\n#...#\n#####\n")
    editor = start_editor(project)

    def listed():
        return [mark.name for mark in editor.marks(panel="rooms") if mark.name.startswith("room ")]

    editor.wheel("panel rooms", -10)
    assert "room arena" not in listed()
    assert 0 < len(listed()) < 20
    editor.click("field room_search")
    editor.type("l1999")
    wait_for(lambda: listed() == ["room cell1999"], listed)


def test_a_chance_is_typed_as_a_percentage(editor, project):
    editor.click("tab floor_settings")
    set_field(editor, "extra_links", "12.5")
    editor.key("ctrl+s")
    assert '"extra_link_chance": 0.125' in (project / "project.json").read_text()


def test_a_room_keeps_its_least_size_in_slots_too_small_for_any(start_editor, project):
    (project / "project.json").write_text('{"format": 1, "floor": {"slot_size": 8, "corridor_width": 4}}')
    editor = start_editor(project)
    set_field(editor, "room_width", "12")
    assert editor.find("field room_width").value == "5"


def test_a_sprite_is_found_by_its_name_and_animation(start_editor, source_dir, tmp_path):
    editor = start_editor(shutil.copytree(source_dir / "tests/data/format1/descent", tmp_path / "descent"))
    editor.click("tab catalog")
    editor.click("field entity_sprite")
    editor.type("rush wal")
    editor.click("item rusher:walk")
    assert editor.find("field entity_sprite").value == "rusher:walk"
