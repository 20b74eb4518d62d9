"""The faces of Keep's walls, what hangs on them, and the light and shadow that they cast."""

import math

from keep_biomes import CLEAR, Biome, faded, over, painted, typed
from keep_patches import RISE
from palette import Color, Picture, mixed
from sheet import moved
from tilesets import SIZE, chance

BANNER = """
rvvvvvvvvr
.aaaaaaaa-
.xddddccx-
.ydczzcby-
.ydzyyyby-
.ydczycby-
.ydcyycby-
.ydcyxcby-
.ydccccby-
.ydcxxcby-
.ycx--xby-
.yx-..-xy-
.x-.....x-
"""
WINDOW = """
...4444...
..450034..
.450JK034.
.40JK0J03.
.40KJ0I03.
.40000003.
.40JI0I03.
.40II0H03.
.40IH0H03.
5555555544
.--------.
"""
NICHE = """
...3443...
..30##03..
.30####02.
.3#pqqp#2.
.3#qqqqp2.
.3##q#qp2.
.3#pqqp#2.
.3##p.p#2.
4444444433
.--------.
"""
SHIELD = """
5.......5
.5.....4.
..yyyyx..
..ydczx-.
..ydzcx-.
..yzcbx-.
.v.ycx-u.
u...x-..t
"""
CHAINS = """
.00....00.
.43....43.
.0-....0-.
.4-....4-.
.0-....0-.
.4-...4.3.
.0-...33-.
4.3.......
33-.......
"""
IVY = """
kmlkkml.klmk
.lmkjlk..kl.
.kl.jm...jm.
.mk..lk...k.
.lm..j...ml.
..k..ml...j.
.ml..k......
..j.........
..lm........
"""
GAP = "........ .#####0. .#000#0. .4443... ....0... ...0.... ...0...."
COBWEB = "qpppppppp pp..p..p. p.p.p.p.. p..ppp... pppp..... p..p..... p.p...... pp....... p........"
COLUMN = """
..000000000000..
.05555555555540.
.05444444444430.
.05444444444430.
.05555555555440.
.03333333322220.
..000000000000..
...0232221110...
...0454343210...
...0454343210...
...0454343210...
...0454343210...
...0454343210...
...0454343210...
...0454343210...
...0444333210...
...0343232110...
..004443333200..
.05555544444330.
.03333332222210.
.02222222111110.
..000000000000..
"""
FLAMES = (
    "..g... ..gg.. .ghg.. .ghhg. fhihg. fhiihf .giig.",
    "...g.. ...g.. ..ghg. .ghhg. .ghihf fhiihf .giig.",
    "....f. ..g... ..gg.. .ghhg. fghihf fhiihf .giig.",
    ".f.... ...... .gg... .ghgg. fhhhg. fhiihf .giig.",
)
SCONCE = "044330 .0320- ..ut-- ..ts-. .0220. ..00-."


