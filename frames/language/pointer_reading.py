"""Reading pointers out of a message's words and `mention` entities."""

from __future__ import annotations

from ..model.message import Entity
from ..model.settings import NOT_ROLE
from ..model.values import key
from .grammar import CONTENT
from .item import Pointer
from .look_alikes import follows, only_looks_like_one
from .quantities import rank_of, whole_number
from .wording import Wording
from .words import POINTERS, Vocabulary

_STARTS = frozenset((*POINTERS, "ordinals", "least", "most", "digits", "numbers", "tens"))
# A message with only these kinds of term has nothing for a number to count.
_PLAIN = {"digits", "numbers", "common", "mark", "separators", "corrections", "clauses"}
_PLAIN |= {"suggestions", "not_negations", "not", "between"}
_NEGATING = ("not", "refusals", "than", "keep", "something_else")


def from_mention(entity: Entity, vocabulary: Vocabulary) -> list[Pointer]:
    """`"1"`, `"2"` and `"LAST"`, as in Rasa's knowledge-base actions, or any of the pointing words."""
    text, value = str(entity.value), key(entity.value)
    if value == "last":
        pointers = [Pointer("ordinal", rank=-1, text=text)]
    elif isinstance(value, int | float):
        pointers = [Pointer("ordinal", rank=int(value), text=text)]
    else:
        pointers = from_words(Wording(vocabulary, text))
    return [p._replace(negated=entity.role == NOT_ROLE, separate=True, from_words=False, at=-1) for p in pointers]


def from_words(wording: Wording) -> list[Pointer]:
    """The pointers of a text. Their terms become the kind "pointer", and words that only look like one, "word"."""
    terms = wording.terms
    pointers: list[Pointer] = []
    passed, separate, since = 0, False, "something"  # what has come since the last pointer
    described = False  # whether the clause is in the middle of "the one where ..."
    if wording.action in ("remove", "update"):
        _mark_everything(wording)
    kinds = wording.kinds
    if kinds.isdisjoint(_STARTS) and "not" not in kinds:
        return []
    bare_numbers = wording.action != "update" and kinds <= _PLAIN
    for at, term in enumerate(terms):
        if at < passed:
            continue
        kind = term.kind
        if kind in _STARTS and (found := _read(wording, at, bare_numbers)):
            pointer, first, stop = found
            if only_looks_like_one(wording, pointer, first, stop, described):
                term.kind = wording.words.plain_kind(term.word)
                continue
            if since == "a correction":  # "the first, no wait, the second"
                separate = pointers.pop().separate
            pointers.append(_placed(wording, pointer, first, stop, separate))
            for each in terms[first:stop]:
                each.kind = "pointer"
            passed, separate, since = stop, False, "nothing"
        elif kind == "not" and wording.is_among(at, "all_but"):
            pointers.append(Pointer("all", text=wording.written(term), at=term.start))
            since = "something"
        elif kind == "separators":
            separate, described, since = True, False, "something" if term.word.isalpha() else since
        elif kind == "corrections":
            since = "a correction" if since != "something" and not pointers[-1].negated else "something"
        elif kind != "mark" and term.word not in wording.words.fillers:
            since = "something"
            described = described or (wording.is_among(at - 1, "things") and wording.is_among(at, "links"))
    return pointers


def _mark_everything(wording: Wording) -> None:
    """ "Remove everything" and "2 of each" mean all frames. "That's all" and "the whole milk" do not."""
    for at, term in enumerate(wording.terms):
        if wording.is_among(at, "all_in_edits"):
            is_adjective = wording.is_among(at - 1, "the", "indefinite") and wording.kind_at(at + 1) != "collection"
            if not (is_adjective or term.after_it or wording.kind_at(at + 1) == "periods"):
                term.kind = "all"


def _placed(wording: Wording, pointer: Pointer, first: int, stop: int, separate: bool) -> Pointer:
    """The pointer with what its place in the message says about it."""
    term, last = wording.terms[first], wording.terms[stop - 1]
    may_be_day = term.word[0].isdigit() and follows(wording, first, "for_day") and not wording.is_among(stop, "things")
    negated = term.sign < 0 and _is_negated(wording, first)
    return Pointer(*pointer[:4], negated, separate, True, wording.written(term, last), term.start, may_be_day)


