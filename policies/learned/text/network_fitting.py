"""Fitting the network, so that a softmax over each request's answers gives the right one.

scikit-learn has no such loss, so the gradients are written out here. Several small networks are fitted, each without
a stretch of the data. Side by side they make one wider network, and the stretches calibrate its probabilities.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize_scalar
from scipy.sparse import csr_matrix

from .features import Case
from .network import BIAS, Network
from .table import Matrix, Table, squashed
from .tagger_fitting import frequent, indicators

MEMBERS, HIDDEN = 4, 64
PASSES, MIN_STEPS, BATCH = 8, 400, 64
_RATE, _CUE_RATE, _DECAY = 0.003, 4.5, 0.3
_CUES_DROPPED, _FEATURES_DROPPED, _UNITS_DROPPED = 0.3, 0.1, 0.2
_MAX_CUES = 8000  # keeps the file far below the size that can be read back

Positions = NDArray[np.int64]


class _Member(NamedTuple):
    cues: Matrix
    shared: Matrix
    answers: Matrix
    bias: Matrix
    output: Matrix


class _Batch(NamedTuple):
    cues: csr_matrix
    shared: Matrix
    answers: Matrix
    targets: Matrix
    owners: Positions
    """For each answer, the number of its request."""
    starts: Positions
    """For each request, the number of its first answer."""

    def inputs(self, member: _Member) -> Matrix:
        common = self.cues @ member.cues + self.shared @ member.shared + member.bias
        return np.asarray(common[self.owners] + self.answers @ member.answers)

    def chances(self, scores: Matrix) -> Matrix:
        odds = np.exp(scores - np.maximum.reduceat(scores, self.starts)[self.owners])
        return np.asarray(odds / np.add.reduceat(odds, self.starts)[self.owners])


class _Scaled:
    """Named features as a matrix whose columns have a mean of 0 and like spreads."""

    def __init__(self, rows: Sequence[Mapping[str, float]]) -> None:
        self.names = frequent(rows, min(20, len(rows)))
        column = {name: at for at, name in enumerate(self.names)}
        values = np.zeros((len(rows), len(column) + 1), np.float32)  # the last column takes the rare names
        for into, row in zip(values, rows):
            into[[column.get(name, -1) for name in row]] = list(row.values())
        values = squashed(values[:, :-1])
        self._mean, self._spread = values.mean(axis=0), values.std(axis=0) + np.float32(0.05)
        self.matrix = (values - self._mean) / self._spread

    def table(self, weights: Matrix) -> tuple[Table, Matrix]:
        """The same weights for unscaled features, and what they add to the bias."""
        return Table(self.names, weights / self._spread[:, None]), -(self._mean / self._spread) @ weights


class _Data:
    def __init__(self, cases: Sequence[Case], targets: Sequence[Sequence[float]]) -> None:
        cues, at_least = [case.cues for case in cases], 4
        while len(names := frequent(cues, at_least)) > _MAX_CUES:
            at_least += 1
        self.cue_names, self.cues = names, indicators(cues, names)
        self.shared = _Scaled([case.shared for case in cases])
        self.answers = _Scaled([answer for case in cases for answer in case.answers])
        self._targets = np.concatenate(targets).astype(np.float32)
        self._sizes = np.array([len(each) for each in targets])
        self._starts = np.cumsum(self._sizes) - self._sizes

    def batch(self, requests: Positions) -> _Batch:
        sizes = self._sizes[requests]
        owners, starts = np.repeat(np.arange(len(requests)), sizes), np.cumsum(sizes) - sizes
        rows = (self._starts[requests] - starts)[owners] + np.arange(len(owners))
        shared, answers = self.shared.matrix[requests], self.answers.matrix[rows]
        return _Batch(self.cues[requests], shared, answers, self._targets[rows], owners, starts)


def fit_network(cases: Sequence[Case], targets: Sequence[Sequence[float]]) -> Network:
    """`targets` has the right probability of each answer of each case."""
    data, members, unseen = _Data(cases, targets), [], []
    stretches = np.arange(len(cases)) * 2 * MEMBERS // len(cases)
    for number in range(MEMBERS):
        member = _trained(data, np.flatnonzero(stretches != 2 * number), np.random.default_rng(number))
        held_out = data.batch(np.flatnonzero(stretches == 2 * number))
        members.append(member)
        unseen.append((held_out, held_out.inputs(member).clip(min=0) @ member.output))

    def surprise(sharpness: float) -> float:
        return -sum(float(b.targets @ np.log(b.chances(scores * sharpness) + 1e-9)) for b, scores in unseen)

    sharpness = minimize_scalar(surprise, bounds=(0.25, 1.5), method="bounded").x
    wide = _Member(*(np.concatenate(parts, axis=-1) for parts in zip(*members)))
    (shared, shared_bias), (answers, answer_bias) = data.shared.table(wide.shared), data.answers.table(wide.answers)
    cues = Table([BIAS, *data.cue_names], np.vstack([wide.bias + shared_bias + answer_bias, wide.cues]))
    return Network(cues, shared, answers, (wide.output * sharpness / MEMBERS).astype(np.float32))


def _trained(data: _Data, requests: Positions, dice: np.random.Generator) -> _Member:
    """Adam with weight decay. The cues take plain steps, so that a rare word keeps a small weight."""

    def noise(spread: float, *shape: int) -> Matrix:
        return dice.normal(0, spread, (*shape, HIDDEN)).astype(np.float32)

    shared, answers = noise(0.05, len(data.shared.names)), noise(0.05, len(data.answers.names))
    member = _Member(noise(0, len(data.cue_names)), shared, answers, noise(0), noise(0.1))
    means, squares = ([np.zeros_like(weights) for weights in member[1:]] for _ in range(2))
    per_pass = max(len(requests) // BATCH, 1)
    passes = max(PASSES, MIN_STEPS // per_pass)
    batches = [batch for _ in range(passes) for batch in np.array_split(dice.permutation(requests), per_pass)]
    for step, batch in enumerate(batches):
        slopes, left = _slopes(member, data.batch(batch), dice), 1 - step / len(batches)
        member.cues[:] -= _CUE_RATE * left * slopes.cues
        for weights, slope, mean, square in zip(member[1:], slopes[1:], means, squares):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            weights -= _RATE * left * (mean / (np.sqrt(square / (1 - 0.99 ** (step + 1))) + 1e-7) + _DECAY * weights)
    return member


def _slopes(member: _Member, batch: _Batch, dice: np.random.Generator) -> _Member:
    """The gradient of the mean surprise, with dropout. The answers of one request lose the same inputs and units."""

    def kept(dropped: float, *shape: int) -> Matrix:
        return (dice.random(shape, np.float32) > dropped).astype(np.float32) / np.float32(1 - dropped)

    count, owners = len(batch.starts), batch.owners
    batch.cues.data *= kept(_CUES_DROPPED, batch.cues.nnz)
    batch.shared[:] *= kept(_FEATURES_DROPPED, *batch.shared.shape)
    batch.answers[:] *= kept(_FEATURES_DROPPED, count, batch.answers.shape[1])[owners]
    inputs = batch.inputs(member)
    gates = kept(_UNITS_DROPPED, count, HIDDEN)[owners] * (inputs > 0)
    hidden = inputs * gates
    errors = (batch.chances(hidden @ member.output) - batch.targets) / count
    by_answer = errors[:, None] * member.output * gates
    by_request = np.add.reduceat(by_answer, batch.starts)
    return _Member(
        batch.cues.T @ by_request,
        batch.shared.T @ by_request,
        batch.answers.T @ by_answer,
        by_request.sum(axis=0),
        hidden.T @ errors,
    )
