#!/usr/bin/python3
"""Proves that each C++ source and header compiles by itself, which a unity build and its precompiled header hide.

usage: compiles_alone.py BUILD_FOLDER [FILE... | --recent COUNT]

Every file takes a second or two. `--recent` picks those that changed last, committed or not.
"""
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# Reading the library headers is most of the work. A file gets the largest of these sets precompiled that it includes
# anyway, so none can hide a missing include.
VALUES = ["string", "vector", "optional", "map", "functional"]
PROJECTS = [*VALUES, "memory", "filesystem", "span"]
PRECOMPILED = [[*PROJECTS, "fmt/core.h", "catch2/catch.hpp"], [*PROJECTS, "catch2/catch.hpp"], ["catch2/catch.hpp"],
               [*PROJECTS, "algorithm", "chrono", "fmt/core.h"], [*PROJECTS, "algorithm", "fmt/core.h"], PROJECTS,
               [*VALUES, "algorithm", "fmt/core.h"], VALUES, ["string", "vector"]]
COMPILER = ["clang++", "-std=c++20", "-w", "-DFMT_SHARED"]


def options_by_folder(build: Path) -> dict[Path, list[str]]:
    """The include paths and macros with which the build compiles the sources of each folder."""
    found: dict[Path, list[str]] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        unit = Path(entry["file"])
        words = shlex.split(entry["command"])
        options = [word for before, word in zip(["", *words], words)
                   if word.startswith(("-I", "-D", "-isystem")) or before == "-isystem"]
        sources = re.findall(r'#include "(.+)"', unit.read_text()) if unit.parent.name == "Unity" else [unit]
        for source in sources:
            known = found.setdefault(Path(source).parent, [])
            known += options
    return found


def options_for(file: Path, options: dict[Path, list[str]]) -> list[str]:
    """A folder that has only headers takes the options of the nearest sources."""
    nearest = max(options, key=lambda folder: (len(os.path.commonpath([folder, file])), -len(folder.parts)))
    return options[nearest]


def precompile(headers: list[str], output: Path) -> Path:
    source = output.with_suffix(".hpp")
    source.write_text("".join(f"#include <{header}>\n" for header in headers))
    subprocess.run([*COMPILER, "-fpch-instantiate-templates", "-x", "c++-header", source, "-o", output], check=True)
    return output


def faults_of(file: Path, options: list[str], precompiled: list[Path]) -> str:
    command = [*COMPILER, *options, "-x", "c++", str(file)]
    included = subprocess.run([*command, "-M"], capture_output=True, text=True).stdout.split()
    for headers, path in zip(PRECOMPILED, precompiled):
        if all(any(re.search(rf"(include|c\+\+/\d+)/{header}$", name) for name in included) for header in headers):
            command += ["-include-pch", str(path)]
            break
    return subprocess.run([*command, "-fsyntax-only"], capture_output=True, text=True).stderr


def recently_changed(files: list[Path], count: int) -> list[Path]:
    """Outside a Git checkout, the first ones."""
    def listed(*arguments: str) -> list[str]:
        return subprocess.run(["git", *arguments], cwd=ROOT, capture_output=True, text=True).stdout.splitlines()

    names = [*listed("ls-files", "--others", "--exclude-standard"), *listed("diff", "--name-only", "HEAD"),
             *listed("log", "--name-only", "--format=", f"-{count}")]
    known = set(files)
    return [file for file in dict.fromkeys([*(ROOT / name for name in names), *files]) if file in known][:count]


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    files = sorted(
        file for folder in ("app", "engine", "projects", "tests") for file in (ROOT / folder).rglob("*.[ch]pp")
        if not file.stem.endswith("_windows"))
    if sys.argv[2:3] == ["--recent"]:
        files = recently_changed(files, int(sys.argv[3]))
    elif sys.argv[2:]:
        files = [Path(name).resolve() for name in sys.argv[2:]]
    options = options_by_folder(build)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        outputs = (build / f"alone{i}.pch" for i in range(len(PRECOMPILED)))
        precompiled = list(pool.map(precompile, PRECOMPILED, outputs))
        faults = "".join(pool.map(lambda file: faults_of(file, options_for(file, options), precompiled), files))
    print(faults, end="")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
