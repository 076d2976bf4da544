import json

from king.bots import choose
from tests.support.fakes import Tab
from ui.worker.thinker import answer


def with_ready_worker():
    """The player has just led, and the next seat has a choice."""
    tab = Tab("rules=italian&seed=3&first=3&level=expert")
    tab.wait()
    (worker,) = tab.window.workers
    tab.do(lambda: worker.send("{}"))
    tab.move(tab.moves()[0])
    assert len(tab.match.legal_moves()) > 1
    return tab, worker


def reply(tab, worker, **changes):
    message = json.loads(answer(worker.questions[-1])) | changes
    tab.do(lambda: worker.send(json.dumps(message)))


def test_light_levels_start_no_worker():
    tab = Tab("rules=italian&level=club")
    tab.play(2)
    assert tab.window.workers == []


def test_the_table_does_not_wait_for_the_worker_to_load():
    tab = Tab("rules=italian&seed=3&first=0&level=master")
    tab.wait(2)
    assert (len(tab.match.moves), tab.window.workers[0].questions) == (3, [])


def test_thinking_overlaps_the_pause_and_the_worker_gets_only_a_view():
    tab, worker = with_ready_worker()
    view = tab.match.view(1)
    assert json.loads(worker.questions[0])["view"] == view.to_json()
    reply(tab, worker)
    assert len(tab.match.moves) == 1
    tab.wait(0.61)
    assert tab.match.moves[1] == choose(view, "expert", seed=1)


def test_an_answer_from_before_an_undo_is_dropped():
    tab, worker = with_ready_worker()
    tab.click("undo")
    tab.move(tab.moves()[1])
    tab.wait(1)
    reply(tab, worker)
    assert (len(tab.match.moves), len(worker.questions)) == (1, 2)
    reply(tab, worker)
    assert len(tab.match.moves) == 2


def test_a_dead_worker_is_restarted_and_a_lighter_bot_moves_meanwhile():
    tab, worker = with_ready_worker()
    view = tab.match.view(1)
    tab.do(worker.die)
    tab.wait(2)
    assert tab.match.moves[1] == choose(view, "club", seed=1)
    assert (worker.stopped, len(tab.window.workers)) == (True, 2)


def test_a_silent_worker_counts_as_dead():
    tab, worker = with_ready_worker()
    tab.wait(10)
    assert worker.stopped
    assert len(tab.match.moves) > 1


def test_a_slow_device_thinks_less():
    tab, worker = with_ready_worker()
    reply(tab, worker, seconds=4)
    tab.wait(3)
    assert [json.loads(question)["effort"] for question in worker.questions] == [1, 0.25]
