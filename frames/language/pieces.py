"""Cutting an order into pieces: "two lattes", "one with oat", "the other with soy"."""

from __future__ import annotations

from collections.abc import Iterator, Set
from itertools import pairwise, takewhile

from attrs import define

from ..quantities.comparing import number
from .meanings import Count
from .occasion import Occasion
from .parts import JOINING, REACH, Part, is_and, until
from .tokens import NAMING, RESTRICTING, VERBS, Token, tags_of

CHOOSING = frozenset(("NAME", "SELECT", "THING", "RANGE"))
STATED = frozenset(("VALUE", "COUNT"))


@define(eq=False)
class Piece:
    tokens: Part
    opener: Token | None = None
    """The "one", "two", "another" or "the other" that it starts with."""

    @property
    def values(self) -> Part:
        return [token for token in self.tokens if "VALUE" in token.tags]

    @property
    def single_slots(self) -> set[str]:
        """The slots that it gives their one value."""
        return {t.meaning.slot.name for t in self.values if not (t.meaning.slot.is_list or t.meaning.negated)}

    @property
    def count(self) -> Count | None:
        return next((token.meaning for token in self.tokens if "COUNT" in token.tags), None)

    @property
    def size(self) -> float:
        """Its count, or the size of "the first two"."""
        said = self.count.number if self.count else getattr(self.opener and self.opener.meaning, "size", 1)
        return number(said) or 1

    @property
    def stem(self) -> Piece:
        """What it says before "with"."""
        lead = until(self.tokens, {"VALUE"})
        return Piece(lead + until(self.tokens[len(lead) :], {"links"}))

    @property
    def lead(self) -> Part:
        """What stands before the opener, nearest first and without the "it" of "make it two"."""
        before = takewhile(lambda token: token is not self.opener, self.tokens)
        return [token for token in before if token.tags.isdisjoint(("it", "IT"))][::-1]

    @property
    def opening(self) -> set[str]:
        """The tags of the opener and the token after it."""
        return tags_of(self.tokens[self.tokens.index(self.opener) :][:2] if self.opener else ())

    @property
    def is_made(self) -> bool:
        """ "Make one decaf" orders nothing new."""
        return "making" in tags_of(self.lead[:1])

    @property
    def looks_back(self) -> bool:
        """As "the other", "one of them" and "make one" do."""
        is_of_a_kind = self.count is not None and "the" in self.opening  # "three of the large"
        return self.is_made or (bool(self.opening & {"OTHER", "IT", "the"}) and not is_of_a_kind)

    @property
    def has_a_pronoun(self) -> bool:
        """As "one with soy" and "another" have, and "one cola" has not."""
        is_bare_count = self.count is not None and self.count.how == "exactly"
        return self.opener is not None and not (is_bare_count and self.opening & {"VALUE", "content"})


def pieces_in(occasion: Occasion, part: Part) -> Iterator[Piece]:
    piece, may_divide = Piece([]), occasion.count or not occasion.refers
    for at, token in enumerate(part):
        is_opener = bool(may_divide) and _is_opener(occasion, part, at)
        if (is_opener or "VALUE" in token.tags) and _has_ended(occasion, piece, is_opener):
            ends = CHOOSING | STATED  # a piece that only describes ends at its last word
            is_described = any(token.role == RESTRICTING and "word" in token.tags for token in piece.tokens)
            ends |= {"word"} if is_described or not ends & tags_of(piece.tokens) else set()
            said, lead = split_after(piece.tokens, ends)
            yield Piece(said, piece.opener)
            piece = Piece(lead)
        elif token.tags & CHOOSING and _ends_a_list(occasion, piece):
            said, lead = split_after(piece.tokens, {"VALUE"})
            yield Piece(said, piece.opener)
            piece = Piece(lead)
        if is_opener:
            piece.opener = token
        piece.tokens.append(token)
    yield piece


def _is_opener(occasion: Occasion, part: Part, at: int) -> bool:
    """ "One", "two" or "the other", with a value of its own to come."""
    if "indefinite" in part[at].tags:
        return _article_opens(occasion, part, at)
    if not _may_open(occasion, part[at]) or _closes_its_item(part, at) or _stands_alone(part, at):
        return False
    return "VALUE" in tags_of(takewhile(lambda token: not _may_open(occasion, token), part[at + 1 : at + REACH]))


