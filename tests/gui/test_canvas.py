import pytest
from driver import MIDDLE, RIGHT, Display, wait_for
from forms import set_field
from PIL import Image

ARENA = ["####+####", "#.......#", "#.......#", "+.......+", "#.......#", "#.......#", "####+####"]


def saved_lines(editor, project, room="arena"):
    editor.key("ctrl+s")
    return (project / "rooms" / f"{room}.room").read_text().splitlines()


def rows_of(lines):
    return [line for line in lines if line[0] in "#.+"]


def spawns_of(lines):
    return [line for line in lines if line.startswith("spawn")]


def with_walls(cells):
    return ["".join("#" if (x, y) in cells else tile for x, tile in enumerate(row)) for y, row in enumerate(ARENA)]


def tile(editor, x, y):
    return editor.find(f"tile {x},{y}").at()


def test_painting_a_tile_and_saving_changes_one_line(editor, project):
    before = (project / "rooms" / "arena.room").read_text().splitlines()
    editor.key("2")
    editor.click("tile 3,2")
    after = saved_lines(editor, project)
    assert len(after) == len(before)
    assert [(old, new) for old, new in zip(before, after) if old != new] == [("#.......#", "#..#....#")]


@pytest.fixture(scope="module")
def large_display():
    server = Display(1920, 1080)
    yield server
    server.close()


@pytest.mark.parametrize("percent", [100, 150, 200])
def test_the_clicked_tile_is_the_painted_tile_in_both_views(start_editor, project, large_display, tmp_path, percent):
    settings = tmp_path / "home" / "config" / "tile2d" / "settings.json"
    settings.parent.mkdir(parents=True)
    settings.write_text(f'{{"scale": "{percent}"}}')
    editor = start_editor(project, on=large_display)
    assert editor.state()["scale"] == percent / 100

    def picture():
        editor.move("tab canvas")
        return Image.open(editor.screenshot(tmp_path / "screen.bmp")).convert("RGB").copy()

    painted = set()
    # Each click is near a corner of its tile, where a small error would hit a neighbour.
    for cells in ({(1, 1): (1, 1), (7, 1): (-1, 1)}, {(1, 5): (1, -1), (4, 4): (-1, -1)}):
        before = picture()
        for (x, y), (across, down) in cells.items():
            centre, corner = tile(editor, x, y), tile(editor, x + across, y + down)
            editor.click(tuple(round(a + (b - a) * 0.35) for a, b in zip(centre, corner)))
        painted |= set(cells)
        assert rows_of(saved_lines(editor, project)) == with_walls(painted)
        after = picture()
        for cell in cells:
            assert after.getpixel(tile(editor, *cell)) != before.getpixel(tile(editor, *cell))
        assert after.getpixel(tile(editor, 5, 2)) == before.getpixel(tile(editor, 5, 2))
        editor.key("v")


def test_strokes_shapes_mirrors_erasing_and_escape(editor, project):
    editor.drag("tile 1,1", "tile 3,1")
    editor.click("tile 2,1", RIGHT)
    editor.key("r")
    editor.move("tile 2,2")
    with editor.holding():
        editor.move("tile 5,5")
        editor.key("Escape")
    editor.key("l", "x")
    editor.drag("tile 1,5", "tile 7,2", "tile 2,5")
    assert rows_of(saved_lines(editor, project)) == with_walls({(1, 1), (3, 1), (1, 5), (2, 5), (6, 5), (7, 5)})
    editor.key("ctrl+z", "ctrl+z", "ctrl+z")
    assert rows_of(saved_lines(editor, project)) == ARENA


def test_the_wheel_zooms_about_the_pointer_and_home_refits(editor):
    fitted = [tile(editor, 2, 2), tile(editor, 6, 5)]
    editor.wheel("tile 2,2", 1)
    wait_for(lambda: tile(editor, 6, 5) != fitted[1], "the zoom")
    assert tile(editor, 2, 2) == pytest.approx(fitted[0], abs=2)
    x, y = tile(editor, 2, 2)
    editor.drag((x, y), (x + 30, y + 20), button=MIDDLE)
    assert tile(editor, 2, 2) == (x + 30, y + 20)
    editor.key("Right")
    assert tile(editor, 2, 2)[0] < x + 30
    editor.key("Home")
    assert [tile(editor, 2, 2), tile(editor, 6, 5)] == fitted
    assert "*" not in editor.title()


def test_an_edge_is_dragged_while_the_rest_of_the_room_stands_still(editor, project):
    (x, y), far = tile(editor, 0, 3), tile(editor, 8, 3)
    inward = tile(editor, 2, 3)
    handle = editor.find("edge west").at()
    editor.move(handle)
    with editor.holding():
        editor.move((handle[0] + inward[0] - x, handle[1] + inward[1] - y))
        assert tile(editor, 6, 3) == far
    lines = saved_lines(editor, project)
    assert "size 7 7" in lines
    assert rows_of(lines)[0] == "##+####"
    assert spawns_of(lines) == ["spawn 4 4 0.90 rat:4 wolf:1"]


def test_a_selection_goes_to_another_room_through_the_system_clipboard(editor, project):
    editor.click("tile 5,4")
    editor.key("5")
    editor.drag("tile 5,4", "tile 6,4")
    editor.key("ctrl+c", "bracketleft")
    assert editor.display.run("xclip", "-o", "-selection", "clipboard").splitlines() == [
        "size 2 1", "tiles", "#.", "spawn 1 0 0.90 rat:4 wolf:1"]
    editor.move("tile 2,1")
    editor.key("ctrl+v")
    lines = saved_lines(editor, project, "entry")
    assert rows_of(lines) == with_walls({(2, 1)})
    assert spawns_of(lines) == ["spawn 3 1 0.90 rat:4 wolf:1"]


