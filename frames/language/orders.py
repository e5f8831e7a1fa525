"""Orders as people say them: a count and then its parts, as in "two lattes, one with oat and the other with soy".

An order is cut into pieces. A piece that names a thing is a head, and the pieces after it that name none are its own.
They either divide the head ("two lattes, one with oat") or add to it ("two lattes and one with oat").
"""

from __future__ import annotations

from functools import partial
from itertools import chain, pairwise, takewhile

from attrs import evolve

from .meanings import HALF, Count
from .occasion import Occasion
from .parts import JOINING, Part, is_and, until
from .pieces import (
    CHOOSING,
    STATED,
    Piece,
    is_only_options,
    names_an_unknown_thing,
    picks_a_frame,
    pieces_in,
    split_after,
)
from .shared_options import shared_options_apart
from .suspects import further_things
from .tokens import Token, tags_of


class CountsDisagree(Exception):
    def __init__(self, whole: float | None = None, parts: float = 0) -> None:
        said = "" if whole is None else f"You asked for {whole:g}, and then named {parts:g}. "
        self.text = f"{said}How many of each would you like?"


def as_ordered(occasion: Occasion, parts: list[Part]) -> list[Part]:
    """The parts, each with its own count, and with what it takes over from the others."""
    parts, shared = shared_options_apart(occasion, parts)
    parts = _one_by_one(occasion, parts)
    if any(Piece(part).count == HALF for part in parts):  # of no number
        raise CountsDisagree
    return [part + shared for part in parts]


def _one_by_one(occasion: Occasion, parts: list[Part]) -> list[Part]:
    pieces = [piece for part in _with_a_count_for_each(occasion, parts) for piece in pieces_in(occasion, part)]
    pieces = _with_the_pick_first(occasion, pieces) if occasion.refers else _without_asides(pieces)
    result: list[Part] = []
    while len(pieces) > 1:
        head, *pieces = pieces
        is_a_total = (
            head.count and not head.values and not (head.count.how == "of them" and "IT" in tags_of(head.tokens))
        )
        if is_a_total and not picks_a_frame(occasion, head):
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


# --- Finding the heads


def _with_a_count_for_each(occasion: Occasion, parts: list[Part]) -> list[Part]:
    """ "In red, white and pink, ten of each"."""
    if len(parts) < 2:
        return parts
    for count, each in pairwise(chain.from_iterable(parts)):
        if "COUNT" in count.tags and "VALUE" not in each.tags and each.word in occasion.words.sets["all_in_edits"]:
            shared = evolve(count, meaning=Count(count.meaning.number))
            return [[*(token for token in part if token not in (count, each)), shared] for part in parts]
    return parts


def _without_asides(pieces: list[Piece]) -> list[Piece]:
    """After a thing, "one for me and one for my dad" orders nothing more."""
    totals = list(takewhile(lambda piece: not piece.values, pieces))
    return totals + [piece for piece in pieces if piece.values]


def _with_the_pick_first(occasion: Occasion, pieces: list[Piece]) -> list[Piece]:
    """ "Two adults and a child for the castle" is "the castle: two adults and a child"."""
    *earlier, last = pieces
    options, rest = split_after(last.tokens, STATED)
    own, pick = [*earlier, Piece(options, last.opener)], Piece(rest)
    are_options = earlier and all(piece.opener and is_only_options(occasion, piece) for piece in own)
    is_the_only_pick = (
        picks_a_frame(occasion, pick)
        and not any(map(is_and, rest))
        and tags_of(own[0].tokens).isdisjoint(("the", "IT"))
    )
    is_apart = "links" in own[0].opening and "links" not in own[-1].opening  # "one in red, and a blue Vera"
    return [pick, *own] if are_options and is_the_only_pick and not is_apart else pieces


def _after_a_total(total: Piece, pieces: list[Piece]) -> list[Piece]:
    """The pieces after "two drinks", which must add up to two."""
    first, named = pieces[0], sum(piece.size for piece in pieces)
    lead = tags_of(until(first.tokens, STATED))
    if named == total.size or "content" not in tags_of(total.tokens) | lead:  # "two, no, three lattes"
        return pieces
    if first.count or "indefinite" in lead:
        raise CountsDisagree(total.size, named)
    return [Piece(total.tokens + first.tokens), *pieces[1:]]  # "two coffees, both mochas"


def _completed(occasion: Occasion, head: Piece, following: Piece) -> Piece:
    """In "a small and a large latte", the first item takes its thing from the second."""
    if occasion.refers:
        return head
    own, later = head.values, following.stem.values
    alike, rest = later[: len(own)], later[len(own) :]
    is_parallel = [token.meaning.slot for token in own] == [token.meaning.slot for token in alike]
    if is_parallel and not _names_a_thing(occasion, Piece(alike), following):
        return Piece(head.tokens + rest, head.opener)
    return head


def _names_a_thing(occasion: Occasion, piece: Piece, head: Piece) -> bool:
    """Unless the settings say which slot holds the thing, it is that of the head's last noun before "with"."""
    values = [token for token in head.stem.values if not token.meaning.slot.is_list]
    nouns = [token for token in values if _is_a_noun(occasion, token)]
    slots = occasion.thing_slots or {token.meaning.slot.name for token in (nouns or values)[-1:]}
    return bool(slots & piece.single_slots)