def _closes_its_item(part: Part, at: int) -> bool:
    """As the counts do in "a latte, quantity 2, oat milk" and "the Tilda x2 and a red Vera"."""
    joints = list(takewhile(lambda token: token.tags & (JOINING | {"also", "corrections"}), part[at + 1 : at + REACH]))
    is_last = bool(joints) and not tags_of(part[at + len(joints) + 1 :][:1]).isdisjoint(
        VERBS | CHOOSING | {"the", "indefinite"}
    )
    return is_last or bool(tags_of(part[at - 1 : at]) & {"generic", "SLOT"})


def _stands_alone(part: Part, at: int) -> bool:
    """As the count does in "latte, 3 cups, large", which reads like a form."""
    after = [
        token for token in part[at + 1 : at + 3] if token.tags.isdisjoint(("measures", "generic", "noun", "fillers"))
    ]
    follows_a_thing = tags_of(part[max(0, at - REACH) : at]) & (CHOOSING | {"VALUE"})
    return "COUNT" in part[at].tags and bool(follows_a_thing and tags_of(after[:1]) & {"comma", "stop"})


def _article_opens(occasion: Occasion, part: Part, at: int) -> bool:
    """Among offers, "a" opens a piece as in "three: a red, a blue and a pink". Otherwise only in "and a large one"."""
    before, following = part[at - 1 : at], tags_of(part[at + 1 : at + 3])
    if occasion.refers:
        is_first = tags_of(part[max(0, at - REACH) : at]).isdisjoint(CHOOSING)  # "add a red and a blue Tilda"
        may_open = JOINING | {"NAME"} | (VERBS if is_first else set())
        return "VALUE" in following and all(token.tags & may_open for token in before)
    return {"VALUE", "THING"} <= following and all(map(is_and, before))


def _may_open(occasion: Occasion, token: Token) -> bool:
    """Among offers, "the first" is one of those. In an order, it is the first of the things ordered."""
    if "SELECT" in token.tags:
        return not occasion.refers and token.meaning.is_place
    return {"number", "things"} <= token.tags or bool(token.tags & {"COUNT", "OTHER"})


def _has_ended(occasion: Occasion, piece: Piece, at_opener: bool) -> bool:
    """A piece ends at an opener. A total, as in "two drinks: a latte and a mocha", ends at a value too."""
    since = tags_of(until(reversed(piece.tokens), STATED))
    is_apart = bool(since & JOINING)
    if piece.values or picks_a_frame(occasion, piece):
        return at_opener and (is_apart or piece.size > 1)
    return is_apart and piece.size > 1 and "content" in since


def _ends_a_list(occasion: Occasion, piece: Piece) -> bool:
    """The "blue" of "in red and blue and a Vera" is no option of the thing that follows it."""
    is_closed = any(map(is_and, until(reversed(piece.tokens), {"VALUE"})))
    return bool(piece.values) and is_closed and is_and(piece.tokens[0]) and is_only_options(occasion, piece)


def split_after(tokens: Part, tags: Set[str]) -> tuple[Part, Part]:
    """Cuts after the last token that has one of the tags."""
    at = len(tokens) - len(until(reversed(tokens), tags))
    return tokens[:at], tokens[at:]


def picks_a_frame(occasion: Occasion, piece: Piece) -> bool:
    """Whether its words point at an offer or a line."""
    if not occasion.refers:
        return False
    stem, names = occasion.words.stem, occasion.index.name_stems
    named = (t for t in piece.tokens if t.role == NAMING and ("measures" not in t.tags or stem(t.word) in names))
    return any(map(occasion.is_in_a_frame, named)) or bool(CHOOSING & tags_of(piece.tokens))


def is_only_options(occasion: Occasion, piece: Piece) -> bool:
    return not picks_a_frame(occasion, piece) and all(
        occasion.is_option(token.meaning.slot.name) for token in piece.values
    )


def names_an_unknown_thing(piece: Piece) -> bool:
    """As "a red scarf" does, unlike "a red pair" and "one in a large size"."""
    tokens = [token for token in until(piece.tokens, {"links"}) if token.word]
    nouns = (noun for value, noun in pairwise(tokens) if "VALUE" in value.tags and noun.tags & {"noun", "strange"})
    return any(noun.tags.isdisjoint(("measures", "generic", "people")) for noun in nouns)
