import pytest

from storage.home import Home
from tests.club.clubhouse import Clubhouse


@pytest.fixture
def house(home):
    with Clubhouse(Home(home), tables=2) as opened:
        yield opened
