"""Fitting the network, so that a softmax over each request's answers gives the right one.

scikit-learn has no such loss, so the gradients are written out here. Several small networks are fitted, each without
a part of the data. Side by side they make one wider network, and those parts calibrate its probabilities.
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

MEMBERS, HIDDEN = 8, 80
PASSES, MIN_STEPS, BATCH = 8, 400, 64
_RATE, _DECAY = 0.003, 0.5
_CUE_RATE, _CUE_BRAKE = 15, 1e5
_HINT_WEIGHT = 0.25
_CUES_DROPPED, _FEATURES_DROPPED, _UNITS_DROPPED = 0.3, 0.1, 0.2
_STRETCH = 50  # long enough to keep most conversations in one piece
_MAX_CUES = 5000  # keeps the file far below the size that can be read back

Positions = NDArray[np.int64]


class Ranking(NamedTuple):
    case: Case
    targets: Sequence[float]
    """The right probability of each answer."""
    hints: Sequence[str] = ()
    """What is known of the message only in training, such as its intent. Guessing these too teaches it more words."""


class _Member(NamedTuple):
    cues: Matrix
    shared: Matrix
    answers: Matrix
    bias: Matrix
    output: Matrix
    hints: Matrix
    """Guesses the hints from the first layer. It is dropped after training."""


class _Batch(NamedTuple):
    cues: csr_matrix
    shared: Matrix
    answers: Matrix
    targets: Matrix
    hints: Matrix
    owners: Positions
    """For each answer, the number of its request."""
    starts: Positions
    """For each request, the number of its first answer."""

    def common(self, member: _Member) -> Matrix:
        return np.asarray(self.cues @ member.cues + self.shared @ member.shared + member.bias)

    def inputs(self, member: _Member, common: Matrix) -> Matrix:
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
    def __init__(self, rankings: Sequence[Ranking]) -> None:
        cases, targets, hints = zip(*rankings)
        self.hints = indicators(hints, frequent(hints, 40)).toarray()
        self.usual_hints = np.log(self.hints.mean(axis=0))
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
        return _Batch(self.cues[requests], shared, answers, self._targets[rows], self.hints[requests], owners, starts)


def fit_network(rankings: Sequence[Ranking], seed: int = 0) -> tuple[Network, list[Matrix]]:
    """The network and, for each ranking, the probabilities that a member gave it without having seen it."""
    data, members, unseen = _Data(rankings), [], []
    parts = np.arange(len(rankings)) // min(_STRETCH, len(rankings) // MEMBERS) % MEMBERS
    for number in range(MEMBERS):
        member = _trained(data, np.flatnonzero(parts != number), np.random.default_rng(seed * MEMBERS + number))
        held_out = data.batch(np.flatnonzero(parts == number))
        members.append(member)
        unseen.append((held_out, held_out.inputs(member, held_out.common(member)).clip(min=0) @ member.output))

    def surprise(sharpness: float) -> float:
        return -sum(float(b.targets @ np.log(b.chances(scores * sharpness) + 1e-9)) for b, scores in unseen)

    sharpness = minimize_scalar(surprise, bounds=(0.25, 1.5), method="bounded").x
    wide = _Member(*(np.concatenate(parts, axis=-1) for parts in zip(*members)))
    (shared, shared_bias), (answers, answer_bias) = data.shared.table(wide.shared), data.answers.table(wide.answers)
    cues = Table([BIAS, *data.cue_names], np.vstack([wide.bias + shared_bias + answer_bias, wide.cues]))
    by_part = [iter(np.split(batch.chances(scores * sharpness), batch.starts[1:])) for batch, scores in unseen]
    network = Network(cues, shared, answers, (wide.output * sharpness / MEMBERS).astype(np.float32))
    return network, [next(by_part[part]) for part in parts]


def _trained(data: _Data, requests: Positions, dice: np.random.Generator) -> _Member:
    """Adam with weight decay. The cues take plain steps, which shrink as a cue is met more often."""

    def noise(spread: float, *shape: int) -> Matrix:
        return dice.normal(0, spread, (*shape, HIDDEN)).astype(np.float32)

    shared, answers = noise(0.05, len(data.shared.names)), noise(0.05, len(data.answers.names))
    hints = noise(0.05, data.hints.shape[1])
    member = _Member(noise(0, len(data.cue_names)), shared, answers, noise(0), noise(0.1), hints)
    brakes = np.ones((len(data.cue_names), 1), np.float32)
    means, squares = ([np.zeros_like(weights) for weights in member[1:]] for _ in range(2))
    per_pass = max(len(requests) // BATCH, 1)
    passes = max(PASSES, MIN_STEPS // per_pass)
    batches = [batch for _ in range(passes) for batch in np.array_split(dice.permutation(requests), per_pass)]
    for step, batch in enumerate(batches):
        (cues, slopes), left = _slopes(member, data.batch(batch), data.usual_hints, dice), 1 - step / len(batches)
        brakes[cues] += _CUE_BRAKE * (slopes.cues**2).mean(axis=1, keepdims=True)
        member.cues[cues] -= _CUE_RATE * left * slopes.cues / np.sqrt(brakes[cues])
        for weights, slope, mean, square in zip(member[1:], slopes[1:], means, squares):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            weights -= _RATE * left * (mean / (np.sqrt(square / (1 - 0.99 ** (step + 1))) + 1e-7) + _DECAY * weights)
    return member


def _slopes(member: _Member, batch: _Batch, usual: Matrix, dice: np.random.Generator) -> tuple[Positions, _Member]:
    """The cues in a batch, and the gradient of its mean surprise, with rows for only those cues.

    Under dropout, the answers of one request lose the same inputs and units. `usual` is each hint's bias.
    """

    def kept(dropped: float, *shape: int) -> Matrix:
        return (dice.random(shape, np.float32) > dropped).astype(np.float32) / np.float32(1 - dropped)

    count, owners = len(batch.starts), batch.owners
    batch.cues.data *= kept(_CUES_DROPPED, batch.cues.nnz)
    batch.shared[:] *= kept(_FEATURES_DROPPED, *batch.shared.shape)
    batch.answers[:] *= kept(_FEATURES_DROPPED, count, batch.answers.shape[1])[owners]
    common = batch.common(member)
    inputs = batch.inputs(member, common)
    gates = kept(_UNITS_DROPPED, count, HIDDEN)[owners] * (inputs > 0)
    hidden = inputs * gates
    errors = (batch.chances(hidden @ member.output) - batch.targets) / count
    by_answer = errors[:, None] * member.output * gates
    guessed = (1 + np.tanh((common @ member.hints.T + usual) / 2)) / 2
    hint_errors = (guessed - batch.hints) * batch.hints.any(axis=1, keepdims=True) * (_HINT_WEIGHT / count)
    by_request = np.add.reduceat(by_answer, batch.starts) + hint_errors @ member.hints
    cues, columns = np.unique(batch.cues.indices, return_inverse=True)
    met = csr_matrix((batch.cues.data, columns, batch.cues.indptr), shape=(count, len(cues)))
    first_layer = met.T @ by_request, batch.shared.T @ by_request, batch.answers.T @ by_answer, by_request.sum(axis=0)
    return cues, _Member(*first_layer, hidden.T @ errors, hint_errors.T @ common)