def test_the_palette_fills_a_spawn_table_which_shows_the_odds_at_the_previewed_depth(editor, project):
    editor.drag("entity rat", "entity wolf", "tile 2,2")
    editor.drag("entity wolf", "entity rat", "panel spawn_table")
    assert [editor.find(f"odds of {name}").value for name in ("rat", "wolf")] == ["100%", "0%"]
    editor.click("weight of wolf")
    editor.type("3")
    editor.key("Return")
    editor.key("Next", "Next")
    wait_for(lambda: editor.find("odds of wolf").value == "75%", "the odds at depth 3")

    editor.click("entity rat")
    editor.key("e")
    editor.drag("tile 4,1", "tile 5,1", "tile 6,1")
    editor.drag("tile 6,4", "tile 7,5")
    assert sorted(spawns_of(saved_lines(editor, project))) == [
        "spawn 2 2 1.00 rat:1 wolf:3", "spawn 4 1 1.00 wolf:1", "spawn 7 5 0.90 rat:4 wolf:1"]

    editor.click("button Remove rat")
    editor.click("button Remove wolf")
    editor.wait_text("is not saved", "spawn_table")
    assert len(spawns_of(saved_lines(editor, project))) == 2


def test_a_shape_takes_the_floor_brush_when_an_entity_is_in_hand(editor, project):
    editor.key("2")
    editor.click("tile 2,2")
    editor.click("entity rat")
    editor.key("shift+r")
    editor.drag("tile 1,1", "tile 3,3")
    assert rows_of(saved_lines(editor, project)) == ARENA


def test_the_points_in_a_selection_are_edited_together(editor, project):
    editor.drag("entity rat", "entity wolf", "tile 2,2")
    editor.command("Select All")
    set_field(editor, "points_chance", "25")
    assert [line.split()[3] for line in spawns_of(saved_lines(editor, project))] == ["0.25", "0.25"]


def test_escape_drops_nothing_of_an_entity_that_is_dragged_from_the_palette(editor, project):
    before = saved_lines(editor, project)
    editor.key("4")
    editor.click("tile 6,4")
    for target in ("tile 2,2", "odds of rat"):
        editor.move("entity rat")
        with editor.holding():
            editor.move("entity wolf")
            editor.move(target)
            editor.key("Escape")
        assert saved_lines(editor, project) == before
    editor.drag("entity rat", "entity wolf", "odds of rat")
    assert spawns_of(saved_lines(editor, project)) == ["spawn 6 4 0.90 rat:5 wolf:1"]


def test_a_drag_with_space_held_pans_and_paints_nothing(editor):
    x, y = tile(editor, 2, 2)
    editor.move((x, y))
    editor.display.xdotool("keydown", "space")
    editor.drag((x, y), (x + 30, y + 20))
    editor.display.xdotool("keyup", "space")
    assert tile(editor, 2, 2) == (x + 30, y + 20)
    assert "*" not in editor.title()


def test_the_wheel_steps_through_the_palette(editor):
    def chosen():
        return [mark.name for mark in editor.marks(panel="palette") if mark.value == "chosen"]

    editor.click("entity rat")
    editor.wheel("entity rat", -1)
    wait_for(lambda: chosen() == ["entity wolf"], chosen)
    editor.wheel("entity rat", 1)
    wait_for(lambda: chosen() == ["entity rat"], chosen)


def test_the_poses_panel_names_every_pose_that_the_room_allows(editor, project):
    def poses():
        return [mark.name for mark in editor.marks(panel="poses") if mark.name.startswith("pose ")]

    editor.click("tab poses")
    assert poses() == ["pose as drawn"]
    editor.click("May be mirrored")
    assert poses() == ["pose as drawn", "pose mirrored"]
    editor.click("May be turned")
    seen = set()

    def scrolled_past_all():
        seen.update(poses())
        editor.wheel("panel poses", -1)
        return len(seen) == 8

    wait_for(scrolled_past_all, lambda: f"eight poses in {seen}")
    assert "transform rotate mirror" in saved_lines(editor, project)


def test_a_room_that_does_not_parse_shows_its_error_in_place_of_the_canvas(start_editor, project):
    room = project / "rooms" / "arena.room"
    room.write_text(room.read_text().replace("+.......+", "+....+"))
    editor = start_editor(room)
    editor.wait_text("Line 11", "canvas")
    assert not editor.marks("tile 0,0")


def test_a_problem_is_marked_on_its_cell_and_a_click_on_it_leads_there(editor, project):
    editor.click("tile 6,4")
    assert editor.find("hovered problem").value == "spawn-off-floor"
    editor.key("bracketright")
    editor.click(editor.find("problem spawn-off-floor").at(0.3, 0.2))
    editor.wait_text("Point 6, 4", "spawn_table")

    editor.click(editor.find("chance").at(0.5))
    assert editor.find("chance").value == "50%"
    editor.click("field add")
    editor.type("coi")
    editor.key("Return")
    assert spawns_of(saved_lines(editor, project)) == ["spawn 6 4 0.50 rat:4 wolf:1 coin:1"]
