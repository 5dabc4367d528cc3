"""Measures of finding the right grid, and of keeping to it through a game."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from referee.formats.records import Json, game_to_json
from table.replay import replay_frames
from tools.grading.filming import FilmShot, beside_neighbour, by_hand, in_passing_light, random_game
from tools.grading.grades import Grade, grade, tally
from tools.grading.hard_grids import Trap, hard_grid
from vision.files.videos import Video
from vision.grid import places
from vision.model import Model
from vision.point_memory import PointMemory
from vision.reader import Reader
from vision.values import Frame, NoBoard, Reading
from vision.watcher import Watcher

_FRAME_RATE = 10

_SAME_GRID = 0.6
"""Cells at the worst corner. Stones that crowd each other out move a fit by up to half of one."""


def films(model: Model, shared: Path) -> None:
    outcomes = Counter[str]()
    for path in sorted([*shared.glob("films/*.mp4"), *shared.glob("traced/*.mp4")]):
        truth = json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))
        with Video(path, skim=True) as video:
            watcher = Watcher(recorded=True, model=model)
            frames = video.frames(is_idle=watcher.is_idle)
            outcomes[_outcome(path.name, frames, watcher, truth)] += 1
    print(f"Path-traced films, {_tally(outcomes)}")


def hand_held(model: Model, count: int) -> None:
    outcomes = Counter[str]()
    for seed in range(count):
        game, positions = random_game(seed)
        shots = enumerate(by_hand(seed, positions))
        photos = (Frame(shot.image, time, is_photo=True) for time, shot in shots)
        outcomes[_outcome(f"seed {seed}", photos, Watcher(model=model), game_to_json(game))] += 1
    print(f"Games photographed from changing places, {_tally(outcomes)}")


def neighbours(model: Model, count: int) -> None:
    outcomes = Counter[str]()
    for seed in range(count):
        (game, positions), midway = random_game(seed), seed % 2
        watcher = Watcher(recorded=True, model=model)
        shots = list(beside_neighbour(seed, positions, bool(midway)))
        if midway:
            watcher.obey(shots[0].corners)
        outcomes[_outcome(f"seed {seed}", _filmed(shots), watcher, game_to_json(game))] += 1
    print(f"Games beside another table, {_tally(outcomes)}")


def grids(reader: Reader, count: int) -> None:
    for trap in Trap:
        outcomes = Counter[str]()
        for seed in range(count):
            shot = hard_grid(trap, seed)
            result = reader.read(shot.image)
            if isinstance(result, NoBoard):
                outcomes["refused"] += 1
            else:
                is_right = places.distance(shot.corners, result.corners) < _SAME_GRID
                outcomes["right" if is_right else "wrong"] += 1
        print(f"Grids with {trap}, {_tally(outcomes)}")


def passing_light(reader: Reader, count: int) -> None:
    """Half of the boards have had a move made on them as the light changed."""
    alone, with_memory = [], []
    for seed in range(count):
        positions, number = random_game(seed)[1], seed % 12
        before, after = positions[number], positions[number + seed // 12 % 2]
        first, second = in_passing_light(seed, before, after)
        memory, clear = PointMemory(), reader.read(first)
        spoilt = clear if isinstance(clear, NoBoard) else reader.read(second, 9, clear.corners)
        alone.append(grade(spoilt, after))
        if isinstance(clear, Reading) and isinstance(spoilt, Reading) and not spoilt.covered:
            memory.steadied(first, clear)
            spoilt = memory.steadied(second, spoilt)
        with_memory.append(grade(spoilt, after))
    order = list(Grade)
    worse = sum(order.index(b) > order.index(a) for a, b in zip(alone, with_memory, strict=True))
    print(f"Boards in a passing glare or shade, read alone, {tally(alone)}")
    print(f"  after a clear look, {tally(with_memory)}; {worse} got worse")


def _filmed(shots: Iterable[FilmShot]) -> Iterator[Frame]:
    images = (shot.image for shot in shots for _ in range(round(shot.seconds * _FRAME_RATE)))
    return (Frame(image, number / _FRAME_RATE) for number, image in enumerate(images))


def _outcome(name: str, frames: Iterable[Frame], watcher: Watcher, truth: Json) -> str:
    games = list(replay_frames(frames, watcher=watcher))
    if [_record(game) for game in games] == [_record(truth)]:
        return "right"
    claims = (game for game in games if game["status"] == "finished" and not game["uncertain"])
    misleads = any(game["score"] != truth["score"] for game in claims)
    outcome = "wrong and certain" if misleads else "flawed, with no wrong score claimed"
    print(f"  {name}: {outcome}")
    return outcome


def _record(game: Json) -> object:
    """What must match, whichever way up the board was taken."""
    moves = [(move["kind"], move["prisoners"], move["void"]) for move in game["moves"]]
    fouls = [(foul["number"], foul["reason"]) for foul in game["violations"]]
    return moves, fouls, game["score"], game["winner"]


def _tally(outcomes: Counter[str]) -> str:
    return f"of {outcomes.total()}: " + ", ".join(f"{n} {name}" for name, n in outcomes.items())
