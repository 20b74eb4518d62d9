import json
import os
import shutil
import subprocess

import pytest


@pytest.fixture
def launch(build_dir, tmp_path):
    """Runs a built program in an empty folder with no display."""
    variables = {name: value for name, value in os.environ.items() if not name.endswith("DISPLAY")}

    def run(program, *arguments, cwd=tmp_path):
        return subprocess.run([build_dir / "bin" / program, *map(str, arguments)], cwd=cwd, env=variables, text=True,
                              capture_output=True, timeout=120)
    return run


@pytest.fixture
def desk(source_dir, tmp_path):
    return shutil.copytree(source_dir / "tests" / "data" / "desk", tmp_path / "мой проект")


@pytest.mark.parametrize("name, seed, depth", [("descent", 1, 1), ("descent", 4294967295, 9), ("hollow", "010", 3),
                                               ("keep", 7, 4)])
@pytest.mark.parametrize("below", ["", "rooms", "rooms/", "project.json"])
def test_the_printed_floor_is_the_editors_byte_for_byte(launch, source_dir, name, seed, depth, below):
    project = source_dir / "projects" / name
    where = ["--seed", seed, "--depth", depth]
    game = launch("squad_proto", "--rooms", f"{project}/{below}", *where, "--print-floor")
    assert (game.returncode, game.stderr) == (0, "")
    assert game.stdout == launch("tile2d_editor", "floor", project, *where, "--format", "json").stdout


def test_rooms_alone_means_the_current_project_or_else_the_sample(launch, desk, tmp_path):
    floors = set()
    for folder in (desk, tmp_path):
        floor = launch("squad_proto", "--rooms", "--print-floor", cwd=folder).stdout
        assert floor == launch("tile2d_editor", "floor", "--format", "json", cwd=folder).stdout
        floors.add(floor)
    assert len(floors) == 2


def test_a_rooms_folder_outside_the_current_project_is_found(launch, desk, tmp_path):
    (desk / "rooms").rename(tmp_path / "common")
    (desk / "project.json").write_text('{"format": 1, "rooms": "../common"}')
    game = launch("squad_proto", "--rooms", tmp_path / "common", "--print-floor", cwd=desk)
    assert game.stdout == launch("tile2d_editor", "floor", desk, "--format", "json").stdout


@pytest.mark.parametrize("folder, cause", [("nowhere", "no such folder"), ("catalog", "neither a project nor"),
                                           ("rooms", "depth 1")])
def test_a_set_that_cannot_be_built_says_why_and_gives_the_built_in_map(launch, desk, folder, cause):
    for room in (desk / "rooms").iterdir():
        room.unlink()
    game = launch("squad_proto", "--rooms", desk / folder, "--print-floor")
    assert game.returncode == 1
    assert cause in game.stderr and "built-in map" in game.stderr
    assert game.stdout == launch("squad_proto", "--print-floor").stdout
    assert json.loads(game.stdout)["entities"]


def test_headless_prints_the_same_pinned_bytes_whatever_the_other_flags(launch, desk):
    plain = launch("squad_proto", "--headless")
    assert plain.returncode == 0
    assert plain.stdout.startswith("outcome: descended")
    assert plain.stdout.endswith("state hash: e0822c35d3cc33f1\n")
    assert launch("squad_proto", "--rooms", desk, "--seed", 9, "--depth", 4, "--headless").stdout == plain.stdout


def test_accept_passes_its_four_criteria(launch):
    result = launch("squad_proto", "--accept", "--rooms", "nowhere")
    assert (result.returncode, result.stderr) == (0, "")
    assert [line[:6] for line in result.stdout.splitlines()] == ["[PASS]"] * 4


@pytest.mark.parametrize("call", [
    "squad_proto --seed -1", "squad_proto --seed 4294967296", "squad_proto --seed 1.5", "squad_proto --depth 0",
    "squad_proto --start 3", "squad_proto --start 1,2,3", "squad_proto --unknown", "squad_proto --headless --accept",
    "hollow_explorer --seed -1", "hollow_explorer --seed 4294967296", "hollow_explorer --at 3",
    "hollow_explorer --at 0,3000000000", "hollow_explorer --at 1,2,3", "hollow_explorer --depth 0",
    "hollow_explorer --start 3", "hollow_explorer --depth 2 --at 1,2"])
def test_a_wrong_call_exits_with_2_and_names_the_flag(launch, call):
    result = launch(*call.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert call.split()[1] in result.stderr


@pytest.mark.parametrize("call", ["squad_proto", "hollow_explorer --at -5,-60"])
@pytest.mark.linux
def test_without_a_display_a_game_says_so(launch, call):
    result = launch(*call.split())
    assert result.returncode == 1
    assert "display" in result.stderr


def test_the_explorer_refuses_a_project_with_no_world(launch, desk):
    result = launch("hollow_explorer", desk)
    assert result.returncode == 1
    assert "no world" in result.stderr


def test_the_explorer_takes_a_depth_only_in_the_side_view(launch, desk):
    result = launch("hollow_explorer", desk, "--depth", 2)
    assert result.returncode == 1
    assert "`side`" in result.stderr


@pytest.mark.linux
def test_the_explorer_says_why_a_side_view_has_no_floor(launch, tmp_path):
    launch("tile2d_editor", "new", "cave", "--template", "side")
    assert "display" in launch("hollow_explorer", "cave").stderr
    (tmp_path / "cave" / "rooms" / "fork.room").unlink()
    result = launch("hollow_explorer", "cave")
    assert result.returncode == 1
    assert "`fork`" in result.stderr and "display" not in result.stderr


@pytest.mark.parametrize("folder", ["projects/keep", "projects/mine", "assets/templates/castle",
                                    "assets/templates/side"])
def test_a_project_with_art_passes_the_strict_check(launch, source_dir, folder):
    result = launch("tile2d_editor", "--check", source_dir / folder, "--strict")
    assert result.returncode == 0, result.stdout
