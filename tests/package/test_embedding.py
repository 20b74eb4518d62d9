"""Builds the example as a game would, where CMake and pkg-config can find no window library."""
import json
import os
import shlex
import shutil
from pathlib import Path

import pytest


@pytest.fixture
def build_example(run, source_dir, tmp_path):
    def build(name, *options):
        packages = tmp_path / "pkgconfig"
        packages.mkdir()
        for package in ("libhwy", "spng", "libutf8proc", "zlib", "pugixml", "libzstd", "minizip"):
            found = Path(run("pkg-config", "--variable=pcfiledir", package).strip())
            shutil.copy(found / f"{package}.pc", packages)
        env = {**os.environ, "PKG_CONFIG_LIBDIR": str(packages)}
        hidden = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{package}=ON" for package in ("glfw3", "OpenGL", "X11", "CLI11")]
        folder = tmp_path / "build"
        run("cmake", "-S", source_dir / "examples" / name, "-B", folder, "-GNinja", *hidden, *options, env=env)
        run("cmake", "--build", folder, "--target", "print_floor", "--parallel", 2, env=env)
        return folder / "print_floor"

    return build


@pytest.fixture
def check_example(run, source_dir, editor_program):
    def check(program):
        project = source_dir / "tests" / "data" / "crypt"
        floor = json.loads(run(editor_program, "floor", project, "--seed", 42, "--format", "json"))
        entities = [f"{entity['id']} {entity['x']},{entity['y']}" for entity in floor["entities"]]
        assert run(program, project).splitlines() == floor["tiles"] + entities
        libraries = run("ldd", program)
        assert not any(name in libraries for name in ("libglfw", "libGL", "libX11"))

    return check


def test_find_package_gives_the_floor_of_the_command_line(build_example, check_example, prefix):
    check_example(build_example("find_package", f"-DCMAKE_PREFIX_PATH={prefix}"))


def test_a_c_program_needs_no_package_but_tile2d(run, source_dir, prefix, editor_program, tmp_path):
    (tmp_path / "CMakeLists.txt").write_text(f"""
        cmake_minimum_required(VERSION 3.25)
        project(game C)
        find_package(tile2d 1.0 REQUIRED COMPONENTS c)
        add_executable(game "{source_dir}/tests/c/c_interface_test.c")
        target_link_libraries(game PRIVATE tile2d::c)""")
    hidden = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{package}=ON" for package in ("fmt", "PkgConfig", "ZLIB")]
    run("cmake", "-S", tmp_path, "-B", tmp_path / "build", "-GNinja", f"-DCMAKE_PREFIX_PATH={prefix}", *hidden)
    run("cmake", "--build", tmp_path / "build")
    project = source_dir / "tests" / "data" / "crypt"
    printed = run(editor_program, "floor", project, "--seed", 42, "--format", "json")
    assert run(tmp_path / "build" / "game", project) == printed


def test_pkg_config_builds_a_c_program(run, source_dir, prefix, tmp_path):
    folder = next(prefix.rglob("tile2d_c.pc")).parent
    flags = run("pkg-config", "--cflags", "--libs", "tile2d_c", env={**os.environ, "PKG_CONFIG_LIBDIR": str(folder)})
    run("cc", source_dir / "tests/c/c_interface_test.c", "-o", tmp_path / "game", *shlex.split(flags),
        f"-Wl,-rpath,{folder.parent}")
    assert json.loads(run(tmp_path / "game", source_dir / "tests/data/crypt"))["seed"] == 42
