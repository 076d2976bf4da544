"""Styles and scripts use nothing that the oldest browsers lack, by MDN's compatibility data."""

import json
import re
import subprocess

from tasks import ASSETS, ROOT
from tasks.files import read
from tasks.lower import lowered

POLISH = ("cursor", "forced-color-adjust", "print-color-adjust", "@page", "scrollbar-", "text-wrap")
"""A browser that ignores these styles shows the same things, a little less finely."""
ASKED_FOR_FIRST = {"share", "canShare", "featurePolicy", "allowsFeature", "wakeLock", "vibrate"}
"""The scripts look whether these are there, and do without."""
NOT_THE_BROWSERS = {"fromHex", "toHex"}
"""The curve's points have methods of the same names as a newer Uint8Array's."""


def too_new(texts):
    command = ["node", "tests/support/too_new.mjs"]
    found = subprocess.check_output(command, cwd=ROOT, input=json.dumps(texts), text=True)
    return json.loads(found)


def test_the_lowered_styles_need_nothing_newer():
    styles = lowered("\n".join(map(read, sorted(ASSETS.glob("styles/**/*.css")))))
    assert [use for use in too_new({"styles.css": styles}) if not use.startswith(POLISH)] == []


def test_the_scripts_need_nothing_newer():
    paths = [*ASSETS.glob("**/*.js"), *ROOT.glob("ui/browser/*.py")]
    found = too_new({path.name: read(path) for path in paths})
    allowed = ASKED_FOR_FIRST | NOT_THE_BROWSERS
    assert {use: names for use, names in found.items() if use not in allowed} == {}


def test_what_is_too_new_is_found():
    sheet = """
        a { --size: round(1.5px, 1px); height: 1cap; content: "x" / ""; color: light-dark(red, tan);
            background: rgb(from red r g b); grid-template-rows: subgrid; top: max(1cqw, 1dvh);
            transition: top 1s linear(0, 1); field-sizing: content; user-select: none }
        a:has(b):popover-open { top: 0 }
        @media (scripting: none) { a { top: 0 } }
        @container style(--a: 1) { a { top: 0 } }
        @starting-style { a { top: 0 } }"""
    script = "a.checkVisibility(); Object.groupBy(); URL.parse(); requestIdleCallback(); a.at(1)"
    assert too_new({"a.css": sheet, "a.js": script}).keys() >= {
        *("round()", "cap", "content: /", "light-dark()", "rgb(from)", "linear()", "field-sizing"),
        *("grid-template-rows: subgrid", "user-select", ":popover-open", "(scripting)", "style()"),
        *("@starting-style", "checkVisibility", "Object.groupBy", "URL.parse"),
        "requestIdleCallback",
    }


def test_lowering_keeps_each_transform_property_apart():
    sheet = lowered("a { translate: 1px 2px; transform: scale(2); rotate: 3deg }")
    assert set(sheet[2:-1].split(";")) == {"translate:1px 2px", "transform:scale(2)", "rotate:3deg"}


def test_the_manual_and_the_message_name_the_oldest_browsers():
    oldest = dict(re.findall(r'(\w+): "([\d.]+)"', read(ROOT / "tasks/oldest-browsers.mjs")))
    names = [f"{name} {oldest[name.lower()]}" for name in ("Safari", "Chrome", "Firefox")]
    for path in ("docs/hosting.md", "ui/words/loading.py"):
        assert [name for name in names if name not in read(ROOT / path)] == []
