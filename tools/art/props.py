"""Descent's furniture, gates and exit."""

import math

from model import ALONG_GRID, Model, Vector
from palette import ACID, ALARM, BLUE, BONE, CYAN, FIRE, GOLD, IRON, RED, STEEL, WOOD, Picture, Ramp, glow, ramp
from sheet import Sheet, Tag

# Half the side of a floor tile.
TILE = 16 / math.sqrt(2)
CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


def hazard(at: Vector) -> Ramp:
    return GOLD if (at[0] - at[1] + at[2]) % 6 < 3 else IRON


def crate() -> Picture:
    def boards(at: Vector) -> Ramp:
        edges = (abs(at[0]) > 5.6) + (abs(at[1]) > 5.6) + (abs(at[2] - 6.5) > 4.6)
        if edges >= 2:
            return STEEL if edges == 3 else ramp("d09c5c")
        seam = (at[0] if at[2] > 12.9 else at[2]) % 3.7 < 0.9
        return ramp("6c4430") if seam else ramp("a06c40")

    model = Model(ALONG_GRID)
    model.box((0, 0, 6.5), (7.7, 7.7, 6.5), boards)
    return model.picture()


def barrel() -> Picture:
    model = Model(0)
    model.drum((0, 0, 0), 6, 15, lambda at: GOLD if at[1] > 0 and abs(at[0]) + abs(at[2] - 7.5) < 3 else RED)
    for height in (2, 12):
        model.drum((0, 0, height), 6.7, 1, ramp("983038"))
    model.drum((0, 0, 15), 6.3, 0.6, lambda at: STEEL if math.hypot(at[0], at[1]) > 4.6 else ramp("983038"))
    model.drum((2, 0, 15), 1.3, 1.5, STEEL)
    return model.picture()


def pillar() -> Picture:
    def shaft(at: Vector) -> Ramp:
        return CYAN if min(abs(at[0]), abs(at[1])) < 0.8 and 11 < at[2] < 21 else STEEL

    model = Model(ALONG_GRID)
    model.box((0, 0, 2), (7.7, 7.7, 2), IRON)
    model.box((0, 0, 15), (5, 5, 12), shaft)
    model.box((0, 0, 5.5), (5.7, 5.7, 1.5), hazard)
    model.box((0, 0, 27.5), (6.3, 6.3, 1.5), lambda at: IRON if max(abs(at[0]), abs(at[1])) < 3.6 else STEEL)
    return model.picture()


def console(frame: int) -> Picture:
    def screen(at: Vector) -> Ramp:
        if at[1] < -2.1 or abs(at[0]) > 5.6 or not 11 < at[2] < 18.5:
            return STEEL
        line = math.floor(at[2])
        return CYAN if line % 2 and -4.5 < at[0] < (line * 5 + frame * 3) % 8 - 3 else glow("14404c")

    model = Model(ALONG_GRID)
    model.box((0, 0, 3.5), (6.3, 5, 3.5), IRON)
    model.box((0, 0.7, 8), (7.7, 6.3, 1), STEEL)
    model.box((0, -3.8, 14), (7, 1.8, 6), screen)
    for index, color in enumerate((ALARM, FIRE, ACID, IRON)):
        model.box((-4.5 + index * 3, 3.5, 9), (0.9, 0.9, 0.3), color if index != frame else IRON)
    return model.picture()


def tank(frame: int) -> Picture:
    def liquid(at: Vector) -> Ramp:
        rise = at[2] - (0, 1, 1, 0)[frame]
        if math.hypot(at[0] - 0.5, rise - 18.5) < 2.4 or math.hypot(at[0] * 1.3, (rise - 13.5) * 0.8) < 3:
            return glow("1c5450")
        bubble = any(math.hypot(at[0] - x, at[2] - 8 - (frame * 3 + lag) % 12) < 0.8 for x, lag in ((4, 0), (-3, 7)))
        return glow("d0ffe0") if bubble or -5 < at[0] < -4 else ramp("58e0a0")

    model = Model(0)
    model.drum((0, 0, 0), 8.5, 3, IRON)
    model.drum((0, 0, 3), 7.5, 3, STEEL)
    model.drum((0, 0, 6), 6.5, 17, liquid)
    model.drum((0, 0, 23), 7.5, 2, STEEL)
    model.ball((0, 0, 25), (4.5, 4.5, 2.5), IRON)
    return model.picture()


