import configparser
import json
import shutil
import tarfile

import pytest
from driver import Display, Editor

PROGRAMS = ("tile2d_editor", "squad_proto", "hollow_explorer")


@pytest.fixture(scope="module")
def unpacked(run, build_dir, tmp_path_factory):
    """The folder that CPack wrote to, with the .tar.gz unpacked in `tar` and the .deb in `deb`."""
    folder = tmp_path_factory.mktemp("packages")
    run("cpack", "--config", build_dir / "CPackConfig.cmake", "-B", folder, cwd=folder)
    with tarfile.open(next(folder.glob("*.tar.gz"))) as archive:
        archive.extractall(folder / "tar")
    run("dpkg-deb", "--extract", next(folder.glob("*.deb")), folder / "deb")
    return folder


def files_below(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("sample", ["descent", "hollow", "keep", "mine"])
def test_an_installed_sample_checks_without_a_warning(run, prefix, sample):
    folder = prefix / "share" / "tile2d" / "projects" / sample
    report = run(prefix / "bin" / "tile2d_editor", "--check", folder)
    assert "Check passed" in report and "warning" not in report
    assert not (folder / "game").exists()


def test_installed_programs_read_the_installed_files_and_not_the_checkout(run, prefix, tmp_path):
    copy = shutil.copytree(prefix, tmp_path / "copy")
    data = copy / "share" / "tile2d"
    manifest = data / "projects" / "descent" / "project.json"
    manifest.write_text(json.dumps({"format": 1, "floor": {"slots": [2, 2]}}))
    (data / "assets" / "templates" / "rooms" / "installed.txt").write_text("")

    floor = run(copy / "bin" / "tile2d_editor", "floor", "--format", "json", cwd=tmp_path)
    assert json.loads(floor)["width"] == 32
    assert run(copy / "bin" / "squad_proto", "--rooms", "--print-floor", cwd=tmp_path) == floor
    run(copy / "bin" / "tile2d_editor", "new", "mine", cwd=tmp_path)
    assert (tmp_path / "mine" / "installed.txt").exists()


def test_the_installed_game_plays_headless(run, prefix, build_dir, tmp_path):
    outcome = run(prefix / "bin" / "squad_proto", "--headless", cwd=tmp_path)
    assert outcome and outcome == run(build_dir / "bin" / "squad_proto", "--headless")


def test_the_installed_editor_copies_its_sample_and_plays_it(prefix, tmp_path):
    display = Display()
    editor = Editor(prefix / "bin" / "tile2d_editor", display, tmp_path / "home")
    try:
        editor.settle()
        editor.click("button Make a Copy")
        editor.wait_gone("prompt")
        assert (editor.home / "descent" / "sprites" / "shambler.png").exists()
        editor.key("F9")
        game = display.xdotool("search", "--sync", "--onlyvisible", "--name", "^Descent$", "getwindowpid").strip()
        with open(f"/proc/{game}/cmdline") as arguments:
            assert arguments.read().startswith(str(prefix / "bin" / "squad_proto"))
    finally:
        editor.kill()
        display.close()


def test_edits_to_an_installed_sample_go_into_its_copy_which_is_offered_again(prefix, tmp_path):
    display = Display()
    editors = [Editor(prefix / "bin" / "tile2d_editor", display, tmp_path / "home")]
    try:
        editor = editors[0]
        editor.settle()
        editor.click("button Just Look")
        editor.command("New Room")
        editor.command("Make a Writable Copy…")
        editor.click("button Make a Copy")
        editor.wait_gone("prompt")
        assert (editor.home / "descent/rooms/room.room").exists() and not editor.title().startswith("*")
        assert not (prefix / "share/tile2d/projects/descent/rooms/room.room").exists()
        editor.menu("Help", "Manual")
        editor.wait_text(str(prefix / "share/doc/tile2d/README.md"))
        assert (prefix / "share/doc/tile2d/README.md").exists()
        editor.key("Escape")
        editor.quit()

        editors.append(editor := Editor(prefix / "bin" / "tile2d_editor", display, tmp_path / "home"))
        editor.settle()
        editor.click("button Open That Copy")
        editor.wait_gone("prompt")
        assert not any("Installed sample" in mark.name for mark in editor.marks())
    finally:
        for editor in editors:
            editor.kill()
        display.close()


def test_the_desktop_entry_names_an_installed_program_and_icon(prefix):
    entries = configparser.ConfigParser(interpolation=None)
    entries.read(prefix / "share" / "applications" / "tile2d.desktop")
    entry = entries["Desktop Entry"]
    assert (prefix / "bin" / entry["Exec"].split()[0]).is_file()
    assert (prefix / "share" / "icons" / "hicolor" / "256x256" / "apps" / f"{entry['Icon']}.png").is_file()


def test_the_fonts_are_installed_as_files_with_their_licences(prefix):
    fonts = list((prefix / "share" / "tile2d" / "fonts").iterdir())
    assert fonts and all(font.is_file() and not font.is_symlink() for font in fonts)
    assert (prefix / "share" / "doc" / "tile2d" / "third_party" / "README.md").is_file()


def test_both_packages_hold_the_whole_installed_tree_and_work(run, prefix, unpacked):
    for root in (next((unpacked / "tar").iterdir()), unpacked / "deb" / "usr"):
        assert files_below(root) == files_below(prefix)
        assert {path.name for path in (root / "bin").iterdir()} == set(PROGRAMS)
        assert "Check passed" in run(root / "bin" / "tile2d_editor", "--check", cwd=root)


def test_the_deb_depends_on_the_libraries_that_the_programs_load(run, unpacked):
    depends = run("dpkg-deb", "--field", next(unpacked.glob("*.deb")), "Depends")
    assert all(name in depends for name in ("libglfw3", "libspng", "libuv1", "libgl1"))
