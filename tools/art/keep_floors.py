"""What Keep's floors are paved with, and what lies about on them."""

import math

from keep_biomes import CLEAR, Biome, faded, painted, typed
from palette import Color, Picture, mixed
from tilesets import SIZE, chance

# Left, top, width and height.
Slab = tuple[int, int, int, int]

PAVINGS: list[list[Slab]] = [
    [(0, 0, 16, 16)],
    [(0, 0, 16, 8), (0, 8, 8, 8), (8, 8, 8, 8)],
    [(0, 0, 10, 8), (10, 0, 6, 8), (0, 8, 16, 8)],
    [(0, 0, 8, 16), (8, 0, 8, 8), (8, 8, 8, 8)],
    [(0, 0, 8, 8), (8, 0, 8, 8), (0, 8, 8, 8), (8, 8, 8, 8)],
    [(0, 0, 16, 8), (0, 8, 16, 8)],
]
COBBLES: list[list[Slab]] = [
    [(0, 0, 6, 5), (6, 0, 5, 5), (11, 0, 5, 5), (0, 5, 4, 6), (4, 5, 6, 6), (10, 5, 6, 6),
     (0, 11, 7, 5), (7, 11, 4, 5), (11, 11, 5, 5)],
    [(0, 0, 5, 6), (5, 0, 7, 6), (12, 0, 4, 6), (0, 6, 8, 5), (8, 6, 8, 5),
     (0, 11, 5, 5), (5, 11, 6, 5), (11, 11, 5, 5)],
]

CRACKS = ("""
...B........
...B........
....BB......
....F.B.....
......BB....
.....B.FB...
....B....B..
""", """
..........B.
........BB..
.......BF...
...B..B.....
....BB......
....FB......
.....B......
""")

LITTER = (
    ".FE..... .BB..... ......F. ...F..B. ...B....",
    "..43.... .4332... .-221-.. ......3. ......1-",
    "..m..... m.l.m... .lkl.... ..-...m. .....lk.",
    "....v... .vv..v.. ...u..v. v...vv.. .u......",
)
REMAINS = (
    ".qqq.... qqqqp... q#q#p... .qpp-... .p.p....",
    "q....... pqq...q. ..pqqqp. ...--.p. ........",
    "..ZZ.... .ZZZZ.X. ..p-.XXX ..p...p. ......p-",
)
BLOSSOMS = (
    ".X...... XYX..... .X...X.. .k..XYX. .....X.. .....k..",
    "....Z... ...ZYZ.. ....Z... .Y..k... .k...... ........",
    "..n..... n.m.n... .mlm..n. .kkk.nm. .....kk. ........",
)


