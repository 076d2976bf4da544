"""Runs in Pyodide on the trimmed standard library, and fails if an import does not resolve."""

from importlib import import_module

from tasks.bytecode import IMPORTED_BY_NAME, imports_of, page_files, pyscript_files

# These exist only inside a page, or only in MicroPython.
_ELSEWHERE = ("_pyscript", "js", "jsffi", "polyscript", "pyscript", "ui.browser")


def main() -> None:
    for name in IMPORTED_BY_NAME:
        import_module(name)
    for path, source in (page_files() | pyscript_files()).items():
        for module, names in imports_of(path, source):
            if not f"{module}.".startswith(tuple(f"{name}." for name in _ELSEWHERE)):
                __import__(module, fromlist=names)
