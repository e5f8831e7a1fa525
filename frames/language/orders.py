"""Orders as people say them: a count and then its parts, as in "two lattes, one with oat and the other with soy".

An order is cut into pieces. A piece that names a thing is a head, and the pieces after it that name none are its own.
They either divide the head ("two lattes, one with oat") or add to it ("two lattes and one with oat").
"""

from __future__ import annotations

from collections.abc import Iterator, Set
from functools import partial
from itertools import chain, pairwise, takewhile

from attrs import define, evolve

from ..quantities.comparing import number
from .meanings import Count
from .occasion import Occasion
from .parts import JOINING, REACH, Part, is_and, until
from .suspects import further_things
from .tokens import NAMING, VERBS, Token, tags_of

_PICKING = frozenset(("NAME", "SELECT", "THING", "RANGE"))
_STATED = frozenset(("VALUE", "COUNT"))


class CountsDisagree(Exception):
    def __init__(self, whole: float, parts: float) -> None:
        self.text = f"You asked for {whole:g}, and then named {parts:g}. How many of each would you like?"


@define(eq=False)
class _Piece:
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
    def stem(self) -> _Piece:
        """What it says before "with"."""
        lead = until(self.tokens, {"VALUE"})
        return _Piece(lead + until(self.tokens[len(lead) :], {"links"}))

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
        return self.is_made or bool(self.opening & {"OTHER", "IT", "the"})

    @property
    def has_a_pronoun(self) -> bool:
        """As "one with soy" and "another" have, and "one cola" has not."""
        is_bare_count = self.count is not None and self.count.how == "exactly"
        return self.opener is not None and not (is_bare_count and self.opening & {"VALUE", "content"})


def as_ordered(occasion: Occasion, parts: list[Part]) -> list[Part]:
    """The parts, each with its own count, and with what it takes over from the item before it."""
    pieces = [piece for part in _with_a_count_for_each(occasion, parts) for piece in _pieces(occasion, part)]
    pieces = _with_the_pick_first(occasion, pieces) if occasion.refers else _without_asides(pieces)
    result: list[Part] = []
    while len(pieces) > 1:
        head, *pieces = pieces
        if head.count and not head.values and not _picks(occasion, head):
            pieces = _after_a_total(head, pieces)
            continue
        head = _completed(occasion, head, pieces[0])
        if own := list(takewhile(partial(_is_listed_after, occasion, head), pieces)):
            result += _one_of_each(occasion, head, own)
        else:
            own = list(takewhile(partial(_speaks_of, occasion, head), pieces))
            result += _divided(occasion, head, own) if _divides(occasion, head, own) else _added(occasion, head, own)
        pieces = pieces[len(own) :]
    return result + [piece.tokens for piece in pieces]


# --- Cutting an order into pieces


def _with_a_count_for_each(occasion: Occasion, parts: list[Part]) -> list[Part]:
    """ "In red, white and pink, ten of each"."""
    if len(parts) < 2:
        return parts
    for count, each in pairwise(chain.from_iterable(parts)):
        if "COUNT" in count.tags and "VALUE" not in each.tags and each.word in occasion.words.sets["all_in_edits"]:
            shared = evolve(count, meaning=Count(count.meaning.number))
            return [[*(token for token in part if token not in (count, each)), shared] for part in parts]
    return parts


def _pieces(occasion: Occasion, part: Part) -> Iterator[_Piece]:
    piece, may_divide = _Piece([]), occasion.count or not occasion.refers
    for at, token in enumerate(part):
        is_opener = bool(may_divide) and _is_opener(occasion, part, at)
        if (is_opener or "VALUE" in token.tags) and _has_ended(occasion, piece, is_opener):
            ends = _PICKING | _STATED  # a piece that only describes ends at its last word
            said, lead = _split_after(piece.tokens, ends if ends & tags_of(piece.tokens) else {"word"})
            yield _Piece(said, piece.opener)
            piece = _Piece(lead)
        elif token.tags & _PICKING and _ends_a_list(occasion, piece):
            said, lead = _split_after(piece.tokens, {"VALUE"})
            yield _Piece(said, piece.opener)
            piece = _Piece(lead)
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
        VERBS | _PICKING | {"the", "indefinite"}
    )
    return is_last or bool(tags_of(part[at - 1 : at]) & {"generic", "SLOT"})


def _stands_alone(part: Part, at: int) -> bool:
    """As the count does in "latte, 3 cups, large", which reads like a form."""
    after = [
        token for token in part[at + 1 : at + 3] if token.tags.isdisjoint(("measures", "generic", "noun", "fillers"))
    ]
    follows_a_thing = tags_of(part[max(0, at - REACH) : at]) & (_PICKING | {"VALUE"})
    return "COUNT" in part[at].tags and bool(follows_a_thing and tags_of(after[:1]) & {"comma", "stop"})


