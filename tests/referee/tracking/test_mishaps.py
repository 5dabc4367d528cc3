"""When people slip up and play on, without a look at the screen."""

from dataclasses import replace

import pytest

from referee.formats.records import game_from_json, game_to_json
from referee.rules.board import Board
from referee.rules.house_rules import Rules
from referee.rules.moves import Prisoners
from referee.rules.opening import random_opening
from referee.tracking.follower import follow
from referee.tracking.move_choice import of_choice, style_of
from tests.referee.boards import (
    BOARDS,
    GAME,
    POSITION,
    Table,
    after,
    cleared,
    follower_from_json,
    follower_to_json,
    marked,
    points,
    slid,
    without,
)

SWAPPED = [Board(board.white, board.black) for board in BOARDS]
"""The same game, with White first."""
KEEP = Rules(gaps="keep")
NUDGED = slid(BOARDS[2], "C6", "D6")
TWICE = after(BOARDS[1], 3, "F2 left 3")


def test_white_going_first_is_only_told_so():
    table = Table().watch(*SWAPPED[:2])
    assert (table.told, table.question, table.fouls) == (["wrong-starter"], None, [])
    assert table.put_back
    assert not table.game.uncertain


def test_if_black_replies_the_game_goes_on_with_white_first_and_paying_the_komi():
    table = Table().watch(*SWAPPED[:3])
    assert (table.game.rules.first, table.told) == ("white", ["first-changed"])
    table.watch(*SWAPPED[3:]).do("end_of_input")
    assert (table.game.score.black, table.game.score.white) == (11, 15.5)
    assert (table.fouls, table.game.uncertain) == ([], False)


def test_if_white_puts_the_move_back_black_starts_as_usual():
    table = Table().watch(BOARDS[0], after(BOARDS[0], 2, "H3 up 3"), *BOARDS[:3])
    assert (table.game.rules.first, table.game.notes, len(table.moves)) == ("black", (), 2)


def test_a_rule_that_was_adopted_does_not_carry_over_to_the_next_game():
    table = Table().see(*SWAPPED, random_opening(1))
    assert (table.ended[0].rules.first, table.game.rules.first) == ("white", "black")


def test_a_starter_whom_the_players_chose_is_not_changed_unless_they_say_so():
    table = Table(chosen=["first"]).watch(*SWAPPED[:2])
    assert (table.fouls, table.offered[0]) == ([(1, "wrong-player")], "other-first")
    table.do("answer", 0)
    assert (table.game.rules.first, table.fouls, table.held) == ("white", [], (0, 3))


def test_moving_twice_is_called_and_then_costs_the_other_player_a_turn():
    table = Table().watch(*BOARDS[:2], TWICE)
    assert (table.fouls, table.held) == ([(2, "wrong-player")], (3, 0))
    assert "moved-twice" in table.offered
    assert "knocked" not in table.offered
    table.watch(after(TWICE, 4, "H3 up 3"))
    lost = table.game.turn(2)
    assert (lost.kind, lost.lost, lost.prisoners) == ("ruling", True, Prisoners(0, 0))
    assert (table.moves[2:], table.held) == (["F2 left 3", "H3 up 3"], (5, 4))


def test_a_nudged_stone_is_an_accident_that_takes_no_turn():
    table = Table().watch(*BOARDS[:3], NUDGED, after(NUDGED, 3, "F2 left 3"))
    assert (table.moves, table.fouls) == (["D4 up 3", "A4 down 1", "F2 left 3"], [])
    assert [(each.number, each.points) for each in table.game.accidents] == [(3, points("C6 D6"))]


def test_a_nudge_of_the_movers_own_stone_is_told_from_a_move_by_what_follows():
    nudged = slid(BOARDS[2], "E6", "D6")
    table = Table().watch(*BOARDS[:3], nudged)
    assert table.moves[2:] == ["E6 left 1"]
    table.watch(*(after(nudged, 3, *["F2 left 3", "H3 up 3"][:count]) for count in (1, 2)))
    assert (table.moves[2:], table.fouls) == (["F2 left 3", "H3 up 3"], [])


def test_a_nudged_stone_that_is_put_back_leaves_nothing_in_the_record():
    assert Table().watch(*BOARDS[:3], NUDGED, *BOARDS[2:5]).game == GAME.until(4)


