"""A command is refused only when what it depends on has changed since its sender looked."""

import pytest

from tests.table.players import BOARDS, MOVES, changed
from tests.table.test_commands import refusal

STONE_ADDED = changed(BOARDS[2], E5="X")


def test_a_foul_that_came_and_went_does_not_refuse_a_move(players):
    players.show(*BOARDS[:3])
    looked_at = players.state["revision"]
    players.show(STONE_ADDED)
    players.wait(4)
    players.show(BOARDS[2])
    players.say("move", move=MOVES[2], revision=looked_at)
    assert len(players.game["moves"]) == 3


def test_later_moves_new_names_and_a_restart_do_not_refuse_a_confirmation(sit_down):
    first = sit_down()
    first.show(*BOARDS[:3])
    looked_at = first.state["revision"]
    first.show(BOARDS[3])
    first.say("names", names={"black": "Acorns"})
    second = sit_down()
    second.say("confirm", number=2, revision=looked_at)
    assert second.match["steps"][1]["confirmed"]


def test_a_game_that_has_left_the_table_unchanged_can_still_be_corrected(players):
    players.show(*BOARDS[:3])
    looked_at = players.state["revision"]
    players.say("new-game", mode="by-hand")
    players.say("take-back", game=1, number=2, revision=looked_at)
    assert len(players.table.game(1)["game"]["moves"]) == 1


def test_another_foul_is_not_let_stand_in_place_of_the_one_that_was_shown(players):
    players.show(*BOARDS[:3], STONE_ADDED)
    players.wait(4)
    looked_at = players.state["revision"]
    players.show(changed(BOARDS[2], E5="O"))
    players.wait(4)
    assert refusal(players, "let-stand", revision=looked_at) == "stale"


def test_a_new_game_does_not_put_away_one_that_began_unnoticed(players):
    looked_at = players.state["revision"]
    players.show(BOARDS[0])
    players.say("new-game", revision=looked_at)
    players.show(BOARDS[1])
    assert refusal(players, "new-game", revision=looked_at) == "stale"


@pytest.mark.parametrize(
    "body",
    [
        {"type": "move", "move": MOVES[2]},
        {"type": "take-back", "number": 2},
        {"type": "confirm", "number": 2},
        {"type": "new-game", "mode": "by-hand"},
        {"type": "rematch"},
        {"type": "delete", "game": 1},
    ],
    ids=lambda body: body["type"],
)
def test_a_double_tap_is_obeyed_once_with_no_error(players, body):
    players.say("names", names={"black": "Acorns"})
    players.show(*BOARDS[:3])
    body = {**body, "revision": players.state["revision"]}
    once = players.table.command(body).state
    assert players.table.command(body).state == once
