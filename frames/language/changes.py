"""What a message changes. In "make the latte large", `latte` picks a frame, and `large` is written to it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import dropwhile, groupby, takewhile
from typing import NamedTuple

from ..resolve.fit import compare
from ..resolve.reference import Reference
from .explaining import explain_the_rest
from .occasion import Occasion
from .parts import until
from .phrases import Phrase
from .taking_off import take_off_what_is_swapped
from .tokens import PICKING, POINTING, SEEKING, Token, tags_of

_BEFORE_A_PICK = POINTING | {"the", "demonstratives"}
_BEFORE_A_CHANGE = PICKING | {"IT", "indefinite", "links", "for_day", "COUNT", "all_but"}
_TELLING_MORE = _BEFORE_A_CHANGE | {"the", "making", "swaps", "instead", "not", "separators"}


class _Lead(NamedTuple):
    """The values in a row with which a phrase may pick its line: "make the *small latte large*"."""

    values: list[Token]
    is_definite: bool
    follows_pointer: bool
    after: set[str]
    """The tags of the next token."""


def mark_changes(occasion: Occasion, phrases: Sequence[Phrase], new: Sequence[int]) -> None:
    """Tag the values that an update writes. `new` are the positions of the entities with that role."""
    tokens = [token for phrase in phrases for token in phrase.tokens]
    values = list(filter(_is_value, tokens))
    picks = (
        _replaced(occasion, tokens)
        or _restated(occasion, tokens, new)
        or _picks(occasion, phrases, values, new) + _lacked(tokens)
    )
    changes = set(values).difference(picks, _excepted(tokens), _ordered(occasion, phrases))
    things = set(filter(occasion.is_a_thing, changes))
    if all(map(_is_refused, things)):  # "not the tea" must not leave a line without its drink
        changes -= things
    for token in changes:
        occasion.sentence.mark_as_change(token)
    take_off_what_is_swapped(occasion, values)


def _replaced(occasion: Occasion, tokens: list[Token]) -> list[Token]:
    """In "a chai instead of the small tea", what is refused picks the line, since nothing else does."""
    signs = sorted(token.sign > 0 for token in tokens if "THING" in token.tags or occasion.is_a_thing(token))
    if signs != [False, True] or any(map(_points, tokens)):
        return []
    picks = [token for token in filter(_is_refused, tokens) if not token.meaning.slot.is_list]
    for token in picks:
        token.meaning, token.sign = token.meaning._replace(negated=False), 1
    return picks


def _restated(occasion: Occasion, tokens: list[Token], new: Sequence[int]) -> list[Token]:
    """If a line is a mocha already, "I said small mocha" is about that line, and turns no other into one."""
    things, values = list(filter(occasion.is_a_thing, tokens)), list(filter(_is_wanted, tokens))
    is_bare = not new and tags_of(tokens).isdisjoint(_TELLING_MORE)
    return things if is_bare and len(things) == 1 < len(values) and occasion.is_on_a_line(things[0]) else []


def _points(token: Token) -> bool:
    return token.sign > 0 and not token.tags.isdisjoint(PICKING | {"the"})


def _excepted(tokens: list[Token]) -> list[Token]:
    """In "oat in all but the small one", what is refused tells which line stays as it is."""
    from_except = list(dropwhile(lambda token: "exceptions" not in token.tags, tokens))
    return list(filter(_is_refused, from_except)) if "the" in tags_of(from_except[1:2]) else []


def _ordered(occasion: Occasion, phrases: Sequence[Phrase]) -> list[Token]:
    """In "make the tea large and add a small mocha", the tea does not become a mocha."""
    ordered: list[Token] = []
    for phrase in phrases:
        adds = bool(phrase.having(("adding",))) and occasion.sentence.tags.isdisjoint(("instead", "instead_of"))
        if (adds or phrase.joint == "and" or phrase.having(("also",))) and _opens_with_a_thing(occasion, phrase):
            ordered += phrase.having(("VALUE",))
        elif adds:
            ordered += filter(occasion.is_a_thing, phrase.tokens)
    return ordered


def _opens_with_a_thing(occasion: Occasion, phrase: Phrase) -> bool:
    lead = until(phrase.tokens, {"VALUE"})
    values = takewhile(_is_value, phrase.tokens[len(lead) :])
    is_new = "indefinite" in tags_of(lead[-1:]) or {"adding", "COUNT"} <= tags_of(lead)
    return (
        is_new and tags_of(lead).isdisjoint(("IT", "the", "making", "swaps")) and any(map(occasion.is_a_thing, values))
    )


def _lacked(tokens: list[Token]) -> list[Token]:
    """The sugar of "the one without sugar" picks a line too."""
    return [value for one, value in zip(tokens, tokens[2:]) if "THING" in one.tags and _is_refused(value)]


def _picks(occasion: Occasion, phrases: Sequence[Phrase], values: list[Token], new: Sequence[int]) -> list[Token]:
    """Each phrase's leading values. Where the role `new` or "two fewer" tells the change, the other values."""
    told = {phrase for phrase in phrases if new or "fewer" in _kinds_of_count([phrase])}
    picks = [t for phrase in told for t in phrase.having(("VALUE",)) if not _is_plainly_a_change(occasion, t, new)]
    leads = [
        lead for phrase in phrases if phrase not in told and (lead := _lead(occasion, phrase, phrase is phrases[0]))
    ]
    # "Two of the lattes" takes a part of a line, and "the latte and the mocha, two of each" gives new counts.
    counts = _kinds_of_count(phrases) - ({"of them"} if "each" not in occasion.sentence.tags else set())
    has_change = bool(counts) or _has_a_change_besides(occasion, leads, values)
    return picks + [token for lead in leads for token in _picks_in(occasion, lead, values[-1], has_change)]


