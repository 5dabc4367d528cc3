from referee.rules.house_rules import STANDARD
from referee.rules.moves import Prisoners
from referee.rules.points import BIT, Point
from referee.rules.pushes import DIAGONAL, stages
from referee.tracking.questions import NextMoveQuestion
from referee.tracking.status import Fix
from tests.referee.boards import BOARDS, POSITION, Table, after, marked, points, without

PUSHED = after(POSITION, 7, "A7 right 3")
TOO_FAR = marked(marked(without(PUSHED, "D7"), "X", "E7 H7"), "O", "F7 G7 J7")
ADDED = marked(POSITION, "X", "E1")


def test_a_foul_moves_no_score_and_play_resumes_when_the_stones_are_put_back():
    table = Table(7).see(ADDED)
    assert (table.phase, table.fouls, table.held) == ("foul", [(7, "stones-added")], (0, 0))
    assert table.put_back == (Fix(*points("E1"), seen="X", wanted="."),)
    table.see(POSITION)
    assert (table.phase, table.codes) == ("playing", ["foul", "play-resumed"])


def test_any_legal_result_of_the_last_good_board_resumes_play_too():
    table = Table(7).see(TOO_FAR, PUSHED)
    assert (table.moves, table.fouls) == (["A7 right 3"], [(7, "too-far")])


def test_a_fourth_point_is_laid_at_the_pushers_door():
    table = Table(7).see(PUSHED, TOO_FAR)
    assert (table.fouls, table.foul.player, table.held) == ([(7, "too-far")], "black", (3, 0))


def test_a_wrongful_lift_is_laid_at_the_pushers_door():
    table = Table(7).see(PUSHED, without(PUSHED, "E5"))
    assert table.fouls == [(7, "not-surrounded")]


def test_nobody_is_blamed_for_a_lift_that_was_shown_as_a_legal_move_and_then_put_back():
    table = Table(7).see(PUSHED, without(PUSHED, "A1 B1"))
    assert table.provisional
    table.see(PUSHED)
    assert (table.moves, table.fouls) == (["A7 right 3"], [])


def test_moving_twice_is_the_next_moves_foul():
    table = Table(7).see(PUSHED, after(PUSHED, 7, "B5 down 2"))
    assert table.fouls == [(8, "wrong-player")]


def test_a_foul_just_after_an_unseen_move_gets_its_own_number():
    moved = after(POSITION, 7, "A7 right 3")
    table = Table(7).see(marked(moved, "O", "E1"), moved)
    assert (table.moves, table.fouls) == (["A7 right 3"], [(8, "stones-added")])


def test_putting_stones_back_one_by_one_is_no_second_foul():
    table = Table(7).see(TOO_FAR, marked(TOO_FAR, "X", "A7"), marked(TOO_FAR, "O", "B7 C7"))
    assert (table.phase, table.fouls) == ("foul", [(7, "too-far")])


def test_a_live_foul_is_called_only_after_it_has_stood_for_three_seconds():
    table = Table(7).see(ADDED, at=10, live=True).do("tick", 12.9)
    assert (table.phase, table.fouls) == ("playing", [])
    table.see(marked(ADDED, "?", "A5"), at=12.95, live=True).do("tick", 13)
    assert (table.phase, table.codes) == ("foul", ["foul"])


def test_a_passing_misreading_leaves_no_trace():
    table = Table(7).see(ADDED, at=10, live=True).see(PUSHED, at=11, live=True).do("tick", 20)
    assert (table.fouls, table.codes) == ([], ["move"])


def test_the_wait_starts_again_if_the_clock_jumps_back():
    table = Table(7).see(ADDED, at=100, live=True).do("tick", 1).do("tick", 3.5)
    assert table.fouls == []
    assert table.do("tick", 4).fouls == [(7, "stones-added")]


def test_a_foul_let_stand_is_a_ruling_that_uses_up_the_turn():
    table = Table(7).see(PUSHED, TOO_FAR)
    assert table.suggested_prisoners == Prisoners(3, 1)
    table.do("let_stand", Prisoners(2, 0))
    (turn,) = table.game.turns
    assert (turn.kind, turn.after, turn.void, turn.uncertain) == ("ruling", TOO_FAR, 2, False)
    assert (table.held, table.game.to_move, table.phase) == ((2, 0), "white", "playing")
    assert table.log[-1].code == "ruling"
    assert table.log[-1].by_hand


def test_playing_on_from_a_foul_is_taken_as_a_ruling_and_marked_uncertain():
    table = Table(7).see(TOO_FAR, after(TOO_FAR, 8, "E5 down 1"))
    assert [(t.kind, t.uncertain) for t in table.game.turns] == [
        ("ruling", True),
        ("scratch", False),
    ]
    assert (table.held, table.fouls) == ((3, 1), [(7, "too-far")])


def test_playing_on_from_half_a_group_is_a_foul_after_all():
    half = without(after(POSITION, 7, "D3 right 1"), "G3")
    table = Table(7).see(half, after(half, 8, "B7 left 1"))
    assert (table.fouls, table.game.uncertain) == ([(7, "part-of-group")], True)


def test_a_misreading_that_the_next_move_exposes_is_not_blamed_on_a_player():
    table = Table(7).see(marked(PUSHED, "X", "A5"), after(PUSHED, 8, "E5 down 1"))
    assert (table.moves, table.fouls) == (["A7 right 3", "E5 down 1"], [])
    assert "foul-withdrawn" in table.codes


def test_the_player_who_moves_twice_is_the_one_who_is_named():
    assert Table(7).see(PUSHED, after(PUSHED, 7, "B5 down 2")).foul.player == "black"


def test_a_slide_that_was_taken_for_a_move_can_be_called_a_knock():
    table = Table(7).play("C5 down 1")
    assert (table.question, table.offered) == (None, ["knocked"])
    table.do("answer", 0)
    assert (table.moves, table.game.to_move, len(table.game.accidents)) == ([], "black", 1)


def test_no_two_stories_are_alike():
    table = Table(7).see(without(POSITION, "E5 C8"))
    assert table.offered == ["knocked", "stopped", "missed-moves"]
    table.do("answer", 2)
    assert (table.fouls, table.asked) == ([], NextMoveQuestion)


def test_a_long_diagonal_push_is_a_foul_and_not_several_unseen_moves():
    *_, push = stages(BOARDS[0], BIT[Point.parse("A1")], DIAGONAL[0], STANDARD, 3)
    assert len(BOARDS[0].differences(push.after)) >= 5
    assert Table().watch(BOARDS[0], push.after).fouls == [(1, "not-straight")]


def test_stones_gone_from_four_places_are_asked_about_and_are_no_foul():
    table = Table().watch(*BOARDS[:9]).watch(without(BOARDS[8], "A9 C1 H7 B4"), seconds=40)
    assert (table.fouls, table.asked) == ([], NextMoveQuestion)
