"""Cutting a message where its values show that another item begins: "a large latte and a small tea" is two."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Set
from itertools import accumulate, pairwise, takewhile

from .phrases import says_all
from .tokens import NAMING, Token, tags_of

Part = list[Token]

JOINING = frozenset(("separators", "or", "stop"))
_OPENING = frozenset(("the", "indefinite", "COUNT", "OTHER"))
_COUNTABLE = frozenset(("VALUE", "CHANGE", "NAME", "SELECT", "OTHER", "RANGE", "THING", "IT"))
REACH = 20
"""How many tokens after a count its thing may stand. The limit keeps long messages linear."""
_COUNT, _THING = "how many", "the thing"


def until(tokens: Iterable[Token], tags: Set[str]) -> Part:
    """The tokens before the first that has one of the tags."""
    return list(takewhile(lambda token: token.tags.isdisjoint(tags), tokens))


def is_and(token: Token) -> bool:
    return "separators" in token.tags and "comma" not in token.tags


def without_idle_counts(tokens: list[Token]) -> list[Token]:
    """Of several counts, some count nothing: the "two" of "two, no, three", or the "one" of "two, one each"."""
    counts = [at for at, token in enumerate(tokens) if "COUNT" in token.tags]
    idle = _idle_among(tokens, counts) if len(counts) > 1 else ()
    return [token for at, token in enumerate(tokens) if at not in idle] if idle else tokens


def _idle_among(tokens: list[Token], counts: list[int]) -> set[int]:
    """One that is turned down is idle, and so is the 1 that an NLU makes of "a".

    So is a later one that counts no thing, unless it corrects the earlier one.
    """
    idle = {
        at for at in counts if tokens[at].sign < 0 or (not tokens[at].word and tokens[at].meaning == (1, "exactly"))
    }
    for earlier, at in pairwise(sorted(set(counts) - idle)):
        if _is_overruled(tokens[earlier + 1 : at]):
            idle.add(earlier)
        elif not _counts_a_thing(tokens[earlier + 1 : at], tokens[at + 1 : at + REACH]):
            between = tags_of(tokens[earlier:at])
            follows_from_it = "CLAUSE" in between and tokens[earlier].meaning.how == "exactly"
            idle.add(earlier if follows_from_it or "corrections" in between else at)
    return idle


def _is_overruled(between: list[Token]) -> bool:
    """As the first count of "four is a bit much, make it two" is, by the words up to the second."""
    is_made_anew = len(between) > 1 and "making" in between[-2].tags and "IT" in between[-1].tags
    return is_made_anew and tags_of(between[:-2]).isdisjoint(_COUNTABLE) and not any(map(is_and, between))


def _counts_a_thing(before: list[Token], after: list[Token]) -> bool:
    """The count between these tokens has a thing in its clause. "Two for the cruise" has, unlike "one for my dad"."""
    clause = until(reversed(before), JOINING) + until(after, JOINING)
    if not clause and (any(map(is_and, before)) or "comma" in tags_of(before[:1])):  # "the Tilda, 3, and the Vera, 2"
        clause = until(reversed(before[:-1]), JOINING)
    is_for_a_thing = sum(tag in token.tags for tag, token in zip(("for_day", "the", "word"), after)) == 3
    return is_for_a_thing or any(token.tags & _COUNTABLE or token.role == NAMING for token in clause)


def parts_of(tokens: list[Token]) -> list[Part]:
    """If the entities have groups, each group is an item. Otherwise a slot that is given again starts one."""
    values = [token for token in tokens if "VALUE" in token.tags]
    if len({token.meaning.group for token in values} - {None}) > 1:
        return _by_group(tokens)
    cuts = [0]
    seen: dict[str, int] = {}
    for at, token in enumerate(tokens):
        if (slot := _single_slot(token)) is None:
            continue
        if seen.get(slot, -1) >= cuts[-1] and not _only_repeats(tokens, seen[slot], at):
            cuts.append(_cut_between(tokens, seen[slot], at))
        seen[slot] = at
    return [tokens[first:stop] for first, stop in pairwise([*cuts, len(tokens)])]


def with_common_values(parts: list[Part], shares_refusals: bool) -> list[Part]:
    """A carry-over value that is said once goes to every item, as Pune does in "Goa or Bali from Pune".

    A fact, or one after a name, tells what a thing is: the Tilda of "one Tilda and two Vera scarves" is no scarf.
    """
    values = [token for part in parts for token in part if "VALUE" in token.tags]
    times = Counter(token.meaning.slot.name for token in values if not token.meaning.negated)
    summed_up = _said_of_all(parts[-1])
    after_a_name = {token for part in parts for name, token in pairwise(part) if "NAME" in name.tags}

    def is_common(token: Token) -> bool:
        slot, _, _, group, negated = token.meaning
        if group:
            return False
        if token in summed_up:
            return True
        is_a_kind = slot.fixed or token in after_a_name
        return shares_refusals if negated else slot.carry_over and times[slot.name] == 1 and not is_a_kind

    common = list(filter(is_common, values))
    return [part + [token for token in common if token not in part] for part in parts]


def _said_of_all(last: Part) -> Part:
    """The "large" of "a latte and a tea, both large". In "a latte and two teas, both large", it is the teas'."""
    for at, (before, token) in enumerate(pairwise(last), 1):
        if before.tags & {"comma", "VALUE"} and says_all(token):
            is_own = any(each.meaning.number != 1 for each in last[:at] if "COUNT" in each.tags)
            return [] if is_own else until(last[at + 1 :], {"stop", "NAME", "COUNT"})
    return []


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
    if first.meaning[:2] != second.meaning[:2] or first.start == first.end:
        return False
    is_apart = any(token.tags & (_OPENING | JOINING) and "comma" not in token.tags for token in tokens[earlier:later])
    return not is_apart and "VALUE" not in tags_of(tokens[later + 1 : later + 2])


