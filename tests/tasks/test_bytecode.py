import subprocess
import sys

from tasks import ROOT
from tasks.bytecode import imports_of, is_feature

EVERY_KIND_OF_BLOCK = b"""
import top
class Class:
    async def method(self):
        with open():
            from . import in_with
try:
    import in_try
except ImportError:
    import in_except
else:
    import in_else
finally:
    import in_finally
match top:
    case 1:
        for each in (lambda: 0 if top else 1)():
            import in_loop
"""


def test_an_import_is_found_in_every_kind_of_block():
    assert list(imports_of("package/module.py", EVERY_KIND_OF_BLOCK)) == [
        ("top", []),
        ("package", ["in_with"]),
        *((f"in_{block}", []) for block in ("try", "except", "else", "finally", "loop")),
    ]


def test_the_start_imports_nothing_that_is_fetched_later():
    script = """
import sys, ui.app.page, ui.features
print(*(m.__file__ for name, m in sys.modules.items() if name.startswith(("king.", "ui."))))"""
    files = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    paths = [file.removeprefix(f"{ROOT}/") for file in files]
    assert "ui/app/app.py" in paths
    assert list(filter(is_feature, paths)) == []
