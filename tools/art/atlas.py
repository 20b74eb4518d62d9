"""Lays tiles out in one image, and gives the words by which a look's rules name them."""

from itertools import count
from pathlib import Path

from palette import Picture, Pixel
from sheet import moved, write_image
from tilesets import SIZE


class Atlas:
    def __init__(self, columns: int, tile_height: int = SIZE) -> None:
        self.columns = columns
        self.tile_height = tile_height
        self.picture: Picture = {}
        self.taken: set[Pixel] = set()
        # The `animation` lines of its tileset.
        self.animations: list[str] = []

    def place(self, picture: Picture, side: int) -> list[list[int]]:
        """In the first free square of `side` tiles, so that a stamp is in one piece in the tile picker."""
        for index in count():
            top, left = divmod(index, self.columns)
            square = {(left + x, top + y) for x in range(side) for y in range(side)}
            if left + side <= self.columns and not square & self.taken:
                break
        self.taken |= square
        self.picture |= moved(picture, left * SIZE, top * self.tile_height)
        return [[index + x + y * self.columns for x in range(side)] for y in range(side)]

    def add(self, *frames: Picture, side: int = 1, milliseconds: int = 0) -> str:
        """One tile or stamp; several frames animate it."""
        placed = [self.place(frame, side) for frame in frames]
        if len(placed) > 1:
            for tiles in zip(*([tile for row in rows for tile in row] for rows in placed)):
                timed = " ".join(f"{tile}:{milliseconds}" for tile in tiles)
                self.animations.append(f"  animation {tiles[0]} {timed}")
        return "/".join(",".join(map(str, row)) for row in placed[0])

    def each(self, pictures: list[Picture]) -> str:
        """Variants that are equally likely."""
        return " ".join(self.add(picture) for picture in pictures)

    def write(self, path: Path) -> None:
        rows = max(y for _, y in self.taken) + 1
        write_image(path, self.picture, (self.columns * SIZE, rows * self.tile_height))
