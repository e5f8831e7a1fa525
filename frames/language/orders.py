"""Orders as people say them: a count and then its parts, as in "two lattes, one with oat and the other with soy"."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import pairwise, takewhile

from attrs import define, evolve

from ..quantities.comparing import number
from .meanings import Count
from .occasion import Occasion
from .parts import JOINING, Part
from .suspects import further_things
from .tokens import NAMING, Token, tags_of

_PICKING = frozenset(("NAME", "SELECT", "THING", "RANGE"))
_VERBS = frozenset(("requests", "questions", "common"))


class CountsDisagree(Exception):
    def __init__(self, whole: float, parts: float) -> None:
        self.text = f"You asked for {whole:g}, and then named {parts:g}. How many of each would you like?"


@define(eq=False)
class _Piece:
    tokens: Part
    opener: Token | None = None
    """The "one", "two", "another" or "the other" that it starts with."""

    @property
    def values(self) -> list[Token]:
        return [token for token in self.tokens if "VALUE" in token.tags]

    @property
    def count(self) -> Token | None:
        return next((token for token in self.tokens if "COUNT" in token.tags), None)

    @property
    def size(self) -> float:
        said = self.count.meaning.number if self.count else getattr(self.opener and self.opener.meaning, "size", 1)
        return number(said) or 1

    @property
    def lead(self) -> Part:
        return list(takewhile(lambda token: token is not self.opener and "VALUE" not in token.tags, self.tokens))

    @property
    def is_added(self) -> bool:
        """ "Two lattes and one with soy" is three. After a comma, "make" or "of them", it is two."""
        how = self.count.meaning.how if self.count else ""
        is_plain = any("separators" in token.tags and "comma" not in token.tags for token in self.lead[-1:])
        is_one_of_them = how == "of them" and any(token.tags & {"IT", "the"} for token in self.tokens)
        return how == "more" or (is_plain and not is_one_of_them and not (self.opener and "OTHER" in self.opener.tags))

    @property
    def is_made(self) -> bool:
        """ "Make one decaf" orders nothing new."""
        return self.opener is not None and any("making" in token.tags for token in self.lead[-1:])

    @property
    def has_a_pronoun(self) -> bool:
        """As "one with soy" and "another" have, and "one cola" has not."""
        if self.opener is None:
            return False
        following = self.tokens[self.tokens.index(self.opener) + 1 :][:1]
        is_bare_count = "COUNT" in self.opener.tags and self.opener.meaning.how == "exactly"
        return not (is_bare_count and following and following[0].tags & {"VALUE", "content"})


def as_ordered(occasion: Occasion, parts: list[Part]) -> list[Part]:
    """The parts, each with its own count, and with what it takes over from the item before it."""
    pieces = [piece for part in _with_a_count_for_each(occasion, parts) for piece in _pieces(occasion, part)]
    if not occasion.refers:  # "one for me and one for my dad" orders nothing more
        pieces = [piece for at, piece in enumerate(pieces) if piece.values or not any(p.values for p in pieces[:at])]
    pieces = _with_the_pick_first(occasion, pieces)
    result: list[Part] = []
    while len(pieces) > 1:
        head, *pieces = pieces
        if head.count and not head.values and not _picks(occasion, head):
            pieces = _after_a_total(head, pieces)
            continue
        head = _completed(occasion, head, pieces[0])
        own = list(takewhile(partial(_speaks_of, occasion, head), pieces))
        result += _with_parts(occasion, head, own)
        pieces = pieces[len(own) :]
    return result + [piece.tokens for piece in pieces]


def _with_a_count_for_each(occasion: Occasion, parts: list[Part]) -> list[Part]:
    """ "In red, white and pink, ten of each"."""
    if len(parts) < 2:
        return parts
    pairs = (
        pair for part in parts for pair in pairwise(part) if "COUNT" in pair[0].tags and "VALUE" not in pair[1].tags
    )
    said = next((pair for pair in pairs if pair[1].word in occasion.words.sets["all_in_edits"]), ())
    if not said:
        return parts
    count = evolve(said[0], meaning=Count(said[0].meaning.number))
    return [[*(token for token in part if token not in said), count] for part in parts]


def _with_the_pick_first(occasion: Occasion, pieces: list[_Piece]) -> list[_Piece]:
    """ "Two adults and a child for the castle" is "the castle: two adults and a child"."""
    *earlier, last = pieces
    if not (earlier and occasion.refers and all(_is_only_options(occasion, piece) for piece in earlier)):
        return pieces
    for at, token in enumerate(last.tokens):
        own, pick = _Piece(last.tokens[:at], last.opener), _Piece(last.tokens[at + 1 :])
        own = own if "VALUE" not in token.tags else _Piece([*own.tokens, token], last.opener)
        if _is_only_options(occasion, own) and _picks(occasion, pick) and not pick.values:
            return [pick, *earlier, own]
    return pieces


def _is_only_options(occasion: Occasion, piece: _Piece) -> bool:
    are_options = all(occasion.is_option(token.meaning.slot.name) for token in piece.values)
    return bool(piece.values and piece.count) and are_options and not _picks(occasion, piece)


def _pieces(occasion: Occasion, part: Part) -> Iterator[_Piece]:
    piece = _Piece([])
    for at, token in enumerate(part):
        is_opener = _is_opener(occasion, part, at)
        if (is_opener or "indefinite" in token.tags or "VALUE" in token.tags) and _ends_at(occasion, piece, is_opener):
            lead = list(takewhile(lambda each: each.tags.isdisjoint(_PICKING | {"VALUE", "COUNT"}), piece.tokens[::-1]))
            yield _Piece(piece.tokens[: len(piece.tokens) - len(lead)], piece.opener)
            piece = _Piece(lead[::-1])
        if is_opener and not (piece.opener or piece.values):
            piece.opener = token
        piece.tokens.append(token)
    yield piece


def _is_opener(occasion: Occasion, part: Part, at: int) -> bool:
    """ "One", "two" or "the other", with a value of its own to come."""

    def may_open(token: Token) -> bool:
        is_one = {"number", "things"} <= token.tags
        is_place = "SELECT" in token.tags and not occasion.refers and token.meaning.is_place
        return is_one or is_place or bool(token.tags & {"COUNT", "OTHER"})

    if occasion.refers and occasion.count and "indefinite" in part[at].tags:
        is_apart = at == 0 or bool(part[at - 1].tags & JOINING)
        return is_apart and "VALUE" in tags_of(part[at + 1 : at + 3])  # "three: a red, a blue and a pink"

    if (
        not may_open(part[at])
        or (at and part[at - 1].tags & {"COUNT", "OTHER", "corrections"})
        or (occasion.refers and not occasion.count)
    ):
        return False
    if at and part[at - 1].tags & {"generic", "SLOT"} and "COUNT" in part[at].tags and part[at].meaning.number != 1:
        return False  # "a latte, quantity 2, oat milk"
    following = takewhile(lambda token: "things" in token.tags or not may_open(token), part[at + 1 : at + 20])
    return any("VALUE" in token.tags for token in following)


def _ends_at(occasion: Occasion, piece: _Piece, at_opener: bool) -> bool:
    since = list(takewhile(lambda token: token.tags.isdisjoint(("VALUE", "COUNT")), piece.tokens[::-1]))
    is_apart = any(token.tags & JOINING for token in since)
    if piece.values or _picks(occasion, piece):
        return at_opener and (is_apart or piece.size > 1)
    is_total = piece.count is not None and piece.size > 1 and any("content" in token.tags for token in since)
    return is_total and is_apart  # "two drinks: a latte and a mocha"


def _picks(occasion: Occasion, piece: _Piece) -> bool:
    if not occasion.refers:
        return False
    named = (token for token in piece.tokens if "word" in token.tags and token.role == NAMING)
    return any(map(occasion.is_in_a_frame, named)) or not _PICKING.isdisjoint(tags_of(piece.tokens))


def _after_a_total(total: _Piece, pieces: list[_Piece]) -> list[_Piece]:
    if not any("content" in token.tags for token in total.tokens + pieces[0].lead):
        return pieces  # "two, no, three lattes"
    named, first = sum(piece.size for piece in pieces), pieces[0]
    if named != total.size and not first.count and not any("indefinite" in token.tags for token in first.lead):
        return [_Piece(total.tokens + first.tokens), *pieces[1:]]  # "two coffees, both mochas"
    if named != total.size:
        raise CountsDisagree(total.size, named)
    return pieces


def _completed(occasion: Occasion, head: _Piece, following: _Piece) -> _Piece:
    """In "a small and a large latte", the first item takes its thing from the second."""
    own, later = ([token for token in _stem_of(piece) if "VALUE" in token.tags] for piece in (head, following))
    slots = [token.meaning.slot for token in own]
    if occasion.refers or not own or head.tokens[-1] is not own[-1] or len(later) <= len(own):
        return head
    is_parallel = slots == [token.meaning.slot for token in later[: len(own)]] and not _thing_in(
        occasion, later[: len(own)], later
    )
    return _Piece(head.tokens + later[len(own) :], head.opener) if is_parallel else head


def _thing_in(occasion: Occasion, some: list[Token], stem: list[Token]) -> bool:
    return any(token.meaning.slot.name in _thing_slots(occasion, stem) for token in some)


def _thing_slots(occasion: Occasion, stem: list[Token]) -> set[str]:
    """Unless the settings say which slot holds the thing, it is that of the last noun before "with"."""
    values = [token for token in stem if "VALUE" in token.tags and not token.meaning.slot.is_list]
    nouns = [
        t for t in values if t.word and occasion.words.entry(t.word.split()[-1])[0].isdisjoint(("adjective", "verb"))
    ]
    return occasion.thing_slots or {token.meaning.slot.name for token in (nouns or values)[-1:]}


def _stem_of(head: _Piece) -> Part:
    """What a piece says before "with"."""
    first = next((at for at, token in enumerate(head.tokens) if token.tags & _PICKING or "VALUE" in token.tags), 0)
    return head.tokens[:first] + list(takewhile(lambda token: "links" not in token.tags, head.tokens[first:]))


def _speaks_of(occasion: Occasion, head: _Piece, piece: _Piece) -> bool:
    """Whether a piece names no thing of its own, and so is more of the head's."""
    if _picks(occasion, head):
        return not _picks(occasion, piece) and all(occasion.is_option(t.meaning.slot.name) for t in piece.values)
    if _thing_in(occasion, piece.values, _stem_of(head)) or not piece.values:
        return False
    return bool(occasion.thing_slots or piece.has_a_pronoun or (piece.opener and head.size > 1) or piece.is_made)


