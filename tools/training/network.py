"""The net's layers and its training loop. This is the only module that needs PyTorch."""

import io
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.random import Generator
from rich.progress import track
from torch import nn

from vision.net import STRIDE, Layer, standardised
from vision.values import Floats

CROP = 128
BATCH = 16
_LAYER_WEIGHTS = {Layer.LOOSE: 0.5, Layer.COVER: 0.35}
"""The peaks decide readings. Cover has so many more pixels that it would drown them."""

_FIRST_TROUBLE = 1e-3
"""The mean fourth power of a sample's errors, until it is known. Samples that the net gets badly
wrong come round more often, but no more than this allows: some are beyond anyone's reading."""


def _conv(inputs: int, outputs: int, stride: int = 1) -> Any:
    conv = nn.Conv2d(inputs, outputs, 3, stride, 1, bias=False)
    return nn.Sequential(conv, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def _build() -> Any:
    """A small U: detail at a quarter of the resolution, context at an eighth and a sixteenth."""
    head = nn.Conv2d(32, len(Layer), 1)
    nn.init.constant_(head.get_parameter("bias"), -3)
    return nn.ModuleDict(
        {
            "quarter": nn.Sequential(_conv(3, 16, 2), _conv(16, 32, 2), _conv(32, 32)),
            "eighth": nn.Sequential(_conv(32, 64, 2), _conv(64, 64)),
            "sixteenth": nn.Sequential(
                _conv(64, 80, 2), _conv(80, 80), _conv(80, 80), nn.ConvTranspose2d(80, 64, 2, 2)
            ),
            "merge": nn.Sequential(_conv(64, 64), nn.ConvTranspose2d(64, 32, 2, 2)),
            "head": nn.Sequential(_conv(32, 32), head),
        }
    )


def _logits(net: Any, pictures: Any) -> Any:
    quarter = net["quarter"](pictures)
    eighth = net["eighth"](quarter)
    return net["head"](quarter + net["merge"](eighth + net["sixteenth"](eighth)))


def _crop(rng: Generator, picture: Any, target: Any) -> tuple[Floats, Floats]:
    """A random part of a sample, turned, mirrored and lit a little differently."""
    gains = np.exp(rng.normal(0, 0.06, (3, 1, 1)) + rng.normal(0, 0.2)).astype(np.float32)
    shifts = (rng.normal(0, 0.08, (3, 1, 1)) + rng.normal(0, 0.3)).astype(np.float32)
    span = CROP // STRIDE
    y, x = rng.integers(0, target.shape[1] - span + 1, 2)
    pixels = standardised(picture)[:, y * STRIDE :, x * STRIDE :][:, :CROP, :CROP] * gains + shifts
    heat = target[:, y : y + span, x : x + span] / np.float32(255)
    turns, step = int(rng.integers(4)), int(rng.choice([-1, 1]))
    return np.rot90(pixels, turns, (1, 2))[:, ::step], np.rot90(heat, turns, (1, 2))[:, ::step]


def train_net(folder: Path, steps: int, threads: int) -> bytes:
    """Train on the samples in a folder, and return the net as ONNX."""
    torch.manual_seed(0)
    torch.set_num_threads(threads)
    torch.set_flush_denormal(True)
    rng = np.random.default_rng(0)
    pictures = np.load(folder / "pictures.npy", mmap_mode="r")
    targets = np.load(folder / "targets.npy", mmap_mode="r")
    # Straightened views, at the even indices, decide every reading: show them twice as often.
    favour = np.tile([2.0, 1.0], len(pictures) // 2)
    trouble = np.full(len(pictures), _FIRST_TROUBLE)
    weights = torch.tensor([_LAYER_WEIGHTS.get(layer, 1.0) for layer in Layer]).view(1, -1, 1, 1)
    net = _build().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(net.parameters(), weight_decay=0.03, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 5e-3, total_steps=steps, pct_start=0.08, anneal_strategy="linear"
    )
    losses = []
    for step in track(range(1, steps + 1), "Training"):
        chances = favour * np.sqrt(trouble)
        chosen = rng.choice(len(pictures), BATCH, p=chances / chances.sum())
        crops = [_crop(rng, np.asarray(pictures[i]), targets[i]) for i in chosen]
        pixels, heat = (
            torch.from_numpy(np.stack(part)).contiguous(memory_format=torch.channels_last)
            for part in zip(*crops, strict=True)
        )
        logits = _logits(net, pixels)
        loss: Any = nn.functional.binary_cross_entropy_with_logits(logits, heat, weights)
        slips = (logits.detach().sigmoid() - heat)[:, : Layer.LOOSE].square().square()
        worst = np.clip(slips.mean(dim=(1, 2, 3)).numpy(), _FIRST_TROUBLE / 100, _FIRST_TROUBLE)
        trouble[chosen] = 0.4 * trouble[chosen] + 0.6 * worst
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % 500 == 0:
            print(f"step {step}: loss {np.mean(losses[-500:]):.4f}", flush=True)
    return _exported(net)


def _exported(net: Any) -> bytes:
    net.forward = lambda pictures: torch.sigmoid(_logits(net, pictures))
    onnx: Any = io.BytesIO()
    any_size = {2: "height", 3: "width"}
    torch.onnx.export(
        net.eval(),
        (torch.zeros(1, 3, CROP, CROP),),
        onnx,
        input_names=["picture"],
        output_names=["heat"],
        dynamic_axes={"picture": any_size, "heat": {2: "rows", 3: "columns"}},
        opset_version=13,
        dynamo=False,
    )
    return bytes(onnx.getvalue())
