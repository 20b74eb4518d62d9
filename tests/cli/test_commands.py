import json
import os
import shlex
import shutil
import signal
import subprocess

import pytest
from PIL import Image


def edit(path, old, new):
    text = path.read_bytes()
    assert old in text
    path.write_bytes(text.replace(old, new, 1))


def snapshot(folder):
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.rglob("*") if path.is_file()}


def test_check_prints_the_table_and_a_line_a_seed_and_passes_with_warnings(cli, crypt_copy):
    lines = cli("--check", crypt_copy).stdout.splitlines()
    assert lines[0].split() == ["ROOM", "SIZE", "DOORS", "SPAWNS", "THEME", "STATE"]
    assert lines[2].split() == ["gallery", "14x5", "8", "2", "RUST", "ok"]
    assert sum(line.startswith("[PASS] depth 1, seed") for line in lines) == 5
    assert lines[-1] == "Check passed: 8 rooms, 20 floors; 1 warning"


@pytest.mark.linux
def test_check_reports_every_broken_file_in_one_run(cli, crypt_copy):
    edit(crypt_copy / "rooms/gallery.room", b"ghoul", b"goul")
    edit(crypt_copy / "rooms/nave.room", b"weight", b"\xe2\xe5\xf1")
    (crypt_copy / "rooms/lost.room").symlink_to("nowhere")
    report = cli("--check", crypt_copy / "project.json", expect=1).stdout
    assert "rooms/gallery.room:13:16: error: unknown id `goul`; did you mean `ghoul`?" in report
    assert "rooms/nave.room:3:1: error: the file is not UTF-8" in report
    assert "rooms/lost.room: error: cannot be read: No such file" in report
    as_json = json.loads(cli(crypt_copy, "--check", "--format", "json", expect=1).stdout)
    assert (as_json["passed"], as_json["errors"]) == (False, 3)
    assert [room["name"] for room in as_json["rooms"] if not room["usable"]] == ["gallery", "lost", "nave"]


def test_check_sums_up_a_long_range_and_names_the_first_seed_that_fails(cli, crypt_copy):
    assert "[PASS] depth 1, 500 seeds: 9 rooms" in cli("--check", crypt_copy, "--seeds", "1..500").stdout
    floors = map(json.loads, cli("floor", crypt_copy, "--seeds", "1..500", "--format", "json").stdout.splitlines())
    failing = [floor["seed"] for floor in floors if len(floor["entities"]) < 6]
    edit(crypt_copy / "project.json", b"{", b'{"expect": [{"that": "entities >= 6", "depth": [1, 1]}],')
    report = cli("--check", crypt_copy, "--seeds", "1..500", expect=1).stdout
    assert f"[FAIL] depth 1, {len(failing)} of 500 seeds" in report
    assert f"seed {failing[0]}" in next(line for line in report.splitlines() if line.startswith("project.json:1:"))


def test_the_project_is_the_current_folder_else_the_sample(cli, crypt_copy, source_dir):
    assert cli("floor", cwd=crypt_copy).stdout == cli("floor", crypt_copy, "--seed", 1, "--depth", 1).stdout
    assert cli("floor").stdout == cli("floor", source_dir / "projects/descent").stdout


def test_the_extension_of_the_output_gives_the_format(cli, crypt_copy, tmp_path):
    for name in ("a.JSON", "a.png", "a.txt"):
        assert cli("floor", crypt_copy, "--seed", 5, "-o", name).stdout == ""
    floor = json.loads((tmp_path / "a.JSON").read_text())
    assert Image.open(tmp_path / "a.png").size == (16 * floor["width"], 16 * floor["height"])
    x, y = floor["start"]
    assert (tmp_path / "a.txt").read_text().splitlines()[1 + y][x] == "@"


def test_a_project_with_errors_gives_what_it_can_and_exit_code_1(cli, crypt_copy):
    edit(crypt_copy / "rooms/gallery.room", b"0.80", b"80")
    done = cli("floor", crypt_copy, "--seeds", "4294967290..4294967295", "--format", "json", expect=1)
    assert "gallery.room:13:11: error" in done.stderr
    assert len(done.stdout.splitlines()) == 6 and "gallery" not in done.stdout


