import ctypes
import io
import json
import os
import shutil
import struct
import zipfile

import pytest

ROOM = "size 5 5\ntiles\n##+##\n#...#\n+...+\n#...#\n##+##\n"
SMALL = {"project.json": '{"format": 1}', "rooms/a.room": ROOM}


@pytest.fixture(scope="module")
def floor_of(build_dir):
    """The JSON of floor 5 of a pack with its art, through the C interface, or why there is none."""
    lib = ctypes.CDLL(str(build_dir / "lib" / "libtile2d_c.so"))
    lib.tile2d_project_open_pack.restype = lib.tile2d_generate_floor.restype = ctypes.c_void_p
    lib.tile2d_level_art_json.restype = lib.tile2d_level_error.restype = ctypes.c_char_p

    def generate(pack):
        project = ctypes.c_void_p(lib.tile2d_project_open_pack(pack, ctypes.c_size_t(len(pack))))
        level = ctypes.c_void_p(lib.tile2d_generate_floor(project, 5, 1))
        text = (lib.tile2d_level_error(level) or lib.tile2d_level_art_json(level)).decode()
        lib.tile2d_level_free(level)
        lib.tile2d_project_close(project)
        return text
    return generate


def printed_floor(cli, project):
    return cli("floor", project, "--seed", 5, "--format", "json", "--show", "art").stdout.strip()


def files_of(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()


@pytest.mark.linux
def test_a_pack_is_a_standard_zip_of_what_the_project_reads(cli, floor_of, small_keep, tmp_path):
    room = min(small_keep.glob("rooms/*.room"))
    room.rename(room.with_name("зал.room"))
    files = files_of(small_keep)
    (small_keep / "notes.txt").write_text("not for players")
    cli("pack", small_keep, "-o", "a.zip")
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        assert archive.namelist() == sorted(files)
        assert {name: archive.read(name) for name in archive.namelist()} == files
    assert floor_of((tmp_path / "a.zip").read_bytes()) == printed_floor(cli, small_keep)


def test_the_same_files_give_the_same_bytes(cli, small_keep, tmp_path):
    cli("pack", small_keep, "-o", "a.zip")
    other = shutil.copytree(small_keep, tmp_path / "elsewhere")
    for path in other.rglob("*"):
        os.utime(path, (1e9, 1e9))
    cli("pack", "-o", "b.zip", cwd=other)
    assert (other / "b.zip").read_bytes() == (tmp_path / "a.zip").read_bytes()
    assert {entry.date_time for entry in zipfile.ZipFile(other / "b.zip").infolist()} == {(1980, 1, 1, 0, 0, 0)}


@pytest.mark.linux
def test_files_above_the_project_go_into_its_pack(cli, floor_of, small_keep, tmp_path):
    before = printed_floor(cli, small_keep)
    (tmp_path / "common").mkdir()
    (small_keep / "rooms").rename(tmp_path / "common" / "rooms")
    manifest = json.loads((small_keep / "project.json").read_text())
    (small_keep / "project.json").write_text(json.dumps(manifest | {"rooms": "../common/rooms"}))
    cli("pack", small_keep, "-o", "a.zip")
    assert floor_of((tmp_path / "a.zip").read_bytes()) == before
    zipfile.ZipFile(tmp_path / "a.zip").extractall(tmp_path / "out")
    assert printed_floor(cli, tmp_path / "out" / "project") == before

    (small_keep / "project.json").write_text(json.dumps(manifest | {"rooms": str(tmp_path / "common" / "rooms")}))
    assert "full path" in cli("pack", small_keep, "-o", "b.zip", expect=1).stderr
    assert not (tmp_path / "b.zip").exists()


def test_a_faulty_project_and_its_own_files_are_refused(cli, small_keep, tmp_path):
    before = files_of(small_keep)
    assert "project's own" in cli("pack", small_keep, "-o", small_keep / "project.json", expect=1).stderr
    assert files_of(small_keep) == before
    (tmp_path / "a.zip").write_text("old")
    (small_keep / "rooms" / "broken.room").write_text("size 5 5\n")
    assert "rooms/broken.room" in cli("pack", small_keep, "-o", "a.zip", expect=1).stderr
    assert (tmp_path / "a.zip").read_text() == "old"


@pytest.mark.parametrize("method, spelt", [
    (zipfile.ZIP_STORED, lambda name: f"./{name}"),
    (zipfile.ZIP_DEFLATED, lambda name: f"My game/{name}"),
    (zipfile.ZIP_DEFLATED, lambda name: f"a/b/{name}".replace("/", "\\"))])
@pytest.mark.linux
def test_a_zip_made_by_hand_opens(cli, floor_of, small_keep, method, spelt):
    extras = {"rooms/": "", "rooms/._a.room": "junk", ".DS_Store": "junk", "old/project.json": "{"}
    files = {spelt(name): content for name, content in (files_of(small_keep) | extras).items()}
    assert floor_of(zipped(files | {"__MACOSX/project.json": "junk"}, method)) == printed_floor(cli, small_keep)


def patched(pack, offset, form, value):
    """With a member of each record in the list of files replaced."""
    first, *records = pack.split(b"PK\x01\x02")
    member = struct.pack(form, value)
    return b"PK\x01\x02".join([first] + [each[:offset - 4] + member + each[offset - 4 + len(member):]
                                         for each in records])


@pytest.mark.parametrize("cause, make", [
    ("not a zip", lambda: b"project.json"),
    ("cut short", lambda: zipped(SMALL)[:-40]),
    ("`rooms/a.room` is damaged", lambda: zipped(SMALL, zipfile.ZIP_STORED).replace(b"#...#", b"#..##")),
    ("encrypted", lambda: patched(zipped(SMALL), 8, "<H", 1)),
    ("Deflate", lambda: zipped(SMALL, zipfile.ZIP_BZIP2)),
    ("is a link", lambda: patched(zipped(SMALL), 38, "<I", 0o120777 << 16)),
    ("not UTF-8", lambda: zipped(SMALL).replace(b"a.room", b"\x82.room")),
    ("leads out", lambda: zipped(SMALL | {"../a.room": ROOM})),
    ("twice", lambda: zipped(SMALL | {"rooms\\a.room": ROOM})),
    ("no project.json", lambda: zipped({"rooms/a.room": ROOM})),
    ("one project", lambda: zipped({"a/project.json": "{}", "b/project.json": "{}"})),
    ("limit of 16 MiB", lambda: patched(zipped(SMALL), 24, "<I", 2**24 + 1)),
    ("limit of 256 MiB", lambda: patched(zipped({str(name): "" for name in range(17)}), 24, "<I", 2**24)),
    ("limit of 50000", lambda: zipped({str(name): "" for name in range(50_001)}, zipfile.ZIP_STORED))])
@pytest.mark.linux
def test_a_zip_that_cannot_be_read_says_why(floor_of, cause, make):
    error = floor_of(make())
    assert error.startswith("pack: error: cannot be read: ") and cause in error
