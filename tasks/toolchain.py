"""Installs the pinned tools: a virtual environment, the npm packages and a test browser."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

from tasks import NODE_MODULES, ROOT

VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
NODE_VERSION = 20


class MissingTool(Exception):
    pass


def run(*command: str | Path) -> None:
    subprocess.run(command, cwd=ROOT, check=True)


def run_script(name: str, *arguments: str | Path) -> None:
    run(SCRIPTS / name, *arguments)


def run_module(name: str, *arguments: str | Path) -> None:
    run_script("python", "-m", name, *arguments)


def install(purpose: str) -> None:
    install_npm_packages()
    if not (VENV / "pyvenv.cfg").exists():
        _create_venv()
    requirements = ROOT / "requirements" / f"{purpose}.txt"
    pins = b"".join(path.read_bytes() for path in sorted(requirements.parent.iterdir()))
    _once(
        VENV / f".{purpose}", pins, lambda: run_module("pip", "install", "-q", "-r", requirements)
    )


def install_npm_packages() -> None:
    npm = _find_npm()
    lock = (ROOT / "package-lock.json").read_bytes()
    _once(NODE_MODULES / ".installed", lock, lambda: run(npm, "ci", "--ignore-scripts"))


def install_browser() -> None:
    if shutil.which("chromium"):
        return
    try:
        run_module("playwright", "install", "chromium")
    except subprocess.CalledProcessError:
        raise MissingTool(
            "The test browser could not be downloaded. Install Chromium so that `chromium` is on "
            "PATH. On Debian: apt install chromium"
        ) from None


def _once(stamp: Path, inputs: bytes, step: Callable[[], None]) -> None:
    digest = sha256(inputs).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        print(f"Setting up {stamp.parent.name} ...", flush=True)
        step()
        stamp.write_text(digest)


def _create_venv() -> None:
    if not find_spec("ensurepip"):
        raise MissingTool(
            "King needs Python's venv module. On Debian or Ubuntu: apt install python3-venv"
        )
    run(sys.executable, "-m", "venv", VENV)


def _find_npm() -> str:
    advice = f"King needs Node.js {NODE_VERSION} or later, with npm, from https://nodejs.org/"
    node, npm = shutil.which("node"), shutil.which("npm")
    if not node or not npm:
        raise MissingTool(f"{advice} ({'npm' if node else 'node'} was not found).")
    version = subprocess.check_output([node, "--version"], text=True).strip()
    if int(version.removeprefix("v").partition(".")[0]) < NODE_VERSION:
        raise MissingTool(f"{advice} (found {version}).")
    return npm
