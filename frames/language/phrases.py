"""Cutting a part of a message into phrases, at each joint and wherever a second thing is named."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import dropwhile, takewhile

from attrs import Factory, define

from ..resolve.scene import HARMFUL
from .occasion import Occasion
from .tokens import PICKING, POINTING, Token, tags_of

LOOKAHEAD = 20  # phrases or pointers, which keeps a long message linear
OPENING = frozenset(("the", "indefinite", "COUNT"))

_JOINT_BY_TAG = {"corrections": "correction", "or": "or", "comma": ",", "separators": "and", "stop": "."}
_MAY_CUT = POINTING | {*_JOINT_BY_TAG, "of", "between", "compared", "than"}
_LISTING = frozenset(("also", "adding", "removing", "making", "swaps", "COUNT", "VALUE", "CHANGE"))
# Of several joints in a row, as in "and, sorry,", the one that stands last here counts.
_JOINTS = ("", ".", ",", "of", "or", "correction", "and")


@define(eq=False)
class Phrase:
    tokens: list[Token] = Factory(list)
    joint: str = ""
    """What stands between it and the phrase before it."""

    def having(self, tags: Iterable[str]) -> list[Token]:
        return [token for token in self.tokens if not token.tags.isdisjoint(tags)]


def segments(occasion: Occasion, tokens: list[Token]) -> list[Phrase]:
    """Cut at each "and", comma and the like, and where a second name or pointer follows the first."""
    phrase, is_blank = Phrase([]), True
    phrases = [phrase]
    heads: list[Token] = []
    for token in tokens:
        if "COUNT" in token.tags and token.sign > 0 and _ends_a_portion(occasion, phrase):
            phrases.append(phrase := Phrase([], ","))
            heads = []
        elif token.tags.isdisjoint(_MAY_CUT):
            pass
        elif not token.tags.isdisjoint(POINTING):
            if heads and _is_a_further_thing(occasion, heads, token):
                is_related = occasion.action in HARMFUL and _has_words_between(phrase, heads[-1])
                phrases.append(phrase := _split_off(phrase, token, is_related))
                heads = []
            heads.append(token)
        elif (joint := _joint(occasion, token, heads)) and is_blank:
            phrase.joint = max(phrase.joint, joint, key=_JOINTS.index)
        elif joint:
            phrases.append(phrase := Phrase([], joint))
            heads, is_blank = [], True
        is_blank = is_blank and token.why == "talk"
        phrase.tokens.append(token)
    return phrases


def _ends_a_portion(occasion: Occasion, phrase: Phrase) -> bool:
    """As "2 red" does in the change "make that 2 red 1 blue"."""
    last_two = phrase.tokens[-2:]
    return (
        occasion.action == "update"
        and len(last_two) == 2
        and "COUNT" in last_two[0].tags
        and "VALUE" in last_two[1].tags
    )


def _joint(occasion: Occasion, token: Token, heads: list[Token]) -> str:
    """An "of" joins only in "the cheaper of", and a "than" or "with" only in a question that compares."""
    for tag in _JOINT_BY_TAG:
        if tag in token.tags:
            return _JOINT_BY_TAG[tag]
    if token.tags & {"of", "between"}:
        return "of" if heads and "SELECT" in heads[-1].tags else ""
    compares = "than" in token.tags or "comparing" in occasion.sentence.tags
    return "and" if compares and occasion.action == "populate" else ""


def _is_a_further_thing(occasion: Occasion, heads: list[Token], token: Token) -> bool:
    return any(_are_two(occasion, head, token) for head in heads[-LOOKAHEAD:])


def _are_two(occasion: Occasion, first: Token, second: Token) -> bool:
    """Whether two names or pointers with no joint between them mean two things, unlike "the cheaper Kestrel"."""
    if first.sign != second.sign:
        return True
    if "SELECT" in first.tags:
        is_a_choice = {"which", "or"} <= occasion.sentence.tags  # "which is cheaper Alder or Cedar"
        return is_a_choice or ("SELECT" in second.tags and first.meaning.kind not in ("all", "back"))
    if "NAME" not in first.tags:
        return False
    return _name_two_things(occasion, first, second) if "NAME" in second.tags else says_all(second)


def _name_two_things(occasion: Occasion, first: Token, second: Token) -> bool:
    """Two names do if no frame bears both. To an edit, "standard boards" is one thing, though half of each of two."""
    one, other = first.meaning, second.meaning
    if occasion.action in HARMFUL and second.start - first.end < 2 and not (one.is_whole or other.is_whole):
        return False
    return bool(one.is_own == other.is_own and one.frames.isdisjoint(other.frames))


def _has_words_between(phrase: Phrase, head: Token) -> bool:
    """Those of "a bed like the Tilda" and "the first to the third" relate two things, and do not list them."""
    between = takewhile(lambda token: token is not head, reversed(phrase.tokens))
    tags = [token.tags for token in between]
    return all(each.isdisjoint(_LISTING) for each in tags) and any(
        "talk" in each and not each & OPENING for each in tags
    )


def _split_off(phrase: Phrase, head: Token, is_related: bool) -> Phrase:
    """The article or the count at a phrase's end belongs to the head that follows."""
    own = list(takewhile(lambda token: token.tags & OPENING or token.why == "talk", phrase.tokens[::-1]))[::-1]
    del phrase.tokens[len(phrase.tokens) - len(own) :]
    is_same_pick = not own and "SELECT" in head.tags and not head.word.isdigit()  # "the earliest first one"
    return Phrase(own, "." if is_same_pick or is_related else ",")


def says_all(token: Token) -> bool:
    return "SELECT" in token.tags and token.meaning.kind == "all"


def is_a_portion(tokens: Sequence[Token]) -> bool:
    """ "Make one decaf" is about one of the line. "Make it two, and decaf" is about all of it."""
    if not counts_a_change(tokens):
        return False
    before = list(takewhile(lambda token: "COUNT" not in token.tags, tokens))
    says_make_that = any({"making", "corrections"} <= token.tags for token in before)
    return not says_make_that and tags_of(before).isdisjoint(PICKING | {"IT", "VALUE", "RANGE", "CHANGE"})


def counts_a_change(tokens: Sequence[Token]) -> bool:
    """Whether a count tells how many get a new value, as in "two large", and not in "two more in large"."""
    rest = list(dropwhile(lambda token: "COUNT" not in token.tags, tokens))
    rest = list(takewhile(lambda token: "stop" not in token.tags, rest))
    return "CHANGE" in tags_of(rest) and rest[0].meaning.how in ("exactly", "of them")
