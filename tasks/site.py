"""Writes the static site to dist/."""

import json
import re
import shutil
from pathlib import Path

from tasks import ASSETS, DIST, NODE_MODULES, ROOT, art, licences
from tasks.catalogues import compile_catalogues
from tasks.toolchain import run
from ui.i18n import LANGUAGES, use_language
from ui.words.loading import loading_texts

PYSCRIPT = NODE_MODULES / "@pyscript/core/dist"
PYSCRIPT_FILES = ("core.js", "core-*.js", "error-*.js", "toml-V4*.js")
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
STYLES = ("base", "cards", "start", "table", "felt", "sheets", "paper", "column")


def build(site: Path) -> None:
    shutil.rmtree(site, ignore_errors=True)
    compile_catalogues()
    _copy_runtime(site)
    run("node", "tasks/in_pyodide.mjs", "tasks.bytecode", site.relative_to(ROOT).as_posix())
    _write_styles(site)
    for path in (ROOT / "pyscript.toml", ASSETS / "icon.svg", *ASSETS.glob("*.js")):
        shutil.copy(path, site)
    _write(site / "licences.txt", licences.text())
    _write_index(site)


def _write(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8", newline="\n")


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _copy_runtime(site: Path) -> None:
    packages = {
        "pyscript": (PYSCRIPT, PYSCRIPT_FILES),
        "pyodide": (NODE_MODULES / "pyodide", PYODIDE_FILES),
    }
    for folder, (source, patterns) in packages.items():
        (site / folder).mkdir(parents=True)
        for pattern in patterns:
            (path,) = source.glob(pattern)
            if path.suffix == ".wasm":
                shutil.copyfile(path, site / folder / path.name)
            else:
                _write(
                    site / folder / path.name, re.sub(r"//# sourceMappingURL=.*", "", _read(path))
                )
    # The lock file lists packages to download, and this site has none.
    lock = json.loads(_read(NODE_MODULES / "pyodide/pyodide-lock.json"))
    _write(site / "pyodide/pyodide-lock.json", json.dumps(lock | {"packages": {}}))


def _write_styles(site: Path) -> None:
    deck = art.read_deck()
    sheets = [_read(ASSETS / f"styles/{name}.css") for name in STYLES]
    _write(site / "style.css", "\n".join([*sheets, art.marks_css(deck)]))
    _write(site / "courts.css", art.courts_css(deck))


def _write_index(site: Path) -> None:
    needed = [*site.glob("py*/*"), site / "king.zip", site / "pyscript.toml", site / "courts.css"]
    texts = {}
    for language in LANGUAGES:
        use_language(language)
        texts[language] = loading_texts()
    sizes = {path.relative_to(site).as_posix(): path.stat().st_size for path in sorted(needed)}
    manifest = json.dumps({"files": sizes, "texts": texts}, ensure_ascii=False)
    _write(site / "index.html", _read(ROOT / "index.html").replace("{{manifest}}", manifest))


if __name__ == "__main__":
    build(DIST)
    print(f"The site is in {DIST}")
