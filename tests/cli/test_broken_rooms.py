"""What is said of rooms that an edit or an error takes out of floors."""
import json

import pytest

HALL = "size 9 5\n{}\ntiles\n#########\n#.......#\n+.......+\n+.......+\n#########\n"
# The east door is two cells above the floor.
STEP = "size 9 7\ntags way\ntiles\n#########\n#.......#\n#.......+\n#.......+\n+......##\n+......##\n#########\n"
PIT = "size 9 7\ntags way\ntiles\n#########\n#.......#\n+.......+\n+.......+\n####.####\n####.####\n#########\n"
FLOW = "node a start\nnode b tag=way\nnode c exit\nlink a b side=east\nlink b c side=east\n"


def write_project(folder, manifest, flow=None, **rooms):
    for name in ("rooms", "flows"):
        (folder / name).mkdir(parents=True)
    (folder / "project.json").write_text(json.dumps({"format": 2} | manifest))
    if flow:
        (folder / "flows/main.flow").write_text(flow)
    for name, text in rooms.items():
        (folder / f"rooms/{name}.room").write_text(text)
    return folder


def test_diff_names_the_rooms_that_a_shorter_jump_breaks(cli, tmp_path):
    for name, up in (("old", 2), ("new", 1)):
        write_project(tmp_path / name, {"view": "side", "moves": {"jumps": [[up, 2]]}}, FLOW,
                      hall=HALL.format(""), way=HALL.format("tags way"), step=STEP, pit=PIT)
    text = cli("diff", "old", "new", "--seeds", "1..5", expect=1).stdout
    assert text.startswith("2 rooms broke:\npit (rooms/pit.room)\n  it now traps a player however it is linked")
    assert "a player can now get stuck at 4,5" in text
    assert "step (rooms/step.room)\n  door A (east) no longer leads back out\n" in text
    assert "door B (west) no longer leads to A (east)\n" in text
    report = cli("diff", "old", "new", "--seeds", "1..1", "--format", "json", expect=1).stdout
    pit, step = json.loads(report)["broken_rooms"]
    assert pit["left_out"] and pit["new_traps"] == [[4, 5]]
    assert not step["left_out"] and {"from": [0, 4], "to": [8, 2]} in step["lost_ways"]
    assert "broke" not in cli("diff", "new", "old", "--seeds", "1..1", expect=1).stdout
    assert "rooms/step.room:1:1: warning: in flows/main.flow, `b` never gets" in cli("--check", "new", expect=1).stdout


@pytest.mark.parametrize("fault", [("size 9 5", "size 9 x"), ("size 9 5", "size 9 5\nweight heavy"),
                                   ("#.......#", "#.#"), ("#.......#", ".........")])
@pytest.mark.parametrize("manifest, flow", [({"floor": {"rules": [{"tag": "way", "count": 1}]}}, None), ({}, FLOW)])
def test_a_room_with_an_error_is_blamed_and_not_its_tag(cli, tmp_path, manifest, flow, fault):
    write_project(tmp_path / "game", manifest, flow, hall=HALL.format("start 1"),
                  way=HALL.format("").replace(*fault) + "tags way\n")
    report = cli("--check", "game", expect=1).stdout
    assert "rooms/way.room is left out until its error is mended" in report
    assert "has the tag" not in report and "unknown tag" not in report


def test_one_of_a_thing_is_not_a_plural(cli, tmp_path):
    write_project(tmp_path / "game", {"floor": {"slots": [1, 1]}}, hall=HALL.format("start 1"))
    assert ": 1 room, 0 corridors" in cli("room", "game", "--name", "hall", "--format", "text").stdout
    assert ": 1 room, 0 corridors" in cli("--check", "game").stdout
