"""Each photo is answered with what it showed."""

import pytest

from tests.table.players import BOARDS, changed, picture

FOUL = changed(BOARDS[2], E5="X")
MURKY = ("?" * 9,) * 5 + FOUL[5:]
EMPTY = ("." * 9,) * 9


def shoot(players, *boards):
    for rows in boards:
        players.watcher.rows = rows
        reply = players.table.push_photo(picture())
    return reply


@pytest.mark.parametrize(
    ("boards", "outcome", "numbers"),
    [
        ([None], "no-board", []),
        ([EMPTY], "not-an-opening", []),
        (BOARDS[:1], "started", []),
        (BOARDS[:1] * 2, "unchanged", []),
        (BOARDS[:3], "moved", [2]),
        ([BOARDS[0], BOARDS[2]], "moved", [1, 2]),
        ([*BOARDS[:3], BOARDS[2]], "unchanged", []),
        ([*BOARDS[:3], BOARDS[1]], "taken-back", []),
        ([*BOARDS[:3], FOUL], "foul", []),
        ([*BOARDS[:3], FOUL, FOUL], "foul", []),
        ([*BOARDS[:3], FOUL, BOARDS[2]], "put-back", []),
        ([*BOARDS[:3], FOUL, MURKY], "illegible", []),
        ([*BOARDS[:3], changed(BOARDS[2], A1="?")], "unclear", []),
        (BOARDS, "moved", [12]),
        ([*BOARDS, BOARDS[0]], "started", []),
    ],
)
def test_a_photo_is_told_what_it_did(players, boards, outcome, numbers):
    reply = shoot(players, *boards)
    assert (reply["outcome"], [move["number"] for move in reply["moves"]]) == (outcome, numbers)


def test_a_photo_of_a_cleared_board_after_the_result_is_told_that_the_game_is_over(players):
    shoot(players, *BOARDS)
    players.say("finish")
    assert shoot(players, BOARDS[-1])["outcome"] == "unchanged"
    assert shoot(players, EMPTY)["outcome"] == "game-over"


def test_a_photo_is_told_that_a_game_with_no_camera_ignored_it(players):
    players.say("new-game", mode="by-hand")
    assert shoot(players, BOARDS[0])["outcome"] == "by-hand"


def test_a_photo_is_told_that_the_board_must_first_match_a_correction(players):
    shoot(players, *BOARDS[:3])
    players.say("take-back", number=1)
    assert shoot(players, BOARDS[2])["outcome"] == "mismatch"


def test_a_rejected_photo_carries_nothing_of_the_last_one(players):
    shoot(players, BOARDS[0])
    players.watcher.hand = True
    reply = shoot(players, BOARDS[1])
    assert reply["outcome"] == "covered"
    assert (reply["points"], reply["board"], reply["advice"]) == (None, None, [])
