"""Saving, recovery and outside changes, in the real window."""
import time

from driver import wait_for
from forms import set_field, weight


def test_work_is_offered_after_kill_9_from_a_file_outside_the_project(start_editor, project):
    arena = project / "rooms" / "arena.room"
    before = arena.read_text()
    files = set(project.rglob("*"))
    editor = start_editor(project)
    set_field(editor, "room_weight", "77")
    # No input and no frame follows the edit.
    wait_for(lambda: any("weight 77" in file.read_text() for file in editor.home.rglob("*.recovery")), "recovery")
    editor.kill()
    assert set(project.rglob("*")) == files

    editor = start_editor(project)
    editor.wait_text("rooms/arena.room")
    editor.click("button Recover")
    assert weight(editor) == "77"
    assert arena.read_text() == before
    editor.key("ctrl+s")
    assert "weight 77" in arena.read_text()
    editor.quit()
    assert not list(editor.home.rglob("*.recovery"))


def test_a_clean_file_reloads_and_an_edited_one_asks(editor, project):
    arena = project / "rooms" / "arena.room"
    set_field(editor, "room_weight", "5")
    editor.key("ctrl+s")
    arena.write_text(arena.read_text().replace("weight 5", "weight 6"))
    wait_for(lambda: weight(editor) == "6", "the reload")
    (project / "rooms" / "annex.room").write_text("size 5 5\ntiles\n##+##\n#...#\n#...#\n#...#\n#####\n")
    editor.find("room annex")

    set_field(editor, "room_weight", "7")
    arena.write_text(arena.read_text().replace("weight 6", "weight 8"))
    editor.click("button Decide Later")
    editor.key("ctrl+s")
    assert "weight 8" in arena.read_text()
    editor.click("button Take Theirs")
    assert weight(editor) == "8"
    editor.key("ctrl+z")
    assert weight(editor) == "7"

    arena.write_text(arena.read_text().replace("weight 8", "weight 9"))
    editor.click("button Keep Mine")
    editor.key("ctrl+s")
    assert "weight 7" in arena.read_text()


def test_a_file_that_is_deleted_and_comes_back_changed_is_asked_about_anew(editor, project):
    arena = project / "rooms" / "arena.room"
    theirs = arena.read_text().replace("weight 3", "weight 8")
    set_field(editor, "room_weight", "7")
    arena.unlink()
    editor.wait_text("rooms/arena.room (deleted on disk)")
    arena.write_text(theirs)
    wait_for(lambda: "rooms/arena.room" in editor.texts(), "a question about the new bytes")
    editor.click("button Take Theirs")
    assert weight(editor) == "8"


def test_reloading_and_quitting_with_unsaved_work_ask(editor, project):
    arena = project / "rooms" / "arena.room"
    before = arena.read_text()
    set_field(editor, "room_weight", "77")
    for chord in ("ctrl+r", "ctrl+q"):
        editor.key(chord)
        editor.click("button Cancel")
        assert weight(editor) == "77"
    editor.key("ctrl+q")
    editor.click("button Don't Save")
    assert editor.process.wait(60) == 0
    assert arena.read_text() == before
    assert not list(editor.home.rglob("*.recovery"))


def test_a_failed_save_shows_why_and_keeps_the_editor_open(editor, project):
    rooms = project / "rooms"
    editor.key("n")
    rooms.rename(project / "elsewhere")
    rooms.write_text("a file where the folder was")
    editor.key("ctrl+q")
    editor.click("button Save All")
    wait_for(lambda: any("Could not save rooms/room.room" in mark.value for mark in editor.marks()), "the reason")
    assert "Unsaved" in editor.find("room room").value

    rooms.unlink()
    editor.key("ctrl+q")
    editor.click("button Save All")
    assert editor.process.wait(60) == 0
    assert (rooms / "room.room").exists()


def test_files_that_are_no_part_of_the_project_wake_nothing(editor, project):
    def frames_during(action):
        frame = editor.state()["frame"]
        action()
        time.sleep(0.6)
        return editor.state()["frame"] - frame

    def write_other_files():
        (project / "game.log").write_text("a line")
        (project / "rooms" / ".arena.room.swp").write_text("swap")

    # Background work may still be drawing at first.
    wait_for(lambda: frames_during(write_other_files) == 0, "a quiet spell", timeout=30)


def test_saving_takes_in_the_name_that_is_being_typed(editor, project):
    editor.click("field room_name")
    editor.key("ctrl+a")
    editor.type("annex")
    editor.key("ctrl+s")
    assert "name annex" in (project / "rooms" / "annex.room").read_text()
    assert not editor.title().startswith("*")


def test_quitting_asks_about_the_name_that_is_being_typed(editor):
    editor.click("field room_name")
    editor.key("ctrl+a")
    editor.type("annex")
    editor.key("ctrl+q")
    assert editor.find("button Save All")
