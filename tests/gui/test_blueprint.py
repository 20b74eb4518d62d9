import pytest
from driver import RIGHT, wait_for

HUT = "// a hut\nk=Keep\ns=Set(Rock)@3|Clear@1\n---\nkkkk\nkssk\nkkkk\n"


@pytest.fixture
def hut(project):
    path = project / "blueprints" / "hut.blueprint"
    path.parent.mkdir()
    path.write_text(HUT)
    return path


def test_painting_both_layers_of_a_blueprint_reaches_its_text_and_its_file(start_editor, hut):
    editor = start_editor(hut)
    editor.find("variant 0")
    editor.click("brush s")
    editor.drag("tile 0,0", "tile 3,0")
    editor.click("tile 1,1", RIGHT)
    painted = HUT.replace("kkkk\nkssk", "ssss\nkksk")
    assert editor.find("field text").value == painted

    editor.key("p")
    editor.click(editor.find("field action", "blueprint_rules"))
    editor.type("once(crate")
    editor.key("Return")
    editor.click("tile 2,2")
    editor.key("ctrl+s")
    assert hut.read_text() == painted + "[Prefabs]\n.=None\nc=SpawnOnce(crate)\n---\n....\n....\n..c.\n"
    editor.key("ctrl+z", "ctrl+z", "ctrl+z", "ctrl+z", "ctrl+s")
    assert hut.read_text() == HUT


def test_the_rule_table_shows_percentages_and_edits_weights_and_symbols(start_editor, hut):
    editor = start_editor(hut)
    assert editor.find("odds of s=Set(Rock)").value == "75%"
    editor.click("weight of s=Clear")
    editor.type("7")
    editor.key("Return")
    assert editor.find("odds of s=Set(Rock)").value == "30%"
    editor.click("symbol s")
    editor.type("x")
    editor.key("Return")
    editor.key("ctrl+s")
    assert hut.read_text() == "// a hut\nk=Keep\nx=Set(Rock)@3|Clear@7\n---\nkkkk\nkxxk\nkkkk\n"


def test_typed_text_reaches_the_canvas_and_its_errors_are_marked_by_line(start_editor, hut):
    hut.write_bytes(HUT.replace("\n", "\r\n").encode())
    editor = start_editor(hut)
    editor.click("field text")
    editor.key("ctrl+End")
    editor.type("ss")
    editor.find("problem on line 8")
    editor.type("ss")
    editor.key("Return")
    editor.find("tile 3,3")
    editor.wait_gone("problem on line 8")
    editor.key("Escape", "ctrl+s")
    assert hut.read_bytes() == (HUT + "ssss\n").replace("\n", "\r\n").encode()


def test_an_outside_change_is_not_overwritten_by_the_focused_text_field(start_editor, hut):
    editor = start_editor(hut)
    editor.click("field text")
    changed = HUT.replace("a hut", "a shed")
    hut.write_text(changed)
    wait_for(lambda: editor.find("field text").value == changed, "the reload")
    editor.key("ctrl+s")
    assert hut.read_text() == changed


def test_a_blueprint_is_made_duplicated_and_renamed_from_the_list(start_editor, hut):
    editor = start_editor(hut)
    editor.click(editor.find("button New Blueprint", "blueprints"))
    editor.find("tile 10,6")
    editor.click("blueprint hut", RIGHT)
    editor.click("item Duplicate Blueprint")
    editor.key("F2")
    editor.type("shed")
    editor.key("Return")
    editor.key("ctrl+shift+s")
    assert sorted(path.stem for path in hut.parent.iterdir()) == ["blueprint", "hut", "shed"]
    assert (hut.parent / "shed.blueprint").read_text() == HUT
