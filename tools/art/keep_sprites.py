"""Keep's creatures and props. A creature that is typed in one pose gets its animations from that pose."""

from keep_biomes import BIOMES, CASTLE, CLEAR, Biome, painted, typed
from keep_walls import face
from palette import GOLD, INK, IRON, RED, STEEL, Color, Picture, Ramp, mixed
from pixel_maps import read_maps
from sheet import Sheet, Tag, moved
from tilesets import SIZE

# Below this row are the legs, and the outline under them.
HIPS = -3

CRACK = """
.......#........
.......#4.......
......##4....#..
..#...#4....#4..
...#.###...#4...
...4#####.#4....
....4#####4.....
....######......
...##44####.....
..#44..##4##....
.#4....#4..4#...
.......#....4#..
..43..#4..43....
.4322.#..4332.3.
"""


def posed(picture: Picture, body: tuple[int, int], lifted: int = 0) -> Picture:
    """The body moves by `body`. The left leg is lifted for -1, and the right for 1."""
    feet = sorted(x for x, y in picture if y == -1)
    middle = (feet[0] + feet[-1]) / 2
    legs = {(x, y - ((x - middle) * lifted > 0)): color for (x, y), color in picture.items() if y >= HIPS - 1}
    return legs | moved({(x, y): color for (x, y), color in picture.items() if y < HIPS}, *body)


def animated(sheet: Sheet) -> Sheet:
    if len(sheet[0].frames) > 1:
        return sheet
    picture = sheet[0].frames[0]
    return [Tag("idle", [picture, posed(picture, (0, 1))], 460),
            Tag("walk", [posed(picture, (0, -1), -1), picture, posed(picture, (0, -1), 1), picture], 100),
            Tag("attack", [posed(picture, (-1, 0)), posed(picture, (1, 1))], 130)]


def standing(tile: Picture, height: int = SIZE) -> Picture:
    return moved(tile, -SIZE // 2, -height)


def gate(metal: Ramp, boss: Ramp | None) -> Sheet:
    """One cell of a row of bars, seen from the front and from the side, and the sockets that they sink into."""
    height = 21

    def front(x: int, y: int) -> Color:
        if boss and (gap := abs(x - 7.5) + abs(y - 10.5)) < 5:
            return INK if gap == 4 or (x in (7, 8) and y in (10, 11)) else boss[3 if y < 11 else 2]
        if y in (4, 5, 6, 15, 16, 17):
            return (metal[4 if x % 4 == 1 else 3], metal[1], INK)[(y - 4) % 11]
        return (INK, metal[4 if y < 2 else 3], metal[1], CLEAR)[x % 4] if y > 0 or x % 4 == 1 else CLEAR

    def side(x: int, y: int) -> Color:
        if not 5 <= x <= 10:
            return CLEAR
        if boss and 7 < y < 13 and 5 < x < 10:
            return boss[3 if x < 8 else 2]
        return INK if x in (5, 10) or y == height - 1 else metal[(2 if x < 8 else 1) + 2 * (y % 4 == 0)]

    def sockets(x: int, y: int) -> Color:
        return {7: INK, 8: INK, 9: metal[2]}.get(y, CLEAR) if x % 4 in (1, 2) else CLEAR

    return [Tag("closed", [standing(painted(front, SIZE, height), height)]),
            Tag("closed_side", [standing(painted(side, SIZE, height), height)]),
            Tag("open", [standing(painted(sockets))]),
            Tag("open_side", [standing(painted(lambda x, y: sockets(y, x)))])]


def cracked_wall(biome: Biome) -> Tag:
    """The game asks a prop for the tag of its theme."""
    coping = painted(lambda x, y: biome.wall[0 if y == 0 else 5 if y == 4 else 3 if x % 8 == 7 else 4], SIZE, 5)
    return Tag(biome.name, [standing(moved(coping, 0, -5) | face(biome, 0) | typed(biome, CRACK, 0, 1))])


def stairs() -> Sheet:
    def color(x: int, y: int) -> Color:
        if min(x, y, SIZE - 1 - x) < 2:
            return CASTLE.wall[0] if min(x, y, SIZE - 1 - x) == 0 else CASTLE.wall[5]
        step = (SIZE - 1 - y) // 3
        return mixed(CASTLE.wall[5 if y % 3 == 1 else 3], CASTLE.void, min(1, step * 0.24 + 0.3 * (x == 2)))

    return [Tag("idle", [standing(painted(color))])]


def keep_sprites() -> dict[str, Sheet]:
    creatures = {name: animated(sheet) for name, sheet in read_maps("keep_creatures.txt").items()}
    built = {"portcullis": gate(IRON, None), "iron_gate": gate(STEEL, STEEL), "boss_gate": gate(GOLD, RED),
             "cracked_wall": [cracked_wall(biome) for biome in BIOMES], "exit": stairs()}
    return creatures | read_maps("keep_props.txt") | built