def paving(biome: Biome, slabs: list[Slab], variant: int) -> Picture:
    picture: Picture = {}
    for index, (left, top, width, height) in enumerate(slabs):
        stone = biome.floor[2 + int(chance(6, variant, index) * 2.6)]
        for x in range(width):
            for y in range(height):
                corner = x in (0, width - 2) and y in (0, height - 2) and chance(7, variant, index, x, y) < 0.6
                worn = chance(8, variant, (left + x) // 2, top + y)
                if x == width - 1 or y == height - 1 or corner:
                    color = mixed(biome.floor[1], stone, 0.45 * (worn < 0.25))
                elif y == 0 and worn < 0.8:
                    color = mixed(stone, biome.floor[5], 0.6)
                else:
                    color = mixed(stone, biome.floor[1 if worn < 0.5 else 5], 0.25 * (worn < 0.04 or worn > 0.97))
                picture[left + x, top + y] = color
    return picture


def cracked(biome: Biome, variant: int) -> Picture:
    return paving(biome, PAVINGS[0], 20 + variant) | typed(biome, CRACKS[variant], 2, 1 + 6 * variant)


def marble(biome: Biome, light: bool) -> Picture:
    stone = mixed(biome.wall[4], biome.floor[4], 0.6) if light else mixed(biome.wall[3], biome.floor[1], 0.55)

    def color(x: int, y: int) -> Color:
        if SIZE - 1 in (x, y):
            return mixed(stone, biome.wall[0], 0.4)
        gleam = x + y in (7, 8, 11) and min(x, y) > 1
        return mixed(stone, biome.wall[5], 0.25 if 0 in (x, y) else 0.12 * gleam)

    return painted(color)


def planks(biome: Biome, variant: int) -> Picture:
    def color(x: int, y: int) -> Color:
        board = y // 4
        end = int(chance(9, variant, board) * 30)
        if y % 4 == 3 or x == end:
            return biome.wood[1]
        grain = chance(10, variant, (x + 3 * y) // 5, y) < 0.2
        return mixed(biome.wood[2 + board % 2], biome.wood[1 if grain else 4], 0.3 * (grain or y % 4 == 0))

    return painted(color)


def water(biome: Biome, variant: int, frame: int) -> Picture:
    """Four frames, in which each ripple swells and fades in its turn."""
    picture = painted(lambda x, y: biome.water[2])
    for ripple in range(3):
        left, y = 1 + int(chance(11, variant, ripple) * 9), 2 + 5 * ripple + variant % 2
        age = (frame + ripple + variant) % 4
        length = (2, 4, 5, 3)[age]
        for x in range(left + age // 2, left + age // 2 + length):
            picture[x, y] = biome.water[4 if age == 2 and x % 4 and ripple == variant % 3 else 3]
            picture[x - 1, y + 1] = mixed(biome.water[2], biome.water[1], 0.6)
    return picture


def lily(biome: Biome) -> Picture:
    if biome.haunted:
        return typed(biome, ".KK..... K.LK.... K..K..K. .KK..KLK ......K.", 4, 5)
    return typed(biome, "..nnm... .nmZXm.. nmmZZ... .lmmml.. .HlllH.. ..HHH.nm ......ll", 4, 4)


def spikes(biome: Biome) -> Picture:
    spike = "..5.. ..5.. .453. .442. #342# .###."
    picture = painted(lambda x, y: biome.floor[0] if SIZE - 1 in (x, y) else biome.wall[1 if 0 in (x, y) else 0])
    for left, top in ((1, 1), (9, 1), (1, 8), (9, 8)):
        picture |= typed(biome, spike, left, top)
    return picture


def threshold(biome: Biome, grand: bool) -> Picture:
    """Of a door in a wall that runs across."""
    edge = biome.trim[1] if grand else mixed(biome.floor[5], biome.wall[5], 0.3)
    middle = biome.cloth[1] if grand else biome.floor[4]

    def color(x: int, y: int) -> Color:
        inside = min(y, SIZE - 1 - y)
        if inside < 4:
            return (biome.floor[0], edge, mixed(edge, biome.floor[1], 0.3), biome.floor[1])[inside]
        return edge if abs(x % 8 - 3.5) + abs(y - 7.5) < 3 else middle

    return painted(color)


def moss(biome: Biome, variant: int) -> Picture:
    clumps = [(chance(12, variant, n, 0) * 9 + 3.5, chance(12, variant, n, 1) * 10 + 3, 2.4 - n * 0.7)
              for n in range(3)]

    def color(x: int, y: int) -> Color:
        growth = max(size - math.hypot(x - cx, (y - cy) * 1.5) for cx, cy, size in clumps) + chance(13, y, x) * 1.6
        leaf = biome.leaf[3 if chance(13, x, y) < 0.25 else 2]
        return CLEAR if growth < 0 else faded(leaf, 190 if growth > 1 else 100)

    return painted(color)


def drain(biome: Biome) -> Picture:
    return typed(biome, "0000000000 0444444430 04#3#3#320 04#3#3#320 04#2#2#220 04#2#2#220 04#2#2#220 0322222220 "
                        "0000000000 .FFFFFFFF.", 3, 3)


def compass(biome: Biome) -> Picture:
    """A mosaic of 3x3 tiles that reads the same however its room is turned."""
    def color(x: int, y: int) -> Color:
        dx, dy = x - 23.5, y - 23.5
        radius, long, short = math.hypot(dx, dy), max(abs(dx), abs(dy)), min(abs(dx), abs(dy))
        if radius > 23.5:
            return CLEAR
        if radius > 19:
            joint = int(math.atan2(dy, dx) / math.pi * 48 + 48) % 6 == 0
            return biome.wall[1] if radius > 22.5 or radius < 20 else biome.wall[3 if joint else 4]
        if radius < 2.5:
            return biome.cloth[3]
        if long + 3.6 * short < 20:
            return biome.trim[1 if (dx * dy > 0) == (abs(dx) > abs(dy)) else 0]
        if long + short + 3.4 * (long - short) < 21:
            return biome.wall[4]
        return biome.trim[0] if 15 < radius < 16 else biome.wall[2]

    return painted(color, 3 * SIZE, 3 * SIZE)


def sigil(biome: Biome) -> Picture:
    """A glowing circle of 3x3 tiles."""
    def color(x: int, y: int) -> Color:
        dx, dy = abs(x - 23.5), abs(y - 23.5)
        radius = math.hypot(dx, dy)
        rune = 18.5 < radius < 20.8 and chance(14, int(max(dx, dy)), int(min(dx, dy))) < 0.45
        star = radius < 17 and (max(dx, dy) == 11.5 or dx + dy == 16)
        if 21.6 < radius < 22.7 or 16.5 < radius < 17.5 or 4 < radius < 5.1 or rune or star:
            return faded(biome.flame[2 if rune else 1], 200)
        return faded(biome.flame[0], 45) if radius < 23.8 else CLEAR

    return painted(color, 3 * SIZE, 3 * SIZE)


def scattered(biome: Biome, maps: tuple[str, ...]) -> list[Picture]:
    return [typed(biome, rows, 2 + 2 * (index % 3), 3 + 3 * (index % 3)) for index, rows in enumerate(maps)]
