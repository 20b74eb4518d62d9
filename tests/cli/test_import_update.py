"""`import --update` with Tiled maps."""
import json

import pytest
from import_files import HALL, atlas, csv_layer, files_in, rolled, write_tmx
from PIL import Image


def test_an_update_links_the_rooms_that_the_first_import_could_not(cli, tmp_path):
    shut = ["########", "#......#", "#......#", "#......#", "#......#", "########"]
    write_tmx(tmp_path / "hall.tmx", csv_layer("Walls", shut, {"#": 2}))
    for folder in ("game", "edited"):
        cli("import", "hall.tmx", "--into", folder)
    lone = (tmp_path / "game/flows/start.flow").read_text()
    assert "link" not in lone
    (tmp_path / "edited/flows/start.flow").write_text("# Mine.\n" + lone)
    write_tmx(tmp_path / "hall.tmx", csv_layer("Walls", [*shut[:2], "........", "........", *shut[4:]], {"#": 2}))
    for folder in ("game", "edited"):
        cli("import", "hall.tmx", "--into", folder, "--update")
    assert len(json.loads(cli("floor", "game", "--format", "json").stdout)["rooms"]) >= 4
    assert (tmp_path / "edited/flows/start.flow").read_text() == "# Mine.\n" + lone


def with_rats(path, rows, *cells):
    rats = "".join(f'<object type="rat" x="{x * 8 + 4}" y="{y * 8 + 4}"/>' for x, y in cells)
    write_tmx(path, csv_layer("Walls", rows, {"#": 2}), f"<objectgroup>{rats}</objectgroup>", rows=rows)


def test_an_update_takes_the_sources_changes_and_keeps_those_made_here(cli, tmp_path):
    with_rats(tmp_path / "hall.tmx", HALL, (1, 1), (6, 4))
    cli("import", "hall.tmx", "--into", "game")
    room = (tmp_path / "game/rooms/hall.room").rename(tmp_path / "game/rooms/moved.room")
    text = room.read_text().replace("spawn 1 1 1.00", "spawn 1 1 0.50")
    text = text.replace("#......#\n########", "#.#....#\n########")
    room.write_text(text + "# Mine.\ntags fight\nspawn 5 1 1.00 rat:1\n")
    before = files_in(tmp_path / "game")
    assert "--update" in cli("import", "hall.tmx", "--into", "game", expect=1).stderr
    assert cli("import", "hall.tmx", "--into", "game", "--update").stdout == "unchanged rooms/moved.room\n"
    assert files_in(tmp_path / "game") == before

    with_rats(tmp_path / "hall.tmx", [HALL[0], HALL[1], "#...#...", *HALL[3:]], (2, 1))
    Image.new("RGB", (32, 32), "blue").save(tmp_path / "tiles.png")
    cli("import", "hall.tmx", "--into", "game", "--update")
    lines = room.read_text().splitlines()
    assert {"#...#..+", "#.#....#", "# Mine.", "tags fight"} <= set(lines)
    spawns = sorted(line for line in lines if line.startswith("spawn"))
    assert spawns == ["spawn 2 1 0.50 rat:1", "spawn 5 1 1.00 rat:1"]
    assert (tmp_path / "game/looks/images/tiles.png").read_bytes() == (tmp_path / "tiles.png").read_bytes()
    assert len(files_in(tmp_path / "game")) == len(before)


def test_what_changed_on_both_sides_stays_and_is_listed(cli, tmp_path):
    with_rats(tmp_path / "hall.tmx", HALL, (1, 1))
    cli("import", "hall.tmx", "--into", "game")
    room = tmp_path / "game/rooms/hall.room"
    room.write_text(room.read_text().replace("spawn 1 1", "spawn 1 2"))
    with_rats(tmp_path / "hall.tmx", [row + row[-1] for row in HALL], (2, 1))
    assert "the point at 1,2 changed both" in cli("import", "hall.tmx", "--into", "game", "--update").stderr
    assert "spawn 1 2" in room.read_text() and rolled(cli, "hall")["width"] == 9


