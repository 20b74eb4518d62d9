"""Keep's looks. The atlases and the rules are written together, so their tile numbers agree."""

from collections.abc import Callable
from pathlib import Path

import keep_floors as floors
import keep_patches as patches
import keep_walls as walls
from atlas import Atlas
from keep_biomes import BIOMES, Biome, painted
from keep_patches import CORNERS, RISE, Joins
from look_text import LookText
from palette import Picture, Pixel
from tilesets import SIZE

GROUPS = """
group doorway door boss_door
group jamb    wall door boss_door
group wet     water planks wall
group chasm   pit planks wall
group lawn    grass wall
group deck    planks wall door boss_door"""

FACE = "_ / # / !#"
BETWEEN_FACES = "_ _ _ / # # # / !# !# !#"
NAMES = {(0, -1): "n", (1, 0): "e", (0, 1): "s", (-1, 0): "w",
         (1, -1): "ne", (1, 1): "se", (-1, 1): "sw", (-1, -1): "nw"}


def images_of(joins: Joins, symmetry: str) -> set[Joins]:
    """The neighbourhoods that one rule covers with its `flip=x` or `turn`."""
    def changed(step: Pixel) -> Pixel:
        return (-step[1], step[0]) if symmetry == "turn" else (-step[0], step[1])

    found = set()
    while joins not in found:
        found.add(joins)
        joins = frozenset(map(changed, joins))
    return found


