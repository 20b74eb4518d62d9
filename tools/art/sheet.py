"""Packs pictures into a PNG file, with the JSON that Aseprite would export beside it."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from palette import INK, Picture, Pixel, mixed

NEIGHBOURS = ((0, -1), (1, 0), (0, 1), (-1, 0))


@dataclass
class Tag:
    name: str
    frames: list[Picture]
    milliseconds: int = 140


Sheet = list[Tag]


def outlined(picture: Picture) -> Picture:
    """With a dark edge that keeps a little of the colour it borders."""
    edge = {(x + dx, y + dy): mixed(color, INK, 0.86) for (x, y), color in picture.items() for dx, dy in NEIGHBOURS}
    return edge | picture


def moved(picture: Picture, dx: int, dy: int) -> Picture:
    return {(x + dx, y + dy): color for (x, y), color in picture.items()}


def box_round(pixels: Iterable[Pixel]) -> dict[str, int]:
    xs, ys = zip(*pixels)
    return {"x": min(xs), "y": min(ys), "w": max(xs) - min(xs) + 1, "h": max(ys) - min(ys) + 1}


def write_image(path: Path, picture: Picture, size: Pixel) -> None:
    image = Image.new("RGBA", size)
    for pixel, color in picture.items():
        image.putpixel(pixel, color)
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, optimize=True)


def write_sheet(path: Path, sheet: Sheet) -> None:
    """A row of trimmed frames for each tag."""
    whole = box_round(pixel for tag in sheet for picture in tag.frames for pixel in picture)
    size = {"w": whole["w"], "h": whole["h"]}
    packed: Picture = {}
    frames: list[str] = []
    tags = []
    for row, tag in enumerate(sheet):
        tags.append({"name": tag.name, "from": len(frames), "to": len(frames) + len(tag.frames) - 1,
                     "direction": "forward"})
        left, top = 0, row * (whole["h"] + 1)
        for picture in tag.frames:
            box = box_round(picture)
            packed |= moved(picture, left - box["x"], top - box["y"])
            frames.append(json.dumps({
                "filename": f"{path.stem} {len(frames)}",
                "frame": box | {"x": left, "y": top},
                "trimmed": box != whole,
                "spriteSourceSize": box | {"x": box["x"] - whole["x"], "y": box["y"] - whole["y"]},
                "sourceSize": size,
                "duration": tag.milliseconds}))
            left += box["w"] + 1
    extent = box_round(packed)
    write_image(path, packed, (extent["w"], extent["h"]))
    foot = {"frame": 0, "bounds": {"x": 0, "y": 0} | size, "pivot": {"x": -whole["x"], "y": -whole["y"]}}
    meta = {"image": path.name, "format": "RGBA8888", "size": {"w": extent["w"], "h": extent["h"]}, "scale": "1",
            "frameTags": tags, "slices": [{"name": "foot", "keys": [foot]}]}
    lines = ",\n  ".join(frames)
    path.with_suffix(".json").write_text(f'{{"frames": [\n  {lines}\n],\n"meta": {json.dumps(meta)}}}\n', "utf-8")