def test_a_newer_format_is_refused_and_nothing_is_written(cli, crypt_copy, tmp_path):
    edit(crypt_copy / "project.json", b'"format": 1', b'"format": 3')
    edit(crypt_copy / "rooms/cell.room", b"size", b"SIZE")
    before = snapshot(tmp_path)
    assert "format 3" in cli("fmt", crypt_copy, expect=1).stderr
    assert "format 3" in cli("floor", crypt_copy, "-o", "a.json", expect=1).stderr
    assert snapshot(tmp_path) == before


def test_users_text_stays_text_in_json(cli, crypt_copy):
    edit(crypt_copy / "rooms/porch.room", b"name porch", 'name "кры\\"льцо {0}\\\\"\nsong "a\\tb"'.encode())
    rooms = json.loads(cli("floor", crypt_copy, "--format", "json").stdout)["rooms"]
    assert {"song": "a\tb"} == next(room["properties"] for room in rooms if room["name"] == 'кры"льцо {0}\\')


def test_fmt_rewrites_only_what_differs_and_never_a_broken_file(cli, crypt_copy):
    rooms = crypt_copy / "rooms"
    clean = (rooms / "gallery.room").read_bytes()
    edit(rooms / "gallery.room", b"size 14 5", b"SIZE\t14x5 ")
    before = snapshot(crypt_copy)
    assert cli("fmt", crypt_copy, "--check", expect=1).stdout == "rooms/gallery.room\n"
    assert snapshot(crypt_copy) == before

    edit(rooms / "cell.room", b"size", b"SIZE 1 1\nsize")
    before = snapshot(crypt_copy)
    assert "cell.room" in cli("fmt", crypt_copy, expect=1).stderr
    assert (rooms / "gallery.room").read_bytes() == clean
    assert [path.name for path, state in snapshot(crypt_copy).items() if state != before[path]] == ["gallery.room"]


def test_fmt_keeps_a_theme_by_the_name_that_was_typed(cli, tmp_path):
    (tmp_path / "rooms").mkdir()
    (tmp_path / "project.json").write_text('{"format": 1, "themes": [{"name": "Ash"}, {"name": "Moss"}]}')
    room = tmp_path / "rooms/cell.room"
    room.write_text("SIZE 5x5\ntheme Moss\ntiles\n##+##\n#...#\n#...#\n#...#\n#####\n")
    cli("fmt")
    assert {"size 5 5", "theme Moss"} <= set(room.read_text().splitlines())


@pytest.mark.parametrize("template", ["rooms", "castle", "side", "world"])
def test_a_new_project_is_named_after_its_folder_and_has_no_problems(cli, tmp_path, template):
    cli("new", "games/моя игра/", "--template", template)
    project = tmp_path / "games/моя игра"
    assert json.loads((project / "project.json").read_text())["name"] == "моя игра"
    assert json.loads(cli("--check", project, "--seeds", "1..200", "--format", "json").stdout)["problems"] == []
    cli("fmt", project, "--check")


@pytest.mark.parametrize("folder", ["world", "Ann's $5 game"])
@pytest.mark.linux
def test_new_ends_with_the_command_that_opens_the_project(cli, editor_program, tmp_path, folder):
    program, project = shlex.split(cli("new", folder).stderr.splitlines()[-1])
    assert os.path.samefile(program, editor_program) and (tmp_path / folder).samefile(project)


def test_new_replaces_nothing(cli, tmp_path):
    (tmp_path / "game/rooms").mkdir(parents=True)
    (tmp_path / "game/rooms/hall.room").write_text("mine")
    before = snapshot(tmp_path)
    assert "rooms/hall.room" in cli("new", "game", expect=1).stderr
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize("call, words", [
    ("floor --sead 1", "did you mean `--seed`?"), ("flor", "did you mean `floor`?"), ("check", "`--check`"),
    ("floor --seed -1", "0 to 4294967295"), ("floor --seed 4294967296", "0 to 4294967295"),
    ("floor --seed 1 --seed 2", "--seed"), ("floor --seed", "--seed"), ("floor --seeds 5..1", "A..B"),
    ("floor --seed 1 --seeds 1..2", "not both"), ("floor --depth 0", "--depth"), ("floor --format xml", "`tmj`"),
    ("floor -o a.gif", "--format"), ("floor --seeds 1..2 -o a.png", "one floor"), ("floor nowhere", "no such"),
    ("fmt .", "project.json"), ("fmt a b", "too many"), ("new", "DIR"), ("new a --template caves", "`world`"),
    ("nowhere.room", "no such"),
])
def test_a_wrong_call_exits_with_2_and_says_why(cli, tmp_path, call, words):
    done = cli(*call.split(), expect=2)
    assert words in done.stderr.splitlines()[0]
    assert done.stdout == "" and not any(tmp_path.iterdir())


