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


def test_the_project_schema_describes_every_manifest_we_ship(schema, source_dir):
    manifests = [*source_dir.glob("projects/*/project.json"), *source_dir.glob("assets/templates/*/project.json")]
    assert len(manifests) >= 4
    for path in manifests:
        Draft202012Validator(closed(schema("project"))).validate(json.loads(path.read_text()))


def test_the_project_schema_and_the_reader_agree_on_the_bounds_of_the_floor(schema, cli, tmp_path):
    document = schema("project")
    fields = {key: field for key, field in document["properties"]["floor"]["properties"].items() if "maximum" in field}
    for bound, step in (("minimum", 0), ("minimum", -1), ("maximum", 0), ("maximum", 1)):
        manifest = {"format": 1, "floor": {key: field[bound] + step for key, field in fields.items()}}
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


def test_the_region_schema_describes_real_regions(schema, cli, frozen):
    region = json.loads(cli("world", frozen / "hollow", "--region", "-100,-100,200,130", "--format", "json").stdout)
    assert region["entities"] and region["structures"]
    validator = Draft202012Validator(closed(schema("world-output")))
    validator.validate(region)
    validator.validate(json.loads(cli("stamp", min(frozen.glob("hollow/blueprints/*")), "--format", "json").stdout))
