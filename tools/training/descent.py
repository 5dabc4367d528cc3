"""The optimisers and the schedule that train either net."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from typing import Any

import numpy as np
import torch

_WARM_UP = 0.015
"""The share of the training over which the learning rate rises. It then falls evenly to zero."""

_REPORT_STEPS = 500


@dataclass(frozen=True)
class Budget:
    """Training ends when the steps or the minutes run out."""

    steps: int
    minutes: float
    threads: int


def set_up(budget: Budget) -> None:
    torch.manual_seed(0)
    torch.set_num_threads(budget.threads)
    torch.set_flush_denormal(True)


def half_precision() -> Any:
    # It is many times slower on a processor that has to imitate it.
    native = torch.cpu.get_capabilities().get("avx512_bf16", False)
    return torch.autocast("cpu", torch.bfloat16, enabled=native)


def descend(
    net: Any, next_loss: Callable[[], Any], budget: Budget, pace: float = 1
) -> Iterator[None]:
    """Train a net on the loss of one batch after another. Yields every so often, and at the end.

    `pace` multiplies the learning rates.
    """
    # Muon takes matrices, so it is given views of the 3×3 kernels. The first is too small for it.
    kernels = [one for one in net.parameters() if one.shape[2:] == (3, 3)][1:]
    matrices = [_as_matrix(kernel.detach()) for kernel in kernels]
    others = [one for one in net.parameters() if all(one is not kernel for kernel in kernels)]
    optimisers = [
        (torch.optim.Muon(matrices, weight_decay=0.02, momentum=0.9), 7e-3),
        (torch.optim.AdamW(others, weight_decay=0.01, fused=True), 3e-3),
    ]
    began, losses = time.monotonic(), []
    for step in count(1):
        done = max(step / budget.steps, (time.monotonic() - began) / 60 / budget.minutes)
        if done >= 1:
            break
        net.zero_grad()
        (loss := next_loss()).backward()
        for matrix, kernel in zip(matrices, kernels, strict=True):
            matrix.grad = _as_matrix(kernel.grad)
        for optimiser, rate in optimisers:
            optimiser.param_groups[0]["lr"] = pace * rate * min(done / _WARM_UP, 1 - done)
            optimiser.step()
        losses.append(loss.item())
        if step % _REPORT_STEPS == 0:
            recent = np.mean(losses[-_REPORT_STEPS:])
            print(f"step {step}, {done:.0%} done: loss {recent:.5f}", flush=True)
            yield
    print(f"Trained for {step} steps.")
    yield


def _as_matrix(kernel: Any) -> Any:
    return kernel.permute(0, 2, 3, 1).flatten(1)
