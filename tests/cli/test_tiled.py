"""Exports are read by the real Tiled, and imports include maps that it wrote."""
import base64
import gzip
import json
import os
import struct
import subprocess
import zlib
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops


@pytest.fixture
def tiled(tmp_path):
    """Runs one of Tiled's programs with no display and a home of its own."""
    variables = {"PATH": os.environ["PATH"], "QT_QPA_PLATFORM": "offscreen", "HOME": str(tmp_path / "home"),
                 "LC_ALL": "C.UTF-8"}
    return lambda *command: subprocess.run(command, cwd=tmp_path, env=variables, check=True, capture_output=True)


def as_tiled_reads(tiled, path):
    tiled("tiled", "--export-map", "tmx", path, path.with_suffix(".tmx"))
    return ElementTree.parse(path.with_suffix(".tmx")).getroot()


def layer_tiles(root, name):
    layer = root.find(f"layer[@name='{name}']")
    assert layer.get("visible", "1") == layer.get("opacity", "1") == "1"
    return [[int(tile) for tile in row.strip(",").split(",")] for row in layer.find("data").text.split()]


def layer_objects(root, name):
    return [(item.get("name"), float(item.get("x")) / 16, float(item.get("y")) / 16,
             {part.get("name"): part.get("value") for part in item.iter("property")})
            for item in root.find(f"objectgroup[@name='{name}']").iter("object")]


@pytest.mark.parametrize("project, orientation", [("descent", "isometric"), ("crypt", "orthogonal")])
def test_tiled_reads_and_draws_a_floor(cli, tiled, frozen, tmp_path, project, orientation):
    floor = json.loads(cli("floor", frozen / project, "--depth", 3, "--format", "json").stdout)
    cli("floor", frozen / project, "--depth", 3, "-o", "этаж 3.tmj")
    root = as_tiled_reads(tiled, tmp_path / "этаж 3.tmj")
    assert root.get("orientation") == orientation
    assert json.loads((tmp_path / "этаж 3.tmj").read_text())["tiledversion"].startswith("1.")
    for layer, tiles in (("walls", "#"), ("doors", "+"), ("floor", ".+")):
        assert [[tile != 0 for tile in row] for row in layer_tiles(root, layer)] == [
            [tile in tiles for tile in row] for row in floor["tiles"]]
    assert project == "crypt" or any(entity["properties"] for entity in floor["entities"])
    assert layer_objects(root, "entities") == [
        (e["id"], e["x"], e["y"],
         e["properties"] | {f"tile2d.{k}": str(e[k]).lower() for k in ("source", "lock", "blocks") if k in e})
        for e in floor["entities"]]
    assert layer_objects(root, "markers") == [("start", *floor["start"], {}), ("exit", *floor["exit"], {})]

    tiled("tmxrasterizer", "--show-layer", "floor", "--no-smoothing", "этаж 3.tmj", "floor.png")
    picture = Image.open(tmp_path / "floor.png").convert("RGBA")
    for y, row in enumerate(floor["tiles"]):
        for x, tile in enumerate(row):
            middle = ((x - y + floor["height"]) * 16, (x + y + 1) * 8) if orientation == "isometric" else (
                x * 16 + 8, y * 16 + 8)
            assert (picture.getpixel(middle)[3] == 255) == (tile != "#")


def test_tiled_reads_and_draws_a_region(cli, tiled, frozen, tmp_path):
    where = ("world", frozen / "hollow", "--region", "-100,-100,200,130")
    region = json.loads(cli(*where, "--format", "json").stdout)
    cli(*where, "-o", "region.tmj")
    root = as_tiled_reads(tiled, tmp_path / "region.tmj")
    assert layer_tiles(root, "tiles") == region["tiles"]
    assert [tile.get("type") for tile in root.find("tileset").iter("tile")] == region["legend"][1:]
    assert [item[:3] for item in layer_objects(root, "entities")] == [
        (entity["id"], entity["x"] + 100, 29 - entity["y"]) for entity in region["entities"]]

    tiled("tmxrasterizer", "--show-layer", "tiles", "region.tmj", "region.png")
    picture = Image.open(tmp_path / "region.png").convert("RGBA").resize((200, 130), Image.NEAREST)
    drawn = [alpha > 0 for alpha in picture.getchannel("A").getdata()]
    assert drawn == [tile != 0 for row in region["tiles"] for tile in row]


