#!/usr/bin/env python3
"""Draws the sprites of the sample projects and templates, and the icon. Needs Pillow. The results are committed."""

from pathlib import Path

from creatures import creatures
from icon import SIZE, enlarged, icon
from keep_biomes import CASTLE
from keep_look import LookWriter, write_looks
from keep_sprites import keep_sprites
from mine_look import MineLook, write_mine_looks
from mine_tiles import EARTH
from PIL import Image
from pixel_maps import read_maps
from props import props
from sheet import Sheet, Tag, moved, write_image, write_sheet
from terrain import terrain
from tilesets import tilesets

ROOT = Path(__file__).resolve().parents[2]


def hovering(sheet: Sheet) -> Sheet:
    frames = sheet[0].frames
    return [Tag("idle", [moved(frames[n % len(frames)], 0, -rise) for n, rise in enumerate((0, 1, 2, 1))], 220)]


def descent() -> dict[str, Sheet]:
    loot = read_maps("descent_loot.txt")
    loot["blue_key"] = read_maps("descent_loot.txt", "qrR", "abB")["red_key"]
    return creatures() | props() | tilesets() | {name: hovering(sheet) for name, sheet in loot.items()}


def hollow() -> dict[str, Sheet]:
    coats = {"leader": "abB", "gunner": "qrR", "medic": "hgG"}
    squad = {name: read_maps("hollow.txt", "abB", coat)["explorer"] for name, coat in coats.items()}
    return read_maps("hollow.txt") | squad


def keep() -> dict[str, Sheet]:
    return keep_sprites() | {name: hovering(sheet) for name, sheet in read_maps("keep_loot.txt").items()}


def mine() -> dict[str, Sheet]:
    shared = read_maps("hollow.txt")
    own = read_maps("mine.txt")
    brass = read_maps("mine.txt", "123", "xyY")
    kept = ("slime", "bat", "beetle", "crate", "barrel", "chest", "crystal", "mushroom", "bones",
            "coin", "gem", "relic")
    return {name: shared[name] for name in kept} | own | {
        "explorer": shared["explorer"] + own["explorer"],
        "iron_key": hovering(own["iron_key"]), "brass_key": hovering(brass["iron_key"]),
        "brass_gate": brass["iron_gate"], "wicket": read_maps("mine.txt", "123", "dwW")["iron_gate"]}


def write_templates(folder: Path) -> None:
    """Each has one look of a sample, and a few of its sprites."""
    LookWriter(CASTLE).write(folder / "castle/looks")
    MineLook(EARTH).write(folder / "side/looks")
    for template, sheets, names in (
            ("castle", keep(), "leader gunner medic exit skeleton archer crate brazier chest roast iron_key iron_gate"),
            ("side", mine(), "explorer exit slime crate coin iron_key iron_gate")):
        for name in names.split():
            write_sheet(folder / template / "sprites" / f"{name}.png", sheets[name])


def main() -> None:
    write_templates(ROOT / "assets/templates")
    write_looks(ROOT / "projects/keep/looks")
    write_mine_looks(ROOT / "projects/mine/looks")
    for project, sheets in (("descent", descent()), ("hollow", hollow()), ("keep", keep()), ("mine", mine())):
        for name, sheet in sheets.items():
            write_sheet(ROOT / "projects" / project / "sprites" / f"{name}.png", sheet)
    for name, tile in terrain().items():
        write_image(ROOT / "projects/hollow/sprites/tiles" / f"{name}.png", tile, (16, 16))
    write_image(ROOT / "assets/icon.png", enlarged(icon(), 8), (SIZE * 8, SIZE * 8))
    sizes = [(side, side) for side in (16, 32, 48, 256)]
    Image.open(ROOT / "assets/icon.png").save(ROOT / "assets/icon.ico", sizes=sizes)


if __name__ == "__main__":
    main()