def _article_opens(occasion: Occasion, part: Part, at: int) -> bool:
    """Among offers, "a" opens a piece as in "three: a red, a blue and a pink". Otherwise only in "and a large one"."""
    before, following = part[at - 1 : at], tags_of(part[at + 1 : at + 3])
    if occasion.refers:
        return "VALUE" in following and all(token.tags & JOINING for token in before)
    return {"VALUE", "THING"} <= following and all(map(is_and, before))


def _may_open(occasion: Occasion, token: Token) -> bool:
    """Among offers, "the first" is one of those. In an order, it is the first of the things ordered."""
    if "SELECT" in token.tags:
        return not occasion.refers and token.meaning.is_place
    return {"number", "things"} <= token.tags or bool(token.tags & {"COUNT", "OTHER"})


def _has_ended(occasion: Occasion, piece: _Piece, at_opener: bool) -> bool:
    """A piece ends at an opener. A total, as in "two drinks: a latte and a mocha", ends at a value too."""
    since = tags_of(until(reversed(piece.tokens), _STATED))
    is_apart = bool(since & JOINING)
    if piece.values or _picks(occasion, piece):
        return at_opener and (is_apart or piece.size > 1)
    return is_apart and piece.size > 1 and "content" in since


def _ends_a_list(occasion: Occasion, piece: _Piece) -> bool:
    """The "blue" of "in red and blue and a Vera" is no option of the thing that follows it."""
    is_closed = any(map(is_and, until(reversed(piece.tokens), {"VALUE"})))
    return bool(piece.values) and is_closed and is_and(piece.tokens[0]) and _is_only_options(occasion, piece)


def _split_after(tokens: Part, tags: Set[str]) -> tuple[Part, Part]:
    """Cuts after the last token that has one of the tags."""
    at = len(tokens) - len(until(reversed(tokens), tags))
    return tokens[:at], tokens[at:]


# --- Finding the heads


def _without_asides(pieces: list[_Piece]) -> list[_Piece]:
    """After a thing, "one for me and one for my dad" orders nothing more."""
    totals = list(takewhile(lambda piece: not piece.values, pieces))
    return totals + [piece for piece in pieces if piece.values]


def _with_the_pick_first(occasion: Occasion, pieces: list[_Piece]) -> list[_Piece]:
    """ "Two adults and a child for the castle" is "the castle: two adults and a child"."""
    *earlier, last = pieces
    options, rest = _split_after(last.tokens, _STATED)
    own, pick = [*earlier, _Piece(options, last.opener)], _Piece(rest)
    are_options = earlier and all(piece.opener and _is_only_options(occasion, piece) for piece in own)
    is_the_only_pick = _picks(occasion, pick) and not any(map(is_and, rest)) and "the" not in tags_of(own[0].tokens)
    return [pick, *own] if are_options and is_the_only_pick else pieces


def _picks(occasion: Occasion, piece: _Piece) -> bool:
    """Whether its words point at an offer or a line."""
    if not occasion.refers:
        return False
    named = (token for token in piece.tokens if token.role == NAMING)
    return any(map(occasion.is_in_a_frame, named)) or bool(_PICKING & tags_of(piece.tokens))


def _is_only_options(occasion: Occasion, piece: _Piece) -> bool:
    return not _picks(occasion, piece) and all(occasion.is_option(token.meaning.slot.name) for token in piece.values)


def _after_a_total(total: _Piece, pieces: list[_Piece]) -> list[_Piece]:
    """The pieces after "two drinks", which must add up to two."""
    first, named = pieces[0], sum(piece.size for piece in pieces)
    lead = tags_of(until(first.tokens, _STATED))
    if named == total.size or "content" not in tags_of(total.tokens) | lead:  # "two, no, three lattes"
        return pieces
    if first.count or "indefinite" in lead:
        raise CountsDisagree(total.size, named)
    return [_Piece(total.tokens + first.tokens), *pieces[1:]]  # "two coffees, both mochas"


def _completed(occasion: Occasion, head: _Piece, following: _Piece) -> _Piece:
    """In "a small and a large latte", the first item takes its thing from the second."""
    if occasion.refers:
        return head
    own, later = head.values, following.stem.values
    alike, rest = later[: len(own)], later[len(own) :]
    is_parallel = [token.meaning.slot for token in own] == [token.meaning.slot for token in alike]
    if is_parallel and not _names_a_thing(occasion, _Piece(alike), following):
        return _Piece(head.tokens + rest, head.opener)
    return head


def _names_a_thing(occasion: Occasion, piece: _Piece, head: _Piece) -> bool:
    """Unless the settings say which slot holds the thing, it is that of the head's last noun before "with"."""
    values = [token for token in head.stem.values if not token.meaning.slot.is_list]
    nouns = [token for token in values if _is_a_noun(occasion, token)]
    slots = occasion.thing_slots or {token.meaning.slot.name for token in (nouns or values)[-1:]}
    return bool(slots & piece.single_slots)


