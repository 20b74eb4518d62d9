"""Mine's looks. The atlases and the rules are written together, so their tile numbers agree."""

from itertools import product
from pathlib import Path

import mine_tiles as tiles
from atlas import Atlas
from look_text import LookText
from mine_tiles import LAVA, SEAMS, Seam

# The tallest room that gets pit props.
TALLEST_PROP = 4


class MineLook(LookText):
    def __init__(self, seam: Seam) -> None:
        super().__init__()
        self.seam = seam
        self.atlas = Atlas(12)

    def behind(self) -> None:
        seam, add, each = self.seam, self.atlas.add, self.atlas.each
        self.layer("back", "The far wall of the tunnels.")
        self.rule("backdrop", "!#", each([tiles.backdrop(seam, variant) for variant in range(4)]))
        self.layer("props", "Pit props reach from roof to floor. Each rule is a stamp of one height.")
        cap, post = add(tiles.post(seam, capped=True)), add(tiles.post(seam, capped=False))
        for height in range(2, TALLEST_PROP + 1):
            column = ["_"] * (height - 1) + ["#"] + ["."] * height + ["#"]
            self.rule(f"prop_{height} modulo=4,1 chance=0.8", "/".join(column), "/".join([cap] + [post] * (height - 1)))
        self.rule("stalactites chance=0.3", "# / . / .", each([tiles.stalactites(seam, shape) for shape in range(4)]))
        self.rule("roots noise=0.12 noise_level=0.55 key=damp", "# / . / _",
                  each([tiles.roots(seam, shape) for shape in range(3)]))
        self.layer("lights", "A lantern and its glow are one animated stamp.")
        self.rule("lantern modulo=4,1 phase=2,0 chance=0.6 pivot=0.5,0.5", "_ # _ / !# . !# / _ . _",
                  add(*(tiles.lantern(seam, frame) for frame in range(3)), side=3, milliseconds=170))

    def ground(self) -> None:
        seam, add, each = self.seam, self.atlas.add, self.atlas.each
        self.layer("ground", "All that a player stands on, climbs or keeps out of.")
        self.rule("rock", "#", each([tiles.rock(seam, variant) for variant in range(5)]))
        self.rule("timber", "timber", add(tiles.timber(seam)))
        self.rule("ladder", "rungs", add(tiles.ladder(seam)))
        self.rule("braced_plank flip=x", "solid plank _", add(tiles.plank(seam, braced=True)))
        self.rule("plank", "plank", add(tiles.plank(seam, braced=False)))
        self.rule("spikes", "spikes", add(tiles.spikes()))
        self.rule("rails", "rails", add(tiles.rails(seam)))
        self.layer("edges", "These do not stop, so a corner gets two.")
        self.rule("turf noise=0.12 noise_level=0.55 key=damp offset=0,-8 stop=0", ". / # / _",
                  each([tiles.turf(seam, variant) for variant in range(3)]))
        for side, pattern, options in (("top", "!# / # / _", ""), ("bottom", "_ / # / !#", ""),
                                       ("left", "!# # _", " flip=x")):
            self.rule(f"{side} stop=0{options}", pattern, each([tiles.rock_edge(seam, n, side) for n in range(2)]))
        self.rule("ore noise=0.2 noise_seed=3 noise_level=0.6 chance=0.5", "#",
                  each([tiles.ore(seam, variant) for variant in range(3)]))

    def in_front(self) -> None:
        seam, add = self.seam, self.atlas.add
        self.layer("gloom dual", "Rock darkens away from the tunnels. These tiles lie on the corners of the grid.")
        for number, lit in enumerate(product((False, True), repeat=4)):
            if not all(lit):
                a, b, c, d = ("!#" if is_lit else "#" for is_lit in lit)
                self.rule(f"gloom_{number}", f"{a} {b} _ / {c} {d} _ / _ _ _", add(tiles.gloom(seam, lit)))
        self.layer("liquids place=over", "Over the entities, so that they wade.")
        for kind, ramp, alpha in (("water", seam.water, 150), ("lava", LAVA, 255)):
            for name, pattern, surface in ((f"deep_{kind}", f"{kind} / {kind} / _", False), (kind, kind, True)):
                self.rule(name, pattern,
                          add(*(tiles.liquid(ramp, alpha, frame, surface) for frame in range(4)), milliseconds=220))

    def write(self, folder: Path) -> None:
        for part in (self.behind, self.ground, self.in_front):
            part()
        name = self.seam.name
        self.atlas.write(folder / f"{name}.png")
        head = [f"tileset tiles image={name}.png", *self.atlas.animations]
        if self.seam is SEAMS[0]:
            lines = [*head, "", "group rungs ladder hatch", *self.lines]
        else:
            lines = [f"# The rules of `{SEAMS[0].name}` with other pictures.", f"like {SEAMS[0].name}", "", *head]
        (folder / f"{name}.look").write_text("\n".join(lines) + "\n", "utf-8")


def write_mine_looks(folder: Path) -> None:
    for seam in SEAMS:
        MineLook(seam).write(folder)