def test_help_lists_every_command_and_each_has_its_own(cli):
    summary = cli("--help").stdout
    for command in ("--check", "new", "fmt", "floor", "import", "stamp", "world", "stats", "diff", "find"):
        usage = cli(command, "--help").stdout.splitlines()[0].removeprefix("Usage: ")
        assert usage.startswith(f"tile2d_editor {command} ") and usage in summary
        assert summary.split(usage)[1].splitlines()[1].endswith(".")
    assert cli("--version").stdout.startswith("tile2d_editor 1.")


def test_a_full_disk_is_an_error(editor_program, crypt_copy):
    with open("/dev/full", "w") as full:
        done = subprocess.run([editor_program, "floor", crypt_copy], stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 1 and "No space left" in done.stderr


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize("command, project, extent, name", [
    ("floor", "crypt", ("--seeds", "1..2000000"), "a.json"),
    ("room", "crypt", ("--name", "gallery", "--seeds", "1..20000000"), "a.json"),
    ("world", "hollow", ("--region", "0,-8000,8192,8192"), "a.json"),
    ("world", "hollow", ("--region", "0,-8000,8192,8192"), "a.png")])
@pytest.mark.linux
def test_a_signal_leaves_the_old_output_file_and_nothing_else(editor_program, frozen, tmp_path, number, command,
                                                              project, extent, name):
    (tmp_path / name).write_text("old")
    with subprocess.Popen([editor_program, command, frozen / project, *extent, "-o", tmp_path / name],
                          preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)) as process:
        while process.poll() is None and not any(tmp_path.glob(".*.tmp")):
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(0.01)
        process.send_signal(number)
    assert process.returncode == 130
    assert (tmp_path / name).read_text() == "old" and not any(tmp_path.glob(".*"))


@pytest.mark.linux
def test_an_output_that_is_a_file_of_the_project_is_refused_by_any_path(cli, small_keep, tmp_path):
    (tmp_path / "folder").symlink_to(small_keep)
    (tmp_path / "soft.json").symlink_to(small_keep / "project.json")
    (tmp_path / "dangling.json").symlink_to(small_keep / "flows/new.flow")
    (tmp_path / "hard.json").hardlink_to(small_keep / "catalog/entities.txt")
    (tmp_path / "map.tileset.png").symlink_to(small_keep / "looks/tiles.png")
    own = ["project.json", "rooms/../project.json", "rooms/vault.room", "rooms/new.room", "flows/keep.flow",
           "looks/stone.look", "looks/tiles.png", "world.json"]
    before = snapshot(tmp_path)
    for name in [*(small_keep / name for name in own), "folder/project.json", "soft.json", "hard.json",
                 "dangling.json"]:
        assert "choose another name" in cli("floor", small_keep, "--format", "json", "-o", name, expect=1).stderr
    assert "map.tileset.png" in cli("floor", small_keep, "-o", "map.tmj", expect=1).stderr
    assert snapshot(tmp_path) == before
    cli("floor", small_keep, "-o", small_keep / "rooms/floor.json")


@pytest.mark.parametrize("call", [
    ("floor",), ("room", "--name", "cell"), ("world", "--region", "0,0,4,4"), ("stats", "--seeds", "1..2")])
def test_no_command_writes_over_its_own_project_or_another(cli, frozen, crypt_copy, tmp_path, call):
    project = shutil.copytree(frozen / ("hollow" if call[0] == "world" else "crypt"), tmp_path / "own")
    before = snapshot(tmp_path)
    for target in (project, crypt_copy):
        refusal = cli(call[0], project, *call[1:], "-o", target / "project.json", expect=1)
        assert "own project.json" in refusal.stderr
    assert snapshot(tmp_path) == before


@pytest.mark.linux
def test_dev_stdout_is_written_through_to_a_pipe_or_after_what_a_file_holds(cli, editor_program, frozen, tmp_path):
    call = ["floor", frozen / "crypt", "--format", "json"]
    floor = cli(*call).stdout
    assert cli(*call, "-o", "/dev/stdout").stdout == floor
    log = tmp_path / "log"
    log.write_text("before\n")
    with log.open("a") as stream:
        subprocess.run([editor_program, *call, "-o", "/dev/stdout"], stdout=stream, check=True)
        stream.write("after\n")
    assert log.read_text() == f"before\n{floor}after\n" and list(tmp_path.iterdir()) == [log]


