"""The net's training loop."""

import time
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import nn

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

_WARM_UP = 0.015
"""The share of the training over which the learning rate rises. It then falls evenly to zero."""

_REPORT_STEPS = 500


def _varied(rng: Generator, picture: Image) -> Image:
    """The picture as another camera might have taken it."""
    if rng.random() < 0.15:
        picture = spoiled(rng, picture, CELL)
    mixing = rng.normal(0, 0.07, (3, 3))
    mixing += np.diag(np.exp(rng.normal(0, 0.07, 3) + rng.normal(-0.05, 0.1)) - mixing.sum(axis=1))
    levels = 255 * np.linspace(0, 1, 256) ** np.exp(rng.normal(0, 0.13))
    return np.asarray(cv2.LUT(cv2.transform(picture, mixing), np.rint(levels).astype(np.uint8)))


def _crop(rng: Generator, picture: Image, target: Image) -> tuple[Floats, Image]:
    """A random part of a sample, turned, mirrored and lit a little differently. Channels last."""
    span = CROP // STRIDE
    y, x = rng.integers(0, target.shape[1] - span + 1, 2)
    pixels = standardised(_varied(rng, picture)).transpose(1, 2, 0)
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


def train_net(
    folder: Path, steps: int, minutes: float, threads: int, start: bytes | None
) -> Iterator[bytes]:
    """Train on the samples in a folder until the steps or the minutes run out.

    Yields the net as ONNX every so often, and when it is finished. `start` is a net to go on from.
    """
    torch.manual_seed(0)
    torch.set_num_threads(threads)
    torch.set_flush_denormal(True)
    samples, net = _Samples(folder), build().to(memory_format=torch.channels_last)
    if start:
        load_weights(net, start, torch.cat([samples.batch()[0] for _ in range(4)]))
    # Muon takes matrices, so it is given views of the 3×3 kernels. The first is too small for it.
    kernels = [one for one in net.parameters() if one.shape[2:] == (3, 3)][1:]
    matrices = [_as_matrix(kernel.detach()) for kernel in kernels]
    others = [one for one in net.parameters() if all(one is not kernel for kernel in kernels)]
    optimisers = [
        (torch.optim.Muon(matrices, weight_decay=0.02, momentum=0.9), 7e-3),
        (torch.optim.AdamW(others, weight_decay=0.01, fused=True), 3e-3),
    ]
    # Half precision is many times slower on a processor that has to imitate it.
    half = torch.cpu.get_capabilities().get("avx512_bf16", False)
    began, losses = time.monotonic(), []
    for step in count(1):
        done = max(step / steps, (time.monotonic() - began) / 60 / minutes)
        if done >= 1:
            break
        pixels, target = samples.batch()
        with torch.autocast("cpu", torch.bfloat16, enabled=half):
            scores = logits(net, pixels)
        heat_loss, answer_loss = _losses(scores, target)
        samples.note(scores.detach()[:, : Layer.LOOSE].sigmoid() - target[:, : Layer.LOOSE])
        net.zero_grad()
        (heat_loss + _ANSWER_WEIGHT * answer_loss).backward()
        for matrix, kernel in zip(matrices, kernels, strict=True):
            matrix.grad = _as_matrix(kernel.grad)
        for optimiser, rate in optimisers:
            optimiser.param_groups[0]["lr"] = rate * min(done / _WARM_UP, 1 - done)
            optimiser.step()
        losses.append((heat_loss.item(), answer_loss.item()))
        if step % _REPORT_STEPS == 0:
            recent = np.mean(losses[-_REPORT_STEPS:], axis=0).round(5)
            print(f"step {step}, {done:.0%} done: losses {recent}", flush=True)
            yield exported(net)
    print(f"Trained for {step} steps.")
    yield exported(net)


def _as_matrix(kernel: Any) -> Any:
    return kernel.permute(0, 2, 3, 1).flatten(1)
