import os
import shutil
import signal
import subprocess
import sys
import tomllib
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from king.cli import command

ROOT = Path(__file__).parents[3]
RECORD = ROOT / "tests/samples/match-1.json"
SHORT = "--rules italian --option hands=no_queens --matches 2"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs process groups and named pipes")


@pytest.fixture
def installed(tmp_path):
    """A folder laid out as pip leaves it: the packages, the site and the wheel's metadata."""
    for package in ("king", "ui"):
        shutil.copytree(ROOT / package, tmp_path / package)
    (tmp_path / "king/site").mkdir()
    (tmp_path / "king-9.8.7.dist-info").mkdir()
    (tmp_path / "king-9.8.7.dist-info/METADATA").write_text("Name: king\nVersion: 9.8.7\n")
    return tmp_path


@contextmanager
def running(words, folder, stdout=subprocess.PIPE):
    with subprocess.Popen(
        [sys.executable, "-m", "king", *words.split()],
        cwd=folder,
        env=os.environ | {"PYTHONUNBUFFERED": ""},
        stdout=stdout,
        stderr=subprocess.PIPE,
        text=True,
        process_group=0,
        # A test run in the background would pass on its own deafness to Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def press_ctrl_c(process):
    """The status and the errors, once every process that shares the pipes has ended."""
    os.killpg(process.pid, signal.SIGINT)
    _, errors = process.communicate()
    return process.returncode, errors


def test_a_checkout_gives_the_projects_version(capsys):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert command.main(["--version"]) == 0
    assert capsys.readouterr().out == f"king {project['version']}\n"


def test_an_installed_copy_gives_its_own_version(installed):
    call = [sys.executable, "-m", "king", "--version"]
    assert subprocess.check_output(call, cwd=installed, text=True) == "king 9.8.7\n"


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize(
    "words",
    ["--help", "--port 0 --no-open", "replay match.json", f"arena beginner beginner {SHORT}"],
)
def test_a_closed_pipe_ends_it_quietly(words, installed):
    shutil.copy(RECORD, installed / "match.json")
    reading, writing = os.pipe()
    os.close(reading)
    with running(words, installed, stdout=writing) as process:
        os.close(writing)
        assert (process.stderr.read(), process.wait()) == ("", 1)


@posix_only
@pytest.mark.parametrize("name", ["replay", "review"])
def test_ctrl_c_ends_a_command_quietly(name, installed):
    os.mkfifo(installed / "slow.json")
    # Opening a named pipe waits until the command has opened its other end.
    with running(f"{name} slow.json", installed) as process, (installed / "slow.json").open("w"):
        assert press_ctrl_c(process) == (130, "")


@posix_only
def test_ctrl_c_ends_the_server_quietly(installed):
    with running("--port 0 --no-open", installed) as process:
        assert "King is at" in process.stdout.readline()
        assert press_ctrl_c(process) == (0, "")


@posix_only
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_ends_the_arena_and_its_workers_quietly(jobs, installed):
    (installed / "stuck.py").write_text(
        "def play(view):\n    print('thinking', flush=True)\n    while True: pass\n"
    )
    with running(f"arena stuck:play club --matches 50 --jobs {jobs}", installed) as process:
        assert [process.stdout.readline() for _ in range(jobs)] == ["thinking\n"] * jobs
        assert press_ctrl_c(process) == (130, "")
