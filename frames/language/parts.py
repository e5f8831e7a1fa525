"""Cutting a message where its values show that another item begins: "a large latte and a small tea" is two."""

from __future__ import annotations

from collections import Counter
from itertools import pairwise, takewhile

from .tokens import NAMING, Token

Part = list[Token]

JOINING = frozenset(("separators", "or", "stop"))
_OPENING = frozenset(("the", "indefinite", "COUNT", "OTHER"))
_COUNTABLE = frozenset(("VALUE", "CHANGE", "NAME", "SELECT", "OTHER", "RANGE", "THING", "IT"))
_COUNT, _THING = "how many", "the thing"


def without_idle_counts(tokens: list[Token]) -> list[Token]:
    """A second count that counts no thing corrects the first ("two, no, three") or is an aside ("one each")."""
    counts = [at for at, token in enumerate(tokens) if "COUNT" in token.tags]
    idle = {at for at in counts if tokens[at].sign < 0 and len(counts) > 1}
    for earlier, at in pairwise([at for at in counts if at not in idle]):
        following = takewhile(lambda token: token.tags.isdisjoint(JOINING), tokens[at + 1 :])
        preceding = list(takewhile(lambda token: token.tags.isdisjoint(JOINING), tokens[at - 1 : earlier : -1]))
        if not any(map(_is_countable, (*following, *preceding))) and not _is_for_a_thing(tokens[at + 1 : at + 4]):
            idle.add(earlier if any("corrections" in token.tags for token in tokens[earlier:at]) else at)
    return [token for at, token in enumerate(tokens) if at not in idle] if idle else tokens


def _is_countable(token: Token) -> bool:
    return bool(token.tags & _COUNTABLE) or (token.role == NAMING and token.why != "talk")


def _is_for_a_thing(following: list[Token]) -> bool:
    """ "Two for the cruise", unlike "one for my dad"."""
    return len(following) == 3 and all(tag in t.tags for tag, t in zip(("for_day", "the", "word"), following))


def parts_of(tokens: list[Token]) -> list[Part]:
    """If the entities have groups, each group is an item. Otherwise a slot that is given again starts one."""
    values = [token for token in tokens if "VALUE" in token.tags]
    if len({token.meaning.group for token in values} - {None}) > 1:
        return _by_group(tokens, values)
    cuts, seen = [0], dict[str, int]()
    for at, token in enumerate(tokens):
        if (slot := _single_slot(token)) is None:
            continue
        if seen.get(slot, -1) >= cuts[-1] and not _only_repeats(tokens, seen[slot], at):
            cuts.append(_cut_between(tokens, seen[slot], at))
        seen[slot] = at
    return [tokens[first:stop] for first, stop in pairwise([*cuts, len(tokens)])]


def with_common_values(parts: list[Part], shares_refusals: bool) -> list[Part]:
    """A carry-over value that is said once goes to every item, as Pune does in "Goa or Bali from Pune"."""
    values = [token for part in parts for token in part if "VALUE" in token.tags]
    times = Counter(token.meaning.slot.name for token in values if not token.meaning.negated)
    is_grouped = len({token.meaning.group for token in values} - {None}) > 1

    def is_common(token: Token) -> bool:
        slot, _, _, group, negated = token.meaning
        if is_grouped and group:
            return False
        return shares_refusals and not slot.is_list if negated else slot.carry_over and times[slot.name] == 1

    common = list(filter(is_common, values))
    return [part + [token for token in common if token not in part] for part in parts]


def _single_slot(token: Token) -> str | None:
    """What an item has only one of."""
    if "COUNT" in token.tags:
        return _COUNT
    if "VALUE" not in token.tags or token.meaning.negated:
        return None
    slot = token.meaning.slot
    return _THING if slot.starts_item else None if slot.is_list else slot.name


def _only_repeats(tokens: list[Token], earlier: int, later: int) -> bool:
    """ "A regular latte with caffeine" is one drink, and "a cola and a cola" is two."""
    first, second = tokens[earlier], tokens[later]
    if "VALUE" not in first.tags or first.meaning[:2] != second.meaning[:2] or first.start == first.end:
        return False
    is_last = later + 1 == len(tokens) or "VALUE" not in tokens[later + 1].tags
    return is_last and not any(
        token.tags & _OPENING or (token.tags & JOINING and "comma" not in token.tags) for token in tokens[earlier:later]
    )


def _cut_between(tokens: list[Token], earlier: int, later: int) -> int:
    """At the last "and a", else at the last "and" or "a", else before the values that stand before the thing."""
    values = [at for at in range(earlier, later + 1) if tokens[at].tags & {"VALUE", "COUNT"}]
    gaps = [_marks(tokens, before, after) for before, after in pairwise(values)][::-1]
    for wanted in (all, any):
        if marks := next((marks for marks in gaps if wanted(marks)), None):
            return marks[0] or marks[1]
    has_link = any("links" in token.tags for token in tokens[earlier:later])
    while (
        has_link and later - 1 > earlier and _single_slot(tokens[later - 1]) and "links" not in tokens[later - 2].tags
    ):
        later -= 1
    return later


def _marks(tokens: list[Token], before: int, after: int) -> tuple[int, int]:
    """Where the last "and" and the last article between two values stand, or 0. "Ham and olives" is one list."""
    gap = range(after, before, -1)
    opening = next((at for at in gap if tokens[at].tags & _OPENING), 0)
    is_one_list = all("VALUE" in tokens[at].tags and tokens[at].meaning.slot.is_list for at in (before, after))
    joining = next((at for at in gap if tokens[at].tags & JOINING), 0)
    return joining if opening or not is_one_list else 0, opening


def _by_group(tokens: list[Token], values: list[Token]) -> list[Part]:
    """A token without a group goes with the nearest value that has one, on its own side of an "and" if possible."""
    sides = list(_sides(tokens))
    grouped = [at for at, token in enumerate(tokens) if token in values and token.meaning.group]
    parts: dict[str, Part] = {}
    for at, token in enumerate(tokens):
        nearest = min(grouped, key=lambda o: (abs(sides[o] - sides[at]), sides[o] > sides[at], abs(o - at)))
        parts.setdefault(tokens[nearest].meaning.group, []).append(token)
    return list(parts.values())


def _sides(tokens: list[Token]) -> list[int]:
    sides, side = [], 0
    for token in tokens:
        side += bool(token.tags & JOINING)
        sides.append(side)
    return sides
