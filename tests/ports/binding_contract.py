"""What every binding must give. Its `probe` fixture runs a program that prints, as JSON, what the binding's typed
interface says to `PACK floor|region|project|file|sprite ARGUMENTS`."""
import base64
import io
import json
import subprocess

import pytest
from PIL import Image, ImageChops


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", timeout=600, **options)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


def first_example(page):
    """The first block of code in a guide that is no shell command."""
    blocks = page.read_text().split("```")[1::2]
    return next(block for block in blocks if not block.startswith("sh")).split("\n", 1)[1]


def rows(level, key, symbols):
    cells, width = level[key], level["width"]
    return [[symbols[cell] for cell in cells[at:at + width]] for at in range(0, len(cells), width)]


def pair(point):
    return [point["x"], point["y"]]


def corners(rect):
    return rect["x"], rect["y"], rect["x"] + rect["width"], rect["y"] + rect["height"]


def only(keys, items, **defaults):
    return [{key: (defaults | item)[key] for key in keys.split()} for item in items]


def as_printed(field):
    def spelt(value):
        return f"#{value:06x}" if field["type"] == "color" else pair(value) if field["type"] == "cell" else value
    return [spelt(value) for value in field["value"]] if field["isList"] else spelt(field["value"])


def drawn(level, size):
    """The art as a game would draw it."""
    picture = Image.new("RGBA", size)
    images = {path: Image.open(io.BytesIO(base64.b64decode(text))).convert("RGBA")
              for path, text in level["images"].items()}
    tiles = [tile for layer in level["art"] for tile in layer["tiles"]]
    for tile, shown in zip(tiles, level["pictures"], strict=True):
        part = images[shown["image"]].crop(corners(shown["part"]))
        for flip, how in (("flipDiagonal", Image.TRANSPOSE), ("flipX", Image.FLIP_LEFT_RIGHT),
                          ("flipY", Image.FLIP_TOP_BOTTOM)):
            part = part.transpose(how) if tile[flip] else part
        box = corners(tile["box"])
        picture.paste(Image.alpha_composite(picture.crop(box), part), box)
    return picture


