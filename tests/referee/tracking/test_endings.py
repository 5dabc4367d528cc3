"""The last move, resigning and stopping, and carrying on from a board."""

import pytest
from sgfmill import sgf

from referee.errors import CommandError
from referee.formats.notation import parse_move
from referee.formats.records import game_to_json
from referee.formats.sgf import game_to_sgf
from referee.rules.board import Board, Colour
from referee.rules.moves import Prisoners
from referee.rules.pushes import stages_of
from tests.referee.boards import (
    BOARDS,
    GAME,
    POSITION,
    Table,
    after,
    cleared,
    marked,
    without,
)

LAST = GAME.turn(12).scratch
WAY = [push.after for push in stages_of(BOARDS[11], LAST, GAME.rules, 4)]
"""Move 12 after each point of its way, and one point too far."""
INSTEAD = after(BOARDS[11], 12, "E4 right 3")
SURROUNDING = after(POSITION, 11, "D3 right 1")


def at_move_12():
    return Table().watch(*BOARDS[:12])


@pytest.mark.parametrize(
    "regretted",
    [WAY[2:3], WAY[:3], WAY[1:], WAY[3:], [WAY[0], WAY[3]]],
    ids=["whole", "paused", "paused and too far", "too far", "paused and then too far"],
)
def test_move_12_can_be_put_back_and_played_again(regretted):
    table = at_move_12().watch(*regretted, BOARDS[11])
    assert (table.phase, len(table.moves)) == ("playing", 11)
    table.watch(INSTEAD).do("end_of_input")
    assert (table.moves[-1], table.game.board) == ("E4 right 3", INSTEAD)
    assert (table.phase, table.game.uncertain) == ("final", False)


def test_a_fourth_point_on_move_12_is_a_foul_like_any_other():
    table = at_move_12().watch(*WAY[2:])
    assert (table.phase, table.fouls) == ("foul", [(12, "too-far")])
    assert table.watch(WAY[2]).do("end_of_input").game.score == GAME.score


def test_a_result_becomes_final_though_the_camera_is_put_away():
    table = at_move_12().watch(WAY[1], seconds=12)
    assert table.phase == "provisional-result"
    table.do("wait", table.now + 30)
    assert (table.phase, table.game.uncertain) == ("final", False)


def test_but_is_uncertain_if_the_last_move_may_have_gone_on_unseen():
    table = at_move_12().watch(WAY[0], seconds=1)
    table.do("wait", table.now + 30)
    assert (table.phase, table.game.uncertain) == ("final", True)


def test_no_foul_is_called_while_the_board_is_out_of_view():
    table = Table(7).watch(marked(POSITION, "X", "E1"), seconds=1).do("wait", 20)
    assert table.fouls == []


@pytest.mark.parametrize("seconds", [1, 5, 20])
def test_a_last_lift_that_the_clearing_may_have_hidden_is_asked_about(seconds):
    surrounding = Board(SURROUNDING.white, SURROUNDING.black)
    table = Table(12, Board(POSITION.white, POSITION.black)).watch(surrounding, seconds=seconds)
    table.watch(Board())
    scores = table.question.options
    assert table.game.uncertain
    table.do("answer", scores.index(Prisoners(0, 2)))
    assert (table.phase, table.held, table.game.uncertain) == ("final", (0, 2), False)


def test_a_last_capture_that_the_clearing_may_have_hidden_is_offered_but_not_believed():
    board = Board(POSITION.white, POSITION.black)
    table = Table(11, board).play("B7 left 1")
    table.watch(without(table.game.board, "A1 B1 C1 A2 B2 A5 B5"), Board())
    assert (table.phase, table.game.next_number) == ("stopped", 12)
    assert table.say_next(13).moves[-1] == "x A1 B1"


@pytest.mark.parametrize(("under_a_hand", "uncertain"), [(0, True), (3, False)])
def test_a_last_move_is_a_guess_only_if_the_clearing_follows_it_at_once(under_a_hand, uncertain):
    table = at_move_12().watch(BOARDS[12], seconds=1).outage(under_a_hand)
    table.watch(*cleared(BOARDS[12])[1:])
    assert (table.game.score, table.game.uncertain) == (GAME.score, uncertain)


