"""Fit the weigher to the evidence that trained nets give at the points of fresh renders."""

from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from math import ceil
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from rich.progress import track

from tools.training.grids import miss
from tools.training.point_scenes import (
    COLOURFUL,
    DECEPTIVE,
    NO_ANSWER,
    USUAL,
    AnsweredScene,
    Scenes,
)
from vision.grid import checks
from vision.grid.settling import settle
from vision.grid.view import GridView
from vision.net import Net
from vision.points.close_ups import CloseUpNet
from vision.points.cover import hidden_points, is_covered, seems_hidden
from vision.points.evidence import ANSWERS, colours_of, evidence
from vision.points.second_look import with_second_look
from vision.points.weigher import Weigher
from vision.values import Floats

_SCENES = {USUAL: 7_300, DECEPTIVE: 4_400, COLOURFUL: 1_400}

_ROUGHNESS = 0.1
"""Cells by which the corners of a first guess at the grid miss, as they do in a search."""

_WORST_FIT = 1.3
"""Cells. A grid that bends off its points by less than this can still be taken for a board's."""

_EASY_SHARE = 0.015
"""Of the points that both nets get plainly right, this share is kept, and weighs that much more."""

_OTHER_WEIGHT = 0.5
"""Hands and coloured stones are that much rarer in the still frames of a game than in renders."""

_MOST_MISSED = 8
"""However many coloured stones of one scene the nets take for black or white, they weigh as this
many. In a grey picture nothing could tell, and the fit would learn to doubt every grey picture."""

_FIRST_GUESS = 0.6
"""The weight of each net's log chances, from which the fit departs only with good reason."""

_CAUTION = 35
"""The penalty on the squares of the weights."""

_MEMBERS = 4
_UNITS = 24
"""So many nets of so many hidden units are fitted apart. Their mean is steadier than any one."""

_STEPS = 1200
_BATCH = 1024
_RATE = 0.015

_net = cache(Net)
_close_up_net = cache(CloseUpNet)


class _Samples(NamedTuple):
    evidence: Floats
    answers: NDArray[np.intp]
    weights: Floats


def fit_weigher(net: bytes, close_up_net: bytes, share: float, workers: int) -> Weigher:
    """Fit on this share of the scenes."""
    scenes = [
        (series, number)
        for series, count in _SCENES.items()
        for number in range(ceil(share * count))
    ]
    with ProcessPoolExecutor(workers) as pool:
        seen = pool.map(partial(_samples_of, net, close_up_net), scenes, chunksize=20)
        samples = [one for one in track(seen, "Reading points", total=len(scenes)) if one]
    if not samples:
        raise SystemExit("The first net finds no grid in any scene. Train it for more steps.")
    return _fitted(_Samples(*map(np.concatenate, zip(*samples, strict=True))))


def _samples_of(net: bytes, close_up_net: bytes, which: tuple[Scenes, int]) -> _Samples | None:
    series, number = which
    scene = series.scene(number)
    view = _view_of(_net(net), scene, number)
    if not checks.is_grid(view) or miss(view, scene.points) > _WORST_FIT:
        return None
    view, covered = with_second_look(_net(net), view), is_covered(view)
    closer = _close_up_net(close_up_net).answers(scene.image, view, covered)
    return _hard_points(view, closer, scene.answers, number)


def _view_of(net: Net, scene: AnsweredScene, number: int) -> GridView | None:
    return settle(net, scene.image, scene.rough_grid(np.random.default_rng(number), _ROUGHNESS), 9)


def _hard_points(view: GridView, closer: Floats, answers: NDArray[np.intp], seed: int) -> _Samples:
    """The hard points of a view, and a few of its easy ones."""
    covered, is_other = is_covered(view), answers == ANSWERS.index("?")
    guess = (view.answers * closer) ** 0.7
    doubts = 1 - guess[np.arange(len(answers)), answers] / guess.sum(axis=1)
    is_flagged = seems_hidden(view).ravel() | view.crooked.ravel()
    shares = np.minimum(_EASY_SHARE + 150 * doubts + is_flagged * ~is_other, 1)
    kept = np.random.default_rng([1, seed]).random(len(shares)) < shares
    shown = ~hidden_points(view, covered).ravel()
    kept &= (answers != NO_ANSWER) & shown
    missed = doubts[is_other & shown].sum()
    of_other = _OTHER_WEIGHT * _MOST_MISSED / max(missed, _MOST_MISSED)
    weights = (np.where(is_other, of_other, 1) / shares).astype(np.float32)
    found = evidence(view, closer, colours_of(view), covered)
    return _Samples(found[kept], answers[kept], weights[kept])


def _fitted(samples: _Samples) -> Weigher:
    kinds, answers = samples.evidence.shape[1], len(ANSWERS)
    mean, spread = samples.evidence.mean(axis=0), samples.evidence.std(axis=0) + 0.05
    # From the evidence and a constant to the same on one scale.
    scaling = np.diag(np.append(1 / spread, 1))
    scaling[-1, :-1] = -mean / spread
    first_guess = _FIRST_GUESS * (np.eye(kinds + 1, answers) + np.eye(kinds + 1, answers, -answers))
    rows = np.column_stack([samples.evidence, np.ones(len(samples.answers))])
    inputs = [torch.tensor(rows @ one, dtype=torch.float32) for one in (scaling, first_guess)]
    torch.manual_seed(0)
    torch.set_num_threads(1)  # The matrices are too small to gain from more.
    members = [_member(samples, *inputs) for _ in range(_MEMBERS)]
    direct, hidden, output = zip(*members, strict=True)
    return Weigher(
        (first_guess + scaling @ np.mean(direct, axis=0)).astype(np.float32),
        (scaling @ np.hstack(hidden)).astype(np.float32),
        np.vstack(output) / np.float32(_MEMBERS),
    )


def _member(samples: _Samples, inputs: Any, first_scores: Any) -> list[Floats]:
    """The three matrices of one net, for inputs that are on one scale."""
    answers, weights = torch.tensor(samples.answers), torch.tensor(samples.weights)
    direct = torch.zeros(inputs.shape[1], len(ANSWERS))
    hidden = 0.07 * torch.randn(inputs.shape[1], _UNITS)
    output = 0.01 * torch.randn(_UNITS, len(ANSWERS))
    matrices = [one.requires_grad_() for one in (direct, hidden, output)]
    optimiser = torch.optim.Adam(matrices, fused=True)
    for step in range(_STEPS):
        batch = torch.randint(len(inputs), (_BATCH,))
        rows = inputs[batch]
        scores = first_scores[batch] + rows @ direct + torch.relu(rows @ hidden) @ output
        losses = torch.nn.functional.cross_entropy(scores, answers[batch], reduction="none")
        size = sum(one.square().sum() for one in (direct[:-1], hidden[:-1], output))
        optimiser.zero_grad()
        ((losses * weights[batch]).mean() + _CAUTION * size / len(inputs)).backward()
        optimiser.param_groups[0]["lr"] = _RATE * (1 - step / _STEPS)
        optimiser.step()
    return [one.detach().numpy() for one in matrices]
