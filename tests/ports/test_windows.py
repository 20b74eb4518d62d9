"""The Windows package, unpacked and run under Wine."""
import json
import re
import shutil
import subprocess
import sys
import zipfile

import pytest
from driver import wait_for
from forms import set_field, wait_in_console, weight
from PIL import Image
from wine import Wine, windows_path

PROGRAMS = ["tile2d_editor.exe", "squad_proto.exe", "hollow_explorer.exe"]
SYSTEM_LIBRARIES = {"advapi32", "gdi32", "iphlpapi", "kernel32", "msvcrt", "ole32", "psapi", "shell32", "user32",
                    "userenv", "ws2_32"}


@pytest.fixture(scope="module")
def wine(tmp_path_factory):
    system = Wine(tmp_path_factory.mktemp("wine") / "prefix")
    yield system
    system.close()


@pytest.fixture(scope="module")
def unpacked(build_dir, tmp_path_factory):
    folder = tmp_path_factory.mktemp("unpacked") / "мои программы"
    zipfile.ZipFile(next(build_dir.glob("tile2d-*-Windows-*.zip"))).extractall(folder)
    return next(folder.iterdir())


@pytest.fixture
def project(source_dir, tmp_path):
    return shutil.copytree(source_dir / "tests/data/desk", tmp_path / "мой 地牢")


@pytest.fixture
def start_editor(wine, unpacked, tmp_path):
    editors = []

    def start(*project):
        program = unpacked / "tile2d_editor.exe"
        editors.append(wine.start_editor(program, tmp_path / "home", *map(windows_path, project)))
        return editors[-1]

    yield start
    for editor in editors:
        editor.kill()


def headers_of(file):
    return subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", file], text=True)


@pytest.mark.parametrize("name", [*PROGRAMS, "tile2d_editor.com", "tile2d_c.dll"])
def test_it_needs_only_the_libraries_of_windows(unpacked, name):
    needed = {library.lower() for library in re.findall(r"DLL Name: (\S+)\.dll", headers_of(unpacked / name))}
    assert "kernel32" in needed and needed <= SYSTEM_LIBRARIES


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_has_no_console_but_an_icon_and_a_manifest(source_dir, unpacked, name):
    assert "(Windows GUI)" in headers_of(unpacked / name)
    program = (unpacked / name).read_bytes()
    assert b"PerMonitorV2" in program and (source_dir / "assets/icon.ico").read_bytes()[-200:] in program


def test_the_package_has_its_fonts_samples_header_and_licences(unpacked):
    assert len(list((unpacked / "share/tile2d/fonts").iterdir())) == 6
    for file in ["include/tile2d/tile2d.h", "share/tile2d/projects/keep/project.json", "share/doc/tile2d/LICENSE",
                 *(f"share/doc/tile2d/third_party/{name}.txt" for name in ("libfreetype-dev", "mingw-w64-common"))]:
        assert (unpacked / file).is_file()


def test_the_pinned_hashes_hold(wine, source_dir, build_dir):
    wine.run(build_dir / "windows/bin/pinned_hashes.exe", *sorted(source_dir.glob("tests/data/format*")))


def test_a_c_program_gets_the_floor_of_linux_from_the_dll(wine, unpacked, source_dir, build_dir, editor_program):
    program = shutil.copy(build_dir / "windows/bin/c_interface_test.exe", unpacked)
    crypt = source_dir / "tests/data/crypt"
    expected = subprocess.check_output([editor_program, "floor", crypt, "--seed", "42", "--format", "json"])
    assert json.loads(wine.run(program, crypt)) == json.loads(expected)


def test_the_tests_of_the_command_line_pass(wine, unpacked, source_dir, tmp_path):
    (tmp_path / "bin").mkdir()
    for name in ("tile2d_editor.com", *PROGRAMS[1:]):
        script = tmp_path / "bin" / name[:-4]
        script.write_text(f'#!/bin/sh\nexec wine "{unpacked / name}" "$@"\n')
        script.chmod(0o755)
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", source_dir / "tests/cli", "-m",
               "not linux", f"--basetemp={tmp_path / 'work'}"]
    done = subprocess.run(command, env={**wine.env, "TILE2D_BUILD_DIR": str(tmp_path)}, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-20000:]


@pytest.mark.parametrize("sample, call", [
    ("keep", "floor --seed 7 --depth 3 -o a.json"), ("keep", "floor --seed 7 --show art -o a.png"),
    ("keep", "floor --seed 7 -o a.tmj"), ("mine", "floor --seeds 1..20 -o a.txt"), ("descent", "floor -o a.png"),
    ("descent", "floor -o a.tmj"), ("descent", "stats --seeds 1..500 --format json"), ("keep", "pack -o a.zip"),
    *(("hollow", f"world --region -50,-60,120,90 -o a.{kind}") for kind in ("json", "png", "tmj"))])
def test_exports_have_the_bytes_of_linux(wine, unpacked, editor_program, source_dir, tmp_path, sample, call):
    command, *options = call.split()
    shutil.copytree(source_dir / "projects" / sample, tmp_path / sample)
    results = []
    for name, run in [("linux", lambda *words, cwd: subprocess.check_output([editor_program, *words], cwd=cwd)),
                      ("windows", lambda *words, cwd: wine.run(unpacked / "tile2d_editor.exe", *words, cwd=cwd))]:
        (tmp_path / name).mkdir()
        printed = run(command, f"../{sample}", *options, cwd=tmp_path / name)
        results.append((printed, {path.name: path.read_bytes() for path in (tmp_path / name).iterdir()}))
    assert any(results[0]) and results[0] == results[1]