def _cut_between(tokens: list[Token], earlier: int, later: int) -> int:
    """At the last "and a", else at the last "and" or "a", else before the values that stand before the thing."""
    values = [at for at in range(earlier, later + 1) if tokens[at].tags & {"VALUE", "COUNT"}]
    gaps = [_marks(tokens, before, after) for before, after in pairwise(values)][::-1]
    for wanted in (all, any):
        if marks := next((marks for marks in gaps if wanted(marks)), None):
            return marks[0] or marks[1]
    return _start_of_thing(tokens, earlier, later)


def _start_of_thing(tokens: list[Token], earlier: int, at: int) -> int:
    """In "a latte with oat large mocha", "large" goes with the mocha, but the first value after "with" does not."""
    link = max((each for each in range(earlier, at) if "links" in tokens[each].tags), default=at)
    while (_single_slot(tokens[at - 1]) or "word" in tokens[at - 1].tags) and "VALUE" in tags_of(tokens[link : at - 1]):
        at -= 1
    return at


def _marks(tokens: list[Token], before: int, after: int) -> tuple[int, int]:
    """Where the last "and" or "make" and the last article in a gap stand, or 0. "Ham and olives" is one list."""
    gap = range(after, before, -1)
    opening = next((at for at in gap if tokens[at].tags & _OPENING), 0)
    is_one_list = all("VALUE" in tokens[at].tags and tokens[at].meaning.slot.is_list for at in (before, after))
    joining = next((at for at in gap if tokens[at].tags & (JOINING | {"making"})), 0)
    return 0 if is_one_list else joining, opening


def _by_group(tokens: list[Token]) -> list[Part]:
    """A token without a group goes with the nearest value that has one, on its own side of an "and" if possible."""
    sides = list(accumulate(int(bool(token.tags & JOINING)) for token in tokens))
    grouped = [at for at, token in enumerate(tokens) if "VALUE" in token.tags and token.meaning.group]
    parts: dict[str, Part] = {}
    for at, token in enumerate(tokens):
        nearest = min(grouped, key=lambda o: (abs(sides[o] - sides[at]), sides[o] > sides[at], abs(o - at)))
        parts.setdefault(tokens[nearest].meaning.group, []).append(token)
    return list(parts.values())
