"""What explains a word that is no entity, name, pointer or description."""

from __future__ import annotations

from .occasion import Occasion
from .sentence import Sentence
from .tokens import (
    ASIDES,
    ASKED_FOR,
    MAYBE_NAMING,
    NAMING,
    POINTED_AT,
    STOCKING,
    Token,
)

_MAY_NAME = frozenset(("noun", "adjective", "comparative", "strange", "number", "measure", "UNSERVED"))
_MAY_SEEK = (ASKED_FOR, MAYBE_NAMING)


def explain_the_rest(occasion: Occasion) -> None:
    """A word that is no entity, name, pointer or description may be explained by its role or by the bot's examples."""
    for at, token in enumerate(occasion.sentence.tokens):
        if not token.why:
            token.why = _explanation(occasion, at, token)


def _explanation(occasion: Occasion, at: int, token: Token) -> str:
    sentence, is_capital = occasion.sentence, has_odd_capital(occasion.sentence, token)
    if token.role in _MAY_SEEK and is_unheard_of(occasion, token):
        return ""
    if token.role in ASIDES:  # but "the Honda Civic", "the Atlas 7" and "his Polestar" are names in any role
        is_a_model = "digits" in token.tags and sentence.has(at - 1, "NAME")
        is_a_name = is_capital and sentence.has(at - 1, "NAME", "possessives", "indefinite")
        return "" if is_a_model or is_a_name else token.role
    if token.role == POINTED_AT and "noun" in token.tags:
        return token.role
    if occasion.words.stem(token.word) in occasion.taught and not is_capital:
        return "example"
    is_placed_as_a_name = token.role == STOCKING or (token.role == NAMING and is_capital)
    if token.tags.isdisjoint(_MAY_NAME) and not is_placed_as_a_name:
        return "talk"
    if _counts(sentence, at):
        return "count"
    if "strange" in token.tags and not is_capital and occasion.words.is_misspelt_talk(token.word):
        return "talk"
    is_its_kind = "noun" in token.tags and sentence.has(at - 1, "CHANGE") and token.role == NAMING  # "vanilla syrup"
    return "entity" if is_its_kind else ""


def _counts(sentence: Sentence, at: int) -> bool:
    """As "two" and "packs" do in "two tickets" and "in packs", unlike the 5 of "Rocky 5 tickets" or "a roof box"."""
    has = sentence.has
    if has(at, "measures"):
        return has(at + 1, "links") or not (has(at - 1, "indefinite") or has(at - 2, "indefinite"))
    return has(at, "number") and (has(at + 1, "periods") or (has(at + 1, "word", "SLOT") and not has(at - 1, "NAME")))


def is_unheard_of(occasion: Occasion, token: Token) -> bool:
    """If neither the frames nor the bot's examples know of a hostel, "is there a hostel?" may not be about "it"."""
    may_name = (
        token.tags & {"noun", "strange"}
        or token.role == ASKED_FOR
        or ("adjective" in token.tags and token.role == NAMING)
    )
    if not (occasion.has_examples and may_name):
        return False
    return not (occasion.is_in_a_frame(token) or occasion.words.stem(token.word) in occasion.taught)


def has_odd_capital(sentence: Sentence, token: Token) -> bool:
    """German gives every noun a capital, so only the languages that we know tell by it."""
    return sentence.words.language in ("english", "spanish") and sentence.has_capital(token)
