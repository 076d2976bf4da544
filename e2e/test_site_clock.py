"""The site's Date and Age headers, as a real browser reads them."""

import time

import pytest
from playwright.sync_api import expect

from e2e.driver import action
from king.cli.server import SiteHandler
from kit.chromium import served
from kit.local_relay import local_relays
from tasks import DIST

WEEK = 7 * 24 * 3600


@pytest.mark.parametrize(("date_age", "is_corrected"), [(0, False), (WEEK + 100, True)])
def test_a_clock_is_corrected_only_outside_date_and_age(visitor, servers, date_age, is_corrected):
    class Cache(SiteHandler):
        def date_time_string(self, timestamp=None):
            return super().date_time_string(timestamp or time.time() - date_age)

        def end_headers(self):
            self.send_header("Age", str(WEEK))
            super().end_headers()

    (relay,) = servers.enter_context(local_relays(1))
    url = servers.enter_context(served(DIST, Cache, relays=[relay.address]))
    page = visitor(site=url).visit()
    action(page, "join")
    action(page, "check-connection")
    summary = page.locator("dialog .lead")
    expect(summary).to_contain_text("1 of 1 relays works")
    assert ("clock is off by" in summary.text_content()) == is_corrected
