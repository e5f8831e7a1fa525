"""Reading pointers out of a message's words and `mention` entities."""

from __future__ import annotations

from collections.abc import Sequence

from ..model.message import Entity
from ..model.settings import NOT_ROLE
from ..model.values import key, words_of
from .item import Pointer
from .words import Word, Words


def from_mention(entity: Entity, words: Words) -> list[Pointer]:
    """`"1"`, `"2"` and `"LAST"`, as in Rasa's knowledge-base actions, or any of the pointing words."""
    text, value = str(entity.value), key(entity.value)
    if value == "last":
        pointers = [Pointer("ordinal", rank=-1, text=text)]
    elif isinstance(value, int | float):
        pointers = [Pointer("ordinal", rank=int(value), text=text)]
    else:
        pointers = [pointer for _, pointer in from_words(words.find(text), text, words)]
    return [p._replace(negated=entity.role == NOT_ROLE, separate=True, from_words=False) for p in pointers]


def from_words(found: Sequence[Word], text: str, words: Words) -> list[tuple[int, Pointer]]:
    """The pointers among the known words of a text, each with its offset."""

    def follows(end: int | None, word: Word) -> bool:
        return end is not None and words.fillers.issuperset(words_of(text[end : word.start]))

    pointers: list[tuple[int, Pointer]] = []
    at, separate = 0, False
    pointer_end = negation_end = correction_end = None
    while at < len(found):
        word = found[at]
        following = found[at + 1] if at + 1 < len(found) else None
        adjacent = following if following and text[word.end : following.start].strip(" -") in ("", "to") else None
        pointer = _pair(word, adjacent) if adjacent else None
        end = adjacent.end if pointer and adjacent else word.end
        at += 2 if pointer else 1
        if pointer := pointer or _single(word):
            if follows(correction_end, word):  # "the first, no wait, the second"
                separate = pointers.pop()[1].separate
            negated, said = follows(negation_end, word), text[word.start : end]
            pointers.append((word.start, pointer._replace(negated=negated, separate=separate, text=said)))
            separate, pointer_end, negation_end, correction_end = False, end, None, None
        elif word.kind == "separators":
            separate, negation_end = True, None
        elif word.kind == "not":
            negation_end = word.end
        elif word.kind == "corrections" and follows(correction_end or pointer_end, word):
            correction_end = word.end if not pointers[-1][1].negated else None
    return pointers


def _single(word: Word) -> Pointer | None:
    match word.kind:
        case "ordinals":
            return Pointer("ordinal", rank=word.detail)
        case "last":
            return Pointer("ordinal", rank=-1)
        case "before_last":
            return Pointer("ordinal", rank=-2)
        case "least" | "most" as end:
            return Pointer(end, word.detail)
        case "other" | "all" | "back" as kind:
            return Pointer(kind)
    return None


def _pair(first: Word, second: Word) -> Pointer | None:
    """ "Second cheapest", "second last", "first two" and "two cheapest"."""
    a, b = _single(first), _single(second)
    if first.kind == "ordinals" and b and second.kind in ("least", "most", "last"):
        return b._replace(rank=b.rank * first.detail)
    for pointer, number in ((a, second), (b, first)):
        ranks = pointer and pointer.kind in ("ordinal", "least", "most") and abs(pointer.rank) == 1
        if pointer and ranks and number.kind == "numbers" and number.detail > 1:
            return pointer._replace(size=number.detail)
    return None
