import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def source_dir():
    return Path(__file__).resolve().parent.parent


@pytest.fixture(scope="session")
def build_dir(source_dir):
    return Path(os.environ.get("TILE2D_BUILD_DIR", source_dir / "build"))


@pytest.fixture(scope="session")
def editor_program(build_dir):
    return build_dir / "bin" / "tile2d_editor"
