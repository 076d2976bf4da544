import pytest

from tests.support.fakes import FakeWindow, Tab


@pytest.fixture
def fetches(monkeypatch):
    waiting = []
    monkeypatch.setattr(FakeWindow, "load_features", lambda window, done: waiting.append(done))
    return waiting


def test_a_match_is_played_without_the_features(fetches):
    tab = Tab("rules=italian&seed=1&hands=no_tricks")
    tab.play(20)
    assert tab.find("data-result")


def test_a_feature_that_is_asked_for_early_opens_when_its_code_arrives(fetches):
    tab = Tab()
    tab.do(lambda: tab.app.perform("career"))
    assert (tab.dialog, len(fetches)) == (None, 1)
    tab.do(lambda: fetches.pop()(True))
    assert tab.dialog.name == "career"


def test_code_that_did_not_arrive_is_missed_only_on_request_and_fetched_again(fetches):
    tab = Tab()
    tab.do(lambda: fetches.pop()(False))
    assert "did not load" not in tab.text
    for has_arrived in (False, True):
        tab.do(lambda: tab.app.perform("career"))
        tab.do(lambda: fetches.pop()(has_arrived))  # noqa: B023
        assert ("did not load" in tab.text, bool(tab.dialog)) == (not has_arrived, has_arrived)
