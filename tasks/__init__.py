"""The steps behind ``python build.py``."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ASSETS = ROOT / "assets"
DIST = ROOT / "dist"
NODE_MODULES = ROOT / "node_modules"