def test_a_project_lives_beyond_the_old_limit_on_paths(wine, unpacked, tmp_path):
    folder = tmp_path.joinpath(*["длинное имя папки" * 3] * 6)
    assert len(str(folder)) > 260
    editor = unpacked / "tile2d_editor.com"
    wine.run(editor, "new", windows_path(folder), "--template", "castle")
    assert b"Check passed" in wine.run(editor, "--check", windows_path(folder))
    wine.run(editor, "floor", windows_path(folder), "-o", windows_path(folder / "图.png"))
    assert Image.open(folder / "图.png").width > 0


@pytest.mark.parametrize("folder, words", [(r"\\?\C:\my_game", b"give the share a drive letter"),
                                           (r"Q:\my_game", b"there is no such drive")])
def test_a_place_that_cannot_be_used_is_refused(wine, unpacked, folder, words):
    call = ["wine", unpacked / "tile2d_editor.com", "new", folder]
    done = subprocess.run(call, env=wine.env, capture_output=True, timeout=60)
    assert done.returncode != 0 and words in done.stderr


def test_the_installer_installs_and_removes_only_its_own_files(wine, build_dir):
    wine.run(next(build_dir.glob("tile2d-*-Windows-*.exe")), "/S")
    folder = wine.prefix / "drive_c/Program Files/tile2d"
    assert b"Check passed" in wine.run(folder / "tile2d_editor.com", "--check", folder / "share/tile2d/projects/mine")
    assert any(wine.prefix.glob("drive_c/ProgramData/**/Start Menu/**/tile2d.lnk"))
    (folder / "mine.room").write_text("mine")
    wine.run(folder / "Uninstall.exe", "/S")
    wait_for(lambda: [path.name for path in folder.iterdir()] == ["mine.room"], "the uninstaller")


def test_the_editor_paints_saves_reloads_and_recovers(wine, start_editor, project):
    arena = project / "rooms/arena.room"
    # More watched folders than Windows reports on in one go.
    for number in range(200):
        (project / "rooms" / str(number)).mkdir()
    editor = start_editor(project)
    editor.click("tile 1,1")
    editor.key("2")
    editor.click("tile 3,2")
    editor.key("ctrl+s")
    assert b"\n#..#....#\n" in arena.read_bytes() and not list(project.rglob("*.tmp"))

    arena.write_text(re.sub(r"(weight .*\n)?tiles", "weight 55\ntiles", re.sub(r"weight .*\n", "", arena.read_text())))
    wait_for(lambda: weight(editor) == "55", "the reload")

    set_field(editor, "room_weight", "77")
    recoveries = "drive_c/users/*/AppData/Local/tile2d/**/*.recovery"
    wait_for(lambda: any("weight 77" in file.read_text() for file in wine.prefix.glob(recoveries)), "recovery")
    editor.kill()
    editor = start_editor(project.with_name(project.name.upper()))
    editor.click("button Recover")
    editor.key("ctrl+s")
    assert "weight 77" in arena.read_text()
    editor.quit()
    assert any(wine.prefix.glob("drive_c/users/*/AppData/Roaming/tile2d/*")) and not any(wine.prefix.glob(recoveries))
    assert weight(start_editor()) == "77"


def test_play_runs_unsaved_edits_and_stop_ends_the_game_behind_a_launcher(wine, start_editor, unpacked, project):
    manifest = json.loads((project / "project.json").read_text())
    play = ["cmd", "/c", "game.exe", "--rooms", "rooms"]
    (project / "project.json").write_text(json.dumps({**manifest, "play": play}))
    shutil.copy(unpacked / "squad_proto.exe", project / "game.exe")
    before = {path: path.read_bytes() for path in project.rglob("*") if path.is_file()}
    editor = start_editor(project)
    editor.click("tile 1,1")
    editor.key("2")
    editor.click("tile 3,2")
    editor.key("F9")
    editor.click("button Trust and Run")
    wine.display.xdotool("windowmove", "--sync", wine.display.window_named("Descent"), 1270, 710)
    assert wine.running("game.exe")
    editor.click(editor.find("button Stop", "console"))
    wait_in_console(editor, "The game was stopped.")
    wait_for(lambda: not wine.running("game.exe"), "the game to end")
    wait_for(lambda: not any(wine.prefix.glob("drive_c/users/*/**/tile2d-play-*")), "the scratch folder to go")
    assert {path: path.read_bytes() for path in project.rglob("*") if path.is_file()} == before


def test_play_starts_the_sample_game_without_asking(wine, start_editor, project):
    editor = start_editor(project)
    editor.click("tile 1,1")
    editor.key("F9")
    wait_in_console(editor, "seed 1, depth 1")
    editor.kill()
    wait_for(lambda: not wine.running("squad_proto.exe"), "the game to end with the editor")


def test_an_export_asks_through_the_dialog_of_windows(wine, start_editor, project, editor_program):
    editor = start_editor(project)
    editor.menu("File", "Export")
    editor.move("item Floor as JSON…")
    wine.display.xdotool("click", 1)
    wine.display.xdotool("windowfocus", "--sync", wine.display.window_named("Export.*"), "key", "Return")
    exported = project / "floor-1-depth-1.json"
    wait_for(exported.exists, "the exported file")
    assert exported.read_bytes() == subprocess.check_output([editor_program, "floor", project, "--format", "json"])