class BindingContract:
    @pytest.fixture(scope="class")
    def pack(self, editor_program, source_dir, tmp_path_factory):
        folder = tmp_path_factory.mktemp("паки")

        def packed(project):
            path = folder / (source_dir / project).parent.name / f"{(source_dir / project).name}.zip"
            if not path.exists():
                path.parent.mkdir(exist_ok=True)
                run(editor_program, "pack", source_dir / project, "-o", path)
            return path
        return packed

    @pytest.fixture
    def printed(self, editor_program, source_dir):
        return lambda command, project, *more: run(editor_program, command, source_dir / project, *more)

    @pytest.mark.parametrize("project, seed, depth", [("keep", 7, 1), ("keep", 4294967295, 4), ("mine", 3, 2)])
    def test_a_floor_is_the_command_lines(self, probe, pack, printed, project, seed, depth):
        line = printed("floor", f"projects/{project}", "--seed", seed, "--depth", depth, "--format", "json",
                       "--show", "art")
        want, got = json.loads(line), probe(pack(f"projects/{project}"), "floor", seed, depth)
        assert got["json"] + "\n" == line
        assert only("flow width height", [got]) == only("flow width height", [want])
        assert [pair(got["start"]), pair(got["exit"])] == [want["start"], want["exit"]]
        assert only("spare cleared", [got]) == only("spare cleared", [want["report"]])
        symbols = [kind["symbol"] for kind in got["legend"]]
        for key, spelling in (("tiles", "#.+"), ("themes", "0123456789"), ("kinds", symbols)):
            assert rows(got, key, spelling) == [list(row) for row in want[key]]
        assert got["kindsByCell"] == want["kinds"]
        legend = [{"door": kind.pop("isDoor"), **kind, "color": f"#{kind['color']:06x}"} for kind in got["legend"]]
        assert legend == want["legend"]
        keys = "name node x y width height turns mirrored tags properties"
        assert only(keys, got["rooms"]) == only(keys, want["rooms"])

        keys = "from to lock length one_way properties"
        assert only(keys, [link | {"one_way": link["oneWay"]} for link in got["corridors"]]) == only(
            keys, want["corridors"], lock=None)
        for link, other in zip(got["corridors"], want["corridors"]):
            for door, cells in zip((link["fromDoor"], link["toDoor"]), other["doors"]):
                left, top, right, bottom = corners(door)
                assert all(left <= x < right and top <= y < bottom for x, y in cells)

        keys = "id class x y width height source lock blocks room name group properties fields"
        assert only(keys, [entity | {"name": entity["pointName"],
                                     "fields": {name: as_printed(field) for name, field in entity["fields"].items()}}
                           for entity in got["entities"]]) == only(
            keys, want["entities"], lock=None, blocks=False, width=1, height=1, name="", group="")

        keys = "x y tileset tile offset flip_x flip_y flip_diagonal"
        for layer, other in zip(got["art"], want["art"]["layers"], strict=True):
            keys_of_layer = "name painted place opacity offset"
            assert only(keys_of_layer, [layer | {"offset": pair(layer["offset"])}]) == only(keys_of_layer, [other])
            tiles = [tile | {"offset": pair(tile["offset"]), "flip_x": tile["flipX"], "flip_y": tile["flipY"],
                             "flip_diagonal": tile["flipDiagonal"]} for tile in layer["tiles"]]
            assert only(keys, tiles) == only(keys, other["tiles"], offset=[0, 0], flip_x=False, flip_y=False,
                                             flip_diagonal=False)

    def test_the_art_drawn_from_the_pack_is_the_command_lines_picture(self, probe, pack, printed, tmp_path):
        printed("floor", "projects/keep", "--seed", 7, "--show", "art", "-o", tmp_path / "art.png")
        want = Image.open(tmp_path / "art.png").convert("RGBA")
        difference = ImageChops.difference(drawn(probe(pack("projects/keep"), "floor", 7, 1), want.size), want)
        # The two round differently where a translucent tile lies on another.
        assert max(most for _, most in difference.getextrema()) <= 2

    def test_fields_of_every_type_and_the_catalog_come_through(self, probe, pack, tmp_path):
        project = tmp_path / "fields"
        for path, text in {
            "project.json": '{"format": 2, "view": "top_down", "floor": {"slots": [2, 1]}}',
            "catalog/entities.txt": """entity urn class=prop name="Урна 🏺" sprite=jar radius=0.25 color=1,2,3 вес=7
                field count type=int\nfield reach type=number\nfield lit type=bool\nfield note type=text
                field glow type=color\nfield mood type=enum values=calm,wide_awake\nfield holds type=entity list=1
                field facing type=direction\nfield goal type=cell\nfield opens type=ref list=1\n""",
            "rooms/зал.room": """start 1\nsize 7 5\ntiles\n###+###\n#.....#\n+.....+\n#.....#\n###+###
                spawn 1 1 1 urn name=a count=-5 reach=2.5 lit=1 note="привет" glow=#ff8000 mood=wide_awake \
                holds=urn,urn facing=west goal=2,1 opens=b,c\nspawn 5 1 1 urn name=b\nspawn 5 3 0 urn name=c\n"""
        }.items():
            (project / path).parent.mkdir(parents=True, exist_ok=True)
            (project / path).write_text(text)
        floor = probe(pack(project), "floor", 1, 1)
        urn = next(entity for entity in floor["entities"] if entity["pointName"] == "a")
        other = next(index for index, entity in enumerate(floor["entities"])
                     if entity["pointName"] == "b" and entity["room"] == urn["room"])
        assert floor["rooms"][0]["name"] == "зал"
        assert [urn[key] for key in "name sprite radius color properties".split()] == [
            "Урна 🏺", "jar", 0.25, 0x010203, {"вес": "7"}]
        assert {name: (field["type"], field["value"]) for name, field in urn["fields"].items()} == {
            "count": ("int", -5), "reach": ("number", 2.5), "lit": ("bool", True), "note": ("text", "привет"),
            "glow": ("color", 0xff8000), "mood": ("enum", "wide_awake"), "holds": ("entity", ["urn", "urn"]),
            "facing": ("direction", "west"), "goal": ("cell", {"x": urn["x"] + 1, "y": urn["y"]}),
            "opens": ("ref", [other, None])}

    def test_a_region_is_the_command_lines(self, probe, pack, printed):
        want = json.loads(printed("world", "projects/hollow", "--seed", 5, "--region=-90,-120,180,160",
                                  "--format", "json"))
        got = probe(pack("projects/hollow"), "region", 5, -90, -120, 180, 160)
        assert only("x y width height", [got]) == only("x y width height", [want])
        assert rows(got, "tiles", range(256)) == want["tiles"]
        assert [[kind["name"], kind["solid"]] for kind in got["tileTypes"]] == list(
            map(list, zip(want["legend"], want["solid"])))
        assert got["bottomRow"] == [want["legend"][tile] for tile in want["tiles"][-1]]
        assert want["entities"] and want["structures"]
        assert only("id x y class properties", got["entities"]) == only("id x y class properties", want["entities"])
        keys = "name x y width height"
        assert only(keys, got["structures"]) == only(
            keys, [built | {"name": built["blueprint"]} for built in want["structures"]])

    def test_a_project_tells_its_settings_and_tilesets(self, probe, pack, printed, editor_program):
        got = probe(pack("projects/keep"), "project")
        assert got["version"] == run(editor_program, "--version").split()[-1]
        assert got["nextSeed"] == (4294967295 * 1664525 + 1013904223) % 2**32
        assert [got[key] for key in "name view tileWidth tileHeight problems".split()] == [
            "Keep", "top_down", 16, 16, []]
        assert got["themes"][1] == {"name": "crypt", "tint": 0x5c7f74}
        want = json.loads(printed("floor", "projects/keep", "--format", "json", "--show", "art"))["art"]["tilesets"]
        assert got["tilesets"][:-1] == [
            only("name image margin spacing columns", [each])[0] | {
                "tileWidth": each["tile_width"], "tileHeight": each["tile_height"], "tileCount": each["count"],
                "offset": dict(zip("xy", each["offset"])), "transparent": None} for each in want]

    def test_a_sprite_plays_the_frames_of_its_sheet(self, probe, pack, source_dir):
        sheet = json.loads((source_dir / "projects/keep/sprites/leader.json").read_text())
        walk = next(tag["from"] for tag in sheet["meta"]["frameTags"] if tag["name"] == "walk")
        frame, pivot = sheet["frames"][walk + 1], sheet["meta"]["slices"][0]["keys"][0]["pivot"]
        assert probe(pack("projects/keep"), "sprite", "leader", "walk", sheet["frames"][walk]["duration"]) == {
            "image": "sprites/leader.png", "part": dict(zip(("x", "y", "width", "height"), frame["frame"].values())),
            "pivot": {axis: pivot[axis] - frame["spriteSourceSize"][axis] for axis in "xy"}}
        assert probe(pack("projects/keep"), "sprite", "nobody", "", 0) is None
        assert probe(pack("projects/keep"), "file", "sprites/nobody.png") is None

    def test_a_damaged_pack_and_a_wrong_call_say_why(self, probe, pack, tmp_path):
        (tmp_path / "cut.zip").write_bytes(pack("projects/keep").read_bytes()[:-40])
        problem = probe(tmp_path / "cut.zip", "project")["problems"][0]
        assert (problem["code"], problem["isError"]) == ("bad-pack", True)
        assert probe(tmp_path / "cut.zip", "floor", 1, 1) == {"error": problem["text"]}
        assert "the depth must be from 1" in probe(pack("projects/keep"), "floor", 1, 0)["error"]
        assert "no world" in probe(pack("projects/keep"), "region", 1, 0, 0, 8, 8)["error"]
