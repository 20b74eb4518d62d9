"""`import --into` with LDtk projects."""
import json

import pytest
from import_files import (HALL, aseprite, atlas, files_in, kind_names, ldtk_level, ldtk_rule, rolled, tiles_by_cell,
                          write_ldtk)
from PIL import Image

CAVE = ["###..###", "#......#", "#.##....", "#.##..~~", "#~~~~~~#", "########"]
ANY = 1000001
RULES = [ldtk_rule(1, [0, 0, 0, 0, 1, -1, 0, 0, 0], [[1]], flipX=True),
         ldtk_rule(2, [0, -ANY, 0, 0, 2000, 0, 0, 0, 0], [[2]], outOfBoundsValue=0),
         ldtk_rule(3, [2], [[3]], xModulo=2, xOffset=1),
         ldtk_rule(4, [1], [[4]], active=False),
         ldtk_rule(5, [1], [[5]])]
GROUPS = [{"uid": 20, "name": "all", "rules": RULES}]


def expected_tiles(rows):
    """What RULES give, where `#` is 1 and `~` is 2."""
    tiles = {}
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            if symbol == "#" and set(row[max(x - 1, 0):x + 2]) != {"#"}:
                tiles[x, y] = 1
            elif symbol != "." and (y == 0 or rows[y - 1][x] == "."):
                tiles[x, y] = 2
            elif symbol == "#" or (symbol == "~" and x % 2 == 1):
                tiles[x, y] = 5 if symbol == "#" else 3
    return tiles


def test_rules_dress_rooms_and_corridors_alike(cli, tmp_path):
    write_ldtk(tmp_path / "a.ldtk", [ldtk_level("Cave", CAVE), ldtk_level("Hall", HALL)], GROUPS)
    cli("import", "a.ldtk", "--into", "game")
    cli("--check", "game")
    room = rolled(cli, "Cave", "--show", "art")
    assert kind_names(room)[3] == ["wall", "floor", "wall", "wall", "floor", "floor", "water", "water_door"]
    assert tiles_by_cell(room) == expected_tiles(CAVE)
    (tmp_path / "game/rooms/Cave.room").unlink()
    floor = json.loads(cli("floor", "game", "--format", "json", "--show", "art").stdout)
    assert floor["corridors"]
    assert tiles_by_cell(floor) == expected_tiles([row.replace("+", ".") for row in floor["tiles"]])


def test_a_random_rule_keeps_its_odds_and_a_stamp_its_shape(cli, tmp_path):
    rules = [ldtk_rule(1, [2], [[5, 6, 9]], tileMode="Stamp", pivotX=1), ldtk_rule(2, [-ANY], [[0], [1]], chance=0.25)]
    rows = ["." * 60] * 30 + ["." * 30 + "~" + "." * 29] + ["." * 60] * 29
    write_ldtk(tmp_path / "a.ldtk", [ldtk_level("Field", rows)], [{"uid": 20, "rules": rules}])
    cli("import", "a.ldtk", "--into", "game")
    tiles = tiles_by_cell(rolled(cli, "Field", "--show", "art"))
    assert [tiles[cell] for cell in ((29, 30), (30, 30), (29, 31))] == [5, 6, 9]
    assert all(370 < list(tiles.values()).count(tile) < 530 for tile in (0, 1))


def test_optional_groups_and_biomes_give_looks_of_their_own(cli, tmp_path):
    groups = [{"uid": 21, "isOptional": True, "rules": [ldtk_rule(6, [1], [[6]])]},
              {"uid": 22, "requiredBiomeValues": ["Ice"], "rules": [ldtk_rule(7, [1], [[7]])]},
              {"uid": 23, "rules": [ldtk_rule(8, [1], [[8]])]}]

    def level(name, biome="Sand", **more):
        return ldtk_level(name, HALL, fields=[{"__identifier": "biome", "defUid": 70, "__value": biome}], **more)

    write_ldtk(tmp_path / "a.ldtk", [level("A"), level("B", optional=[21]), level("C", "Ice"), level("D")], groups)
    cli("import", "a.ldtk", "--into", "game")
    assert [set(tiles_by_cell(rolled(cli, name, "--show", "art")).values()) for name in "ABCD"] == [{8}, {6}, {7}, {8}]
    assert len(list((tmp_path / "game/looks").glob("*.look"))) == 3
    assert rolled(cli, "C")["rooms"][0]["properties"] == {"biome": "Ice"}


def test_stacked_tiles_of_an_aseprite_atlas_lie_below_the_rules(cli, tmp_path):
    tiles = [{"px": [8, 8], "t": 9}, {"px": [8, 8], "t": 10, "f": 1}, {"px": [0, 8], "t": 11}]
    write_ldtk(tmp_path / "a.ldtk", [ldtk_level("Hall", HALL, tiles=tiles)], GROUPS, image="tiles.aseprite")
    (tmp_path / "tiles.aseprite").write_bytes(aseprite(atlas()))
    cli("import", "a.ldtk", "--into", "game")
    cli("room", "game", "--name", "Hall", "--show", "art", "-o", "art.png")
    art = Image.open(tmp_path / "art.png").convert("RGBA")
    assert [art.getpixel(at) for at in ((4, 12), (8, 8), (15, 8))] == [
        atlas().getpixel(at) for at in ((12, 4), (20, 20), (12, 20))]


