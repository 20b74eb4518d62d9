"""The colours that all the art shares."""

import colorsys

Color = tuple[int, int, int, int]
Pixel = tuple[int, int]
# Pixels by their place from the pivot.
Picture = dict[Pixel, Color]
# Five tones, darkest first.
Ramp = tuple[Color, ...]


def rgb(text: str) -> Color:
    red, green, blue = bytes.fromhex(text)
    return red, green, blue, 255


def mixed(start: Color, end: Color, amount: float) -> Color:
    red, green, blue, alpha = (round(a + (b - a) * amount) for a, b in zip(start, end))
    return red, green, blue, alpha


INK = rgb("12101c")


def tone(color: Color, steps: float) -> Color:
    """Lighter or darker. Shadows turn towards violet and highlights towards yellow."""
    hue, saturation, value = colorsys.rgb_to_hsv(*(channel / 255 for channel in color[:3]))
    turn = ((0.14 if steps > 0 else 0.72) - hue + 0.5) % 1 - 0.5
    hue += max(-0.022, min(0.022, turn)) * abs(steps)
    saturation = min(1, max(0, saturation * (1 - 0.16 * steps) if steps > 0 else saturation - 0.035 * steps))
    value = min(1, value * (1.2 if steps > 0 else 1.36) ** steps)
    red, green, blue = (round(channel * 255) for channel in colorsys.hsv_to_rgb(hue % 1, saturation, value))
    return red, green, blue, color[3]


def ramp(text: str) -> Ramp:
    return tuple(tone(rgb(text), steps) for steps in (-2.4, -1.3, -0.4, 0.5, 1.6))


def glow(text: str) -> Ramp:
    """For what gives light, and so has no dark side."""
    color = rgb(text)
    return color, color, color, mixed(color, rgb("ffffff"), 0.25), mixed(color, rgb("ffffff"), 0.7)


STEEL = ramp("8e9ab4")
IRON = ramp("4c5268")
WHITE = ramp("dde2ea")
BONE = ramp("dccfae")
WOOD = ramp("b07c48")
GOLD = ramp("eab444")
RED = ramp("d8483c")
BLUE = ramp("4488dc")
GREEN = ramp("68b058")
VIOLET = ramp("a064c8")
FIRE = glow("ffb43c")
CYAN = glow("58e4f0")
ACID = glow("a8f048")
ALARM = glow("ff4050")
