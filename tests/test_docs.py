import doctest
import re

import pytest

from king.play.refusals import REASONS
from tasks import ROOT
from tasks.files import read
from ui.app.link import PARAMETERS

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def test_the_examples_run():
    results = doctest.testfile(
        str(ROOT / "docs/python.md"), module_relative=False, encoding="utf-8"
    )
    assert results.attempted > 10
    assert results.failed == 0


@pytest.mark.parametrize(("page", "names"), [("python.md", REASONS), ("playing.md", PARAMETERS)])
def test_every_public_id_is_documented(page, names):
    text = read(ROOT / "docs" / page)
    assert [name for name in names if f"`{name}`" not in text] == []


def test_links_lead_to_files():
    links = [
        (page, link) for page in PAGES for link in re.findall(r"\]\((?!http)([^)#]+)", read(page))
    ]
    assert links
    assert [link for page, link in links if not (page.parent / link).exists()] == []
