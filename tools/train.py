"""Render samples, train the net on them, weigh its evidence, and write the model to a folder.

uv run --with torch==2.13.0 --with onnx python -m tools.train FOLDER
"""

import os
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from tools.training.points import fit_weights
from tools.training.samples import write_samples
from vision.model import Model, save_model, shipped_model


def main(
    out: Annotated[Path, typer.Argument(help="vision/models, to ship it at once.")],
    start: Annotated[Path | None, typer.Option(exists=True, help="A net to go on from.")] = None,
    scenes: Annotated[int, typer.Option(help="Each takes 365 KB of temporary disk.")] = 10_000,
    steps: Annotated[int, typer.Option(help="0 keeps the net, and only refits.")] = 14_000,
    minutes: Annotated[float, typer.Option(help="Hurry the steps to end by then.")] = 24 * 60,
    cores: int = min(os.cpu_count() or 1, 4),
) -> None:
    net = start.read_bytes() if start else None
    if steps:
        from tools.training.network import train_net  # Needs PyTorch.

        out.mkdir(parents=True, exist_ok=True)
        checkpoint = out / "checkpoint.onnx"
        with tempfile.TemporaryDirectory() as folder:
            write_samples(Path(folder), scenes, cores)
            for latest in train_net(Path(folder), steps, minutes, cores, net):
                checkpoint.write_bytes(latest)
        net = checkpoint.read_bytes()
    net = net or shipped_model().net
    save_model(Model(net, fit_weights(net, cores)), out)
    (out / "checkpoint.onnx").unlink(missing_ok=True)


if __name__ == "__main__":
    typer.run(main)
