"""What explains a word that is no entity, name, pointer or description."""

from __future__ import annotations

from .occasion import Occasion
from .sentence import Sentence
from .tokens import ASIDES, ASKED_FOR, MAYBE_NAMING, NAMING, POINTED_AT, REASON, STOCKING, Token

_MAY_NAME = frozenset(("noun", "adjective", "comparative", "strange", "number", "measure", "UNSERVED"))
_MAY_SEEK = (ASKED_FOR, MAYBE_NAMING)


def explain_the_rest(occasion: Occasion) -> None:
    """A word that is no entity, name, pointer or description may be explained by its role or by the bot's examples."""
    for at, token in enumerate(occasion.sentence.tokens):
        if not token.why:
            token.why = _explanation(occasion, at, token)


def _explanation(occasion: Occasion, at: int, token: Token) -> str:
    sentence = occasion.sentence
    if token.role in _MAY_SEEK and is_unheard_of(occasion, token):
        return ""
    if token.role in ASIDES:
        return "" if _may_count(sentence, at, token) or _is_a_name_in_any_role(sentence, at, token) else token.role
    if token.role == POINTED_AT:
        return token.role
    if "people" in token.tags and sentence.has(at - 1, "possessives"):
        return REASON
    if occasion.words.stem(token.word) in occasion.taught and not has_odd_capital(sentence, token):
        return "example"
    return "talk" if is_talk(occasion, token) else _as_part_of_an_order(sentence, at, token)


def _may_count(sentence: Sentence, at: int, token: Token) -> bool:
    """As the last figure does in "ten Tildas, well, maybe 8" and "three, make it 4", and not in "he is 8"."""
    ends_a_clause = at + 1 == len(sentence.tokens) or sentence.has(at + 1, "stop")
    is_bare = sentence.has(at - 1, "IT", "common") and not sentence.has(at - 1, "being", "of", "for_day")
    is_a_second_count = "COUNT" in sentence.tags and ends_a_clause and is_bare
    return token.word.isdigit() and ("UNSERVED" in token.tags or is_a_second_count)


def _is_a_name_in_any_role(sentence: Sentence, at: int, token: Token) -> bool:
    """As the last words of "the Atlas 7", "the Honda Civic" and "his Polestar" are."""
    if "digits" in token.tags:
        return sentence.has(at - 1, "NAME")
    return has_odd_capital(sentence, token) and sentence.has(at - 1, "NAME", "possessives", "indefinite")


def is_talk(occasion: Occasion, token: Token) -> bool:
    """A slip such as "teh" is, and so is a verb or the like, unless it stands where a name would: "add Frozen"."""
    if token.tags.isdisjoint(_MAY_NAME):
        return not (token.role == STOCKING or (token.role == NAMING and has_odd_capital(occasion.sentence, token)))
    may_be_a_slip = "strange" in token.tags and not has_odd_capital(occasion.sentence, token)
    return may_be_a_slip and occasion.words.is_misspelt_talk(token.word)


def _as_part_of_an_order(sentence: Sentence, at: int, token: Token) -> str:
    """A word may count, or tell what kind of thing a new value is: "vanilla syrup"."""
    if _counts(sentence, at):
        return "count"
    return "entity" if "noun" in token.tags and sentence.has(at - 1, "CHANGE") else ""


def _counts(sentence: Sentence, at: int) -> bool:
    """As "two" and "packs" do in "two tickets" and "in packs", unlike the 5 of "Rocky 5 tickets" or "a roof box"."""
    has = sentence.has
    if has(at, "measures"):
        return (
            has(at + 1, "links") or has(at - 1, "VALUE") or not (has(at - 1, "indefinite") or has(at - 2, "indefinite"))
        )
    return has(at, "number") and has(at + 1, "word", "SLOT") and not has(at - 1, "NAME")


def is_unheard_of(occasion: Occasion, token: Token) -> bool:
    """If neither the frames nor the bot's examples know of a hostel, "is there a hostel?" may not be about "it"."""
    may_name = token.tags & {"noun", "strange"} or token.role in (ASKED_FOR, NAMING)
    if not (occasion.has_examples and may_name):
        return False
    return not (occasion.is_in_a_frame(token) or occasion.words.stem(token.word) in occasion.taught)


def has_odd_capital(sentence: Sentence, token: Token) -> bool:
    """German gives every noun a capital, so only the languages that we know tell by it."""
    return sentence.words.language in ("english", "spanish") and sentence.has_capital(token)
