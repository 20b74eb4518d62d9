"""What all lists share."""
from driver import wait_for
from forms import set_field


def test_enter_picks_the_only_match_and_nothing_among_several(editor):
    set_field(editor, "room_search", "e")
    assert "arena" in editor.title()
    set_field(editor, "room_search", "cell")
    assert "cellar" in editor.title()
    editor.click("tab catalog")
    set_field(editor, "entity_search", "wol")
    assert editor.find("entity wolf", "palette").value == "chosen"


def test_a_renamed_blueprint_comes_on_screen(start_editor, project):
    (project / "blueprints").mkdir(exist_ok=True)
    for index in range(30):
        (project / "blueprints" / f"b{index:02}.blueprint").write_text("k=Keep\n---\nk\n")
    editor = start_editor(project / "blueprints" / "b00.blueprint")
    set_field(editor, "search", "b")
    editor.key("F2", "ctrl+a")
    editor.type("zoo")
    editor.key("Return")
    panel = editor.find("panel blueprints")
    wait_for(lambda: editor.find("blueprint zoo").bottom <= panel.bottom, "the row to be in sight")
