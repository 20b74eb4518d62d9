import shutil

import pytest
from driver import Display, Editor


@pytest.fixture(scope="session")
def display():
    server = Display()
    yield server
    server.close()


@pytest.fixture
def project(source_dir, tmp_path):
    """A scratch copy of a small project. It opens at `rooms/arena.room`: 9 by 7, a spawn point at 6,4."""
    return shutil.copytree(source_dir / "tests" / "data" / "desk", tmp_path / "desk")


@pytest.fixture
def start_editor(editor_program, display, tmp_path):
    """Starts the editor with the given arguments and waits for its window. All that one test starts share a home."""
    started = []

    def start(*arguments, on=display, program=editor_program, **options):
        # With no window manager, keys go to the window under the pointer. This spot is in the status bar.
        on.xdotool("mousemove", 3, 715)
        started.append(Editor(program, on, tmp_path / "home", *arguments, **options))
        started[-1].settle()
        return started[-1]

    yield start
    for editor in started:
        editor.kill()


@pytest.fixture
def editor(start_editor, project):
    return start_editor(project)
