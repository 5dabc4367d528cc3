"""Render samples, train the model's four parts on them, and write the model to a folder.

uv run --with torch==2.13.0 --with onnx python -m tools.train FOLDER
"""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from tools.training.close_up_samples import write_close_ups
from tools.training.grids import fit_grid_weights
from tools.training.samples import write_samples
from vision.model import Model, save_model, shipped_model


def main(
    out: Annotated[Path, typer.Argument(help="vision/models, to ship it at once.")],
    afresh: Annotated[bool, typer.Option(help="Do not go on from the shipped nets.")] = False,
    scenes: Annotated[int, typer.Option(help="For each net. Each takes 400 KB of disk.")] = 20_000,
    steps: Annotated[int, typer.Option(help="0 keeps the shipped first net.")] = 14_000,
    close_up_steps: Annotated[int, typer.Option(help="0 keeps the close-up net.")] = 12_000,
    points: Annotated[bool, typer.Option(help="Refit the points' weigher too.")] = True,
    fit_share: Annotated[
        float, typer.Option(min=0.01, help="Of the usual scenes, for the weigher and the grid.")
    ] = 1,
    minutes: Annotated[float, typer.Option(help="Hurry each net to end by then.")] = 24 * 60,
    cores: int = min(os.cpu_count() or 1, 4),
) -> None:
    net, close_up_net = shipped_model().net, shipped_model().close_up_net
    out.mkdir(parents=True, exist_ok=True)
    if steps or close_up_steps:
        # These need PyTorch.
        from tools.training.close_up_network import train_close_up_net
        from tools.training.descent import Budget
        from tools.training.network import train_net

        if steps:
            with tempfile.TemporaryDirectory() as name:
                write_samples(folder := Path(name), scenes, cores)
                budget = Budget(steps, minutes, cores)
                net = _last(train_net(folder, budget, None if afresh else net), out)
        if close_up_steps:
            with tempfile.TemporaryDirectory() as name:
                write_close_ups(folder := Path(name), scenes, cores, net)
                budget = Budget(close_up_steps, minutes, cores)
                start = None if afresh else close_up_net
                close_up_net = _last(train_close_up_net(folder, budget, start), out)
    weigher = shipped_model().weigher
    if points:
        from tools.training.points import fit_weigher  # This needs PyTorch too.

        weigher = fit_weigher(net, close_up_net, fit_share, cores)
    save_model(Model(net, close_up_net, weigher, fit_grid_weights(net, fit_share, cores)), out)


def _last(nets: Iterator[bytes], out: Path) -> bytes:
    """The finished net. Until then the latest is kept in a file, in case the run is cut short."""
    checkpoint = out / "checkpoint.onnx"
    for net in nets:
        checkpoint.write_bytes(net)
    checkpoint.unlink()
    return net


if __name__ == "__main__":
    typer.run(main)