class LookWriter(LookText):
    def __init__(self, biome: Biome) -> None:
        super().__init__()
        self.biome = biome
        self.tiles = Atlas(16)
        self.tall = Atlas(8, 2 * SIZE)

    def patch(self, kind: str, group: str, draw: Callable[[Biome, Joins], Picture], symmetry: str) -> None:
        """The edges of a patch of `kind`, which ends where its neighbours are not of `group`."""
        covered = images_of(patches.blob()[0], symmetry)
        for joins in patches.blob():
            if joins in covered:
                continue
            images = images_of(joins, symmetry)
            covered |= images
            matters = [step for step in NAMES if step not in CORNERS or step in patches.corners_between(joins)]
            cells = {step: group if step in joins else f"!{group}" for step in matters} | {(0, 0): kind}
            pattern = "/".join(" ".join(cells.get((x, y), "_") for x in (-1, 0, 1)) for y in (-1, 0, 1))
            name = "_".join([kind, *(NAMES[step] for step in matters if step not in joins)])
            self.rule(f"{name} set={kind} {symmetry * (len(images) > 1)}".strip(), pattern,
                      self.tiles.add(draw(self.biome, joins)))

    def ground(self) -> None:
        biome, add, each = self.biome, self.tiles.add, self.tiles.each
        self.layer("ground", "Every cell gets one opaque tile here.")
        self.rule("face", FACE, each([walls.face(biome, variant) for variant in range(5)]))
        self.rule("masonry noise=0.16 noise_level=0.52 chance=0.7", "# # # / # # # / # # #",
                  each([walls.rubble(biome, variant) for variant in range(5)]))
        self.rule("rock", "#", add(painted(lambda x, y: biome.void)))
        for kind, grand in (("door", False), ("boss_door", True)):
            self.rule(f"{kind} turn", f"_ _ _ / jamb {kind} jamb / _ _ _", add(floors.threshold(biome, grand)))
        self.rule("ripples", "water", " ".join(
            add(*(floors.water(biome, variant, frame) for frame in range(4)), milliseconds=260)
            for variant in range(3)))
        self.rule("planks", "planks", each([floors.planks(biome, variant) for variant in range(4)]))
        self.rule("spikes", "spikes", add(floors.spikes(biome)))
        self.rule("white_marble modulo=2,1 checker=horizontal", "marble", add(floors.marble(biome, True)))
        self.rule("black_marble", "marble", add(floors.marble(biome, False)))
        self.rule("cobbles noise=0.13 noise_level=0.64", "",
                  each([floors.paving(biome, floors.COBBLES[variant % 2], variant) for variant in range(4)]))
        self.rule("great_slab chance=0.09 reserve", "_ _ _ / _ . . / _ . .", " ".join(
            add(floors.paving(biome, [(0, 0, 32, 32)], variant), side=2) for variant in (31, 34)))
        self.rule("cracked chance=0.05", ".", each([floors.cracked(biome, variant) for variant in range(2)]))
        self.rule("flagstones", "", each([floors.paving(biome, slabs, variant)
                                          for variant, slabs in enumerate(floors.PAVINGS + floors.PAVINGS[:1] * 3)]))

    def edges(self) -> None:
        biome, add, whole = self.biome, self.tiles.add, patches.blob()[0]
        self.layer("patches", "Banks, brinks and borders. A rule is named for the sides on which its patch ends.")
        self.patch("water", "wet", patches.bank, "flip=x")
        self.patch("pit", "chasm", patches.pit, "flip=x")
        self.rule("abyss set=pit", "pit", add(patches.pit(biome, whole)))
        self.patch("grass", "lawn", patches.grass, "flip=x")
        self.rule("lawn set=grass", "grass", self.tiles.each([patches.grass(biome, whole, n) for n in range(3)]))
        self.patch("carpet", "carpet", patches.carpet, "turn")
        self.rule("weave set=carpet", "carpet", add(patches.carpet(biome, whole)))
        self.patch("planks", "deck", patches.beams, "turn")

    def scatter(self) -> None:
        biome, add, each = self.biome, self.tiles.add, self.tiles.each
        self.layer("inlay", "Rooms paint their mosaics here, under the litter and the shadows.")
        self.rule("drain chance=0.012", ". . . / . . . / . . .", add(floors.drain(biome)))
        self.layer("scatter yields_to=inlay", "What lies about, and what hangs on the walls.")
        self.rule("lily chance=0.14 jitter=-3..3,-2..2", "_ water _ / water water water / _ water _",
                  add(floors.lily(biome)))
        self.rule("blossoms chance=0.4 jitter=-3..3,-2..2", "_ lawn _ / lawn grass lawn / _ lawn _",
                  each(floors.scattered(biome, floors.BLOSSOMS)))
        self.rule("moss noise=0.17 noise_seed=2 noise_level=0.62 chance=0.6", ".",
                  each([floors.moss(biome, variant) for variant in range(5)]))
        litter = each(floors.scattered(biome, floors.LITTER))
        self.rule("sweepings chance=0.12 turn jitter=-1..1,-1..1", "# / . / _", litter)
        self.rule("litter chance=0.03 jitter=-2..2,-2..2", ".", litter)
        self.rule("remains chance=0.015", ".", self.tiles.each(floors.scattered(biome, floors.REMAINS)))
        self.rule("face_end flip=x stop=0", "_ _ _ / !# # _ / _ !# _", add(walls.face_end(biome)))
        self.rule("banner modulo=4,1 phase=2,0 chance=0.45", BETWEEN_FACES, add(walls.banner(biome)))
        self.rule("hanging modulo=4,1 phase=2,0 chance=0.8", BETWEEN_FACES, each(walls.hangings(biome)))
        self.rule("ivy modulo=2,1 phase=1,0 noise=0.17 noise_seed=2 noise_level=0.56", FACE, add(walls.ivy(biome)))

    def light(self) -> None:
        biome, add = self.biome, self.tiles.add
        self.layer("shadows", "These do not stop, so a corner gets two.")
        for name, pattern, across, down in (("north", "# / !# / _", 0, -1), ("west", "# !# _", -1, 0),
                                            ("east", "_ !# #", 1, 0), ("corner", "# !# _ / !# !# _ / _ _ _", -1, -1)):
            self.rule(f"shadow_{name} stop=0", pattern, add(walls.shadow(biome, across, down)))
        self.rule("under_bridge", "planks / pit / _", add(walls.trestle(biome)))
        self.layer("lights", "A torch and its glow are one animated stamp.")
        self.rule("cobweb chance=0.3 flip=x", "# # _ / # walkable _ / _ _ _", add(walls.cobweb(biome)))
        self.rule("torch modulo=4,1 chance=0.85 pivot=0.5,0", "_ _ _ / _ _ _ / # # # / !# !# !# / !# !# !#",
                  add(*(walls.torch(biome, frame) for frame in range(4)), side=3, milliseconds=130))

    def heights(self) -> None:
        biome = self.biome
        self.layer(f"tops place=among offset=0,-{RISE}", "Raised a little, so that they hide the feet behind them.")
        self.patch("wall", "#", patches.wall_top, "flip=x")
        self.layer("furniture tileset=tall place=among", "Two tiles tall.")
        self.rule("overgrown_pillar noise=0.17 noise_seed=2 noise_level=0.56", "pillar",
                  self.tall.add(walls.column(biome, overgrown=True)))
        self.rule("pillar", "pillar", self.tall.add(walls.column(biome, overgrown=False)))
        self.rule("shelf_top", "_ / shelf / shelf", self.tall.add(walls.shelf_top(biome)))
        self.rule("shelf", "shelf", self.tall.each([walls.bookcase(biome, variant) for variant in range(4)]))

    def write(self, folder: Path) -> None:
        for part in (self.ground, self.edges, self.scatter, self.light, self.heights):
            part()
        name = self.biome.name
        inlays = Atlas(6)
        for draw in (floors.compass, floors.sigil):
            inlays.add(draw(self.biome), side=3)
        for atlas, suffix in ((self.tiles, ""), (self.tall, "_tall"), (inlays, "_inlays")):
            atlas.write(folder / f"{name}{suffix}.png")
        head = [f"tileset tiles image={name}.png", *self.tiles.animations,
                f"tileset tall image={name}_tall.png size=16,32", f"tileset inlays image={name}_inlays.png"]
        if self.biome is BIOMES[0]:
            lines = [*head, GROUPS, *self.lines]
        else:
            remains = next(index for index, line in enumerate(self.lines) if line.startswith("rule remains"))
            lines = [f"# The {BIOMES[0].name}'s rules with other pictures, and more bones.", f"like {BIOMES[0].name}",
                     "", *head, "", "layer scatter yields_to=inlay", "",
                     "rule ossuary noise=0.2 noise_seed=5 noise_level=0.6 chance=0.3 jitter=-2..2,-2..2",
                     *self.lines[remains + 1:remains + 3]]
        (folder / f"{name}.look").write_text("\n".join(lines) + "\n", "utf-8")


def write_looks(folder: Path) -> None:
    for biome in BIOMES:
        LookWriter(biome).write(folder)
