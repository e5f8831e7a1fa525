"""Fitting the tagger. A token is labelled with the slot whose value holds it, so the data needs no spans."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_matrix

from frames import Turn

from .table import Table, softmax
from .tagger import NO_SLOT, Lexicon, Tagger, slots_by_token
from .tokens import tokens, tokens_of_value

_PASSES, _BATCHES = 4, 20
_RATE, _PENALTY = 0.4, 0.3


class Lesson(NamedTuple):
    """A message whose slot values are known, and the turn before it."""

    before: Turn | None
    text: str
    values: Sequence[tuple[str, Any]]


def fit_tagger(lessons: Sequence[Lesson], seed: int = 0) -> Tagger:
    """Logistic regression, by AdaGrad: several times quicker than scikit-learn's on this many classes."""
    lexicon, cues, labels = _lexicon(lessons), [], []
    for before, text, values in lessons:
        said, slot_of = tokens(text), slots_by_token(values)
        for at, each in lexicon.cues(said, before):
            cues.append(each)
            labels.append(slot_of.get(said[at].text, NO_SLOT))
    names, slots = frequent(cues, 2), sorted({NO_SLOT, *labels})
    matrix, wanted = indicators(cues, names), np.searchsorted(slots, labels)
    weights = np.zeros((len(names), len(slots)), np.float32)
    travelled, dice = weights + 0.3, np.random.default_rng(seed)
    for _ in range(_PASSES):
        for batch in np.array_split(dice.permutation(len(labels)), _BATCHES):
            rows = matrix[batch]
            errors = softmax(rows @ weights)
            errors[np.arange(len(batch)), wanted[batch]] -= 1
            slope = rows.T @ errors + _PENALTY / _BATCHES * weights
            travelled += slope * slope
            weights -= _RATE * slope / np.sqrt(travelled)
    return Tagger(lexicon, slots, Table(names, weights))


def _lexicon(lessons: Sequence[Lesson]) -> Lexicon:
    seen, in_value, by_the_bot = Counter[str](), Counter[str](), Counter[tuple[str, str]]()
    for before, text, values in lessons:
        words, slot_of = [token.text for token in tokens(text) if token.amount is None], slots_by_token(values)
        seen.update(words)
        in_value.update(word for word in words if word in slot_of)
        for slot, value, *_ in before.entities if before else ():
            by_the_bot.update((token.text, slot) for token in tokens_of_value(slot, value) if token.amount is None)
    plain = frozenset(word for word, count in seen.items() if count >= 4 and in_value[word] < 0.02 * count)
    return Lexicon(plain, {word: slot for (word, slot), _ in reversed(by_the_bot.most_common()) if word not in plain})


def frequent(rows: Sequence[Any], at_least: int) -> list[str]:
    """The names that are in so many of the rows."""
    return [name for name, count in Counter(chain.from_iterable(rows)).items() if count >= at_least]


def indicators(rows: Sequence[Sequence[str]], names: Sequence[str]) -> csr_matrix:
    """A 1 where a row holds a name."""
    column = {name: at for at, name in enumerate(names)}
    found = [[column[name] for name in row if name in column] for row in rows]
    columns, starts = np.fromiter(chain.from_iterable(found), np.int32), np.cumsum([0, *map(len, found)])
    return csr_matrix((np.ones(len(columns), np.float32), columns, starts), shape=(len(rows), len(names)))
