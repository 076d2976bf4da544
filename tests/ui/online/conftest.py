import pytest

from tests.support.phones import Phone
from tests.support.simulation import World


@pytest.fixture
def seekers():
    """So many, who have met and have been offered bots."""

    def make(count):
        world = World()
        phones = [Phone(world) for _ in range(count)]
        for phone in phones:
            phone.click("find")
        world.run(62)
        return world, phones

    return make
