import json
import subprocess

import pytest
from driver import wait_for


def choose(editor, path):
    editor.key("ctrl+a")
    editor.paste(str(path))
    editor.key("Return")


@pytest.mark.parametrize("title, name", [("JSON", "a.json"), ("PNG", "a.png"), ("Tiled Map", "a.tmj")])
def test_an_export_is_the_command_lines(editor, editor_program, project, tmp_path, title, name):
    (tmp_path / "cli").mkdir()
    subprocess.run([editor_program, "floor", project, "-o", tmp_path / "cli" / name], check=True)
    editor.menu("File", "Export", f"Floor as {title}…")
    choose(editor, tmp_path / name)
    wait_for((tmp_path / name).exists, "the exported file")
    for path in (tmp_path / "cli").iterdir():
        assert (tmp_path / path.name).read_bytes() == path.read_bytes()


def test_a_tiled_map_becomes_a_room_once_its_walls_are_named(editor, project, tmp_path):
    rows = ["#####", "#...#", "#.#.#", "#...#", "#####"]
    layer = {"type": "tilelayer", "name": "rock", "data": [int(tile == "#") for tile in "".join(rows)]}
    (tmp_path / "well.tmj").write_text(json.dumps({"width": 5, "height": 5, "tilewidth": 8, "tileheight": 8,
                                                   "layers": [layer, {"type": "imagelayer", "name": "sky"}]}))
    editor.menu("File", "Import Tiled Map…")
    choose(editor, tmp_path / "well.tmj")
    editor.wait_text("Mark the layer")
    button = editor.find("button Wall")
    editor.click(button)
    editor.wait_text("the image layer `sky`")
    assert editor.find("button Wall").at() == button.at()
    editor.click("button Import")
    editor.key("ctrl+s")
    wait_for((project / "rooms/well.room").exists, "the saved room")
    assert (project / "rooms/well.room").read_text().endswith("\n".join(["tiles", *rows, ""]))


def test_an_export_from_a_faulty_project_says_so(start_editor, project, tmp_path):
    (project / "rooms" / "broken.room").write_text("size 5 5\n")
    editor = start_editor(project)
    editor.find("problem count")
    editor.menu("File", "Export", "Floor as JSON…")
    choose(editor, tmp_path / "a.json")
    assert "The project has 1 error" in editor.find("notice").value
