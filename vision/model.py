"""A trained model: two nets, and the weights that turn their answers into chances."""

import hashlib
import json
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

import numpy as np

from vision.values import Floats

_NET_FILE = "points.onnx"
_CLOSE_UP_FILE = "close-ups.onnx"
_WEIGHTS_FILE = "points.json"


@dataclass(frozen=True, eq=False)
class Model:
    net: bytes
    close_up_net: bytes
    """Both are ONNX."""
    weights: Floats
    """A logistic regression, with a row for each answer and a column for each kind of evidence.
    They are plain numbers, because pickled scikit-learn models break between versions."""

    @cached_property
    def hash(self) -> str:
        parts = self.net + self.close_up_net + self.weights.astype("<f4").tobytes()
        return hashlib.sha256(parts).hexdigest()[:12]


def load_model(folder: Traversable) -> Model:
    weights = json.loads(folder.joinpath(_WEIGHTS_FILE).read_bytes())["weights"]
    net, close_up_net = (folder.joinpath(name).read_bytes() for name in (_NET_FILE, _CLOSE_UP_FILE))
    return Model(net, close_up_net, np.array(weights, np.float32))


def save_model(model: Model, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / _NET_FILE).write_bytes(model.net)
    (folder / _CLOSE_UP_FILE).write_bytes(model.close_up_net)
    stored = {"weights": model.weights.astype(float).round(4).tolist()}
    (folder / _WEIGHTS_FILE).write_text(json.dumps(stored) + "\n")


@cache
def shipped_model() -> Model:
    return load_model(files("vision").joinpath("models"))
