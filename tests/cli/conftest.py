import os
import shutil
import subprocess

import pytest


@pytest.fixture
def cli(editor_program, tmp_path):
    """Runs tile2d_editor in a scratch folder with no display, and requires the exit code `expect`."""
    variables = {name: value for name, value in os.environ.items() if not name.endswith("DISPLAY")}

    def run(*arguments, expect=0, cwd=tmp_path, **options):
        done = subprocess.run([editor_program, *map(str, arguments)], cwd=cwd, env=variables, encoding="utf-8",
                              capture_output=True, timeout=300, **options)
        assert done.returncode == expect, done.stdout[-2000:] + done.stderr[-2000:]
        return done
    return run


@pytest.fixture(scope="session")
def frozen(source_dir):
    """Holds `crypt`, `descent` and `hollow`, which never change. Read-only."""
    return source_dir / "tests" / "data" / "format1"


@pytest.fixture
def crypt_copy(frozen, tmp_path):
    return shutil.copytree(frozen / "crypt", tmp_path / "мой склеп")


@pytest.fixture(scope="session")
def keep(source_dir):
    """The sample. Read-only."""
    return source_dir / "projects" / "keep"


@pytest.fixture
def small_keep(source_dir, tmp_path):
    """A copy of a small format-2 project with kinds, fields, a flow and a look."""
    return shutil.copytree(source_dir / "tests" / "data" / "format2" / "keep", tmp_path / "малый замок")
