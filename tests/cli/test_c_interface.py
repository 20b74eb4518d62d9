import ctypes
import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from ctypes import POINTER, c_char_p, c_double, c_int32, c_int64, c_size_t, c_uint8, c_uint32, c_void_p

import pytest

pytestmark = pytest.mark.linux


def structure(whole_numbers="", **fields):
    members = [*fields.items(), *((name, c_int32) for name in whole_numbers.split())]
    return type("Structure", (ctypes.Structure,), {"_fields_": members})


File = structure(path=c_char_p, bytes=c_char_p, size=c_size_t)
Property = structure(key=c_char_p, value=c_char_p)
Map = structure("x y width height start_x start_y exit_x exit_y", tiles=POINTER(c_uint8), themes=POINTER(c_uint8))
TileType = structure("solid", name=c_char_p)
Entity = structure("blocks", id=c_char_p, entity_class=c_char_p, source=c_char_p, properties=POINTER(Property),
                   property_count=c_int32, x=c_int32, y=c_int32, lock=c_int32, name=c_char_p, sprite=c_char_p,
                   radius=c_double, danger=c_double, color=c_uint32)
Corridor = structure("start end lock")
Theme = structure(name=c_char_p, tint=c_uint32)
Area = structure("tag_count property_count x y width height turns mirrored", name=c_char_p, tags=POINTER(c_char_p),
                 properties=POINTER(Property))


def extended(base, **fields):
    """With the members that format 2 added. The shorter ones above stand for a program built before it."""
    return structure(**dict(base._fields_), **fields)


Rect = structure("x y width height")
Map2 = extended(Map, kinds=POINTER(c_uint8), flow=c_char_p, spare=c_int32, cleared=c_int32)
Entity2 = extended(Entity, room=c_int32, width=c_int32, height=c_int32, field_count=c_int32, point_name=c_char_p,
                   group=c_char_p)
Corridor2 = extended(Corridor, one_way=c_int32, length=c_int32, from_door=Rect, to_door=Rect)
Area2 = extended(Area, node=c_char_p)
Kind = structure(name=c_char_p, symbol=c_char_p, move=c_char_p, properties=POINTER(Property), property_count=c_int32,
                 door=c_int32, color=c_uint32)
Item = structure("x y", integer=c_int64, number=c_double, text=c_char_p)
Field = structure("item_count is_list", name=c_char_p, type=c_char_p, items=POINTER(Item))
ArtTile = structure("x y offset_x offset_y tileset tile flips alpha")
ArtLayer = structure("tile_count offset_x offset_y painted", name=c_char_p, place=c_char_p, tiles=POINTER(ArtTile),
                     opacity=c_double)
Tileset = structure("tile_width tile_height margin spacing columns count", name=c_char_p, image=c_char_p)

SIGNATURES = {
    "project_open": (c_void_p, c_char_p),
    "project_open_memory": (c_void_p, POINTER(File), c_size_t),
    "project_close": (None, c_void_p),
    "project_error_count": (c_int32, c_void_p),
    "project_theme": (POINTER(Theme), c_void_p, c_int32),
    "generate_floor": (c_void_p, c_void_p, c_uint32, c_int32),
    "generate_region": (c_void_p, c_void_p, c_uint32, c_int32, c_int32, c_int32, c_int32),
    "level_free": (None, c_void_p),
    "level_error": (c_char_p, c_void_p),
    "level_json": (c_char_p, c_void_p),
    "level_map": (POINTER(Map), c_void_p),
    "level_tile_type": (POINTER(TileType), c_void_p, c_int32),
    "level_entity": (POINTER(Entity), c_void_p, c_int32),
    "level_corridor": (POINTER(Corridor), c_void_p, c_int32),
    "level_kind": (POINTER(Kind), c_void_p, c_int32),
    "level_field": (POINTER(Field), c_void_p, c_int32, c_int32),
    "level_art_layer": (POINTER(ArtLayer), c_void_p, c_int32),
    "level_art_json": (c_char_p, c_void_p),
    "project_tileset": (POINTER(Tileset), c_void_p, c_int32),
    "project_tile_image": (c_char_p, c_void_p, c_int32, c_int32, c_int64, POINTER(Rect)),
    "level_area": (POINTER(Area), c_void_p, c_int32),
}


