"""The close-up net's layers, and its training."""

import io
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import nn

from tools.training.descent import Budget, descend, half_precision, set_up
from tools.training.layers import blended, convolution, load_weights
from tools.training.network import recoloured
from vision.points.close_ups import PICTURES, SIDE, standardised
from vision.points.evidence import ANSWERS
from vision.values import Image

_GROUP = 8
"""Close-ups that are varied in the same way, which is far quicker than one by one."""
_GROUPS = 32

_GOING_ON = 0.4
"""The share of the learning rate for a net that is already trained, which should forget little."""

_KEPT = 0.35
"""The share of such a net's old weights in the result. The blend slips less than either net."""

_SMOOTHING = 0.002
"""The share of answers that is taken to be arbitrary, so that the net is never utterly sure."""

_FIRST_SLIP = 0.2
_LEAST_SLIP = 0.025
"""A close-up is shown as often as the net slips on it, by the chance that it withholds from the
true answer. These stand for a slip that is not yet known, and for the least that is counted."""


def _build() -> Any:
    return nn.Sequential(
        convolution(3 * PICTURES, 32, 2),
        convolution(32, 48, 2),
        convolution(48, 48),
        convolution(48, 64, 2),
        convolution(64, 64),
        convolution(64, 96, 2),
        nn.Conv2d(96, 64, 3),
        nn.ReLU(),
        nn.Conv2d(64, len(ANSWERS), 1),
        nn.Flatten(),
    )


def _shifted(rng: Generator, strip: Image) -> Image:
    """Pictures that lie one below another, moved a little to one side."""
    shift = np.array([[1, 0, rng.normal(0, 0.9)], [0, 1, 0]])
    return np.asarray(cv2.warpAffine(strip, shift, strip.shape[1::-1], None, 1, cv2.BORDER_REFLECT))


def _varied(rng: Generator, close_ups: Image) -> Image:
    """Close-ups as another camera might have taken them, turned and mirrored."""
    pictures = recoloured(rng, close_ups.reshape(-1, SIDE, 3)).reshape(close_ups.shape)
    # A real stone is less like its fellows than a rendered one, and so is the light on it.
    own = _shifted(rng, pictures[:, 0].reshape(-1, SIDE, 3))
    gains = np.exp(rng.normal(0, 0.07) + rng.normal(0, 0.015, 3))
    pictures[:, 0] = cv2.transform(own, np.diag(gains)).reshape(-1, SIDE, SIDE, 3)
    strip = pictures.reshape(-1, SIDE, 3)
    if rng.random() < 0.15:
        strip = np.asarray(cv2.GaussianBlur(strip, (5, 5), rng.uniform(0.4, 1.1)))
    if rng.random() < 0.5:
        strip = np.asarray(cv2.flip(strip, 1))
    pictures = strip.reshape(close_ups.shape)
    for _ in range(rng.integers(4)):
        turned = cv2.rotate(pictures.reshape(-1, SIDE, 3), cv2.ROTATE_90_COUNTERCLOCKWISE)
        side_by_side = np.asarray(turned, np.uint8).reshape(SIDE, -1, 3 * SIDE)
        pictures = side_by_side.swapaxes(0, 1).reshape(close_ups.shape)
    return pictures


def train_close_up_net(folder: Path, budget: Budget, start: bytes | None) -> Iterator[bytes]:
    """Like `train_net`, on the close-ups in the folder."""
    set_up(budget)
    rng, net = np.random.default_rng(0), _build().to(memory_format=torch.channels_last)
    answers = np.load(folder / "answers.npy")
    shape = (len(answers), PICTURES, SIDE, SIDE, 3)
    close_ups = np.asarray(np.memmap(folder / "close-ups", np.uint8, "r", shape=shape))

    slips = np.full(len(answers), _FIRST_SLIP)

    def next_loss() -> Any:
        shares = (slips + _LEAST_SLIP) / (slips.mean() + _LEAST_SLIP)
        chosen = rng.choice(len(answers), _GROUPS * _GROUP, p=shares / len(answers))
        groups = chosen.reshape(_GROUPS, _GROUP)
        inputs = np.concatenate([standardised(_varied(rng, close_ups[group])) for group in groups])
        with half_precision():
            scores = net(torch.from_numpy(inputs).permute(0, 3, 1, 2))
        scores, truth = scores.float(), torch.from_numpy(answers[chosen])
        right = scores.detach().softmax(1).numpy()[np.arange(len(chosen)), answers[chosen]]
        slips[chosen] = 0.3 * slips[chosen] + 0.7 * (1 - right)
        losses = nn.functional.cross_entropy(
            scores, truth, reduction="none", label_smoothing=_SMOOTHING
        )
        # One that is shown more often counts for less each time, so the chances stay true.
        return (losses / torch.tensor(shares[chosen], dtype=torch.float32)).mean()

    if start:
        load_weights(net, start, next_loss)
    for _ in descend(net, next_loss, budget, _GOING_ON if start else 1):
        file: Any = io.BytesIO()
        example = (torch.zeros(1, 3 * PICTURES, SIDE, SIDE),)
        answering = nn.Sequential(net, nn.Softmax(1))
        torch.onnx.export(answering, example, file, opset_version=13, dynamo=False)
        yield blended(file.getvalue(), start, _KEPT) if start else bytes(file.getvalue())
