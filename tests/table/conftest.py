import pytest

from table.home import Home
from tests.table.players import Players


@pytest.fixture
def folder(home):
    return Home(home)


@pytest.fixture
def sit_down(folder):
    """Each call is another run of the program on the same data folder."""
    seated = []

    def sit(*rules):
        seated.append(Players(folder, *rules))
        return seated[-1]

    yield sit
    for players in seated:
        players.table.close()


@pytest.fixture
def players(sit_down):
    return sit_down()
