"""Which of the unexplained words stand where they could name the thing."""

from __future__ import annotations

from itertools import pairwise

from ..resolve.reference import Reference
from ..resolve.scene import HARMFUL
from .explaining import has_odd_capital, is_unheard_of
from .occasion import Occasion
from .parts import until
from .phrases import OPENING
from .sentence import Sentence
from .tokens import (
    ASIDES,
    ATTRIBUTE,
    DESCRIBING,
    MAYBE_NAMING,
    NAMING,
    POINTING,
    RESTRICTING,
    Token,
    tags_of,
)

_REACH = 60  # tokens, which keeps a long message linear
_HEAD_ROLES = (NAMING, DESCRIBING, MAYBE_NAMING)


def suspects_in(occasion: Occasion, reference: Reference, tokens: list[Token]) -> list[Token]:
    """The more harm a message can do, the more words count. Where lines have counts, so does any stray number."""
    suspects = _spared(reference, tokens) or _may_name_it(occasion.sentence, reference, tokens)
    if may_do_harm(occasion):
        suspects += further_things(tokens) + _accessories(tokens) + _unserved(tokens)
    else:
        suspects = _seeming_names(occasion.sentence, reference, tokens, suspects)
        suspects += _new_topics(occasion, reference, tokens)
    if occasion.count:
        suspects += _counted(tokens)
        suspects += [token for token in tokens if not token.why and ("number" in token.tags or token.word.isdigit())]
    return list(dict.fromkeys(suspects))


def may_do_harm(occasion: Occasion) -> bool:
    """A bot may book the frame that "book the hilton" switches to. Its examples tell the words that it expects."""
    books = occasion.action == "switch" and "adding" in occasion.sentence.tags and occasion.has_examples
    return books or occasion.action in HARMFUL


def further_things(tokens: list[Token]) -> list[Token]:
    """The unexplained words that stand as the scarf does in "the green one and the scarf" or "and get a scarf"."""
    words = [token for token in tokens if token.tags.isdisjoint(("adding", "requests"))]
    return [
        token
        for joint, article, token in zip(words, words[1:], words[2:])
        if not token.why and not token.tags.isdisjoint(("noun", "strange"))
        if joint.tags & {"separators", "also"} and article.tags & OPENING
    ]


def _accessories(tokens: list[Token]) -> list[Token]:
    """The case of "a case for the Tilda" is the thing meant, and the Tilda only tells which case."""
    words = [token for token in tokens if "the" not in token.tags]
    return [
        token
        for token, link, pick in zip(words, words[1:], words[2:])
        if not token.why and token.role == NAMING and not token.tags.isdisjoint(("noun", "strange"))
        if link.tags & {"for_day", "links"} and pick.tags & POINTING
    ]


def _counted(tokens: list[Token]) -> list[Token]:
    """The count of "make the Tilda 10 inches" may count inches."""
    after_a_count = (token for count, token in pairwise(tokens) if "COUNT" in count.tags)
    return [token for token in after_a_count if not token.why and "noun" in token.tags]


def _unserved(tokens: list[Token]) -> list[Token]:
    """What is asked for, and cannot be given: "the warmest" with no such slot, or "the same smell"."""
    after_same = {token for before, token in pairwise(tokens) if "same" in before.tags}
    return [
        token for token in tokens if not token.why and (token.tags & {"UNSERVED", "comparative"} or token in after_same)
    ]


def _may_name_it(sentence: Sentence, reference: Reference, tokens: list[Token]) -> list[Token]:
    """The more surely the rest of the mention picks, the closer a word must stand to cast doubt on it."""
    unknown = {at: token for at, token in enumerate(tokens) if not token.why and token.sign > 0}
    if reference.names:
        return [token for at, token in unknown.items() if _is_another_name(sentence, tokens, at)]
    if _is_told(reference, tokens) or _has_a_figure(tokens):
        return _heads_of_the_pick(reference, tokens, unknown)
    return _in_place_of_a_pick(sentence, tokens, unknown)


def _spared(reference: Reference, tokens: list[Token]) -> list[Token]:
    """An exception that picks no frame, such as the Dell of "all but the Dell"."""
    return [token for token in tokens if token.sign < 0] if reference.selects("all") else []


def _is_told(reference: Reference, tokens: list[Token]) -> bool:
    """Whether a name, a pointer or a description tells which frame is meant."""
    return reference.picks or any(token.why == "description" and token.role for token in tokens)


def _has_a_figure(tokens: list[Token]) -> bool:
    return any("the" in last.tags and "RANGE" in t.tags and t.role in _HEAD_ROLES for last, t in pairwise(tokens))


