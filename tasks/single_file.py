"""Packs the site into one page that plays from file://. assets/single-file.js unpacks it."""

import re
import zlib
from base64 import b64encode
from itertools import product
from pathlib import Path, PurePosixPath

from tasks import ASSETS, first_paint
from tasks.files import read
from tasks.release import config_at, downloads, usual_files
from tasks.styles import split_off_pips

HOME = "king://files/"
POLICY = (
    "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob: data:; "
    "connect-src data: wss: ws://127.0.0.1:* ws://localhost:*; worker-src data:; "
    "style-src 'unsafe-inline'; font-src data:; img-src data:; base-uri 'none'; "
    "form-action 'none'"
)
_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".txt": "text/plain;charset=utf-8",
    ".wasm": "application/wasm",
}
_DIGITS = bytes(range(33, 33 + 91)).decode().replace("<", "~")
"""With no "<" among them, nothing can end the element that holds a file."""


def single_file(release: Path) -> str:
    files = usual_files(release)
    # The first sheet stands in the page uncompressed, so it leaves its pips to a packed one.
    style, pips = split_off_pips(files.pop("style.css").decode())
    files["courts.css"] += pips.encode()
    for name in [name for name in files if name.endswith(".woff2")]:
        style = style.replace(name, f"data:font/woff2;base64,{b64encode(files.pop(name)).decode()}")
    files["pyscript.toml"] = config_at(HOME).encode()
    for name in ("licences.txt", "relays.json"):
        files[name] = (release.parent / name).read_bytes()
    icon = "data:image/svg+xml;base64," + b64encode((ASSETS / "icon.svg").read_bytes()).decode()

    page = first_paint.index(HOME, downloads(release)).replace('"icon.svg"', f'"{icon}"')
    page = re.sub(r'content="default-src[^"]*"', f'content="{POLICY}"', page)
    page = re.sub(r'<link rel="(?!icon)[^>]*>|<script type="module"[^>]*></script>', "", page)
    packed = "\n".join(_packed(name, data) for name, data in files.items())
    loader = f"<script>{read(ASSETS / 'single-file.js')}</script>"
    page = page.replace("</head>", f"<style>{style}</style></head>")
    return page.replace("</body>", f"{packed}\n{loader}</body>")


def _packed(name: str, data: bytes) -> str:
    kind = _TYPES.get(PurePosixPath(name).suffix, "")
    if kind == "text/javascript":
        data = _with_absolute_imports(name, data.decode()).encode()
    # This level of memory makes shorter blocks, which suit WebAssembly.
    compressor = zlib.compressobj(zlib.Z_BEST_COMPRESSION, memLevel=6)
    packed = compressor.compress(data) + compressor.flush()
    attributes = f'data-file="{name}" data-type="{kind}" data-size="{len(packed)}"'
    return f'<script type="text/plain" {attributes}>{_base91(packed)}</script>'


def _base91(data: bytes) -> str:
    """Return two digits for every 13 bits, which adds 23% where base64 adds 33%."""
    pairs = [high + low for high, low in product(_DIGITS, repeat=2)]
    blocks = (data[start : start + 13].ljust(13, b"\0") for start in range(0, len(data), 13))
    return "".join(
        pairs[(block >> 13 * place) % 2**13]
        for block in map(int.from_bytes, blocks)
        for place in reversed(range(8))
    )


def _with_absolute_imports(name: str, source: str) -> str:
    """Make the imports absolute, since a module that is loaded from a blob has no folder."""
    folder = (HOME + name).rpartition("/")[0]
    source = re.sub(r'\b(from ?|import ?\(?)"\./', rf'\1"{folder}/', source)
    return source.replace("import.meta.url", f'"{HOME}{name}"')
