"""Measure the referee on simulated games, and time it.

python -m tools.bench_referee [--games 5000] [--clean 1000] [--first-seed 0] [--list] [--choices]
"""

import argparse
import math
import random
import statistics
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from referee.judging.matching import throws_away
from referee.rules.house_rules import LAST_MOVE
from referee.rules.opening import random_opening
from referee.rules.position import Position
from referee.tracking import costs
from referee.tracking.follower import Follower
from referee.tracking.game import Game
from tools.simulated_games import Habit, Mishap, SimulatedGame, simulate
from tools.simulated_players import Skill, choose_turn

_GAMES_TIMED = 30
_GAMES_OF_CHOICES = 60
_WAYS_OF_MOVING = frozenset({Habit.PAUSE, Habit.STAGES, Habit.ONE_BY_ONE, Habit.CLEAR_FIRST})
_HARMLESS = _WAYS_OF_MOVING | {Habit.TAKE_BACK, Habit.REARRANGE, Habit.TIDY}
"""The habits of a clean game: it has no foul and no mishap, and the camera misses nothing."""


@dataclass(frozen=True, slots=True)
class Outcome:
    simulated: SimulatedGame
    follower: Follower
    left: tuple[Game, ...]
    """Games that the referee put away, though only one was played."""
    asked: bool
    """A question was on the screen at some time, if only until the next board."""

    @property
    def right_score(self) -> bool:
        return self._is_right(self.follower.game)

    @property
    def certain(self) -> bool:
        return self.follower.game is not None and not self.follower.game.uncertain

    @property
    def blamed(self) -> bool:
        """More fouls are in the record than were made."""
        game = self.follower.game
        return game is not None and len(game.violations) > len(self.simulated.truth.violations)

    @property
    def wrong_and_certain(self) -> bool:
        games = filter(None, (*self.left, self.follower.game))
        return any(g.finished and not g.uncertain and not self._is_right(g) for g in games)

    @property
    def one_answer_is_right(self) -> bool:
        question = self.follower.question
        answers = (self.follower.answer(n) for n in range(len(question.options) if question else 0))
        return any(self._is_right(step.follower.game) for step in answers)

    def _is_right(self, game: Game | None) -> bool:
        truth = self.simulated.truth
        return game is not None and (game.finished, game.score) == (truth.finished, truth.score)


def watch(simulated: SimulatedGame) -> Outcome:
    """Follow a game live, with nobody touching the screen."""
    follower, now, asked, left = Follower(simulated.rules), 0.0, False, []
    for shot in simulated.shots:
        step = follower.see(shot.board, now, live=True)
        left += [step.ended] if step.ended else []
        now += shot.seconds
        follower = step.follower.tick(now).follower
        asked = asked or follower.question is not None
    follower = follower.end_of_input().follower
    return Outcome(simulated, follower, tuple(left), asked or follower.question is not None)


def clean_game(seed: int) -> SimulatedGame:
    rng = random.Random(-seed)
    return simulate(seed, frozenset(habit for habit in sorted(_HARMLESS) if rng.random() < 0.3))


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the referee on simulated games.")
    parser.add_argument("--games", type=int, default=5000, help="with mishaps, habits and doubt")
    parser.add_argument("--clean", type=int, default=1000, help="with harmless habits alone")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--list", action="store_true", help="name the wrong and certain games")
    parser.add_argument("--choices", action="store_true", help="check the costs of moves instead")
    options = parser.parse_args()
    if options.choices:
        _report_choices()
        return

    tally: Counter[str] = Counter()
    for seed in range(options.first_seed, options.first_seed + options.games):
        outcome = watch(simulate(seed, mishaps=None))
        _count(tally, outcome, _MIXED)
        if options.list and outcome.wrong_and_certain:
            print(f"seed {seed}:", *sorted(outcome.simulated.mishaps | outcome.simulated.habits))
    for seed in range(options.first_seed, options.first_seed + options.clean):
        _count(tally, watch(clean_game(seed)), _CLEAN)
    for title, _, _ in (*_MIXED, *_CLEAN):
        count, total = tally[title], tally["of " + title]
        print(f"{title}: {count} of {total} ({count / max(1, total):.1%})")
    _report_speed()


