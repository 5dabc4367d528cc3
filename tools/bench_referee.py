"""Measure the referee on simulated games, and time it.

python -m tools.bench_referee [--games 5000] [--clean 1000] [--first-seed 0] [--jobs 1] [--choices]
"""

import argparse
import math
import random
import statistics
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from multiprocessing import Pool

from referee.rules.house_rules import LAST_MOVE, STANDARD
from referee.rules.opening import random_opening
from referee.rules.position import Turn
from referee.tracking import costs
from referee.tracking.follower import Follower
from referee.tracking.game import Game
from referee.tracking.hypothesis import Hypothesis
from tools.simulated_games import Habit, SimulatedGame, simulate
from tools.simulated_players import Skill, choose_turn

_GAMES_TIMED = 30
_GAMES_OF_CHOICES = 20
_KINDS_OF_MOVE = ("loss", "gain 0", "gain 1", "gain 2", "gain 3", "capture", "scratch-capture")
_WAYS_OF_MOVING = frozenset({Habit.PAUSE, Habit.STAGES, Habit.ONE_BY_ONE, Habit.CLEAR_FIRST})
_HARMLESS = _WAYS_OF_MOVING | {
    Habit.TAKE_BACK,
    Habit.REARRANGE,
    Habit.TIDY,
    Habit.QUICK,
    Habit.DAWDLE,
}
"""The habits of a clean game: it has no foul and no mishap, and the camera misses nothing."""


@dataclass(frozen=True, slots=True)
class Outcome:
    simulated: SimulatedGame
    follower: Follower
    left: tuple[Game, ...]
    """Games that the referee put away, though only one was played."""
    asked: bool
    """A question was on the screen at some time, if only until the next board."""
    questions: tuple[tuple[Follower, Game], ...]
    """The first question to follow a finished move and the one at the end, with the truth then."""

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

    def _is_right(self, game: Game | None) -> bool:
        truth = self.simulated.truth
        return game is not None and (game.finished, game.score) == (truth.finished, truth.score)


def answerable(follower: Follower, truth: Game) -> bool:
    """Whether one answer gives the true count of moves, and the true score or an uncertain one.

    The score may stay uncertain only over moves that could not be worked out.
    """
    options = follower.question.options if follower.question else ()
    games = (follower.answer(index).follower.game for index in range(len(options)))
    return any(
        game.next_number == truth.next_number
        and (game.score == truth.score or any(t.unknown and t.uncertain for t in game.turns))
        for game in games
        if game
    )


def countable(follower: Follower, truth: Game) -> bool:
    """Whether "None of these", with the players' own count, gives the true and certain score."""
    board = follower.game.board if follower.game and follower.game.over else truth.board
    game = follower.carry_on(truth.next_number, truth.prisoners, board).follower.game
    return game is not None and (game.prisoners, game.uncertain) == (truth.prisoners, False)


def watch(simulated: SimulatedGame) -> Outcome:
    """Follow a game live, with nobody touching the screen."""
    follower, now, asked, left = Follower(simulated.rules), 0.0, False, []
    questions: list[tuple[Follower, Game]] = []
    for shot in simulated.shots:
        step = follower.see(shot.board, now, live=True)
        left += [step.ended] if step.ended else []
        now += shot.seconds
        follower = step.follower.tick(now).follower
        asked = asked or follower.question is not None
        if follower.question and shot.truth and not questions:
            questions.append((follower, shot.truth))
    follower = follower.end_of_input().follower
    if follower.question:
        questions.append((follower, simulated.truth))
    return Outcome(simulated, follower, tuple(left), asked or bool(questions), tuple(questions))


