"""What the players have done so far, and how long a board stood, tell like boards apart."""

from referee.judging.partway import Progress
from referee.tracking import costs
from referee.tracking.habits import Habits
from tests.referee.boards import BOARDS, GAME, Table, after
from tools.simulated_games import clean_game
from tools.simulated_tables import watch

PICKING_UP = Progress(12, to_push=True)


def test_picking_up_first_costs_more_in_a_game_without_it_and_less_in_one_with_it():
    game = GAME.until(11)
    _, never = Habits().with_progress(PICKING_UP, game)
    _, often = Habits(picked_up=frozenset({1, 3, 4, 6})).with_progress(PICKING_UP, game)
    assert often < 0 < never


def test_it_is_paid_for_once_in_a_move():
    habits, _ = Habits().with_progress(PICKING_UP, GAME.until(11))
    assert habits.with_progress(PICKING_UP, GAME.until(11)) == (habits, 0)


def test_a_half_made_move_that_stands_costs_less_from_players_who_dawdle():
    dawdlers, first = Habits().with_stage(stood=True)
    assert dawdlers.with_stage(stood=True)[1] < first == costs.DAWDLING
    assert Habits().with_stage(stood=False)[1] == 0


def test_habits_are_learned_from_live_boards_and_outlast_a_restart():
    paused = after(BOARDS[2], 3, "F2 left 1")
    table = Table().watch(*BOARDS[:3], paused).watch(BOARDS[3], seconds=1).watch(BOARDS[4])
    learned = Habits(stages=1, long_stages=1, brief_moves=1)
    assert table.tracker.best.habits == table.restart().tracker.best.habits == learned


def test_photos_say_nothing_of_how_long_a_board_stood():
    table = Table().see(*BOARDS[:3], after(BOARDS[2], 3, "F2 left 1"), *BOARDS[3:5])
    assert table.tracker.best.habits == Habits()


def test_a_stone_picked_up_for_the_next_move_is_no_sign_that_the_last_went_further():
    outcome = watch(clean_game(1363))
    assert (outcome.right_score, outcome.asked) == (True, False)


def test_nobody_is_said_to_move_twice_when_legal_play_is_as_likely_and_scores_the_same():
    game = watch(clean_game(719)).follower.game
    assert (game.violations, game.supposed_turns) == ((), 0)


def test_a_move_that_is_taken_back_and_made_again_is_no_foul():
    assert watch(clean_game(100601)).follower.game.violations == ()
