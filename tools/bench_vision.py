"""Measure the vision.

python -m tools.bench_vision [PART]... [--shared FOLDER] [--model FOLDER]
"""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from tools import grade_photos
from tools.grading import costs, following, real, rendered


def main(
    parts: Annotated[list[str] | None, typer.Argument(help="All of them, if none.")] = None,
    shared: Annotated[Path, typer.Option(help="Has photos/, hands/, films/.")] = Path("../shared"),
    model: grade_photos.Candidate = None,
    renders: int = 1000,
    first_seed: Annotated[int, typer.Option(help="Of the rendered positions.")] = 0,
    games: Annotated[int, typer.Option(help="By hand; half as many beside a neighbour.")] = 200,
) -> None:
    reader = grade_photos.reader_with(model)
    measures: dict[str, Callable[[], None]] = {
        "photos": lambda: grade_photos.main(shared / "photos", model),
        "hardships": lambda: real.hardships(reader, shared),
        "hands": lambda: real.hands(reader, shared),
        "positions": lambda: rendered.positions(reader, range(first_seed, first_seed + renders)),
        "rendered-hands": lambda: rendered.hands(reader, renders // 4),
        "decoys": lambda: rendered.decoys(reader, renders // 25),
        "calibration": lambda: rendered.calibration(reader, renders // 40),
        "grids": lambda: following.grids(reader, renders // 10),
        "passing-light": lambda: following.passing_light(reader, renders // 5),
        "films": lambda: following.films(reader.points.model, shared),
        "hand-held": lambda: following.hand_held(reader.points.model, games),
        "neighbours": lambda: following.neighbours(reader.points.model, games // 2),
        "speed": lambda: costs.speed(shared),
        "delay": lambda: costs.delay(shared),
    }
    if unknown := set(parts or ()) - set(measures):
        raise typer.BadParameter(f"no part {unknown.pop()}: choose from {', '.join(measures)}")
    for part in parts or measures:
        print(f"== {part}")
        measures[part]()


if __name__ == "__main__":
    typer.run(main)
