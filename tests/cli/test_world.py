import json
import shutil

import jsonschema
import pytest
from PIL import Image


@pytest.fixture
def strata(source_dir, tmp_path):
    return shutil.copytree(source_dir / "tests" / "data" / "strata", tmp_path / "strata")


def test_a_region_is_the_same_cells_of_a_larger_one(cli, strata):
    whole = json.loads(cli("world", strata, "--seed", 7, "--region", "-700,-300,1400,320", "--threads", 5).stdout)
    part = json.loads(cli("world", strata, "--seed", 7, "--region", "-20,-250,90,60", "--threads", 1).stdout)
    assert (part["x"], part["y"], part["legend"][0]) == (-20, -250, "Empty")
    assert part["tiles"] == [row[680:770] for row in whole["tiles"][210:270]]
    assert part["entities"] == [e for e in whole["entities"] if -20 <= e["x"] < 70 and -250 <= e["y"] < -190] != []


def test_stamp_repeats_an_instance_of_the_world(cli, strata):
    found = json.loads(cli("world", strata, "--seed", 9, "--region", "-200,-300,100,100").stdout)["structures"]
    x, y = next((s["x"], s["y"]) for s in found if s["blueprint"] == "vault")
    there = json.loads(cli("world", strata, "--seed", 9, "--region", f"{x},{y},11,6").stdout)
    alone = json.loads(cli("stamp", strata / "blueprints/vault.blueprint", "--seed", 9, "--origin", f"{x},{y}").stdout)
    for region in (there, alone):
        legend = region.pop("legend")
        region["tiles"] = [[legend[tile] for tile in row] for row in region["tiles"]]
    # What only a project can tell.
    del there["solid"]
    there["entities"] = [{key: entity[key] for key in ("id", "x", "y")} for entity in there["entities"]]
    assert alone == there


def test_stamp_prints_a_line_for_each_seed_or_a_drawing(cli, strata):
    lines = cli("stamp", strata / "blueprints/root.blueprint", "--seeds", "4294967294..4294967295").stdout.splitlines()
    assert [json.loads(line)["seed"] for line in lines] == [4294967294, 4294967295]
    drawing = cli("stamp", strata / "blueprints/root.blueprint", "--fill", "Rock", "--format", "text").stdout
    assert drawing == "seed 1 at 0,0\nWW\nWR\nWR\n. Empty  W Wood  R Rock\n"


def test_a_broken_blueprint_stamps_nothing(cli, tmp_path):
    (tmp_path / "a.blueprint").write_text("a=Keep\n---\nab\n")
    done = cli("stamp", tmp_path / "a.blueprint", expect=1)
    assert done.stdout == "" and "a.blueprint:3:2: error: the symbol `b` has no rule" in done.stderr


def test_a_picture_has_the_colours_of_its_tiles(cli, strata, tmp_path):
    region = ("world", strata, "--region", "0,-200,64,150")
    cli(*region, "-o", tmp_path / "a.png")
    tiles = json.loads(cli(*region).stdout)
    picture = Image.open(tmp_path / "a.png").convert("RGB")
    assert picture.size == (64, 150)
    rock = tiles["legend"].index("Rock")
    grey = [pixel == (0x70, 0x70, 0x70) for pixel in picture.getdata()]
    assert grey == [tile == rock for row in tiles["tiles"] for tile in row]


def test_a_scaled_picture_shows_no_seam_between_bands(cli, strata, tmp_path):
    # Bands of 1,024 rows end at y = -1024, and the taller bands of the narrow picture do not.
    cli("world", strata, "--region", "0,-1032,2048,16", "--scale", 4, "-o", tmp_path / "wide.png")
    cli("world", strata, "--region", "0,-1032,600,16", "--scale", 4, "-o", tmp_path / "narrow.png")
    wide, narrow = (Image.open(tmp_path / name).convert("RGB") for name in ("wide.png", "narrow.png"))
    assert wide.size == (8192, 64)
    assert wide.crop((0, 0, 2380, 64)).tobytes() == narrow.crop((0, 0, 2380, 64)).tobytes()


def test_a_tiled_map_comes_with_its_tileset(cli, strata, tmp_path):
    cli("world", strata, "--region", "0,-100,40,30", "-o", tmp_path / "a.tmj")
    exported = json.loads((tmp_path / "a.tmj").read_text())
    assert (exported["width"], exported["height"]) == (40, 30)
    assert (tmp_path / exported["tilesets"][0]["image"]).exists()


@pytest.mark.parametrize("arguments", [
    [], ["--region", "0,0,8193,1"], ["--region", "0,0,0,1"], ["--region", "0,0,4"], ["--region", "4294967296,0,1,1"],
    ["--region", "0,0,1000,1", "--scale", "9"]])
