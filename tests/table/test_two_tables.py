"""Two tables share a database, and may share a computer's webcams."""

import pytest

from storage.home import Home
from table.camera import source_selector
from table.errors import Refusal, Refused
from tests.table.players import BOARDS, Players


@pytest.fixture
def both(home):
    first, second = (Players(Home(home).for_table(number)) for number in (1, 2))
    with first.table.typed, second.table.typed:
        yield first, second


def test_a_table_can_neither_change_another_tables_game_nor_show_its_photos(both):
    first, second = both
    first.show(*BOARDS[:3])
    game = first.match["id"]
    revision = second.table.game(game)["revision"]
    photo = first.table.move(game, 1)["photos"]["after"]
    attempts = [
        lambda: second.say("take-back", game=game, revision=revision, number=1),
        lambda: second.say("names", game=game, revision=revision, names={"black": "Ken"}),
        lambda: second.say("delete", game=game),
        lambda: second.table.photo(game, photo),
    ]
    for attempt in attempts:
        with pytest.raises(Refused) as refusal:
            attempt()
        assert refusal.value.code is Refusal.FORBIDDEN
    assert second.table.game(game)["revision"] == revision
    assert first.table.photo(game, photo)


def test_a_table_neither_takes_nor_looks_through_a_webcam_that_another_uses(both, monkeypatch):
    skipped = []
    monkeypatch.setattr(source_selector, "find_webcams", lambda skip: skipped.append(skip) or [])
    second = both[1]
    second.table.sources.webcams_elsewhere = lambda: {3}
    assert (second.table.sources.webcams(), skipped) == ([], [{3}])
    with pytest.raises(Refused, match="Another table is using webcam 3"):
        second.say("source", source="3")
