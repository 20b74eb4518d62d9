"""Tiles that depend on their eight neighbours: wall tops, banks, pits, carpets, grass and planks."""

import math
from itertools import combinations

from keep_biomes import CLEAR, Biome, faded, painted
from palette import Color, Picture, Pixel, mixed
from tilesets import SIZE, chance

# The steps to the neighbours that belong to the same patch.
Joins = frozenset[Pixel]

SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
CORNERS = ((1, -1), (1, 1), (-1, 1), (-1, -1))
# How far a wall's top is drawn above its cell, which is also the width of its coping.
RISE = 5
FAR = 99.0


def corners_between(joins: Joins) -> list[Pixel]:
    """A corner only shows where both sides beside it are joined."""
    return [(x, y) for x, y in CORNERS if (x, 0) in joins and (0, y) in joins]


def blob() -> list[Joins]:
    """The 47 neighbourhoods that look different, the fully joined one first."""
    def subsets(items: list[Pixel]) -> list[Joins]:
        return [frozenset(some) for count in range(len(items), -1, -1) for some in combinations(items, count)]

    return [sides | corners for sides in subsets(list(SIDES)) for corners in subsets(corners_between(sides))]


def depth(joins: Joins, x: int, y: int, rounding: float = 0) -> float:
    """How far a pixel lies inside the patch; 0 is its outermost pixel."""
    found = FAR
    for side_x, side_y in CORNERS:
        across, down = (x if side_x < 0 else SIZE - 1 - x), (y if side_y < 0 else SIZE - 1 - y)
        ends_across, ends_down = (side_x, 0) not in joins, (0, side_y) not in joins
        if ends_across and ends_down and max(across, down) < rounding:
            found = min(found, rounding - math.hypot(rounding - across, rounding - down))
        elif ends_across or ends_down:
            found = min(found, across if ends_across else FAR, down if ends_down else FAR)
        elif (side_x, side_y) not in joins:
            found = min(found, math.hypot(across, down) if rounding else max(across, down))
    return found


def drop(joins: Joins, x: int, y: int, lip: int, rounding: float) -> int:
    """How many pixels lie between this one and the lip above it, where the side of a hollow shows."""
    return next((y - above - 1 for above in range(y - 1, -1, -1) if depth(joins, x, above, rounding) < lip), int(FAR))


def wall_top(biome: Biome, joins: Joins) -> Picture:
    def is_top(x: int, y: int) -> bool:
        cell = x // SIZE, y // SIZE
        is_face = cell[1] == 0 and y >= RISE and (cell[0], 1) not in joins
        return (cell == (0, 0) or cell in joins) and not is_face

    def color(x: int, y: int) -> Color:
        if not is_top(x, y):
            return CLEAR
        for reach in range(1, RISE + 1):
            span = range(-reach, reach + 1)
            if all(is_top(x + dx, y + dy) for dx in span for dy in span):
                continue
            if reach == 1:
                above_face = not is_top(x, y + 1) and is_top(x - 1, y) and is_top(x + 1, y)
                return biome.wall[5 if above_face else 0]
            level = not (is_top(x, y - reach) and is_top(x, y + reach))
            upright = not (is_top(x - reach, y) and is_top(x + reach, y))
            if reach == RISE:
                return biome.wall[2]
            if level != upright and (x if level else y) % 8 == 7:
                return biome.wall[3]
            lit = reach == 2 and not (is_top(x - 2, y) and is_top(x, y - 2))
            return mixed(biome.wall[4], biome.wall[5], 0.6 if lit else 0.3 * (chance(1, x, y) < 0.12))
        return biome.void

    return painted(color)


def kerb(biome: Biome, x: int, y: int, inside: float) -> Color:
    joint = x % 8 == 3 or y % 8 == 3
    return biome.floor[1] if inside < 0 else biome.floor[2] if joint else mixed(biome.floor[5], biome.wall[5], 0.25)


def bank(biome: Biome, joins: Joins) -> Picture:
    """Lies over the water, which shows through its middle."""
    def color(x: int, y: int) -> Color:
        inside, below = depth(joins, x, y, 6), drop(joins, x, y, 2, 6)
        if inside < -0.8:
            return CLEAR if inside < -9 else biome.floor[2]
        if inside < 2:
            return kerb(biome, x, y, inside)
        if below < 3:
            return biome.floor[0] if x % 8 == 3 or below == 2 else biome.floor[1]
        if below == 3 or inside < 3:
            return faded(biome.water[4], 210 if chance(2, x // 2, y // 2) < 0.7 else 90)
        return faded(biome.water[0], 130) if below < 7 else faded(biome.water[3], 110) if inside < 5 else CLEAR

    return painted(color)


def pit(biome: Biome, joins: Joins) -> Picture:
    def color(x: int, y: int) -> Color:
        inside, below = depth(joins, x, y, 3), drop(joins, x, y, 1, 3)
        if inside < 1:
            return CLEAR if inside < -0.3 else biome.floor[5] if chance(3, x // 2, y // 2) < 0.75 else biome.floor[2]
        abyss = mixed(biome.void, (0, 0, 0, 255), 0.55)
        if below < 13:
            joint = below % 4 == 3 or (x + below // 4 * 4) % 8 == 0
            return mixed(biome.floor[0 if joint else 1], abyss, (0, 0.4, 0.7, 0.9)[below // 4])
        return mixed(biome.floor[0], abyss, 0.4) if inside < 2 else abyss

    return painted(color)


def carpet(biome: Biome, joins: Joins) -> Picture:
    def color(x: int, y: int) -> Color:
        inside = int(depth(joins, x, y))
        if inside == 0:
            return CLEAR
        if inside < 6:
            stitch = biome.trim[0] if (x + y) % 2 == 0 else biome.cloth[1]
            return (biome.cloth[0], biome.cloth[3], biome.trim[1], biome.cloth[1], stitch)[inside - 1]
        diamond = abs(x - 7.5) + abs(y - 7.5)
        return biome.cloth[3] if diamond in (2, 15) else biome.cloth[1 if diamond == 8 and x % 2 else 2]

    return painted(color)


def grass(biome: Biome, joins: Joins, variant: int = 0) -> Picture:
    def grows(x: int, y: int) -> bool:
        return depth(joins, x, y, 7) >= 0.4 + 2.4 * chance(4, x // 2, y // 2)

    def is_blade(x: int, y: int) -> bool:
        return chance(5, variant, x, y % SIZE) < 0.05

    def color(x: int, y: int) -> Color:
        if not grows(x, y):
            return biome.shadow(90) if y > 0 and grows(x, y - 1) else CLEAR
        if y < SIZE - 1 and not grows(x, y + 1):
            return biome.leaf[1]
        if y > 0 and not grows(x, y - 1):
            return biome.leaf[3]
        return biome.leaf[3 if is_blade(x, y) or is_blade(x, y + 1) else 1 if is_blade(x, y - 1) else 2]

    return painted(color)


def beams(biome: Biome, joins: Joins) -> Picture:
    """The frame round planks."""
    def color(x: int, y: int) -> Color:
        inside = int(depth(joins, x, y))
        nail = inside == 1 and (x % 8 == 4 or y % 8 == 4)
        return biome.wood[1] if nail else (biome.wood[0], biome.wood[4], biome.wood[1], CLEAR)[min(inside, 3)]

    return painted(color)
