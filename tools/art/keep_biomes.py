"""The colours of Keep's two biomes, and the helpers that its tiles share. Ramps run from dark to light."""

from collections.abc import Callable
from dataclasses import dataclass

from palette import Color, Picture, Ramp, mixed, rgb
from tilesets import SIZE

CLEAR: Color = (0, 0, 0, 0)


@dataclass(frozen=True)
class Biome:
    name: str
    void: Color
    wall: Ramp
    floor: Ramp
    wood: Ramp
    cloth: Ramp
    trim: Ramp
    water: Ramp
    leaf: Ramp
    flame: Ramp
    blossoms: Ramp
    # Bones and cobwebs in place of windows and shields.
    haunted: bool

    def shadow(self, alpha: int) -> Color:
        return faded(self.void, alpha)


def colors(text: str) -> Ramp:
    return tuple(rgb(word) for word in text.split())


# Cool walls stand round a warm floor in the castle; in the crypt the only warmth is what the squad brings.
CASTLE = Biome(
    "castle", rgb("15121f"),
    wall=colors("231f36 393654 4e4d70 66688c 8a8fb0 b9bfd6"),
    floor=colors("3f3242 5a4a52 6e5c5e 786563 836f69 988273"),
    wood=colors("33202b 55322f 734635 8a583a a87246"),
    cloth=colors("43142b 6e1c33 8f2638 a8343c c8503f"),
    trim=colors("8a5430 d0963e f6d878"),
    water=colors("1a2c55 224777 2a5f92 387cab 6db9d3 d2f1f0"),
    leaf=colors("20382f 2e5238 3c6a3c 4c8040 7aab4c"),
    flame=colors("c8402c f5842e ffc94d fff6c8"),
    blossoms=colors("f4eee0 f6d878 e87a8c"),
    haunted=False)
CRYPT = Biome(
    "crypt", rgb("0b1016"),
    wall=colors("131f26 213538 304c49 44665b 688c76 a0bd9a"),
    floor=colors("1d202f 2c3143 3a4154 41495c 495364 5c6876"),
    wood=colors("1f1a24 382c33 4e3e3e 5f4d46 786353"),
    cloth=colors("211538 38205a 4b2a72 5e3886 7e52a4"),
    trim=colors("4e6276 8fa8b4 d8ecec"),
    water=colors("0a2a33 0e4a4c 11665c 1f9474 5fe0a0 d2ffd0"),
    leaf=colors("1f2a2c 2c3d34 3a503c 4a6444 7c9458"),
    flame=colors("2456b8 2ea4e0 7ce8f0 eaffff"),
    blossoms=colors("7ce8f0 c58cf0 dcf9a0"),
    haunted=True)
BIOMES = (CASTLE, CRYPT)

BONES = colors("6e6258 b3a68c e4dcc0")


def faded(color: Color, alpha: int) -> Color:
    return color[0], color[1], color[2], alpha


def painted(color_at: Callable[[int, int], Color], width: int = SIZE, height: int = SIZE) -> Picture:
    return {(x, y): color for y in range(height) for x in range(width) if (color := color_at(x, y))[3]}


def over(below: Picture, above: Picture) -> Picture:
    def blended(under: Color, color: Color) -> Color:
        alpha = color[3] + under[3] * (255 - color[3]) // 255
        return faded(mixed(under, color, color[3] / alpha), alpha)

    return below | {pixel: blended(below.get(pixel, CLEAR), color) for pixel, color in above.items()}


def typed(biome: Biome, rows: str, left: int = 0, top: int = 0) -> Picture:
    """Digits are wall tones, a-e cloth, f-i flame, j-n leaf, o-q bone, r-v wood, x-z trim and A-F floor."""
    legend = {"#": biome.void, "-": biome.shadow(80)}
    for letters, ramp in (("012345", biome.wall), ("abcde", biome.cloth), ("fghi", biome.flame), ("jklmn", biome.leaf),
                          ("opq", BONES), ("rstuv", biome.wood), ("xyz", biome.trim), ("ABCDEF", biome.floor),
                          ("GHIJKL", biome.water), ("XYZ", biome.blossoms)):
        legend |= dict(zip(letters, ramp))
    return {(left + x, top + y): legend[letter]
            for y, row in enumerate(rows.split()) for x, letter in enumerate(row) if letter != "."}
