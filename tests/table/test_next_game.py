"""The next game's set-up: its names, house rules and mode."""

import pytest

from referee.rules.opening import random_opening
from table.errors import Refused
from tests.table.players import BOARDS, MOVES

NAMES = {"black": "Acorns", "white": "白組"}
SWAPPED = {"black": "白組", "white": "Acorns"}
OTHERS = {"black": "Red", "white": "Blue"}


def finish(players):
    players.show(*BOARDS)
    players.say("finish")


def test_names_swap_and_house_rules_outlast_a_restart_between_games(sit_down):
    first = sit_down()
    first.say("new-game", names=NAMES, rules={"komi": 4})
    finish(first)
    first.say("rematch")
    second = sit_down()
    second.show(BOARDS[0])
    assert (second.match["names"], second.match["rules"]["komi"]) == (SWAPPED, 4)


def test_a_rematch_is_still_on_offer_after_a_restart_and_swaps_only_once(sit_down):
    first = sit_down()
    first.say("names", names=NAMES)
    finish(first)
    second = sit_down()
    assert second.state["next"]["may_swap"]
    second.say("rematch")
    second.show(BOARDS[0])
    second.say("rematch")
    assert (second.match["names"], second.state["next"]["may_swap"]) == (SWAPPED, False)


def test_a_rematch_can_be_chosen_after_the_stones_are_laid_out(players):
    players.say("names", names=NAMES)
    finish(players)
    players.show(random_opening(1).rows)
    assert players.state["next"]["may_swap"]
    players.say("rematch")
    assert (players.match["id"], players.match["names"]) == (2, SWAPPED)


def test_names_given_on_the_result_screen_are_the_next_games(players):
    players.say("names", names=NAMES)
    finish(players)
    players.say("names", names=OTHERS)
    assert (players.match["names"], players.state["next"]["names"]) == (NAMES, OTHERS)
    players.say("rematch")
    assert players.state["next"]["names"] == OTHERS


def test_correcting_a_games_names_leaves_other_players_down_for_the_next(players):
    players.show(*BOARDS[:2])
    players.table.command({"type": "next-game", "names": OTHERS})
    players.say("names", names=NAMES)
    assert (players.match["names"], players.state["next"]["names"]) == (NAMES, OTHERS)


def test_the_set_up_is_also_for_an_opening_that_nobody_has_played_from(players):
    players.show(BOARDS[0])
    players.table.command({"type": "next-game", "names": NAMES, "rules": {"komi": 1}})
    assert (players.match["names"], players.match["rules"]["komi"]) == (NAMES, 1)


def test_house_rules_chosen_just_after_the_first_move_can_be_this_games(sit_down):
    players = sit_down()
    players.show(*BOARDS[:2])
    players.say("rules", rules={"komi": 0}, at_once=True)
    assert sit_down().game["score"] == MOVES[0]["prisoners"]


def test_a_game_with_no_camera_stays_so_across_a_restart_and_from_another_board(sit_down):
    first = sit_down()
    first.say("start-here", mode="by-hand", board=BOARDS[11], number=12)
    first.say("move", move=MOVES[11])
    second = sit_down()
    second.say("rematch")
    assert second.match["by_hand"]
    second.say("start-here", board=BOARDS[4], number=5)
    assert second.match["by_hand"]


@pytest.mark.parametrize("mark", ".XO")
def test_no_game_starts_from_a_board_that_lacks_a_colour(players, mark):
    with pytest.raises(Refused, match="both colours"):
        players.say("start-here", board=[mark * 9] * 9, number=1)
    assert players.game is None