def _is_a_noun(occasion: Occasion, value: Token) -> bool:
    last_words = value.word.split()[-1:]  # a button's value has no words
    return any(occasion.words.entry(word)[0].isdisjoint(("adjective", "verb")) for word in last_words)


# --- A head and its own pieces


def _speaks_of(occasion: Occasion, head: _Piece, piece: _Piece) -> bool:
    """Whether a piece names no thing of its own, and so is more of the head's."""
    if _picks(occasion, head) or _picks(occasion, piece):
        return _is_only_options(occasion, piece)
    may_divide = piece.opener is not None and (head.size > 1 or piece.is_made)
    return not _names_a_thing(occasion, piece, head) and (may_divide or _takes_over(occasion, head, piece))


def _takes_over(occasion: Occasion, head: _Piece, piece: _Piece) -> bool:
    """Whether a piece surely lacks a thing. The cola of "two pizzas and one cola" may just be in another slot."""
    return piece.has_a_pronoun or bool(occasion.thing_slots) or _picks(occasion, head)


def _is_listed_after(occasion: Occasion, head: _Piece, piece: _Piece) -> bool:
    """As "large" is in "two lattes, small and large". "Two lattes in small and a large" orders a third."""
    if head.size < 2 or not head.values or piece.count or _picks(occasion, piece):
        return False
    before, after = _split_after(head.tokens, {"VALUE"})
    lead = tags_of(until(before[-2::-1], _STATED | _PICKING))
    is_last = bool(lead & (JOINING | {"links"})) and tags_of(after).isdisjoint(_PICKING | _STATED)
    is_alike = tags_of(piece.tokens) & {"indefinite", "also", "OTHER"} <= lead
    slot = before[-1].meaning.slot.name
    return is_last and is_alike and piece.single_slots == {slot} and slot not in occasion.thing_slots


def _one_of_each(occasion: Occasion, head: _Piece, own: list[_Piece]) -> list[Part]:
    first = _Piece(head.values[-1:])
    if head.size != len(own) + 1:
        raise CountsDisagree(head.size, len(own) + 1)
    rest = _Piece([token for token in head.tokens if token not in first.tokens])
    return [_under(occasion, rest, piece, 1) for piece in (first, *own)]


def _divides(occasion: Occasion, head: _Piece, own: list[_Piece]) -> bool:
    """ "Two lattes, one with soy" is two. After "and", the pieces divide the head only if they add up to it."""
    if not own or _is_a_further_item(occasion, head, own[0]):
        return False
    if any(map(is_and, own[0].lead[:1])) and not own[0].looks_back:
        return len(own) > 1 and sum(piece.size for piece in own) == head.size
    is_a_heading = len(head.values) == 1 and own[0].count is not None and "indefinite" not in tags_of(head.tokens)
    return head.size > 1 if head.count else own[0].is_made or is_a_heading or _picks(occasion, head)


def _is_a_further_item(occasion: Occasion, head: _Piece, piece: _Piece) -> bool:
    """As "another with soy" is, or "one small" after "two large lattes"."""
    if piece.count and piece.count.how == "more":
        return True
    return bool(head.single_slots & piece.single_slots) and not piece.looks_back and _takes_over(occasion, head, piece)


def _added(occasion: Occasion, head: _Piece, own: list[_Piece]) -> list[Part]:
    more = (_under(occasion, head.stem, p, p.size) if _takes_over(occasion, head, p) else p.tokens for p in own)
    return [head.tokens, *more]


def _divided(occasion: Occasion, head: _Piece, own: list[_Piece]) -> list[Part]:
    """What the pieces leave over goes to "the rest", or else stays as the head is."""
    sizes = [piece.size for piece in own]
    left = head.size - sum(sizes) if head.count else 0
    if left < 0:
        raise CountsDisagree(head.size, sum(sizes))
    if any("OTHER" in token.tags and token.meaning for token in own[-1].tokens):
        sizes[-1] += left
    elif left:
        own, sizes = [_Piece([]), *own], [left, *sizes]
    return [_under(occasion, head, piece, size) for piece, size in zip(own, sizes)]


def _under(occasion: Occasion, head: _Piece, piece: _Piece, size: float) -> Part:
    """The head's tokens, overruled by this count and the piece's values. "One without ham" loses the head's ham."""
    said = [token.meaning[:2] for token in piece.values]
    kept = [token for token in head.tokens if "VALUE" not in token.tags or token.meaning[:2] not in said]
    count = Token("", 0, 0, *occasion.words.made["COUNT"], Count(int(size) if size % 1 == 0 else size))
    values = [evolve(token, role="") for token in piece.values]
    return [*kept, *values, *([count] if occasion.count else []), *_unknown_rest(piece)]


def _unknown_rest(piece: _Piece) -> Part:
    """An unknown word before a piece's values must not get lost, nor a further thing after them."""
    said, rest = _split_after(piece.tokens, {"VALUE"})
    return [token for token in said if "strange" in token.tags] + (rest if further_things(rest) else [])
