"""System headers can be included from anywhere and an archive tolerates undefined symbols, so the build alone does
not keep the targets apart. Each rule is also tried on a part that may break it, which shows that it can fail."""
import os
import re
import subprocess

import pytest

INCLUDES = {"window": r"GLFW/|glad/|GL/|X11/|tile2d/window/window", "imgui": r"imgui",
            "editor": r"(^|/)(model|ui|cli)/", "game": r"projects/|(^|game/)(sim|view)/"}
SYMBOLS = {"window": r"\b(glfw[A-Z]|glad|gl[A-Z]|XOpen|tile2d::Window\b)", "imgui": r"\bImGui",
           "editor": r"tile2d::(editor|cli)::", "game": r"\b(descent|hollow)::"}
# From the bottom up: a part may include only those before it. A part is a folder, or a file beside the folders. A
# folder that is not named belongs to the one that holds it, and a public header to the folder of its name.
ORDERS = {
    "app/ui": """imgui_compat style widgets view shell forms canvas exchange catalog room blueprint inspector settings
                 problems project lab flow look side world play window_host run_editor""",
    "app/model": """wording launch session view commands dock jobs settings workspace install preview tools inspector
                    exchange lab flow look side fixes world play""",
    "engine/src": """core map content floor render world look analysis export import import/tiled import/ldtk
                     import/read import/write"""}


@pytest.fixture(scope="module")
def targets(build_dir):
    rows = (line.split("\t") for line in (build_dir / "tests" / "targets.tsv").read_text().splitlines())
    return {name: (path, folders.split(";")) for name, path, folders in rows}


def includes_in(folder):
    sources = [path for path in folder.rglob("*") if path.suffix in (".c", ".h", ".cpp", ".hpp")]
    assert sources
    return {(name, path.name) for path in sources
            for name in re.findall(r'^\s*#\s*include\s*[<"](.*)[>"]', path.read_text(), re.MULTILINE)}


@pytest.mark.parametrize("kind, user, folders", [
    ("window", "engine/window", "engine/src engine/include app/model app/cli"),
    ("imgui", "app/ui", "engine app/model app/cli projects"),
    ("editor", "app/ui", "engine projects"),
    ("game", "projects", "engine app")])
def test_no_source_includes_across_a_boundary(source_dir, kind, user, folders):
    def found_in(folder):
        return [found for found in includes_in(source_dir / folder) if re.search(INCLUDES[kind], found[0])]

    assert found_in(user)
    for folder in folders.split():
        assert not found_in(folder), folder


def upward_includes(source_dir, root, order):
    def rank(path):
        parts = [index for index, part in enumerate(order) if re.match(rf"{part}[/.]", path)]
        assert parts, f"{root}/{path} has no place in ORDERS"
        return max(parts, key=lambda index: len(order[index]))

    engine = root == "engine/src"
    own = r'(?:"|<tile2d/)' if engine else f'"{root.removeprefix("app/")}/'
    folders = [source_dir / root] + ([source_dir / "engine/include/tile2d"] if engine else [])
    sources = [(path.relative_to(folder).as_posix(), path) for folder in folders for path in folder.rglob("*.[ch]pp")]
    return sorted(f"{name} includes {header}" for name, path in sources
                  for header in re.findall(rf'^#include {own}(.*)[>"]', path.read_text(), re.MULTILINE)
                  if rank(header) > rank(name))


@pytest.mark.parametrize("root", ORDERS)
def test_no_include_runs_from_a_lower_folder_up_to_a_higher_one(source_dir, root):
    order = ORDERS[root].split()
    assert upward_includes(source_dir, root, order[::-1])
    assert upward_includes(source_dir, root, order) == []


@pytest.mark.parametrize("stage, others", [("grid", "flow|side"), ("flow", "grid"), ("side", "grid|flow")])
def test_the_ways_of_laying_out_a_floor_meet_only_in_the_generator(source_dir, stage, others):
    def found_in(folder):
        return [found for found in includes_in(source_dir / folder) if re.match(f"floor/({others})/", found[0])]

    assert found_in("engine/src/floor")
    assert not found_in(f"engine/src/floor/{stage}")


@pytest.mark.parametrize("kind, user, names", [
    ("window", "squad_proto", "tile2d tile2d_model tile2d_cli descent_game hollow_game"),
    ("imgui", "tile2d_ui", "tile2d tile2d_model tile2d_cli squad_proto hollow_explorer"),
    ("editor", "tile2d_editor", "tile2d squad_proto hollow_explorer"),
    ("game", "squad_proto", "tile2d tile2d_editor")])
def test_no_binary_holds_or_needs_a_symbol_across_a_boundary(run, targets, kind, user, names):
    def found_in(name):
        return re.findall(SYMBOLS[kind], run("nm", "--demangle", targets[name][0]))

    assert found_in(user)
    for name in names.split():
        assert not found_in(name), name


def test_an_editor_file_that_includes_a_game_header_does_not_compile(source_dir, targets):
    game = source_dir / "projects" / "descent" / "game"
    header = min(game.glob("sim/*.hpp")).relative_to(game)

    def finds_it(name):
        command = [os.environ.get("CXX", "c++"), "-std=c++20", "-xc++", "-E", "-"]
        command += [f"-I{folder}" for folder in targets[name][1] if folder]
        return subprocess.run(command, input=f'#include "{header}"\n', text=True, capture_output=True).returncode == 0

    assert finds_it("squad_proto")
    for name in ("tile2d", "tile2d_model", "tile2d_ui", "tile2d_cli", "tile2d_editor"):
        assert not finds_it(name), name


def test_neither_the_engine_nor_the_editor_names_a_game(source_dir):
    for path in [*(source_dir / "engine").rglob("*.[ch]pp"), *(source_dir / "app").rglob("*.[ch]pp")]:
        # ["hollow"] is a key of LDtk's files.
        assert not re.search(r'Descent|Hollow|"descent|"hollow(?!"])|squad_proto|shambler', path.read_text()), path