def test_a_wrong_call_writes_nothing(cli, strata, tmp_path, arguments):
    assert cli("world", strata, *arguments, "-o", tmp_path / "a.png", expect=2).stderr
    assert not (tmp_path / "a.png").exists()


def test_a_world_with_errors_is_written_as_far_as_it_goes(cli, strata):
    (strata / "blueprints/vault.blueprint").write_text("no rules here")
    done = cli("world", strata, "--region", "0,-300,200,100", expect=1)
    assert "blueprints/vault.blueprint:1:" in done.stderr
    assert {s["blueprint"] for s in json.loads(done.stdout)["structures"]} == {"hut", "post", "root"}


def test_world_and_floor_tell_of_an_error_in_any_file(cli, strata):
    (strata / "rooms").mkdir()
    (strata / "rooms/cell.room").write_text("size 5 5\nstart 1\ntiles\n#####\n" + "#...#\n" * 3 + "#####\n")
    commands = [("world", strata, "--region", "0,0,2,2"), ("floor", strata, "--format", "json")]
    clean = [cli(*command).stdout for command in commands]
    for file in ("rooms/broken.room", "blueprints/broken.blueprint"):
        (strata / file).write_text("nonsense")
        for command, expected in zip(commands, clean):
            done = cli(*command, expect=1)
            assert file in done.stderr and done.stdout == expected
        (strata / file).unlink()


def test_check_warns_of_blueprints_that_are_never_placed(cli, strata):
    shutil.copy(strata / "blueprints/root.blueprint", strata / "blueprints/spare.blueprint")
    (strata / "blueprints/root.blueprint").write_text("w=Set(Wood)\n---\n" + ("w" * 300 + "\n") * 2)
    report = cli("--check", strata).stdout
    assert "`spare` is never placed" in report and "`root` is never placed in layer `Deep`" in report


def test_the_world_template_is_sound_and_places_its_blueprint(cli, tmp_path):
    cli("new", tmp_path / "mine", "--template", "world")
    assert "warning" not in cli("--check", tmp_path / "mine").stdout
    cli("fmt", tmp_path / "mine", "--check")
    assert json.loads(cli("world", tmp_path / "mine", "--region", "0,-300,256,256").stdout)["structures"]


def test_hollow_has_its_surface_three_layers_and_every_blueprint(cli, source_dir):
    hollow = source_dir / "projects" / "hollow"
    region = json.loads(cli("world", hollow, "--region", "-1500,-400,3000,460").stdout)
    assert {s["blueprint"] for s in region["structures"]} == {path.stem for path in (hollow / "blueprints").iterdir()}
    names = [{region["legend"][tile] for tile in set(row)} for row in region["tiles"]]
    assert names[0] == {"Empty"}
    assert {"Rock", "Copper", "Empty"} <= names[120] and "Concrete" in names[260] and "Basalt" in names[400]


def test_the_schema_accepts_the_shipped_worlds_and_has_the_readers_limits(cli, source_dir, strata):
    schema = json.loads((source_dir / "docs/schemas/world.schema.json").read_text())
    validator = jsonschema.Draft202012Validator(schema)
    for folder in ("projects/hollow", "assets/templates/world", "tests/data/strata"):
        validator.validate(json.loads((source_dir / folder / "world.json").read_text()))
    world = json.loads((strata / "world.json").read_text())
    layer = world["layers"][0]
    numbers = [(layer, "layer", "relief"), (layer["cover"][0], "cover", "depth"), (layer["caves"][0], "cave", "margin"),
               (layer["caves"][0], "cave", "octaves"), (layer["veins"][0], "vein", "thickness"),
               (layer["blueprints"][0], "placement", "sink"), (world["layers"][1]["pillars"][0], "pillar", "width")]
    for beyond in (0, 1):
        for part, kind, key in numbers:
            part[key] = schema["$defs"][kind]["properties"][key]["maximum"] + beyond
        (strata / "world.json").write_text(json.dumps(world))
        errors = cli("world", strata, "--region", "0,0,1,1", expect=beyond).stderr.count("error:")
        assert errors == len(list(validator.iter_errors(world))) == beyond * len(numbers)


@pytest.mark.parametrize("kind", ["json", "png", "tmj"])
def test_a_region_that_cannot_be_written_names_the_file_and_the_cause(cli, frozen, kind):
    said = cli("world", frozen / "hollow", "--region", "0,0,8,8", "-o", f"nowhere/a.{kind}", expect=1).stderr
    assert f"nowhere/a.{kind}: No such file" in said
