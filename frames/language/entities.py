"""Entities that are not the plain values they seem: the 1 of "the red one", the 100 of "under 100", "not Goa"."""

from __future__ import annotations

from datetime import datetime

from ..model.message import Message
from ..model.settings import FrameIntent
from ..model.values import Interval, key
from . import pointer_reading
from .grammar import CONTENT
from .measures import Amount, Moment, measure
from .quantities import Quantity
from .ranges import Range, ranges_in
from .slot_filling import Context
from .splitting import Said
from .wording import Wording
from .words import BOUNDS, Term, Vocabulary

# Duckling and spaCy mark every number and ordinal, whatever it is for.
_COUNTING = ("number", "ordinal", "cardinal")


def without_pointing_numbers(
    said: list[Said], message: Message, vocabulary: Vocabulary, context: Context, intent: FrameIntent, pointing: bool
) -> list[Said]:
    """Drop the numbers of "the cheaper one" and "option 3", and the date that Duckling sees in "the second one"."""
    things = vocabulary.words.sets["things"]
    suspects = [
        each
        for each in said
        if each.start < each.end
        and (
            message.text[each.start : each.end].lower() in things
            or pointing
            and (_is_counting(message, each) or isinstance(key(each.filling.value), int | float) or _is_time(each))
        )
    ]
    if not suspects:
        return said
    plain = Wording(vocabulary, message.text, [(each.start, each.end) for each in said if each not in suspects])
    pointers = pointer_reading.from_words(plain, bare_numbers=intent.on_frame_ref_identified != "update")
    described = plain.describing()

    def points(each: Said) -> bool:
        at = plain.at(each.end - 1)
        if at == len(plain.terms):
            return False
        term, counting = plain.terms[at], _is_counting(message, each)
        if term.kind != "pointer":
            is_pronoun = term.clause in described or plain.is_among(at - 1, "pronouns", "the")
            is_counted = plain.is_among(at - 1, "for_day", "it") or plain.kind_at(at + 1) == "periods"
            return term.word in things and (
                plain.kind_at(at - 1) == "pointer" or counting and is_pronoun and not is_counted
            )
        if _is_time(each):
            return plain.is_among(at + 1, "things")
        is_bare = any(pointer.at == each.start and pointer.text.isalnum() for pointer in pointers)
        if is_bare:
            return counting and (each.filling.slot.name != context.requested_slot or not term.word.isdecimal())
        return counting or plain.is_among(at - 1, "numbering") or " " in term.word

    return [each for each in said if each not in suspects or not points(each)]


def _is_counting(message: Message, said: Said) -> bool:
    return said.filling.source is not None and message.entities[said.filling.source].entity.lower() in _COUNTING


def _is_time(said: Said) -> bool:
    return isinstance(said.filling.value, str) and isinstance(key(said.filling.value), datetime)


def with_ranges_apart(said: list[Said], wording: Wording, intent: FrameIntent) -> tuple[list[Said], list[Range]]:
    """The values that are left, and the ranges. In "book it for after 5", the time stays a value."""

    def value_at(term: Term) -> Quantity | None:
        each = next((each for each in said if each.start <= term.start < each.end), None)
        if each is None or isinstance(key(each.filling.value), Interval):
            return None
        read = measure(each.filling.value)
        is_plain = (
            isinstance(read, Moment) or isinstance(read, Amount) and isinstance(key(each.filling.value), int | float)
        )
        return Quantity(read, wording.at(each.end - 1) + 1) if read and is_plain else None

    found, ranges = list(ranges_in(wording, value_at)), []
    for each in said:
        if (given := _numeric_interval(each)) is not None:
            found = [other for other in found if not _overlap(other, each) and other.tests != given.tests] + [given]
    described = wording.describing() if found else set()
    for read in found:
        if intent.on_frame_ref_identified == "populate" and _are_places(read, wording):
            continue
        inside = [
            each
            for each in said
            if _overlap(read, each) or read.slot == each.filling.slot.name and _numeric_interval(each)
        ]
        is_news = read.clause not in described and (read.after_it or intent.on_frame_ref_identified == "update")
        is_timed = any(isinstance(key(each.filling.value), Interval) for each in inside)
        if inside and (is_news or is_timed or not read.is_firm):
            if read.after_it and read.is_firm and intent.on_frame_ref_identified == "populate":  # "is it under 50?"
                said = [each for each in said if each not in inside]
            continue
        if read.is_firm:
            for term in wording.terms[wording.at(read.start) : wording.at(read.end)]:
                term.kind = "range"
        said = [each for each in said if each not in inside] if inside else said
        ranges.append(
            read._replace(value=inside[0].filling.value, slot=read.slot or inside[0].filling.slot.name)
            if inside
            else read
        )
    return said, ranges


