"""After moves that nobody saw, the players are asked only what they can see or count."""

import pytest

from referee.errors import CommandError, MiscountError
from referee.formats.records import game_from_json, game_to_json
from referee.formats.stored import from_stored, to_stored
from referee.rules.board import Board, Colour
from referee.rules.moves import Prisoners
from referee.rules.opening import random_opening
from referee.rules.position import Position
from referee.tracking.follower import Follower, follow
from referee.tracking.questions import ALL_PLAYED, NextMove, NextMoveQuestion, StonesQuestion
from tests.referee.boards import BOARDS, GAME, POSITION, Table, after, cleared, marked

SWAPPED = [Board(board.white, board.black) for board in BOARDS]


def test_every_move_from_the_first_unseen_one_is_offered_with_its_player():
    options = Table().watch(*BOARDS[:2], BOARDS[6]).question.options
    assert [option.number for option in options] == list(range(2, 14))
    assert (options[5], options[-1]) == (NextMove(7, Colour.BLACK), ALL_PLAYED)


def test_before_move_7_the_next_move_settles_everything():
    table = Table().watch(*BOARDS[:2], BOARDS[6])
    assert table.game.prisoners == GAME.until(6).prisoners
    table.say_next(7)
    assert (table.game.next_number, table.question, table.game.uncertain) == (7, None, False)
    assert table.watch(*BOARDS[7:]).do("end_of_input").game.score == GAME.score


def test_from_move_7_the_stones_in_hand_are_asked_for_too_and_the_rest_are_void():
    table = Table().watch(*BOARDS[:6], BOARDS[10]).say_next(11)
    assert (table.asked, table.game.uncertain) == (StonesQuestion, True)
    table.do("count", GAME.until(10).prisoners)
    assert (table.question, table.game.void) == (None, GAME.until(10).void)
    table.watch(*BOARDS[11:]).do("end_of_input")
    assert (table.game.score, table.game.uncertain) == (GAME.score, False)
    assert game_from_json(game_to_json(table.game)) == table.game


def test_the_question_is_about_the_board_as_it_is_now_if_play_has_gone_on():
    table = Table().watch(*BOARDS[:2], *BOARDS[6:9]).say_next(9)
    assert [turn.move for turn in table.game.turns[6:]] == [t.move for t in GAME.turns[6:8]]


@pytest.mark.parametrize("number", range(2, 14))
def test_any_answer_is_taken_however_unlikely(number):
    table = Table().watch(*BOARDS[:2], *BOARDS[6:8]).say_next(number)
    assert (table.game.next_number, table.game.board) == (number, BOARDS[7])
    assert table.asked is not NextMoveQuestion
    assert game_from_json(game_to_json(table.game)) == table.game


def test_if_move_1_was_unseen_the_answer_also_says_who_went_first():
    table = Table().watch(SWAPPED[0], SWAPPED[5]).say_next(6, Colour.BLACK)
    table.watch(*SWAPPED[6:]).do("end_of_input")
    assert (table.game.rules.first, table.held, table.game.uncertain) == ("white", (11, 18), False)


@pytest.mark.parametrize("outage", [Table.outage, Table.restart, lambda table: table])
def test_four_legal_moves_that_nobody_saw_are_no_foul(outage):
    first = after(random_opening(33), 1, "A8 down 3")
    table = outage(Table().watch(random_opening(33), first))
    table.watch(after(first, 2, "B3 right 3", "F7 down 2", "F4 down 3", "C6 up 3"))
    assert (table.fouls, table.asked) == ([], NextMoveQuestion)
    assert not table.say_next(6).game.uncertain


def test_after_an_outage_not_even_an_added_stone_is_a_foul():
    table = Table(7).watch(POSITION).outage().watch(marked(POSITION, "X", "E1"))
    assert (table.fouls, table.phase, table.asked) == ([], "waiting", NextMoveQuestion)
    assert table.restart().asked is NextMoveQuestion
    table.watch(POSITION)
    assert (table.fouls, table.phase, table.question) == ([], "playing", None)


def test_a_board_that_is_too_unclear_to_read_is_an_outage():
    table = Table(7).watch(POSITION).watch(POSITION.doubting(POSITION.occupied), seconds=30)
    assert table.watch(marked(POSITION, "X", "E1")).fouls == []


def test_a_game_that_ended_in_an_outage_with_a_board_like_half_a_move_does_not_wait_for_ever():
    before = Board.from_rows(["XOX......", *["........."] * 7, "XXXO....."])
    table = Table(11, before).watch(before).outage()
    table.watch(after(before, 11, "C9 up 1", "B9 up 1"), seconds=40)
    assert table.asked is NextMoveQuestion
    assert (table.say_next(13).game.finished, table.held) == (True, (1, 1))


def test_a_game_that_was_finished_and_cleared_in_an_outage_can_be_given_its_result():
    table = Table().watch(*BOARDS[:9]).outage().watch(cleared(BOARDS[12])[-1])
    assert (table.phase, table.asked) == ("stopped", NextMoveQuestion)
    table.say_next(13).do("count", GAME.prisoners)
    assert (table.phase, table.game.score, table.game.uncertain) == ("final", GAME.score, False)


def test_a_saved_game_still_has_its_question_and_can_be_answered():
    (game,) = follow([*BOARDS[:6], *BOARDS[10:]])
    follower = Follower.of_past_game(from_stored(to_stored(game)))
    answered = follower.answer(follower.question.options.index(ALL_PLAYED)).follower.game
    follower = Follower.of_past_game(from_stored(to_stored(answered)))
    settled = follower.count(GAME.prisoners).follower.game
    assert (settled.score, settled.uncertain) == (GAME.score, False)
    assert Follower.of_past_game(settled).question is None


def test_a_count_that_was_given_outlasts_the_last_move_being_carried_on():
    table = Table().watch(*BOARDS[:6], BOARDS[10]).say_next(11).watch(BOARDS[11])
    push = GAME.turn(12).scratch
    table.watch(half_made := after(BOARDS[11], 12, f"{push.origin} {push.direction} 1"))
    table.do("count", Prisoners(2, 1)).watch(BOARDS[12])
    gained = GAME.turn(12).prisoners - Prisoners.between(BOARDS[11], half_made)
    assert table.game.prisoners == Prisoners(2, 1) + gained


def test_nobody_can_hold_more_stones_than_have_left_the_board():
    table = Table().watch(*BOARDS[:6], BOARDS[10]).say_next(11)
    gone = Prisoners.between(BOARDS[0], BOARDS[10])
    for miscount in (Prisoners(gone.white, gone.black), gone + Prisoners(2, 0)):
        with pytest.raises(MiscountError):
            table.do("count", miscount)
    assert table.asked is StonesQuestion
    assert table.do("count", gone).game.prisoners == gone


def test_a_move_after_the_game_does_not_reopen_a_count_that_was_given():
    table = Table().watch(*BOARDS[:7]).outage().watch(BOARDS[12])
    table.say_next(13).do("count", GAME.prisoners)
    pushes = Position(BOARDS[12], 11).legal_turns()
    table.watch(next(turn for turn in pushes if turn.scratch and turn.scratch.distance == 3).after)
    assert (table.question, table.game.score, table.game.uncertain) == (None, GAME.score, False)


def test_stones_are_not_counted_unasked():
    with pytest.raises(CommandError, match="not been asked"):
        Table().watch(*BOARDS[:3]).do("count", Prisoners(1, 1))
