"""The npm package, installed outside the checkout: in Node, under tsc, and in Chromium."""
import functools
import http.server
import json
import shutil
import threading
from pathlib import Path

import pytest
from binding_contract import BindingContract, first_example, run
from PIL import Image, ImageChops


@pytest.fixture(scope="module")
def tarball(build_dir, editor_program):
    return build_dir / f"tile2d-{run(editor_program, '--version').split()[-1]}.tgz"


@pytest.fixture(scope="module")
def game(source_dir, tarball, tmp_path_factory):
    """A folder with the example, the programs of `web`, and all that they need."""
    folder = tmp_path_factory.mktemp("game")
    needs = {}
    for part in (source_dir / "bindings/js/example", Path(__file__).parent / "web"):
        shutil.copytree(part, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("node_modules", "*lock*"))
        needs |= json.loads((part / "package.json").read_text())["dependencies"]
    (folder / "package.json").write_text(json.dumps({"type": "module", "dependencies": needs}))
    run("npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline", tarball.resolve(),
        cwd=folder)
    return folder


@pytest.fixture(scope="module")
def probe(game):
    return lambda *arguments: json.loads(run("node", game / "probe.js", *arguments))


@pytest.fixture(scope="module")
def browse(game):
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=game)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield lambda query, *more: json.loads(run("node", game / "browse.js", shutil.which("chromium"),
                                                  f"http://127.0.0.1:{server.server_port}/?{query}", *more))
        server.shutdown()


def test_the_tarball_is_under_a_megabyte(tarball):
    assert tarball.stat().st_size < 1_000_000


def test_the_package_the_example_and_these_programs_pass_tsc(game, source_dir):
    shutil.copytree(source_dir / "bindings/js/src", game / "source", dirs_exist_ok=True)
    run(game / "node_modules/.bin/tsc", cwd=game)


class TestWeb(BindingContract):
    @pytest.mark.parametrize("frozen", ["tests/data/format1", "tests/data/format2"])
    def test_every_pinned_hash_holds(self, game, pack, source_dir, frozen):
        lines = (source_dir / frozen / "hashes.txt").read_text().splitlines()
        pins = [line.split() for line in lines if not line.startswith("#")]
        questions = ["\t".join([str(pack(f"{frozen}/{name}")), *rest]) for _, name, *rest in pins]
        assert pins and run("node", game / "pinned_hashes.js", *questions).split() == [pin[0] for pin in pins]

    def test_wrong_numbers_files_in_memory_and_closing(self, game, pack):
        assert run("node", game / "checks.js", pack("projects/keep")) == "passed\n"

    def test_the_rules_of_the_phaser_page_let_one_finish_a_floor(self, game, pack):
        assert run("node", game / "finish.js", pack("projects/keep")) == "passed\n"

    def test_the_example_of_the_guide_runs(self, game, pack, source_dir):
        example = first_example(source_dir / "docs/guides/web.md")
        assert len(example.splitlines()) <= 10
        (game / "guide.mjs").write_text(example)
        lines = run("node", game / "guide.mjs", cwd=pack("projects/keep").parent)
        assert "looks/castle.png" in lines and "champion" in lines

    def test_the_phaser_page_draws_the_floor_of_its_address_and_walls_block(self, game, browse, pack, printed,
                                                                            tmp_path):
        shutil.copy(pack("projects/keep"), game / "keep.zip")
        options = ("projects/keep", "--seed", 42, "--depth", 3)
        floor = json.loads(printed("floor", *options, "--format", "json"))
        x, y = start = floor["start"]
        blockers = {(entity["x"], entity["y"]) for entity in floor["entities"] if entity.get("blocks")}
        walkable = {kind["symbol"] for kind in floor["legend"] if kind["move"] == "floor"}
        while floor["kinds"][y - 1][x] in walkable and (x, y - 1) not in blockers:
            y -= 1
        assert y < start[1] and floor["tiles"][y - 1][x] == "#", "choose a seed with a wall north of its start"

        page = browse("seed=42&depth=3", tmp_path / "page.png", f"ArrowUp:{x},{y}")
        assert page["errors"] == [] and page["level"] == "Keep, seed 42, depth 3"
        assert page["cells"] == ["{},{}".format(*start), f"{x},{y}"]

        # The page shows 384 by 256 pixels of art round the hero, twice as large. Sprites, the header and animated tiles
        # cover the rest.
        printed("floor", *options, "--show", "art", "-o", tmp_path / "art.png")
        art = Image.open(tmp_path / "art.png").convert("RGB")
        left = min(max(start[0] * 16 + 8 - 192, 0), art.width - 384)
        top = min(max(start[1] * 16 + 16 - 128, -16), art.height - 256)
        shown = Image.open(tmp_path / "page.png").convert("RGB").resize((384, 256), Image.NEAREST)
        difference = ImageChops.difference(shown, art.crop((left, top, left + 384, top + 256)))
        alike = sum(max(pixel) <= 2 for pixel in difference.crop((0, 40, 384, 256)).getdata())
        assert 0.9 < alike / (384 * 216) < 1
