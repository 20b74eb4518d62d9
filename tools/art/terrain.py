"""The 16x16 tiles of Hollow's world. Each joins itself on every side."""

from collections.abc import Callable
from functools import partial

from palette import Color, Picture, rgb, tone
from tilesets import SIZE, bevel, cells, chance


def stones(color: str, pattern: int, count: int, x: int, y: int) -> Color:
    def in_crack(at_x: int, at_y: int) -> bool:
        near, far = cells(at_x, at_y * 1.5 % 24, pattern, count, 24)
        return far - near < 1.1

    grain = -0.25 if chance(pattern, x, y) < 0.1 else 0
    return tone(rgb(color), -0.7 if in_crack(x, y) else 0.45 if in_crack(x, y - 1) else grain)


def dirt(x: int, y: int) -> Color:
    def is_pebble(at_y: int) -> bool:
        return chance(3, x // 2, at_y % SIZE) < 0.06

    return tone(rgb("7c5838"), 0.9 if is_pebble(y) else -0.7 if is_pebble(y - 1) else -0.35 * (chance(4, x, y) < 0.2))


def grass(x: int, y: int) -> Color:
    depth = 4 + int(chance(5, x) * 3)
    if y < depth:
        return tone(rgb("58a048"), 1.3 if y == 0 else -0.7 if y == depth - 1 else 0.5 * (chance(x, y) < 0.3))
    return tone(dirt(x, y), -1.0 * (y == depth))


def ore(color: str, pattern: int, x: int, y: int) -> Color:
    def in_nugget(at_x: int, at_y: int) -> bool:
        return cells(at_x, at_y, pattern, 5)[0] < 1.9

    if in_nugget(x, y):
        return tone(rgb(color), 1.6 if not in_nugget(x, y - 1) else -0.8 if not in_nugget(x, y + 1) else 0)
    return tone(stones("6c6c78", 11, 6, x, y), -1.0 * in_nugget(x, y - 1))


def brick(x: int, y: int) -> Color:
    x += y // 4 % 2 * 4
    return tone(rgb("a05844"), bevel(x, y, 8, 4) * 1.3 + chance(x % SIZE // 8, y // 4) * 0.7 - 0.35)


def plank(x: int, y: int) -> Color:
    x += y // 4 * 5
    nail = x % SIZE == 2 and y % 4 == 1
    return tone(rgb("b08450"), -1.6 if nail else bevel(x, y, SIZE, 4) * 1.2 - 0.3 * (chance(x // 3, y) < 0.25))


def concrete(x: int, y: int) -> Color:
    return tone(rgb("94948c"), bevel(x, y) * 0.7 - 0.25 * (chance(8, x, y) < 0.12))


def steel(x: int, y: int) -> Color:
    rivet = {2: 1.6, 3: -1, 12: 1.6, 13: -1}.get(y, 0) if x in (2, 12) else 0
    return tone(rgb("7888a0"), rivet or bevel(x, y) * 1.5 or 0.35 * (x + y in (11, 12, 15)))


def glass(x: int, y: int) -> Color:
    if bevel(x, y):
        return tone(rgb("90c8dc"), bevel(x, y))
    return (224, 248, 255, 190) if x + y in (8, 9, 12) else (120, 190, 220, 96)


def leaves(x: int, y: int) -> Color:
    here, above = cells(x, y, 14, 12)[0], cells(x, y - 1, 14, 12)[0]
    return tone(rgb("3c8448"), -1.1 if here > 2.7 else 0.9 if above > here + 0.5 else 0)


def terrain() -> dict[str, Picture]:
    textures: dict[str, Callable[[int, int], Color]] = {
        "rock": partial(stones, "6c6c78", 11, 6),
        "slate": partial(stones, "4c5870", 12, 8),
        "basalt": partial(stones, "403444", 13, 5),
        "copper": partial(ore, "d88048", 41),
        "iron": partial(ore, "b8b4b8", 45),
        "gold": partial(ore, "f0c040", 47),
    }
    textures |= {draw.__name__: draw for draw in (dirt, grass, brick, plank, concrete, steel, glass, leaves)}
    return {name: {(x, y): draw(x, y) for x in range(SIZE) for y in range(SIZE)} for name, draw in textures.items()}
