"""Settling the entities that are numbers or times, once the words have been read.

Extractors also mark the "one" of "the red one", the "third" of "book the third" and the 100 of "under 100". So the
words come first, and such an entity becomes a value only if they have not explained it otherwise.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from datetime import datetime
from operator import itemgetter
from typing import Any

from ..model.message import additional_info
from ..model.values import Interval, key
from ..quantities.comparing import same
from ..quantities.duckling import tests_of
from ..resolve.reference import Range
from .entities import Said, as_value
from .occasion import Occasion
from .sentence import Replacement, Sentence
from .tokens import ASIDES, REASON, SAID_OF_IT, SEEKING, Token, tags_of

_POINTERS = frozenset(("SELECT", "POOL", "OTHER", "BESIDE", "THING", "IT"))
_RELATIVE = frozenset(("relative_days", "next", "demonstratives"))
_SAID_IN_PASSING = ASIDES | {SAID_OF_IT}


def settle_figures(occasion: Occasion, said: Sequence[Said]) -> None:
    sentence = occasion.sentence
    for each in said:
        _free_the_counted_word(occasion, each)
    figures = [each for each in said if each.waits or _is_in_a_range(sentence, each)]
    if replacements := [new for each in figures if (new := _settled(occasion, each))]:
        sentence.replace(sorted(replacements, key=itemgetter(0)))


def _free_the_counted_word(occasion: Occasion, said: Said) -> None:
    """ "The two banana ones" looks like "the two litre ones". If the NLU calls it a count, "banana" is no unit."""
    sentence = occasion.sentence
    at, stop = sentence.under(said.start, said.end)
    if said.filling.slot.name == occasion.count and stop == at + 1 and sentence.has(at, "RANGE"):
        token = sentence.tokens[at]
        unit = occasion.words.stem(token.word.partition(" ")[2])
        if token.start == said.start and token.end > said.end and unit in occasion.index.stems:
            sentence.take_apart(at)


def _is_in_a_range(sentence: Sentence, said: Said) -> bool:
    """As the text value "5 kg" is in "under 5 kg"."""
    return "RANGE" in sentence.tags and "RANGE" in tags_of(sentence.tokens[slice(*sentence.under(*said[:2]))])


def _settled(occasion: Occasion, said: Said) -> Replacement | None:
    """A range, a value, or nothing if the words say it all."""
    sentence = occasion.sentence
    first, stop = sentence.under(said.start, said.end)
    # An interval may come without its place in the text.
    tokens = sentence.tokens[first:stop] or [token for token in sentence.tokens if "RANGE" in token.tags][:1]
    if _needs_the_extractor(occasion, said, tokens) and (wanted := _extractors_range(occasion, said, tokens)):
        return stop, stop, "RANGE", wanted
    if _is_counted(occasion, said, tokens, first) or _picks(occasion, said, tokens) or _is_unserved(occasion, tokens):
        return None
    return as_value(occasion, said.filling, (first, stop))


def _is_unserved(occasion: Occasion, tokens: list[Token]) -> bool:
    """An entity does not make a plain count of "at least 3", or one to remove of "two is enough"."""
    return any("UNSERVED" in token.tags and (" " in token.word or occasion.action == "remove") for token in tokens)


# --- Counts


def _is_counted(occasion: Occasion, said: Said, tokens: list[Token], at: int) -> bool:
    """Whether the words have read it as a count, or show that it counts no item."""
    sentence, counts = occasion.sentence, [token for token in tokens if "COUNT" in token.tags]
    if said.filling.slot.name != occasion.count:
        return bool(counts) and said.is_counting
    if counts:
        _join_count(said, counts[0])
        return True
    return _is_beside_the_count(sentence, tokens) or (not occasion.refers and _counts_an_option(sentence, at))


def _join_count(said: Said, token: Token) -> None:
    """The number is the extractor's where it agrees with the words, or has read more of them: "two dozen"."""
    if same(token.meaning.number, said.filling.value) or said.end > token.end:
        token.meaning = token.meaning._replace(number=said.filling.value)


def _is_beside_the_count(sentence: Sentence, tokens: list[Token]) -> bool:
    """As the first number is in "one has dropped out, so take one off"."""
    return any(token.role == REASON for token in tokens) and "COUNT" in tags_of(sentence.tokens)


def _counts_an_option(sentence: Sentence, at: int) -> bool:
    """As in the order "a mocha with two sugars"."""
    has_a_unit = sentence.has(at, "RANGE") or sentence.has(at + 1, "word")
    return sentence.has(at - 1, "the", "relatives") and has_a_unit and not sentence.has(at + 1, "of")


# --- Names and pointers