def _is_another_name(sentence: Sentence, tokens: list[Token], at: int) -> bool:
    """As in "Tilda Pro", "Rocky 5" and "the Royal Tilda". The first word may be a verb: "rent Rocky"."""
    is_placed_as_one = tokens[at].role == DESCRIBING or "NAME" in tags_of(tokens[at + 1 : at + 2])
    if is_placed_as_one and has_odd_capital(sentence, tokens[at]):
        return True
    return at > 0 and _extends_a_name(*tokens[at - 1 : at + 2])


def _extends_a_name(before: Token, word: Token, after: Token | None = None) -> bool:
    """An adjective beside a whole name is only said about it: "is the Tilda warm?", "the nice Tilda"."""
    if "NAME" in before.tags:
        return "adjective" not in word.tags or after is None or not before.meaning.is_whole
    if after is None or "NAME" not in after.tags:
        return False
    return "strange" in word.tags or (bool(before.tags & (OPENING | {"of"})) and not after.meaning.is_whole)


def _heads_of_the_pick(reference: Reference, tokens: list[Token], unknown: dict[int, Token]) -> list[Token]:
    """The "hostel" of "the cheapest hostel". A place or a figure is so sure that any noun will do: "the 7:33 train"."""
    heads = {at: token for at, token in unknown.items() if token.role in _HEAD_ROLES}
    if _has_a_figure(tokens) or (reference.select and reference.select.is_place):
        return [token for token in heads.values() if "noun" not in token.tags]
    return [token for at, token in heads.items() if _is_beside_a_pick(tokens, at)]


def _is_beside_a_pick(tokens: list[Token], at: int) -> bool:
    """Whether a word's own clause has the pointer or the description."""
    clause = until(tokens[max(0, at - _REACH) : at][::-1], {"stop"}) + until(tokens[at : at + _REACH], {"stop"})
    return any(token.why in ("pointer", "description") for token in clause)


def _in_place_of_a_pick(sentence: Sentence, tokens: list[Token], unknown: dict[int, Token]) -> list[Token]:
    """A pronoun or a value tells what the rest of the message is about, unless a name before it has done so."""
    first = len(until(tokens, {"IT", "VALUE", "CHANGE"}))
    if first == len(tokens):
        return list(unknown.values())
    beside_a_value = set(until(tokens[first::-1], {"stop", "IT"}))
    beside_a_value.update(tokens[first + 1 : first + 2] if "VALUE" in tokens[first].tags else ())
    return [
        token
        for at, token in unknown.items()
        if token.role in (*_HEAD_ROLES, RESTRICTING)
        or (at < first and ("strange" in token.tags or has_odd_capital(sentence, token)))
        or (token in beside_a_value and "noun" in token.tags)
    ]


def _seeming_names(sentence: Sentence, reference: Reference, tokens: list[Token], naming: list[Token]) -> list[Token]:
    """To switch or look, only a word that seems to be a name counts: "how much is the Juno?"."""
    reasons = {token.why for token in tokens}
    further = [token for token in further_things(tokens) if has_odd_capital(sentence, token)]
    return [token for token in naming if _seems_a_name(sentence, reference, reasons, token)] + further


def _seems_a_name(sentence: Sentence, reference: Reference, reasons: set[str], token: Token) -> bool:
    """`reasons` are what explains the mention's other words."""
    if "UNSERVED" in token.tags:
        return "description" not in reasons
    if reference.of_one_kind and token.role == DESCRIBING:
        return True
    if reference.names:
        may_complete_it = "adjective" not in token.tags and not all(name.is_whole for name in reference.names)
        return sentence.has_capital(token) or "number" in token.tags or may_complete_it
    is_described = reference.picks or not reasons.isdisjoint(("description", "entity", "range"))
    return not is_described and has_odd_capital(sentence, token)


def _new_topics(occasion: Occasion, reference: Reference, tokens: list[Token]) -> list[Token]:
    """With no pick, a noun that is new to the bot may be what the message is about: "is the scarf warm?"."""
    is_described = any("the" in article.tags and word.why == "description" for article, word in pairwise(tokens))
    if (
        is_described
        or _is_told(reference, tokens)
        or any(t.tags & {"VALUE", "RANGE"} and t.role not in ASIDES for t in tokens)
    ):
        return []
    nouns = [token for token in _topics(tokens) if token.role != ATTRIBUTE or "strange" in token.tags]
    return [token for token in nouns if not token.why and is_unheard_of(occasion, token)]


def _topics(tokens: list[Token]) -> list[Token]:
    """If there is a pronoun, only what it may mean: the scarf of "I like the scarf, is it warm?"."""
    pronouns = [at for at, token in enumerate(tokens) if "IT" in token.tags and "THERE" not in token.tags]
    if not pronouns:
        return tokens
    return [token for last, token in pairwise(tokens[: pronouns[0]]) if last.tags & {"the", "suggestions"}]