@pytest.fixture(scope="module")
def lib(build_dir):
    library = ctypes.CDLL(str(build_dir / "lib" / "libtile2d_c.so"))
    for name, (result, *arguments) in SIGNATURES.items():
        function = getattr(library, f"tile2d_{name}")
        function.restype, function.argtypes = result, arguments
    return library


def each(item_at, level):
    index = 0
    while item := item_at(level, index):
        yield item.contents
        index += 1


def properties(owner):
    return {item.key.decode(): item.value.decode() for item in owner.properties[:owner.property_count]}


def rows(cells, grid):
    return [cells[y * grid.width:(y + 1) * grid.width] for y in range(grid.height)]


def test_a_floor_is_the_command_lines_field_by_field(lib, cli, frozen):
    printed = cli("floor", frozen / "descent", "--seed", 4000000000, "--depth", 5, "--format", "json").stdout
    floor = json.loads(printed)
    project = lib.tile2d_project_open(bytes(frozen / "descent"))
    level = lib.tile2d_generate_floor(project, 4000000000, 5)
    lib.tile2d_project_close(project)

    assert lib.tile2d_level_json(level).decode() + "\n" == printed
    grid = lib.tile2d_level_map(level).contents
    assert rows(grid.tiles, grid) == [["#.+".index(tile) for tile in row] for row in floor["tiles"]]
    assert rows(grid.themes, grid) == [[int(theme, 36) for theme in row] for row in floor["themes"]]
    assert [grid.start_x, grid.start_y, grid.exit_x, grid.exit_y] == floor["start"] + floor["exit"]
    assert any(entity["properties"] for entity in floor["entities"])
    assert [{"lock": -1, "blocks": False} | entity for entity in floor["entities"]] == [
        {"id": e.id.decode(), "class": e.entity_class.decode(), "x": e.x, "y": e.y, "source": e.source.decode(),
         "lock": e.lock, "blocks": e.blocks, "properties": properties(e)} for e in each(lib.tile2d_level_entity, level)]
    assert any("blocks" in entity for entity in floor["entities"])
    assert [{"lock": -1} | corridor for corridor in floor["corridors"]] == [
        {"from": c.start, "to": c.end, "lock": c.lock} for c in each(lib.tile2d_level_corridor, level)]
    keys = ("name", "x", "y", "width", "height", "turns", "mirrored", "tags", "properties")
    assert [tuple(room[key] for key in keys) for room in floor["rooms"]] == [
        (a.name.decode(), a.x, a.y, a.width, a.height, a.turns, a.mirrored,
         [tag.decode() for tag in a.tags[:a.tag_count]], properties(a)) for a in each(lib.tile2d_level_area, level)]
    lib.tile2d_level_free(level)


def whole(kind, item):
    return kind.from_address(ctypes.addressof(item))


def fields_of(lib, level, entity):
    def value(kind, item):
        return {"int": item.integer, "bool": bool(item.integer), "number": item.number, "cell": [item.x, item.y],
                "color": f"#{item.integer:06x}", "ref": None if item.integer < 0 else item.integer
                }.get(kind, item.text.decode())

    for field in each(lambda _, index: lib.tile2d_level_field(level, entity, index), level):
        values = [value(field.type.decode(), item) for item in field.items[:field.item_count]]
        yield field.name.decode(), values if field.is_list else values[0]