def _kinds_of_count(phrases: Sequence[Phrase]) -> set[str]:
    return {token.meaning.how for phrase in phrases for token in phrase.having(("COUNT",))}


def _is_plainly_a_change(occasion: Occasion, token: Token, new: Sequence[int]) -> bool:
    value = token.meaning
    return value.source in (*new, None) or (value.negated and occasion.is_option(value.slot.name))


def _has_a_change_besides(occasion: Occasion, leads: list[_Lead], values: list[Token]) -> bool:
    """Another value or, after a thing, an unknown word, as in "make the small mocha hot"."""
    tokens = occasion.sentence.tokens
    if len(values) > sum(len(lead.values) for lead in leads) or "CHANGE" in tags_of(tokens):
        return True
    if not (values and occasion.is_a_thing(values[-1])):
        return False
    explain_the_rest(occasion)
    return not all(token.why for token in tokens)


def _lead(occasion: Occasion, phrase: Phrase, is_first: bool) -> _Lead | None:
    """A definite run of values, or else one that opens the message. "The honey off the latte" picks by the latte."""
    tokens = phrase.tokens
    runs = [list(run) for is_wanted, run in groupby(tokens, _is_wanted) if is_wanted]
    if not runs:
        return None
    definite = [run for run in runs if _is_definite(occasion, tokens, run)]
    run = min(definite, key=lambda each: each[0].meaning.slot.is_list, default=runs[0])
    at = tokens.index(run[0])
    before, after = tokens[:at], tags_of(tokens[at + len(run) :][:1])
    if not (definite or _opens(occasion, phrase, run, is_first)):
        return None
    follows_a_noun = any("noun" in token.tags and occasion.is_in_a_frame(token) for token in before[-1:])
    follows_pointer = bool(tags_of(before[-1:]) & POINTING) or (follows_a_noun and "content" not in after)
    return _Lead(run, bool(definite) or not is_first, follows_pointer, after)


def _opens(occasion: Occasion, phrase: Phrase, run: list[Token], is_first: bool) -> bool:
    """Without "the", a later phrase picks only by a thing: "and mocha small", or "and mocha" if a line is one."""
    is_a_line = len(run) > 1 or (phrase.joint == "and" and _holders(occasion, run) > 0)
    may_open = is_first or (occasion.is_a_thing(run[0]) and is_a_line)
    return may_open and tags_of(phrase.tokens[: phrase.tokens.index(run[0])]).isdisjoint(_BEFORE_A_CHANGE)


