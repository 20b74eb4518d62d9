#!/usr/bin/env python3
"""Races the editor against Tiled on one 48x48 floor. usage: launch.py BUILD_FOLDER

Both run on a private X display with a home of their own. Each figure is the fastest of several rounds, taken in turn.
"""

import os
import select
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2] / "projects" / "hollow"
ROUNDS = 9
PATIENCE = 60

Command = list[str | Path]


@contextmanager
def running(command: Command) -> Iterator[int]:
    """Gives the descriptor of the program's output, and ends the program afterwards."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            assert process.stdout
            yield process.stdout.fileno()
        finally:
            process.terminate()


def read_until(descriptor: int, *marks: bytes) -> bytes:
    """Reads until each of the marks has come, in turn."""
    seen, start = b"", 0
    for mark in marks:
        while mark not in seen[start:]:
            ready = select.select([descriptor], [], [], PATIENCE)[0]
            if not ready or not (more := os.read(descriptor, 65536)):
                sys.exit(f"gave up waiting for {mark.decode()!r}")
            seen += more
        start = seen.index(mark, start)
    return seen


def seconds_to_window(events: int, command: Command) -> float:
    begin = time.perf_counter()
    with running(command):
        read_until(events, b"\nMapNotify", b"override NO")
        seconds = time.perf_counter() - begin
    read_until(events, b"\nUnmapNotify")
    return seconds


def seconds_to_finish(command: Command) -> float:
    begin = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - begin


def race(what: str, measure: Callable[[Command], float], ours: Command, peer: Command) -> None:
    rounds = [(measure(ours), measure(peer)) for _ in range(ROUNDS)]
    our_best, peer_best = (min(times) for times in zip(*rounds))
    ratio = peer_best / our_best
    print(f"{what:<62} {ratio:>7.2f}x  goal >= 1    {'met' if ratio >= 1 else 'MISSED':<6}  "
          f"{our_best * 1e3:.0f} ms against {peer_best * 1e3:.0f} ms", flush=True)


def run_races(editor: Path, home: Path) -> None:
    floor = home / "floor.tmj"
    subprocess.run([editor, "floor", PROJECT, "-o", floor], check=True, capture_output=True)
    with running(["stdbuf", "-oL", "xev", "-root", "-event", "substructure"]) as events:
        race("floor -o x.png, speed against tmxrasterizer", seconds_to_finish,
             [editor, "floor", PROJECT, "-o", home / "ours.png"], ["tmxrasterizer", floor, home / "peer.png"])
        race("Launch to window, speed against tiled", lambda command: seconds_to_window(events, command),
             [editor, PROJECT], ["tiled", floor])


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    server: Command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"]
    with tempfile.TemporaryDirectory() as home, running(server) as output:
        for name in [name for name in os.environ if name.startswith(("XDG_", "WAYLAND_", "DBUS_"))]:
            del os.environ[name]
        os.environ.update(DISPLAY=":" + read_until(output, b"\n").decode().strip(), HOME=home, XDG_RUNTIME_DIR=home)
        run_races(Path(sys.argv[1]).resolve() / "bin" / "tile2d_editor", Path(home))


if __name__ == "__main__":
    main()
