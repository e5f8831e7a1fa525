"""Finding frames' names, and their other short values, in a message: whole, in part, misspelt or run together."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .labels import LABEL_TERMS, Part
from .lexicon import FORGIVEN_WORDS, Lexicon
from .name_use import Run, Strength
from .wording import Wording

_LONGEST_MISSPELT = 5  # terms
_HIDDEN = "\0"


class Name(NamedTuple):
    """The message's terms from `first` to before `stop` name the frames at these positions."""

    frames: tuple[int, ...]
    slot: str
    text: str
    first: int
    stop: int
    strength: Strength
    share: float
    """How much of the label was said."""
    is_name: bool
    """Whether the label is the frame's name, and not its city or its brand."""
    stands_out: bool
    """Whether the message has no other telling word, or says "the Goa one"."""
    is_slight: bool
    """Whether it is one word of a longer name, without a capital: "the hotel" may not mean Hotel Rex."""
    negated: bool

    @property
    def is_firm(self) -> bool:
        return self.strength == Strength.FIRM


class _Match(NamedTuple):
    first: int
    stop: int
    part: str
    slips: int


def names_among(wording: Wording, lexicon: Lexicon, positions: Sequence[int]) -> list[Name]:
    """From left to right. The longest match wins. `positions` are those of the lexicon's frames."""
    plain, terms = wording.words.plain, wording.terms
    pieces = [_HIDDEN if term.kind in ("value", "collection") else plain(term.word) for term in terms]
    for at, term in enumerate(terms[:-1]):
        if term.kind == "tens" and terms[at + 1].kind == "numbers":
            pieces[at] = pieces[at][:1]  # "fifty four" is 54
    kept, used = [], set[int]()
    matches = [*_exact(pieces, lexicon), *_misspelt(wording, pieces, lexicon)]
    for match in sorted(matches, key=lambda match: (2 * match.slips - len(match.part), match.slips)):
        if used.isdisjoint(range(match.first, match.stop)):
            used.update(range(match.first, match.stop))
            kept.append(match)
    is_alone = all(term.kind != "word" or at in used for at, term in enumerate(terms))
    bearers = {part: _bearers(lexicon, part) for part in {match.part for match in kept}}
    names = []
    for first, stop, part, slips in sorted(kept):
        parts, is_name = bearers[part]
        run = Run(wording, lexicon, first, stop, frozenset(each.frame for each in parts), is_alone, slips)
        frames = tuple([positions[frame] for frame in sorted(run.frames)])
        strength = max(run.strength(each, is_name) for each in parts[:5])
        text, share = wording.written(terms[first], terms[stop - 1]), max(each.share for each in parts[:5])
        stands_out = is_alone or wording.is_among(stop, "things")
        is_slight = (
            share < 1
            and parts[0].count == 1
            and not run.has_capital()
            and (terms[first].asks or len(terms) > 6 or not is_alone)
        )
        traits = is_name, stands_out, is_slight, terms[first].sign < 0
        names.append(Name(frames, parts[0].slot, text, first, stop, strength, share, *traits))
    return names


def _bearers(lexicon: Lexicon, said: str) -> tuple[list[Part], bool]:
    """ "Family" names the label "Family", and not also "A Family Funeral". A frame's name beats its other slots."""
    ranked = [((part.share == 1, lexicon.name_slot_of(part.frame) == part.slot), part) for part in lexicon.places(said)]
    best = max(rank for rank, _ in ranked)
    return [part for rank, part in ranked if rank == best], best[1]


def _exact(pieces: list[str], lexicon: Lexicon) -> Iterator[_Match]:
    parts, longest = lexicon.parts, lexicon.longest
    for first, packed in enumerate(pieces):
        if packed in parts:
            yield _Match(first, first + 1, packed, 0)
        for stop, piece in enumerate(pieces[first + 1 : first + LABEL_TERMS + 4] if packed else (), first + 2):
            packed += piece
            if len(packed) > longest:
                break
            if piece and packed in parts:
                yield _Match(first, stop, packed, 0)


def _misspelt(wording: Wording, pieces: list[str], lexicon: Lexicon) -> Iterator[_Match]:
    """Tries the runs of terms around each word that no frame holds."""
    words = dict.fromkeys(term.word for term in wording.terms if term.kind == "word" and term.word not in lexicon.parts)
    unknown = {word for word in list(words)[:FORGIVEN_WORDS] if wording.words.stem(word) not in lexicon.known}
    runs = {
        (first, last + 1)
        for at in [at for at, term in enumerate(wording.terms) if term.word in unknown][:FORGIVEN_WORDS]
        for first in _ends(wording, pieces, lexicon, at, -1)
        for last in _ends(wording, pieces, lexicon, at, 1)
    }
    for first, stop in sorted(runs):
        for part, slips in lexicon.close_to("".join(pieces[first:stop])):
            yield _Match(first, stop, part, slips)


def _ends(wording: Wording, pieces: list[str], lexicon: Lexicon, at: int, step: int) -> list[int]:
    """Where a misspelt name around a word may start, or end: at a word of a name, or at the word's neighbour."""
    ends = [at]
    for other in range(at + step, at + step * _LONGEST_MISSPELT, step):
        if not 0 <= other < len(pieces) or pieces[other] == _HIDDEN:
            break
        if pieces[other] in lexicon.parts or (other == at + step and wording.kind_at(other) in ("word", "digits")):
            ends.append(other)
    return ends
