"""`stats`, `find`, `diff` and `expect` against floors that `floor` prints one by one."""
import csv
import io
import json
import os
import pty
import shutil
import signal
import subprocess
from collections import Counter, deque
from pathlib import Path

import pytest

SEEDS = ["--seeds", "1..200", "--depth", "2"]
EVERY_SEED = ["--seeds", "0..4294967295"]
DANGER = {"rat": 0.75, "ghoul": 1.5}


@pytest.fixture
def lab(source_dir):
    return source_dir / "tests" / "data" / "lab"


@pytest.fixture
def lab_copy(lab, tmp_path):
    return shutil.copytree(lab, tmp_path / "lab")


@pytest.fixture
def floors_of(cli):
    def floors(project):
        return [json.loads(line) for line in cli("floor", project, *SEEDS, "--format", "json").stdout.splitlines()]
    return floors


def replace_in(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def steps_to_exit(floor):
    steps = {tuple(floor["start"]): 0}
    queue = deque(steps)
    while queue:
        x, y = queue.popleft()
        for cell in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if cell not in steps and floor["tiles"][cell[1]][cell[0]] != "#":
                steps[cell] = steps[x, y] + 1
                queue.append(cell)
    return steps[tuple(floor["exit"])]


def metrics_of(floor):
    counts = Counter(entities=len(floor["entities"]), corridors=len(floor["corridors"]), path=steps_to_exit(floor),
                     reachable=floor["report"]["reachable"], capped=floor["report"]["capped"],
                     unreachable=len(floor["report"]["unreachable"]))
    for entity in floor["entities"]:
        counts[{"monster": "monsters", "prop": "props", "loot": "loot"}[entity["class"]]] += 1
        counts["entity:" + entity["id"]] += 1
        counts["danger"] += DANGER.get(entity["id"], 0)
        counts["keys"] += entity["source"] == "key"
    for room in floor["rooms"]:
        counts.update(["room:" + room["name"], *("tag:" + tag for tag in room["tags"])])
        counts["turned"] += room["turns"] != 0 or room["mirrored"]
    return counts


def test_stats_agree_with_single_floors(cli, floors_of, lab):
    output = cli("stats", lab, *SEEDS, "--format", "json").stdout
    assert output.count("\n") == 1
    stats = json.loads(output)
    counts = [metrics_of(floor) for floor in floors_of(lab)]
    assert stats["floors"] == 200
    for name in set().union(*counts) | {"room:pit"}:
        values = [count[name] for count in counts]
        metric = stats["metrics"][name]
        assert (metric["min"], metric["max"]) == (min(values), max(values)), name
        assert metric["mean"] == pytest.approx(sum(values) / 200), name
        assert metric["max_seed"] == values.index(max(values)) + 1, name
        for bar in metric["histogram"]:
            assert bar["floors"] == sum(bar["low"] <= value <= bar["high"] for value in values), name
    assert {"room:pit", "entity:statue"} <= {entry["metric"] for entry in stats["never"]}


def test_stats_as_text_has_bars_and_calls_out_what_never_appears(cli, lab):
    text = cli("stats", lab, *SEEDS).stdout
    assert text.startswith("200 floors at depth 2, seeds 1..200, danger budget 11\n")
    assert "█" in text
    assert "entity:statue" in text.split("NEVER APPEARS")[1]


def test_a_room_name_stays_text_in_csv_and_json(cli, lab_copy, tmp_path):
    name = "@x;=1+1,\"y\"\\Ж"
    replace_in(lab_copy / "rooms" / "cell.room", "name cell", "name " + name)
    cli("stats", lab_copy, *SEEDS, "-o", tmp_path / "out.csv")
    rows = list(csv.reader(io.StringIO((tmp_path / "out.csv").read_text())))
    assert {len(row) for row in rows} == {len(rows[0])}
    assert not [cell for row in rows for cell in row if cell[0] in "=+-@"]
    row = dict(zip(rows[0], next(row for row in rows if row[0] == "room:" + name)))
    metric = json.loads(cli("stats", lab_copy, *SEEDS, "--format", "json").stdout)["metrics"]["room:" + name]
    assert float(row["mean"]) == pytest.approx(metric["mean"])


def test_find_agrees_with_single_floors(cli, floors_of, lab):
    counts = {floor["seed"]: metrics_of(floor) for floor in floors_of(lab)}
    expected = [str(seed) for seed, count in counts.items() if count["path"] >= 50 and count["entity:ghoul"] < 4]
    where = ["--where", "path >= 50", "--where", "entity:ghoul<4"]
    assert len(expected) > 10
    assert cli("find", lab, *where, *SEEDS, "--limit", "500").stdout.split() == expected
    assert cli("find", lab, *where, *SEEDS).stdout.split() == expected[:10]


def test_find_tells_nothing_found_from_a_wrong_call(cli, lab):
    assert cli("find", lab, "--where", "monsters > 99", *SEEDS, expect=1).stdout == ""
    assert "did you mean `room:hall`?" in cli("find", lab, "--where", "room:hal > 1", expect=2).stderr
    cli("find", lab, "--where", "monsters", expect=2)
    cli("find", lab, expect=2)


def test_diff_agrees_with_single_floors(cli, floors_of, lab, lab_copy):
    replace_in(lab_copy / "rooms" / "cell.room", "weight 2", "weight 3")
    diff = json.loads(cli("diff", lab, lab_copy, *SEEDS, "--format", "json").stdout)
    pairs = list(zip(floors_of(lab), floors_of(lab_copy)))
    changed = [(old, new) for old, new in pairs if old != new]
    assert 0 < diff["changed"] == len(changed) < 200
    assert [change["seed"] for change in diff["changes"]] == [old["seed"] for old, _ in changed]
    for change, (old, new) in zip(diff["changes"], changed):
        swapped = [(a["slot"], a["name"], b["name"]) for a, b in zip(old["rooms"], new["rooms"])
                   if a["name"] != b["name"]]
        assert [(slot["slot"], slot["old"], slot["new"]) for slot in change["slots"]
                if slot["kinds"] == ["room"]] == swapped
    cells = sum(room["name"] == "cell" for _, new in pairs for room in new["rooms"])
    assert diff["metrics"]["room:cell"]["new"]["mean"] == pytest.approx(cells / 200)

    text = cli("diff", lab, lab_copy, *SEEDS).stdout
    assert f"and {len(changed) - 10} more" in text and "-> cell" in text and "room:cell" in text
    assert "0 changed (0%)" in cli("diff", lab, lab, *SEEDS).stdout


def test_results_are_the_same_on_any_number_of_threads(cli, lab, lab_copy):
    replace_in(lab_copy / "rooms" / "hall.room", "0.90", "0.80")
    for command in (["stats", lab, "--format", "json"], ["diff", lab, lab_copy, "--format", "json"],
                    ["find", lab, "--where", "path > 70", "--limit", "90"]):
        assert len({cli(*command, "--seeds", "1..2000", "--threads", count).stdout for count in "127"}) == 1


def test_a_project_with_errors_gets_its_result_and_exit_1(cli, lab, lab_copy):
    replace_in(lab_copy / "rooms" / "cell.room", "rat:3", "rta:3")
    done = cli("stats", lab_copy, *SEEDS, "--format", "json", expect=1)
    assert "cell.room" in done.stderr and json.loads(done.stdout)["floors"] == 200
    assert str(lab_copy) in cli("diff", lab, lab_copy, *SEEDS, expect=1).stderr


def test_check_names_the_first_seed_that_fails_an_expectation(cli, floors_of, lab_copy):
    first = next(floor["seed"] for floor in floors_of(lab_copy) if metrics_of(floor)["monsters"] < 5)
    manifest = lab_copy / "project.json"
    replace_in(manifest, '"view"', '"expect": ["entities > 0", {"that": "monsters >= 5", "depth": [2, 2]}],\n  "view"')
    report = cli("--check", lab_copy, "--seeds", "1..200", expect=1).stdout
    assert f"`monsters >= 5`, but at depth 2 seed {first} gives" in report and "entities > 0" not in report
    replace_in(manifest, "monsters >= 5", "monsters >= 0")
    cli("--check", lab_copy, "--seeds", "1..200")


@pytest.mark.parametrize("command", ["stats", "diff", "find"])
@pytest.mark.linux
def test_a_sweep_over_every_seed_shows_progress_and_stops_cleanly(editor_program, lab, command):
    options = {"stats": ["--format", "json"], "diff": [lab, "--format", "json"], "find": ["--where", "monsters > 99"]}
    terminal, other_end = pty.openpty()
    with subprocess.Popen([editor_program, command, lab, *options[command], *EVERY_SEED], stdout=subprocess.PIPE,
                          stderr=other_end) as process:
        os.close(other_end)
        try:
            shown = b""
            while b"of 4294967296 floors" not in shown.replace(b",", b""):
                shown += os.read(terminal, 4096)
            process.send_signal(signal.SIGINT)
            output = process.communicate(timeout=60)[0]
        finally:
            process.kill()
            os.close(terminal)
    assert process.returncode == 130
    if command != "find":
        result = json.loads(output)
        assert result["seeds"] == [0, result["floors"] - 1]


@pytest.mark.linux
def test_memory_does_not_grow_with_the_range(editor_program, lab, lab_copy):
    replace_in(lab_copy / "rooms" / "hall.room", "theme 1", "theme 2")
    command = [editor_program, "diff", lab, lab_copy, "--format", "json", "--threads", "2", *EVERY_SEED]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        def peak_kib_after(mebibytes):
            assert len(process.stdout.read(mebibytes << 20)) == mebibytes << 20
            return int(Path(f"/proc/{process.pid}/status").read_text().split("VmHWM:")[1].split()[0])
        try:
            early, late = peak_kib_after(2), peak_kib_after(24)
        finally:
            process.kill()
    assert late < early + 16 * 1024