def test_a_push_that_knocks_a_neighbour_counts_as_it_was_made():
    knocked = slid(BOARDS[3], "D3", "D2")
    table = Table().watch(*BOARDS[:3], knocked, after(knocked, 4, "H3 up 3"))
    assert (table.moves[2:], table.fouls) == (["F2 left 3", "H3 up 3"], [])
    assert table.game.accidents[0].points == points("D2 D3")


def test_an_inner_stone_that_is_swept_off_the_board_leaves_the_score_uncertain():
    dropped = without(BOARDS[2], "F8")
    moves = ["F2 left 3", "H3 up 3", "C3 left 2"]
    table = Table().watch(*BOARDS[:3], dropped, *(after(dropped, 3, *moves[:n]) for n in (1, 2, 3)))
    assert (table.moves[2:], table.game.prisoners) == (moves, GAME.until(5).prisoners)
    assert table.game.uncertain


def test_nobody_is_blamed_for_an_outer_stone_that_fell_off():
    dropped = without(BOARDS[2], "E9")
    table = Table().watch(*BOARDS[:3], dropped)
    table.watch(*(after(dropped, 3, *["F2 left 3", "H3 up 3"][:n]) for n in (1, 2)))
    assert (table.fouls, table.game.prisoners) == ([], GAME.until(4).prisoners)
    assert not table.game.uncertain


def test_nor_for_one_that_is_put_back_unless_it_was_a_whole_group_or_was_photographed():
    fallen, lifted = without(BOARDS[2], "E9"), without(BOARDS[2], "G9")
    assert Table().watch(*BOARDS[:3], fallen, BOARDS[2]).fouls == []
    assert Table().watch(*BOARDS[:3], lifted, BOARDS[2]).fouls == [(3, "wrong-player")]
    assert Table().see(*BOARDS[:3], fallen, BOARDS[2]).fouls == [(3, "wrong-player")]


def test_an_added_stone_is_not_offered_as_a_knock():
    table = Table().watch(*BOARDS[:3], marked(BOARDS[2], "X", "E5"))
    assert (table.fouls, "knocked" in table.offered) == ([(3, "stones-added")], False)


@pytest.mark.parametrize("outage", ["restart", "hidden"])
def test_two_poor_moves_are_believed_after_an_outage_but_not_under_a_watching_camera(outage):
    board, table = after(BOARDS[3], 4, "G3 down 1", "H7 up 3"), Table().watch(*BOARDS[:4])
    assert table.follower.see(board, table.now).follower.phase == "foul"
    if outage == "restart":
        table.follower = follower_from_json(follower_to_json(table.follower))
    else:
        table.do("wait", table.now).now += 30
    assert table.watch(board).moves[3:] == ["G3 down 1", "H7 up 3"]


def test_an_outage_is_forgotten_once_the_board_is_seen_unchanged():
    table = Table().watch(*BOARDS[:4])
    table.do("wait", table.now).now += 30
    assert table.watch(BOARDS[3], after(BOARDS[3], 4, "G3 down 1", "H7 up 3")).phase == "foul"


def test_three_hidden_moves_are_recovered():
    table = Table().watch(*BOARDS[:3], *BOARDS[5:]).do("end_of_input")
    assert [turn.number for turn in table.game.turns if turn.unseen] == [3, 4]
    assert (table.held, table.fouls, table.game.uncertain) == ((18, 11), [], False)


def test_three_hidden_pushes_are_recovered_though_no_stone_stands_on_a_new_point():
    opening = random_opening(3)
    table = Table().watch(opening, after(opening, 1, "D4 left 3", "A6 down 3", "D3 left 3"))
    assert (table.game.next_number, table.held, table.fouls) == (4, (6, 3), [])


def test_an_unseen_move_that_gains_nothing_is_a_guess():
    table = Table(7).see(after(POSITION, 7, "C5 down 1", "E5 right 1"))
    assert [turn.uncertain for turn in table.game.turns] == [True, False]


@pytest.mark.parametrize("seconds", [1, 5])
def test_with_no_answer_the_count_of_moves_comes_right_by_the_end(seconds):
    table = Table().watch(*BOARDS[:2], *BOARDS[6:], seconds=seconds).do("end_of_input")
    assert (table.game.score, table.game.finished, table.game.uncertain) == (GAME.score, True, True)
    assert not table.do("confirm_result").game.uncertain


def test_players_who_keep_the_gaps_are_followed_under_their_own_rule():
    kept = after(BOARDS[2], 3, "B4 right 2", rules=KEEP)
    table = Table().watch(*BOARDS[:3], kept)
    assert (table.game.rules.gaps, table.told, table.fouls) == ("keep", ["gaps-changed"], [])
    assert table.moves[2:] == ["B4 right 2"]