def _is_a_noun(occasion: Occasion, value: Token) -> bool:
    last_words = value.word.split()[-1:]  # a button's value has no words
    return any(occasion.words.entry(word)[0].isdisjoint(("adjective", "verb")) for word in last_words)


# --- A head and its own pieces


def _speaks_of(occasion: Occasion, head: Piece, piece: Piece) -> bool:
    """Whether a piece names no thing of its own, and so is more of the head's."""
    if picks_a_frame(occasion, head) or picks_a_frame(occasion, piece):
        return is_only_options(occasion, piece) and not names_an_unknown_thing(piece)
    may_divide = piece.opener is not None and (head.size > 1 or piece.is_made)
    return not _names_a_thing(occasion, piece, head) and (may_divide or _takes_over(occasion, head, piece))


def _takes_over(occasion: Occasion, head: Piece, piece: Piece) -> bool:
    """Whether a piece surely lacks a thing. The cola of "two pizzas and one cola" may just be in another slot."""
    return piece.has_a_pronoun or bool(occasion.thing_slots) or picks_a_frame(occasion, head)


def _is_listed_after(occasion: Occasion, head: Piece, piece: Piece) -> bool:
    """As "large" is in "two lattes, small and large". "Two lattes in small and a large" orders a third."""
    if head.size < 2 or not head.values or piece.count or picks_a_frame(occasion, piece):
        return False
    before, after = split_after(head.tokens, {"VALUE"})
    lead = tags_of(until(before[-2::-1], STATED | CHOOSING))
    is_last = bool(lead & (JOINING | {"links"})) and tags_of(after).isdisjoint(CHOOSING | STATED)
    is_alike = tags_of(piece.tokens) & {"indefinite", "also", "OTHER"} <= lead
    slot = before[-1].meaning.slot.name
    return is_last and is_alike and piece.single_slots == {slot} and slot not in occasion.thing_slots


def _one_of_each(occasion: Occasion, head: Piece, own: list[Piece]) -> list[Part]:
    first = Piece(head.values[-1:])
    if head.size != len(own) + 1:
        raise CountsDisagree(head.size, len(own) + 1)
    rest = Piece([token for token in head.tokens if token not in first.tokens])
    return [_under(occasion, rest, piece, 1) for piece in (first, *own)]


def _divides(occasion: Occasion, head: Piece, own: list[Piece]) -> bool:
    """ "Two lattes, one with soy" is two. After "and", the pieces divide the head only if they add up to it."""
    if not own or _is_a_further_item(occasion, head, own[0]):
        return False
    if any(map(is_and, own[0].lead[:1])) and not own[0].looks_back:
        return len(own) > 1 and sum(piece.size for piece in own) == head.size
    if len(own) == head.size == 1 and head.count and "indefinite" in own[0].opening and occasion.refers:
        return not (
            head.single_slots & own[0].single_slots or "also" in tags_of(own[0].tokens)
        )  # "one Tilda, a red one"
    is_a_heading = len(head.values) == 1 and own[0].count is not None and "indefinite" not in tags_of(head.tokens)
    return head.size > 1 if head.count else own[0].is_made or is_a_heading or picks_a_frame(occasion, head)


def _is_a_further_item(occasion: Occasion, head: Piece, piece: Piece) -> bool:
    """As "another with soy" is, or "one small" after "two large lattes"."""
    if piece.count and piece.count.how == "more":
        return True
    return bool(head.single_slots & piece.single_slots) and not piece.looks_back and _takes_over(occasion, head, piece)


def _added(occasion: Occasion, head: Piece, own: list[Piece]) -> list[Part]:
    more = (_under(occasion, head.stem, p, p.size) if _takes_over(occasion, head, p) else p.tokens for p in own)
    return [head.tokens, *more]


def _divided(occasion: Occasion, head: Piece, own: list[Piece]) -> list[Part]:
    """What the pieces leave over goes to "the rest", or else stays as the head is."""
    sizes = [head.size // 2 if piece.count == HALF else piece.size for piece in own]
    if head.size % 2 and any(piece.count == HALF for piece in own):
        raise CountsDisagree
    left = head.size - sum(sizes) if head.count else 0
    if left < 0:
        raise CountsDisagree(head.size, sum(sizes))
    if any("OTHER" in token.tags and token.meaning for token in own[-1].tokens):
        sizes[-1] += left
    elif left:
        own, sizes = [Piece([]), *own], [left, *sizes]
    return [_under(occasion, head, piece, size) for piece, size in zip(own, sizes)]


def _under(occasion: Occasion, head: Piece, piece: Piece, size: float) -> Part:
    """The head's tokens, overruled by this count and the piece's values. "One without ham" loses the head's ham."""
    said = [token.meaning[:2] for token in piece.values]
    kept = [token for token in head.tokens if "VALUE" not in token.tags or token.meaning[:2] not in said]
    count = Token("", 0, 0, *occasion.words.made["COUNT"], Count(int(size) if size % 1 == 0 else size))
    values = [evolve(token, role="") for token in piece.values]
    return [*kept, *values, *([count] if occasion.count else []), *_unknown_rest(piece)]


def _unknown_rest(piece: Piece) -> Part:
    """An unknown word before a piece's values must not get lost, nor a further thing after them."""
    said, rest = split_after(piece.tokens, {"VALUE"})
    return [token for token in said if "strange" in token.tags] + (rest if further_things(rest) else [])
