"""`import --into` with Tiled maps."""
import base64
import json
import os
import resource
import struct
import subprocess
import zlib

import pytest
from import_files import HALL, atlas, csv_layer, files_in, kind_names, rolled, tiles_by_cell, write_tmx
from PIL import Image, ImageChops

WALLS = csv_layer("Walls", HALL, {"#": 2})
GROUND = csv_layer("Ground", HALL, {"#": 1, ".": 1})
DOORED = ["###++###", "#......#", "#..##..+", "#..##..+", "#......#", "########"]


@pytest.fixture
def hall(tmp_path):
    write_tmx(tmp_path / "hall.tmx", GROUND, WALLS)
    return tmp_path / "hall.tmx"


def test_a_map_becomes_a_project_that_generates_dressed_floors(cli, hall):
    assert cli("import", hall, "--into", "game").stdout == "added rooms/hall.room\n"
    assert rolled(cli, "hall")["tiles"] == DOORED
    cli("--check", "game", "--strict")
    floor = json.loads(cli("floor", "game", "--format", "json", "--show", "art").stdout)
    assert len(floor["rooms"]) >= 4
    assert tiles_by_cell(floor) == {(x, y): int(tile == "#") for y, row in enumerate(floor["tiles"])
                                    for x, tile in enumerate(row)}


def both_pictures(cli, folder):
    """The room `hall` as we draw it, and its map as Tiled does."""
    cli("room", "game", "--name", "hall", "--show", "art", "-o", "ours.png")
    subprocess.run(["tmxrasterizer", "--no-smoothing", "hall.tmx", "theirs.png"], cwd=folder, check=True,
                   env={"PATH": os.environ["PATH"], "QT_QPA_PLATFORM": "offscreen", "HOME": str(folder)})
    return [Image.open(folder / name).convert("RGBA").convert("RGBa") for name in ("ours.png", "theirs.png")]


@pytest.mark.parametrize("opacity", ["0.1", "0.49", "0.75"])
def test_a_translucent_layer_has_the_pixels_that_it_has_in_tiled(cli, tmp_path, opacity):
    write_tmx(tmp_path / "hall.tmx", GROUND, csv_layer("mist", HALL, {"#": 5, ".": 9}, f'opacity="{opacity}"'))
    cli("import", "hall.tmx", "--into", "game")
    ours, theirs = both_pictures(cli, tmp_path)
    assert ours.tobytes() == theirs.tobytes()


def test_a_room_looks_as_tiled_draws_its_map(cli, tmp_path):
    Image.new("RGB", (11, 19), "orange").save(tmp_path / "tree.png")
    flipped = ["abcd.t..", "efgh....", "........", "...t..a.", "........", "h......b"]
    tiles = {symbol: 3 + flips | flips << 29 for flips, symbol in enumerate("abcdefgh")} | {"t": 20}
    write_tmx(tmp_path / "hall.tmx",
              '<tileset firstgid="20" name="trees" tilewidth="11" tileheight="19"><tileoffset x="2" y="-1"/>'
              '<tile id="0"><image source="tree.png" width="11" height="19"/></tile></tileset>',
              '<imagelayer name="sky" offsetx="20" offsety="9"><image source="tree.png"/></imagelayer>', WALLS,
              f'<group name="top" opacity="0.8" offsetx="3">{csv_layer("bits", flipped, tiles, "offsety=%r" % "2")}'
              "</group>", csv_layer("draft", HALL, {".": 9}, 'visible="0"'))
    assert "the hidden layer `draft`" in cli("import", "hall.tmx", "--into", "game").stderr
    ours, theirs = both_pictures(cli, tmp_path)
    assert ours.size == (64, 48)
    assert max(most for _, most in ImageChops.difference(ours, theirs.crop((0, 0, 64, 48))).getextrema()) <= 2


def zstd_frame(raw):
    return b"\x28\xb5\x2f\xfd\xa0" + struct.pack("<I", len(raw)) + (len(raw) << 3 | 1).to_bytes(3, "little") + raw


@pytest.mark.parametrize("form", ["xml", "base64", "zlib", "zstd"])
def test_each_encoding_gives_the_same_room(cli, tmp_path, form):
    numbers = [2 * (symbol == "#") for symbol in "".join(HALL)]
    raw = struct.pack("<48I", *numbers)
    packed = base64.b64encode({"zlib": zlib.compress, "zstd": zstd_frame}.get(form, bytes)(raw)).decode()
    data = ("<data>" + "".join(f'<tile gid="{number}"/>' if number else "<tile/>" for number in numbers)
            if form == "xml" else f'<data encoding="base64" compression="{form.replace("base64", "")}">\n {packed}\n')
    write_tmx(tmp_path / "hall.tmx", f'<layer name="walls" width="8" height="6">{data}</data></layer>')
    cli("import", "hall.tmx", "--into", "game")
    assert rolled(cli, "hall")["tiles"] == DOORED


