"""The final call for each point. scikit-learn fits the models; they are kept as plain arrays."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from vision.points.measurement import Feature
from vision.values import Floats

Marks = NDArray[np.str_]

SURE = 0.9
"""The probability below which a point is `?`."""

_FAMILIAR = 0.75
"""The distance between features within which an example from the set says anything of a point."""

_OVERRULING = 3
"""Examples. Fewer can throw doubt on a sure call of the default, but not reverse it."""

_MURK_DISCOUNT = 10
"""With a tenth of a board unclear, the evidence at every point counts half."""

OWN_LOOK = np.s_[..., : Feature.LIKE_EMPTY]
"""The features of a point that do not depend on what else is on the board. Lessons use these."""


@dataclass(frozen=True, eq=False)
class Model:
    """A logistic regression."""

    classes: str
    weights: Floats
    """Classes × (features + 1), with the intercept last."""

    def call(self, features: Floats) -> tuple[Marks, Floats]:
        """The mark for each row of features, `?` unless it is sure, and its probability."""
        scores = features @ self.weights[:, :-1].T + self.weights[:, -1]
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        chance = (1 / odds.sum(axis=1)).astype(np.float32)
        best = np.array(list(self.classes))[scores.argmax(axis=1)]
        return np.where(chance >= SURE, best, "?"), chance


def fit_model(features: Floats, marks: Marks, freedom: float, balanced: bool = False) -> Model:
    """Fit a model. `freedom` is scikit-learn's C: the lower, the more cautious its calls."""
    from sklearn.linear_model import LogisticRegression  # Slow to import, and only needed here.

    if len(set(marks)) == 1:  # An empty board: there is nothing to tell apart.
        return Model(str(marks[0]), np.zeros((1, features.shape[1] + 1), np.float32))
    weighting = "balanced" if balanced else None
    fitted = LogisticRegression(C=freedom, class_weight=weighting, max_iter=1000)
    fitted.fit(features, marks)
    weights = np.column_stack([fitted.coef_, fitted.intercept_])
    if len(fitted.classes_) == 2:
        weights = np.vstack([np.zeros_like(weights), weights])
    return Model("".join(fitted.classes_), weights.astype(np.float32))


def evidence(features: Floats) -> Floats:
    """What the default model is given. Raw colour means something only within one set."""
    heat = features[:, : Feature.BRIGHTNESS]
    # Glare makes a stone look like bare board, so a likeness counts only beside some heat.
    alike = features[:, Feature.LIKE_EMPTY : Feature.MURK]
    alike = alike * heat[:, [Feature.EMPTY, Feature.STONE, Feature.STONE]]
    columns = np.column_stack([heat, alike, np.ones(len(heat))])
    return np.asarray(columns / (1 + _MURK_DISCOUNT * features[:, [Feature.MURK]]), np.float32)


@cache
def _default_model() -> Model:
    stored = json.loads(files("vision").joinpath("models/points.json").read_bytes())
    return Model(stored["classes"], np.array(stored["weights"], np.float32))


def default_call(features: Floats) -> tuple[Marks, Floats]:
    """The shipped model's mark for each row of features, and its probability."""
    return _default_model().call(evidence(features))


@dataclass(frozen=True, eq=False)
class Lessons:
    """Points of one set whose truth is known, and a model fitted to them."""

    examples: Floats
    marks: Marks
    model: Model


@dataclass(frozen=True, eq=False)
class Classifier:
    """The default model, and what was learned of one set.

    Lessons speak only of points that look like an example on which the default failed in the same
    way, by doubt or by misreading. So they cannot spoil a set that it reads well.
    """

    lessons: Lessons | None = None

    def call(self, features: Floats) -> Marks:
        marks = default_call(features)[0]
        if self.lessons is None:
            return marks
        examples, truths = self.lessons.examples, self.lessons.marks
        taught = self.lessons.model.call(features[OWN_LOOK])[0]
        distances = np.linalg.norm((features[:, None] - examples)[OWN_LOOK], axis=2)
        speaks = taught == truths[distances.argmin(axis=1)]
        same_mistake = (default_call(examples)[0] == marks[:, None]) & (truths == taught[:, None])
        precedents = (same_mistake & (distances < _FAMILIAR)).sum(axis=1)
        answer = np.where((marks == "?") | (precedents >= _OVERRULING), taught, "?")
        return np.where(speaks & (taught != marks) & (precedents > 0), answer, marks)