def test_entities_bring_their_fields_from_worlds_and_level_files(cli, tmp_path):
    def mob(iid, x, **values):
        types = {"life": "Int", "loot": "Array<LocalEnum.Item>", "path": "Array<Point>", "friend": "EntityRef"}
        return {"__identifier": "Mob", "iid": iid, "px": [x, 16], "__pivot": [0.5, 1], "width": 8, "height": 8,
                "fieldInstances": [{"__identifier": k, "__type": types[k], "__value": v} for k, v in values.items()]}

    entities = [mob("a", 12, life=7, loot=["Bow", "Key"], path=[{"cx": 2, "cy": 4}], friend={"entityIid": "b"}),
                mob("b", 28, friend={"entityIid": "in another level"})]
    (tmp_path / "Hall.ldtkl").write_text(json.dumps(ldtk_level("Hall", HALL, entities)))
    write_ldtk(tmp_path / "a.ldtk", [], worlds=[
        {"identifier": "Over", "levels": [{"layerInstances": None, "externalRelPath": "Hall.ldtkl"}]},
        {"identifier": "Under", "levels": [ldtk_level("Cave", CAVE)]}])
    assert "the target of `friend` of `Mob` at 3,1" in cli("import", "a.ldtk", "--into", "game").stderr
    cli("--check", "game")
    first, second = rolled(cli, "Hall")["entities"]
    assert (first["x"], first["y"], first["class"]) == (1, 1, "monster")
    assert first["fields"] == {"life": 7, "loot": ["Bow", "Key"], "path": [[2, 4]], "friend": 1}
    assert second["fields"]["life"] == 3
    assert rolled(cli, "Cave")["rooms"][0]["properties"] == {"world": "Under"}


def test_a_field_called_weight_is_the_games_and_nulls_are_listed(cli, tmp_path):
    fields = [{"__identifier": name, "__type": kind, "__value": value} for name, kind, value in (
        ("weight", "Int", 70), ("life", "Int", None), ("loot", "Array<LocalEnum.Item>", ["Bow", None, "Key"]))]
    mob = {"__identifier": "Mob", "px": [8, 8], "width": 8, "height": 8, "fieldInstances": fields}
    write_ldtk(tmp_path / "a.ldtk", [ldtk_level("Hall", HALL, [mob])])
    losses = cli("import", "a.ldtk", "--into", "game").stderr
    assert "the null in `life`" in losses and "the null items of `loot`" in losses
    assert rolled(cli, "Hall")["entities"][0]["fields"] == {"weight": 70, "life": 3, "loot": ["Bow", "Key"]}


def test_an_update_follows_rules_and_renames_and_keeps_the_choices(cli, tmp_path):
    write_ldtk(tmp_path / "a.ldtk", [ldtk_level("Cave", CAVE)], GROUPS)
    cli("import", "a.ldtk", "--into", "game", "--kind", "water=hazard")
    look = tmp_path / "game/looks/a.look"
    look.write_text(look.read_text() + "rule mine\n  | floor\n  tiles 15\n")
    write_ldtk(tmp_path / "a.ldtk", [ldtk_level("Cave", CAVE) | {"identifier": "Grotto"}],
               [{"uid": 20, "rules": [ldtk_rule(9, [2], [[9]]), RULES[-1]]}])
    cli("import", "a.ldtk", "--into", "game", "--update")
    room = rolled(cli, "Grotto", "--show", "art")
    assert set(tiles_by_cell(room).values()) == {5, 9, 15} and room["tiles"][4] == "########"
    assert len(list((tmp_path / "game/rooms").iterdir())) == 1
    before = files_in(tmp_path / "game")
    cli("import", "a.ldtk", "--into", "game", "--update")
    assert files_in(tmp_path / "game") == before


def test_an_update_survives_a_renamed_theme_and_lists_a_deleted_level(cli, tmp_path):
    write_ldtk(tmp_path / "old.ldtk", [ldtk_level("Cave", CAVE), ldtk_level("Hall", HALL)], GROUPS)
    cli("import", "old.ldtk", "--into", "game")
    for path in [tmp_path / "game/project.json", *(tmp_path / "game/rooms").iterdir()]:
        path.write_text(path.read_text().replace('"name": "old"', '"name": "new"').replace("theme old", "theme new"))
    write_ldtk(tmp_path / "old.ldtk", [ldtk_level("Cave", HALL)], GROUPS)
    told = cli("import", "old.ldtk", "--into", "game", "--update").stderr
    assert "Hall.room: warning: its level is no longer" in told
    assert tiles_by_cell(rolled(cli, "Cave", "--show", "art")) == expected_tiles(HALL)
    cli("--check", "game")


def test_ladders_make_it_a_side_view(cli, tmp_path):
    write_ldtk(tmp_path / "a.ldtk", [ldtk_level("Shaft", ["######", "#.H...", "#.H###", "..H..#", "######"])], GROUPS)
    cli("import", "a.ldtk", "--into", "game")
    assert json.loads((tmp_path / "game/project.json").read_text())["view"] == "side"
    cli("--check", "game")


@pytest.mark.parametrize("level, image, words", [
    (ldtk_level("A", HALL) | {"pxWid": 80000}, "tiles.png", "the limit is 256"),
    (ldtk_level("A", [HALL[0], "#"]), "tiles.png", "holds 9 values"),
    ({"layerInstances": None, "externalRelPath": "gone.ldtkl"}, "tiles.png", "cannot read gone.ldtkl"),
    (ldtk_level("A", HALL), "gone.png", "cannot read gone.png")], ids=["huge", "short", "level", "image"])
def test_a_faulty_project_is_refused_with_its_place(cli, tmp_path, level, image, words):
    write_ldtk(tmp_path / "a.ldtk", [level], GROUPS, image=image)
    message = cli("import", "a.ldtk", "--into", "game", expect=1).stderr
    assert words in message and message.startswith("a.ldtk:") and not (tmp_path / "game").exists()
