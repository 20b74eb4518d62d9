"""Descent's squad and monsters. All face right."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from model import Model, Vector
from palette import ACID, ALARM, BLUE, BONE, CYAN, FIRE, GOLD, IRON, RED, STEEL, VIOLET, WHITE, Picture, Ramp, ramp
from sheet import Sheet, Tag

SIDES = (-1, 1)


@dataclass
class Pose:
    # Where in its stride it is, in radians, and whether it walks at all.
    phase: float = 0
    walking: bool = False
    # How far the body is raised.
    bob: float = 0
    # -1 winds up, 1 strikes.
    strike: float = 0

    def swing(self, side: int) -> float:
        return side * math.cos(self.phase) * self.walking

    def lift(self, side: int) -> float:
        return max(0, -side * math.sin(self.phase)) * self.walking


def legs(model: Model, pose: Pose, hip: Vector, radius: float, cloth: Ramp, boot: Ramp) -> None:
    for side in SIDES:
        x, y, z = hip[0] + pose.swing(side) * hip[2] * 0.45, side * hip[1], pose.lift(side) * 2.5
        knee = ((hip[0] + x) / 2 + 0.6 + z / 2, y, (hip[2] + z) / 2 + 0.5)
        model.rod([(hip[0], y, hip[2] + pose.bob), knee, (x, y, z + radius)], radius, cloth, radius * 0.8)
        model.ball((x + radius / 2, y, z + radius * 0.7), (radius * 1.45, radius, radius * 0.85), boot)


def soldier(armour: Ramp, trim: Ramp, visor: Ramp, calibre: float, pose: Pose) -> Picture:
    model = Model(38)
    z, kick = pose.bob, -max(0, pose.strike) * 1.2
    legs(model, pose, (0, 2.7, 9), 1.9, IRON, armour)
    model.box((-4.4, 0, 15 + z), (1.8, 3, 3.6), trim)
    model.rod([(-5, -2, 18 + z), (-5.5, -2, 25 + z)], 0.55, STEEL)
    model.ball((0, 0, 10 + z), (3, 4, 2), IRON)
    model.ball((0, 0, 14 + z), (3.8, 4.5, 4.3), armour)
    model.ball((0.6, 0, 21.5 + z), (4.1, 4, 3.9),
               lambda at: visor if at[0] > 2 and 20 < at[2] - z < 22.4 else trim if abs(at[1]) < 1 else armour)
    for side in SIDES:
        model.ball((0, side * 4.7, 16.3 + z), (2.6, 2.3, 2.1), trim)
    model.rod([(0, 5.2, 14 + z), (1 + kick, 5.4, 12 + z), (4 + kick, 4, 12.4 + z)], 1.4, armour)
    model.box((6.5 + kick, 2.6, 13.6 + z), (4, calibre, calibre + 0.2), IRON)
    model.rod([(8, 2.6, 14 + z), (13 + kick, 2.6, 14 + z)], calibre * 0.8, STEEL)
    model.spot((7 + kick, 2.6 + calibre, 14 + z), visor)
    if pose.strike > 0:
        model.ball((15.5, 2.6, 14 + z), (3, 1.6, 1.8), FIRE)
    return model.picture()


def shambler(pose: Pose) -> Picture:
    model, skin, rags = Model(), ramp("8cae68"), ramp("8c6450")
    z, lean = pose.bob, pose.strike * 1.8 + pose.swing(1) * 0.5
    legs(model, pose, (-1, 2.2, 8), 1.7, ramp("545878"), skin)
    model.ball((-0.5, 0, 11 + z), (3, 3.8, 4), rags)
    model.ball((0.5 + lean, 0, 15 + z), (4, 4.6, 3.6), lambda at: RED if at[0] < -1 and at[1] > 1 else rags)
    model.ball((4 + lean, 0.5, 19.5 + z), (3.4, 3.3, 3.6), skin)
    model.ball((6.2 + lean, 1, 16.8 + z), (1.4, 1.6, 1.3), ramp("602434"))
    for side in SIDES:
        hand = 13 + z - pose.strike * 4 - side * 1.2 + pose.swing(side)
        arm = [(1 + lean, side * 4.6, 15.5 + z), (5 + lean, side * 5, 13 + z), (10 + lean, side * 4, hand)]
        model.rod(arm, 1.35, skin)
        model.spot((7 + lean, 0.9 + side * 1.7, 20 + z), FIRE, 4)
    return model.picture()


def rusher(pose: Pose) -> Picture:
    model = Model(22)
    z, lunge = pose.bob, pose.strike * 2.5
    for side in SIDES:
        for x, order in ((3.5, side), (-5, -side)):
            foot = (x + 1 + pose.swing(order) * 4, side * 3, 1 + pose.lift(order) * 2.5)
            model.rod([(x, side * 2.6, 8 + z), ((x + foot[0]) / 2 - 2, side * 3.2, 4.5), foot], 1.8, RED, 0.9)
    model.rod([(-6, 0, 9 + z), (-10, 0, 10 + z), (-12, pose.swing(1) * 2, 14 + z)], 1.5, RED, 0.6)
    model.rod([(2 + lunge / 2, 0, 9 + z), (-5, 0, 8.5 + z)], 3.9, RED, 2.6)
    for x in (2.5, -0.5, -3.5):
        model.rod([(x, 0, 11 + z), (x - 2, 0, 16 + z + x / 3)], 1.2, BONE, 0.5)
    model.rod([(6.5 + lunge, 0, 10 + z), (11 + lunge, 0, 9 + z)], 3, BONE, 1.4)
    model.rod([(6 + lunge, 0, 7 + z), (10.5 + lunge, 0, 5.5 + z - abs(pose.strike) * 2)], 1.5, ramp("802838"), 0.9)
    model.spot((8 + lunge, 2.4, 10.6 + z), ALARM, 0)
    model.spot((7 + lunge, 2.7, 11 + z), IRON, 0)
    return model.picture()


def spitter(pose: Pose) -> Picture:
    model = Model()
    z, reach = pose.bob, pose.strike * 3
    for side in SIDES:
        for x, order in ((4, side), (-5, -side)):
            foot = (x * 1.3 + pose.swing(order) * 2.5, side * 7, 0.6 + pose.lift(order) * 2)
            model.rod([(x / 2, side * 2, 6 + z), (x, side * 6, 7.5 + z), foot], 1.4, ramp("684890"), 0.7)
    model.ball((-1, 0, 8 + z), (5.4, 4.4, 3.8), VIOLET)
    for place, size in (((-5, 0, 12 + z), 3.8), ((-2, 2.6, 11 + z), 2.3)):
        model.ball(place, size - pose.strike * 0.5, ramp("a0dc48"))
    model.rod([(2, 0, 9 + z), (3 + reach / 2, 0, 14 + z), (3 + reach, 0, 19 + z)], 2.5, VIOLET, 1.7)
    model.ball((4.5 + reach, 0, 20.5 + z), (3.8, 3, 2.9), VIOLET)
    model.ball((8 + reach, 0, 20 + z), (1.5, 2.6, 2.6), ramp("e890c0"))
    model.ball((9 + reach, 0.3, 20 + z), 1.4 + max(0, pose.strike), ACID)
    model.spot((4.5 + reach, 2.8, 21.6 + z), FIRE, 4)
    return model.picture()


def sentry(pose: Pose) -> Picture:
    model, paint = Model(), ramp("e49838")
    kick = -max(0, pose.strike) * 2
    for x, y in ((7, 4), (-6, 6), (-1, -8)):
        model.rod([(0, 0, 7), (x * 0.7, y * 0.7, 5), (x, y, 1)], 1.4, STEEL)
        model.drum((x, y, 0), 2, 1.2, IRON)
    model.drum((0, 0, 4), 2.6, 7, IRON)
    model.box((-0.5, 0, 14), (5, 4, 3.4),
              lambda at: IRON if at[2] < 12.6 and (at[0] + at[1] + at[2]) % 4 < 2 else paint)
    model.ball((-1.5, 0, 17.4), (2.8, 2.8, 2.2), STEEL)
    model.ball((-1.5, 0, 20), 1.3, ALARM if pose.bob == 0 else RED)
    for side in SIDES:
        model.rod([(4, side * 2, 14.4), (11 + kick, side * 2, 14.4)], 1.1, STEEL)
        if pose.strike > 0:
            model.ball((12.5, side * 2, 14.4), (2.6, 1.4, 1.5), FIRE)
    return model.picture()


def bloater(pose: Pose) -> Picture:
    model, skin = Model(50), ramp("bcb45c")
    z, sway, size = pose.bob, pose.swing(1), 8.2 + abs(pose.strike) + pose.strike * 0.5
    legs(model, pose, (0, 3.8, 5.5), 2.3, ramp("847c48"), skin)
    model.ball((0, sway, 12 + z), (size, size, size * 0.92), skin)
    boils = ((-0.4, 0.7, 0.5, 2.7), (0.55, 0.72, -0.2, 2), (-0.5, -0.2, 0.8, 2.4), (0.9, -0.1, 0.1, 1.6))
    for x, y, up, radius in boils:
        model.ball((x * size, y * size + sway, 12 + z + up * size), radius, FIRE if pose.strike else ramp("f07840"))
    model.ball((4.2, sway, 20.5 + z), 3.2, skin)
    model.ball((6.8, sway + 0.6, 19.4 + z), (0.9, 1.4, 0.8), ramp("602434"))
    for side in SIDES:
        model.rod([(1, side * 7.5 + sway, 14 + z), (3 - pose.swing(side) * 2, side * 10, 9 + z)], 1.7, skin)
        model.spot((6.8, sway + 0.5 + side * 1.5, 21.6 + z), IRON, 0)
    return model.picture()


def brute(pose: Pose) -> Picture:
    model, skin = Model(58), ramp("cc7c70")
    z, lean = pose.bob, pose.strike * 1.5
    legs(model, pose, (-2, 3.8, 9), 2.8, IRON, IRON)
    model.ball((-1, 0, 13 + z), (4.6, 5.6, 5), lambda at: GOLD if 10 < at[2] - z < 11.6 else skin)
    model.ball((lean, 0, 20 + z), (6.2, 8, 6), skin)
    model.ball((5.5 + lean, 0, 25 + z), 3.7, lambda at: ALARM if at[0] > 7 + lean and 25 < at[2] - z < 26.3 else STEEL)
    for side in SIDES:
        fist = (5 - pose.swing(side) * 3.5 + abs(pose.strike) * 3 + pose.strike * 3, side * 9.5,
                7 + z + max(0, -pose.strike) * 21)
        model.rod([(lean, side * 8.5, 21 + z), (fist[0] / 3, side * 11, (21 + fist[2]) / 2), fist], 3, skin, 2.4)
        model.ball(fist, 3.6, STEEL)
        model.ball((lean, side * 8, 23.5 + z), (4.2, 3.8, 3), IRON)
        model.rod([(lean, side * 8.5, 25 + z), (lean - 1, side * 10.5, 31 + z)], 1.5, BONE, 0.5)
    return model.picture()


def stalker(pose: Pose) -> Picture:
    model, hide = Model(), ramp("4c78a8")
    z, lean = pose.bob, pose.strike * 2
    model.rod([(-2, 0, 12 + z), (-7, 0, 9 + z), (-12, pose.swing(1) * 2, 12 + z)], 1.5, hide, 0.5)
    for side in SIDES:
        x, up = pose.swing(side) * 5, pose.lift(side) * 3
        model.rod([(-1, side * 2, 12 + z), (2.5 + x / 2, side * 2.6, 8 + up), (x - 2, side * 2.6, 4 + up),
                   (x + 1, side * 2.6, 0.7 + up)], 1.7, hide, 0.8)
        wrist = (7 + lean * 1.5, side * 4, 19 + z - pose.strike * 4)
        model.rod([(2 + lean, side * 3, 19 + z), (3 + lean, side * 5, 15 + z), wrist], 1.2, hide)
        blade = [wrist, (wrist[0] + 3.5, side * 4, wrist[2] - 2), (wrist[0] + 4, side * 4, wrist[2] - 8)]
        model.rod(blade, 1.2, CYAN, 0.5)
    model.rod([(-1, 0, 12 + z), (1.5 + lean, 0, 19 + z)], 1.8, hide, 3.2)
    model.rod([(5.5 + lean, 0, 24 + z), (1 + lean, 0, 26 + z), (-4 + lean, 0, 29 + z)], 2.7, ramp("b8dcec"), 0.7)
    model.spot((6.5 + lean, 2.2, 24.3 + z), ALARM, 0)
    model.spot((7.8 + lean, 0.6, 24.3 + z), ALARM, 0)
    return model.picture()


def warden(pose: Pose) -> Picture:
    model, plate, cloak = Model(64), ramp("78749c"), ramp("a82844")
    z, kick = pose.bob, -pose.strike * 2
    model.ball((-5, 0, 19 + z), (4, 10.5, 16), cloak)
    legs(model, pose, (0, 5, 15), 3.5, plate, STEEL)
    model.ball((0.5, 0, 17 + z), (5.6, 7, 5), lambda at: GOLD if at[2] - z > 18 else cloak)
    model.ball((0, 0, 27 + z), (7.4, 9.5, 8), plate)
    model.ball((6.2, 0, 27 + z), (1.8, 4, 4), GOLD)
    model.ball((7.4, 0, 27 + z), 2.5, FIRE if pose.strike else ALARM)
    model.ball((3, 0, 38 + z), (4.3, 4.2, 4.6), lambda at: IRON if at[2] - z < 36 and at[1] % 2 < 1 else BONE)
    for side in SIDES:
        model.ball((6.5, side * 2 + 0.3, 38.4 + z), 1.25, ALARM)
        model.rod([(2, side * 3.5, 40 + z), (1, side * 8.5, 43 + z), (3, side * 8, 50 + z)], 1.9, BONE, 0.5)
        model.ball((0, side * 11, 32 + z), (5.4, 5, 4.4), lambda at: GOLD if at[2] - z < 31.4 else cloak)
        x = kick - pose.swing(side) * 2
        model.rod([(0, side * 12, 28 + z), (x, side * 13.5, 21 + z)], 2.8, plate)
        model.rod([(x, side * 13, 20 + z), (x + 10, side * 12, 19 + z)], 3.3, STEEL, 2.7)
        model.ball((x + 12.3, side * 12, 19 + z), 3.2 if pose.strike > 0 else 1.5, FIRE if pose.strike > 0 else ALARM)
    return model.picture()


def animated(draw: Callable[[Pose], Picture], step_milliseconds: int) -> Sheet:
    stride = [Pose(frame * math.tau / 6, True, -1 if frame % 3 == 0 else 0) for frame in range(6)]
    return [Tag("idle", [draw(Pose()), draw(Pose(bob=-1))], 480),
            Tag("walk", [draw(pose) for pose in stride], step_milliseconds),
            Tag("attack", [draw(Pose(strike=1)), draw(Pose(strike=-1))], 130)]


def creatures() -> dict[str, Sheet]:
    return {
        "leader": animated(partial(soldier, BLUE, WHITE, FIRE, 1.0), 90),
        "gunner": animated(partial(soldier, ramp("e08c38"), IRON, CYAN, 1.7), 90),
        "medic": animated(partial(soldier, WHITE, ramp("40b484"), CYAN, 0.9), 90),
        "shambler": animated(shambler, 170),
        "rusher": animated(rusher, 65),
        "spitter": animated(spitter, 110),
        "sentry": [tag for tag in animated(sentry, 100) if tag.name != "walk"],
        "bloater": animated(bloater, 150),
        "brute": animated(brute, 150),
        "stalker": animated(stalker, 75),
        "warden": animated(warden, 160),
    }
