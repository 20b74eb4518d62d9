"""Mine's tiles, seen from the side, in the colours of its two seams. Ramps run from dark to light."""

import math
from dataclasses import dataclass
from random import Random

from keep_biomes import CLEAR, colors, faded, over, painted
from palette import STEEL, Color, Picture, Pixel, Ramp, mixed, rgb
from sheet import moved
from tilesets import SIZE


@dataclass(frozen=True)
class Seam:
    name: str
    rock: Ramp
    back: Ramp
    turf: Ramp
    wood: Ramp
    ore: Ramp
    water: Ramp
    lamp: Color


EARTH = Seam("earth", rock=colors("140e14 3a2626 5a3a2e 7c5238 a2744a c89c66"), back=colors("26222e 302b39 393343"),
             turf=colors("2e5238 4c8040 8cbc54"), wood=colors("33202b 5c3a2c 8a583a b88450 dcae70"),
             ore=colors("a8641c eab444 fff0a0"), water=colors("224777 387cab b0e4ec"), lamp=rgb("ffc060"))
DEEP = Seam("deep", rock=colors("0a0c16 1e2440 30395c 47547c 6a7ca0 9cb0c8"), back=colors("1c2c34 24383f 2b434a"),
            turf=colors("42307a 7a54b8 c49cf0"), wood=colors("241c2c 443642 6c5654 98806c bca88c"),
            ore=colors("1c7c94 48d8e8 e0ffff"), water=colors("0e4a4c 1f9474 b0ffd8"), lamp=rgb("80e8ff"))
SEAMS = (EARTH, DEEP)
LAVA = colors("9c2020 e05424 ff9c38 ffe890")


def stones(variant: int) -> dict[Pixel, int]:
    """0 in the cracks, 1 on a stone's shaded rim, 2 on its face and 3 on its lit rim. Any variants tile together."""
    dice = Random(variant)
    rim = [(1, 1), (9, 0), (0, 9)]
    seeds = [(x + dx, y + dy) for x, y in rim for dx in (-SIZE, 0, SIZE) for dy in (-SIZE, 0, SIZE)]
    seeds += [(dice.randint(6, 10), dice.randint(7, 10))]

    def owner(x: int, y: int) -> Pixel:
        return min(seeds, key=lambda seed: (seed[0] - x) ** 2 + 1.6 * (seed[1] - y) ** 2)

    def tone(x: int, y: int) -> int:
        here = owner(x, y)
        if here != owner(x + 1, y) or here != owner(x, y + 1):
            return 0
        return 3 if here != owner(x, y - 1) else 1 if here != owner(x + 1, y + 2) else 2

    return {(x, y): tone(x, y) for y in range(SIZE) for x in range(SIZE)}


def rock(seam: Seam, variant: int) -> Picture:
    return {pixel: seam.rock[1 + tone] for pixel, tone in stones(variant).items()}


def backdrop(seam: Seam, variant: int) -> Picture:
    return {pixel: seam.back[(0, 1, 1, 2)[tone]] for pixel, tone in stones(variant).items()}


def gloom(seam: Seam, lit: tuple[bool, ...]) -> Picture:
    """Lies on a corner of the grid, and darkens the rock away from whichever of its four cells are open."""
    middles = [middle for middle, is_lit in zip(((0, 0), (SIZE, 0), (0, SIZE), (SIZE, SIZE)), lit) if is_lit]

    def color(x: int, y: int) -> Color:
        gap = min((math.hypot(max(0, abs(x + 0.5 - mx) - 8), max(0, abs(y + 0.5 - my) - 8)) for mx, my in middles),
                  default=8)
        return faded(seam.rock[0], (0, 0, 0, 0, 40, 40, 100, 100, 170)[min(8, int(gap + 0.5))])

    return painted(color)


def ore(seam: Seam, variant: int) -> Picture:
    dice = Random(variant)
    picture: Picture = {}
    for x, y in dice.sample([(3, 4), (9, 3), (6, 8), (11, 9), (3, 11)], 3):
        picture |= {(x, y): seam.ore[2], (x + 1, y): seam.ore[1], (x, y + 1): seam.ore[1], (x + 1, y + 1): seam.ore[0],
                    (x + 2, y + 1): seam.ore[0], (x + 1, y + 2): seam.rock[0]}
    return picture