def clean_game(seed: int) -> SimulatedGame:
    rng = random.Random(-seed)
    return simulate(seed, frozenset(habit for habit in sorted(_HARMLESS) if rng.random() < 0.3))


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the referee on simulated games.")
    parser.add_argument("--games", type=int, default=5000, help="with mishaps, habits and doubt")
    parser.add_argument("--clean", type=int, default=1000, help="with harmless habits alone")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    parser.add_argument("--choices", action="store_true", help="check the costs of moves instead")
    options = parser.parse_args()
    if options.choices:
        _report_choices()
        return

    tally: Counter[str] = Counter()
    first = options.first_seed
    with Pool(options.jobs) as pool:
        for counts in pool.imap(_measure_mixed, range(first, first + options.games)):
            tally += counts
        for counts in pool.imap(_measure_clean, range(first, first + options.clean)):
            tally += counts
    for title, _ in (*_MIXED, *_CLEAN):
        count, total = tally[title], tally["of " + title]
        print(f"{title}: {count} of {total} ({count / max(1, total):.1%})")
    _report_speed()


_Measure = tuple[str, Callable[[Outcome], Sequence[bool]]]
"""A title, and whether it holds of a game or of each of its questions."""

_MIXED: tuple[_Measure, ...] = (
    ("Wrong score stated as certain", lambda o: [o.wrong_and_certain]),
    ("Right with no question answered", lambda o: [o.right_score]),
    ("Right and certain", lambda o: [o.right_score and o.certain]),
    ("More fouls called than made", lambda o: [o.blamed]),
    ("Questions that one tap puts right", lambda o: [answerable(*q) for q in o.questions]),
    (
        "  or else the players' count",
        lambda o: [answerable(*q) or countable(*q) for q in o.questions],
    ),
)
_CLEAN: tuple[_Measure, ...] = (
    ("Clean games that end right and certain", lambda o: [o.right_score and o.certain]),
    ("  and never show a question", lambda o: [o.right_score and o.certain and not o.asked]),
    ("Clean games with a foul called", lambda o: [o.blamed]),
)


def _measure_mixed(seed: int) -> Counter[str]:
    return _measured(f"mixed seed {seed}", watch(simulate(seed, mishaps=None)), _MIXED)


def _measure_clean(seed: int) -> Counter[str]:
    return _measured(f"clean seed {seed}", watch(clean_game(seed)), _CLEAN)


def _measured(name: str, outcome: Outcome, measures: Sequence[_Measure]) -> Counter[str]:
    if outcome.wrong_and_certain:
        happenings = sorted(outcome.simulated.mishaps | outcome.simulated.habits)
        print(f"Wrong and certain, {name}:", *happenings, flush=True)
    tally: Counter[str] = Counter()
    for title, holds in measures:
        results = holds(outcome)
        tally["of " + title] += len(results)
        tally[title] += sum(results)
    return tally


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
    """The share of each kind of move that each kind of player makes, and that the costs predict."""
    rng = random.Random(0)
    print(f"{'% made (predicted)':18}", *(f"{kind:>15}" for kind in _KINDS_OF_MOVE))
    for skill in Skill:
        made: Counter[str] = Counter()
        predicted = dict.fromkeys(_KINDS_OF_MOVE, 0.0)
        for seed in range(_GAMES_OF_CHOICES):
            game = Game(STANDARD, random_opening(seed))
            while not game.finished:
                careless = Hypothesis(game).carelessness(game.next_number)
                for turn in game.position.legal_turns():
                    predicted[_kind(turn)] += math.exp(-costs.of_choice(turn, careless))
                game = game.play(choose_turn(game.position, skill, rng).move)
                made[_kind(game.turns[-1])] += 1
        shares = ((made[k] / made.total(), predicted[k] / made.total()) for k in _KINDS_OF_MOVE)
        print(f"{skill.name.lower():18}", *(f"{100 * a:10.0f} ({100 * b:2.0f})" for a, b in shares))


def _kind(turn: Turn) -> str:
    return turn.kind if turn.captured else _KINDS_OF_MOVE[max(-1, turn.gain) + 1]


if __name__ == "__main__":
    main()
