"""Kinds, fields, art and the `room` command, as a user of the command line meets them."""
import json

import pytest
from PIL import Image, ImageChops


def lines_of(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def by_id(floor):
    return {entity["id"]: entity for entity in floor["entities"]}


def test_a_room_is_rolled_as_drawn_with_its_fields_typed(cli, small_keep):
    [room] = lines_of(cli("room", small_keep, "--name", "vault"))
    assert room["tiles"] == (small_keep / "rooms/vault.room").read_text().splitlines()[4:11]
    chest, lever, trigger = (by_id(room)[name] for name in ("chest", "lever", "trigger"))
    assert (chest["x"], chest["y"], chest["name"]) == (7, 5, "prize")
    assert chest["fields"] == {"contents": "bow", "facing": "east"}
    assert room["entities"][lever["fields"]["opens"]] == chest
    assert (trigger["class"], trigger["width"], trigger["height"]) == ("marker", 4, 2)


def test_a_room_with_errors_of_layout_is_rolled_anew_for_each_seed(cli, small_keep):
    (small_keep / "rooms/leaky.room").write_text("size 5 3\ntiles\n#.###\n#???#\n#####\nvary ? pick=1 water floor\n")
    assert "rooms/leaky.room" in cli("--check", small_keep, expect=1).stdout
    rolls = lines_of(cli("room", small_keep, "--name", "leaky", "--seeds", "1..40"))
    assert {roll["kinds"][1] for roll in rolls} == {"#~..#", "#.~.#", "#..~#"}
    assert lines_of(cli("room", small_keep, "--name", "leaky", "--seed", 7)) == [rolls[6]]


@pytest.mark.parametrize("call, words", [
    (("room", "--name", "valt"), "`vault`"), (("room",), "--name"),
    (("floor", "--show", "art", "--format", "text"), "cannot show art"),
    (("room", "--name", "vault", "--seeds", "1..2", "-o", "a.png"), "one floor")])
def test_a_wrong_call_says_why(cli, small_keep, call, words):
    assert words in cli(call[0], small_keep, *call[1:], expect=2).stderr


def test_tiles_are_the_kinds_by_their_moves_and_directions_turn_with_their_room(cli, small_keep):
    symbols, facings = set(), set()
    for floor in lines_of(cli("floor", small_keep, "--seeds", "1..12", "--format", "json")):
        plain = {kind["symbol"]: "#" if kind["move"] in ("wall", "hazard") else ".+"[kind["door"]]
                 for kind in floor["legend"]}
        assert [row.translate(str.maketrans(plain)) for row in floor["kinds"]] == floor["tiles"]
        symbols.update(*floor["kinds"])
        chest = by_id(floor)["chest"]
        vault = floor["rooms"][chest["room"]]
        assert (floor["flow"], vault["node"]) == ("keep", "prize")
        sides = ["north", "east", "south", "west"]
        assert chest["fields"]["facing"] == sides[(1 + 2 * vault["mirrored"] + vault["turns"]) % 4]
        facings.add(chest["fields"]["facing"])
    assert symbols == set("#.+~OB") and len(facings) > 1
    assert [kind["properties"] for kind in floor["legend"] if kind["name"] == "water"] == [{"speed": "0.5"}]


def drawn_from_json(floor, project):
    """What a game makes of `art` with no help from tile2d."""
    art = floor["art"]
    picture = Image.new("RGBA", (floor["width"] * art["tile_width"], floor["height"] * art["tile_height"]))
    atlases = [Image.open(project / tileset["image"]).convert("RGBA") for tileset in art["tilesets"]]
    for layer in art["layers"]:
        for tile in layer["tiles"]:
            tileset = art["tilesets"][tile["tileset"]]
            width, height = tileset["tile_width"], tileset["tile_height"]
            row, column = divmod(tile["tile"], tileset["columns"])
            image = atlases[tile["tileset"]].crop((column * width, row * height, (column + 1) * width,
                                                   (row + 1) * height))
            for key, flip in (("flip_diagonal", Image.TRANSPOSE), ("flip_x", Image.FLIP_LEFT_RIGHT),
                              ("flip_y", Image.FLIP_TOP_BOTTOM)):
                image = image.transpose(flip) if key in tile else image
            x, y = map(sum, zip(layer["offset"], tileset["offset"], tile.get("offset", (0, 0))))
            picture.paste(image, (tile["x"] * art["tile_width"] + x, (tile["y"] + 1) * art["tile_height"] - height + y),
                          image)
    return picture


def test_art_adds_one_key_which_is_enough_to_draw_the_picture(cli, small_keep, tmp_path):
    [floor] = lines_of(cli("floor", small_keep, "--show", "art"))
    assert [layer["name"] for layer in floor["art"]["layers"]] == ["ground", "scatter", "lights"]
    assert lines_of(cli("floor", small_keep, "--format", "json")) == [{k: v for k, v in floor.items() if k != "art"}]
    cli("floor", small_keep, "--show", "art", "-o", "art.png")
    picture, expected = Image.open(tmp_path / "art.png").convert("RGBA"), drawn_from_json(floor, small_keep)
    assert picture.size == expected.size and ImageChops.difference(picture, expected).getextrema() == ((0, 0),) * 4


def test_a_picture_of_art_is_transparent_where_no_tile_lies(cli, small_keep, tmp_path):
    (small_keep / "looks/stone.look").write_text("tileset t image=tiles.png\nlayer a\nrule rock\n| #\ntiles 0\n")
    [room] = lines_of(cli("room", small_keep, "--name", "vault"))
    cli("room", small_keep, "--name", "vault", "--show", "art", "-o", "art.png")
    alphas = Image.open(tmp_path / "art.png").getchannel("A").reduce(16).getdata()
    assert list(alphas) == [255 * (tile == "#") for tile in "".join(room["tiles"])]


def test_a_missing_image_is_an_error_only_where_art_is_asked_for(cli, small_keep):
    (small_keep / "looks/tiles.png").unlink()
    cli("floor", small_keep)
    assert "tiles.png" in cli("floor", small_keep, "--show", "art", expect=1).stderr


@pytest.mark.parametrize("name, code", [("prop_blocks_opening", "cut-off"), ("key_behind_prop", "cut-off"),
                                        ("blocking_loot", "cut-off"), ("entity_in_rock", "entity-in-solid")])
def test_check_warns_of_what_a_player_cannot_get_to(cli, source_dir, name, code):
    project = source_dir / "tests/data/faults" / name
    [report] = lines_of(cli("--check", project, "--seeds", "1..200", "--format", "json"))
    warnings = [problem for problem in report["problems"] if problem["code"] == code]
    assert warnings and all(it["severity"] == "warning" and (project / it["file"]).is_file() for it in warnings)
    cli("--check", project, "--seeds", "1..200", "--strict", expect=1)
