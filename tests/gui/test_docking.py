def files_of(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def places(editor):
    return {mark.name: (mark.left, mark.top, mark.right, mark.bottom)
            for mark in editor.marks() if mark.name.startswith("panel ")}


def test_the_canvas_is_in_the_middle_with_the_preview_beside_it(editor):
    canvas, preview = editor.find("panel canvas"), editor.find("panel preview")
    assert canvas.left < 640 < canvas.right <= preview.left
    assert canvas.width > 600 and canvas.height > 400 and preview.width > 300


def test_a_tab_dragged_to_a_side_lands_where_its_preview_was_and_stays_until_reset(editor, start_editor, project):
    default, files = places(editor), files_of(project)
    canvas = editor.find("panel canvas")
    editor.move("tab preview")
    with editor.holding():
        editor.move(canvas.at(0.1, 0.5))
        promised = editor.find("drop preview")
    moved = editor.find("panel preview")
    assert promised.value == "split" and abs(moved.left - promised.left) < 4 and abs(moved.right - promised.right) < 4
    assert moved.right <= editor.find("panel canvas").left

    arranged = places(editor)
    editor.quit()
    assert files_of(project) == files
    editor = start_editor(project)
    assert places(editor) == arranged
    editor.menu("View", "Reset Layout")
    assert places(editor) == default


def test_a_tab_joins_a_group_or_takes_an_edge_of_the_window(editor):
    rooms = editor.find("panel rooms")
    editor.drag("tab preview", editor.find("tab rooms").at(0.2, 0.5))
    assert editor.find("tab preview").right <= editor.find("tab rooms").left
    assert editor.find("panel preview").at() == rooms.at() and not editor.marks("panel rooms")

    editor.drag("tab preview", (640, 688))
    assert editor.find("panel preview").width > 1260


def test_a_panel_floats_moves_resizes_and_docks_again(editor):
    editor.drag("tab preview", editor.find("panel preview").at())
    before = editor.find("panel preview")
    x, y = editor.find("handle preview").at()
    editor.drag((x, y), (x - 300, y + 40))
    moved = editor.find("panel preview")
    assert (moved.left, moved.top, moved.width) == (before.left - 300, before.top + 40, before.width)

    editor.drag((int(moved.right) + 2, int(moved.top) + 100), (int(moved.right) + 62, int(moved.top) + 100))
    assert abs(editor.find("panel preview").width - moved.width - 60) < 8

    editor.drag("tab preview", editor.find("panel rooms").at())
    assert not editor.marks("handle preview") and not editor.marks("panel rooms")


def test_splitters_resize_escape_cancels_a_drag_and_a_closed_panel_comes_back(editor):
    rooms = editor.find("panel rooms")
    editor.drag((int(rooms.right) + 2, 200), (int(rooms.right) + 82, 200))
    assert abs(editor.find("panel rooms").width - rooms.width - 80) <= 1

    before = places(editor)
    editor.move("tab rooms")
    with editor.holding():
        editor.move("panel canvas")
        editor.key("Escape")
    assert places(editor) == before

    editor.click("close rooms")
    assert "panel rooms" not in places(editor)
    editor.menu("View", "Panels", "Rooms")
    assert places(editor) == before


def test_a_damaged_layout_file_gives_the_default(editor, start_editor, project):
    default = places(editor)
    editor.click("close preview")
    editor.quit()
    file = editor.config / "layout.json"
    file.write_bytes(file.read_bytes()[:-200])
    assert places(start_editor(project)) == default
