"""The wrapper as its Unity package holds it, under Mono. Neither Unity nor Godot is run."""
import json
import os
import re
import shutil
import tarfile
from pathlib import Path

import pytest
from binding_contract import BindingContract, first_example, run

PROGRAMS = Path(__file__).parent / "csharp"


@pytest.fixture(scope="module")
def package(source_dir, build_dir, tmp_path_factory):
    folder = tmp_path_factory.mktemp("unity")
    tarball = run(source_dir / "bindings/csharp/package.sh", folder, build_dir / "lib/libtile2d_c.so",
                  build_dir / "windows/bin/tile2d_c.dll").strip()
    with tarfile.open(tarball) as archive:
        archive.extractall(folder)
    return folder / "package"


@pytest.fixture(scope="module")
def compiled(package):
    """Compiles a program against the wrapper, and gives a function that runs it."""
    wrapper = package.parent / "Tile2D.dll"
    strict = ["mcs", "-warn:4", "-warnaserror"]
    run(*strict, "-target:library", f"-out:{wrapper}", f"-doc:{wrapper}.xml", "-nowarn:1591",
        *package.glob("Runtime/*.cs"))
    variables = os.environ | {"LD_LIBRARY_PATH": str(package / "Plugins/Linux"), "LC_ALL": "C.UTF-8"}

    def compile_program(source):
        program = package.parent / f"{source.stem}.exe"
        run(*strict, f"-r:{wrapper}", f"-out:{program}", source)
        return lambda *arguments, **options: run("mono", program, *arguments, env=variables, **options)
    return compile_program


@pytest.fixture(scope="module")
def probe(compiled):
    program = compiled(PROGRAMS / "Probe.cs")
    return lambda *arguments: json.loads(program(*arguments))


class TestCSharp(BindingContract):
    def test_typed_fields_disposal_and_threads(self, compiled, pack):
        assert compiled(PROGRAMS / "Checks.cs")(pack("projects/keep")) == "passed\n"

    def test_a_folder_opens_as_its_pack_does(self, probe, pack, source_dir, tmp_path):
        folder = shutil.copytree(source_dir / "tests/data/format2/keep", tmp_path / "замок 🏰")
        assert probe(folder, "floor", 3, 3) == probe(pack(folder), "floor", 3, 3)

    def test_the_example_of_the_guide_runs(self, compiled, pack, source_dir, tmp_path):
        example = first_example(source_dir / "docs/guides/unity-and-godot.md")
        assert len(example.splitlines()) <= 10
        (tmp_path / "Guide.cs").write_text(
            f"using System; using System.IO; using Tile2D; class Guide {{ static void Main() {{\n{example} }} }}")
        lines = compiled(tmp_path / "Guide.cs")(cwd=pack("projects/keep").parent)
        assert "looks/castle.png" in lines and "champion" in lines


def test_the_package_is_laid_out_as_unity_asks(package, editor_program):
    manifest = json.loads((package / "package.json").read_text())
    assert manifest["version"] == run(editor_program, "--version").split()[-1]
    assert all(list((package / sample["path"]).glob("*.cs")) for sample in manifest["samples"])
    assets = [path for path in package.rglob("*") if "~" not in str(path.relative_to(package))]
    metas = {Path(f"{path}.meta") for path in assets if path.suffix != ".meta"}
    assert metas == {path for path in assets if path.suffix == ".meta"}
    assert len({re.search(r"guid: ([0-9a-f]{32})\n", meta.read_text())[1] for meta in metas}) == len(metas)
    assert "Standalone: Linux64" in (package / "Plugins/Linux/libtile2d_c.so.meta").read_text()
    assert "Standalone: Win64" in (package / "Plugins/Windows/tile2d_c.dll.meta").read_text()
