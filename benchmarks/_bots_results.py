"""Duplicate matches kept on disk, so that every run adds to the last until the bots change."""

import argparse
import json
from fnmatch import fnmatch
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from benchmarks._bots_figures import figures
from benchmarks._bots_released import KEPT
from king.arena.duplicate import Margins
from tasks import ROOT


class Result(NamedTuple):
    seed: int
    margins: Margins
    moves: list[str]
    """Those of each seating."""


class Results(NamedTuple):
    folder: Path

    def of(self, figure: str) -> list[Result]:
        file = self.folder / f"{figure}.jsonl"
        lines = file.read_text().splitlines() if file.exists() else []
        return [Result(*json.loads(line)) for line in lines]

    def add(self, figure: str, result: Result) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        with (self.folder / f"{figure}.jsonl").open("a") as file:
            file.write(json.dumps(result) + "\n")


def parser_of(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument(
        "--only", nargs="+", default=["*"], metavar="FIGURE", help="* is a wildcard"
    )
    parser.add_argument("--results", type=Path, default=KEPT / _digest(), help="a folder")
    parser.add_argument("--minutes", type=float, default=2.5, help="when to stop")
    parser.add_argument("--jobs", type=int, help="processes; by default one for each core")
    return parser


def chosen(patterns: list[str]) -> list[str]:
    if unknown := [p for p in patterns if not any(fnmatch(name, p) for name in figures())]:
        raise SystemExit(f"no figure is {unknown[0]}; there are {', '.join(figures())}")
    return [name for name in figures() if any(fnmatch(name, pattern) for pattern in patterns)]


def _digest() -> str:
    files = sorted(f for f in (ROOT / "king/bots").rglob("*.*") if f.suffix != ".pyc")
    return sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]
