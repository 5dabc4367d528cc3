"""A tiny net that weighs the evidence at a point into one chance for each answer."""

from typing import NamedTuple

import numpy as np

from vision.values import Floats


class Weigher(NamedTuple):
    """A logistic regression with one hidden layer beside it.

    It is plain numbers, because pickled models break between versions of their libraries.
    """

    direct: Floats
    """Kinds of evidence and then a constant × answers."""
    hidden: Floats
    """Kinds of evidence and then a constant × hidden units."""
    output: Floats
    """Hidden units × answers."""

    def chances(self, evidence: Floats) -> Floats:
        """Points × `ANSWERS`."""
        units = np.maximum(evidence @ self.hidden[:-1] + self.hidden[-1], 0)
        scores = evidence @ self.direct[:-1] + self.direct[-1] + units @ self.output
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return np.asarray(odds / odds.sum(axis=1, keepdims=True), np.float32)
