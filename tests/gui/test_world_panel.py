import json
import shutil
import subprocess

import pytest
from driver import wait_for
from PIL import Image


@pytest.fixture
def strata(source_dir, tmp_path):
    return shutil.copytree(source_dir / "tests" / "data" / "strata", tmp_path / "strata")


@pytest.fixture
def world_editor(start_editor, strata):
    editor = start_editor(strata)
    editor.key("alt+4")
    painted(editor)
    return editor


def painted(editor):
    """Waits for the picture, and gives the cell in its middle."""
    wait_for(lambda: editor.find("world view").value.endswith("ready"), "the world to be painted")
    editor.settle()
    return tuple(map(int, editor.find("world view").value.split()[0].split(",")))


def pixels_of(editor, path, colour):
    painted(editor)
    editor.screenshot(path)
    view = editor.find("world view")
    picture = Image.open(path).convert("RGB").crop((view.left, view.top, view.right, view.bottom))
    return list(picture.getdata()).count(colour)


def test_the_view_finds_a_blueprint_names_it_and_goes_anywhere(world_editor):
    editor = world_editor
    editor.click("button Find")
    editor.click("item vault")
    assert editor.find("world structure").value == "vault"
    x, y = painted(editor)
    editor.move("world view")
    assert "Empty" in editor.find("world hover").value and "vault" in editor.find("world hover").value

    view = editor.find("world view")
    editor.drag(view.at(0.8, 0.2), view.at(0.5, 0.5), view.at(0.2, 0.8))
    moved_x, moved_y = painted(editor)
    assert moved_x > x and moved_y > y

    editor.key("g")
    editor.find("prompt")
    editor.key("ctrl+a")
    editor.paste("1000000000, -999999999")
    editor.key("Return")
    assert painted(editor) == (1000000000, -999999999)


def test_the_picture_follows_passes_edits_and_undo(world_editor, strata, tmp_path):
    editor = world_editor
    shot = tmp_path / "shot.png"
    editor.click("world view")
    editor.key("minus")
    copper = (0xe0, 0x80, 0x40)
    with_veins = pixels_of(editor, shot, copper)
    editor.click("button Show Veins")
    assert pixels_of(editor, shot, copper) < with_veins / 2

    dirt = (0x80, 0x60, 0x40)
    before = pixels_of(editor, shot, dirt)
    editor.click("field fill")
    editor.click("item Concrete")
    assert before > 1000 and pixels_of(editor, shot, dirt) == 0
    editor.key("ctrl+s")
    wait_for(lambda: json.loads((strata / "world.json").read_text())["layers"][0]["fill"] == "Concrete", "the save")
    editor.key("ctrl+z")
    assert pixels_of(editor, shot, dirt) == before


def test_an_export_holds_the_viewed_seed_and_region(world_editor, strata, editor_program):
    editor = world_editor
    editor.click("button Next World Seed")
    x, y = painted(editor)
    editor.menu("File", "Export", "World View as JSON…")
    editor.key("Return")
    path = strata / "world-1015568748.json"
    wait_for(path.exists, "the export")
    region = json.loads(path.read_text())
    assert abs(region["x"] + region["width"] / 2 - x) <= 1 and abs(region["y"] + region["height"] / 2 - y) <= 1
    area = ",".join(str(region[key]) for key in ("x", "y", "width", "height"))
    assert path.read_bytes() == subprocess.check_output(
        [editor_program, "world", strata, "--seed", "1015568748", "--region", area])


def test_a_new_blueprint_is_placed_from_its_variants_and_found(world_editor, strata):
    editor = world_editor
    editor.click("button New Blueprint")
    editor.click("button Place in World…")
    editor.click("field placement")
    editor.click("item On the surface")
    editor.click("button Place")
    assert editor.find("world structure").value == "blueprint"
    editor.find("button Find in World")
    editor.key("ctrl+shift+s")
    wait_for(lambda: '"blueprint": "blueprint"' in (strata / "world.json").read_text(), "the save")
    entry = json.loads((strata / "world.json").read_text())["layers"][0]["blueprints"][-1]
    assert (entry["blueprint"], entry["placement"]) == ("blueprint", "surface")
    editor.command("Delete Blueprint…")
    editor.wait_text("places it. That is an error")


def test_an_added_entry_is_scrolled_into_sight(world_editor):
    editor = world_editor
    panel = editor.find("panel world_settings")
    editor.wheel(panel.at(0.1, 0.5), -30)
    editor.click("button Add blueprint")
    editor.click("item vault")
    assert editor.find("button Find nearest").bottom <= panel.bottom


def test_a_project_without_a_world_offers_one(editor, project):
    editor.key("alt+4")
    editor.click("button Create a World")
    painted(editor)
    editor.key("ctrl+s")
    wait_for((project / "world.json").exists, "the save")
    assert len(json.loads((project / "world.json").read_text())["layers"]) == 2


def test_the_warning_about_a_blueprint_that_is_never_placed_offers_to_place_it(world_editor):
    editor = world_editor
    editor.click("button New Blueprint")
    editor.click("problem count")
    editor.click("button Place…")
    editor.click("button Place")
    editor.wait_gone("problem count")
