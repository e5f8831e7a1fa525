"""Fitting the text ranker on examples whose intent has `policy_decides`."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from frames import Example

from ..answers import right_answers, settings_of
from .features import case_of
from .network_fitting import fit_network
from .ranker import TextRanker
from .reading import Reading
from .tagger_fitting import Lesson, fit_tagger

TAGGER_FOLDS = 4
_ENOUGH = 20  # examples of one setting, or of one kind of clear pick
_RELIABLE = 0.9


def fit_text_ranker(examples: Sequence[Example]) -> TextRanker:
    count = len(examples)
    parts = [examples[count * at // TAGGER_FOLDS : count * (at + 1) // TAGGER_FOLDS] for at in range(TAGGER_FOLDS)]
    cases, targets = [], []
    clear_picks: dict[str, list[bool]] = defaultdict(list)
    for part in parts:
        # The network must learn how far to trust the tagger, so it is shown one that has not seen these messages.
        tagger = fit_tagger(_lessons(example for other in parts if other is not part for example in other))
        for example in part:
            reading = Reading(example.request, tagger)
            scene, right = reading.scene, right_answers(example, reading.scene.ruled)
            if reading.clear_pick:
                clear_picks[reading.clear_pick].append(reading.as_reference.probabilities.keys() == set(example.answer))
            if total := sum(right.get(answer, 0) for answer in scene.answers):
                cases.append(case_of(reading))
                targets.append([right.get(answer, 0) / total for answer in scene.answers])
    settings = Counter(settings_of(example.request) for example in examples)
    return TextRanker(
        fit_tagger(_lessons(examples)),
        fit_network(cases, targets),
        frozenset(each for each, seen in settings.items() if seen >= _ENOUGH),
        frozenset(kind for kind, r in clear_picks.items() if len(r) >= _ENOUGH and sum(r) < _RELIABLE * len(r)),
        sum(example.request.message.intent in (None, "nlu_fallback") for example in examples) >= _ENOUGH,
    )


def _lessons(examples: Iterable[Example]) -> list[Lesson]:
    """The messages whose values are known: each example's own if it has entities, and the user's one before it."""
    remembered: dict[object, Lesson] = {}
    own: dict[object, Lesson] = {}
    for request in (example.request for example in examples):
        turns, slots = (None, *request.history), request.frames.slots
        pairs = [(before, turn) for before, turn in zip(turns, request.history) if turn.speaker == "user"]
        for before, turn in pairs[-1:]:
            values = [(slot, value) for slot, value, role, *_ in turn.entities if slot in slots and role is None]
            remembered[before and before.text, turn.text] = Lesson(before, turn.text, values)
        if request.values:
            key = turns[-1] and turns[-1].text, request.text
            earlier_items = own[key].values if key in own else ()
            own[key] = Lesson(turns[-1], request.text, [*earlier_items, *request.values.items()])
    return list((remembered | own).values())