def _with_parts(occasion: Occasion, head: _Piece, own: list[_Piece]) -> list[Part]:
    """`own` are the pieces that name no thing, and so speak of the head's."""
    total = sum(piece.size for piece in own)
    is_bare_pick = _picks(occasion, head) and len(own) > bool(head.values) and not own[0].is_added
    has_no_size = not head.count and bool(own) and (own[0].is_made or is_bare_pick)
    size = total if has_no_size else head.size
    is_divided = bool(own) and (size > 1 or has_no_size) and all(piece.opener for piece in own)
    if is_divided and own[0].is_added:
        is_divided = total == size and len(own) > 1
    if not is_divided:
        takes_over = [piece.has_a_pronoun or bool(occasion.thing_slots) or _picks(occasion, head) for piece in own]
        return [head.tokens, *(_under(occasion, _stem_of(head), p) if t else p.tokens for p, t in zip(own, takes_over))]
    if total > size:
        raise CountsDisagree(size, total)
    parts, left = [_under(occasion, head.tokens, piece) for piece in own], size - total
    if left and own[-1].opener and "OTHER" in own[-1].opener.tags and own[-1].opener.meaning:  # "the rest with soy"
        return [*parts[:-1], _under(occasion, head.tokens, own[-1], own[-1].size + left)]
    return [_under(occasion, head.tokens, _Piece([]), left), *parts] if left else parts


def _under(occasion: Occasion, inherited: Part, piece: _Piece, size: float | None = None) -> Part:
    """The head's tokens, with the piece's count and values in the place of its own."""
    restated = {token.meaning.slot.name for token in piece.values if not token.meaning.slot.is_list}
    kept = [
        t for t in inherited if "COUNT" not in t.tags and not ("VALUE" in t.tags and t.meaning.slot.name in restated)
    ]
    size, kind = size or piece.size, occasion.words.made["COUNT"]
    count = Token("", 0, 0, *kind, Count(int(size) if size % 1 == 0 else size))
    values = [evolve(token, role="") for token in piece.values]
    return [*kept, *values, *([count] if occasion.count else []), *_unknown_rest(piece)]


def _unknown_rest(piece: _Piece) -> Part:
    """An unknown word before a piece's values must not get lost, nor a further thing after them."""
    rest = list(takewhile(lambda token: "VALUE" not in token.tags, piece.tokens[::-1]))[::-1]
    strange = [word for word, after in pairwise(piece.tokens) if "strange" in word.tags and "VALUE" in after.tags]
    return strange + (rest if further_things(rest) else [])
