"""What the players have done so far, and how long a board stood, tell like boards apart."""

from math import inf

import pytest

from referee.tracking.habits import Habits
from tests.referee.boards import BOARDS, GAME, POSITION, Table, after, without
from tools.simulated_games import clean_game, simulate
from tools.simulated_tables import watch


def picking_up(*numbers, game=GAME):
    return Habits(picked_up=frozenset(numbers)).cost(game)


def test_picking_up_first_costs_more_in_a_game_without_it_and_less_in_one_with_it():
    first_time = picking_up(12) - picking_up()
    once_more = picking_up(1, 3, 4, 6, 12) - picking_up(1, 3, 4, 6)
    assert once_more < 0 < first_time


def test_a_habit_that_showed_once_gets_less_likely_as_the_game_goes_on_without_it():
    early, late = (picking_up(1, game=g) - picking_up(game=g) for g in (GAME.until(1), GAME))
    assert late > early + 2


def test_it_is_counted_once_in_a_move():
    picked = (without(POSITION, names) for names in ("J7", "H7 J7", "G7 H7 J7"))
    table = Table(7).see(*picked).play("A7 right 3")
    assert table.tracker.best.habits.picked_up == {7}


def test_a_half_made_move_that_stands_costs_less_from_players_who_dawdle():
    def standing(long_stages):
        costs = [Habits(stages=4, long_stages=long_stages + n).cost(GAME) for n in (0, 1)]
        return costs[1] - costs[0]

    assert standing(3) < standing(0) - 1


def test_a_half_made_move_that_does_not_stand_costs_next_to_nothing():
    brief, long = (Habits().with_stage(stood=stood).cost(GAME) for stood in (False, True))
    assert brief - Habits().cost(GAME) == pytest.approx(0.1, abs=0.01)
    assert long - Habits().cost(GAME) == pytest.approx(2.35, abs=0.01)


def test_a_game_of_thousands_of_passing_boards_still_has_a_cost():
    restless = Habits(stages=9000, long_stages=4000, brief_moves=5000)
    assert 0 < restless.cost(GAME) < inf


def test_habits_are_learned_from_live_boards_and_outlast_a_restart():
    paused = after(BOARDS[2], 3, "F2 left 1")
    table = Table().watch(*BOARDS[:3], paused).watch(BOARDS[3], seconds=1).watch(BOARDS[4])
    learned = Habits(paused=frozenset({3}), stages=1, long_stages=1, brief_moves=1)
    assert table.tracker.best.habits == table.restart().tracker.best.habits == learned


def test_photos_say_nothing_of_how_long_a_board_stood():
    table = Table().see(*BOARDS[:3], after(BOARDS[2], 3, "F2 left 1"), *BOARDS[3:5])
    assert table.tracker.best.habits == Habits(paused=frozenset({3}))


def test_a_stone_picked_up_for_the_next_move_is_no_sign_that_the_last_went_further():
    outcome = watch(clean_game(1363))
    assert (outcome.right_score, outcome.asked) == (True, False)


def test_nobody_is_said_to_move_twice_when_legal_play_is_as_likely_and_scores_the_same():
    game = watch(clean_game(719)).follower.game
    assert (game.violations, game.supposed_turns) == ((), 0)


@pytest.mark.parametrize("seed", [300362, 300365])
def test_a_half_made_move_is_no_foul_however_unlike_these_players_it_is(seed):
    assert watch(clean_game(seed)).follower.game.violations == ()


def test_a_stone_picked_up_from_a_surrounded_group_is_not_held_to_be_half_a_capture():
    assert watch(simulate(146, mishaps=None)).right_score


def test_a_move_that_is_taken_back_and_made_again_is_no_foul():
    assert watch(clean_game(100601)).follower.game.violations == ()
