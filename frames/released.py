"""Names that release 1.1 made public for its own rules, as thin views of the reader and the resolver.

Programs that use them keep working. Nothing new depends on them.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from .engine.request import Request
from .language.released import Pointer, Wording, with_pointers
from .language.tokens import ASIDES, SEEKING, Token
from .model.settings import FrameIntent
from .model.store import FrameStore
from .quantities.reading import NO_LOCALE, Locale
from .resolve import descriptions
from .resolve.fit import Fit
from .resolve.ranges import within
from .resolve.reference import Range, Reference
from .resolve.resolver import resolve
from .resolve.scene import Scene

Said = Token | Range
Counts = Callable[[Said], bool]


class NameSaid(NamedTuple):
    """The tokens from `first` to before `stop` name the frames at these positions."""

    frames: tuple[int, ...]
    text: str
    first: int
    stop: int
    is_name: bool
    negated: bool
    is_firm: bool = True


class Named(NamedTuple):
    groups: list[tuple[int, ...]]
    """For each thing named, the frames that bear the name."""
    several: bool
    is_firm: bool
    first: int
    stop: int

    @property
    def frames(self) -> list[int]:
        return list(dict.fromkeys(idx for group in self.groups for idx in group))


class Evidence:
    """One item's words, read against the frames."""

    names: Sequence[NameSaid] = ()
    said: Sequence[Said] = ()
    """The ranges, and the describing words that are no part of a name."""
    unmatched = 0
    """How many words the last `scores` found in no candidate."""

    def __init__(self, request: Request, among: Sequence[int] | None = None) -> None:
        self.request, self.frames, item = request, request.frames, request.values
        self.wording, self.pointers, self._reference = item.wording, item.pointers, item._reference
        self.matched: dict[int, dict[str, None]] = {}
        names = [self._name(at, token, among) for at, token in enumerate(self.wording.terms) if "NAME" in token.tags]
        self.names = [name for name in names if name.frames]
        words = [token for token in self.wording.terms if "content" in token.tags and token.role not in ASIDES]
        self.said = [*words, *item.ranges] if self._reference.clues else item.ranges
        for name in self.names:
            self._note(name.frames, f'{"not " * name.negated}"{name.text}"')

    def _name(self, at: int, token: Token, among: Sequence[int] | None) -> NameSaid:
        frames = [idx for idx in sorted(self.frames.positions(token.meaning.frames)) if among is None or idx in among]
        return NameSaid(tuple(frames), token.meaning.text, at, at + 1, token.meaning.is_own, token.sign < 0)

    def named(self, names: Sequence[NameSaid] | None = None) -> Named | None:
        """What the names that are not negated mean together."""
        if not (wanted := [name for name in (self.names if names is None else names) if not name.negated]):
            return None
        shared = tuple(idx for idx in wanted[0].frames if all(idx in name.frames for name in wanted))
        groups = [shared] if shared else [name.frames for name in wanted]
        return Named(groups, False, True, wanted[0].first, wanted[-1].stop)

    def describing(self, candidates: Sequence[int]) -> set[int]:
        """Not empty if some words pick something out, as in "the one with a pool"."""
        return {0} if any(token.role in SEEKING for token in self.wording.terms) else set()

    def allowed(self, candidates: Sequence[int], counts: Counts = bool) -> list[int]:
        """The candidates that no negated name and no range rules out."""
        reference, frames = self._reference, self.frames
        refused = {id for part in reference.without for name in part.names for id in name.frames}
        left = [idx for idx in candidates if frames[idx].id not in refused]
        for each in reference.ranges:
            if each.is_firm and counts(each) and (inside := within(frames, left, each, reference.locale)) is not None:
                left = [idx for idx in left if (idx in inside) == (each.sign > 0)]
        return left

    def holding(self, pointer: Pointer, candidates: Sequence[int]) -> list[int]:
        """The candidates that hold a pointer's digits as a day or a number: "the 20th"."""
        figures = [each for rival in self._reference.rivals for each in rival.ranges if each.text == pointer.text]
        return [idx for each in figures for idx in within(self.frames, candidates, each, self._reference.locale) or ()]

    def scores(self, candidates: Sequence[int], counts: Counts = bool) -> dict[int, float]:
        """Each candidate's log-odds, by the describing words."""
        left_out = {self.wording.text[each.start : each.end] for each in self.said if not counts(each)}
        clues = descriptions.clues_of(self._reference, self.frames, candidates)
        found = descriptions.weighed([clue for clue in clues if clue.text not in left_out], self.frames, candidates)
        self.unmatched = found.unmatched
        for idx, words in found.words.items():
            self.matched.setdefault(idx, {}).update(dict.fromkeys(words))
        return found.scores

    def words_for(self, frames: Iterable[int]) -> str:
        return ", ".join(islice(dict.fromkeys(word for idx in frames for word in self.matched.get(idx, ())), 8))

    def explained(self, fits: Sequence[Fit]) -> Sequence[Fit]:
        return [fit._replace(words=tuple(self.matched[i])) if i in self.matched else fit for i, fit in enumerate(fits)]

    def _note(self, frames: Iterable[int], words: str) -> None:
        for idx in frames:
            self.matched.setdefault(idx, {})[words] = None


def narrow(
    frames: FrameStore, candidates: Sequence[int | None], pointers: Sequence[Pointer], words: Locale | None = None
) -> tuple[list[int], bool]:
    """The candidates pointed at, and whether all of them are meant and not one among them."""
    rows, scope = [() if idx is None else (idx,) for idx in candidates], [i for i in candidates if i is not None]
    if not scope:
        return [], False
    reference = with_pointers(Reference(locale=words or NO_LOCALE), pointers)
    found = resolve(reference, Scene(frames, FrameIntent(on_frame_ambiguous="ask"), scope, options=rows))
    return list(found.probabilities), found.several


def chances(scores: Mapping[int, float]) -> dict[int, float]:
    return descriptions.chances(scores)


def may_be_named(frames: FrameStore, wording: Wording, positions: Sequence[int]) -> bool:
    ids = {frames[idx].id for idx in positions}
    return any("NAME" in token.tags and not ids.isdisjoint(token.meaning.frames) for token in wording.terms)


def link_between(wording: Wording, stop: int, first: int) -> str:
    """What joins two mentions: "and", "or", ",", "with" (as in "compare A with B"), "correction", or nothing."""
    between = wording.terms[stop:first]
    if any("content" in token.tags for token in between):
        return ""
    links = [
        ","
        if "comma" in t.tags
        else next((n for n in ("corrections", "or", "separators", "compared") if n in t.tags), "")
        for t in between
    ]
    names = {"corrections": "correction", "or": "or", "separators": "and", "compared": "with", ",": ","}
    return next((name for link, name in names.items() if link in links), "")