def test_kinds_fields_and_links_are_the_command_lines(lib, cli, keep):
    project = lib.tile2d_project_open(bytes(keep))
    types = set()
    for floor in map(json.loads, cli("floor", keep, "--seeds", "1..6", "--format", "json").stdout.splitlines()):
        level = lib.tile2d_generate_floor(project, floor["seed"], 1)
        assert floor["legend"] == [
            {"symbol": k.symbol.decode(), "name": k.name.decode(), "move": k.move.decode(), "door": k.door,
             "color": f"#{k.color:06x}", "properties": properties(k)} for k in each(lib.tile2d_level_kind, level)]
        grid = whole(Map2, lib.tile2d_level_map(level).contents)
        assert ["".join(floor["legend"][k]["symbol"] for k in row) for row in rows(grid.kinds, grid)] == floor["kinds"]
        assert (grid.flow.decode(), grid.cleared) == (floor["flow"], floor["report"]["cleared"])
        entities = [whole(Entity2, entity) for entity in each(lib.tile2d_level_entity, level)]
        assert [(e["room"], e.get("width", 1), e.get("height", 1), e.get("name", ""), e.get("group", ""), e["fields"])
                for e in floor["entities"]] == [
            (e.room, e.width, e.height, e.point_name.decode(), e.group.decode(), dict(fields_of(lib, level, index)))
            for index, e in enumerate(entities)]
        types.update(type(value) for entity in floor["entities"] for value in entity["fields"].values())
        corridors = [whole(Corridor2, corridor) for corridor in each(lib.tile2d_level_corridor, level)]
        assert [(c["one_way"], c["length"], c["doors"][0][0], c["doors"][1][0]) for c in floor["corridors"]] == [
            (c.one_way, c.length, [c.from_door.x, c.from_door.y], [c.to_door.x, c.to_door.y]) for c in corridors]
        assert [room["node"] for room in floor["rooms"]] == [
            whole(Area2, area).node.decode() for area in each(lib.tile2d_level_area, level)]
        lib.tile2d_level_free(level)
    lib.tile2d_project_close(project)
    assert types >= {int, str, list}


def test_art_is_the_command_lines_and_outlives_its_project(lib, cli, small_keep):
    printed = cli("floor", small_keep, "--seed", 3, "--show", "art").stdout
    art = json.loads(printed)["art"]
    project = lib.tile2d_project_open(bytes(small_keep))
    level = lib.tile2d_generate_floor(project, 3, 1)
    tileset = lib.tile2d_project_tileset(project, 0).contents
    assert (tileset.name, tileset.image, tileset.columns, tileset.count) == (b"tiles", b"looks/tiles.png", 4, 16)
    part = Rect()
    for milliseconds, x in ((0, 32), (200, 48), (400, 32)):
        assert lib.tile2d_project_tile_image(project, 0, 6, milliseconds, part) == b"looks/tiles.png"
        assert (part.x, part.y, part.width, part.height) == (x, 16, 16, 16)
    assert lib.tile2d_project_tile_image(project, 0, 16, 0, part) is None
    lib.tile2d_project_close(project)

    assert lib.tile2d_level_art_json(level).decode() + "\n" == printed
    for layer, ours in zip(art["layers"], each(lib.tile2d_level_art_layer, level), strict=True):
        assert (layer["name"], layer["place"]) == (ours.name.decode(), ours.place.decode())
        assert layer["tiles"] and [
            (t["x"], t["y"], t["tile"], t.get("offset", [0, 0]),
             ("flip_x" in t) + 2 * ("flip_y" in t) + 4 * ("flip_diagonal" in t)) for t in layer["tiles"]] == [
            (t.x, t.y, t.tile, [t.offset_x, t.offset_y], t.flips) for t in ours.tiles[:ours.tile_count]]
    lib.tile2d_level_free(level)


def test_a_project_finds_its_images_after_the_current_folder_has_changed(lib, small_keep, monkeypatch):
    monkeypatch.chdir(small_keep.parent)
    project = lib.tile2d_project_open(small_keep.name.encode())
    monkeypatch.chdir("/")
    assert lib.tile2d_project_error_count(project) == 0
    lib.tile2d_project_close(project)


def test_a_region_from_files_in_memory_is_the_command_lines(lib, cli, frozen):
    folder = frozen / "hollow"
    printed = cli("world", folder, "--seed", 7, "--region", "-100,-100,200,130", "--format", "json").stdout
    region = json.loads(printed)
    files = [File(bytes(path.relative_to(folder)), path.read_bytes(), path.stat().st_size)
             for path in folder.rglob("*") if path.is_file()]
    project = lib.tile2d_project_open_memory((File * len(files))(*files), len(files))
    too_large = lib.tile2d_generate_region(project, 7, 2**31 - 1, 0, 2**31 - 1, 1)
    level = lib.tile2d_generate_region(project, 7, -100, -100, 200, 130)
    lib.tile2d_project_close(project)

    assert b"8192" in lib.tile2d_level_error(too_large)
    assert lib.tile2d_level_json(level).decode() + "\n" == printed
    grid = lib.tile2d_level_map(level).contents
    assert rows(grid.tiles, grid) == region["tiles"]
    assert [(tile.name.decode(), tile.solid) for tile in each(lib.tile2d_level_tile_type, level)] == list(
        zip(region["legend"], region["solid"], strict=True))
    entities = [{"id": e.id.decode(), "x": e.x, "y": e.y, "class": e.entity_class.decode(), "blocks": e.blocks,
                 "properties": properties(e)} for e in each(lib.tile2d_level_entity, level)]
    assert entities and entities == [{"blocks": False} | entity for entity in region["entities"]]
    assert [{"blueprint": a.name.decode(), "x": a.x, "y": a.y, "width": a.width, "height": a.height}
            for a in each(lib.tile2d_level_area, level)] == region["structures"]
    lib.tile2d_level_free(level)
    lib.tile2d_level_free(too_large)