def lamp(flare: float) -> Picture:
    model = Model(0)
    model.drum((0, 0, 0), 4, 2, IRON)
    model.drum((0, 0, 2), 1.2, 13, STEEL)
    model.drum((0, 0, 14), 3, 1, IRON)
    model.drum((0, 0, 15), 3, 6, lambda at: glow("fff4c8") if abs(at[0]) < flare else FIRE)
    model.ball((0, 0, 22), (3.8, 3.8, 1.5), IRON)
    return model.picture()


def debris() -> Picture:
    model = Model(20)
    model.box((-3, -2, 1), (3.4, 2.6, 1.2), STEEL)
    model.box((5, 2, 1), (1.8, 1.6, 1), IRON)
    model.rod([(-7, 6, 1), (1, 6, 1)], 0.9, WOOD)
    for place in ((3, -6, 0.6), (8, -3, 0.6), (3, 8, 0.6)):
        model.ball(place, 1.2, STEEL)
    return model.picture()


def bones() -> Picture:
    model = Model(15)
    model.ball((-6, 0, 2.4), 2.8, BONE)
    for x in (-7, -5):
        model.spot((x + 0.6, 2.6, 2.6), IRON, 0)
    for x in (-1, 2, 5):
        model.rod([(x, -3, 0.5), (x, 0, 2.5), (x, 3, 0.5)], 0.6, BONE)
    model.rod([(0, 8, 0.5), (8, 5, 0.5)], 0.7, BONE)
    return model.picture()


def gate(paint: Ramp, light: Ramp, height: float, frame: int = 0) -> Picture:
    """The same from all sides, since a passage may run either way."""
    def beams(at: Vector) -> Ramp:
        return light if (at[2] - frame) % 4 < 1 else (paint[0],) * 5

    model, half = Model(ALONG_GRID), TILE - 2.2
    model.box((0, 0, 0), (half, half, 0.5), lambda at: paint if abs(at[0]) + abs(at[1]) < 6 else IRON)
    for x, y in CORNERS:
        model.box((x * half, y * half, height / 2), (1.5, 1.5, height / 2),
                  lambda at: paint if at[2] > height - 5 else STEEL)
    if height > 5:
        model.box((half, 0, height / 2), (0.05, half, height / 2), beams)
        model.box((0, half, height / 2), (half, 0.05, height / 2), beams)
        model.box((0, 0, height - 1.5), (half, half, 0.5), lambda at: light if math.hypot(*at[:2]) < 3.5 else IRON)
        for side in (-1, 1):
            model.box((side * half, 0, height - 1), (1, half, 1), paint)
            model.box((0, side * half, height - 1), (half, 1, 1), paint)
    return model.picture()


def gate_sheet(paint: Ramp, light: Ramp) -> Sheet:
    return [Tag("closed", [gate(paint, light, 21, frame) for frame in range(4)]), Tag("open", [gate(paint, light, 2)])]


def stairs(frame: int) -> Picture:
    def well(at: Vector) -> Ramp:
        if max(abs(at[0]), abs(at[1])) > TILE - 2.8:
            return GOLD if (at[0] + at[1]) % 8 < 4 else IRON
        # Each step is drawn further in and darker, which reads as lower.
        step = math.floor((TILE - at[1]) / 4)
        if at[0] < step * 2 - TILE + 2:
            return glow("181828")[:1] * 5
        lit = (TILE - at[1]) % 4 > 2.6
        color = (ACID if step == frame + 1 else STEEL)[max(0, 4 - step)] if lit else IRON[max(0, 4 - step)]
        return (color,) * 5

    model = Model(ALONG_GRID)
    model.box((0, 0, 0), (TILE, TILE, 0.01), well)
    for x, y in CORNERS:
        model.drum((x * (TILE - 1.5), y * (TILE - 1.5), 0), 1.3, 3, ACID)
    return model.picture()


def props() -> dict[str, Sheet]:
    still = {draw.__name__: [Tag("idle", [draw()])] for draw in (crate, barrel, pillar, debris, bones)}
    return still | {
        "console": [Tag("idle", [console(frame) for frame in range(3)], 400)],
        "tank": [Tag("idle", [tank(frame) for frame in range(4)], 260)],
        "lamp": [Tag("idle", [lamp(2), lamp(1)], 600)],
        "exit": [Tag("idle", [stairs(frame) for frame in range(4)], 200)],
        "red_gate": gate_sheet(RED, ALARM),
        "blue_gate": gate_sheet(BLUE, glow("58b0ff")),
    }
