"""The application's icon: a small room with a door."""

from model import ALONG_GRID, Model, Vector
from palette import GOLD, Picture, Ramp, glow, ramp
from sheet import moved

SIZE = 32


def icon() -> Picture:
    def floor(at: Vector) -> Ramp:
        column, row = int((at[0] + 7.1) // 5.9), int((at[1] + 7.1) // 5.9)
        if at[2] < -0.01:
            return ramp("48547c")
        return GOLD if (column, row) == (1, 1) else ramp("58b8c8") if (column + row) % 2 else ramp("3c88a8")

    model, wall = Model(ALONG_GRID), ramp("b4c0dc")
    model.box((0, 0, -2), (10.6, 10.6, 2), floor)
    model.box((-8.85, 0, 5.5), (1.75, 10.6, 5.5), wall)
    model.box((0, -8.85, 5.5), (10.6, 1.75, 5.5),
              lambda at: glow("ffb43c") if -1.2 < at[0] < 4.7 and at[2] < 8 else wall)
    return moved(model.picture(), SIZE // 2, 19)


def enlarged(picture: Picture, scale: int) -> Picture:
    return {(x * scale + dx, y * scale + dy): color
            for (x, y), color in picture.items() for dx in range(scale) for dy in range(scale)}
