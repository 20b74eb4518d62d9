import json

import pytest
from jsonschema import Draft202012Validator


@pytest.fixture
def schema(source_dir):
    def load(name):
        document = json.loads((source_dir / "docs" / "schemas" / f"{name}.schema.json").read_text())
        Draft202012Validator.check_schema(document)
        return document
    return load


def closed(node):
    """The schema, refusing keys that it does not describe."""
    if isinstance(node, list):
        return [closed(item) for item in node]
    if not isinstance(node, dict):
        return node
    refusal = {"additionalProperties": False} if "required" in node else {}
    return refusal | {key: closed(value) for key, value in node.items()}


def test_the_project_schemas_describe_every_manifest_we_ship(schema, source_dir):
    validators = {1: Draft202012Validator(closed(schema("project"))),
                  2: Draft202012Validator(closed(schema("project-2")))}
    manifests = [json.loads(path.read_text()) for folder in ("projects", "assets/templates", "tests/data/format?")
                 for path in source_dir.glob(f"{folder}/*/project.json")]
    manifests += [json.loads(path.read_text()) for path in source_dir.glob("tests/data/fuzz/manifest_2/every_key")]
    assert len(manifests) >= 15 and {manifest["format"] for manifest in manifests} == set(validators)
    for manifest in manifests:
        validators[manifest["format"]].validate(manifest)


@pytest.mark.parametrize("number, name, part", [(1, "project", "floor"), (2, "project-2", "floor"),
                                                (2, "project-2", "moves")])
def test_the_project_schema_and_the_reader_agree_on_bounds(schema, cli, tmp_path, number, name, part):
    document = schema(name)
    fields = {key: field for key, field in document["properties"][part]["properties"].items() if "maximum" in field}
    for bound, step in (("minimum", 0), ("minimum", -1), ("maximum", 0), ("maximum", 1)):
        manifest = {"format": number, part: {key: field[bound] + step for key, field in fields.items()}}
        (tmp_path / "project.json").write_text(json.dumps(manifest))
        problems = json.loads(cli("--check", "--format", "json", expect=1).stdout)["problems"]
        refused = sum(problem["code"] == "out-of-range" for problem in problems)
        assert refused == len(list(Draft202012Validator(document).iter_errors(manifest))) == abs(step) * len(fields)


def test_the_floor_schema_describes_real_floors(schema, cli, frozen):
    lines = cli("floor", frozen / "descent", "--seeds", "1..5", "--depth", 5, "--format", "json").stdout.splitlines()
    assert '"source":"lock"' in lines[0] and '"rule"' in lines[0]
    validator = Draft202012Validator(closed(schema("floor-output")))
    for floor in map(json.loads, lines):
        validator.validate(floor)
        assert not validator.is_valid(floor | {"start": [1]})


def test_the_second_floor_schema_describes_flows_side_views_grids_rooms_and_art(schema, cli, keep, crypt_copy):
    cli("upgrade", crypt_copy)
    calls = [("floor", keep, "--seeds", "1..3"), ("floor", keep, "--depth", 4), ("floor", keep.parent / "mine"),
             ("floor", crypt_copy, "--depth", 3, "--show", "art"), ("room", keep, "--name", "treasury"),
             ("room", keep, "--name", "chapel", "--show", "art")]
    validator = Draft202012Validator(closed(schema("floor-output-2")))
    for call in calls:
        for floor in map(json.loads, cli(*call, "--format", "json").stdout.splitlines()):
            validator.validate(floor)
    assert any(layer["painted"] for layer in floor["art"]["layers"])
    assert not validator.is_valid(floor | {"legend": [{"symbol": "~"}]})


def test_the_region_schema_describes_real_regions(schema, cli, frozen):
    region = json.loads(cli("world", frozen / "hollow", "--region", "-100,-100,200,130", "--format", "json").stdout)
    assert region["entities"] and region["structures"]
    validator = Draft202012Validator(closed(schema("world-output")))
    validator.validate(region)
    call = ("world", frozen.parents[2] / "projects" / "hollow", "--region", "0,-9,9,9", "--show", "art")
    validator.validate(json.loads(cli(*call, "--format", "json").stdout))
    validator.validate(json.loads(cli("stamp", min(frozen.glob("hollow/blueprints/*")), "--format", "json").stdout))
