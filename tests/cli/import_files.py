"""Writes small Tiled and LDtk files, and reads what an import made of them."""
import json
import struct
import zlib

from PIL import Image

SIDE = 8
HALL = ["###..###", "#......#", "#..##...", "#..##...", "#......#", "########"]


def color_of(tile):
    return (tile * 40 % 256, 250 - tile * 7, tile * 90 % 256, 255)


def atlas(columns=4, rows=4):
    """Each tile has a colour of its own, and a notch that shows how it is flipped."""
    image = Image.new("RGBA", (columns * SIDE, rows * SIDE))
    for tile in range(columns * rows):
        x, y = tile % columns * SIDE, tile // columns * SIDE
        image.paste(color_of(tile), (x, y, x + SIDE, y + SIDE))
        image.paste((0, 0, 0, 0), (x, y, x + 3, y + 1))
    return image


def aseprite(image):
    """One frame, with the image on a visible layer below a hidden one that is all red."""
    def chunk(kind, body):
        return struct.pack("<IH", len(body) + 6, kind) + body

    def cel(layer, pixels):
        return chunk(0x2005, struct.pack("<HhhBH7xHH", layer, 0, 0, 255, 2, *image.size) + zlib.compress(pixels))

    chunks = b"".join(chunk(0x2004, struct.pack("<6HB3xH", flags, 0, 0, 0, 0, 0, 255, 0)) for flags in (1, 0))
    chunks += cel(0, image.tobytes()) + cel(1, b"\xff\0\0\xff" * image.width * image.height)
    frame = struct.pack("<IHHH2xI", len(chunks) + 16, 0xf1fa, 4, 100, 4) + chunks
    return struct.pack("<I5HI", len(frame) + 128, 0xa5e0, 1, *image.size, 32, 1).ljust(128, b"\0") + frame


def csv_layer(name, rows, tiles, more=""):
    numbers = ",".join(str(tiles.get(symbol, 0)) for symbol in "".join(rows))
    return (f'<layer name="{name}" width="{len(rows[0])}" height="{len(rows)}" {more}>'
            f'<data encoding="csv">{numbers}</data></layer>')


def write_tmx(path, *body, rows=HALL, tiles="", more='orientation="orthogonal"'):
    """The map's tileset is `stone.tsx`, and `tiles` goes into that."""
    atlas().save(path.with_name("tiles.png"))
    path.with_name("stone.tsx").write_text(f"""<?xml version="1.0" encoding="UTF-8"?>
<tileset name="stone" tilewidth="8" tileheight="8" tilecount="16" columns="4">
<image source="tiles.png" width="32" height="32"/>{tiles}</tileset>""")
    lines = "\n".join(body)
    path.write_text(f"""<?xml version="1.0" encoding="UTF-8"?>
<map {more} width="{len(rows[0])}" height="{len(rows)}" tilewidth="8" tileheight="8">
<tileset firstgid="1" source="stone.tsx"/>
{lines}
</map>""")


def ldtk_rule(uid, pattern, tiles, **more):
    return {"uid": uid, "size": int(len(pattern) ** 0.5), "pattern": pattern, "tileRectsIds": tiles, "chance": 1,
            "breakOnMatch": True, "outOfBoundsValue": None, "tileMode": "Single"} | more


def ldtk_level(name, rows, entities=(), tiles=(), optional=(), fields=()):
    def layer(uid, kind, **more):
        return {"layerDefUid": uid, "__type": kind, "__cWid": len(rows[0]), "__cHei": len(rows)} | more

    values = [".#~H".index(symbol) for symbol in "".join(rows)]
    return {"identifier": name, "iid": f"id-{name}", "pxWid": len(rows[0]) * SIDE, "pxHei": len(rows) * SIDE,
            "fieldInstances": fields, "layerInstances": [
                layer(1, "Entities", entityInstances=entities),
                layer(2, "IntGrid", intGridCsv=values, optionalRules=optional, __tilesetDefUid=9),
                layer(3, "Tiles", gridTiles=tiles, __tilesetDefUid=9)]}


def ldtk_project(levels, groups=(), image="tiles.png", **more):
    values = [{"value": 1, "identifier": "rock", "groupUid": 1}, {"value": 2, "identifier": "water", "groupUid": 1},
              {"value": 3, "identifier": "ladder"}]
    fields = [{"identifier": "life", "__type": "Int", "min": 1, "max": 9, "defaultOverride": {"params": [3]}},
              {"identifier": "loot", "__type": "Array<LocalEnum.Item>"}]
    return {"defaultGridSize": SIDE, "levels": levels, "defs": {
        "tilesets": [{"uid": 9, "identifier": "Cave", "relPath": image, "tileGridSize": SIDE, "__cWid": 4}],
        "enums": [{"identifier": "Item", "values": [{"id": "Bow"}, {"id": "Key"}]}],
        "entities": [{"identifier": "Mob", "color": "#ff0000", "fieldDefs": fields,
                      "tileRect": {"tilesetUid": 9, "x": 8, "y": 0, "w": 8, "h": 8}}],
        "layers": [{"uid": 1, "identifier": "Things", "__type": "Entities", "gridSize": SIDE},
                   {"uid": 2, "identifier": "Ground", "__type": "IntGrid", "gridSize": SIDE, "intGridValues": values,
                    "intGridValuesGroups": [{"uid": 1, "identifier": "stuff"}], "autoRuleGroups": groups,
                    "biomeFieldUid": 70},
                   {"uid": 3, "identifier": "Back", "__type": "Tiles", "gridSize": SIDE}]}} | more


def write_ldtk(path, *arguments, **more):
    atlas().save(path.with_name("tiles.png"))
    path.write_text(json.dumps(ldtk_project(*arguments, **more), indent=1))


def rolled(cli, name, *more):
    return json.loads(cli("room", "game", "--name", name, "--format", "json", *more).stdout)


def kind_names(floor):
    names = {kind["symbol"]: kind["name"] for kind in floor["legend"]}
    return [[names[symbol] for symbol in row] for row in floor["kinds"]]


def tiles_by_cell(floor, layer=None):
    return {(tile["x"], tile["y"]): tile["tile"] for own in floor["art"]["layers"] if layer in (None, own["name"])
            for tile in own["tiles"]}


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
