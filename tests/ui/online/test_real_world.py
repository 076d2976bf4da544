"""What phones' browsers do, and a test's browser does not."""

import pytest

from tests.support.phones import Phone, lobby, table, until_turn_of, wait_for

ONE_HAND = {"hands": ["no_tricks"]}


@pytest.mark.parametrize("has_worker", [True, False])
def test_the_turn_timer_runs_while_the_hosts_tab_is_hidden(has_worker):
    _, (host, guest) = table(**ONE_HAND)
    until_turn_of(guest, [host])
    host.device.is_hidden, host.device.has_worker = True, has_worker
    assert guest.sees("Your time ran out", within=47 if has_worker else 65)


@pytest.mark.parametrize("away", [8, 200])
def test_a_friend_is_told_that_the_host_is_away_and_seated_within_3_s_of_their_return(away):
    world, (host,) = lobby(1)
    host.device.is_awake = False
    guest = Phone(world, fragment=f"#room={host.code}")
    world.run(away)
    assert "The host is away" in guest.text
    host.device.wake()
    wait_for(world, lambda: guest.seated == 2, 3)
