import subprocess

import pytest


@pytest.fixture(scope="session")
def run():
    """Runs a command that must succeed, and gives its output."""
    def run_command(*command, **options):
        done = subprocess.run([str(word) for word in command], capture_output=True, text=True, timeout=1200, **options)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run_command


@pytest.fixture(scope="session")
def prefix(run, build_dir, tmp_path_factory):
    """An installed tree, since moved to a path with a space in it."""
    folder = tmp_path_factory.mktemp("installed")
    run("cmake", "--install", build_dir, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved here")