def art_at(cli, folder, room, pixel=(4, 4)):
    cli("room", "game", "--name", room, "--show", "art", "-o", "art.png")
    return Image.open(folder / "art.png").convert("RGBA").getpixel(pixel)


@pytest.fixture
def twins(tmp_path):
    """Two folders whose maps, tilesets and images have the same names."""
    for folder, cell in (("castle", (1, 1)), ("caves", (6, 4))):
        (tmp_path / "maps" / folder).mkdir(parents=True)
        with_rats(tmp_path / "maps" / folder / "hall.tmx", HALL, cell)
    Image.new("RGB", (32, 32), "blue").save(tmp_path / "maps/caves/tiles.png")
    return tmp_path / "maps"


@pytest.mark.parametrize("calls", [[["maps"]], [["maps/castle"], ["maps/caves", "--update"]]])
def test_files_of_one_name_in_two_folders_stay_apart(cli, twins, tmp_path, calls):
    for call in calls:
        cli("import", *call, "--into", "game")
    castle = (tmp_path / "game/rooms/hall.room").read_text()
    with_rats(twins / "caves/hall.tmx", HALL, (5, 4))
    Image.new("RGB", (32, 32), "red").save(twins / "caves/tiles.png")
    assert cli("import", "hall.tmx", "--into", tmp_path / "game", "--update", cwd=twins / "caves").stdout == (
        "updated rooms/hall_2.room\n")
    assert (tmp_path / "game/rooms/hall.room").read_text() == castle
    assert [art_at(cli, tmp_path, room) for room in ("hall", "hall_2")] == [atlas().getpixel((12, 4)), (255, 0, 0, 255)]


def test_moved_maps_are_still_the_same_maps(cli, twins, tmp_path):
    cli("import", "maps", "--into", "game")
    rooms = files_in(tmp_path / "game/rooms") | files_in(tmp_path / "game/looks/images")
    twins.rename(tmp_path / "levels")
    assert "moved here" not in cli("import", "levels/caves", "levels/castle", "--into", "game", "--update").stderr
    assert files_in(tmp_path / "game/rooms") | files_in(tmp_path / "game/looks/images") == rooms
    for old, new in (("castle", "tower"), ("caves", "mine")):
        (tmp_path / "levels" / old).rename(tmp_path / "levels" / new)
    assert cli("import", "levels", "--into", "game", "--update").stdout == (
        "unchanged rooms/hall_2.room\nunchanged rooms/hall.room\n")
    cli("--check", "game")


def test_a_map_that_moved_and_changed_is_matched_only_when_no_other_fits(cli, twins):
    cli("import", "maps", "--into", "game")
    for old, new, cell in (("castle", "tower", (2, 1)), ("caves", "mine", (3, 1))):
        with_rats((twins / old).rename(twins / new) / "hall.tmx", HALL, cell)
    assert "it may be ../maps/" in cli("import", "maps", "--into", "game", "--update", expect=1).stderr
    (twins / "tower").rename(twins / "castle")
    done = cli("import", "maps", "--into", "game", "--update")
    assert done.stdout == "updated rooms/hall.room\nupdated rooms/hall_2.room\n"
    assert "moved here from ../maps/caves/hall.tmx" in done.stderr


def test_a_folder_brings_the_maps_below_it_but_no_backups(cli, twins):
    (twins / "caves").rename(twins / "backups")
    assert cli("import", "maps", "--into", "game").stdout == "added rooms/hall.room\n"


def test_an_edit_stays_with_its_object_when_neighbours_move(cli, tmp_path):
    def write_chests(left):
        chests = "".join(f'<object id="{index + 1}" type="chest" x="{(left + index) * 8 + 4}" y="12"><properties>'
                         f'<property name="holds" value="{holds}"/></properties></object>'
                         for index, holds in enumerate(("junk", "gold")))
        write_tmx(tmp_path / "hall.tmx", csv_layer("Walls", HALL, {"#": 2}), f"<objectgroup>{chests}</objectgroup>")

    write_chests(1)
    cli("import", "hall.tmx", "--into", "game")
    room = tmp_path / "game/rooms/hall.room"
    room.write_text(room.read_text().replace("holds=gold", "holds=gold locked=yes"))
    write_chests(2)
    assert "changed both" not in cli("import", "hall.tmx", "--into", "game", "--update").stderr
    assert {entity["x"]: entity["fields"] for entity in rolled(cli, "hall")["entities"]} == {
        2: {"holds": "junk"}, 3: {"holds": "gold", "locked": "yes"}}


