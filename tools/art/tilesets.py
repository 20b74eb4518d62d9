"""Descent's isometric tiles, painted as flat textures and wrapped round a block."""

import math
import random
from collections.abc import Callable
from functools import cache, partial

from palette import ACID, BONE, CYAN, FIRE, GOLD, INK, Color, Picture, rgb, tone
from sheet import Sheet, Tag

SIZE = 16
WALL = 24
# The colour of a variant at x, y.
Texture = Callable[[int, int, int], Color]


@cache
def chance(*keys: int) -> float:
    return random.Random(str(keys)).random()


def cells(x: float, y: float, variant: int, count: int, height: int = SIZE) -> tuple[float, float]:
    """How far a place is from the nearest two of some scattered points. It repeats, so tiles join."""
    points = [(chance(variant, n, 0) * SIZE, chance(variant, n, 1) * height) for n in range(count)]
    found = sorted(math.hypot(x - px - dx, y - py - dy)
                   for px, py in points for dx in (-SIZE, 0, SIZE) for dy in (-height, 0, height))
    return found[0], found[1]


def bevel(x: int, y: int, width: int = SIZE, height: int = SIZE) -> float:
    """The tone steps of a raised plate."""
    x, y = x % width, y % height
    return -1.1 if x == width - 1 or y == height - 1 else 0.6 if x == 0 or y == 0 else 0


def inset(x: int, y: int) -> int:
    return min(x, y, SIZE - 1 - x, SIZE - 1 - y)


def block(top: Texture, side: Texture, height: int, variant: int) -> Picture:
    picture: Picture = {}
    for x in range(-SIZE, SIZE):
        for y in range(SIZE):
            u, v = (4 * y + 2 * x + 3) // 4, (4 * y - 2 * x + 1) // 4
            if 0 <= u < SIZE and 0 <= v < SIZE:
                picture[x, y - SIZE - height] = top(variant, u, v)
        edge = (SIZE + min(x + SIZE, SIZE - 1 - x) + 1) // 2
        for down in range(height):
            color = side(variant, x % SIZE, down)
            glows = color in CYAN + FIRE + ACID
            picture[x, edge + down - SIZE - height] = color if x < 0 or glows else tone(color, -1.1)
    return picture


