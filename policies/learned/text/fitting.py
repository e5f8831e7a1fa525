"""Fitting the text ranker on examples whose intent has `policy_decides`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from frames import Example, Request, Turn

from ..answers import right_answers, settings_of
from ..clear_picks import UNCLEAR_WORDS, unreliable
from .features import case_of, intents_in
from .network_fitting import Ranking, fit_network
from .ranker import TextRanker
from .reading import Reading, Taggers
from .review_fitting import fit_review
from .tagger_fitting import Lesson, fit_tagger

TAGGER_FOLDS = 4
_ENOUGH = 20

Key = tuple[str, str]
"""A message, known by its text and that of the turn before it."""


def fit_text_ranker(examples: Sequence[Example], seed: int) -> TextRanker:
    count = len(examples)
    parts = [examples[count * at // TAGGER_FOLDS : count * (at + 1) // TAGGER_FOLDS] for at in range(TAGGER_FOLDS)]
    rankings, hints = [], _hints(examples)
    picks = []
    for part in parts:
        # The network must learn how far to trust the taggers, so it is shown ones that have not seen these messages.
        taggers = _taggers([example for other in parts if other is not part for example in other], seed)
        for example in part:
            reading = Reading(example.request, taggers)
            scene, right = reading.scene, right_answers(example, reading.scene.ruled)
            picks.append((reading.clear_pick, reading.as_reference, example))
            if total := sum(right.get(answer, 0) for answer in scene.answers):
                targets = [right.get(answer, 0) / total for answer in scene.answers]
                rankings.append(
                    Ranking(case_of(reading), targets, hints.get(_key(reading.before, example.request.text), ()))
                )
    network, unseen = fit_network(rankings, seed)
    settings = Counter(settings_of(example.request) for example in examples)
    return TextRanker(
        _taggers(examples, seed),
        network,
        fit_review(rankings, unseen, seed),
        frozenset(each for each, seen in settings.items() if seen >= _ENOUGH),
        unreliable(picks) | {UNCLEAR_WORDS},  # words that fit no frame well may be a new wish
        sum(example.request.message.intent in (None, "nlu_fallback") for example in examples) >= _ENOUGH,
    )


def _taggers(examples: Sequence[Example], seed: int) -> Taggers:
    purposes = {
        _key(before, turn.text): Lesson(before, turn.text, list(_purposes(turn)))
        for example in examples
        for before, turn in _last_message(example.request)
    }
    return Taggers(fit_tagger(_lessons(examples), seed), fit_tagger(list(purposes.values()), seed))


def _purposes(turn: Turn) -> Iterator[tuple[str, object]]:
    for name, value, role, *_ in turn.entities:
        yield role or turn.intent or "", name if value is True else value


def _lessons(examples: Iterable[Example]) -> list[Lesson]:
    """The messages whose values are known: each example's own if it has entities, and the user's one before it."""
    remembered: dict[Key, Lesson] = {}
    own: dict[Key, Lesson] = {}
    for request in (example.request for example in examples):
        for before, turn in _last_message(request):
            values = [
                (slot, value)
                for slot, value, role, *_ in turn.entities
                if slot in request.frames.slots and role != "not"
            ]
            remembered[_key(before, turn.text)] = Lesson(before, turn.text, values)
        if request.values:
            before = request.history[-1] if request.history else None
            key = _key(before, request.text)
            earlier_items = own[key].values if key in own else ()
            own[key] = Lesson(before, request.text, [*earlier_items, *request.values.items()])
    return list((remembered | own).values())


def _hints(examples: Iterable[Example]) -> dict[Key, list[str]]:
    """The intents and entities of each message, as the history of a later example records them."""
    return {
        _key(before, turn.text): [
            *intents_in(turn.intent),
            *dict.fromkeys(f"{each.role} <{each.entity}>" for each in turn.entities),
        ]
        for example in examples
        for before, turn in _last_message(example.request)
    }


def _last_message(request: Request) -> Iterator[tuple[Turn | None, Turn]]:
    """The user's message before this one, if there was one, with the turn that it replied to."""
    pairs = zip((None, *request.history), request.history)
    yield from [(before, turn) for before, turn in pairs if turn.speaker == "user"][-1:]


def _key(before: Turn | None, text: str) -> Key:
    return before.text if before else "", text