def test_tiled_reads_kinds_and_typed_fields(cli, tiled, small_keep, tmp_path):
    floor = json.loads(cli("floor", small_keep, "--format", "json").stdout)
    cli("floor", small_keep, "-o", "floor.tmj")
    root = as_tiled_reads(tiled, tmp_path / "floor.tmj")
    symbols = {int(tile.get("id")) + 1: symbol.get("value") for tile in root.find("tileset").iter("tile")
               for symbol in tile.findall(".//property[@name='tile2d.symbol']")}
    assert [symbols.get(int(tile)) for tile in root.find("layer[@name='kinds']/data").text.split(",")] == [
        None if symbol in "#.+" else symbol for symbol in "".join(floor["kinds"])]

    def field(entity, name):
        found = root.find(f".//object[@name='{entity}']//property[@name='{name}']")
        return found.get("type", "string"), found.get("value")

    assert field("chest", "contents") == ("string", "bow")
    assert field("lever", "opens") == ("object", root.find(".//object[@name='chest']").get("id"))
    trigger = next(entity for entity in floor["entities"] if entity["id"] == "trigger")
    assert all(int(root.find(".//object[@name='trigger']").get(key)) == 16 * trigger[key]
               for key in ("x", "y", "width", "height"))


@pytest.mark.parametrize("sample, call", [("keep", ("floor",)), ("keep", ("room", "--name", "chapel")),
                                          ("mine", ("floor",))])
def test_tiled_draws_the_art_as_we_do(cli, tiled, source_dir, tmp_path, sample, call):
    call = (call[0], source_dir / "projects" / sample, *call[1:])
    cli(*call, "-o", "map.tmj")
    cli(*call, "--show", "art", "-o", "ours.png")
    layers = json.loads((tmp_path / "map.tmj").read_text())["layers"]
    hidden = [word for layer in layers if layer["type"] == "objectgroup" for word in ("--hide-layer", layer["name"])]
    tiled("tmxrasterizer", "--no-smoothing", *hidden, "map.tmj", "theirs.png")
    ours, theirs = (Image.open(tmp_path / f"{name}.png").convert("RGBA").convert("RGBa") for name in ("ours", "theirs"))
    # Tiled widens its picture by what the layers are shifted.
    left, top = (-min(0, *(layer.get(key, 0) for layer in layers)) for key in ("offsetx", "offsety"))
    difference = ImageChops.difference(ours, theirs.crop((left, top, left + ours.width, top + ours.height)))
    assert len(ours.getcolors(1 << 24)) > 20
    # Blending rounds differently.
    assert max(most for _, most in difference.getextrema()) <= 2


ROWS = ["##++###", "#.....#", "+..#..+", "#.....#", "###++##"]
FLIPS = [0x80000000, 0x40000000, 0x20000000, 0x10000000]
WALLS = [(tile != ".") | FLIPS[index % 4] for index, tile in enumerate("".join(ROWS))]
DOORS = [2 * (tile == "+") for tile in "".join(ROWS)]


def encoded(tiles, form):
    if form == "plain":
        return {"data": tiles}
    pack = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": bytes}[form]
    return {"encoding": "base64", "compression": form,
            "data": base64.b64encode(pack(struct.pack(f"<{len(tiles)}I", *tiles))).decode()}


def tile_layer(name, tiles, form="plain"):
    return {"type": "tilelayer", "name": name, "width": 7, "height": 5} | encoded(tiles, form)


def write_map(path, *layers, **more):
    path.write_text(json.dumps({"orientation": "orthogonal", "width": 7, "height": 5, "tilewidth": 32,
                                "tileheight": 16, "layers": layers} | more))


def rows_of(room):
    return [line for line in room.splitlines() if line[0] in ".#+"]


@pytest.mark.parametrize("form", ["plain", "", "zlib", "gzip"])
def test_layers_in_each_encoding_import_with_flips_masked(cli, tmp_path, form):
    write_map(tmp_path / "post.tmj", tile_layer("Стены", WALLS, form),
              {"type": "group", "name": "g", "layers": [tile_layer("ways", DOORS, form)]})
    room = cli("import", "post.tmj", "--wall", "стены", "--door", "ways").stdout
    assert room.startswith("name post\n") and rows_of(room) == ROWS


