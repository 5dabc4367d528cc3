"""Measure the referee on simulated games.

python -m tools.bench_referee [mixed clean unseen computer speed choices] [--first-seed 0]
"""

import argparse
import math
import random
import statistics
import time
from collections import Counter
from collections.abc import Callable, Mapping

from referee.rules.house_rules import LAST_MOVE, STANDARD
from referee.rules.opening import random_opening
from referee.tracking.follower import Follower
from referee.tracking.game import Game
from referee.tracking.hypothesis import Hypothesis
from referee.tracking.move_choice import Choice, choice_of, of_choice
from tools.simulated_computer import play_the_computer
from tools.simulated_games import clean_game, simulate
from tools.simulated_players import Skill, choose_turn
from tools.simulated_tables import Blindness, answered, is_right, play_through_outage, watch

_GAMES_TIMED = 30
_GAMES_OF_CHOICES = 20
_GAMES_BETWEEN_REPORTS = 250

_Findings = Mapping[str, bool]
"""What holds of one game. The seed is printed for each title that starts with "FAULT"."""


def _mixed(seed: int) -> _Findings:
    outcome = watch(simulate(seed, mishaps=None))
    truth, game = outcome.simulated.truth, outcome.follower.game
    findings = {
        "FAULT: a wrong score stated as certain": outcome.wrong_and_certain,
        "Right, with no question answered": outcome.right_score,
        "Right and certain": outcome.right_score and outcome.certain,
        "More fouls recorded than made": outcome.blamed,
        "Fewer fouls recorded than made": len(game.violations if game else ())
        < len(truth.violations),
    }
    if outcome.follower.question:
        told = answered(outcome.follower, truth)[0].game
        right = told is not None and is_right(told, truth) and not told.uncertain
        findings["Asked at the end, and right and certain once answered"] = right
    return findings


def _clean(seed: int) -> _Findings:
    outcome = watch(clean_game(seed))
    return {
        "Right and certain": outcome.right_score and outcome.certain,
        "No question ever shown": not outcome.asked,
        "FAULT: a foul recorded": outcome.blamed,
        "FAULT: a wrong score stated as certain": outcome.wrong_and_certain,
    }


def _unseen(seed: int) -> _Findings:
    blindness = list(Blindness)[seed % len(Blindness)]
    result = play_through_outage(seed, blindness)
    return {
        f"FAULT: a foul called ({blindness})": result.foul_called,
        f"FAULT: no true score ({blindness})": not result.right,
        f"FAULT: more than two answers ({blindness})": result.answers > 2,
    }


def _computer(seed: int) -> _Findings:
    result = play_the_computer(seed)
    return {
        "FAULT: a foul saved": result.foul_saved,
        "FAULT: the wanted move lost": result.target_lost,
        "FAULT: no true score": not result.right,
    }


_MEASURES: dict[str, tuple[Callable[[int], _Findings], int]] = {
    "mixed": (_mixed, 5000),
    "clean": (_clean, 1000),
    "unseen": (_unseen, 1000),
    "computer": (_computer, 200),
}


def main() -> None:
    others = {"speed": _report_speed, "choices": _report_choices}
    parser = argparse.ArgumentParser(description="Measure the referee on simulated games.")
    parser.add_argument("measures", nargs="*", default=[*_MEASURES, "speed"])
    parser.add_argument("--games", type=int, help="of each kind, in place of the full number")
    parser.add_argument("--first-seed", type=int, default=0)
    options = parser.parse_args()
    for name in options.measures:
        if name in others:
            others[name]()
        elif name in _MEASURES:
            measure, games = _MEASURES[name]
            _report(name, measure, options.first_seed, options.games or games)
        else:
            parser.error(f"choose from {', '.join([*_MEASURES, *others])}, not {name}")


def _report(name: str, measure: Callable[[int], _Findings], first: int, games: int) -> None:
    held: Counter[str] = Counter()
    tried: Counter[str] = Counter()
    start = time.process_time()
    for done, seed in enumerate(range(first, first + games), start=1):
        for title, holds in measure(seed).items():
            held[title] += holds
            tried[title] += 1
            if holds and title.startswith("FAULT"):
                print(f"{name} seed {seed}: {title}", flush=True)
        if done == games or done % _GAMES_BETWEEN_REPORTS == 0:
            print(f"After {done} {name} games and {time.process_time() - start:.0f} s of CPU:")
            for title in sorted(tried):
                share = held[title] / tried[title]
                print(f"  {title}: {held[title]} of {tried[title]} ({share:.1%})", flush=True)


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
    print(f"{'% made (predicted)':18}", *(f"{kind:>17}" for kind in Choice))
    for skill in Skill:
        made: Counter[str] = Counter()
        predicted = dict.fromkeys(Choice, 0.0)
        for seed in range(_GAMES_OF_CHOICES):
            game = Game(STANDARD, random_opening(seed))
            while not game.finished:
                style = Hypothesis(game).style(game.next_number)
                for turn in game.position.legal_turns():
                    predicted[choice_of(turn)] += math.exp(-of_choice(turn, style))
                game = game.play(choose_turn(game.position, skill, rng).move)
                made[choice_of(game.turns[-1])] += 1
        shares = ((made[k] / made.total(), predicted[k] / made.total()) for k in Choice)
        print(f"{skill.name.lower():18}", *(f"{100 * a:12.0f} ({100 * b:2.0f})" for a, b in shares))


if __name__ == "__main__":
    main()
