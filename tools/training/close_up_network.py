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
from tools.training.layers import convolution, load_weights
from tools.training.network import recoloured
from vision.points.close_ups import PICTURES, SIDE, standardised
from vision.points.evidence import ANSWERS
from vision.values import Image

_GROUP = 8
"""Close-ups that are varied in the same way, which is far quicker than one by one."""
_GROUPS = 32

_SMOOTHING = 0.002
"""The share of answers that is taken to be arbitrary, so that the net is never utterly sure."""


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

    def next_loss() -> Any:
        chosen = rng.integers(len(answers), size=(_GROUPS, _GROUP))
        inputs = np.concatenate([standardised(_varied(rng, close_ups[group])) for group in chosen])
        with half_precision():
            scores = net(torch.from_numpy(inputs).permute(0, 3, 1, 2))
        truth = torch.from_numpy(answers[chosen.ravel()])
        return nn.functional.cross_entropy(scores.float(), truth, label_smoothing=_SMOOTHING)

    if start:
        load_weights(net, start, next_loss)
    for _ in descend(net, next_loss, budget):
        file: Any = io.BytesIO()
        example = (torch.zeros(1, 3 * PICTURES, SIDE, SIDE),)
        answering = nn.Sequential(net, nn.Softmax(1))
        torch.onnx.export(answering, example, file, opset_version=13, dynamo=False)
        yield bytes(file.getvalue())
