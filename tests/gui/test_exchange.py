import json
import subprocess

import pytest
from driver import wait_for
from PIL import Image


@pytest.mark.parametrize("title, name", [("JSON", "a.json"), ("PNG", "a.png"), ("Tiled Map", "a.tmj")])
def test_an_export_is_the_command_lines(editor, editor_program, project, tmp_path, title, name):
    (tmp_path / "cli").mkdir()
    subprocess.run([editor_program, "floor", project, "-o", tmp_path / "cli" / name], check=True)
    editor.menu("File", "Export", f"Floor as {title}…")
    editor.choose_file(tmp_path / name)
    wait_for((tmp_path / name).exists, "the exported file")
    for path in (tmp_path / "cli").iterdir():
        assert (tmp_path / path.name).read_bytes() == path.read_bytes()


def test_an_exported_pack_is_the_command_lines(editor, editor_program, project, tmp_path):
    subprocess.run([editor_program, "pack", project, "-o", tmp_path / "cli.zip"], check=True)
    editor.menu("File", "Export", "Pack for a Game…")
    editor.choose_file(tmp_path / "a.zip")
    wait_for((tmp_path / "a.zip").exists, "the exported file")
    assert (tmp_path / "a.zip").read_bytes() == (tmp_path / "cli.zip").read_bytes()


def write_maps(maps, names, rows, layer_name="Walls"):
    layer = {"type": "tilelayer", "name": layer_name, "data": [int(tile == "#") for tile in "".join(rows)]}
    tileset = {"firstgid": 1, "name": "stone", "image": "stone.png", "tilewidth": 8, "tileheight": 8}
    maps.mkdir(exist_ok=True)
    Image.new("RGB", (8, 8), "gray").save(maps / "stone.png")
    for name in names:
        (maps / f"{name}.tmj").write_text(json.dumps({
            "width": 5, "height": 5, "tilewidth": 8, "tileheight": 8, "tilesets": [tileset],
            "layers": [layer, {"type": "objectgroup", "name": "draft", "visible": False}]}))
    return maps


def files_of(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_start_screen_makes_the_command_lines_project_of_the_maps_that_fit(editor, editor_program, tmp_path):
    rows = ["##.##", "#...#", ".....", "#...#", "##.##"]
    maps = write_maps(tmp_path / "maps", ("well", "yard"), rows)
    theirs = tmp_path / "elsewhere" / "my_game"
    subprocess.run([editor_program, "import", maps, "--into", theirs], check=True, capture_output=True)
    (maps / "hive.tmx").write_text('<map orientation="staggered" width="2" height="2" tilewidth="8" tileheight="8"/>')
    editor.menu("File", "Close Project")
    editor.click("button Import")
    editor.click("button A Folder of Maps…")
    editor.choose_file(maps)
    editor.wait_text("hive.tmx: the map is `staggered`")
    editor.wait_text("Ready to import: 2 new rooms; 1 file refused")
    editor.click("button Next")
    editor.click("button Create")
    editor.find("room yard")
    assert files_of(editor.home / "my_game") == files_of(theirs)

    write_maps(maps, ("cellar", "well"), [rows[0], "##..#", *rows[2:]])
    editor.menu("File", "Import a Folder of Maps…")
    editor.choose_file(maps)
    editor.wait_text("Ready to import: 1 new room, 1 updated, 1 unchanged")


def test_a_folder_of_maps_is_corrected_once_and_imported_in_one_step(editor, project, tmp_path):
    rows = ["##.##", "#...#", "#.#.#", "#...#", "#####"]
    maps = write_maps(tmp_path / "maps", ("well", "yard"), rows, "stuff")
    before = {path: path.read_bytes() for path in project.rglob("*") if path.is_file()}
    editor.menu("File", "Import a Folder of Maps…")
    editor.choose_file(maps)
    editor.wait_text("yard.tmj: the hidden layer `draft`")
    editor.click("field kind of stuff")
    editor.click("item wall")
    editor.wait_text("Ready to import")
    editor.click("button Import")
    editor.key("ctrl+shift+s")
    for name in ("well", "yard"):
        wait_for((project / f"rooms/{name}.room").exists, "the saved room")
        assert "\n".join(["tiles", "##+##", *rows[1:]]) in (project / f"rooms/{name}.room").read_text()
    editor.key("ctrl+z", "ctrl+shift+s")
    wait_for(lambda: not (project / "rooms/yard.room").exists() and not (project / "looks/stone.look").exists())
    wait_for(lambda: all(path.read_bytes() == text for path, text in before.items()), "the project as it was")


def test_an_imported_room_is_edited_with_its_art_and_still_takes_updates(editor, project, tmp_path):
    def saved(layer):
        editor.key("ctrl+shift+s")
        lines = (project / "rooms/well.room").read_text().splitlines()
        if layer == "tiles":
            return [line for line in lines if line and set(line) <= set("#.+")]
        return [line for line in lines if line.startswith("paint")]

    def import_well(rows):
        editor.menu("File", "Import a Folder of Maps…")
        editor.choose_file(write_maps(tmp_path / "maps", ("attic", "well") if rows is first else ("well",), rows))
        editor.wait_text("Ready to import")
        editor.click("button Import")

    first = ["#.###", "#...#", "#...#", "#...#", "#####"]
    import_well(first)
    editor.click("room well")
    bare = saved("paint")
    editor.key("2")
    editor.click("tile 1,3")
    assert saved("paint") != bare
    editor.key("1")
    editor.click("tile 1,3")
    assert saved("paint") == bare

    editor.key("h")
    assert saved("tiles")[0] == "###+#"
    editor.click("room attic")
    import_well([*first[:2], "##..#", *first[3:]])
    assert saved("tiles") == ["###+#", "#...#", "#..##", "#...#", "#####"]
    editor.key("ctrl+z")
    assert saved("tiles")[2] == "#...#"


def test_an_import_asks_before_it_copies_images_out_of_the_project(editor, project, tmp_path):
    (tmp_path / "common").mkdir()
    (project / "looks").symlink_to(tmp_path / "common")
    editor.menu("File", "Import a Folder of Maps…")
    editor.choose_file(write_maps(tmp_path / "maps", ["well"], ["##.##", "#...#", "#...#", "#...#", "#####"]))
    editor.wait_text("Ready to import")
    editor.click("button Import")
    editor.find("button Write Them")
    assert not files_of(tmp_path / "common")
    editor.click("button Write Them")
    editor.find("room well")
    assert (tmp_path / "common/images/stone.png").exists()


def test_a_map_that_cannot_be_imported_says_why(editor, tmp_path):
    (tmp_path / "hive.tmx").write_text('<map orientation="hexagonal" tilewidth="8" tileheight="8"/>')
    editor.menu("File", "Import from Tiled or LDtk…")
    editor.choose_file(tmp_path / "hive.tmx")
    editor.wait_text("the map is `hexagonal`")


def test_an_export_from_a_faulty_project_says_so(start_editor, project, tmp_path):
    (project / "rooms" / "broken.room").write_text("size 5 5\n")
    editor = start_editor(project)
    editor.find("problem count")
    editor.menu("File", "Export", "Floor as JSON…")
    editor.choose_file(tmp_path / "a.json")
    assert "The project has 1 error" in editor.find("notice").value
