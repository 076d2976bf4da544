"""The ``king`` command."""

import argparse
import io
import sys
from collections.abc import Sequence
from pathlib import Path

from king import arena
from king.documents import MAX_BYTES
from king.match import Match
from ui.text_sheet import text_sheet


def replay(args: argparse.Namespace) -> int:
    try:
        with Path(args.file).open("rb") as file:
            match = Match.from_json(file.read(MAX_BYTES + 1))
    except ValueError as error:
        raise ValueError(f"{args.file}: {error}") from None
    print(text_sheet(match.table))
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="king", description="The card game King.")
    commands = parser.add_subparsers(title="commands", required=True)
    replaying = commands.add_parser("replay", help="print the score sheet of a saved match")
    replaying.add_argument("file", metavar="FILE", help="a record, or a save exported by the page")
    replaying.set_defaults(run=replay)
    contest = commands.add_parser("arena", help="measure one bot against three of another")
    arena.add_arguments(contest)
    contest.set_defaults(run=arena.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A pipe on Windows may have no way to write "Rıfkı".
        sys.stdout.reconfigure(errors="replace")
    try:
        return int(args.run(args))
    except (OSError, ValueError) as error:
        print(f"king: {error}", file=sys.stderr)
        return 1
