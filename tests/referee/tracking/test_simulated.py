"""A few simulated games, and random meddling. `python -m tools.bench_referee` plays more."""

import json
import random

import pytest

from referee.errors import RefereeError
from referee.formats.records import game_from_json, game_to_json
from referee.rules.moves import Prisoners
from referee.rules.points import BIT
from referee.rules.position import Position
from referee.tracking.follower import Follower
from tests.referee.boards import follower_from_json, follower_to_json
from tools.simulated_computer import play_the_computer
from tools.simulated_games import Habit, Mishap, clean_game, simulate
from tools.simulated_tables import Blindness, answered, play_through_outage, watch


@pytest.mark.parametrize("habit", Habit)
def test_a_game_with_one_habit_gets_its_true_score(habit):
    for seed in range(2):
        assert watch(simulate(seed, frozenset({habit}))).right_score, seed


@pytest.mark.parametrize("seed", [42, 309, 424, 474, 680, 736])
def test_a_deceptive_game_is_not_given_a_wrong_score_with_confidence(seed):
    assert not watch(simulate(seed)).wrong_and_certain


DECEPTIVE = [482, 2921, 4311, 10232, 10571, 10781, 21044, 21147, 21984]
DECEPTIVE += [22361, 22389, 23121, 24654, 72297, 72946, 104261, 104341]
DECEPTIVE += [1670, 2805, 3990, 5526, 73096, 101679, 202499, 203055, 203114, 203582]
DECEPTIVE += [203831, 204497]


@pytest.mark.parametrize("seed", DECEPTIVE)
def test_nor_is_a_deceptive_game_with_mishaps(seed):
    assert not watch(simulate(seed, mishaps=None)).wrong_and_certain


@pytest.mark.parametrize(
    ("seed", "mishaps"),
    [
        (10523, {Mishap.DROPPED, Mishap.UNEVEN}),
        (11244, {Mishap.LAST_UNSEEN, Mishap.WHITE_FIRST}),
        (11430, {Mishap.KNOCK, Mishap.WHITE_FIRST}),
    ],
    ids=["many close rivals", "a last move that did not stand", "a whole move under doubt"],
)
def test_nor_is_one_with_two_mishaps(seed, mishaps):
    assert not watch(simulate(seed, None, frozenset(mishaps))).wrong_and_certain


def test_play_after_move_12_casts_doubt_on_the_moves_that_nobody_saw():
    game = watch(simulate(313, mishaps=None)).follower.game
    assert {turn.uncertain for turn in game.turns if turn.unseen} == {True}


@pytest.mark.parametrize("seed", [46, 393])
def test_handfuls_cleared_after_the_game_are_not_taken_for_fouls(seed):
    outcome = watch(clean_game(seed))
    assert (outcome.right_score, outcome.certain, outcome.asked) == (True, True, False)


def test_a_capture_made_straight_after_ones_own_move_costs_the_other_a_turn():
    outcome = watch(simulate(3747, mishaps=None))
    truth = outcome.simulated.truth
    assert answered(outcome.follower, truth)[0].game.score == truth.score


@pytest.mark.parametrize("blindness", Blindness)
@pytest.mark.parametrize("seed", [4, 15, 28, 32, 34])
def test_after_four_to_six_unseen_moves_two_answers_give_the_true_score(seed, blindness):
    result = play_through_outage(seed, blindness)
    assert (result.foul_called, result.right, result.answers <= 2) == (False, True, True)


def test_the_stones_are_counted_if_unseen_moves_may_have_ended_in_the_middle_of_a_lift():
    result = play_through_outage(80606, Blindness.UNNOTICED)
    assert (result.right, result.answers) == (True, 2)


def test_a_game_that_only_looked_cleared_goes_on_when_the_players_name_the_next_move():
    assert play_through_outage(210478, Blindness.RESTART).right


@pytest.mark.parametrize("seed", [87, 250, 511])
def test_a_last_move_that_looks_half_made_is_taken_as_whole_after_30_s(seed):
    result = play_through_outage(seed, list(Blindness)[seed % len(Blindness)])
    assert (result.right, result.answers) == (True, 2)


@pytest.mark.parametrize("seed", [12, 144])
def test_a_game_that_is_cleared_with_move_12_only_begun_is_finished_as_a_guess(seed):
    outcome = watch(simulate(seed, None, frozenset({Mishap.LAST_UNSEEN})))
    game, truth = outcome.follower.game, outcome.simulated.truth
    assert (game.finished, game.uncertain) == (True, True)
    assert answered(outcome.follower, truth)[0].game.score == truth.score


@pytest.mark.parametrize("seed", [836, 1517])
def test_unseen_moves_that_mostly_lift_stones_are_not_taken_for_the_clearing(seed):
    assert play_through_outage(seed, Blindness.UNNOTICED).right


def test_a_game_is_not_begun_again_because_doubtful_points_make_its_board_look_full():
    assert watch(simulate(203114, mishaps=None)).right_score


@pytest.mark.parametrize("seed", [0, 9, 17, 26, 35, 56])
def test_mending_the_computers_moves_in_any_order_saves_no_foul(seed):
    result = play_the_computer(seed)
    assert (result.foul_saved, result.target_lost, result.right) == (False, False, True)


@pytest.mark.parametrize("seed", [312, 523])
def test_changing_the_opening_raises_no_question(seed):
    assert not watch(clean_game(seed)).asked


def meddle(follower, rng):
    game, number = follower.game, rng.randint(1, 12)
    commands = [
        follower.let_stand,
        follower.finalise,
        follower.end_of_input,
        lambda: follower.answer(rng.randint(0, 1)),
        lambda: follower.count(Prisoners(rng.randint(0, 20), rng.randint(0, 20))),
        lambda: follower.confirm(number),
        lambda: follower.take_back(game.next_number - 1 if game else 1),
        lambda: follower.correct({rng.choice(list(BIT)): rng.choice("XO.")}),
    ]
    if game:
        number = rng.randint(max(game.first_number, game.next_number - 3), game.next_number)
        turns = list(Position(game.until(number - 1).board, number, game.rules).legal_turns())
        commands.append(lambda: follower.replace(number, rng.choice(turns).move))
        commands.append(lambda: follower.enter(rng.choice(turns).move))
        commands.append(lambda: follower.want(rng.choice(turns)))
    try:
        return rng.choice(commands)().follower
    except RefereeError:
        return follower


def meddled_with(seed):
    """Each follower of a game in which somebody taps at random, and the power fails."""
    rng, simulated = random.Random(seed), simulate(seed)
    follower, now = Follower(simulated.truth.rules), 0
    for ref, shot in enumerate(simulated.shots):
        follower = follower.see(shot.board, now, live=True, ref=ref).follower
        now += shot.seconds
        yield (follower := follower.tick(now).follower)
        while rng.random() < 0.15:
            yield (follower := meddle(follower, rng))
        if rng.random() < 0.1:
            follower = follower_from_json(follower_to_json(follower))


@pytest.mark.parametrize("seed", range(10))
def test_whatever_people_do_the_record_is_legal_and_survives_a_restart(seed):
    for follower in meddled_with(seed):
        restored = follower_from_json(json.loads(json.dumps(follower_to_json(follower))))
        assert restored.status == follower.status
        if follower.game:
            assert game_from_json(game_to_json(follower.game)) == follower.game
            assert {turn.seen_after for turn in follower.game.turns} <= {None, *follower.refs}
