"""Keyboard layouts, scale, idling and a missing display."""
import os
import shutil
import subprocess
import time

import pytest
from driver import Display, wait_for
from PIL import Image

# X key codes, named by what a US keyboard has there.
CONTROL, ALT_GR, S, W, Y, Z, TWO, NINE, LEFT_BRACKET, RIGHT_BRACKET, MINUS = (
    "37", "108", "39", "25", "29", "52", "11", "18", "34", "35", "20")
Q, SLASH, CAPS_LOCK, ESCAPE = "24", "61", "66", "09"


def tile_rows(project, room="arena"):
    lines = (project / "rooms" / f"{room}.room").read_text().splitlines()
    return lines[lines.index("tiles") + 1:][:7]


@pytest.fixture
def own_display():
    displays = []

    def start(*options):
        displays.append(Display(*options))
        return displays[-1]

    yield start
    for display in displays:
        display.close()


@pytest.mark.parametrize("layout, key_labelled_z, typed_bracket", [
    ("ru", Z, RIGHT_BRACKET), ("de", Y, f"{ALT_GR}+{NINE}"), ("fr", W, f"{ALT_GR}+{MINUS}")])
def test_shortcuts_work_on_other_keyboard_layouts(own_display, start_editor, project, layout, key_labelled_z,
                                                  typed_bracket):
    display = own_display()
    # The layout goes with the keyboard that last sent a key, which has to be xdotool's.
    display.xdotool("key", "shift")
    display.run("setxkbmap", layout)
    editor = start_editor(project, on=display)

    editor.key(TWO)
    editor.click("tile 2,2")
    editor.click("tile 4,4")
    editor.key(f"{CONTROL}+{key_labelled_z}", f"{CONTROL}+{S}")
    assert tile_rows(project)[2] == "#.#.....#" and tile_rows(project)[4] == "#.......#"

    editor.key(RIGHT_BRACKET)
    assert "cellar" in editor.title()
    editor.key(typed_bracket)
    assert "entry" in editor.title()
    # This is a dead key in France, so it comes last: it would swallow a bracket typed after it.
    editor.key(LEFT_BRACKET, LEFT_BRACKET)
    assert "arena" in editor.title()


def test_a_key_that_types_punctuation_is_not_the_letter_of_its_place(own_display, start_editor, project):
    display = own_display()
    display.xdotool("key", "shift")
    display.run("setxkbmap", "us", "-variant", "dvorak")
    editor = start_editor(project, on=display)
    editor.key(f"{CONTROL}+{Q}")
    editor.click("tile 2,2")
    editor.key(f"{CONTROL}+{Z}")
    assert "*" in editor.title()
    editor.key(f"{CONTROL}+{SLASH}")
    assert "*" not in editor.title()


def test_escape_is_where_the_user_has_put_it(own_display, start_editor, project):
    display = own_display()
    display.xdotool("key", "shift")
    display.run("setxkbmap", "us", "-option", "caps:swapescape")
    editor = start_editor(project, on=display)
    editor.key("F2")
    editor.find("prompt")
    editor.key(ESCAPE, ESCAPE)
    assert editor.marks("prompt")
    editor.key(CAPS_LOCK)
    editor.wait_gone("prompt")


def test_keys_typed_into_a_field_are_not_shortcuts(editor):
    title = editor.title()
    field = next(mark for mark in editor.marks(panel="rooms") if mark.name.startswith("field "))
    editor.click(field)
    editor.type("n]t2")
    assert editor.find(field.name, "rooms").value == "n]t2"
    assert editor.title() == title and not editor.marks("prompt")


def test_the_clicked_tile_is_the_painted_tile_at_every_scale(own_display, start_editor, project):
    editor = start_editor(project, on=own_display(1600, 900))
    editor.key("2")
    for step, scale in enumerate([1, 1.25, 1.5, 1.75, 2]):
        assert editor.state()["scale"] == scale
        editor.click(f"tile {step + 1},{1 + step % 2}")
        editor.key("ctrl+equal")
    editor.key("ctrl+s")
    assert tile_rows(project)[1:3] == ["##.#.#..#", "#.#.#...#"]
    assert editor.state()["scale"] == 2


def test_the_scale_follows_the_monitor_until_one_is_chosen(own_display, start_editor, project):
    display = own_display()
    display.run("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 144")
    editor = start_editor(project, on=display)
    assert editor.state()["scale"] == 1.5
    editor.command("Scale 125%")
    editor.quit()
    assert start_editor(project, on=display).state()["scale"] == 1.25


def test_cyrillic_and_chinese_names_show_and_save(start_editor, project, tmp_path):
    folder = shutil.move(project, tmp_path / "проект 项目")
    text = (folder / "rooms" / "arena.room").read_text()
    names = ["зал", "мир", "大厅", "地窖"]
    for name in names:
        (folder / "rooms" / f"{name}.room").write_text(text.replace("name arena", f"name {name}"))
    editor = start_editor(folder / "rooms" / "大厅.room")
    editor.key("2")
    editor.click("tile 2,2")
    editor.key("ctrl+s")
    assert tile_rows(folder, "大厅")[2] == "#.#.....#"

    # Glyphs that a font lacks would all look the same.
    editor.key("ctrl+p")
    pictures = set()
    for name in names:
        editor.key("ctrl+a")
        editor.paste(name)
        field = editor.find("field command")
        assert field.value == name
        with Image.open(editor.screenshot(tmp_path / "screen.png")) as screen:
            pictures.add(screen.crop((field.left, field.top, field.right, field.bottom)).tobytes())
    assert len(pictures) == len(names)


def test_an_idle_editor_draws_no_frames(editor):
    editor.click("tab canvas")

    def rests():
        frame = editor.state()["frame"]
        time.sleep(1.5)
        return editor.state()["frame"] == frame

    wait_for(rests, "a pause in drawing", timeout=20)


def run_without_window(editor_program, project, env):
    result = subprocess.run([editor_program, project], env=env, capture_output=True, text=True, timeout=60)
    assert result.returncode == 1 and "--check" in result.stderr
    return result.stderr


def test_with_no_display_a_message_points_to_the_headless_commands(editor_program, project):
    env = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "WAYLAND_DISPLAY")}
    assert "no display" in run_without_window(editor_program, project, env)


def test_with_old_opengl_a_message_points_to_the_headless_commands(editor_program, project, display):
    env = {**display.env, "MESA_GL_VERSION_OVERRIDE": "2.1"}
    assert "OpenGL 3.3" in run_without_window(editor_program, project, env)