_Measure = tuple[str, Callable[[Outcome], object], Callable[[Outcome], bool]]
"""A title, the games that it is taken on, and what it counts."""

_UNKNOWABLE = {Mishap.LAST_UNSEEN, Mishap.MANY_HIDDEN, Mishap.OPENING_UNSEEN}
_MIXED: tuple[_Measure, ...] = (
    ("Wrong score stated as certain", bool, lambda o: o.wrong_and_certain),
    ("Right with no question answered", bool, lambda o: o.right_score),
    ("Right and certain", bool, lambda o: o.right_score and o.certain),
    ("More fouls called than made", bool, lambda o: o.blamed),
    (
        "Last questions that one answer puts right",
        lambda o: o.follower.question,
        lambda o: o.one_answer_is_right,
    ),
    (
        "  with no more than three moves unseen, and the first and last seen",
        lambda o: o.follower.question and not o.simulated.mishaps & _UNKNOWABLE,
        lambda o: o.one_answer_is_right,
    ),
)
_CLEAN: tuple[_Measure, ...] = (
    ("Clean games that end right and certain", bool, lambda o: o.right_score and o.certain),
    ("Clean games that never show a question", bool, lambda o: not o.asked),
)


def _count(tally: Counter[str], outcome: Outcome, measures: Sequence[_Measure]) -> None:
    for title, applies, holds in measures:
        if applies(outcome):
            tally["of " + title] += 1
            tally[title] += holds(outcome)


def _report_speed() -> None:
    times: dict[int, list[float]] = {1: [], 2: [], 3: []}
    for seed in range(_GAMES_TIMED):
        truth = simulate(seed, frozenset()).truth
        follower = Follower(truth.rules).see(truth.start).follower
        for turn in truth.turns:
            hidden = (3, 2) if turn.number % 3 == seed % 3 and turn.number < LAST_MOVE - 1 else ()
            for count in (*hidden, 1):
                start = time.process_time()
                step = follower.see(truth.turn(turn.number + count - 1).after)
                times[count].append(time.process_time() - start)
            follower = step.follower
    for count, seconds in times.items():
        median, longest = statistics.median(seconds) * 1000, max(seconds) * 1000
        print(f"CPU to explain {count} move(s): median {median:.1f} ms, longest {longest:.0f} ms")


def _report_choices() -> None:
    """For each cost in the model, the cost that each kind of player really gives such a move."""
    offered: Counter[tuple[Skill, float]] = Counter()
    chosen: Counter[tuple[Skill, float]] = Counter()
    examples: dict[float, str] = {}
    rng = random.Random(0)
    for skill in Skill:
        for seed in range(_GAMES_OF_CHOICES):
            position = Position(random_opening(seed))
            while not position.over:
                for turn in position.legal_turns():
                    cost = costs.of_choice(turn)
                    offered[skill, cost] += 1
                    kind = (
                        "lift" if turn.captured else "throw-away" if throws_away(turn) else "push"
                    )
                    examples[cost] = f"{kind}, gain {turn.gain}"
                turn = choose_turn(position, skill, rng)
                chosen[skill, costs.of_choice(turn)] += 1
                position = turn.next_position
    print(f"{'such as':18}model", *(f"{skill.name.lower():>9}" for skill in Skill), "      all")
    for cost in sorted(examples):
        pairs = [(chosen[skill, cost], offered[skill, cost]) for skill in Skill]
        pairs.append((sum(pair[0] for pair in pairs), sum(pair[1] for pair in pairs)))
        found = (f"{math.log(total / count) if count else math.inf:9.1f}" for count, total in pairs)
        print(f"{examples[cost]:18}{cost:5.1f}", *found)


if __name__ == "__main__":
    main()
