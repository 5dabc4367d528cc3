"""A trained model: two nets, the weigher of their evidence at each point, and the grid's score."""

import hashlib
import json
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

import numpy as np

from vision.grid.scoring import Measures
from vision.points.weigher import Weigher
from vision.values import Floats

_NET_FILE = "points.onnx"
_CLOSE_UP_FILE = "close-ups.onnx"
_WEIGHER_FILE = "points.json"
_GRID_FILE = "grid.json"
_GRID_TERMS = (*Measures._fields, "constant")


@dataclass(frozen=True, eq=False)
class Model:
    net: bytes
    close_up_net: bytes
    """Both are ONNX."""
    weigher: Weigher
    grid_weights: Floats
    """The regression that scores a grid: a weight for each of its `Measures`, and a constant."""

    @cached_property
    def hash(self) -> str:
        numbers = np.concatenate([*self.weigher, self.grid_weights], axis=None).astype("<f4")
        parts = self.net + self.close_up_net + numbers.tobytes()
        return hashlib.sha256(parts).hexdigest()[:12]


def load_model(folder: Traversable) -> Model:
    matrices = json.loads(folder.joinpath(_WEIGHER_FILE).read_bytes())
    weigher = Weigher(*(np.array(matrices[name], np.float32) for name in Weigher._fields))
    net, close_up_net = (folder.joinpath(name).read_bytes() for name in (_NET_FILE, _CLOSE_UP_FILE))
    # Weights are stored by name. A measure that was added since counts for nothing until a refit.
    named = json.loads(folder.joinpath(_GRID_FILE).read_bytes())
    grid_weights = [named.get(name, 0) for name in _GRID_TERMS]
    return Model(net, close_up_net, weigher, np.array(grid_weights, np.float32))


def save_model(model: Model, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / _NET_FILE).write_bytes(model.net)
    (folder / _CLOSE_UP_FILE).write_bytes(model.close_up_net)
    stored = {
        name: one.astype(float).round(4).tolist() for name, one in model.weigher._asdict().items()
    }
    (folder / _WEIGHER_FILE).write_text(json.dumps(stored) + "\n")
    named = dict(zip(_GRID_TERMS, model.grid_weights.astype(float).round(4).tolist(), strict=True))
    (folder / _GRID_FILE).write_text(json.dumps(named, indent=0) + "\n")


@cache
def shipped_model() -> Model:
    return load_model(files("vision").joinpath("models"))
