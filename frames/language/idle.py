"""Names and pointers that pick nothing where they stand, and the slots that common comparisons mean."""

from __future__ import annotations

from itertools import dropwhile, takewhile

from ..quantities.quantity import Amount, Moment
from ..quantities.reading import measure
from .meanings import ANY_SLOT
from .occasion import Occasion
from .sentence import Replacement, Sentence
from .tokens import ABOUT_IT, ASKED, PICKING, POINTING, REASON, RESTRICTING, SAID_OF_IT, Token

# For each kind of comparison: the word lists with its slots' names, and the units that its values may convert to.
_SLOT_WORDS = {
    "price": ("price_slots",),
    "duration": ("duration_slots",),
    "length": ("duration_slots", "length_slots"),
    "weight": ("weight_slots",),
    "rating": ("rating_slots",),
    "time": (),
}
_MOST_OPTIONS = 10
_UNITS = {"duration": ("minute",), "length": ("minute", "metre"), "weight": ("gram",)}


def drop_idle_pointers(occasion: Occasion) -> None:
    """Make plain words of the names and pointers that pick nothing where they stand."""
    idle: list[Replacement] = []
    for at, token in enumerate(occasion.sentence.tokens):
        if token.role == REASON and occasion.refers and occasion.is_a_thing(token):
            idle.append((at, at + 1, "WORD", None))
        if token.why not in ("name", "pointer", "range"):
            continue
        _give_a_slot(occasion, token)
        if "THING" in token.tags and (options := _options_carried(occasion, at)):
            idle.append((at, at + 1, "TALK", None))
            for option in (*options, *takewhile(_is_a_detail, occasion.sentence.tokens[at + 1 : at + _MOST_OPTIONS])):
                option.role = ""
        elif tag := _plain_tag(occasion, at, token):
            idle.append((at, at + 1, tag, None))
            token.role = RESTRICTING if tag == "UNSERVED" else token.role
    if idle:
        occasion.sentence.replace(idle)


def _options_carried(occasion: Occasion, at: int) -> list[Token]:
    """To add "a blue one" is to add the thing just spoken of, in blue. "The blue one" seeks one that is blue."""
    before = occasion.sentence.tokens[max(0, at - _MOST_OPTIONS) : at]
    values = list(takewhile(lambda token: "VALUE" in token.tags, reversed(before)))
    adds_an_offer = occasion.action == "copy" and occasion.refers
    return values if adds_an_offer and occasion.sentence.has(at - len(values) - 1, "indefinite") else []


def _is_a_detail(token: Token) -> bool:
    return token.role == RESTRICTING and token.why in ("talk", "entity")


def _plain_tag(occasion: Occasion, at: int, token: Token) -> str:
    """What a token becomes, or nothing if it picks."""
    tags = token.tags
    if not tags.isdisjoint(("IT", "THING")):
        return "TALK" if token.role == REASON or _is_part_of_a_description(occasion.sentence, at) else ""
    if not tags.isdisjoint(POINTING) and _is_idle(occasion, at, token) and not _follows(occasion.sentence, at, "than"):
        return "WORD"
    is_unserved = "SELECT" in tags and token.meaning.kind in ("least", "most") and not token.meaning.slot
    return _unserved(occasion.sentence, at, token) if is_unserved else ""


def _is_part_of_a_description(sentence: Sentence, at: int) -> bool:
    """The "it" of "the one with nuts in it" is not the frame under discussion."""
    is_a_detail = sentence.tokens[at].role == RESTRICTING and "THING" in sentence.tags
    return is_a_detail and sentence.has(at, "IT") and not sentence.has(at - 1, "than", "of", "swap_links")


def _unserved(sentence: Sentence, at: int, token: Token) -> str:
    """With no prices, "the cheapest" cannot be understood, and the "cheaper" of "it looks cheaper" is talk."""
    stands_as_a_pick = at == 0 or " " in token.word or sentence.has(at - 1, "the", "adding", "removing")
    return "UNSERVED" if stands_as_a_pick else "TALK"


def _is_idle(occasion: Occasion, at: int, token: Token) -> bool:
    """Nothing picks in a reason, nor in what a question asks of "it": "is it the cheapest?"."""
    if token.role == REASON:
        return True
    if "NAME" in token.tags:
        return occasion.action in ("switch", "populate") and _is_an_idle_name(occasion, at, token)
    if token.role == ASKED and occasion.action == "populate":
        return True
    return "SELECT" in token.tags and _is_an_idle_select(occasion, at, token)