def padded(rows, left, top, right, bottom):
    wide = ["#" * left + row + "#" * right for row in rows]
    return ["#" * len(wide[0])] * top + wide + ["#" * len(wide[0])] * bottom


CELLAR = ["########", "#......#", "#..##..#", "#...#..#", "#......#", "########"]


def cells_and_rats(cli):
    floor = rolled(cli, "hall")
    return floor["tiles"], sorted((entity["x"], entity["y"]) for entity in floor["entities"])


@pytest.mark.parametrize("before, after", [((0, 0, 0, 0), (3, 0, 0, 0)), ((0, 0, 0, 0), (1, 2, 3, 1)),
                                           ((2, 2, 1, 0), (0, 1, 1, 0)), ((0, 0, 0, 0), (0, 0, 2, 2))])
def test_edits_move_with_a_map_that_grows_or_shrinks_at_any_side(cli, tmp_path, before, after):
    with_rats(tmp_path / "hall.tmx", padded(CELLAR, *before), (1 + before[0], 1 + before[1]))
    cli("import", "hall.tmx", "--into", "game")
    room = tmp_path / "game/rooms/hall.room"
    room.write_text(room.read_text().replace("#...#..#", "##..#..#") + f"spawn {6 + before[0]} {4 + before[1]} 1 rat\n")
    with_rats(tmp_path / "hall.tmx", padded(CELLAR, *after), (1 + after[0], 1 + after[1]))
    assert "changed both" not in cli("import", "hall.tmx", "--into", "game", "--update").stderr
    assert cells_and_rats(cli) == (padded([row.replace("#...#..#", "##..#..#") for row in CELLAR], *after),
                                   [(1 + after[0], 1 + after[1]), (6 + after[0], 4 + after[1])])


def test_a_map_is_not_cropped_where_it_was_edited(cli, tmp_path):
    with_rats(tmp_path / "hall.tmx", padded(CELLAR, 2, 0, 0, 0), (3, 1))
    cli("import", "hall.tmx", "--into", "game")
    room = tmp_path / "game/rooms/hall.room"
    room.write_text(room.read_text().replace("###...#..#", "#.....#..#"))
    cells, _ = cells_and_rats(cli)
    with_rats(tmp_path / "hall.tmx", CELLAR, (1, 1), (6, 4))
    assert "cropped where the room was edited" in cli("import", "hall.tmx", "--into", "game", "--update").stderr
    assert cells_and_rats(cli) == (cells, [(3, 1), (8, 4)])


def test_an_edited_object_that_the_source_deletes_is_named_with_its_cell(cli, tmp_path):
    with_rats(tmp_path / "hall.tmx", HALL, (1, 1), (6, 4))
    cli("import", "hall.tmx", "--into", "game")
    room = tmp_path / "game/rooms/hall.room"
    room.write_text(room.read_text().replace("spawn 6 4 1.00", "spawn 6 4 0.50"))
    with_rats(tmp_path / "hall.tmx", HALL, (1, 1))
    assert "`rat` at 6,4 was deleted in the source" in cli("import", "hall.tmx", "--into", "game", "--update").stderr


def test_the_record_is_guarded_and_a_newer_one_is_refused(cli, twins, tmp_path):
    cli("import", "maps", "--into", "game")
    record = tmp_path / "game/imports/record.json"
    cli("floor", "game", "-o", record, expect=1)
    record.write_text(json.dumps(json.loads(record.read_text()) | {"format": 99}))
    assert "newer tile2d" in cli("import", "maps", "--into", "game", "--update", expect=1).stderr