def test_a_tiles_own_word_beats_its_layer_and_a_choice_beats_both(cli, tmp_path):
    rows = ["########", "#cpsn..#", "########"]
    write_tmx(tmp_path / "hall.tmx", csv_layer("walls", rows, {"#": 1, "c": 2, "p": 3, "n": 5}),
              csv_layer("things", rows, {"s": 4}), rows=rows, tiles="""<tile id="1" type="lava"/>
              <tile id="2"><properties><property name="ladder" type="bool" value="true"/></properties></tile>
              <tile id="3"><objectgroup><object x="0" y="0" width="8" height="8"/></objectgroup></tile>""")
    cli("import", "hall.tmx", "--into", "game", "--kind", "stone:4=platform", "--view", "top_down")
    room = rolled(cli, "hall")
    assert kind_names(room)[1][1:6] == ["lava", "ladder", "wall", "platform", "floor"]
    assert {kind["name"]: kind["move"] for kind in room["legend"]}["lava"] == "hazard"


def test_a_hidden_layer_counts_when_it_is_named(cli, tmp_path):
    write_tmx(tmp_path / "hall.tmx", GROUND, csv_layer("collision", HALL, {"#": 2}, 'visible="0"'))
    cli("import", "hall.tmx", "--into", "game", "--wall", "collision")
    room = rolled(cli, "hall", "--show", "art")
    assert room["tiles"] == DOORED and set(tiles_by_cell(room).values()) == {0}


def test_a_terrain_set_dresses_corridors_and_sealed_doors(cli, tmp_path):
    # A tile's number has a bit for each corner of brick, clockwise from the top right.
    wang = "".join(f'<wangtile tileid="{tile}" wangid="' + ",".join(f"0,{1 + (tile >> bit & 1)}" for bit in range(4))
                   + '"/>' for tile in range(16))
    write_tmx(tmp_path / "hall.tmx", csv_layer("ground", HALL, {"#": 16, ".": 1}), tiles=f"""<wangsets>
        <wangset name="ground" type="corner"><wangcolor name="Sand"/><wangcolor name="Brick"/>{wang}</wangset>
        </wangsets>""")
    cli("import", "hall.tmx", "--into", "game")
    floor = json.loads(cli("floor", "game", "--format", "json", "--show", "art").stdout)
    walls = {(x, y) for y, row in enumerate(floor["tiles"]) for x, tile in enumerate(row) if tile == "#"}
    shapes = set()
    for (x, y), tile in tiles_by_cell(floor, "terrain_rules").items():
        if 0 < x < floor["width"] - 1 and 0 < y < floor["height"] - 1:
            corners = sum(({(x, y), (x + dx, y), (x, y + dy), (x + dx, y + dy)} <= walls) << bit
                          for bit, (dx, dy) in enumerate([(1, -1), (1, 1), (-1, 1), (-1, -1)]))
            assert tile == (corners or 15 * ((x, y) in walls))
            shapes.add(tile)
    assert len(shapes) > 6


def test_objects_bring_templates_classes_fields_and_references(cli, tmp_path):
    (tmp_path / "game.tiled-project").write_text(json.dumps({"propertyTypes": [
        {"type": "class", "name": "chest", "members": [
            {"name": "coins", "type": "int", "value": 5},
            {"name": "lock", "type": "class", "propertyType": "Lock", "value": {"picks": 2}}]},
        {"type": "class", "name": "Lock", "members": [
            {"name": "picks", "type": "int", "value": 0},
            {"name": "metal", "type": "int", "propertyType": "Metal", "value": 1}]},
        {"type": "enum", "name": "Metal", "storageType": "int", "values": ["iron", "gold"]}]}))
    (tmp_path / "chest.tx").write_text("""<template><tileset firstgid="7" source="stone.tsx"/>
        <object type="chest" gid="10" width="8" height="8"/></template>""")
    write_tmx(tmp_path / "hall.tmx", WALLS, """<objectgroup name="things">
        <object id="1" template="chest.tx" x="8" y="16"><properties><property name="coins" type="int" value="9"/>
        <property name="note">Two
lines</property></properties></object>
        <object id="2" type="lever" x="20" y="36"><point/><properties><property name="opens" type="object" value="1"/>
        <property name="tint" type="color" value="#ff102030"/></properties></object>
        <object id="3" name="ambush" type="trigger" x="40" y="8" width="16" height="24"/>
        <object id="4" type="patrol" x="12" y="28"><polyline points="0,0 8,0 8,-16"/></object>
        <object id="5" type="rat" x="44" y="36"><properties><property name="chance" type="float" value="0e-1"/>
        </properties></object></objectgroup>""")
    cli("import", "hall.tmx", "--into", "game")
    cli("--check", "game")
    entities = rolled(cli, "hall")["entities"]
    found = {entity["id"]: entity for entity in entities}
    assert set(found) == {"chest", "lever", "trigger", "patrol"}
    assert (found["chest"]["x"], found["chest"]["y"]) == (1, 1)
    assert found["chest"]["fields"] == {"coins": 9, "lock.metal": "gold", "lock.picks": 2, "note": "Two\nlines"}
    assert found["lever"]["fields"] == {"opens": entities.index(found["chest"]), "tint": "#102030"}
    assert [found["trigger"][key] for key in ("x", "y", "width", "height")] == [5, 1, 2, 3]
    assert found["patrol"]["fields"] == {"points": [[1, 3], [2, 3], [2, 1]]}
    sprite = Image.open(tmp_path / "game/sprites/imported/chest.png").convert("RGBA")
    assert sprite.tobytes() == atlas().crop((24, 0, 32, 8)).tobytes()


