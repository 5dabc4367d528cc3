import pytest

from referee.errors import CommandError
from referee.rules.board import Board
from referee.rules.house_rules import Rules
from referee.rules.opening import random_opening
from referee.tracking.follower import follow
from tests.referee.boards import POSITION, Table, after, cases, diagram, marked, without
from tools.simulated_games import simulate

GAME = [Board.from_rows(rows) for rows in cases("games.jsonl")[0]["seen"]]
OPENING = GAME[0]
# White's last move, F3 left 1, surrounds two black stones.
ENDGAME = diagram("X........ ......... ......... ......... ......... ..OO..... .OXX.O... ..OO.....")
LAST_PUSH = after(ENDGAME, 12, "F3 left 1")
LAST_LIFT = without(LAST_PUSH, "C3 D3")


def test_a_game_starts_at_the_first_valid_opening():
    table = Table().see(marked(OPENING, "X", "A9"))
    assert (table.phase, table.opening.black, table.opening.white) == ("opening", 41, 39)
    table.see(OPENING)
    assert (table.game.start, table.opening, table.codes) == (OPENING, None, ["game-started"])


def test_an_opening_may_be_rearranged_until_the_first_move():
    swapped = marked(marked(OPENING, "O", "E7"), "X", "C6")
    table = Table().see(OPENING, without(OPENING, "E7 C6"))
    assert (table.phase, table.fouls) == ("opening", [])
    table.see(swapped)
    assert (table.game.start, table.ended, table.log[-1].code) == (swapped, [], "opening-changed")


def test_an_edge_stone_picked_up_while_rearranging_is_not_a_first_move():
    table = Table().see(OPENING, without(OPENING, "J9"), random_opening(5))
    assert (table.game.start, table.moves, table.ended) == (random_opening(5), [], [])


def test_a_game_starts_and_ends_with_two_points_in_doubt_from_the_opening_on():
    (game,) = follow(marked(board, "?", "F4 C4") for board in GAME)
    assert game.prisoners == follow(GAME)[0].prisoners


def test_a_player_who_pauses_to_count_is_not_robbed_of_the_last_lift():
    table = Table(12, ENDGAME).see(LAST_PUSH, at=0, live=True).do("tick", 29)
    assert (table.phase, table.provisional) == ("provisional-result", True)
    table.see(without(LAST_PUSH, "C3"), at=29.5, live=True).do("tick", 100)
    assert table.phase == "in-progress"
    table.see(LAST_LIFT, at=101, live=True).do("tick", 104)
    assert (table.phase, table.held, table.provisional) == ("final", (0, 2), False)


@pytest.mark.parametrize(
    "event",
    [("tick", 30), ("finalise",), ("end_of_input",), ("see", without(LAST_PUSH, "A9 C4 D4"))],
    ids=["30 s", "a tap", "the end of the input", "another change"],
)
def test_what_makes_a_result_final(event):
    table = Table(12, ENDGAME).see(LAST_PUSH).do(*event)
    assert (table.phase, table.log[-1].code) == ("final", "result-final")
    assert table.see(LAST_LIFT).held == (0, 0)


def test_a_passing_misreading_does_not_make_a_result_final():
    table = Table(12, ENDGAME).see(LAST_PUSH, at=0, live=True).do("tick", 5)
    table.see(without(LAST_PUSH, "C4"), at=6, live=True).see(LAST_LIFT, at=7, live=True)
    assert table.held == (0, 2)


def test_half_a_last_lift_leaves_the_result_uncertain():
    table = Table(12, ENDGAME).see(LAST_PUSH, without(LAST_PUSH, "C3")).do("end_of_input")
    assert (table.phase, table.game.uncertain) == ("final", True)


def test_the_last_move_can_be_put_back_and_played_again():
    table = Table(12, ENDGAME).see(LAST_LIFT)
    assert table.phase == "final"
    assert (table.see(ENDGAME).phase, table.moves) == ("playing", [])
    table.play("F3 up 2").do("end_of_input")
    assert (table.moves, table.held, table.game.uncertain) == (["F3 up 2"], (0, 0), False)


def test_an_unfinished_game_cannot_be_made_final():
    with pytest.raises(CommandError, match="still to be played"):
        Table(7).do("finalise")


def test_clearing_the_board_changes_nothing_and_the_next_opening_starts_the_next_game():
    last = GAME[-1]
    clearing = [last.without((1 << bits) - 1) for bits in range(3, 95, 7)]
    laying_out = [OPENING.without((1 << bits) - 1) for bits in (70, 40, 10)]
    assert follow([*GAME, *clearing, *laying_out, *GAME]) == follow(GAME) * 2


def test_a_new_opening_in_the_middle_of_a_game_abandons_it():
    table = Table().see(*GAME[:5], random_opening(5))
    assert (len(table.ended[0].turns), table.moves) == (4, [])
    assert table.codes[-2:] == ["game-abandoned", "game-started"]


@pytest.mark.parametrize("seed", range(8))
def test_input_that_stops_early_gives_the_moves_so_far(seed):
    truth = simulate(seed, frozenset()).truth.until(11)
    (game,) = follow([truth.start, *(turn.after for turn in truth.turns)], truth.rules)
    assert (game.finished, game.prisoners) == (False, truth.prisoners)


def test_house_rules_change_only_a_game_with_no_move():
    table = Table(7, POSITION).do("with_rules", Rules(komi=0))
    assert (table.game.rules.komi, table.codes) == (0, ["rules-changed"])
    table.play("A7 right 3").do("with_rules", Rules(komi=5))
    assert table.game.rules.komi == 0
    assert table.see(OPENING).game.rules.komi == 5


def test_a_new_game_starts_at_once_if_an_opening_is_on_the_table():
    assert Table().see(OPENING).do("new_game").game.start == OPENING
    assert Table().see(*GAME[:3]).do("new_game").game is None