def _picks(occasion: Occasion, said: Said, tokens: list[Token]) -> bool:
    """Whether it is part of a name such as "Apollo 13", of a pointer or of a range."""
    for token in tokens:
        if "NAME" in token.tags or (token.tags & _POINTERS and _points(occasion, said, token)):
            return True
        if "RANGE" in token.tags and occasion.refers and _range_picks(occasion, said, token):
            _join_range(said, token)
            return True
    return False


def _points(occasion: Occasion, said: Said, token: Token) -> bool:
    """Whether words that look like a pointer are one. A wish has none but the "one" of "the one in Goa"."""
    sentence = occasion.sentence
    if not occasion.refers:
        return sentence.text[said.start : said.end].lower() in occasion.words.sets["things"]
    if "SELECT" not in token.tags:
        return True
    if token.meaning.kind == "all":  # "for the two of us", unlike "go for those two"
        at = sentence.tokens.index(token)
        return not (sentence.has(at - 1, "for_day") and sentence.has(at + 1, "of"))
    return " " in token.word or _is_a_place(occasion, said, token)


def _is_a_place(occasion: Occasion, said: Said, token: Token) -> bool:
    """A lone "2" is a place to Duckling's `number`, and a value to the bot's own entity or to its question."""
    if "number" not in occasion.words.entry(token.word)[0]:
        return token.role not in ASIDES  # "book it for the 3rd"
    return (said.is_counting or occasion.answering) and said.filling.slot.name != occasion.requested


# --- Ranges


def _range_picks(occasion: Occasion, said: Said, token: Token) -> bool:
    """Whether the figure only picks. In "book it for after 5", and when an update says it, it stays a value."""
    slot, value = said.filling.slot.name, said.filling.value
    if token.role in _SAID_IN_PASSING:
        return occasion.action == "populate"
    if not token.meaning.is_firm:
        return _is_worked_out(said) and _all_hold(occasion, slot)
    if occasion.action == "update" and token.role not in SEEKING:
        return False
    # After the user has wished for a trip under 900, "the one under 900" means that wish.
    return not any(same(frame.peek(slot), value) for frame in occasion.frames if not frame.is_offer)


def _join_range(said: Said, token: Token) -> None:
    """The entity tells which slot a range is about, and whether it is turned down."""
    if not said.is_counting:
        token.meaning = token.meaning._replace(slot=said.filling.slot.name)
    if said.filling.negated:
        token.sign = -1


def _needs_the_extractor(occasion: Occasion, said: Said, tokens: list[Token]) -> bool:
    """Whether it picks by words that we cannot read alone: "tomorrow", or the "next" of "next Friday"."""
    if not (occasion.refers and _is_worked_out(said)) or any(token.role in _SAID_IN_PASSING for token in tokens):
        return False
    is_read = not tags_of(tokens).isdisjoint(("RANGE", "SELECT")) and not _is_relative(occasion, tokens)
    return not is_read and (said.is_interval or _all_hold(occasion, said.filling.slot.name))


def _is_relative(occasion: Occasion, tokens: list[Token]) -> bool:
    return any(occasion.words.entry(word)[0] & _RELATIVE for token in tokens for word in token.word.split())


def _extractors_range(occasion: Occasion, said: Said, tokens: list[Token]) -> Range | None:
    """What Duckling makes of the words, as one more thing to go by."""
    if not (tests := tests_of(said.filling.value, _info(said), _grain(tokens))):
        return None
    for token in tokens:
        token.why = token.why or "entity"
    sign = -1 if said.filling.negated or any(token.sign < 0 for token in tokens) else 1
    is_firm, text = tests[0][0] != "=", occasion.sentence.text[said.start : said.end]
    return Range(tests, is_firm, text, said.filling.slot.name, sign=sign)


def _grain(tokens: list[Token]) -> str | None:
    """Duckling reads "the one next week" as one o'clock, so there the last word tells how long a time is meant."""
    if tags_of(tokens).isdisjoint(_POINTERS):
        return None
    period = tokens[-1].word.rpartition(" ")[2]
    return period if period in ("week", "month", "year") else "day"


def _is_worked_out(said: Said) -> bool:
    """Whether an extractor has worked the value out, and may have added to what was said."""
    is_a_time = type(key(said.filling.value)) in (datetime, Interval)
    return not said.is_counting and (bool(_info(said)) or said.is_interval or is_a_time)


def _info(said: Said) -> Mapping[str, Any]:
    return additional_info(said.entity) if said.entity else {}


def _all_hold(occasion: Occasion, slot: str) -> bool:
    """Whether all that the user can pick has this slot filled. If not, the value may be meant to fill it."""
    frames = occasion.frames
    return all(frame.is_set(slot) for frame in [frames[idx] for idx in frames.listed] or occasion.things)
