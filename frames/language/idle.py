"""Names and pointers that pick nothing where they stand, and the slots that common comparisons mean."""

from __future__ import annotations

from itertools import dropwhile, takewhile

from ..quantities.quantity import Amount, Moment
from ..quantities.reading import measure
from .meanings import ANY_SLOT
from .occasion import Occasion
from .sentence import Sentence
from .tokens import ABOUT_IT, ASIDES, ASKED, PICKING, POINTING, REASON, RESTRICTING, SAID_OF_IT, Token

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
    idle = [
        (at, at + 1, tag, None)
        for at, token in enumerate(occasion.sentence.tokens)
        if token.why in ("name", "pointer", "range") and (tag := _plain_tag(occasion, at, token))
    ]
    if idle:
        occasion.sentence.replace(idle)


def _plain_tag(occasion: Occasion, at: int, token: Token) -> str:
    """What a token becomes, or nothing if it picks."""
    tags = token.tags
    if ("SELECT" in tags or "RANGE" in tags) and (token.meaning.slot or "").startswith(ANY_SLOT):
        token.meaning = token.meaning._replace(slot=slot_serving(occasion, token.meaning.slot))
    if "IT" in tags or "THING" in tags:
        return "TALK" if token.role == REASON or _only_carries_options(occasion, at) else ""
    if not tags.isdisjoint(POINTING) and _is_idle(occasion, at) and not _follows(occasion.sentence, at, "than"):
        return "WORD"
    is_unserved = "SELECT" in tags and token.meaning.kind in ("least", "most") and not token.meaning.slot
    return _unserved(occasion.sentence, at) if is_unserved else ""


def _unserved(sentence: Sentence, at: int) -> str:
    """With no prices, "the cheapest" cannot be understood, and the "cheaper" of "it looks cheaper" is talk."""
    token = sentence.tokens[at]
    stands_as_a_pick = at == 0 or " " in token.word or sentence.has(at - 1, "the", "adding", "removing")
    if token.role in ASIDES or not stands_as_a_pick:
        return "TALK"
    token.role = RESTRICTING
    return "UNSERVED"


def _is_idle(occasion: Occasion, at: int) -> bool:
    sentence, token = occasion.sentence, occasion.sentence.tokens[at]
    if token.role == REASON:
        return True
    if "NAME" in token.tags:
        return occasion.action in ("switch", "populate") and _is_an_idle_name(occasion, at)
    if token.role == ASKED and occasion.action == "populate":
        return True
    if "SELECT" not in token.tags:
        return False
    if token.meaning.kind == "back" and "stop" in sentence.tags and _is_followed_by_a_pick(sentence, at):
        return True  # "back to the bikes, how heavy is the Dutch one?"
    if token.role == SAID_OF_IT and token.meaning.slot and occasion.action == "populate":
        return not sentence.has(at - 1, "the")  # "that is cheaper, right?"
    if token.role == SAID_OF_IT and token.meaning.kind == "all":
        return not sentence.has(at - 1, "IT")  # "it takes over everything"
    return not token.meaning.slot and " " not in token.word and _is_an_idle_word(occasion, at)


def _only_carries_options(occasion: Occasion, at: int) -> bool:
    """ "A blue one" is the thing just spoken of, in blue. "The blue one" seeks one that is blue already."""
    tokens = occasion.sentence.tokens
    if "THING" not in tokens[at].tags or occasion.action != "copy" or not occasion.offers:
        return False
    options = list(takewhile(lambda token: "VALUE" in token.tags, reversed(tokens[max(0, at - _MOST_OPTIONS) : at])))
    if not occasion.sentence.has(at - len(options) - 1, "indefinite"):
        return False
    for token in options:
        token.role = ""
    return bool(options) and all(occasion.is_option(token.meaning.slot.name) for token in options)


def _is_followed_by_a_pick(sentence: Sentence, at: int) -> bool:
    later = dropwhile(lambda token: "stop" not in token.tags, sentence.tokens[at : at + 40])
    return any(token.tags & PICKING for token in later)


def _is_an_idle_name(occasion: Occasion, at: int) -> bool:
    """As the "beach" of "is it near the beach?" is."""
    sentence, token = occasion.sentence, occasion.sentence.tokens[at]
    name, has_capital = token.meaning, sentence.has_capital(token)
    if name.is_own and (name.is_whole or has_capital or "strange" in occasion.words.entry(token.word)[0]):
        return False
    return token.role in (ASKED, ABOUT_IT) or (token.role == SAID_OF_IT and not name.is_own)


def _is_an_idle_word(occasion: Occasion, at: int) -> bool:
    """Whether a pointer of one word has its ordinary meaning here."""
    sentence, token = occasion.sentence, occasion.sentence.tokens[at]
    places = len(occasion.frames.numbered)
    is_nth = token.word[0].isdigit() and not token.word.isdigit()
    if is_nth and _follows(sentence, at, "for_day"):
        return token.role == ABOUT_IT or token.meaning.rank > places  # "for the 7th"
    if token.role == RESTRICTING and any(sentence.has(at + step, "content", "numbering") for step in (-2, -1, 1, 2)):
        return True  # "the one where he goes back in time"
    if token.role in (RESTRICTING, SAID_OF_IT) and sentence.has(at + 1, "content", "links", "of", "adding"):
        # "It is the third novel", unlike "it is the third of them".
        return not any(sentence.has(at + step, "POOL", "NAME", "SELECT", "IT") for step in (2, 3))
    is_past_the_end = token.meaning.kind == "ordinal" and token.meaning.rank > places > 0
    return is_past_the_end and sentence.has(at + 1, "content", "links") and bool(occasion.index.weights(token.word))


def _follows(sentence: Sentence, at: int, tag: str) -> bool:
    """With or without an article in between."""
    return sentence.has(at - 1 - sentence.has(at - 1, "the"), tag)


def slot_serving(occasion: Occasion, wanted: str) -> str | None:
    """The one slot that a common comparison can mean: by its name, or else by what its values are."""
    kind, things, sets = wanted.removeprefix(ANY_SLOT), occasion.things, occasion.words.sets
    samples = {
        name: read
        for name, slot in occasion.frames.slots.items()
        if slot.identifies and not slot.carry_over
        for frame in things
        if (read := measure(frame.peek(name), occasion.words.locale))
    }
    words = {word for name in _SLOT_WORDS[kind] for word in sets[name]}
    named = [name for name in samples if not words.isdisjoint(name.lower().split("_"))]
    serving = named or [name for name, read in samples.items() if _serves(kind, read)]
    return serving[0] if len(serving) == 1 else None


def _serves(kind: str, read: Amount | Moment) -> bool:
    if isinstance(read, Moment):
        return kind == "time"
    if kind in _UNITS and read.unit and not read.is_money:
        return any(read.counted_in(unit) is not None for unit in _UNITS[kind])
    return read.is_money if kind == "price" else kind == "rating" and read.unit.startswith("/")
