"""The floor preview and the seed lab in the real window, against what the command line says of the same project."""
import json
import shutil
import subprocess

import pytest
from driver import RIGHT, wait_for


@pytest.fixture
def lab(source_dir, tmp_path):
    return shutil.copytree(source_dir / "tests" / "data" / "lab", tmp_path / "lab")


@pytest.fixture
def headless(editor_program, lab):
    def run(command, *arguments):
        return subprocess.run([editor_program, command, lab, *map(str, arguments)], check=True, text=True,
                              stdout=subprocess.PIPE).stdout
    return run


def wait_value(editor, name, start):
    wait_for(lambda: [mark for mark in editor.marks(name) if mark.value.startswith(start)],
             lambda: f"{start!r} in {editor.marks(name)}")


def require_previewed(editor, headless, seed, depth):
    floor = json.loads(headless("floor", "--seed", seed, "--depth", depth, "--format", "json"))
    wait_value(editor, "floor summary", f"Seed {seed} · 8 rooms · {len(floor['corridors'])} corridors · "
                                        f"{len(floor['entities'])} entities")
    rooms = {"slot {},{}".format(*room["slot"]): room["name"] for room in floor["rooms"]}
    wait_for(lambda: rooms == {mark.name: mark.value for mark in editor.marks() if mark.name.startswith("slot ")})
    capped = floor["report"]["capped"]
    assert [mark.value for mark in editor.marks("floor losses")] == ([f"{capped} capped"] if capped else [])
    return rooms


def test_the_preview_steps_through_seeds_and_depths_and_opens_a_room(start_editor, lab, headless):
    editor = start_editor(lab)
    require_previewed(editor, headless, 1, 1)
    editor.key("F5", "F6", "Next")
    rooms = require_previewed(editor, headless, 1015568748, 2)

    vault = next(slot for slot, name in rooms.items() if name == "hoard")
    editor.move(vault)
    wait_value(editor, "hovered room", "hoard · vault")
    editor.click(vault)
    wait_for(lambda: "hoard" in editor.title())
    editor.click(vault, RIGHT)
    editor.click("item Why Is This Here?")
    wait_for(lambda: "vault" in editor.find("why summary").value)

    editor.key("shift+F6", "shift+F6")
    require_previewed(editor, headless, 1, 1)
    x, y = editor.find("seed field").at()
    editor.drag((x, y), (x + 20, y), (x + 45, y), (x + 70, y))
    wait_for(lambda: not editor.find("floor summary").value.startswith(("Seed 1 ", "Updating")))
    editor.key("shift+F6")
    require_previewed(editor, headless, 1, 1)


def test_the_preview_follows_a_stroke_and_what_changed_agrees_with_diff(start_editor, lab, headless, source_dir):
    editor = start_editor(lab / "rooms" / "porch.room")
    editor.key("2")
    editor.move("tile 4,3")
    with editor.holding():
        editor.move("tile 5,3")
        editor.find("changed slots")

    editor.key("alt+2")
    wait_value(editor, "changes status", "20,000 floors")
    assert editor.find("changed share").value == "100%"
    moved = editor.find("moved reachable").value
    editor.key("ctrl+s")
    editor.wait_gone("changed slots")
    editor.wait_gone("changed share")
    undoing = json.loads(headless("diff", source_dir / "tests" / "data" / "lab", "--seeds", "1..20000", "--limit", 0,
                                  "--format", "json"))["metrics"]["reachable"]
    assert moved == f"{undoing['old']['mean'] - undoing['new']['mean']:.2f}"


def test_a_bar_leads_to_its_floors_and_to_a_search(start_editor, lab, headless):
    editor = start_editor(lab)
    editor.key("alt+2")
    editor.click("button Statistics Options")
    editor.click("item 1,000 floors")
    wait_value(editor, "statistics status", "1,000 floors")
    bar = next(bar for bar in json.loads(headless("stats", "--seeds", "1..1000", "--format", "json"))
               ["metrics"]["monsters"]["histogram"] if bar["low"] == 6)
    assert editor.find("bar monsters 6").value == str(bar["floors"])
    editor.wait_text("statue", "statistics")

    editor.click("bar monsters 6")
    editor.click(f"thumbnail {bar['seeds'][1]}")
    require_previewed(editor, headless, bar["seeds"][1], 1)
    editor.click("button Find More")
    wait_value(editor, "search status", "2,000 of")
    shown = [mark.name.split()[1] for mark in editor.marks(panel="contact_sheet") if mark.name.startswith("thumbnail")]
    assert shown and shown == headless("find", "--where", "monsters = 6", "--limit", len(shown)).split()


def test_an_expectation_leads_to_the_floors_that_break_it(start_editor, lab, headless):
    manifest = json.loads((lab / "project.json").read_text())
    manifest["expect"] = [{"that": "monsters > 6", "depth": [2, 0]}]
    (lab / "project.json").write_text(json.dumps(manifest))
    editor = start_editor(lab)
    editor.click("tab floor_settings")
    editor.click(next(mark for mark in editor.marks(panel="floor_settings") if mark.name.startswith("button Expect")))
    editor.click("button Find Failures…")
    editor.click("button Search")
    editor.find("thumbnail " + headless("find", "--where", "monsters <= 6", "--depth", 2, "--limit", 1).strip())
    assert editor.find("field comparison").value == "<="


def test_a_bookmark_is_there_in_the_next_run(start_editor, lab, headless):
    editor = start_editor(lab)
    editor.key("F6", "Next", "ctrl+b")
    editor.type("50% ##grim")
    editor.key("Return")
    editor.quit()

    editor = start_editor(lab)
    editor.click("button Bookmarks")
    editor.click("item 50% ##grim")
    require_previewed(editor, headless, 1015568748, 2)


def test_a_depth_that_gives_no_floor_says_why(start_editor, lab, headless):
    porch = lab / "rooms" / "porch.room"
    porch.write_text(porch.read_text() + "depth 1 1\n")
    editor = start_editor(lab)
    editor.find("floor summary")
    editor.key("Next")
    assert "start room" in editor.find("no floor").value
    assert editor.marks("last floor")
    assert not editor.marks("floor summary")
    editor.key("Prior")
    require_previewed(editor, headless, 1, 1)


def test_f7_goes_to_a_floor_that_holds_the_open_room(start_editor, lab):
    editor = start_editor(lab / "rooms" / "pit.room")
    editor.find("slot 0,0")
    assert "pit" not in [mark.value for mark in editor.marks() if mark.name.startswith("slot ")]
    editor.key("F7")
    wait_for(lambda: "pit" in [mark.value for mark in editor.marks() if mark.name.startswith("slot ")], "the room")
