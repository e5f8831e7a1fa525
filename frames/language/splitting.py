"""Cutting a message's values into items: "a large latte and a small tea" is two."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

from ..model.message import Message
from .slot_filling import Filling
from .spans import Span, overlap
from .wording import Wording

_MOST_PARTS = 20


class Said(NamedTuple):
    start: int
    end: int
    filling: Filling


class Part(NamedTuple):
    """One item's values, and its stretch of the text."""

    said: list[Said]
    start: int
    end: int


def _counted_once(fillings: list[Filling], spans: Sequence[Span | None]) -> list[Filling]:
    """Of two reports of one span, keep the longer, and then the one that says more."""
    if len(fillings) < 2:
        return fillings
    located = {f.source: span for f in fillings if f.source is not None and (span := spans[f.source])}
    ordered = sorted(located.values())
    if not any(map(overlap, ordered, ordered[1:])):
        return fillings

    def detail(filling: Filling) -> tuple[int, bool, bool]:
        start, end = located[filling.source or 0]
        has_role = filling.negated or all(mapping.role for mapping in filling.slot.mappings)
        return start - end, not has_role, filling.group is None

    kept: list[Filling] = []
    for filling in sorted((f for f in fillings if f.source in located), key=detail):
        span = located[filling.source or 0]
        if not any(
            other.source != filling.source
            and (span == located[other.source or 0] or other.slot is filling.slot)
            and overlap(span, located[other.source or 0])
            for other in kept
        ):
            kept.append(filling)
    return [f for f in fillings if f.source not in located or f in kept]


def in_spoken_order(fillings: list[Filling], spans: Sequence[Span | None], message: Message) -> list[Said]:
    """A value that is not in the text stands just before the next one that is."""
    said, following = [], len(message.text)
    for filling in reversed(_counted_once(fillings, spans)):
        span = spans[filling.source] if filling.source is not None else None
        following, end = span or (following, following)
        said.append(Said(following, end, filling))
    said.reverse()
    return sorted(said, key=itemgetter(0))


def may_name_several(said: list[Said]) -> bool:
    slots = [each.filling.slot.name for each in said if not (each.filling.slot.is_list or each.filling.negated)]
    return len(slots) > len(set(slots)) or len({each.filling.group for each in said} - {None}) > 1


def parts_of(said: list[Said], wording: Wording) -> list[Part]:
    separators = [term.start for term in wording.terms if term.kind == "separators"]
    articles = [term.start for at, term in enumerate(wording.terms) if wording.is_among(at, "the", "indefinite")]
    grouped = len({each.filling.group for each in said} - {None}) > 1
    groups = _by_group(said, separators) if grouped else _by_repetition(said, separators, articles)
    starts = [0]
    for before, group in zip(groups, groups[1:]):
        gap = before[-1].end, group[0].start
        cut = _last_between(separators, *gap) or _last_between(articles, *gap) or gap[1]
        starts.append(max(cut, starts[-1]))
    times = Counter(each.filling.slot.name for each in said if not each.filling.negated)
    for each in said:
        slot = each.filling.slot
        rules_out = each.filling.negated and not slot.is_list
        said_once = not each.filling.negated and slot.carry_over and times[slot.name] == 1
        if (rules_out or said_once) and not (grouped and each.filling.group):
            for group in groups:
                if each not in group:
                    group.append(each)
    return list(map(Part, groups, starts, [*starts[1:], len(wording.text) + 1]))


def parts_by_count(said: list[Said], wording: Wording) -> list[Part]:
    """In "two Arias and a Calma" the count is the only value, and "a" shows that it is not the Calma's."""
    cuts = [0, *(term.start for term in wording.terms if term.kind == "separators"), len(wording.text) + 1]
    singles = [
        term.start
        for at, term in enumerate(wording.terms)
        if wording.is_among(at, "indefinite") and wording.kind_at(at + 1) == "word"
    ]
    parts: list[Part] = []
    for start, end in zip(cuts, cuts[1:]):
        own = [each for each in said if start <= each.start < end]
        if own or _last_between(singles, start, end) is not None:
            parts.append(Part(own, start if parts else 0, end))
        elif parts:
            parts[-1] = parts[-1]._replace(end=end)
    return parts if 1 < len(parts) <= _MOST_PARTS else []


def _last_between(offsets: list[int], start: int, end: int) -> int | None:
    at = bisect_left(offsets, end) - 1
    return offsets[at] if at >= 0 and offsets[at] >= start else None


def _by_repetition(said: list[Said], separators: list[int], articles: list[int]) -> list[list[Said]]:
    """A repeated slot starts an item: after the last separator between the two values, else at the second."""
    parts: list[list[Said]] = [[]]
    for each in said:
        slot, part = each.filling.slot, parts[-1]
        earlier = [at for at, other in enumerate(part) if other.filling.slot is slot and not other.filling.negated]
        if earlier and not slot.is_list and not each.filling.negated:
            values = [*part, each]
            cuts = (
                at
                for at in range(len(part), earlier[0], -1)
                if _parted(values[at - 1], values[at], separators, articles)
            )
            cut = next(cuts, len(part))
            parts[-1:] = [part[:cut], part[cut:]]
        parts[-1].append(each)
    return parts


def _parted(a: Said, b: Said, separators: list[int], articles: list[int]) -> bool:
    """The "and" of "ham and olives" only joins a list, unlike that of "with honey and an oat latte"."""
    separator = _last_between(separators, a.end, b.start)
    if separator is None:
        return False
    return not (a.filling.slot.is_list and b.filling.slot.is_list) or bool(_last_between(articles, separator, b.start))


def _by_group(said: list[Said], separators: list[int]) -> list[list[Said]]:
    """A value without a group joins the group that it was said with."""
    grouped = [each for each in said if each.filling.group is not None]
    parts: dict[str | None, list[Said]] = {}
    for each in said:
        partner = each if each in grouped else min(grouped, key=lambda other: _distance(each, other, separators))
        parts.setdefault(partner.filling.group, []).append(each)
    return list(parts.values())


def _distance(value: Said, other: Said, separators: list[int]) -> tuple[int, bool, int]:
    between = abs(bisect_right(separators, value.start) - bisect_right(separators, other.start))
    gap = max(other.start - value.end, value.start - other.end)
    return between, between > 0 and other.start > value.start, gap
