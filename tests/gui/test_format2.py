"""Art, flows, fields and the side view in the real window."""
import shutil
import signal
import subprocess

import pytest
from driver import RIGHT, wait_for
from forms import set_field


@pytest.fixture
def keep(source_dir, tmp_path):
    return shutil.copytree(source_dir / "projects" / "keep", tmp_path / "keep")


def choose(editor, field, name):
    editor.click(f"field {field}")
    editor.click(f"item {name}")


def wait_value(editor, name, part):
    wait_for(lambda: any(part in mark.value for mark in editor.marks(name)),
             lambda: f"{part!r} in {editor.marks(name)}")


def pixels_of(editor, tmp_path, panel, colour):
    area = editor.find(f"panel {panel}")
    crop = f"{int(area.width)}x{int(area.height)}+{int(area.left)}+{int(area.top)}"
    raw = subprocess.run(["convert", editor.screenshot(tmp_path / "shot.png"), "-crop", crop, "-depth", "8", "rgb:-"],
                         check=True, stdout=subprocess.PIPE).stdout
    return raw.count(bytes(colour))


def test_a_png_becomes_a_dressed_floor(start_editor, project, editor_program, tmp_path):
    green = (17, 201, 93)
    subprocess.run(["convert", "-size", "48x48", f"xc:rgb{green}", tmp_path / "moss.png"], check=True)
    editor = start_editor(project)
    editor.menu("Room", "Art", "Add Tileset…")
    editor.choose_file(tmp_path / "moss.png")
    editor.wait_text("3 columns and 3 rows")
    editor.click("button Add Tileset")
    editor.click("button Upgrade")
    editor.click("button Template…")
    editor.click("button Add Rules")
    wait_for(lambda: pixels_of(editor, tmp_path, "canvas", green) > 5000, "walls of moss on the canvas")
    editor.wheel("panel preview", 5)
    wait_for(lambda: pixels_of(editor, tmp_path, "preview", green) > 2000, "walls of moss in the preview")

    editor.click("button Bare Cells")
    wait_value(editor, "bare cells", "No rule covers")
    editor.click("button Rules")
    editor.click("button Add Rule")
    choose(editor, "pattern_word", "walkable")
    editor.click("pattern 0,0")
    editor.click(editor.find("atlas 4", "look"))
    editor.click("button Bare Cells")
    wait_value(editor, "bare cells", "Rules cover every cell")
    editor.key("ctrl+shift+s")
    assert (project / "looks" / "moss.png").read_bytes() == (tmp_path / "moss.png").read_bytes()
    subprocess.run([editor_program, "floor", project, "--show", "art", "-o", tmp_path / "art.png"], check=True)
    colours = subprocess.run(["convert", tmp_path / "art.png", "-format", "%k", "info:"], check=True,
                             stdout=subprocess.PIPE).stdout
    assert colours == b"1"


def test_a_flow_is_drawn_and_the_preview_follows(editor, project):
    editor.command("New Flow")
    editor.click("button Upgrade")
    wait_value(editor, "floor summary", "flow")
    below = editor.find("node rooms")
    editor.drag("port rooms", (below.at()[0], int(below.bottom) + 40), (below.at()[0], int(below.bottom) + 90))
    editor.move("placed node 0")
    wait_value(editor, "node node", "lit")
    editor.click("link rooms node")
    editor.key("Delete")
    wait_value(editor, "node node", "faulty")
    editor.key("ctrl+z", "ctrl+shift+s")
    assert "link rooms node" in (project / "flows" / "flow.flow").read_text()


def test_a_kind_is_added_renamed_and_painted(editor, project):
    editor.click("button New Kind of Tile")
    editor.click("item A Hazard, Such as Water")
    editor.click("button Upgrade")
    editor.click("field kind_name")
    editor.key("ctrl+a")
    editor.type("lava")
    editor.key("Return", "Escape")
    editor.click("tile 2,2")
    editor.click("kind lava", RIGHT)
    editor.click("button Find Uses")
    editor.find("item rooms/arena.room")
    editor.key("Escape", "ctrl+shift+s")
    assert "#.~" in (project / "rooms" / "arena.room").read_text()
    assert '"lava"' in (project / "project.json").read_text()