@pytest.mark.parametrize("infinite", [0, 1])
def test_a_map_saved_by_tiled_imports(cli, tiled, tmp_path, infinite):
    def layer(name, tiles):
        data = encoded([tile & 0x8000000f if tile & 0xf else 0 for tile in tiles], "zlib")["data"]
        body = f'<chunk x="-3" y="-2" width="7" height="5">{data}</chunk>' if infinite else data
        return f"""<layer name="{name}" width="7" height="5">
            <data encoding="base64" compression="zlib">{body}</data></layer>"""

    Image.new("RGB", (32, 16)).save(tmp_path / "tiles.png")
    (tmp_path / "post.tmx").write_text(f"""<?xml version="1.0"?>
        <map orientation="orthogonal" width="7" height="5" tilewidth="16" tileheight="16" infinite="{infinite}">
        <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png" width="32" height="16"/>
        <tile id="1" type="urn"/></tileset>{layer("Walls", WALLS)}{layer("Doors", DOORS)}
        <objectgroup><object gid="2" x="{80 - 48 * infinite}" y="{64 - 32 * infinite}" width="16" height="16"/>
        </objectgroup></map>""")
    tiled("tiled", "--export-map", "json", "post.tmx", "post.tmj")
    room = cli("import", "post.tmj").stdout
    assert rows_of(room) == ROWS and room.endswith("spawn 5 3 1.00 urn:1\n")
    assert cli("import", "post.tmx").stdout == room


@pytest.mark.parametrize("orientation, alignment, x, y", [
    ("orthogonal", "unspecified", 96, 48), ("orthogonal", "topleft", 96, 32), ("orthogonal", "center", 112, 40),
    ("orthogonal", "bottom", 112, 48), ("orthogonal", "topright", 128, 32),
    ("isometric", "unspecified", 64, 48), ("isometric", "center", 56, 40), ("isometric", "left", 48, 48)])
def test_a_tile_object_lands_where_it_is_drawn_with_its_tiles_chance(cli, tmp_path, orientation, alignment, x, y):
    tile = {"id": 0, "type": "urn", "properties": [{"name": "chance", "value": 0.25}]}
    objects = [{"gid": 1, "x": x, "y": y, "width": 32, "height": 16}]
    write_map(tmp_path / "a.tmj", tile_layer("walls", WALLS), {"type": "objectgroup", "objects": objects},
              orientation=orientation, tilesets=[{"firstgid": 1, "objectalignment": alignment, "tiles": [tile]}])
    assert cli("import", "a.tmj").stdout.endswith("spawn 3 2 0.25 urn:1\n")


def test_a_tile_object_follows_its_tilesets_offset_and_overrides_its_tile(cli, tmp_path):
    tile = {"id": 0, "type": "urn", "properties": [{"name": "chance", "value": 0.25}, {"name": "weight", "value": 2}]}
    objects = [{"gid": 1, "x": 64, "y": 48, "width": 32, "height": 16,
                "properties": [{"name": "Chance", "value": 0.9}]}]
    write_map(tmp_path / "a.tmj", tile_layer("walls", WALLS), {"type": "objectgroup", "objects": objects},
              tilesets=[{"firstgid": 1, "tilewidth": 32, "tileheight": 16, "tileoffset": {"x": 32, "y": -16},
                         "tiles": [tile]}])
    assert cli("import", "a.tmj").stdout.endswith("spawn 3 1 0.90 urn:2\n")


def test_what_objects_take_from_other_files_is_listed(cli, tmp_path):
    objects = [{"id": 1, "template": "urn.tx"}, {"name": "urn", "template": "urn.tx", "x": 40, "y": 20},
               {"id": 3, "gid": 2}, {"name": "rat", "gid": 2, "x": 70, "y": 30}]
    write_map(tmp_path / "a.tmj", tile_layer("walls", WALLS), {"type": "objectgroup", "objects": objects},
              tilesets=[{"firstgid": 1, "source": "things.tsx"}])
    result = cli("import", "a.tmj")
    assert result.stdout.count("spawn ") == 2 and result.stderr.count("detach templates and embed tilesets") == 4


def test_map_properties_that_are_named_like_settings_set_them(cli, tmp_path):
    given = {"name": "Old post", "Theme": "rust", "weight": 3, "start": True, "tags": "boss vault", "limit": "many",
             "depth": "2\nweight 9", "transform": "rotate #mirror"}
    write_map(tmp_path / "a.tmj", tile_layer("walls", WALLS),
              properties=[{"name": name, "value": value} for name, value in given.items()])
    result = cli("import", "a.tmj")
    lines = {'name "Old post"', "theme 1", "weight 3", "start 1", "tags boss vault", "depth 1 0", '"limit" many'}
    assert lines <= set(result.stdout.splitlines())
    assert "`many` as the room's limit" in result.stderr and "room's transform" in result.stderr