def _read(wording: Wording, at: int, bare_numbers: bool) -> tuple[Pointer, int, int] | None:
    """The pointer at a term, and the positions of its first term and of the term after it."""
    terms, a = wording.terms, _single(wording, at)
    if a and (at + 1 == len(terms) or wording.is_among(at + 1, "things")) and not wording.is_among(at - 1, "lists"):
        return a, at, at + 1
    if a is None and wording.kind_at(at - 1) == "pointer" and wording.is_among(at, "things"):
        return None
    following = at + 1 + (at + 2 < len(terms) and terms[at + 1].word in ("-", "to"))
    b = _single(wording, following) if wording.kind_at(following) in _STARTS else None
    if a is None:
        count = whole_number(wording, at)
        if count is None:
            return None
        if wording.is_among(at - 1, "numbering") and not wording.is_among(at - 2, "indefinite"):
            return Pointer("ordinal", rank=count), at - 1, at + 1
        if b and _takes_size(b) and count > 1 and following == at + 1:  # "two cheapest"
            return b._replace(size=count), at, following + 1
        return (Pointer("ordinal", rank=count), at, at + 1) if bare_numbers and _stands_alone(wording, at) else None
    for noun, first in ((at + 1, at), (at - 1, at - 1)):  # "the first list", "la lista anterior"
        if a.kind in ("ordinal", "back") and wording.is_among(noun, "lists") and wording.kind_at(noun) != "pointer":
            return Pointer("list", rank=-2 if a.kind == "back" else a.rank), first, first + 2
    if b and a.kind == "ordinal" and a.rank > 0 and (b.kind in ("least", "most") or b.rank == -1):
        return b._replace(rank=b.rank * a.rank), at, following + 1  # "second cheapest", "second last"
    count = whole_number(wording, at + 1) if wording.kind_at(at + 1) in ("numbers", "digits") else None
    has_unit = a.kind != "ordinal" and wording.kind_at(at + 2) in CONTENT  # "the cheapest 4 star hotel"
    if _takes_size(a) and count and count > 1 and not has_unit:
        return a._replace(size=count), at, at + 2
    return a, at, at + 1


def _single(wording: Wording, at: int) -> Pointer | None:
    term = wording.terms[at]
    match term.kind:
        case "ordinals" | "digits":
            return Pointer("ordinal", rank=rank) if (rank := rank_of(wording, at)) else None
        case "last":
            return Pointer("ordinal", rank=-1)
        case "before_last":
            return Pointer("ordinal", rank=-2)
        case "least" | "most" as end:
            return Pointer(end, term.detail)
        case "middle" | "other" | "all" | "back" | "everything" as kind:
            return Pointer(kind)
    return None


def _takes_size(pointer: Pointer) -> bool:
    return pointer.kind in ("ordinal", "least", "most") and abs(pointer.rank) == 1


def _stands_alone(wording: Wording, at: int) -> bool:
    """ "2", "compare 1 and 3" and "how much is 2" give places. "For 2" and "add 2" may give a count."""
    if wording.kind_at(at) != "digits":
        others = (term for term in wording.terms[:5] if term is not wording.terms[at] and term.kind != "mark")
        return at == 0 and all(term.word in wording.words.fillers for term in others)
    is_first = wording.kind_at(at - 1) in ("", "separators", "corrections", "not", "suggestions", "mark")
    if wording.is_among(at - 1, "up_to") and wording.kind_at(at - 2) == "digits" or wording.is_among(at + 1, "up_to"):
        return False
    is_joined = (wording.kind_at(at + 1) == "separators" or wording.is_among(at + 1, "compared")) and wording.kind_at(
        at + 2
    ) == "digits"
    is_count = wording.is_among(at + 1, "of", "links") and wording.kind_at(at + 2) != "digits"
    return not is_count and (
        is_first
        or is_joined
        or wording.is_among(at - 1, "before_digit", "compared")
        and not wording.is_among(at - 1, "for_day")
    )


def _is_negated(wording: Wording, at: int) -> bool:
    """Only common words may stand between a negation and its pointer, as in "not the one that is older"."""
    for before in range(at - 1, max(-1, at - 12), -1):
        term = wording.terms[before]
        if term.kind in _NEGATING or term.kind == "rejections":
            return True
        if term.kind in CONTENT or term.clause != wording.terms[at].clause:
            return term.kind not in CONTENT  # the negation came after it: "the first is too dear"
        if term.kind == "separators" and not wording.is_among(before, "or"):
            return any(wording.is_among(n, "exceptions") for n in range(max(0, before - 8), before))
    return True