def test_each_move_after_the_twelfth_is_told_that_it_does_not_count():
    table = Table().watch(*BOARDS, extra := after(BOARDS[12], 11, "B4 up 1"))
    assert (table.told, table.game) == (["extra-move"], GAME)
    table.watch(after(extra, 12, "E4 right 3"))
    assert (table.codes.count("extra-move"), table.game) == (2, GAME)


def test_the_player_who_resigns_loses_whatever_the_score():
    table = Table().watch(*BOARDS[:4]).do("resign", Colour.BLACK)
    assert (table.phase, table.game.winner, table.held) == ("final", "white", (6, 1))
    assert game_to_json(table.game)["resigned"] == "black"
    assert "RE[W+R]" in game_to_sgf(table.game)
    assert table.watch(BOARDS[4]).held == (6, 1)


def test_a_game_that_is_stopped_has_no_winner_and_can_go_on_again():
    table = Table().watch(*BOARDS[:4]).do("stop")
    assert (table.phase, table.game.winner) == ("stopped", None)
    assert table.do("reopen").watch(*BOARDS[4:]).game == GAME


def test_stopping_strikes_out_the_foul_that_the_clearing_looked_like():
    table = Table().watch(*BOARDS[:4], without(BOARDS[3], "C7 F5"))
    table.do("answer", table.offered.index("stopped"))
    assert (table.phase, table.fouls, len(table.moves)) == ("stopped", [], 3)


@pytest.mark.parametrize("command", [("stop",), ("resign", Colour.WHITE), ("reopen",)])
def test_a_finished_game_cannot_be_given_up_or_reopened(command):
    with pytest.raises(CommandError):
        Table().see(*BOARDS).do(*command)


def test_carrying_on_from_the_board_keeps_the_game_and_fills_in_the_number_and_prisoners():
    table = Table().watch(*BOARDS[:2], BOARDS[6])
    number, prisoners = table.suggested_start
    assert (abs(number - 7) <= 1, prisoners) == (True, GAME.until(6).prisoners)
    table.do("carry_on", 7, prisoners).watch(*BOARDS[7:]).do("end_of_input")
    assert (table.ended, table.game.turn(1), table.game.score) == ([], GAME.turn(1), GAME.score)
    assert not table.game.uncertain


def test_a_move_entered_by_hand_lets_the_referee_work_out_the_rest():
    table = Table().watch(*BOARDS[:6]).do("take_back", 2)
    table.do("enter", GAME.turn(2).move)
    assert (table.phase, table.game.prisoners) == ("playing", GAME.until(5).prisoners)
    assert table.game.next_number == 6


def test_but_no_move_is_invented_for_stones_that_have_yet_to_be_put_back():
    table = Table().watch(*BOARDS[:4]).do("take_back", 3).do("enter", parse_move("B4 left 1"))
    assert (table.phase, table.moves[2:]) == ("waiting", ["B4 left 1"])


def test_an_uncertain_result_says_so_in_json_and_sgf_until_it_is_confirmed():
    table = Table().see(*BOARDS[2:]).do("end_of_input")
    root = sgf.Sgf_game.from_string(game_to_sgf(table.game)).get_root()
    assert (game_to_json(table.game)["uncertain"], "uncertain" in root.get("GC")) == (True, True)
    table.do("confirm_result")
    assert not game_to_json(table.game)["uncertain"]
    assert "uncertain" not in game_to_sgf(table.game)


def test_a_doubt_clears_by_itself_when_a_later_board_settles_it():
    boards = [after(POSITION, 9, "D3 right 1"), after(POSITION, 9, "D3 right 1", "B7 left 1")]
    table = Table(9).see(*(marked(board, "?", "G3 H3") for board in boards))
    assert table.provisional
    table.see(after(boards[1], 11, "C5 down 1"))
    assert (table.provisional, table.game.uncertain) == (False, False)
