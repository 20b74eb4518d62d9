"""Drives the real editor on a private X display, as a user would: by pointer and keyboard.

The editor writes the places of its panels, tabs, buttons and tiles to the file named by TILE2D_LANDMARKS after each
frame. Every action here waits until the editor has dealt with it, so tests need no sleeps.
"""
import json
import os
import subprocess
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass

TIMEOUT = 60
LEFT, MIDDLE, RIGHT, WHEEL_UP, WHEEL_DOWN = 1, 2, 3, 4, 5


def wait_for(condition, what="a condition", timeout=TIMEOUT):
    """Returns the first true value of condition()."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"timed out waiting for {what() if callable(what) else what}"
        time.sleep(0.005)
    return value


class Display:
    def __init__(self, width=1280, height=720, *options):
        read_end, write_end = os.pipe()
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(write_end), "-screen", "0", f"{width}x{height}x24", "-nolisten", "tcp",
             "-noreset", *options], pass_fds=[write_end], stderr=subprocess.DEVNULL)
        os.close(write_end)
        with os.fdopen(read_end) as pipe:
            self.name = ":" + pipe.readline().strip()
        assert self.name != ":", "Xvfb did not start"
        self._shaders = tempfile.TemporaryDirectory()
        self.env = {**os.environ, "DISPLAY": self.name, "LC_ALL": "C.UTF-8",
                    "MESA_SHADER_CACHE_DIR": self._shaders.name}
        self.env.pop("WAYLAND_DISPLAY", None)

    def run(self, *command, **options):
        return subprocess.run([str(word) for word in command], env=self.env, check=True, text=True, timeout=TIMEOUT,
                              stdout=subprocess.PIPE, **options).stdout

    def xdotool(self, *words):
        return self.run("xdotool", *words)

    def window_named(self, title):
        return self.xdotool("search", "--sync", "--onlyvisible", "--name", f"^{title}$").split()[0]

    def screenshot(self, path):
        self.run("import", "-window", "root", path)
        return path

    def close(self):
        self.server.terminate()
        self.server.wait()
        self._shaders.cleanup()


@dataclass(frozen=True)
class Mark:
    """Names: `panel ID`, `tab ID`, `menu File`, `item TITLE`, `button LABEL`, `field ID`, `tile X,Y`, `prompt`,
    `notice`, `banner`, `text`."""
    name: str
    panel: str
    value: str
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self):
        return self.right - self.left

    @property
    def height(self):
        return self.bottom - self.top

    def at(self, across=0.5, down=0.5):
        return int(self.left + self.width * across), int(self.top + self.height * down)


class Editor:
    """A target is a landmark's name, a Mark or an (x, y) pair. Editors with one `home` share their settings."""

    def __init__(self, program, display, home, *arguments, env=None, cwd=None):
        self.display = display
        self.home = home
        self.origin = (0, 0)
        self.config = home / "config" / "tile2d"
        home.mkdir(parents=True, exist_ok=True)
        self._report = home / f"landmarks-{time.monotonic_ns()}.json"
        self._log = self._report.with_suffix(".log")
        variables = {**display.env, "HOME": str(home), "XDG_CONFIG_HOME": str(home / "config"),
                     "XDG_STATE_HOME": str(home / "state"), "TILE2D_LANDMARKS": str(self._report), **(env or {})}
        with self._log.open("w") as log:
            self.process = subprocess.Popen([program, *arguments], env=variables, cwd=cwd or home, stdout=log,
                                            stderr=log)

    def output(self):
        return self._log.read_text(errors="replace")

    def state(self):
        assert self.process.poll() is None, f"the editor ended with {self.process.returncode}: {self.output()}"
        return json.loads(self._report.read_text(errors="replace")) if self._report.exists() else None

    def settle(self, reached=lambda state: True):
        """Waits until the editor has dealt with all input, or has quit."""
        def done():
            return self.process.poll() == 0 or ((state := self.state()) and state["settled"] and reached(state))
        wait_for(done, "the editor to settle")

    def title(self):
        return self.state()["title"]

    def marks(self, name=None, panel=None):
        marks = (Mark(*row) for row in self.state()["marks"])
        return [mark for mark in marks if name in (None, mark.name) and panel in (None, mark.panel)]

    def find(self, name, panel=None):
        """Waits for a landmark, and gives the one drawn last."""
        return wait_for(lambda: self.marks(name, panel),
                        lambda: f"{name!r} among {sorted({mark.name for mark in self.marks()})}")[-1]

    def wait_gone(self, name, panel=None):
        wait_for(lambda: not self.marks(name, panel), f"{name!r} to go")

    def texts(self, panel=None):
        return [mark.value for mark in self.marks(panel=panel) if mark.name in ("text", "banner")]

    def wait_text(self, part, panel=None):
        return wait_for(lambda: [text for text in self.texts(panel) if part in text],
                        lambda: f"{part!r} in {self.texts(panel)}")[0]

    def move(self, target):
        target = self.find(target) if isinstance(target, str) else target
        x, y = target.at() if isinstance(target, Mark) else target
        if self.state()["pointer"] != [x, y]:
            self.display.xdotool("mousemove", x + self.origin[0], y + self.origin[1])
            self.settle(lambda state: state["pointer"] == [x, y])

    def _send(self, releases, *words):
        expected = self.state()["releases"] + releases
        self.display.xdotool(*words)
        self.settle(lambda state: state["releases"] >= expected)

    def click(self, target, button=LEFT, times=1):
        self.move(target)
        self._send(times, "click", "--repeat", times, "--delay", 1, button)

    def wheel(self, target, steps):
        """Positive steps turn it away from the user."""
        self.move(target)
        frame = self.state()["frame"]
        self.display.xdotool("click", "--repeat", abs(steps), "--delay", 1, WHEEL_UP if steps > 0 else WHEEL_DOWN)
        self.settle(lambda state: state["frame"] > frame)

    @contextmanager
    def holding(self, button=LEFT):
        self.display.xdotool("mousedown", button)
        try:
            yield
        finally:
            self._send(1, "mouseup", button)

    def drag(self, start, *through, button=LEFT):
        self.move(start)
        with self.holding(button):
            for target in through:
                self.move(target)

    def key(self, *chords):
        """In xdotool's words: `ctrl+s`, `F5`, `Return`, `bracketright`, or X key codes such as `37+39`."""
        for chord in chords:
            self._send(chord.count("+") + 1, "key", "--delay", 1, chord)

    def type(self, text):
        """xdotool can only type what the current keyboard layout has without a race; see paste()."""
        # GLFW takes a key that is pressed again within 20 ms for auto-repeat, and drops the release between.
        cuts = [i for i in range(1, len(text)) if text[i].lower() == text[i - 1].lower()]
        for start, end in zip([0, *cuts], [*cuts, len(text)]):
            self._send(end - start, "type", "--delay", 1, "--", text[start:end])

    def paste(self, text):
        subprocess.run(["xclip", "-selection", "clipboard"], input=text.encode(), env=self.display.env, check=True,
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.key("ctrl+v")

    def choose_file(self, path):
        """In the file chooser that is open."""
        self.key("ctrl+a")
        self.paste(str(path))
        self.key("Return")

    def menu(self, name, *items):
        self.click(f"menu {name}")
        for item in items:
            self.click(f"item {item}")

    def command(self, title):
        """Runs a command through the palette."""
        self.key("ctrl+p")
        self.type(title.rstrip("…"))
        self.click(f"match {title}")

    def screenshot(self, path):
        return self.display.screenshot(path)

    def quit(self):
        self.key("ctrl+q")
        assert self.process.wait(TIMEOUT) == 0

    def kill(self):
        self.process.kill()
        self.process.wait()
