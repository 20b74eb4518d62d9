"""The command palette, the shortcut sheet, and making and opening projects."""
import shutil

from driver import wait_for


def test_the_palette_runs_a_command_from_a_few_letters_and_the_sheet_lists_its_keys(editor):
    editor.key("ctrl+p")
    editor.type("seedlay")
    editor.key("Return")
    assert editor.find("layout Seed Lab").value == "on"

    editor.key("F1")
    editor.type("seed lab")
    assert editor.find("shortcut Seed Lab Layout").value == "Alt+2"
    editor.key("Escape")
    editor.wait_gone("prompt")


def test_the_layouts_fold_into_a_list_when_the_top_bar_is_short(editor):
    assert not editor.marks("menu Layouts")
    editor.command("Scale 150%")
    editor.wait_gone("layout Seed Lab")
    editor.menu("Layouts", "Seed Lab Layout")
    assert editor.find("menu Layouts").value == "Seed Lab"


def test_a_new_project_opens_and_the_old_one_is_among_the_recent(editor, project):
    editor.key("ctrl+shift+n")
    editor.type("caves")
    editor.key("Return")
    wait_for(lambda: "caves" in editor.title(), "the new project")
    assert (editor.home / "caves" / "project.json").exists()

    editor.menu("File", "Close Project")
    editor.click("button desk")
    wait_for(lambda: "Desk" in editor.title(), "the recent project")


def test_opening_another_project_asks_about_unsaved_work(editor, project, tmp_path):
    other = shutil.copytree(project, tmp_path / "other")
    (other / "project.json").write_text('{"format": 1, "name": "Other"}')
    editor.key("2")
    editor.click("tile 2,2")

    def open_other():
        editor.key("ctrl+o")
        editor.paste(str(other))
        editor.key("Return")

    open_other()
    editor.find("prompt")
    editor.key("Escape")
    assert editor.title().startswith("*") and "Desk" in editor.title()

    editor.key("ctrl+s")
    open_other()
    wait_for(lambda: "Other" in editor.title(), "the other project")


def test_an_installed_sample_offers_a_writable_copy(start_editor, editor_program, source_dir, project, tmp_path):
    prefix = tmp_path / "prefix"
    (prefix / "bin").mkdir(parents=True)
    shutil.copytree(source_dir / "assets", prefix / "share" / "tile2d" / "assets")
    sample = shutil.copytree(project, prefix / "share" / "tile2d" / "projects" / "descent")
    editor = start_editor(program=shutil.copy(editor_program, prefix / "bin"))

    editor.click("button Make a Copy")
    editor.wait_gone("prompt")
    editor.key("2")
    editor.click("tile 2,2")
    editor.key("ctrl+s")
    assert "#.#.....#" in (editor.home / "descent" / "rooms" / "arena.room").read_text()
    assert "#.#.....#" not in (sample / "rooms" / "arena.room").read_text()
