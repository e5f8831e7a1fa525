"""A policy that knows what phrases point at, and passes every other turn on. docs/more-policies.md describes it.

A phrase may have several meanings left. The policy acts only where all of them find the same frames.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from attrs import evolve

from frames import Example, FrameEvent, FrameIntent, FramePolicy, FrameStore, InputError, Item, Prediction, Request
from frames.toolkit import is_async, load_policy

from . import learning
from .meanings import name_of, parse_meaning, read_as
from .patterns import Key, is_worded, key_of, parts_among, pattern_of
from .phrase_file import Phrase, editing, hand_written, read_phrases

__all__ = ["PhrasesFramePolicy"]

_RULE = "the pattern "


class PhrasesFramePolicy(FramePolicy):
    """`model` is a phrase file. `fallback` takes the other turns; its files are relative to the phrase file."""

    builds_on: FramePolicy
    never_blocks = True

    def __init__(
        self,
        model: str | Path | None = None,
        fallback: FramePolicy | str = "rules",
        fallback_options: Mapping[str, Any] | None = None,
    ) -> None:
        self.path = Path(model) if model else None
        self._keep(read_phrases(self.path) if self.path else {})
        self._unused = Counter[str]()
        if isinstance(fallback, str):
            name, _, file = fallback.partition("=")
            options = {**(fallback_options or {}), **({"model": file} if file else {})}
            fallback = load_policy(name, options, Path(model or "-").parent, relative=True)
        self.builds_on = fallback
        self.fallback_intent = self.fallback_intent or fallback.fallback_intent

    def predict(self, request: Request) -> Any:
        """A `Prediction`. If an async fallback must be asked, a coroutine that gives one."""
        known = self._look_up(request)
        if isinstance(known, Prediction):
            return known
        if is_async(self.builds_on):
            return self._wait_for_fallback(request, known)
        return _passed_on(self.builds_on.decide(request), known)

    def read_answer(self, request: Request) -> Any:
        return self.builds_on.read_answer(request)

    def on_frame_ref_identified(
        self,
        frames: FrameStore,
        current_frame_idx: int,
        framed_entities: Item,
        ref_frame_idx: int,
        frame_intent: FrameIntent,
    ) -> list[FrameEvent]:
        hook = self.builds_on.on_frame_ref_identified
        return hook(frames, current_frame_idx, framed_entities, ref_frame_idx, frame_intent)

    def fit(self, examples: Iterable[Example]) -> PhrasesFramePolicy:
        """Learn the phrases that the rules misread at least once, in place of those learned before."""
        learned, self._unused = learning.learn(examples)
        self._keep({**learned, **hand_written(self._phrases)})
        return self

    def save(self, path: str | Path) -> None:
        """A file that is there must be a phrase file, and its hand-written entries stay."""
        with editing(Path(path)) as phrases:
            kept = hand_written(phrases)
            phrases.clear()
            phrases.update({**self._phrases, **kept})

    def summary(self) -> list[str]:
        """What `fit` learned and what it did not, for `frames train` to print."""
        learned = [phrase for phrase in self._phrases.values() if phrase.examples]
        unclear = sum(not phrase.means for phrase in learned)
        lines = [f"Phrases learned: {len(learned) - unclear:,}."]
        lines += [f"Phrases without a meaning, as their examples disagree or are too few: {unclear:,}."] * bool(unclear)
        lines += ["Examples that teach no phrase:"] * bool(self._unused)
        return lines + [f"{count:7,}  {reason}" for reason, count in self._unused.most_common()]

    def accept(self, example: Example, means: Any = None, rule: str = "") -> Phrase:
        """Add one checked example to the phrase file. `means` is written as there; `rule` is the answer's own."""
        if self.path is None:
            raise InputError("The policy has no phrase file. Name one as its 'model', or with --policy phrases=FILE.")
        pattern, chosen = pattern_of(example.request), None if means is None else parse_meaning(means)
        with editing(self.path) as phrases:
            earlier = phrases.get(key := key_of(pattern), Phrase(pattern, ()))
            phrases[key] = Phrase(earlier.pattern, learning.accepted(example, earlier.means, chosen, rule))
        self._keep(phrases)
        return phrases[key]

    @staticmethod
    def answered(prediction: Prediction) -> bool:
        """Whether a phrase gave this prediction, so that the fallback was not asked."""
        return prediction.rule.startswith(_RULE)

    def _keep(self, phrases: dict[Key, Phrase]) -> None:
        self._phrases, self._lengths = phrases, sorted(set(map(len, phrases)))

    def _look_up(self, request: Request) -> Prediction | str:
        """What the message's phrases find, or else why they find nothing. That is empty if it holds no phrase."""
        if not self._phrases or not is_worded(request):
            return ""
        words = key_of(pattern_of(request))
        keys = [words] if words in self._phrases else parts_among(self._phrases, self._lengths, words, request)
        if not (phrases := [self._phrases[key] for key in keys]):
            return ""
        named = _RULE + " and ".join(f'"{phrase.pattern}"' for phrase in phrases)
        if not all(phrase.means for phrase in phrases):
            return f"{named} has no agreed meaning"
        meanings = dict.fromkeys(meaning for phrase in phrases for meaning in phrase.means)
        first, *others = [read_as(meaning, request) for meaning in meanings]
        names = " or ".join(map(name_of, meanings))
        if any(reading.probabilities != first.probabilities for reading in others):
            return f"{named} may mean {names}, which differ here"
        if not first.probabilities:
            return f"{named} means {names}, which finds no frame here"
        return evolve(first, rule=f"{named} means {names}")

    async def _wait_for_fallback(self, request: Request, doubt: str) -> Prediction:
        return _passed_on(await self.builds_on.adecide(request), doubt)


def _passed_on(prediction: Prediction, doubt: str) -> Prediction:
    return evolve(prediction, rule=f"{prediction.rule} (passed on: {doubt})") if doubt else prediction
