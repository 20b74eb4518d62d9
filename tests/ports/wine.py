"""A Windows of its own for the tests: a Wine prefix in a scratch folder."""
import os
import subprocess
from pathlib import Path

from driver import Display, Editor


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    def __init__(self, prefix):
        self.prefix = prefix
        self.display = Display()
        # No offer to download .NET or a browser, and no entries in the desktop's menu.
        self.display.env.update(WINEPREFIX=str(prefix), WINEDEBUG="-all",
                                WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=")
        self.env = self.display.env
        prefix.mkdir()
        # Wine's services would hold the output of the first program open for as long as they run.
        for command in (["wineserver", "--persistent"], ["wine", "wineboot", "--init"]):
            subprocess.run(command, env=self.env, check=True, timeout=300, stdout=subprocess.DEVNULL,
                           stderr=subprocess.DEVNULL)

    def run(self, program, *arguments, **options):
        """Requires success, and gives the bytes of standard output."""
        done = subprocess.run(["wine", program, *map(str, arguments)], env=self.env, capture_output=True, timeout=600,
                              **options)
        assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
        return done.stdout

    def running(self, name):
        """The processes of this prefix whose program has that name."""
        found = []
        for process in Path("/proc").glob("[0-9]*"):
            try:
                program = (process / "cmdline").read_bytes().split(b"\0")[0].decode()
                if program.endswith(name) and os.fsencode(self.prefix) in (process / "environ").read_bytes():
                    found.append(int(process.name))
            except OSError:
                continue
        return found

    def start_editor(self, program, home, *arguments):
        self.display.xdotool("mousemove", 0, 0)
        editor = Editor("wine", self.display, home, program, *arguments)
        editor.settle()
        # The window has a frame, and Windows chooses its place.
        before = editor.state()["pointer"]
        self.display.xdotool("mousemove", 640, 360)
        editor.settle(lambda state: state["pointer"] != before)
        x, y = editor.state()["pointer"]
        editor.origin = (640 - x, 360 - y)
        return editor

    def close(self):
        subprocess.run(["wineserver", "--kill"], env=self.env, check=False)
        self.display.close()