@pytest.mark.parametrize("contents", [["shield", "bombs"], []])
def test_lists_and_cells_come_back_as_the_export_writes_them(cli, hall, tmp_path, contents):
    cli("import", hall, "--into", "game")
    with next((tmp_path / "game").rglob("entities.txt")).open("a") as catalog:
        catalog.write("entity chest class=prop\nentity shield class=prop\nentity bombs class=prop\n"
                      "field contents type=entity list=1 default=bombs\n"
                      "field opens type=ref list=1\nfield aim type=cell\nfield way type=cell list=1\n")
    fields = {"contents": contents, "opens": [2, None], "aim": [2, 1], "way": [[1, 1], [2, 1]], "note": [1]}
    properties = "".join(f"<property name='{name}' value='{json.dumps(value)}'/>" for name, value in fields.items())
    write_tmx(tmp_path / "vault.tmx", WALLS, f"""<objectgroup>
        <object id="1" type="chest" x="12" y="12"><properties>{properties}</properties></object>
        <object id="2" type="shield" x="28" y="12"/></objectgroup>""")
    cli("import", "vault.tmx", "--into", "game")
    assert rolled(cli, "vault")["entities"][0]["fields"] == fields | {"opens": [1], "note": "[1]"}


def test_a_second_tile_and_a_clashing_property_of_a_class_are_listed(cli, tmp_path):
    write_tmx(tmp_path / "hall.tmx", WALLS,
              '<objectgroup><object type="chest" gid="3" x="8" y="16" width="8" height="8"><properties>'
              '<property name="a b" value="1"/><property name="a_b" value="2"/></properties></object>'
              '<object type="chest" gid="4" x="16" y="16" width="8" height="8"/></objectgroup>')
    losses = cli("import", "hall.tmx", "--into", "game").stderr
    assert "the other tiles of `chest`" in losses and "another one became the field `a_b`" in losses


def test_images_past_the_limit_are_refused(cli, tmp_path):
    Image.new("1", (8192, 8192)).save(tmp_path / "0.png")
    for name in "12":
        (tmp_path / f"{name}.png").hardlink_to(tmp_path / "0.png")
    write_tmx(tmp_path / "hall.tmx", WALLS,
              *(f'<imagelayer name="{name}"><image source="{name}.png"/></imagelayer>' for name in "012"))
    assert "pixels for one import" in cli("import", "hall.tmx", "--into", "game", expect=1).stderr


def test_a_second_import_replaces_nothing(cli, hall, tmp_path):
    cli("import", hall, "--into", "game")
    (tmp_path / "game/rooms/yard.room").write_text("size 3 3\ntiles\n#+#\n#.#\n###\n")
    before = files_in(tmp_path / "game/rooms") | files_in(tmp_path / "game/looks/images")
    (tmp_path / "other").mkdir()
    write_tmx(tmp_path / "other/yard.tmx", GROUND, WALLS)
    Image.new("RGB", (32, 32), "blue").save(tmp_path / "other/tiles.png")
    assert cli("import", "other", "--into", "game").stdout == "added rooms/yard_2.room\n"
    assert before.items() <= files_in(tmp_path / "game").items()
    for name, color in (("yard_2", (0, 0, 255, 255)), ("hall", atlas().getpixel((4, 4)))):
        cli("room", "game", "--name", name, "--show", "art", "-o", "art.png")
        assert Image.open(tmp_path / "art.png").convert("RGBA").getpixel((12, 12)) == color


