"""`Pointer` and `Wording`: the views of a reference and of its tokens that an `Item` shows to a policy."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from ..resolve.reference import Doubt, Pool, Reference, Select
from .texts import Vocabulary
from .tokens import ASIDES, Token


class Pointer(NamedTuple):
    """Words or a `mention` that pick frames by something other than their values."""

    kind: Literal["ordinal", "least", "most", "middle", "other", "all", "back", "list", "everything"]
    slot: str | None = None
    """The slot that `least` and `most` compare."""
    rank: int = 1
    """2 for "the second", "the second cheapest" or "the second list"; -1 for "the last"."""
    size: int = 1
    """2 for "the first two"."""
    negated: bool = False
    separate: bool = False
    """Whether an "and", an "or" or a comma comes before it."""
    from_words: bool = True
    text: str = ""
    at: int = -1
    """Where it starts in the message, if it was read from the words."""
    may_be_day: bool = False
    """As in "the 7th"."""


class Wording(NamedTuple):
    """An item's share of the text."""

    vocabulary: Vocabulary | None = None
    text: str = ""
    terms: Sequence[Token] = ()

    @property
    def wanted(self) -> str:
        """The describing text outside negations, without values and pointers."""
        return self._joined(1)

    @property
    def unwanted(self) -> str:
        """The describing text inside negations."""
        return self._joined(-1)

    @property
    def mentions_it(self) -> bool:
        return any("IT" in token.tags for token in self.terms)

    @property
    def _picking(self) -> str:
        """The words from the first that picks a frame, or might, to the last."""
        own = [
            t
            for t in self.terms
            if t.word and t.why not in ("talk", "count", "collection", *ASIDES) and "CHANGE" not in t.tags
        ]
        return self.written(min(own, key=lambda t: t.start), max(own, key=lambda t: t.end))[:100] if own else ""

    def written(self, first: Token, last: Token | None = None) -> str:
        return self.text[first.start : (last or first).end]

    def _joined(self, sign: int) -> str:
        tokens = [
            token
            for token in self.terms
            if token.sign == sign and token.tags & {"content", "talk", "IT", "THING", "RANGE", "SLOT"}
        ]
        has_content = any(token.tags & {"content", "RANGE"} and token.role not in ASIDES for token in tokens)
        return " ".join(map(self.written, tokens)) if has_content else ""


def pointers_of(reference: Reference) -> tuple[Pointer, ...]:
    return tuple(_pointers(reference, False))


def _pointers(reference: Reference, negated: bool) -> Iterator[Pointer]:
    if (select := reference.select) and not (select.kind == "all" and reference.among):
        size, may_be_day = 1 if select.kind == "all" else select.size, any(each.ranges for each in reference.rivals)
        yield Pointer(*select[:3], size, negated, False, select.at >= 0, select.text, select.at, may_be_day)
    if reference.other:
        yield Pointer("other", negated=negated, text=reference.other)
    if (pool := reference.pool) and pool.kind in ("list", "everything"):
        yield Pointer(pool.kind, rank=pool.rank, text=pool.text)
    for part in (*reference.among, *reference.rivals):
        is_listed = not select or select.kind == "all" or part in reference.rivals
        yield from (pointer._replace(separate=is_listed) for pointer in _pointers(part, negated))
    for part in reference.without:
        yield from _pointers(part, True)


def with_pointers(reference: Reference, pointers: Sequence[Pointer]) -> Reference:
    """The reference with these pointers in the place of its own."""
    plain = Reference(locale=reference.locale)
    without = tuple(_pointing(plain, [each]) for each in pointers if each.negated and each.kind != "all")
    groups: list[list[Pointer]] = []
    for pointer in (each for each in pointers if not each.negated):
        if not groups or (pointer.separate and pointer.kind in ("ordinal", "middle", "least", "most")):
            groups.append([])
        groups[-1].append(pointer)
    bare = reference._replace(select=None, pool=None, other="", step=0, among=(), rivals=(), without=without)
    if len(groups) > 1:
        return bare._replace(select=Select("all"), among=tuple(_pointing(plain, group) for group in groups))
    return _pointing(bare, groups[0]) if groups else bare


def _pointing(reference: Reference, pointers: list[Pointer]) -> Reference:
    selects = []
    for pointer in pointers:
        if pointer.kind == "other":
            reference = reference._replace(other=pointer.text or "other")
        elif pointer.kind == "list" or pointer.kind == "everything":
            reference = reference._replace(pool=Pool(pointer.kind, pointer.rank, pointer.text))
        else:
            selects.append(Select(pointer.kind, *pointer[1:4], pointer.text, pointer.at))
    selects.sort(key=lambda select: select.kind in ("all", "back"))
    among = [Reference(locale=reference.locale, select=each) for each in selects[1:] if each.size > 1]
    return reference._replace(select=selects[0] if selects else None, among=tuple(among))


def with_wording(reference: Reference, wording: Wording) -> Reference:
    """Without its words, an item has no names, no description and no doubts."""
    return reference if wording.terms else reference._replace(names=(), clues=(), unexplained=(), doubt=Doubt.NONE)
