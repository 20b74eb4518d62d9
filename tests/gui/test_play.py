import json
import os
import signal
from contextlib import suppress
from pathlib import Path

import pytest
from driver import wait_for
from forms import console, wait_in_console

HALL = "size 9 5\nstart 1\ntiles\n#########\n#.......#\n+.......+\n#.......#\n#########\n"


def change_manifest(project, **keys):
    path = project / "project.json"
    path.write_text(json.dumps({**json.loads(path.read_text()), **keys}))


def children(editor):
    """Zombies too."""
    lists = Path(f"/proc/{editor.process.pid}/task").glob("*/children")
    with suppress(FileNotFoundError, ProcessLookupError):
        return [int(pid) for listed in lists for pid in listed.read_text().split()]
    return children(editor)


def put_aside(editor, game_window):
    """There is no window manager to bring the editor back to the front."""
    editor.display.xdotool("windowmove", "--sync", game_window, 1270, 710)


@pytest.fixture
def open_editor(start_editor, tmp_path):
    """Ends any game that a test leaves running."""
    editors = []

    def start(project):
        editors.append(start_editor(project, env={"TMPDIR": str(tmp_path)}))
        return editors[-1]

    yield start
    for editor in editors:
        for pid in children(editor):
            os.kill(pid, signal.SIGKILL)


@pytest.fixture
def own_game(project):
    script = project / "my game"
    script.write_text('#!/bin/sh\necho "## 100%s $1"\ngrep -c "^+#" rooms/arena.room\nexec sleep 600\n')
    script.chmod(0o755)
    change_manifest(project, play=["./my game", "{seed}"])
    return project


def test_play_starts_the_game_keys_move_the_squad_and_stop_ends_it(open_editor, display, tmp_path):
    project = tmp_path / "мой проект"
    (project / "rooms").mkdir(parents=True)
    (project / "rooms" / "hall.room").write_text(HALL)
    (project / "project.json").write_text('{"format": 1, "view": "top_down", "floor": {"slots": [2, 1]}}')
    editor = open_editor(project)
    editor.key("F9")
    wait_in_console(editor, "in hall at")
    assert "seed 1, depth 1: 0 monsters" in console(editor)

    start_x = int(console(editor).split("in hall at ")[1].split(",")[0])
    key = "d" if start_x < 16 else "a"
    game = display.window_named("Descent")
    display.xdotool("mousemove", "--window", game, 400, 200, "keydown", key)
    try:
        wait_for(lambda: console(editor).count("in hall at") > 1, "the squad to reach the other room")
    finally:
        display.xdotool("keyup", key)

    put_aside(editor, game)
    editor.click(editor.find("button Stop", "console"))
    wait_in_console(editor, "The game was stopped.")
    assert children(editor) == []


def test_a_command_of_the_project_waits_for_confirmation_and_is_remembered(open_editor, own_game):
    editor = open_editor(own_game)
    assert children(editor) == []
    editor.key("F9")
    editor.wait_text("my game")
    editor.key("Return", "Escape")
    editor.wait_gone("prompt")
    assert children(editor) == []

    editor.key("F9")
    editor.click("button Trust and Run")
    wait_in_console(editor, "## 100%s 1")
    editor.quit()

    editor = open_editor(own_game)
    editor.key("F9")
    wait_in_console(editor, "## 100%s 1")


def test_restart_plays_unsaved_edits_and_a_quiet_game_draws_no_frames(open_editor, own_game):
    editor = open_editor(own_game)
    editor.key("F9")
    editor.click("button Trust and Run")
    wait_in_console(editor, "\n0\n")
    first = children(editor)

    editor.key("2")
    editor.click("tile 1,3")
    editor.click(editor.find("button Restart", "console"))
    wait_in_console(editor, "\n1\n")
    assert "\n+#" not in (own_game / "rooms" / "arena.room").read_text()
    assert len(children(editor)) == 1 and children(editor) != first

    editor.move((3, 715))
    seen = []

    def still_for_many_looks():
        seen.append(editor.state()["frame"])
        return seen[-100:] == [seen[-1]] * 100
    wait_for(still_for_many_looks, "the editor to stop drawing")


def test_play_in_the_world_starts_the_explorer(open_editor, display, source_dir):
    editor = open_editor(source_dir / "projects" / "hollow")
    editor.command("Play the World from Here")
    wait_in_console(editor, "setting out at")
    game = display.window_named("Hollow")
    display.xdotool("mousemove", "--window", game, 400, 200, "key", "Escape")
    wait_in_console(editor, "left off at")
    wait_in_console(editor, "exit code 0")


def test_play_in_a_side_view_starts_the_explorer_on_that_floor(open_editor, display, source_dir):
    editor = open_editor(source_dir / "projects" / "mine")
    editor.key("F9")
    wait_in_console(editor, "seed 1, depth 1: setting out at")
    game = display.window_named("Mine")
    display.xdotool("mousemove", "--window", game, 400, 200, "key", "Escape")
    wait_in_console(editor, "left off at")
    wait_in_console(editor, "exit code 0")


def test_problems_are_in_front_of_the_console_when_a_project_opens(start_editor, project):
    editor = start_editor(project)
    editor.click("tab console")
    editor.find("panel console")
    editor.quit()
    assert start_editor(project).marks("panel problems")