def _are_places(read: Range, wording: Wording) -> bool:
    """As in "the difference between 1 and 2"."""
    at = wording.at(read.start)
    is_small = all(isinstance(bound, Amount) and bound.value <= 10 and not bound.is_money for _, bound in read.tests)
    is_bare = wording.kind_at(at) == "between" and not read.neighbours[1] and read.clause not in wording.describing()
    return is_small and is_bare


def _overlap(read: Range, said: Said) -> bool:
    return read.start < said.end and said.start < read.end


def _numeric_interval(said: Said) -> Range | None:
    """Duckling's `{from: 100, to: 150}`."""
    value = said.filling.value
    if not isinstance(value, dict):
        return None
    ends = ((sign, measure(value.get(side))) for sign, side in ((">=", "from"), ("<=", "to")))
    tests = tuple((sign, end) for sign, end in ends if isinstance(end, Amount))
    text = " and ".join(f"{sign} {end.value:g}" for sign, end in tests)
    sign = -1 if said.filling.negated else 1
    return Range(tests, text, said.start, said.end, value, said.filling.slot.name, sign=sign) if tests else None


def with_negations(
    said: list[Said], message: Message, wording: Wording, intent: FrameIntent, pointing: bool
) -> list[Said]:
    """Give the role `not` to the values that the words turn down, and drop those that a question asks of "it"."""
    if not pointing and not wording.words.may_negate(wording.text):
        return said
    terms = wording.terms
    if not any(term.sign < 0 or term.after_it or term.is_asked for term in terms):
        return said
    result, described = [], wording.describing() if pointing else set()
    for each in said:
        at, filling = wording.at(each.start), each.filling
        if each.start < each.end and at < len(wording.terms) and filling.source is not None:
            term, entity = wording.terms[at], message.entities[filling.source]
            is_asked = term.is_asked and any(t.kind == "pointer" for t in wording.terms[max(0, at - 9) : at])
            if intent.on_frame_ref_identified == "populate" and (is_asked or term.after_it) and _is_asked(wording, at):
                continue
            may_turn = (
                entity.role != "not" and not isinstance(filling.value, bool) and (pointing or not filling.slot.is_list)
            )
            if (
                term.sign < 0
                and may_turn
                and _is_turned_down(wording, at, pointing, filling.slot.is_list, term.clause in described)
            ):
                each = each._replace(filling=filling._replace(negated=True))
        result.append(each)
    return result


def _is_asked(wording: Wording, at: int) -> bool:
    """As in "is it in Faro?". "How much is it in Faro?" and "is it cheaper than Faro?" do mean Faro."""
    if wording.terms[at].is_asked:
        return "than" not in (wording.kind_at(at - 1), wording.kind_at(at - 2))
    start = at - 1
    while start >= 0 and at - start < 6 and wording.terms[start].after_it:
        if wording.kind_at(start) != "common":
            return False
        start -= 1
    opens = start == 0 or start > 0 and wording.terms[start - 1].kind != "common"
    return opens and wording.is_among(start, "yes_or_no") and wording.terms[at].clause not in wording.describing()


def _is_turned_down(wording: Wording, at: int, pointing: bool, is_list: bool, is_described: bool) -> bool:
    """A wish needs the negation right before the value: "I can't pay over 900" does not turn 900 down."""
    if wording.terms[at].sign > -1 and not is_list:
        return False
    for before in range(at - 1, max(-1, at - 12), -1):
        term = wording.terms[before]
        if term.kind in ("not", "refusals", "something_else"):
            return True
        if term.kind in ("without", "corrections", "keep") or term.clause != wording.terms[at].clause:
            return pointing
        if term.kind in BOUNDS or term.kind == "than" or term.kind in CONTENT and not is_described:
            return False
        if not pointing and term.kind == "common" and not wording.is_among(before, "fillers", "links", "for_day"):
            return False
    return pointing