@pytest.mark.parametrize("orientation, across", [("orthogonal", 32), ("isometric", 16)])
def test_objects_become_spawn_points_and_the_rest_is_listed(cli, crypt_copy, tmp_path, orientation, across):
    objects = [
        {"name": "Boris", "class": "ghoul", "x": 2.5 * across, "y": 24, "point": True,
         "properties": [{"name": "chance", "value": 0.25}, {"name": "mood", "value": "sour"}]},
        {"name": "urn", "x": 5 * across, "y": 48, "width": across, "height": 16},
        {"name": "rat", "x": -40, "y": 0}, {"name": "patrol", "polyline": []}, {"id": 9}]
    write_map(tmp_path / "a.tmj", tile_layer("walls", WALLS), tile_layer("doors", DOORS), tile_layer("moss", DOORS),
              {"type": "imagelayer", "name": "sky"}, {"type": "objectgroup", "objects": objects},
              orientation=orientation, properties=[{"name": "music", "value": "low hum"}])
    target = crypt_copy / "rooms/post.room"
    losses = cli("import", "a.tmj", "-o", target).stderr
    assert target.read_text().endswith("spawn 2 1 0.25 ghoul:1\nspawn 5 3 1.00 urn:1\n")
    assert 'music "low hum"\n' in target.read_text()
    for lost in ("`moss`", "`sky`", "`mood`", "`rat`", "`patrol`", "object 9", "pictures"):
        assert lost in losses
    assert "\npost " in cli("--check", crypt_copy).stdout
    assert "never replaced" in cli("import", "a.tmj", "-o", target, expect=1).stderr


@pytest.mark.parametrize("layer, more, code, words", [
    (tile_layer("rock", WALLS), {}, 2, "--wall; choose from `rock`"),
    (tile_layer("walls", WALLS, "zstd"), {}, 1, "damaged"),
    (tile_layer("walls", WALLS[1:]), {}, 1, "34 tiles"),
    (tile_layer("walls", [0] * 1_000_000, "zlib"), {}, 1, "more tiles than its layer"),
    (tile_layer("walls", WALLS), {"orientation": "hexagonal"}, 1, "hexagonal"),
    (tile_layer("walls", WALLS), {"width": 2**31}, 1, "1 to 256"),
], ids=["no walls", "zstd", "short", "overlong", "hexagons", "huge"])
def test_a_map_that_cannot_be_imported_says_why_and_writes_nothing(cli, tmp_path, layer, more, code, words):
    write_map(tmp_path / "a.tmj", layer, **more)
    assert words in cli("import", "a.tmj", "-o", "a.room", expect=code).stderr
    assert not (tmp_path / "a.room").exists()


def test_nothing_is_imported_into_a_project_of_a_newer_format(cli, tmp_path):
    (tmp_path / "project.json").write_text('{"format": 3}')
    write_map(tmp_path / "a.tmj", tile_layer("Walls", WALLS))
    assert "update tile2d" in cli("import", "a.tmj", "-o", "a.room", expect=1).stderr
    assert not (tmp_path / "a.room").exists()


def test_tiles_speak_for_themselves_and_what_is_hidden_is_listed(cli, source_dir):
    faults = source_dir / "tests/data/faults/tiled"
    assert rows_of(cli("import", faults / "one_layer.tmj").stdout) == ["###+###", *["#.....#"] * 5, "#######"]
    assert cli("import", faults / "collection_offset.tmj").stdout.endswith("spawn 3 2 1.00 rusher:1\n")
    hidden = cli("import", faults / "hidden.tmj")
    assert "spawn" not in hidden.stdout and "+" not in hidden.stdout
    for lost in ("`brute`, which is hidden", "the hidden layer `o`", "the hidden layer `doors`"):
        assert lost in hidden.stderr


def test_a_chance_may_have_an_exponent(cli, tmp_path):
    objects = [{"name": "urn", "x": 40, "y": 20, "properties": [{"name": "chance", "type": "float", "value": 0.5}]}]
    path = tmp_path / "a.tmj"
    write_map(path, tile_layer("walls", WALLS), {"type": "objectgroup", "objects": objects})
    path.write_text(path.read_text().replace("0.5", "5e-1"))
    assert cli("import", path).stdout.endswith("spawn 1 1 0.50 urn:1\n")