def face(biome: Biome, variant: int) -> Picture:
    """Four courses, darker towards the floor. A brick that runs into the next tile is the same in every variant."""
    def color(x: int, y: int) -> Color:
        course, along = y // 4, x + y // 4 % 2 * 4
        shared = course % 2 == 1 and along // 8 != 1
        luck = 0.5 if shared else chance(15, variant, course, along // 8)
        stone = mixed(biome.wall[2], biome.wall[3], (0.75, 0.7, 0.35, 0.0)[course] + (luck - 0.5) * 0.8)
        if y == 0 or y == SIZE - 1:
            return biome.wall[0 if y else 1]
        if y % 4 == 3 or along % 8 == 7:
            return biome.wall[1]
        lit = y % 4 == 0 and along % 8 < 5 + luck * 2
        return mixed(stone, biome.wall[4], 0.4) if lit else mixed(stone, biome.wall[1], 0.4 * (
            y == 1 or chance(16, variant, x, y) < 0.07))

    return painted(color)


def face_end(biome: Biome) -> Picture:
    """Dressed stones at the left end of a face."""
    def color(x: int, y: int) -> Color:
        width = 5 if y // 4 % 2 else 3
        if x == 0 or y == SIZE - 1:
            return biome.wall[0] if x <= width else CLEAR
        if x > width:
            return CLEAR
        return biome.wall[2] if y % 4 == 3 or y == 0 or x == width else mixed(biome.wall[4], biome.wall[3], y / SIZE)

    return painted(color)


def shelf_top(biome: Biome, length: int = SIZE) -> Picture:
    def color(x: int, y: int) -> Color:
        return biome.wood[0 if x in (0, SIZE - 1) or y == 0 else 4 if x == 1 or y == 1 else 2 if x % 5 == 0 else 3]

    return moved(painted(color, SIZE, length), 0, SIZE - RISE)


def bookcase(biome: Biome, variant: int) -> Picture:
    """Two tiles tall; it stands in the lower one."""
    spines = (biome.cloth[3], biome.water[3], biome.leaf[3], biome.trim[1], biome.cloth[2], biome.wall[4])

    def color(x: int, y: int) -> Color:
        shelf, row = divmod(y - 1, 7)
        if y in (0, SIZE - 1) or x in (0, SIZE - 1):
            return biome.wood[0 if y == SIZE - 1 else 3 if x == 0 else 1]
        if row > 4:
            return biome.wood[4 if row == 5 else 2]
        book = chance(17, variant, shelf, (x + 1) // 2)
        if book < 0.14 or row < int(book * 50) % 3:
            return biome.wood[0]
        spine = spines[int(book * 97) % len(spines)]
        return mixed(spine, biome.wood[0], 0.4) if x % 2 == 0 else mixed(spine, biome.trim[2], 0.5 * (row == 3))

    return shelf_top(biome, RISE) | moved(painted(color), 0, SIZE)


def hangings(biome: Biome) -> list[Picture]:
    maps = (NICHE, CHAINS, GAP) if biome.haunted else (WINDOW, SHIELD, GAP)
    return [typed(biome, rows, 3, 2) for rows in maps]


def banner(biome: Biome) -> Picture:
    return typed(biome, BANNER, 3, 1)


def ivy(biome: Biome) -> Picture:
    return typed(biome, IVY, 2, 0)


def cobweb(biome: Biome) -> Picture:
    return {pixel: faded(color, 150 if biome.haunted else 90) for pixel, color in typed(biome, COBWEB).items()}


def column(biome: Biome, overgrown: bool) -> Picture:
    """Two tiles tall; it stands in the lower one."""
    shadow = painted(lambda x, y: biome.shadow(90 * (math.hypot(x - 8, (y - 28) * 1.9) < 8.5)), SIZE, 2 * SIZE)
    leaves = typed(biome, IVY, 2, 16) if overgrown else {}
    return over(shadow, typed(biome, COLUMN, 0, 9) | leaves)


def trestle(biome: Biome) -> Picture:
    """What holds up the planks north of a pit."""
    return typed(biome, "ssssssssssssssss rrrrrrrrrrrrrrrr ..rts......rts.. ..rsr......rsr.. ..rsr......rsr.. "
                        "...rr.......rr.. ...r........r...")


def torch(biome: Biome, frame: int) -> Picture:
    """3x3 tiles: the torch is in the middle of the top row, and its light falls on the wall and the floor below."""
    def light(x: int, y: int) -> Color:
        flicker = (0, 0.8, 0.3, -0.5)[frame]
        radius = math.hypot(x - 23.5, (y - 6) * 1.35 if y < SIZE else (y - 19) * (0.95 if y > 19 else 1.6))
        band = int((23 + flicker - radius + 0.9 * ((x + y) % 2)) / 5.5 + 1) if radius < 24 else 0
        return faded(biome.flame[1], 16 * band) if band > 0 else CLEAR

    flame = typed(biome, SCONCE, 0, 7) | typed(biome, FLAMES[frame])
    return over(painted(light, 3 * SIZE, 3 * SIZE), moved(flame, 21, 1))


def shadow(biome: Biome, across: int, down: int) -> Picture:
    """Of a wall one step `across` and `down` from this cell. The light comes from the top left."""
    def color(x: int, y: int) -> Color:
        from_north, from_west = (105, 95, 70, 70, 70, 35), (85, 65, 65, 35)
        north, west = (from_north[y] if y < 6 else 0), (from_west[x] if x < 4 else 0)
        if across > 0:
            return biome.shadow({SIZE - 1: 60, SIZE - 2: 30}.get(x, 0))
        return biome.shadow(min(north, west) if across and down else west if across else north)

    return painted(color)


def rubble(biome: Biome, variant: int) -> Picture:
    """A hint of masonry in the dark between rooms."""
    picture = painted(lambda x, y: biome.void)
    for stone in range(1 + variant % 3):
        left, top = int(chance(18, variant, stone) * 9), 1 + 5 * ((stone + variant) % 3)
        picture |= {(left + x, top + y): mixed(biome.void, biome.wall[1], 0.2 if y else 0.34)
                    for x in range(7) for y in range(3)}
    return picture