def threshold(metal: Color, variant: int, x: int, y: int) -> Color:
    if inset(x, y) == 0:
        return tone(metal, -1.5)
    if inset(x, y) < 4:
        return GOLD[2] if (x // 4 + y // 4) % 2 else tone(metal, -2.5)
    return tone(metal, 0.8 if y % 2 else -0.8)


def steel_floor(variant: int, x: int, y: int) -> Color:
    steps = bevel(x, y, *((8, 8) if variant == 2 else (SIZE, SIZE)))
    if variant in (0, 1, 4) and x in (2, 12) and y in (2, 12):
        steps = 1.3
    if variant == 3 and 3 <= x <= 11 and 3 <= y <= 11:
        steps = -2.4 if y % 2 else 0.4
    if variant == 4 and cells(x, y, 7, 2)[0] < 3.2 and chance(x, y) < 0.8:
        steps -= 0.5
    if variant == 1 and (x, y) in ((5, 6), (6, 6), (7, 6), (8, 9), (9, 9)):
        steps = 0.6
    return tone(rgb("485268"), steps)


def steel_top(variant: int, x: int, y: int) -> Color:
    vent = variant == 2 and 5 <= x <= 10 and 4 <= y <= 10 and y % 2 == 0
    return tone(rgb("8490aa"), -1.3 if vent else bevel(x, y) * 0.45)


def steel_side(variant: int, x: int, y: int) -> Color:
    metal = rgb("66738e")
    if y < 3 or y > 19:
        return tone(metal, (2.6, 1.3, -1.8)[y] if y < 3 else (0.7, -0.9, -0.9, -2)[y - 20])
    if variant == 2 and 3 <= x <= 11 and 7 <= y <= 9:
        return CYAN[3] if y == 8 and 4 <= x <= 10 else tone(metal, -2.4)
    if variant == 3 and 3 <= x <= 11 and 7 <= y <= 15:
        return tone(metal, -2.6 if y % 2 else 0.5)
    if variant == 4 and 4 <= x <= 10 and 6 <= y <= 12:
        return ACID[0] if y in (8, 10) and 5 <= x <= 17 - y else tone(metal, -3.5)
    rivet = x in (2, 12) and y in (5, 17)
    return tone(metal, 1.6 if rivet else -0.6 if y == 14 and variant < 2 else bevel(x, y - 3, SIZE, 17))


def rust_floor(variant: int, x: int, y: int) -> Color:
    steps = bevel(x, y, SIZE, 8 if variant == 2 else SIZE)
    if variant == 3 and 2 <= x <= 12 and 2 <= y <= 12:
        steps = -3 if x % 3 != 1 and y % 3 != 1 else 0.3
    elif steps == 0 and y % 4 == 2 and (x + y // 4 * 2) % 4 == 2:
        steps = 0.8
    corroded = variant in (1, 4) and cells(x, y, variant, 2)[0] + chance(x, y) * 2 < 4.6
    return tone(rgb("6c4830" if corroded else "58443c"), steps)


def rust_top(variant: int, x: int, y: int) -> Color:
    corroded = variant > 0 and cells(x, y, variant + 9, 2)[0] + chance(x, y) * 2 < 4
    return tone(rgb("a0603c" if corroded else "ac744c"), 1 if x in (2, 12) and y in (2, 12) else bevel(x, y) * 0.5)


def rust_side(variant: int, x: int, y: int) -> Color:
    metal = rgb("8c5838")
    if y < 3 or y > 19:
        return tone(metal, (2.6, 1.3, -1.8)[y] if y < 3 else (0.5, -1, -1, -2)[y - 20])
    if 13 <= y <= 17 or (y == 12 and x in (7, 8)):
        pipe = rgb("9c9488" if x in (7, 8) else "6c8078")
        return tone(pipe, (1, 0.4, 1.4, 0, -1.2)[y - 12]) if y < 17 else tone(metal, -2.2)
    if variant == 2 and 5 <= x <= 10 and 5 <= y <= 9:
        return FIRE[3] if 6 <= x <= 9 and 6 <= y <= 8 else tone(metal, -3)
    if variant == 3 and 5 <= y <= 9:
        return GOLD[2] if (x + y) % 8 < 4 else tone(metal, -3)
    streak = y < 3 + chance(variant, x) * 14 - 6
    return tone(metal, (0.5, 0, 0, -0.9)[x % 4] - 0.6 * streak)


def flesh_floor(variant: int, x: int, y: int) -> Color:
    # All variants share their cells along the edges, and so join.
    near, far = cells(x, y, 21, 4)
    if variant == 3 and math.hypot(x - 8, y - 8) < 3:
        return tone(rgb("984858"), 1.4 if (x, y) == (7, 7) else 0 if math.hypot(x - 7.5, y - 7.5) < 2.2 else -2.6)
    if variant == 4 and math.hypot(x - 7, (y - 8) * 1.4) + chance(x, y) < 4.5:
        return tone(rgb("481828"), 2.5 if (x, y) in ((6, 7), (7, 7)) else 0)
    if variant in (1, 2) and inset(x, y) > 2:
        near, far = cells(x, y, variant, 5)
    return tone(rgb("543844"), -0.8 if far - near < 1 else 0.5 if near < 1.8 else 0)


def flesh_top(variant: int, x: int, y: int) -> Color:
    near, far = cells(x, y, 33, 5)
    if variant == 2 and math.hypot(x - 7, y - 7) < 2.2:
        return BONE[2] if x + y < 15 else BONE[1]
    return tone(rgb("a4606c"), -0.8 if far - near < 0.9 else 0.6 if near < 1.6 else 0)


def flesh_side(variant: int, x: int, y: int) -> Color:
    meat = rgb("804458")
    if y < 3:
        return tone(meat, (2.4, 1.2, -1.6)[y])
    eye = math.hypot((x - 8) / 1.5, y - 10)
    if variant == 3 and eye < 3.8:
        return tone(meat, -2.4) if eye > 2.8 else INK if x == 8 else FIRE[0] if abs(x - 8) < 3 else BONE[3]
    rib = (x - round(math.sin(y / WALL * math.pi) * 2)) % (8 if variant == 2 else SIZE)
    if rib < 3 and variant != 1:
        return (BONE[2], BONE[1], tone(meat, -2.2))[rib]
    near, far = cells(x, y / 2, 5, 5, WALL // 2)
    return tone(meat, (-1.2 if far - near < 0.8 else 0.6 if near < 1.3 else 0) - max(0, y - 19) * 0.4)


def tileset(floor: Texture, top: Texture, side: Texture) -> Sheet:
    def tops(variant: int) -> Picture:
        return {(x, y - WALL): color for (x, y), color in block(top, side, 0, variant).items()}

    return [Tag("floor", [block(floor, side, 0, variant) for variant in (0, 1, 2, 3, 4, 1, 2)]),
            Tag("door", [block(partial(threshold, floor(0, 7, 7)), side, 0, 0)]),
            Tag("wall", [block(top, side, WALL, variant) for variant in range(5)]),
            Tag("wall_top", [tops(variant) for variant in range(4)])]


def tilesets() -> dict[str, Sheet]:
    return {"tiles/steel": tileset(steel_floor, steel_top, steel_side),
            "tiles/rust": tileset(rust_floor, rust_top, rust_side),
            "tiles/flesh": tileset(flesh_floor, flesh_top, flesh_side)}
