"""The net's training loop."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import nn

from tools.training.descent import Budget, descend, half_precision, set_up
from tools.training.layers import build, exported, load_weights, logits
from vision.net import CELL, STRIDE, Layer, standardised
from vision.render.spoiling import spoiled
from vision.render.texture import floats
from vision.values import Floats, Image

CROP = 160
BATCH = 20

_HEAT_WEIGHTS = (1, 1, 0.6, 0.6, 0.5, 0.35)
"""For the layers up to `COVER`, which has so many more pixels that it would drown the peaks."""

_ANSWER_WEIGHT = 4
"""For the `IS_` layers, which count only near the points."""

_FIRST_TROUBLE = 1e-3
"""The mean fourth power of a sample's errors, until it is known. Samples that the net gets badly
wrong come round more often, but no more than this allows: some are beyond anyone's reading."""


def recoloured(rng: Generator, picture: Image) -> Image:
    """The picture with the colours and tones of another camera."""
    mixing = rng.normal(0, 0.07, (3, 3))
    mixing += np.diag(np.exp(rng.normal(0, 0.07, 3) + rng.normal(-0.05, 0.1)) - mixing.sum(axis=1))
    levels = 255 * np.linspace(0, 1, 256) ** np.exp(rng.normal(0, 0.13))
    return np.asarray(cv2.LUT(cv2.transform(picture, mixing), np.rint(levels).astype(np.uint8)))


def _crop(rng: Generator, picture: Image, target: Image) -> tuple[Floats, Image]:
    """A random part of a sample, turned, mirrored and lit a little differently. Channels last."""
    span = CROP // STRIDE
    y, x = rng.integers(0, target.shape[1] - span + 1, 2)
    if rng.random() < 0.15:
        picture = spoiled(rng, picture, CELL)
    pixels = standardised(recoloured(rng, picture)).transpose(1, 2, 0)
    pixels = pixels[y * STRIDE :, x * STRIDE :][:CROP, :CROP]
    heat = target[:, y : y + span, x : x + span].transpose(1, 2, 0)
    if rng.random() < 0.5:
        pixels, heat = floats(cv2.transpose(pixels)), heat.transpose(1, 0, 2)
    if flip := int(rng.integers(4)):
        pixels = floats(cv2.flip(pixels, flip - 2))
        heat = np.flip(heat, [(0, 1), (0,), (1,)][flip - 1])
    gain, shift = np.exp(rng.normal(0, 0.17)), rng.normal(0, 0.27)
    return pixels * np.float32(gain) + np.float32(shift), heat


class _Samples:
    def __init__(self, folder: Path) -> None:
        self._rng = np.random.default_rng(0)
        self._pictures = np.load(folder / "pictures.npy", mmap_mode="r")
        self._targets = np.load(folder / "targets.npy", mmap_mode="r")
        # Straightened views, at the even indices, decide every reading: show them more often.
        self._favour = np.tile([2.5, 1.0], len(self._pictures) // 2)
        self._trouble = np.full(len(self._pictures), _FIRST_TROUBLE)

    def batch(self) -> tuple[Any, Any]:
        chances = self._favour * np.sqrt(self._trouble)
        self._chosen = self._rng.choice(len(chances), BATCH, p=chances / chances.sum())
        crops = [
            _crop(self._rng, np.asarray(self._pictures[i]), np.asarray(self._targets[i]))
            for i in self._chosen
        ]
        pixels, heat = (
            torch.from_numpy(np.stack(part)).permute(0, 3, 1, 2)
            for part in zip(*crops, strict=True)
        )
        return pixels, heat / 255

    def note(self, slips: Any) -> None:
        """Record how far out the net was on the last batch."""
        worst = slips.square().square().mean(dim=(1, 2, 3)).numpy()
        worst = np.clip(worst, _FIRST_TROUBLE / 30, _FIRST_TROUBLE)
        self._trouble[self._chosen] = 0.4 * self._trouble[self._chosen] + 0.6 * worst


def _losses(scores: Any, target: Any) -> tuple[Any, Any]:
    heat, answers = target[:, : Layer.IS_BARE], target[:, Layer.IS_BARE :]
    weights = torch.tensor(_HEAT_WEIGHTS).view(1, -1, 1, 1)
    entropy = nn.functional.binary_cross_entropy_with_logits
    return (
        entropy(scores[:, : Layer.IS_BARE], heat, weights),
        entropy(scores[:, Layer.IS_BARE :], (answers > 0).float(), answers.sum(1, keepdim=True)),
    )


def train_net(folder: Path, budget: Budget, start: bytes | None) -> Iterator[bytes]:
    """Train on the samples in a folder. `start` is a net to go on from.

    Yields the net as ONNX every so often, and at the end.
    """
    set_up(budget)
    samples, net = _Samples(folder), build().to(memory_format=torch.channels_last)
    if start:
        typical = torch.cat([samples.batch()[0] for _ in range(4)])
        load_weights(net, start, lambda: logits(net, typical))

    def next_loss() -> Any:
        pixels, target = samples.batch()
        with half_precision():
            scores = logits(net, pixels)
        heat_loss, answer_loss = _losses(scores, target)
        samples.note(scores.detach()[:, : Layer.LOOSE].sigmoid() - target[:, : Layer.LOOSE])
        return heat_loss + _ANSWER_WEIGHT * answer_loss

    for _ in descend(net, next_loss, budget):
        yield exported(net)
