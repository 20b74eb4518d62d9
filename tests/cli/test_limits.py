"""Input past a limit is refused at once, and input below it costs in proportion to its size.

Cost is processor time and peak memory of the program alone, which a busy machine does not inflate as it does the clock.
"""
import json
import os
import resource
import struct
import subprocess
import zlib

import pytest

MEBIBYTE = 1 << 20
ROOM = "start 1\nsize 5 5\ntiles\n##+##\n#...#\n+...+\n#...#\n##+##\n"


@pytest.fixture
def capped(editor_program, tmp_path):
    """Runs the program with 2 GiB of address space. Gives its exit code, its output and its processor seconds."""
    def run(*arguments):
        with subprocess.Popen([editor_program, *map(str, arguments)], cwd=tmp_path, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT, encoding="utf-8",
                              preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))) as process:
            output = process.stdout.read()
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
        return process.returncode, output, usage.ru_utime + usage.ru_stime
    return run


def write_project(folder, files):
    for name, content in ({"project.json": manifest(), "rooms/first.room": ROOM} | files).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def manifest(**floor):
    return json.dumps({"format": 1, "floor": floor})


def catalog(entries):
    return "".join(f"entity thing{n} class=loot tier=1 color=1,2,3\n" for n in range(entries))


def rooms(count, spawn="thing0"):
    return {f"rooms/r{n}.room": f"{ROOM}spawn 1 1 0.5 {spawn.format(n)}\n" for n in range(count)}


def png_header(width, height):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT" + zlib.compress(b"\0")) + chunk(b"IEND")


PAST_A_LIMIT = {
    "file": (lambda: {"rooms/big.room": b"#" * (16 * MEBIBYTE + 1)}, "16 MiB"),
    "rooms": (lambda: {f"rooms/{n}.room": "" for n in range(10_000)}, "limit of 10000"),
    "catalog": (lambda: {"catalog/entities.txt": catalog(10_001)}, "limit of 10000"),
    "wide catalog": (lambda: {"catalog/entities.txt": catalog(10_001).replace(
        "\n", "".join(f" z{n}=1" for n in range(200)) + "\n")}, "limit of 10000"),
    "weight": (lambda: {"rooms/heavy.room": ROOM + "weight 1000001"}, "0 to 1000000"),
    "slots": (lambda: {"project.json": manifest(slots=[65, 2_000_000_000])}, "1 to 64"),
    "small slot": (lambda: {"project.json": manifest(slot_size=7)}, "8 to 64"),
    "large slot": (lambda: {"project.json": manifest(slot_size=65)}, "8 to 64"),
    "corridor": (lambda: {"project.json": manifest(corridor_width=5)}, "1 to 4"),
    "room size": (lambda: {"rooms/vast.room": "size 2000000000 2000000000\ntiles\n"}, "0 to 1024"),
    "words": (lambda: {"rooms/long.room": "tags " + "a " * (7 * MEBIBYTE)}, "20000 words"),
    "blueprint": (lambda: {"blueprints/b.blueprint": "k=Keep\n---\n" + ("k" * 1025 + "\n") * 1025}, "1024"),
    "nesting": (lambda: {"project.json": "[" * MEBIBYTE}, "64 levels"),
    "image": (lambda: {"sprites/huge.png": png_header(8193, 1_000_000)}, "8192"),
}


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_input_past_a_limit_is_refused_at_once(capped, tmp_path, limit):
    make_files, words = PAST_A_LIMIT[limit]
    code, output, seconds = capped("--check", write_project(tmp_path, make_files()))
    # A bad image is a warning: the entity falls back to its colour.
    assert code == (0 if limit == "image" else 1)
    assert words in output and seconds < 1


def test_a_region_past_the_limit_is_refused_at_once(capped, frozen):
    code, output, seconds = capped("world", frozen / "hollow", "--region", "0,0,8193,2000000000")
    assert code == 2 and "8192" in output and seconds < 1


@pytest.mark.parametrize("name, piece", [("rooms/a.room", "=\n"), ("catalog/entities.txt", "x\n"),
                                         ("project.json", "<")])
def test_a_file_full_of_garbage_gives_a_bounded_report(capped, tmp_path, name, piece):
    code, output, _ = capped("--check", write_project(tmp_path, {name: piece * MEBIBYTE}))
    assert code == 1 and len(output.splitlines()) < 130


GROWING = {
    "rooms and catalog": lambda n: rooms(n - 1, "thing{}") | {"catalog/entities.txt": catalog(n)},
    "unknown ids": lambda n: rooms(n // 5, "thnig{}") | {"catalog/entities.txt": catalog(n)},
    "lines of a room": lambda n: {"rooms/a.room": ROOM + "".join(f"my_key{i} 1\n# c\n" for i in range(2 * n))},
    "manifest": lambda n: {"project.json": json.dumps({"format": 1} | {f"k{i}": [i] for i in range(4 * n)})},
}


@pytest.mark.parametrize("kind", GROWING)
@pytest.mark.linux
def test_ten_times_the_input_costs_about_ten_times_as_much(capped, tmp_path, kind):
    costs = []
    for size in (1_000, 10_000):
        code, output, seconds = capped("--check", write_project(tmp_path / str(size), GROWING[kind](size)))
        assert code == (1 if kind == "unknown ids" else 0), output[-500:]
        costs.append(seconds)
    # Quadratic work would cost a hundred times as much. The constant covers the coarseness of short timings.
    assert costs[1] < 30 * (costs[0] + 0.01)
