"""Small sprites, typed a character to a pixel.

A map starts with a line `NAME TAG MILLISECONDS`. Its rows hold its frames side by side, a space between them.
"""

from pathlib import Path

from palette import BLUE, BONE, CYAN, GOLD, GREEN, INK, IRON, RED, STEEL, VIOLET, WHITE, WOOD, Color, Picture, rgb
from sheet import Sheet, Tag, outlined

# Three tones of each colour: dark, middle, light.
LEGEND: dict[str, Color] = {"#": INK, "*": rgb("ffffff"), "f": rgb("f0b890"), "F": rgb("ff8c30")}
for letters, colors in (("123", STEEL), ("456", IRON), ("789", WHITE), ("qrR", RED), ("abB", BLUE), ("hgG", GREEN),
                        ("uvV", VIOLET), ("xyY", GOLD), ("dwW", WOOD), ("noO", BONE)):
    LEGEND |= dict(zip(letters, (colors[1], colors[2], colors[4])))
LEGEND |= {"e": rgb("289ca8"), "c": CYAN[0], "C": CYAN[4]}


def picture_of(rows: list[str], swaps: dict[str, str]) -> Picture:
    """It stands on its pivot, outline included."""
    return outlined({(x - len(row) // 2, y - len(rows) - 1): LEGEND[swaps.get(letter, letter)]
                     for y, row in enumerate(rows) for x, letter in enumerate(row) if letter != "."})


def read_maps(name: str, old: str = "", new: str = "") -> dict[str, Sheet]:
    """The letters of `old` are drawn as those of `new`."""
    sheets: dict[str, Sheet] = {}
    for block in (Path(__file__).parent / name).read_text("utf-8").strip().split("\n\n"):
        head, *rows = block.splitlines()
        sprite, tag, milliseconds = head.split()
        frames = [picture_of(list(frame), dict(zip(old, new))) for frame in zip(*(row.split() for row in rows))]
        sheets.setdefault(sprite, []).append(Tag(tag, frames, int(milliseconds)))
    return sheets