def test_every_panel_shows_a_project_of_flows(start_editor, keep):
    editor = start_editor(keep)
    editor.key("alt+2")
    wait_value(editor, "thumbnail 1", "current")
    wait_value(editor, "why summary", "node")
    editor.click("button Heat")
    editor.find("field heat_room")
    editor.click("button Pacing")
    editor.find("pacing chart")
    assert not editor.marks("notice")


def test_a_pit_shows_as_a_trap_while_it_is_painted(start_editor, source_dir, tmp_path):
    mine = shutil.copytree(source_dir / "tests" / "data" / "format2" / "mine", tmp_path / "mine")
    rows = ["#########"] + ["+.......+"] * 2 + ["#########"] * 6
    (mine / "rooms" / "a.room").write_text("size 9 9\ntiles\n" + "\n".join(rows) + "\n")
    editor = start_editor(mine)
    wait_value(editor, "door A", "A → back, B")
    editor.key("1")
    editor.drag("tile 4,3", "tile 4,7")
    wait_value(editor, "trapped places", "1")


def test_a_shorter_jump_names_the_rooms_that_it_breaks(start_editor, source_dir, tmp_path):
    mine = shutil.copytree(source_dir / "tests" / "data" / "format2" / "mine", tmp_path / "mine")
    rows = ["#########", "#.......#", "#.......+", "#.......+", "+......##", "+......##", "#########"]
    (mine / "rooms" / "a.room").write_text("size 9 7\ntiles\n" + "\n".join(rows) + "\n")
    editor = start_editor(mine)
    editor.click("tab floor_settings")
    editor.click("button Moves")
    editor.click(editor.marks("field jump_first")[0])
    editor.key("ctrl+a", "1", "Return")
    lost = "door B (west) no longer leads to A (east)"
    wait_for(lambda: lost in editor.find("room a").value, "the room's badge")
    editor.command("What Changed")
    assert lost in editor.find("broken a").value


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_leaves_the_work_to_recover(start_editor, project, number):
    editor = start_editor(project)
    editor.click("tile 2,2")
    editor.process.send_signal(number)
    assert editor.process.wait(10) == 128 + number
    start_editor(project).find("button Recover")


def test_a_size_too_large_offers_larger_slots(editor, project):
    set_field(editor, "room_width", "20")
    editor.click("button Enlarge Slots")
    editor.key("ctrl+shift+s")
    assert "size 20 7" in (project / "rooms" / "arena.room").read_text()
    assert '"slot_size": 22' in (project / "project.json").read_text()


def test_a_moved_project_is_found_again(editor, project, tmp_path):
    editor.click("tile 2,2")
    before = (project / "rooms" / "arena.room").read_text()
    moved = project.rename(tmp_path / "moved")
    editor.click("button Find It…")
    editor.choose_file(moved)
    editor.key("ctrl+s")
    wait_for(lambda: (moved / "rooms" / "arena.room").read_text() != before, "the save")
    assert not project.exists()


def test_the_labels_of_links_cover_nothing_at_any_zoom(start_editor, keep):
    editor = start_editor(sorted((keep / "flows").iterdir())[0])
    editor.find("label porch lich")
    for steps in (1, -3, -2, -2):
        editor.wheel("node porch", steps)
        marks = [mark for mark in editor.marks(panel="flow") if mark.name.startswith(("label ", "node "))]
        for label in (mark for mark in marks if mark.name.startswith("label ")):
            assert [other for other in marks if min(label.right, other.right) > max(label.left, other.left) + 1
                    and min(label.bottom, other.bottom) > max(label.top, other.top) + 1] == [label]
