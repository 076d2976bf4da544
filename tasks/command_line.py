"""Runs under the system's Python, with nothing but the standard library."""

import argparse
import subprocess
import sys

from king.cli.server import add_server_arguments, serve
from tasks import DIST, NODE_MODULES, ROOT, toolchain
from tasks.toolchain import run_module

QUICK_BENCHMARKS = ("start", "page")
"""These run by default."""
COMPARING_BENCHMARKS = (*QUICK_BENCHMARKS, "online", "bots_strength", "bots_time")
"""These can be run against a commit."""
BIOME = NODE_MODULES / "@biomejs/biome/bin/biome"
"""This script starts the linter of JavaScript and CSS that npm has installed for this system."""
ON_TWO_CORES = ("--numprocesses=2", "--maxschedchunk=1")
"""The workers take one test at a time, in the order that conftest.py gives them."""


def _build(args: argparse.Namespace) -> None:
    toolchain.install("build")
    run_module("tasks.site")


def _serve(args: argparse.Namespace) -> None:
    _build(args)
    serve(DIST, args.port, open_browser=args.open)


def _prepare_browser_runs(args: argparse.Namespace) -> None:
    toolchain.install("test")
    toolchain.install_browser()
    _build(args)


def _lint(args: argparse.Namespace) -> None:
    toolchain.install("test")
    run_module("ruff", "check")
    run_module("ruff", "format", "--check")
    run_module("mypy")
    toolchain.run_script("lint-imports")
    toolchain.run("node", BIOME, "lint", "--error-on-warnings")


def _check(args: argparse.Namespace) -> None:
    _lint(args)
    run_module("pytest", *ON_TWO_CORES, "--quiet", "-m", "not slow", "tests")


def _test(args: argparse.Namespace) -> None:
    if args.lint:
        _lint(args)
    _prepare_browser_runs(args)
    run_module("pytest", *ON_TWO_CORES)


def _bench(args: argparse.Namespace) -> None:
    if args.against and args.name not in (None, *COMPARING_BENCHMARKS):
        sys.exit(f"--against is for {', '.join(COMPARING_BENCHMARKS)}, not {args.name}")
    _prepare_browser_runs(args)
    for name in [args.name] if args.name else QUICK_BENCHMARKS:
        run_module(f"benchmarks.{name}", *(["--against", args.against] if args.against else []))


def _gallery(args: argparse.Namespace) -> None:
    _prepare_browser_runs(args)
    run_module("tasks.gallery", *args.only)


def _messages(args: argparse.Namespace) -> None:
    toolchain.install("build")
    run_module("tasks.catalogues")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description="With no command, writes the site to dist/.")
    parser.set_defaults(run=_build)
    commands = parser.add_subparsers(title="commands")
    serving = commands.add_parser("serve", help="build, serve on loopback and open the game")
    add_server_arguments(serving)
    serving.set_defaults(run=_serve)
    commands.add_parser("lint", help="Python, JavaScript and CSS").set_defaults(run=_lint)
    commands.add_parser("check", help="lint and the quick unit tests").set_defaults(run=_check)
    testing = commands.add_parser("test", help="lint, every unit test and the browser tests")
    testing.add_argument("--no-lint", dest="lint", action="store_false", help="only the tests")
    testing.set_defaults(run=_test)
    bench = commands.add_parser("bench", help="print the figures that the docs quote")
    names = sorted(path.stem for path in (ROOT / "benchmarks").glob("[!_]*.py"))
    bench.add_argument("name", nargs="?", choices=names, help="long ones run only by name")
    bench.add_argument("--against", metavar="COMMIT", help="compare with that commit")
    bench.set_defaults(run=_bench)
    gallery = commands.add_parser("gallery", help="draw contact sheets of every screen to gallery/")
    gallery.add_argument("only", nargs="*", help="tours, sizes or themes, as in: pad 390x844 dark")
    gallery.set_defaults(run=_gallery)
    messages = commands.add_parser("messages", help="bring the translation catalogues up to date")
    messages.set_defaults(run=_messages)
    return parser


def main() -> int:
    args = _parser().parse_args()
    try:
        args.run(args)
    except subprocess.CalledProcessError as error:
        print(f"This step failed: {' '.join(map(str, error.cmd))}", file=sys.stderr)
        return 1
    except (toolchain.MissingTool, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
