"""Browser tests run against dist/, which ``python build.py`` writes, served under a sub-path."""

import pytest
from playwright.sync_api import expect

from e2e.driver import PATIENCE_MS, Visitor
from tasks import DIST
from tests.support.chromium import chromium, served

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    # Optimising Pyodide's wasm takes longer than most tests, which would then throw the work away.
    with chromium("--js-flags=--liftoff-only") as browser:
        yield browser


@pytest.fixture(scope="session")
def site():
    with served(DIST.parent) as url:
        yield f"{url}{DIST.name}/"


@pytest.fixture
def visitor(browser, site):
    """Makes visitors, each with a profile of their own. Any error that they saw fails the test."""
    visitors = []

    def make(width=360, height=740, site=site, service_workers="block", **options):
        viewport = {"width": width, "height": height}
        context = browser.new_context(viewport=viewport, service_workers=service_workers, **options)
        visitors.append(Visitor(context, site))
        return visitors[-1]

    yield make
    for each in visitors:
        each.context.close()
    assert [error for each in visitors for error in each.unexpected_errors] == []