def _is_an_idle_select(occasion: Occasion, at: int, token: Token) -> bool:
    sentence, select = occasion.sentence, token.meaning
    if select.kind == "back" and _is_followed_by_a_pick(sentence, at):
        return True  # "back to the bikes, how heavy is the Dutch one?"
    if token.role == SAID_OF_IT and select.kind == "all":
        return not sentence.has(at - 1, "IT")  # "it takes over everything"
    if token.role == SAID_OF_IT and occasion.action == "populate":
        return not sentence.has(at - 1, "the")  # "that is cheaper, right?"
    is_a_plain_word = not select.slot and " " not in token.word
    return is_a_plain_word and (_is_a_day(occasion, at, token) or _is_in_a_description(occasion, at, token))


def _is_followed_by_a_pick(sentence: Sentence, at: int) -> bool:
    later = dropwhile(lambda token: "stop" not in token.tags, sentence.tokens[at : at + 40])
    return "stop" in sentence.tags and any(token.tags & PICKING for token in later)


def _is_an_idle_name(occasion: Occasion, at: int, token: Token) -> bool:
    """As the "beach" of "is it near the beach?" is. A frame's own name picks if it cannot be an everyday word."""
    name = token.meaning
    if not name.is_own:
        return token.role in (ASKED, ABOUT_IT, SAID_OF_IT)
    if token.role == ASKED and not name.is_whole and occasion.sentence.has(at - 1, "indefinite"):
        return True  # "can it go through a sprayer?"
    is_marked = "THERE" in occasion.sentence.tags or (
        name.is_whole or occasion.sentence.has_capital(token) or "strange" in occasion.words.entry(token.word)[0]
    )
    return token.role in (ASKED, ABOUT_IT) and not is_marked


def _is_a_day(occasion: Occasion, at: int, token: Token) -> bool:
    """As in "book it for the 1st", and in "for the 7th" if the list is shorter."""
    is_nth = token.word[0].isdigit() and not token.word.isdigit()
    if not (is_nth and _follows(occasion.sentence, at, "for_day")):
        return False
    return token.role == ABOUT_IT or token.meaning.rank > len(occasion.frames.numbered)


def _is_in_a_description(occasion: Occasion, at: int, token: Token) -> bool:
    """Whether a pointer of one word has its ordinary meaning, as in "the one where he goes back in time"."""
    has = occasion.sentence.has
    if token.role == RESTRICTING and any(has(at + step, "content", "numbering") for step in (-2, -1, 1, 2)):
        return True
    if token.role in (RESTRICTING, SAID_OF_IT) and has(at + 1, "content", "links", "of", "adding"):
        # "It is the third novel", unlike "it is the third of them".
        return not any(has(at + step, "POOL", "NAME", "SELECT", "IT") for step in (2, 3))
    is_past_the_end = token.meaning.kind == "ordinal" and token.meaning.rank > len(occasion.frames.numbered) > 0
    return is_past_the_end and bool(occasion.index.weights(token.word))


def _follows(sentence: Sentence, at: int, tag: str) -> bool:
    """With or without an article in between."""
    return sentence.has(at - 1 - sentence.has(at - 1, "the"), tag)


def _give_a_slot(occasion: Occasion, token: Token) -> None:
    """A common comparison, such as "the lightest", gets a slot if just one serves it."""
    if not token.tags.isdisjoint(("SELECT", "RANGE")) and (token.meaning.slot or "").startswith(ANY_SLOT):
        serving = _slots_serving(occasion, token.meaning.slot.removeprefix(ANY_SLOT))
        token.meaning = token.meaning._replace(slot=serving[0] if len(serving) == 1 else None)


def _slots_serving(occasion: Occasion, kind: str) -> list[str]:
    """By their names, or else by what their values are. Before the first offer, a slot need not hold a value."""
    samples = _samples(occasion)
    words = {word for name in _SLOT_WORDS[kind] for word in occasion.words.sets[name]}
    named = [name for name in occasion.frames.slots if not words.isdisjoint(name.lower().split("_"))]
    if filled := [name for name in named if name in samples]:
        return filled  # judging the values may load the units
    return [name for name, read in samples.items() if _serves(kind, read)] or ([] if occasion.offers else named)


def _samples(occasion: Occasion) -> dict[str, Amount | Moment]:
    """An amount or a time for each slot that has one. What carries over, such as a budget, is the user's own."""
    slots, locale = occasion.frames.slots, occasion.words.locale
    own = [name for name, slot in slots.items() if not slot.carry_over]
    return {name: read for name in own for frame in occasion.things if (read := measure(frame.peek(name), locale))}


def _serves(kind: str, read: Amount | Moment) -> bool:
    if isinstance(read, Moment):
        return kind == "time"
    if kind in _UNITS and read.unit:
        return any(read.counted_in(unit) is not None for unit in _UNITS[kind])
    return read.is_money if kind == "price" else kind == "rating" and read.unit.startswith("/")