def rock_edge(seam: Seam, variant: int, side: str) -> Picture:
    dice = Random(variant)
    bumps = [dice.choice((1, 1, 2)) for _ in range(SIZE // 2)]

    def color(x: int, y: int) -> Color:
        along, inward = {"top": (x, y), "bottom": (x, SIZE - 1 - y), "left": (y, x)}[side]
        depth = inward - bumps[along // 2]
        if side == "top":
            return seam.rock[5 if inward == 0 else 4 if depth <= 0 else 2] if depth <= 1 else CLEAR
        return seam.rock[0] if depth < 0 else seam.rock[4 if side == "left" else 2] if depth == 0 else CLEAR

    return painted(color)


def turf(seam: Seam, variant: int) -> Picture:
    """Its ground is at half height, so that blades stand above the cell."""
    dice = Random(variant)
    picture: Picture = {}
    for x in range(SIZE):
        top, bottom = 8 - dice.choice((0, 0, 1, 1, 2, 3)), 10 + dice.choice((0, 1, 1, 2))
        picture |= {(x, y): seam.turf[0 if y == bottom else 2 if y in (top, 8) else 1] for y in range(top, bottom + 1)}
    return picture


def cones(ramp: Ramp, shapes: list[tuple[int, int, int]]) -> Picture:
    """Each has a middle, a half width and a height, and stands on the bottom edge."""
    picture: Picture = {}
    for middle, half, height in shapes:
        for rise in range(height):
            reach = half * (height - 1 - rise + height // (2 * half + 1)) // height
            picture |= {(middle + dx, SIZE - 1 - rise): ramp[2 if dx < 0 or reach == 0 else 1 if dx == 0 else 0]
                        for dx in range(-reach, reach + 1)}
    return picture


def stalactites(seam: Seam, variant: int) -> Picture:
    dice = Random(variant)
    shapes = [(x, 2, dice.randint(3, 11)) for x in dice.sample((2, 6, 9, 13), 2)]
    return {(x, SIZE - 1 - y): color for (x, y), color in cones(seam.rock[1:4], shapes).items()}


def spikes() -> Picture:
    return cones((STEEL[1], STEEL[3], STEEL[4]), [(2, 2, 9), (10, 2, 9), (6, 2, 12), (13, 2, 12)])


def roots(seam: Seam, variant: int) -> Picture:
    dice = Random(variant)
    return {(x + (y + x) // 4 % 2, y): seam.turf[y % 3 == 0]
            for x in dice.sample(range(1, SIZE - 2, 3), 3) for y in range(dice.randint(5, SIZE))}


def ladder(seam: Seam) -> Picture:
    def color(x: int, y: int) -> Color:
        if x in (2, 3, 12, 13):
            return seam.wood[3 if x % 2 == 0 else 1]
        return (seam.wood[4], seam.wood[2], faded(seam.wood[0], 140), CLEAR)[y % 4] if 3 < x < 12 else CLEAR

    return painted(color)


def plank(seam: Seam, braced: bool) -> Picture:
    def color(x: int, y: int) -> Color:
        if y < 5:
            return STEEL[1] if y == 2 and x in (2, 12) else seam.wood[1 if x == 15 else (4, 3, 3, 2, 0)[y]]
        return {12: seam.wood[2], 13: seam.wood[2], 14: seam.wood[1]}.get(x + y, CLEAR) if braced else CLEAR

    return painted(color)


def timber(seam: Seam) -> Picture:
    def color(x: int, y: int) -> Color:
        if x in (0, 15) or y == 15:
            return seam.wood[0]
        if min(x, y + 1, 15 - x, 15 - y) < 3:
            return STEEL[3] if x in (2, 13) and y in (1, 13) else seam.wood[4 if y == 0 else 3]
        return seam.wood[3 if abs(x - y) < 2 else 0 if y - x == 2 or y == 2 else 1 if x % 4 == 0 else 2]

    return painted(color)


def post(seam: Seam, capped: bool) -> Picture:
    """A pit prop against the back wall, so it is dimmer than what can be stood on."""
    def color(x: int, y: int) -> Color:
        if capped and y < 3:
            return mixed(seam.wood[(1, 2, 0)[y]], seam.back[1], 0.45)
        if 6 <= x <= 9 or (capped and abs(abs(x - 7.5) + y - 9.5) < 1 and y < 9):
            return mixed(seam.wood[{6: 2, 9: 0}.get(x, 1)], seam.back[1], 0.45)
        return CLEAR

    return painted(color)


def rails(seam: Seam) -> Picture:
    return painted(lambda x, y: {13: STEEL[2], 14: STEEL[0]}.get(y, seam.wood[2] if y == 15 and x % 4 < 2 else CLEAR))


def liquid(ramp: Ramp, alpha: int, frame: int, surface: bool) -> Picture:
    def color(x: int, y: int) -> Color:
        level = 3 + round(math.sin((x + 4 * frame) * math.pi / 8) * 0.8) if surface else -9
        if y <= level:
            return ramp[-1] if y == level else CLEAR
        glint = (x + 2 * y * y + frame * 4 * (1 if y % 2 else -1)) % SIZE < 3 and y % 3 == 0
        return faded(ramp[-2 if y < level + 3 or glint else -3], alpha)

    return painted(color)


def lantern(seam: Seam, frame: int) -> Picture:
    """Three tiles square, hanging in the middle one, with its light."""
    def light(x: int, y: int) -> Color:
        ring = int(math.hypot(x - 23.5, y - 26) / (5.2 + 0.15 * frame))
        return faded(seam.lamp, (74, 46, 26, 12, 0)[min(ring, 4)])

    def body(x: int, y: int) -> Color:
        if y < 6:
            return STEEL[y % 2] if x == 7 else CLEAR
        if y in (6, 7, 13):
            return STEEL[1] if abs(x - 7) <= (1 if y == 6 else 3) else CLEAR
        if y < 13 and abs(x - 7) <= 2:
            return mixed(seam.lamp, rgb("ffffff"), 0.8 if abs(x - 7) < 2 and y > 8 + frame % 2 else 0)
        return CLEAR

    return over(painted(light, 3 * SIZE, 3 * SIZE), moved(painted(body), SIZE, SIZE))
