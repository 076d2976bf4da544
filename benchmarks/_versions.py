"""The versions that a benchmark compares: the working tree, any commit, and the frozen bots."""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from benchmarks._browser import compress
from king import View
from king.arena.players import seed_of
from king.moves import Move
from tasks import DIST, ROOT

TREE, FROZEN = "tree", "frozen"
KEPT = ROOT / ".measured"
PYTHONS = {"CPython": (sys.executable, "-m"), "Pyodide": ("node", "tasks/in_pyodide.mjs")}
"""The command that runs a module in each."""
_BUILD_SECONDS = 900


def add_against(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--against", metavar="COMMIT", type=_short_name, help="compare with it")


def commit_to_compare() -> str | None:
    """Return the commit that the command line names, for a benchmark with no other argument."""
    parser = argparse.ArgumentParser()
    add_against(parser)
    commit: str | None = parser.parse_args().against
    return commit


def by_turns(names: Iterable[str], rounds: int) -> Iterator[str]:
    """Go forwards and then backwards, so that a change in the machine's pace hits all alike."""
    order = list(names)
    for number in range(rounds):
        yield from order[::-1] if number % 2 else order


def publish_versions(folder: Path, against: str | None) -> list[str]:
    """Put each site in a folder of its own, and return their names, the working tree's first."""
    sites = {TREE: DIST} | ({against: _site_of(against)} if against else {})
    for name, site in sites.items():
        shutil.copytree(site, folder / name, ignore=shutil.ignore_patterns("king.html"))
    compress(folder)
    return list(sites)


@dataclass(frozen=True)
class BotOf:
    """A level of one version's bots, which runs in a process of its own."""

    version: str
    level: str
    python: str = "CPython"

    def __call__(self, view: View) -> Move:
        legal = view.legal_moves()
        return legal[0] if len(legal) == 1 else self.timed(view)[0]

    def timed(self, view: View) -> tuple[Move, float]:
        """Return the move, and the seconds that the bot took to choose it."""
        process = _bot_process(self.version, self.python)
        assert process.stdin
        assert process.stdout
        question = json.dumps([view.to_json(), self.level, seed_of(view)])
        print(question, file=process.stdin, flush=True)
        if not (answer := process.stdout.readline()):
            raise RuntimeError(f"the bots of {self.version} stopped with the error above")
        move, seconds = json.loads(answer)
        return move, seconds


def source_of(version: str) -> Path:
    """Return the folder of a version's code. A commit's is kept for the next run."""
    if version == TREE:
        return ROOT
    source = KEPT / f"source-{version}"
    if not source.exists():
        with _exported(version) as exported:
            _keep(exported, source)
    return source


def _keep(folder: Path, kept: Path) -> None:
    """Move a finished folder into place, unless another process has just put its own there."""
    try:
        folder.rename(kept)
    except OSError:
        if not kept.exists():
            raise


@cache
def _bot_process(version: str, python: str) -> "subprocess.Popen[str]":
    """Start a process that ends with this one, when its input is closed."""
    source, pipe = source_of(version).relative_to(ROOT).as_posix(), subprocess.PIPE
    command = [*PYTHONS[python], "benchmarks._bot_process", source]
    return subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe, text=True)


def _site_of(commit: str) -> Path:
    """The commit builds itself, with its own pins, and the site is kept for the next run."""
    site = KEPT / f"site-{commit}"
    if not site.exists():
        with _exported(commit) as source:
            build = [sys.executable, "build.py"]
            subprocess.run(build, cwd=source, check=True, timeout=_BUILD_SECONDS)
            _keep(source / DIST.name, site)
    return site


@contextmanager
def _exported(version: str) -> Iterator[Path]:
    KEPT.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=KEPT) as name:
        archive, source = Path(name, "source.zip"), Path(name, "source")
        if version == FROZEN:
            archive = ROOT / "benchmarks/_field/frozen_bots.zip"
        else:
            command = ["git", "archive", f"--output={archive}", version]
            subprocess.run(command, cwd=ROOT, check=True)
        shutil.unpack_archive(archive, source)
        yield source


def _short_name(commit: str) -> str:
    command = ["git", "rev-parse", "--quiet", "--verify", "--short", f"{commit}^{{commit}}"]
    found = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    if found.returncode:
        raise argparse.ArgumentTypeError(f"git knows no commit {commit!r}")
    return found.stdout.strip()