def test_a_rule_for_gaps_that_the_players_chose_is_only_questioned():
    table = Table(chosen=["gaps"]).watch(*BOARDS[:3], after(BOARDS[2], 3, "B4 right 2", rules=KEEP))
    assert table.game.rules.gaps == "close"
    table.do("answer", table.offered.index("other-gaps"))
    assert (table.game.rules.gaps, table.moves[2:], table.fouls) == ("keep", ["B4 right 2"], [])


def test_an_uneven_opening_says_which_colour_to_swap_and_is_followed_if_they_start_anyway():
    uneven = [marked(board, "X", "F5") for board in BOARDS[:5]]
    table = Table().watch(uneven[0])
    assert (table.game, table.opening.surplus, table.opening.swaps) == (None, "black", 1)
    table.watch(*uneven[1:])
    assert (table.game.start, table.game.prisoners) == (uneven[0], GAME.until(4).prisoners)
    assert not table.game.uncertain


def test_a_wrong_point_is_marked_before_the_second_game_as_before_the_first():
    faulty = without(random_opening(1), "C3")
    first, second = Table().watch(faulty), Table().watch(*BOARDS, *cleared(BOARDS[-1]), faulty)
    assert first.opening.points == points("C3")
    assert second.opening == first.opening


@pytest.mark.parametrize("missed", [1, 2, 5])
def test_a_game_whose_opening_was_not_seen_is_picked_up_as_uncertain(missed):
    (game,) = follow(BOARDS[missed:])
    assert (game.first_number, game.carried) == (missed + 1, GAME.until(missed).prisoners)
    assert (game.score, game.finished, game.uncertain) == (GAME.score, True, True)


def test_so_is_a_second_game():
    first, second = follow([*BOARDS, *cleared(BOARDS[-1]), *SWAPPED[5:]])
    assert (first.score, first.uncertain) == (GAME.score, False)
    assert (second.prisoners, second.uncertain) == (Prisoners(11, 18), True)


def test_a_line_that_is_picked_up_and_laid_down_again_is_one_move():
    lifted = without(BOARDS[2], "A2 B2 C2 D2 E2 F2")
    table = Table().watch(*BOARDS[:3], lifted)
    assert table.phase == "in-progress"
    assert table.watch(BOARDS[3]).game == GAME.until(3)


@pytest.mark.parametrize("played", [2, 7, 9])
def test_clearing_the_board_stops_the_game_with_its_moves_as_they_were(played):
    table = Table().watch(*BOARDS[: played + 1], *cleared(BOARDS[played]))
    assert (table.phase, table.game) == ("stopped", replace(GAME.until(played), stopped=True))


def test_a_knock_that_looks_like_a_foul_is_one_tap_away():
    knocked = slid(slid(BOARDS[4], "C6", "D6"), "G4", "H4")
    table = Table().watch(*BOARDS[:5], knocked)
    assert table.fouls == [(5, "unexplained")]
    table.do("answer", table.offered.index("knocked"))
    assert (table.game.board, len(table.moves), table.fouls) == (knocked, 4, [])


def test_a_player_who_has_been_careless_is_expected_to_go_on_so():
    throw_away = next(t for t in GAME.until(4).position.legal_turns() if t.gain < 0)
    careful, careless = style_of(GAME.turns[:6:2]), style_of([throw_away] * 3)
    assert of_choice(throw_away, careless) < of_choice(throw_away, careful) - 1
    assert of_choice(GAME.turn(1), careless) > of_choice(GAME.turn(1), careful) + 1


@pytest.mark.parametrize(
    "boards",
    [
        SWAPPED[:4],
        [*BOARDS[:2], TWICE, after(TWICE, 4, "H3 up 3")],
        [*BOARDS[:3], NUDGED, after(NUDGED, 3, "F2 left 3")],
        [*BOARDS[:2], *BOARDS[6:8]],
        BOARDS[2:5],
        [*BOARDS[:4], *cleared(BOARDS[3])],
    ],
    ids=["white-first", "twice", "nudge", "many-hidden", "opening-unseen", "quit"],
)
def test_a_mishap_survives_a_restart_and_an_export(boards):
    table = Table().watch(*boards)
    assert follower_from_json(follower_to_json(table.follower)).status == table.status
    assert game_from_json(game_to_json(table.game)) == table.game