@pytest.mark.linux
def test_upgrading_the_frozen_projects_keeps_every_pinned_hash(cli, build_dir, frozen, tmp_path):
    copies = shutil.copytree(frozen, tmp_path / "copies")
    for name in ("crypt", "descent", "hollow"):
        assert "project.json" in cli("upgrade", copies / name).stdout.split()
        assert json.loads((copies / name / "project.json").read_text())["format"] == 2
        cli("--check", copies / name)
    subprocess.run([build_dir / "tests" / "pinned_hashes_as_built", copies], check=True)


def test_upgrade_quotes_what_would_be_read_anew_and_then_has_nothing_to_do(cli, crypt_copy):
    edit(crypt_copy / "rooms/porch.room", b"name porch", b"name porch\ngroup east")
    old = json.loads(cli("floor", crypt_copy, "--format", "json").stdout)
    assert cli("upgrade", cwd=crypt_copy).stdout.split() == ["project.json", "rooms/porch.room"]
    new = json.loads(cli("floor", crypt_copy, "--format", "json").stdout)
    assert {"group": "east"} in [room["properties"] for room in new["rooms"]]
    assert (new["format"], new["tiles"], new["rooms"]) == (2, old["tiles"], old["rooms"])
    before = snapshot(crypt_copy)
    assert "already" in cli("upgrade", crypt_copy).stderr and snapshot(crypt_copy) == before


def test_upgrade_changes_nothing_when_a_file_is_broken_or_no_project_is_named(cli, crypt_copy):
    (crypt_copy / "rooms/broken.room").write_text("size 5\n")
    before = snapshot(crypt_copy)
    assert "rooms/broken.room" in cli("upgrade", crypt_copy, expect=1).stderr and snapshot(crypt_copy) == before
    assert "not a project" in cli("upgrade", expect=2).stderr


def test_strict_makes_a_warning_fail_the_check(cli, crypt_copy):
    (crypt_copy / "rooms/tomb.room").unlink()
    cli("--check", crypt_copy, "--strict")
    room = min((crypt_copy / "rooms").glob("*.room"))
    room.write_text("wieght 3\nTile2D.future 1\n" + room.read_text())
    assert "2 warnings" in cli("--check", crypt_copy).stdout
    report = json.loads(cli("--check", crypt_copy, "--strict", "--format", "json", expect=1).stdout)
    assert not report["passed"]
    assert [problem["code"] for problem in report["problems"]] == ["misspelt-key", "reserved-key"]


def test_falling_back_on_the_sample_is_said(cli, tmp_path):
    assert "Descent sample" in cli("--check").stderr
    (tmp_path / "project.json").write_text('{"format": 1}')
    assert "sample" not in cli("fmt", "--check").stderr


def test_one_fault_has_one_code_in_every_kind_of_file(cli, crypt_copy):
    for folder in ("sprites", "blueprints"):
        (crypt_copy / folder).mkdir(exist_ok=True)
    for name in ("rooms/big.room", "sprites/big.png"):
        with open(crypt_copy / name, "wb") as file:
            file.truncate(17 << 20)
    (crypt_copy / "rooms/odd.room").write_text("theme mauve\nsize 1 1\ntiles\n.\n")
    (crypt_copy / "blueprints/b.blueprint").write_text("k=Keep\n---\nk\n[Prefabs]\nz=Spawn(zz)\n---\nz\n")
    (crypt_copy / "sprites/lost.aseprite.json").write_text('{"frames": []}')
    (crypt_copy / "sprites/game.json").write_text("{}")
    report = json.loads(cli("--check", crypt_copy, "--format", "json", expect=1).stdout)
    assert {problem["file"]: problem["code"] for problem in report["problems"]} == {
        "rooms/big.room": "file-too-large", "sprites/big.png": "file-too-large", "rooms/odd.room": "unknown-theme",
        "blueprints/b.blueprint": "unknown-id", "sprites/lost.aseprite.json": "sheet-without-image",
        "rooms/tomb.room": "no-door"}


def test_a_fault_of_many_depths_is_one_short_line(cli, tmp_path):
    (tmp_path / "project.json").write_text(json.dumps(
        {"format": 1, "depth_curve": [{"depth": depth, "danger_budget": 1} for depth in range(1, 51)]}))
    assert "(also at 49 more depths, from 2 to 50)" in cli("--check", expect=1).stdout