CELL = "size 5 5\ntiles\n##+##\n#...#\n+...+\n#...#\n##+##\nspawn 1 1 1 urn\n"


def open_memory(lib, manifest, room="start 1\n" + CELL):
    texts = {"project.json": manifest, "rooms/cell.room": room, "catalog/entities.txt":
             'entity urn class=prop name="Old urn" sprite=pot radius=0.25 danger=1.5 color=#102030 blocks=1'}
    files = [File(path.encode(), text.encode(), len(text)) for path, text in texts.items()]
    return lib.tile2d_project_open_memory((File * len(files))(*files), len(files))


def test_entities_and_themes_carry_what_a_game_draws_them_with(lib):
    project = open_memory(lib, '{"format": 1, "themes": [{"name": "Moss", "tint": "#00ff80"}]}')
    level = lib.tile2d_generate_floor(project, 1, 1)
    urn = lib.tile2d_level_entity(level, 0).contents
    assert (urn.name, urn.sprite, urn.radius, urn.danger, urn.color) == (b"Old urn", b"pot", 0.25, 1.5, 0x102030)
    assert [(theme.name, theme.tint) for theme in each(lib.tile2d_project_theme, project)] == [(b"Moss", 0x00ff80)]
    lib.tile2d_level_free(level)
    lib.tile2d_project_close(project)


@pytest.mark.parametrize("manifest, words", [('{"format": 1,}', b"project.json:1:"), ('{"format": 3}', b"update"),
                                             ('{"format": 1, "floor": {"slots": 99}}', b"slots")])
def test_a_faulty_manifest_gives_its_error_instead_of_another_level(lib, manifest, words):
    project = open_memory(lib, manifest)
    for level in (lib.tile2d_generate_floor(project, 1, 1), lib.tile2d_generate_region(project, 1, 0, 0, 1, 1)):
        assert words in lib.tile2d_level_error(level)
        lib.tile2d_level_free(level)
    lib.tile2d_project_close(project)


def test_a_depth_without_a_floor_is_an_error_of_the_project(lib):
    for room, errors in (("start 1\n", 0), ("", 1), ("start 1\ndepth 1 4\n", 1)):
        project = open_memory(lib, '{"format": 1}', room + CELL)
        assert lib.tile2d_project_error_count(project) == errors
        lib.tile2d_project_close(project)


def test_threads_share_a_project_across_more_depths_than_it_keeps(lib, frozen):
    def floor(project, number):
        level = lib.tile2d_generate_floor(project, number, 1 + number % 40)
        text = lib.tile2d_level_json(level)
        lib.tile2d_level_free(level)
        return text

    alone, shared = (lib.tile2d_project_open(bytes(frozen / "crypt")) for _ in range(2))
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(lambda number: floor(shared, number), range(400)))
    assert all(together) and together == [floor(alone, number) for number in range(400)]
    lib.tile2d_project_close(alone)
    lib.tile2d_project_close(shared)


def test_the_c_program_prints_the_command_lines_floor(cli, build_dir, frozen):
    printed = subprocess.check_output([build_dir / "tests" / "c_interface_test", frozen / "crypt"], text=True)
    assert printed == cli("floor", frozen / "crypt", "--seed", 42, "--format", "json").stdout


def test_the_library_exports_nothing_but_its_interface(build_dir):
    symbols = subprocess.check_output(["nm", "-Dj", "--defined-only", build_dir / "lib" / "libtile2d_c.so"], text=True)
    assert symbols and all(name.startswith("tile2d_") for name in symbols.split())