def _is_definite(occasion: Occasion, tokens: list[Token], run: list[Token]) -> bool:
    """As after "the" or a pointer. So are "two more lattes", if there is a latte."""
    first, at = run[0], tokens.index(run[0])
    later = (token for token in occasion.sentence.tokens if token.start > first.start and _is_wanted(token))
    if first.role in SEEKING and any(token.meaning.slot is first.meaning.slot for token in later):
        return True  # "change the one with oat to soy"
    before = [token for token in tokens[:at] if token.tags.isdisjoint(("content", "of"))]
    if "THING" in tags_of(tokens[at + len(run) :][:1]) and "stop" in tags_of(before[-1:]):
        return True  # "sorry, red ones to 4"
    if "COUNT" in tags_of(before[-1:]):
        return _holders(occasion, [token for token in run if _tells_a_thing(occasion, token)]) > 0
    return bool(tags_of(before[-1:]) & _BEFORE_A_PICK) and "IT" not in tags_of(before)


def _tells_a_thing(occasion: Occasion, token: Token) -> bool:
    """As an offer's category does, and an option does not."""
    return occasion.is_a_thing(token) or (bool(occasion.offers) and not occasion.is_option(token.meaning.slot.name))


def _picks_in(occasion: Occasion, lead: _Lead, last: Token, has_change: bool) -> list[Token]:
    """`last` is the message's last value, and `has_change` tells whether it has a change outside its leads."""
    tags = occasion.sentence.tags
    if lead.after & {"THING", "things"} and "adding" not in tags:  # "the large one", but not "add the hazelnut one"
        is_a_wish = lead.values == [last] and not (has_change or "the" in tags or _holders(occasion, [last]))
        return [] if is_a_wish else lead.values  # "big one", when no line is big
    run = lead.values[:-1] if _ends_with_a_change(occasion, lead, last, has_change) else lead.values
    is_all_that_is_said = run == [last] and not has_change  # "I'd like the caramel"
    must_pick = lead.is_definite and not (lead.follows_pointer or is_all_that_is_said)
    return _held(occasion, run, lead.follows_pointer) or (run[:1] if must_pick else [])


def _ends_with_a_change(occasion: Occasion, lead: _Lead, last: Token, has_change: bool) -> bool:
    """As "the latte large", "the second large" and "large, not small" do, unlike "the latte to a mocha"."""
    end = lead.values[-1]
    if end is last:
        return not has_change and (lead.follows_pointer or not lead.is_definite or len(lead.values) > 1)
    if "swap_links" in lead.after and ("links" not in lead.after or "swaps" in occasion.sentence.tags):
        return False
    is_corrected = last.meaning.negated and not lead.is_definite
    return end.meaning.slot is last.meaning.slot and (len(lead.values) > 1 or lead.follows_pointer or is_corrected)


def _held(occasion: Occasion, run: list[Token], follows_pointer: bool) -> list[Token]:
    """The first values that a frame holds together. "The second large ..." only picks among several large ones."""
    for at, token in enumerate(run):
        if _holders(occasion, run[: at + 1]) < (2 if follows_pointer and _is_a_quality(occasion, token) else 1):
            return run[:at]
    return run


def _is_a_quality(occasion: Occasion, token: Token) -> bool:
    tags, *_ = occasion.words.entry(token.word or "·")
    return occasion.is_option(token.meaning.slot.name) or "adjective" in tags


def _holders(occasion: Occasion, tokens: list[Token]) -> int:
    """How many frames hold all these values, each in a slot of its own."""
    said = {token.meaning.slot.name: token.meaning.slot.stored(token.meaning.value) for token in tokens}
    if not said or len(said) < len(tokens):
        return 0
    fits = compare(occasion.frames, Reference(said, locale=occasion.words.locale), approximate=True)
    return sum(not fit.conflicts and not fit.open for fit in fits)


def _is_value(token: Token) -> bool:
    return "VALUE" in token.tags


def _is_wanted(token: Token) -> bool:
    return "VALUE" in token.tags and not token.meaning.negated


def _is_refused(token: Token) -> bool:
    return "VALUE" in token.tags and token.meaning.negated
