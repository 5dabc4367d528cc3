"""Measure the referee on simulated games, and time it.

python -m tools.bench_referee [--games 1000] [--first-seed 0] [--list]
"""

import argparse
import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from referee.tracking.follower import Follower, follow
from referee.tracking.game import Game
from referee.tracking.status import Phase
from tools.simulated_games import Habit, SimulatedGame, simulate

_GAMES_TIMED = 40


@dataclass(frozen=True, slots=True)
class Outcome:
    simulated: SimulatedGame
    game: Game | None
    asked: bool
    """A question was on the screen at some time, if only until the next board."""
    still_asking: bool
    """No later board settled it, so somebody would have had to answer."""
    truth_offered: bool
    """One of that question's answers has the true score."""
    passing_errors: int
    """Finished moves after which a wrong score was shown, and not marked provisional."""

    @property
    def right_score(self) -> bool:
        truth = self.simulated.truth
        return bool(self.game and self.game.finished and self.game.prisoners == truth.prisoners)

    @property
    def right_moves(self) -> bool:
        return self.game is not None and _scoring(self.game) == _scoring(self.simulated.truth)

    @property
    def right_fouls(self) -> bool:
        return self.game is not None and self.game.violations == self.simulated.truth.violations

    @property
    def wrong_and_certain(self) -> bool:
        game = self.game
        return bool(game and game.finished and not game.uncertain and not self.right_score)


def watch(simulated: SimulatedGame) -> Outcome:
    """Follow a game live, with nobody touching the screen."""
    follower, now, asked, passing_errors = Follower(simulated.truth.rules), 0.0, False, 0
    for shot in simulated.shots:
        follower = follower.see(shot.board, now, live=True).follower
        now += shot.seconds
        follower = follower.tick(now).follower
        asked = asked or follower.question is not None
        stated = follower.phase in (Phase.PLAYING, Phase.FINAL) and not follower.provisional
        if shot.truth and follower.game and stated and not follower.game.uncertain:
            passing_errors += follower.game.prisoners != shot.truth.prisoners
    follower = follower.end_of_input().follower
    options = follower.question.options if follower.question else ()
    asking = bool(options)
    offered = any(option.game.prisoners == simulated.truth.prisoners for option in options)
    return Outcome(simulated, follower.game, asked or asking, asking, offered, passing_errors)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the referee on simulated games.")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--list", action="store_true", help="name the games that went amiss")
    options = parser.parse_args()

    seeds = range(options.first_seed, options.first_seed + options.games)
    outcomes = [watch(simulate(seed)) for seed in seeds]
    _report(outcomes)
    if options.list:
        for seed, outcome in zip(seeds, outcomes, strict=True):
            if faults := _faults(outcome):
                print(f"seed {seed}: {faults} ({', '.join(sorted(outcome.simulated.habits))})")
    _report_speed(seeds[:_GAMES_TIMED])


def _report(outcomes: Sequence[Outcome]) -> None:
    clean = [each for each in outcomes if not each.simulated.truth.violations]
    in_view = [each for each in clean if Habit.LASTING_DOUBT not in each.simulated.habits]
    _share("Ended with a wrong score stated as certain", outcomes, lambda o: o.wrong_and_certain)
    _share("Foul-free games that needed no answer", clean, lambda o: not o.still_asking)
    _share("  with no point in doubt all game", in_view, lambda o: not o.still_asking)
    _share("Foul-free games that never showed a question", clean, lambda o: not o.asked)
    asking = [each for each in outcomes if each.still_asking]
    _share("Questions that offered the true score", asking, lambda o: o.truth_offered)
    _share("Finished with the right score", outcomes, lambda o: o.right_score)
    _share("Every move right", outcomes, lambda o: o.right_moves)
    _share("Every foul right", outcomes, lambda o: o.right_fouls)
    moves = sum(shot.truth is not None for each in outcomes for shot in each.simulated.shots)
    errors = sum(each.passing_errors for each in outcomes)
    print(f"Wrong running scores not marked provisional: {errors} of {moves}")


def _share(title: str, outcomes: Sequence[Outcome], holds: Callable[[Outcome], bool]) -> None:
    count = sum(map(holds, outcomes))
    print(f"{title}: {count} of {len(outcomes)} ({count / max(1, len(outcomes)):.1%})")


def _faults(outcome: Outcome) -> str:
    faults = {
        "WRONG AND CERTAIN": outcome.wrong_and_certain,
        "score": not outcome.right_score,
        "moves": not outcome.right_moves,
        "fouls": not outcome.right_fouls,
        "question": outcome.still_asking,
    }
    return ", ".join(name for name, found in faults.items() if found)


def _report_speed(seeds: Sequence[int]) -> None:
    one, two, whole = [], [], []
    for seed in seeds:
        truth = simulate(seed, frozenset()).truth
        boards = [truth.start, *(turn.after for turn in truth.turns)]
        follower = Follower(truth.rules).see(truth.start).follower
        for board, later in pairwise(boards[1:]):
            start = time.process_time()
            follower.see(later)
            middle = time.process_time()
            follower = follower.see(board).follower
            two.append(middle - start)
            one.append(time.process_time() - middle)
        start = time.process_time()
        follow(boards, truth.rules)
        whole.append(time.process_time() - start)
    for title, times in (("one move", one), ("two moves", two), ("a whole plain game", whole)):
        median, longest = statistics.median(times) * 1000, max(times) * 1000
        print(f"CPU time to explain {title}: median {median:.1f} ms, longest {longest:.0f} ms")


def _scoring(game: Game) -> list[object]:
    return [(turn.kind, turn.prisoners, turn.void) for turn in game.turns]


if __name__ == "__main__":
    main()
