"""Entities that are no values: the 1 that Duckling finds in "the red one", and the 100 of "under 100"."""

from __future__ import annotations

from datetime import datetime
from itertools import islice

from ..model.message import Message
from ..model.store import FrameStore
from ..model.values import Interval, key
from . import pointer_reading
from .lexicon import lexicon_of
from .measures import Amount, Moment, measure
from .names import names_among
from .quantities import Quantity
from .ranges import Range, ranges_in
from .splitting import Said
from .wording import Wording
from .words import Term

# Duckling and spaCy mark every number and ordinal, whatever it is for.
_COUNTING = ("number", "ordinal", "cardinal")
_MOST_RANGES = 100


def suspects_among(said: list[Said], message: Message, wording: Wording, pointing: bool) -> list[Said]:
    """The values whose words may be part of a pointer or a name."""
    things = wording.words.sets["things"]
    return [
        each
        for each in said
        if each.start < each.end
        and (
            _is_counting(message, each)
            or message.text[each.start : each.end].lower() in things
            or (pointing and type(key(each.filling.value)) in (int, float, datetime))
        )
    ]


def only_words(
    suspects: list[Said],
    message: Message,
    plain: Wording,
    frames: FrameStore | None,
    requested: str | None,
    pointing: bool,
) -> list[Said]:
    """The suspects that are no values, as in "option 3" and "Apollo 13". In `plain`, their words are not hidden."""
    pointers, described = pointer_reading.from_words(plain), plain.describing()
    alone = {pointer.at for pointer in pointers if pointer.text.isalnum()}
    in_names = _terms_in_names(plain, frames) if frames else set()

    def is_no_value(each: Said) -> bool:
        at, counting = plain.at(each.end - 1), _is_counting(message, each)
        if at == len(plain.terms):
            return False
        if counting and at in in_names and each.filling.slot.name != requested:
            return True
        if plain.kind_at(at) != "pointer" or not pointing:
            is_pronoun = plain.terms[at].clause in described or plain.is_among(at - 1, "pronouns", "the")
            is_count = plain.is_among(at - 1, "for_day", "it") or plain.kind_at(at + 1) == "periods"
            follows_pointer = plain.kind_at(at - 1) == "pointer"
            return plain.is_among(at, "things") and (follows_pointer or (counting and is_pronoun and not is_count))
        if isinstance(key(each.filling.value), datetime):  # Duckling sees a day in "the second one"
            return plain.is_among(at + 1, "things")
        if each.start in alone:
            is_answer = each.filling.slot.name == requested and plain.terms[at].word.isdecimal()
            return counting and not is_answer
        return counting or plain.is_among(at - 1, "numbering") or " " in plain.terms[at].word

    return list(filter(is_no_value, suspects))


def _terms_in_names(plain: Wording, frames: FrameStore) -> set[int]:
    if not (listed := frames.listed) or not plain.vocabulary or not plain.vocabulary.read_text:
        return set()
    lexicon = lexicon_of(plain, frames, listed)
    names = names_among(plain, lexicon, listed) if lexicon.may_be_named_in(plain) else []
    return {at for name in names if name.is_firm and name.is_name for at in range(name.first, name.stop)}


def _is_counting(message: Message, said: Said) -> bool:
    return said.filling.source is not None and message.entities[said.filling.source].entity.lower() in _COUNTING


def with_ranges_apart(said: list[Said], wording: Wording) -> tuple[list[Said], list[Range]]:
    """The values that are left, and the ranges. In "book it for after 5", the time stays a value."""
    owners = {term: each for each in said for term in wording.terms[wording.at(each.start) : wording.at(each.end)]}

    def value_at(term: Term) -> Quantity | None:
        if (each := owners.get(term)) is None or isinstance(found := key(each.filling.value), Interval):
            return None
        read = measure(each.filling.value)
        is_plain = isinstance(read, Moment) or isinstance(found, int | float)
        return Quantity(read, max(wording.at(each.end), wording.at(term.start) + 1)) if read and is_plain else None

    found = [(read, _inside(read, wording, owners)) for read in islice(ranges_in(wording, value_at), _MOST_RANGES)]
    for each in said:
        if (given := _numeric_interval(each)) is not None:
            found = [pair for pair in found if each not in pair[1] and pair[0].tests != given.tests] + [(given, [each])]
    ranges, spent, described = [], [], wording.describing() if found else set()
    for read, inside in found:
        if wording.action == "populate" and read.clause not in described and _gives_places(read, wording):
            continue
        is_news = read.clause not in described and (read.after_it or wording.action == "update")
        is_interval = any(isinstance(key(each.filling.value), Interval) for each in inside)
        if inside and (is_news or is_interval or not read.is_firm):
            spent += inside if is_news and read.is_firm and wording.action == "populate" else []  # "is it under 50?"
            continue
        for term in wording.terms[wording.at(read.start) : wording.at(read.end)] if read.is_firm else ():
            term.kind = "range"
        if inside:
            read = read._replace(value=inside[0].filling.value, slot=read.slot or inside[0].filling.slot.name)
        spent += inside
        ranges.append(read)
    return [each for each in said if each not in spent], ranges


def _inside(read: Range, wording: Wording, owners: dict[Term, Said]) -> list[Said]:
    terms = wording.terms[wording.at(read.start) : wording.at(read.end)] if owners else []
    return [owners[term] for term in terms if term in owners]


def _gives_places(read: Range, wording: Wording) -> bool:
    """As "the difference between 1 and 2" does."""
    is_small = all(isinstance(bound, Amount) and bound.value <= 10 and not bound.is_money for _, bound in read.tests)
    return is_small and wording.kind_at(wording.at(read.start)) == "between" and not read.neighbours[1]


def _numeric_interval(said: Said) -> Range | None:
    """Duckling's `{from: 100, to: 150}`."""
    if not isinstance(value := said.filling.value, dict):
        return None
    ends = ((sign, measure(value.get(side))) for sign, side in ((">=", "from"), ("<=", "to")))
    tests = tuple((sign, end) for sign, end in ends if isinstance(end, Amount))
    text, sign = " and ".join(f"{sign} {end.value:g}" for sign, end in tests), -1 if said.filling.negated else 1
    return Range(tests, text, said.start, said.end, value, said.filling.slot.name, sign=sign) if tests else None
