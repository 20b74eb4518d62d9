"""The engine in a game's own build, on a machine without our -dev packages."""
import json
import re
import shutil
import subprocess

import pytest

PACKAGES = ("Boost", "CLI11", "fmt", "glfw3", "nlohmann_json", "OpenGL", "PkgConfig", "utf8cpp", "X11", "ZLIB")


def run(*command):
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True, timeout=1200)
    assert done.returncode == 0, done.stdout[-5000:] + done.stderr[-5000:]
    return done.stdout


@pytest.fixture(scope="module")
def configure(source_dir, tmp_path_factory):
    # A repository of the files as they are now, which need not be committed or even be in git.
    repository = tmp_path_factory.mktemp("tile2d")
    for folder in ("cmake", "engine", "third_party"):
        shutil.copytree(source_dir / folder, repository / folder)
    shutil.copy(source_dir / "CMakeLists.txt", repository)
    git = ("git", "-C", repository, "-c", "user.name=test", "-c", "user.email=test@example.invalid",
           "-c", "commit.gpgsign=false")
    run(*git, "init", "--initial-branch=main")
    run(*git, "add", ".")
    run(*git, "commit", "-m", "Copy the engine")
    return lambda folder, *options: run(
        "cmake", "-S", source_dir / "examples/fetch_content", "-B", folder, "-GNinja", "-DCMAKE_UNITY_BUILD=ON",
        f"-DTILE2D_URL={repository.as_uri()}", *(f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in PACKAGES),
        *options)


@pytest.fixture(scope="module")
def game_build(configure, build_dir, tmp_path_factory):
    folder = tmp_path_factory.mktemp("game")
    configure(folder, f"-DTILE2D_SOURCES={build_dir / 'sources'}", "-DTILE2D_PRECOMPILE=ON",
              "-DCMAKE_C_COMPILER=clang", "-DCMAKE_CXX_COMPILER=clang++")
    run("cmake", "--build", folder, "--parallel", 2)
    return folder


def test_fetch_content_gives_the_floor_of_the_command_line(game_build, source_dir, editor_program):
    project = source_dir / "tests/data/crypt"
    floor = json.loads(run(editor_program, "floor", project, "--seed", 42, "--format", "json"))
    entities = [f"{entity['id']} {entity['x']},{entity['y']}" for entity in floor["entities"]]
    assert run(game_build / "print_floor", project).splitlines() == floor["tiles"] + entities


def test_its_c_library_needs_only_the_c_library_of_the_system(game_build):
    needed = re.findall(r"NEEDED +(\S+?)\.so", run("objdump", "-p", next(game_build.rglob("libtile2d_c.so"))))
    assert "libc" in needed and all(name in ("libc", "libm") or name.startswith("ld-linux") for name in needed)


def test_it_takes_no_header_from_a_package(game_build):
    headers = run("ninja", "-C", game_build, "-t", "deps")
    assert "/hwy/highway.h" in headers
    assert not re.search(r" /usr/include/(fmt|hwy|minizip|pugi|spng|utf8proc|zlib|zstd)", headers)
