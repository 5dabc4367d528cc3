"""Render samples, train the net on them, fit the default classifier, and write both.

uv run --with torch==2.13.0 --with onnx python -m tools.train
"""

import json
import os
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from tools.training.points import train_classifier
from tools.training.samples import write_samples

MODELS = Path(__file__).parent.parent / "vision" / "models"


def main(
    scenes: Annotated[int, typer.Option(help="Each takes 340 KB of temporary disk.")] = 12_000,
    steps: int = 30_000,
    cores: int = min(os.cpu_count() or 1, 4),
    out: Path = MODELS,
    keep_net: Annotated[bool, typer.Option(help="Only refit the classifier.")] = False,
) -> None:
    if not keep_net:
        from tools.training.network import train_net  # Needs PyTorch.

        out.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as folder:
            write_samples(Path(folder), scenes, cores)
            (out / "points.onnx").write_bytes(train_net(Path(folder), steps, cores))
    model = train_classifier((out / "points.onnx").read_bytes(), 2000, cores)
    stored = {"classes": model.classes, "weights": model.weights.astype(float).round(4).tolist()}
    (out / "points.json").write_text(json.dumps(stored) + "\n")


if __name__ == "__main__":
    typer.run(main)