def test_doors_onto_separate_patches_are_shut_unless_they_are_wanted(cli, tmp_path):
    rows = ["##.###.#", "#....#.#", "#....###", "##.#####"]
    write_tmx(tmp_path / "hall.tmx", csv_layer("walls", rows, {"#": 2}), rows=rows)
    assert "pockets = wall" in cli("import", "hall.tmx", "--into", "game").stderr
    left_open = cli("import", "hall.tmx", "--into", "game", "--update", "--kind", "pockets=none")
    assert "--kind pockets=wall" in left_open.stderr
    cli("import", "hall.tmx", "--into", "game", "--update", "--kind", "pockets=wall")
    cli("import", "hall.tmx", "--into", "game", "--update")
    cli("--check", "game")
    assert rolled(cli, "hall")["tiles"][0] == "##+#####"


def test_a_project_of_format_1_is_not_upgraded_unasked(cli, hall, crypt_copy):
    before = files_in(crypt_copy)
    assert "upgrade" in cli("import", hall, "--into", crypt_copy, expect=1).stderr
    assert files_in(crypt_copy) == before
    floor = json.loads(cli("floor", crypt_copy, "--format", "json").stdout)
    cli("upgrade", crypt_copy)
    cli("import", hall, "--into", crypt_copy)
    assert not (crypt_copy / "flows").exists()
    assert json.loads(cli("floor", crypt_copy, "--format", "json").stdout)["width"] == floor["width"]
    cli("import", hall, "--into", crypt_copy, "--update", "--flow")
    floor = json.loads(cli("floor", crypt_copy, "--format", "json").stdout)
    assert {room["name"] for room in floor["rooms"]} == {"hall"}


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (300 << 20, 300 << 20))


BOMB = base64.b64encode(zlib.compress(bytes(400_000_000), 1)).decode()


@pytest.mark.parametrize("body, more, words", [
    (WALLS, 'orientation="hexagonal"', "bad.tmx:2:1: error: the map is `hexagonal`"),
    (WALLS, 'orientation="staggered"', "bad.tmx:2:1: error: the map is `staggered`"),
    ("<layer>", "", "bad.tmx:5:3: error: this is not valid XML"),
    (WALLS.replace("2,2", "2,x", 1), "", "bad.tmx:4:1: error: `layers[0].data` must hold the numbers of tiles"),
    ('<tileset firstgid="50" source="gone.tsx"/>', "", "bad.tmx:4:1: error: cannot read gone.tsx"),
    ('<imagelayer><image source="gone.png"/></imagelayer>', "", "bad.tmx:4:1: error: cannot read gone.png"),
    ("<group>" * 100_000 + "</group>" * 100_000, "", "nested deeper"),
    ("<a/>" * 2_000_000, "", "more elements"),
    (f'<layer><data encoding="base64" compression="zlib">{BOMB}</data></layer>', "", "more tiles than its layer"),
], ids=["hexagons", "staggered", "syntax", "tile", "tileset", "image", "deep", "wide", "bomb"])
@pytest.mark.linux
def test_one_bad_map_stops_the_import_with_its_place(cli, hall, tmp_path, body, more, words):
    write_tmx(tmp_path / "bad.tmx", body, more=more)
    result = cli("import", "hall.tmx", "bad.tmx", "--into", "game", expect=1, preexec_fn=cap_memory)
    assert words in result.stderr and not (tmp_path / "game").exists()


@pytest.mark.linux
def test_a_small_file_of_many_full_layers_is_refused_before_it_fills_the_memory(cli, tmp_path):
    data = base64.b64encode(zlib.compress(struct.pack("<I", 1) * 256 * 256)).decode()
    layer = f'<layer><data encoding="base64" compression="zlib">{data}</data></layer>'
    write_tmx(tmp_path / "big.tmx", layer * 256, rows=["." * 256] * 256)
    assert "merge some layers" in cli("import", "big.tmx", "--into", "game", expect=1, preexec_fn=cap_memory).stderr


@pytest.mark.parametrize("words, answer", [
    (["--into", "game", "--kind", "Wals=wall"], "`Walls`"), (["--into", "game", "--kind", "Walls=lava"], "`hazard`"),
    (["--update"], "needs --into"), (["--into", "game", "-o", "a.room"], "one of them")])
def test_a_wrong_call_says_what_would_do(cli, hall, tmp_path, words, answer):
    assert answer in cli("import", hall, *words, expect=2).stderr and not (tmp_path / "game").exists()


def test_the_choices_name_a_layer_once_however_many_maps_have_it(cli, hall, tmp_path):
    write_tmx(tmp_path / "yard.tmx", GROUND, WALLS)
    done = cli("import", hall, "yard.tmx", "--into", "game", "--kind", "Wals=wall", expect=2)
    assert done.stderr.count("`Walls`") == 1
